"""The pattern `wall`: units side by side with their backs to the walls."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sim_export.pose import Array, Vec3
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.prior.occupied import Occupied
from vipscene_core.prior.proposals import SKIRTING

_STEP = 0.05  # metres between the places that are tried along a wall


def _along_wall(wall: Array, size: Vec3, gap: float, aisle: float, state: Occupied) -> OrientedBox:
    """As many as fit, from the wall's start on."""
    length, (depth, width, _) = math.dist(*wall), size
    along = (wall[1] - wall[0]) / length
    inwards = along[::-1] * (-1, 1)
    step = (width + gap) / math.ceil((width + gap) / _STEP)
    offsets = np.arange(width / 2 + SKIRTING + gap / 2, length - width / 2 - SKIRTING, step)
    centres = wall[0] + offsets[:, None] * along + (depth / 2 + SKIRTING) * inwards
    boxes = OrientedBox.at(centres, math.atan2(inwards[1], inwards[0]), size)
    solid = OrientedBox.joined([state.walls, state.solids])
    is_free = ~boxes.hits(OrientedBox.joined([solid, state.zones, state.aisles])) & ~boxes.ahead(aisle).hits(solid)
    taken: list[int] = []
    for index in np.flatnonzero(is_free).tolist():
        if not taken or offsets[index] - offsets[taken[-1]] > width + gap - step / 2:
            taken.append(index)
    return boxes[taken]


def along_walls(walls: Array, size: Vec3, gap: float, aisle: float, state: Occupied) -> Iterator[OrientedBox]:
    """The cells along each of (n, 2, 2) walls in turn. Each has an aisle before it that no other stands in."""
    for wall in walls:
        cells = _along_wall(wall, size, gap, aisle, state)
        aisles = OrientedBox.joined([state.aisles, cells.ahead(aisle)])
        state = replace(state, solids=OrientedBox.joined([state.solids, cells]), aisles=aisles)
        yield cells
