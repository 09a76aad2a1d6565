"""Edits that change an object where it stands: its colour, and whether it is open."""

from __future__ import annotations

import re
from collections.abc import Iterator

from sim_export.pose import vec3
from vipscene_core import catalogue
from vipscene_core.assets import builtin
from vipscene_core.editing.references import EditError, opening_positions, room_named, wanted, whole_of
from vipscene_core.editing.state import AT_SPOT, IN_PLACE, Editing
from vipscene_core.layout import Item
from vipscene_core.model.articulation import cargo_shift
from vipscene_core.model.asset import Asset
from vipscene_core.model.draft import Change, SurfaceItem
from vipscene_core.prompt.edits import Edit
from vipscene_core.runtime.seeds import derive_seed


def _versions(item: Item, state: Editing) -> Iterator[tuple[Item, Asset]]:
    """With its own asset, and then with each built-in design of its category at the same size."""
    own, category = state.library.entry(str(item.asset)), catalogue.nearest(item.category).name
    for entry in (*([own] if own else []), *builtin.entries_of(category)):
        yield item.but(asset=entry.id), state.library.build(entry, item.size, seed=item.finish or 0, colour=item.colour)


def _restyle(state: Editing, edit: Edit, old: Item, new: Item, what: str) -> None:
    """Another asset has other surfaces, so what it carries is put down afresh."""
    same = new.asset == old.asset
    state.change(edit, new, what if same else f"{what}, as {new.asset}", IN_PLACE if same else AT_SPOT)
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
            openings = (each.but(shut=shut, ajar=None) if each.kind == "door" else each for each in room.openings)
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
            state.items[each] = state.items[each].but(position=vec3((state.items[each].position + shift).round(4)))
        _restyle(state, edit, old, new.but(open=is_open), "opened" if is_open else "closed")
