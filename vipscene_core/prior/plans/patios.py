"""Rooms out of doors, which lie outside a plan's footprint."""

from __future__ import annotations

import math

from vipscene_core.prior.plans.access import Walls
from vipscene_core.prior.plans.cells import (
    OUTSIDE,
    Cell,
    rounded,
)
from vipscene_core.prior.plans.scheme import Scheme
from vipscene_core.prior.plans.spaces import Space


def with_patio(scheme: Scheme, space: Space, cells: list[Cell], walls: Walls) -> tuple[list[Cell], Walls]:
    """Before an outer wall of the likeliest room that has the space. Windows may look out on it."""
    pairs = [(each.room, each.other) for each in scheme.adjacencies]
    asked = [room for pair in pairs if space.room in pair for room in pair]
    usual = [*scheme.kind(space.room).opens_off, scheme.kind(scheme.spine).name]
    outer = [wall for (_, beyond), own in walls.items() if beyond == OUTSIDE for wall in own]
    outer = [wall for wall in outer if wall.room in asked or scheme.kind(wall.room).name in usual]
    outer.sort(key=lambda w: (-1 if w.room in asked else usual.index(scheme.kind(w.room).name), -w.length))
    for wall in outer:
        width = max(space.sides or (min(max(wall.length, math.sqrt(space.area)), space.area / space.least_side),))
        depth = min(space.sides or (space.area / width,))
        for low in (wall.low, wall.high - width):
            [patio] = rounded([wall.strip(low, low + width, depth)._replace(room=space.room)])
            if not any(patio.overlaps(cell) for cell in cells):
                shared = wall._replace(beyond=space.room, low=max(low, wall.low), high=min(low + width, wall.high))
                return [*cells, patio], {**walls, shared[:2]: [shared], (space.room, wall.room): []}
    return cells, walls
