"""From a layout and edits to a draft, and the check that the final scene has each edit."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from sim_export.world import Robot
from vipscene_core.assets.library import Library
from vipscene_core.editing.arranging import add, move, remove, substitute, turn
from vipscene_core.editing.references import EditError
from vipscene_core.editing.restyling import open_or_close, recolour
from vipscene_core.editing.state import Editing
from vipscene_core.layout import Layout
from vipscene_core.model.draft import Change, Draft
from vipscene_core.model.scene import Scene
from vipscene_core.prompt.edits import Edit
from vipscene_core.prompt.request_check import BriefCheck, RequestCheck

_SAME_TURN, _SAME_SIZE = 0.02, 0.005  # radians, metres


def _remark(edit: Edit, state: Editing) -> None:
    for phrase in reversed(edit.subject.split(" | ") if edit.subject else []):
        with contextlib.suppress(EditError):  # "my drink" is no object of the world
            state.references.resolve(phrase)


def _put(edit: Edit, state: Editing) -> None:
    try:
        state.references.resolve(edit.subject, remember=False)
    except EditError:
        return add(edit, state)
    move(edit, state)


def _not_understood(edit: Edit, state: Editing) -> None:
    raise EditError("not understood as an edit")


OPERATIONS: dict[str, Callable[[Edit, Editing], None]] = {
    "add": add,
    "remove": remove,
    "move": move,
    "put": _put,
    "turn": turn,
    "replace": substitute,
    "recolour": recolour,
    "open": open_or_close,
    "close": open_or_close,
    "remark": _remark,
    "unknown": _not_understood,
}


def edited(
    layout: Layout, edits: Sequence[Edit], library: Library, robot: Robot, seed: int, given_up: Mapping[str, str]
) -> Draft:
    """An object that has its asset and support, and that no edit touches, is locked where it is.

    `given_up` has the clauses that are not to be tried again, each with why it failed.
    """
    state = Editing(layout, library, robot, seed)
    for edit in edits:
        state.references.antecedent = state.references.last
        try:
            if edit.words in given_up:
                raise EditError(given_up[edit.words])
            with state.all_or_nothing():
                OPERATIONS[edit.operation](edit, state)
        except EditError as error:
            state.changes.append(Change(edit.words, "", "", fault=str(error)))
    standing = {key: item for key, item in state.items.items() if key not in state.pending}
    return Draft(
        Layout(rooms=tuple(state.rooms), objects=tuple(standing.values())),
        tuple(replace(each, item=state.items[key]) for key, each in state.pending.items()),
        needed=frozenset(state.touched),
        locked=frozenset(key for key, item in standing.items() if item.asset and item.support) - state.touched,
        changes=tuple(state.changes),
    )


def _fault(change: Change, scene: Scene, draft: Draft) -> str | None:
    """Why the scene does not have the object as the change left it."""
    planned, later = change.item, draft.changes[draft.changes.index(change) + 1 :]
    if change.fault or planned is None or any(each.id == change.id for each in later):
        return change.fault
    if change.id not in scene.objects:
        return f"there is no room for {change.id}"
    final, planned = scene.objects[change.id].item, next(item for item in draft.items if item.id == change.id)
    if any(each.item.id == change.id for each in draft.surface_items):
        return None if final.support == planned.support else f"{planned.support} has no room for {change.id}"
    leeway = max(each.leeway for each in draft.changes if each.id == change.id)
    is_there = math.dist(final.position[:2], planned.position[:2]) <= leeway
    is_whole = not planned.asset or math.dist(final.size, planned.size) < _SAME_SIZE
    is_turned = abs(math.remainder(final.yaw - planned.yaw, math.tau)) < _SAME_TURN
    return None if is_there and is_whole and is_turned else f"there is no room for {change.id} there"


def check_edits(scene: Scene, draft: Draft) -> BriefCheck:
    """One request for each clause. Any that is not met fails the world, as an adjective does not."""
    faults: dict[str, str | None] = {}
    for change in draft.changes:
        faults[change.words] = faults.get(change.words) or _fault(change, scene, draft)
    minor = {change.words for change in draft.changes if not change.binding}
    checks = (
        RequestCheck(words, "edit", not fault, binding=words not in minor, found=fault)
        for words, fault in faults.items()
    )
    return BriefCheck(tuple(checks))
