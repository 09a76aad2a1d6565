"""The certificate's checks in plain words."""

from __future__ import annotations

from dataclasses import dataclass

from sim_export.certificate import Check
from sim_export.world import Robot

_WORDING = {
    "loaded": ("Loaded", "Every model, mesh and texture was found, and every mass is possible.", "{} with a fault"),
    "collision": ("Collision", "No two objects cut into each other.", "Deepest cut: {}"),
    "bounds": ("Bounds", "Nothing reaches out of the rooms.", "Furthest out: {}"),
    "support": ("Support", "Everything rests on something, or touches what it hangs on.", "Widest gap: {}"),
    "stability": ("Stability", "Set free for 5 s, nothing slides, tips or falls.", "Furthest move: {}"),
    "joints": ("Joints", "Doors and drawers stay as they are set, and can open.", "Furthest swing: {}"),
    "access": ("Access", "The robot has a place to start, passes every door and reaches the floor.", "Reaches {}"),
    "overlap_loss": ("Overlap", "No two objects overlap, by the placement's own measure.", "Deepest overlap: {}"),
    "boundary_loss": ("Boundary", "Nothing crosses a wall, by the placement's own measure.", "Furthest out: {}"),
    "visual_overlap": ("Visuals", "What is only drawn, such as a cushion, cuts no other object.", "{} that cut"),
}
"""By name: a title, what the check asks, and what its figure is."""


@dataclass(frozen=True)
class CheckRow:
    title: str
    meaning: str
    result: str
    limit: str
    check: Check


def _limit(name: str, check: Check, robot: Robot) -> str:
    if name != "access":
        return f"Limit: {check.amount(check.limit)}" if check.limit else "None is allowed"
    if robot.require_access:
        return f"Needed: {check.amount(check.limit or 0)}, and every door"
    return "Only a place to start is needed, since access was not demanded"


def check_row(name: str, check: Check, robot: Robot) -> CheckRow:
    """A check that fails though its figure is within the limit gives its first finding as its result."""
    title, meaning, figure = _WORDING.get(name, (name.replace("_", " ").capitalize(), "", "{}"))
    if check.reason:
        return CheckRow(title, meaning, f"Not checked: {check.reason}", "", check)
    worst, limit = check.worst or 0, check.limit or 0
    result = figure.format(check.amount(worst))
    if check.offenders and (worst >= limit if name == "access" else worst <= limit):
        result = f"{check.offenders[0].reason.capitalize()}. {result}"
    return CheckRow(title, meaning, result, _limit(name, check, robot), check)
