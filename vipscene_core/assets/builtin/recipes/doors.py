"""Room doors."""

from __future__ import annotations

import math

from vipscene_core.assets.builtin.recipes import fronts
from vipscene_core.assets.builtin.recipes.fronts import PLAY, REACH
from vipscene_core.assets.builtin.sketch import MAIN, Sketch, about, ends, inset, length, middle, split

CASING = 0.05
"""The width of the frame round the opening."""
OPEN_DEPTH = 0.5
"""A door deeper than this share of its width stands open."""

_LEAF = 0.036
_GAP = 0.005  # the play, and what the leaf's back corner sweeps


def door(s: Sketch, side: int) -> None:
    """A frame against the wall, and a leaf hinged on its `side` (-1 or 1) of y: shut, or open at a right angle."""
    face = PLAY + min(_LEAF, s.depth - REACH - 2 * PLAY)
    y, z = inset(s.y, CASING + _GAP), (0.01, s.height - CASING - _GAP)
    for jamb in ends(s.y, CASING):
        s.box("frame", (0, 0.018), jamb, s.z)
    s.box("frame", (0, 0.018), inset(s.y, CASING), (s.height - CASING, s.height))
    if s.depth <= OPEN_DEPTH * s.width:
        fronts.door(s, MAIN, (PLAY, face), y, z, side, "framed", 1.0)
        return
    s.shut_depth = face + REACH
    hinge, x = y[side > 0], (face, min(face + length(y), s.depth))
    thick, hand = ends(y, _LEAF)[side > 0], min(1.0, s.height / 2)
    with s.moving("door", "revolute", (face, hinge, z[0]), (0.0, 0.0, float(side)), (-math.pi / 2, 0.0)):
        s.box(None, x, thick, z)
        s.trim(MAIN, x, inset(thick, 0.004), z)
        for panel in split(inset(z, 0.06 * length(z)), 2, 0.06 * length(z)):
            s.trim(MAIN, inset(x, 0.13 * length(x)), thick, panel, 0.008)
        through = inset(thick, -REACH)
        s.trim("handle", about(x[1] - 0.05, 0.016), through, about(hand, 0.016))
        levers = list(zip(ends(through, 0.011), (-1, 1), strict=True))
        for lever, outward in levers[::-side]:  # first the one that faces the room when the door is shut
            s.box("handle", (x[1] - 0.16, x[1] - 0.04), lever, about(hand, 0.018))
            s.grip((x[1] - 0.1, middle(lever), hand), (0, outward, 0), (1, 0, 0))
