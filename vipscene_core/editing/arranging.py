"""What each kind of edit does to a layout."""

from __future__ import annotations

import contextlib
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from sim_export.pose import Array, vec3
from vipscene_core import catalogue
from vipscene_core.assets import builtin
from vipscene_core.editing.destinations import DIRECTIONS, destination, directions, point_of
from vipscene_core.editing.placing import place
from vipscene_core.editing.references import EditError, opening_positions, room_named, wanted, whole_of
from vipscene_core.editing.state import Editing
from vipscene_core.layout import FLOOR, WALL, Item
from vipscene_core.model.articulation import cargo_shift
from vipscene_core.model.asset import Asset
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.draft import Change, SurfaceItem
from vipscene_core.prompt.edits import Edit, number_in
from vipscene_core.runtime.seeds import derive_seed

# Metres by which refinement may shift an edited object before the edit counts as not made.
_IN_PLACE, _AT_SPOT, _TO_MAKE_ROOM = 0.02, 0.15, 1.2
_USUAL_MOVE = 0.5  # metres, where a direction comes with no distance


def _set(state: Editing, edit: Edit, new: Item | SurfaceItem, what: str, leeway: float) -> None:
    state.put(new)
    item = new.item if isinstance(new, SurfaceItem) else new
    state.changes.append(Change(edit.words, str(item.id), what, item, leeway))


def _where(edit: Edit) -> str:
    return f" {edit.relation.replace('_', ' ')} {edit.target}".rstrip() if edit.relation else ""


def _new_items(phrase: str, state: Editing, count: int | None = None) -> list[Item]:
    """More of what the world has are like those, so that chairs match."""
    want = wanted(
        re.sub(r"\b(?:more|extra|additional|new)\b ?", "", re.sub(r"^another|^a second|^one more", "a", phrase))
    )
    kinds = {want.category, *want.covers}
    like = next((item for item in state.items.values() if item.category in kinds), None)
    size = want.size or catalogue.placement(want.category).size
    item = Item(category=want.category, size=size, position=(0, 0, 0), colour=want.colour)
    if like and not (want.colour or want.size) and (like.category == want.category or "more" in phrase):
        item = like.but(id=None, name=None, support=None, confidence=None, observed=False, open=False)
    return [state.named(item) for _ in range(count or want.count)]


def add(edit: Edit, state: Editing) -> None:
    new = _new_items(edit.subject, state)
    state.references.last_noun = new[0].category
    where = destination(edit, new[0].category, None, state)
    if re.match(r"each|every|both|all", edit.target) or edit.relation == "flanks":
        each = 2 if edit.relation == "flanks" else len(where.target)
        new += [
            state.named(new[0].but(id=None))
            for _ in range(len(new) * (each - 1) * (len(new) < each or "each" in edit.target))
        ]
    others = state.others_in(where.room, ())
    for placed in place(new, others, state.rooms[where.room], where, state.robot, state.seed):
        _set(state, edit, placed, f"added{_where(edit)}", _AT_SPOT)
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
        _set(state, edit, _in_place_of(item, other), f"moved to where {other.id} was", _TO_MAKE_ROOM)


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
            _set(state, edit, moved, f"moved {metres:.2g} m{_where(edit)}", _AT_SPOT)
        else:
            where = destination(edit, item.category, item, state)
            others = state.others_in(where.room, [key])
            (placed,) = place([item], others, state.rooms[where.room], where, state.robot, state.seed)
            _set(state, edit, placed, f"moved{_where(edit)}", _AT_SPOT)


def turn(edit: Edit, state: Editing) -> None:
    for key in state.references.resolve(edit.subject):
        item = state.items[key]
        degrees = edit.amount or (180 if re.search(r"\bflip\b", edit.words) else 90)
        if edit.target:
            x, y = point_of(edit.target, item, state) - item.position[:2]
            degrees = math.degrees(math.remainder(math.atan2(y, x) - item.yaw, math.tau))
            degrees += 180 * (edit.relation == "away_from")
        turned = item.but(yaw=round(math.remainder(item.yaw + math.radians(degrees), math.tau), 6))
        _set(state, edit, turned, f"turned by {degrees:.0f} degrees", _TO_MAKE_ROOM)


def _in_place_of(item: Item, old: Item) -> Item:
    """Its back is where the other's was, if that stood at a wall."""
    at_wall = old.support == WALL or catalogue.nearest(old.category).backs_to_wall
    x, y, z = old.pose.apply(((item.size[0] - old.size[0]) / 2 * at_wall, 0, 0)).round(4).tolist()
    return item.but(position=(x, y, z), yaw=old.yaw, support=old.support)


