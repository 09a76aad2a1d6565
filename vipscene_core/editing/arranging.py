"""Edits that change what stands where: add, remove, move, turn and replace."""

from __future__ import annotations

import math
import re
from dataclasses import replace

import numpy as np

from sim_export.pose import Array, vec3
from vipscene_core import catalogue
from vipscene_core.editing.destinations import DIRECTIONS, destination, directions, point_of
from vipscene_core.editing.placing import place
from vipscene_core.editing.references import read_phrase, wanted
from vipscene_core.editing.state import AT_SPOT, IN_PLACE, TO_MAKE_ROOM, Editing
from vipscene_core.layout import FLOOR, WALL, Item
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.draft import Change, SurfaceItem
from vipscene_core.prior.pieces import Piece
from vipscene_core.prior.styling import style_pieces
from vipscene_core.prompt.brief import RoomWish, Want
from vipscene_core.prompt.edits import Edit
from vipscene_core.prompt.edits.tagging import names_a_thing, number_in
from vipscene_core.prompt.qualities import has_quality

_USUAL_MOVE = 0.5  # metres, where a direction comes with no distance


def _where(edit: Edit) -> str:
    return f" {edit.relation.replace('_', ' ')} {edit.target}".rstrip() if edit.relation else ""


def _styled(want: Want, state: Editing) -> Item:
    """With the design that its adjectives ask for, if there is one."""
    piece = Piece(want.category, want.size or catalogue.placement(want.category).size, FLOOR, 0, 0, want.colour)
    style_pieces([piece], [want], RoomWish(), np.random.default_rng(state.seed))
    item = Item(category=want.category, size=piece.size, position=(0, 0, 0), colour=piece.colour)
    return item.but(asset=piece.asset, finish=piece.finish)


def _new_items(edit: Edit, phrase: str, state: Editing, count: int | None = None) -> list[Item]:
    """More of what the world has are like those, so that chairs match. Words that are not met are reported."""
    plain = re.sub(r"\b(?:more|extra|additional|new)\b ?", "", re.sub(r"^another|^a second|^one more", "a", phrase))
    want = wanted(plain)
    like = next((item for item in state.items.values() if item.category in {want.category, *want.covers}), None)
    is_plain = not (want.colour or want.size or want.qualities)
    if like and is_plain and (like.category == want.category or "more" in phrase):
        item = like.but(id=None, name=None, support=None, confidence=None, observed=False, open=False)
    else:
        item = _styled(want, state)
    entry = state.library.entry(str(item.asset))
    lacking = [each for each in want.qualities if not (entry and has_quality(entry, item.finish or 0, each))]
    for words in (*lacking, *(each.phrase for each in read_phrase(plain).unread)):
        state.changes.append(Change(f'"{words}" in "{edit.words}"', "", "", fault="not made", binding=False))
    return [state.named(item) for _ in range(count or want.count)]


def _count_for_all(edit: Edit, count: int, targets: int) -> int:
    """ "Two books on each desk" are two for each, and so is "a lamp on both nightstands"."""
    if edit.relation == "flanks":
        return max(count, 2)
    is_each = re.match(r"each|every", edit.target) or (re.match(r"both|all", edit.target) and count < targets)
    return count * targets if is_each else count


def add(edit: Edit, state: Editing) -> None:
    new = _new_items(edit, edit.subject, state)
    state.references.last_noun = new[0].category
    where = destination(edit, new[0].category, None, state)
    new += [
        state.named(new[0].but(id=None)) for _ in range(len(new), _count_for_all(edit, len(new), len(where.target)))
    ]
    others = state.others_in(where.room, ())
    for placed in place(new, others, state.rooms[where.room], where, state.robot, state.seed):
        state.change(edit, placed, f"added{_where(edit)}", AT_SPOT)
    state.references.last = [str(item.id) for item in new]


def _delete(key: str, edit: Edit, state: Editing, what: str) -> None:
    for each in (key, *state.load(key)):
        state.changes.append(Change(edit.words, each, what if each == key else f"removed with {key}"))
        state.pending.pop(each, None)
        del state.items[each]


def remove(edit: Edit, state: Editing) -> None:
    for key in state.references.resolve(edit.subject):
        if key in state.items:
            _delete(key, edit, state, "removed")


def _is_free(item: Item, state: Editing) -> bool:
    room, box = state.room_of(item), OrientedBox.of([item])
    others = [each for each in state.others_in(room, [str(item.id)]) if catalogue.nearest(each.category).collides]
    return state.rooms[room].polygon.buffer(0.01).covers(item.footprint) and not box.hits(OrientedBox.of(others))[0]


