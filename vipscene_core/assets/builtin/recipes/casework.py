"""Hollow furniture and appliances: a carcass of bays, each a stack of doors, drawers and open shelves."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from vipscene_core.assets.builtin.meshes import cone
from vipscene_core.assets.builtin.recipes import fronts
from vipscene_core.assets.builtin.recipes.fronts import BOARD, PLAY, REACH
from vipscene_core.assets.builtin.recipes.worktops import WORKTOPS
from vipscene_core.assets.builtin.sketch import MAIN, Sketch, Span, about, ends, fit, inset, length, middle, split

MAX_JOINTS = 12
"""Fronts past this many are fixed: each link costs every simulator time."""

_MAX_BAYS = 8
_MAX_STACK = 6
_LOWEST_ROW = 0.075  # a lower drawer would have no inside
_BACK = 0.012


@dataclass(frozen=True)
class _Style:
    inside: Span
    thickness: float
    look: str
    shelf_pitch: float
    widest_door: float
    hand: float


def _rows(bay: str, z: Span) -> list[tuple[str, Span]]:
    """From "drawer:1 door:4", which lists kinds and shares from the top down. The smallest go if they do not fit."""
    shares = [(kind, float(share or 1)) for kind, _, share in (word.partition(":") for word in bay.split())]
    while len(shares) > 1 and min(w for _, w in shares) / sum(w for _, w in shares) * length(z) < _LOWEST_ROW:
        shares.remove(min(shares, key=lambda row: row[1]))
    rows, top = [], z[1]
    for kind, share in shares:
        span = (top - length(z) * share / sum(w for _, w in shares), top)
        stack = split(span, fit(length(span), 0.23, _MAX_STACK))[::-1]
        rows += [("drawer", row) for row in stack] if kind == "drawers" else [(kind, span)]
        top = span[0]
    return rows


def _controls(s: Sketch, face: float, y: Span, z: Span) -> None:
    knob = min(0.035, 0.5 * length(z), 0.1 * length(y))
    places = split(inset(y, 0.06 * length(y)), 5)
    s.trim("screen", (face, face + 0.002), places.pop(2), about(middle(z), knob))
    for place in places:
        s.lathe("handle", (face, face + 0.02), about(middle(place), knob), about(middle(z), knob), cone(1, 0.85), "x")


def _cell(s: Sketch, style: _Style, kind: str, y: Span, z: Span, side: int) -> None:
    x = (style.inside[1] + PLAY, style.inside[1] + PLAY + style.thickness)
    across, up = inset(y, PLAY * 0.7), inset(z, PLAY)
    free = MAX_JOINTS + 1 - len(s.bodies)
    if kind in ("door", "flap", "open") and free > 0:
        for level in split(z, fit(length(z), style.shelf_pitch, _MAX_STACK))[1:]:
            shelf = (style.inside[0], style.inside[1] - 0.01)
            s.box(MAIN if kind == "open" else "lining", shelf, inset(y, BOARD / 2), about(level[0], 0.014))
    if kind == "drawer":
        look = style.look if style.look == "framed" and length(z) > 0.17 else "flat"
        fronts.drawer(s, MAIN, style.inside, across, up, BOARD + PLAY, look, moves=free > 0)
    elif kind == "flap":
        fronts.flap(s, MAIN, x, across, up, style.look)
    elif kind == "door":
        pair = length(y) > style.widest_door
        for leaf, hinge in zip(split(across, 2, 1.4 * PLAY), (-1, 1), strict=True) if pair else [(across, side)]:
            fronts.door(s, MAIN, x, leaf, up, hinge, style.look, style.hand, moves=free > pair)
    elif kind != "open":
        s.box(MAIN, (style.inside[1], x[1]), across, up)
        if kind == "controls":
            _controls(s, x[1], across, up)


def casework(
    s: Sketch,
    bays: Sequence[str],
    bay_width: float = 0.9,
    plinth: float = 0.07,
    legs: bool = False,
    top: str = "board",
    look: str = "flat",
    thickness: float = BOARD,
    shelf_pitch: float = 0.36,
    widest_door: float = 0.62,
    hand: float = 1.05,
) -> None:
    """`bays` repeat across the width. Their rows are door, flap, drawer, drawers, open, panel and controls."""
    face, plinth = s.depth - REACH - PLAY - thickness, min(plinth, 0.25 * s.height)
    height, ceiling = WORKTOPS[top](s, face, face + PLAY + thickness)
    style = _Style((_BACK, face), thickness, look, shelf_pitch, widest_door, hand)
    if legs:
        s.legs("frame", (0.015, face - 0.01), inset(s.y, 0.02), (0, plinth), 0.04, turned=True)
    elif plinth:
        s.trim("frame", (0, face - 0.012), s.y, (0, plinth))
    between, z = inset(s.y, BOARD), (plinth, height)
    s.box(None, (0, face), s.y, (plinth if legs else 0, plinth + BOARD), density=0.6)
    s.trim(MAIN, (_BACK, face), between, (plinth, plinth + BOARD))
    s.box(MAIN, (0, _BACK), between, z, density=1.5)
    for side in ends(s.y, BOARD):
        s.box(MAIN, (0, face), side, z)
    columns = split(s.y, fit(s.width, bay_width, _MAX_BAYS))
    for index, (y, bay) in enumerate(zip(columns, itertools.cycle(bays))):
        if index:
            s.box(MAIN, style.inside, about(y[0], BOARD), (plinth + BOARD, ceiling))
        rows = _rows(bay, z)
        for (above, _), (kind, row) in itertools.pairwise(rows):
            if above != "panel" and (above, kind) != ("drawer", "drawer"):
                s.box(MAIN, (_BACK, face - 0.001), inset(y, BOARD / 2), about(row[1], BOARD))
        for kind, row in rows:
            _cell(s, style, kind, y, row, 1 if 2 * index >= len(columns) else -1)


def microwave(s: Sketch) -> None:
    face, keys, wall = s.depth - REACH - PLAY - BOARD, s.half - 0.24 * s.width, 0.02
    x, cavity = (face + PLAY, face + PLAY + BOARD), (-s.half + wall, keys)
    s.box(MAIN, (0, x[1]), (keys, s.half), s.z, density=0.4)
    s.box(MAIN, (0, face), (-s.half, cavity[0]), s.z)
    s.box(MAIN, (0, wall), cavity, inset(s.z, wall))
    for z in ends(s.z, wall):
        s.box(MAIN, (0, face), cavity, z)
    fronts.door(s, MAIN, x, (PLAY - s.half, keys - PLAY), inset(s.z, 0.005), -1, "window", s.height / 2)
    y, knob = (keys + s.half) / 2, min(0.1 * s.width, 0.18 * s.height)
    s.trim("screen", (x[1], x[1] + 0.002), about(y, 0.17 * s.width), about(0.8 * s.height, 0.12 * s.height))
    for share in (0.25, 0.52):
        s.lathe("handle", (x[1], x[1] + 0.015), about(y, knob), about(share * s.height, knob), cone(1, 0.85), "x")
