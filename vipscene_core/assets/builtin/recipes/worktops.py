"""What closes a carcass at the top.

Each is given the x of the carcass's face and of its fronts' face. It returns the height at which the carcass ends,
and that up to which its inside is free.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable
from functools import partial

from vipscene_core.assets.builtin.meshes import cone
from vipscene_core.assets.builtin.sketch import MAIN, Sketch, Span, about, ends, inset, length, middle, split


def _board(s: Sketch, face: float, front: float) -> Span:
    under = s.height - 0.02
    s.box(MAIN, (0, front), s.y, (under, s.height))
    return under, under


def _slab(s: Sketch, face: float, front: float) -> Span:
    under = s.height - 0.03
    s.box("top", (0, front + 0.02), s.y, (under, s.height), 0.003)
    return under, under


def _hob(s: Sketch, face: float, front: float) -> Span:
    under, glass = s.height - 0.02, s.height - 0.002
    s.box(None, (0, front), s.y, (under, s.height))
    s.trim("black", (0, front), s.y, (under, glass))
    rows, columns = split(inset((0, front), 0.03), 2), split(inset(s.y, 0.03), 2)
    for (x, y), share in zip(itertools.product(rows, columns), (0.62, 0.8, 0.8, 0.62), strict=True):
        size = share * min(length(x), length(y))
        s.lathe("grey", about(middle(x), size), about(middle(y), size), (glass, s.height), cone(1, 1))
    return under, under


def tap(s: Sketch, x: float, y: float, z: Span, reach: float) -> None:
    """A spout whose top is at `z[1]`."""
    radius = min(0.012, 0.2 * length(z))
    top, bend = z[1] - radius, 0.25 * min(length(z), reach)
    path = [(0, z[0]), (0, top - bend), (bend, top), (reach - bend, top), (reach, top - bend)]
    s.tube("chrome", [(x + out, y, height) for out, height in path], radius)
    s.box(None, about(x, 2 * radius), about(y, 2 * radius), z)
    for side in ends(about(y, 0.15), 0.03):
        s.lathe("chrome", about(x, 0.03), side, (z[0], z[0] + 0.25 * length(z)), cone(1, 0.8))


def _basin(s: Sketch, face: float, front: float, role: str, spout: float, width: float, aside: bool) -> Span:
    """The height includes the tap."""
    level = s.height - min(spout, 0.2 * s.height)
    under, bottom, width = level - 0.03, level - min(0.15, 0.18 * level), min(width, 0.7 * s.width)
    x = (0.2 * face, face - 0.03)
    y = about(-max(s.half - width / 2 - 0.1, 0) / 2 if aside and s.width > 2 * width else 0, width)
    for along, across in (((0, x[0]), y), ((x[1], front + 0.02), y)):
        s.box("top", along, across, (under, level))
    for across in ((-s.half, y[0]), (y[1], s.half)):
        s.box("top", (0, front + 0.02), across, (under, level))
    s.tub(role, x, y, (bottom, level + 0.002), 0.012)
    s.lathe("grey", about(middle(x), 0.045), about(middle(y), 0.045), (bottom + 0.012, bottom + 0.014), cone(1, 1))
    tap(s, x[0] / 2, middle(y), (level, s.height), 0.4 * length(x))
    return under, bottom


WORKTOPS: dict[str, Callable[[Sketch, float, float], Span]] = {
    "board": _board,
    "slab": _slab,
    "hob": _hob,
    "sink": partial(_basin, role="steel", spout=0.205, width=0.5, aside=True),
    "basin": partial(_basin, role="porcelain", spout=0.12, width=0.48, aside=False),
}