def _shifted(item: Item, shift: Array) -> Item:
    return item.but(position=vec3(np.add(item.position, (*shift, 0)).round(4)))


def _swap(edit: Edit, state: Editing) -> None:
    first, second = (state.items[state.references.resolve(each)[0]] for each in (edit.subject, edit.target))
    for item, other in ((first, second), (second, first)):
        state.change(edit, _in_place_of(item, other), f"moved to where {other.id} was", TO_MAKE_ROOM)


def move(edit: Edit, state: Editing) -> None:
    if edit.relation == "with":
        return _swap(edit, state)
    by_distance = edit.relation in DIRECTIONS or (
        edit.amount and edit.relation in (None, "closer_to", "away_from", "to")
    )
    for key in state.references.resolve(edit.subject):
        item = state.items[key]
        if by_distance or (edit.relation == "away_from" and edit.target.endswith(WALL)):
            metres = edit.amount or _USUAL_MOVE
            options = [_shifted(item, metres * way) for way in directions(edit, item, state)]
            moved = next((each for each in options if _is_free(each, state)), options[0])
            state.change(edit, moved, f"moved {metres:.2g} m{_where(edit)}", AT_SPOT)
        else:
            where = destination(edit, item.category, item, state)
            others = state.others_in(where.room, [key])
            (placed,) = place([item], others, state.rooms[where.room], where, state.robot, state.seed)
            if (
                isinstance(placed, Item)
                and math.dist(placed.position, item.position) + abs(placed.yaw - item.yaw) < IN_PLACE
            ):
                state.changes.append(Change(edit.words, key, f"was already{_where(edit)}"))
            else:
                state.change(edit, placed, f"moved{_where(edit)}", AT_SPOT)


def turn(edit: Edit, state: Editing) -> None:
    for key in state.references.resolve(edit.subject):
        item = state.items[key]
        degrees = edit.amount or 90
        if edit.target:
            x, y = point_of(edit.target, item, state) - item.position[:2]
            degrees = math.degrees(math.remainder(math.atan2(y, x) - item.yaw, math.tau))
            degrees += 180 * (edit.relation == "away_from")
        turned = item.but(yaw=round(math.remainder(item.yaw + math.radians(degrees), math.tau), 6))
        state.change(edit, turned, f"turned by {degrees:.0f} degrees", TO_MAKE_ROOM)


def _in_place_of(item: Item, old: Item) -> Item:
    """Its back is where the other's was, if that stood at a wall."""
    at_wall = old.support == WALL or catalogue.nearest(old.category).backs_to_wall
    x, y, z = old.pose.apply(((item.size[0] - old.size[0]) / 2 * at_wall, 0, 0)).round(4).tolist()
    return item.but(position=(x, y, z), yaw=old.yaw, support=old.support)


def substitute(edit: Edit, state: Editing) -> None:
    """What the old one carried goes onto the new one, if that holds things. "The double" is a bed if a bed follows."""
    head = "" if names_a_thing(edit.subject) or edit.subject in ("it", "them") else edit.target.split()[-1]
    keys = state.references.resolve(edit.subject if edit.subject in state.items else f"{edit.subject} {head}".strip())
    noun = state.items[keys[0]].category
    target = re.sub(r"\bones?$", noun, edit.target)
    target = target if read_phrase(target).wants else f"{target} {noun}"  # "a single"
    new = _new_items(edit, target, state, len(keys) if target.endswith("s") and not number_in(target) else None)
    for key, item in zip(keys, new, strict=False):
        old, kind = state.items[key], catalogue.nearest(item.category)
        if old.support in (FLOOR, *kind.supports) and old.support not in kind.supports:
            old = old.but(support=None)
        item = _in_place_of(item, old)
        state.change(edit, item, f"added in place of {key}", TO_MAKE_ROOM)
        for each in [each for each in state.load(key) if state.items[each].support == key and kind.offers]:
            carried = state.items[each].but(support=item.id)
            state.change(edit, SurfaceItem(carried), f"moved onto {item.id}", AT_SPOT)
    for key in keys:
        _delete(key, edit, state, "removed")
    for item in new[len(keys) :]:
        where = destination(replace(edit, relation="beside", target=str(new[0].id)), item.category, None, state)
        (placed,) = place(
            [item], state.others_in(where.room, ()), state.rooms[where.room], where, state.robot, state.seed
        )
        state.change(edit, placed, f"added beside {new[0].id}", AT_SPOT)
    state.references.last = [str(item.id) for item in new]