def substitute(edit: Edit, state: Editing) -> None:
    """What the old one carried goes onto the new one, if that holds things."""
    keys = state.references.resolve(edit.subject)
    target = re.sub(r"\bones?$", state.items[keys[0]].category, edit.target)
    new = _new_items(target, state, len(keys) if target.endswith("s") and not number_in(target) else None)
    for key, item in zip(keys, new, strict=False):
        old, kind = state.items[key], catalogue.nearest(item.category)
        if old.support in (FLOOR, *kind.supports) and old.support not in kind.supports:
            old = old.but(support=None)
        item = _in_place_of(item, old)
        _set(state, edit, item, f"added in place of {key}", _TO_MAKE_ROOM)
        for each in [each for each in state.load(key) if state.items[each].support == key and kind.offers]:
            carried = state.items[each].but(support=item.id)
            _set(state, edit, SurfaceItem(carried), f"moved onto {item.id}", _AT_SPOT)
    for key in keys:
        _delete(key, edit, state, "removed")
    for item in new[len(keys) :]:
        where = destination(replace(edit, relation="beside", target=str(new[0].id)), item.category, None, state)
        (placed,) = place(
            [item], state.others_in(where.room, ()), state.rooms[where.room], where, state.robot, state.seed
        )
        _set(state, edit, placed, f"added beside {new[0].id}", _AT_SPOT)
    state.references.last = [str(item.id) for item in new]


def _versions(item: Item, state: Editing) -> Iterator[tuple[Item, Asset]]:
    """With its own asset, and then with each built-in design of its category at the same size."""
    own, category = state.library.entry(str(item.asset)), catalogue.nearest(item.category).name
    for entry in (*([own] if own else []), *(each for each in builtin.entries() if each.category == category)):
        yield item.but(asset=entry.id), state.library.build(entry, item.size, seed=item.finish or 0, colour=item.colour)


def _restyle(state: Editing, edit: Edit, old: Item, new: Item, what: str) -> None:
    """Another asset has other surfaces, so what it carries is put down afresh."""
    same = new.asset == old.asset
    _set(state, edit, new, what if same else f"{what}, as {new.asset}", _IN_PLACE if same else _AT_SPOT)
    for each in [] if same else state.load(str(new.id)):
        state.pending[each] = SurfaceItem(state.items[each])


def recolour(edit: Edit, state: Editing) -> None:
    if (colour := wanted(f"a {edit.target.removeprefix('a ')} box").colour) is None:
        raise EditError(f'"{edit.target}" is not a known colour')
    if part := re.fullmatch(r"(?:all |the )*(wall|floor)s?", edit.subject):
        state.rooms[:] = [room.but(**{f"{part[1]}_colour": colour}) for room in state.rooms]
        state.changes.append(Change(edit.words, part[1], f"made {edit.target}"))
        return
    for key in state.references.resolve(edit.subject):
        old = state.items[key]
        finish = derive_seed(state.seed, key) if old.finish is None else old.finish
        versions = _versions(old.but(colour=colour, finish=finish), state)
        tinted = (item for item, asset in versions if asset.entry.parametric and asset.has_colour(colour))
        if (new := next(tinted, None)) is None:
            raise EditError(f"no {old.category} of the library takes a colour")
        _restyle(state, edit, old, new, f"made {edit.target}")


def _set_room_doors(edit: Edit, state: Editing) -> None:
    """That of the room which is named, or else all."""
    named = room_named(re.sub(r"(?:'s)? doors?$", "", edit.subject), state.rooms)
    for index, room in enumerate(state.rooms):
        if named in (None, index) and any(each.kind == "door" for each in room.openings):
            shut = edit.operation == "close"
            openings = (each.but(shut=shut) if each.kind == "door" else each for each in room.openings)
            state.rooms[index] = room.but(openings=tuple(openings))
            state.changes.append(Change(edit.words, f"the door of rooms[{index}]", "closed" if shut else "opened"))
    if not any(change.words == edit.words for change in state.changes):
        raise EditError("there is no door")


def open_or_close(edit: Edit, state: Editing) -> None:
    whole, is_open = whole_of(edit.subject), edit.operation == "open"
    of_a_room = (
        whole == edit.subject or room_named(whole, state.rooms) is not None or re.search(r"(front|room)$", whole)
    )
    if of_a_room and re.search(r"\bdoors?$", edit.subject):
        return _set_room_doors(edit, state)
    if opening_positions(edit.subject, state.rooms) and of_a_room:
        raise EditError("windows do not open")
    for key in state.references.resolve(whole):
        old = state.items[key]
        if (found := next((each for each in _versions(old, state) if each[1].joints), None)) is None:
            raise EditError(f"the {old.category} has no door or drawer")
        new, asset = found
        for each in state.load(key) if is_open != old.open and new.asset == old.asset else ():
            shift = cargo_shift(asset, old, state.items[each]) * (1 if is_open else -1)
            state.items[each] = _shifted(state.items[each], shift[:2])
        _restyle(state, edit, old, new.but(open=is_open), "opened" if is_open else "closed")


def _mention(edit: Edit, state: Editing) -> None:
    with contextlib.suppress(EditError):  # "the room is too dark" speaks of no object
        state.references.resolve(edit.subject)


def _not_understood(edit: Edit, state: Editing) -> None:
    raise EditError("not understood as an edit")


OPERATIONS: dict[str, Callable[[Edit, Editing], None]] = {
    "add": add,
    "remove": remove,
    "move": move,
    "turn": turn,
    "replace": substitute,
    "recolour": recolour,
    "open": open_or_close,
    "close": open_or_close,
    "mention": _mention,
    "unknown": _not_understood,
}
