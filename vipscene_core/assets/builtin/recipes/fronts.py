"""Doors and drawers. Each is shut at position 0."""

from __future__ import annotations

import math
from contextlib import nullcontext

from vipscene_core.assets.builtin.sketch import Sketch, Span, about, ends, inset, length, middle

PLAY = 0.003
"""Round every moving part: 2 mm, and a margin for rounding."""
BOARD = 0.018
REACH = 0.032
"""How far a handle stands out, which leaves room for a gripper's finger behind its bar."""

_BAR = 0.011
_TRAY = 0.008


def handle(s: Sketch, face: float, y: float, z: float, size: float, upright: bool) -> None:
    bar, out = about(z if upright else y, size), (face + REACH - _BAR, face + REACH)
    for x, along in ((out, bar), *(((face, out[0]), post) for post in ends(inset(bar, 0.08 * size), 0.008))):
        spans = (about(y, _BAR), along) if upright else (along, about(z, _BAR))
        (s.box if x is out else s.trim)("handle", x, *spans)
    s.grip((middle(out), y, z), (1, 0, 0), (0, 0, 1) if upright else (0, 1, 0))


def leaf(s: Sketch, role: str, x: Span, y: Span, z: Span, look: str) -> None:
    """`look` is "flat", "framed", "window" or "vented"."""
    bar = min(0.055, 0.2 * min(length(y), length(z)))
    s.box(None, x, y, z)
    s.panel("seam", (x[0], x[1] - 0.008), inset(y, -0.002), inset(z, -0.002))
    y, z = inset(y, 0.001), inset(z, 0.001)
    if look in ("framed", "window"):
        s.frame(role, x, y, z, bar)
        s.trim("screen" if look == "window" else role, (x[0], x[1] - 0.007), inset(y, bar), inset(z, bar))
    else:
        s.trim(role, x, y, z, 0.006 if length(x) > BOARD + 0.001 else 0.0)
    for slot in range(4) if look == "vented" else ():
        s.trim("black", (x[1], x[1] + 0.001), inset(y, 1.5 * bar), about(z[1] - bar * (1.5 + 0.5 * slot), 0.008))


def _swept(thickness: float, width: float) -> float:
    """How far past its free edge a leaf's back corner swings."""
    return math.hypot(thickness, width) - width


def door(
    s: Sketch, role: str, x: Span, y: Span, z: Span, side: int, look: str, hand: float, moves: bool = True
) -> None:
    """Hinged at its front corner on the `side` (-1 or 1) of y, so that it swings clear of its neighbours.

    The handle is as near to the height `hand` as the door allows.
    """
    swept = _swept(length(x), length(y))
    y = (y[0] + swept, y[1]) if side > 0 else (y[0], y[1] - swept)
    hinge, free = y[::-side]
    grip = min(0.1 + 0.1 * length(z), 0.5 * length(z))
    lowest, highest = inset(z, grip / 2 + min(0.05, 0.1 * length(z)))
    height = min(max(lowest, hand), highest)
    axis = (0.0, 0.0, float(side))
    with s.moving("door", "revolute", (x[1], hinge, z[0]), axis, (0.0, math.pi / 2)) if moves else nullcontext():
        leaf(s, role, x, y, z, look)
        handle(s, x[1], free + side * min(0.03, 0.15 * length(y)), height, grip, upright=True)


def flap(s: Sketch, role: str, x: Span, y: Span, z: Span, look: str) -> None:
    """A drop-down door."""
    z = (z[0], z[1] - _swept(length(x), length(z)))
    with s.moving("door", "revolute", (x[1], middle(y), z[0]), (0.0, 1.0, 0.0), (0.0, math.pi / 2)):
        leaf(s, role, x, y, z, look)
        handle(s, x[1], middle(y), z[1] - min(0.03, 0.1 * length(z)), 0.75 * length(y), upright=False)


def drawer(
    s: Sketch, role: str, inside: Span, y: Span, z: Span, margin: float, look: str = "flat", moves: bool = True
) -> None:
    """An open tray that fills `inside` on x, and is smaller than its front by `margin` all round."""
    x = (inside[1] + PLAY, inside[1] + PLAY + BOARD)
    travel = (0.0, 0.75 * length(inside))
    with s.moving("drawer", "prismatic", (x[0], middle(y), z[0]), (1.0, 0.0, 0.0), travel) if moves else nullcontext():
        leaf(s, role, x, y, z, look)
        handle(s, x[1], middle(y), middle(z), min(0.1 + 0.12 * length(y), 0.6 * length(y)), upright=False)
        if moves:
            along, across, (low, high) = (inside[0] + PLAY, x[0]), inset(y, margin), inset(z, margin)
            walls = (low + _TRAY, low + 0.85 * (high - low))
            s.box("lining", along, across, (low, walls[0]))
            s.box("lining", (along[0], along[0] + _TRAY), inset(across, _TRAY), walls)
            for side in ends(across, _TRAY):
                s.box("lining", along, side, walls)
