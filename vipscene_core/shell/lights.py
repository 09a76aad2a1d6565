"""Lights under each room's ceiling."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

import shapely

from sim_export.world import Light
from vipscene_core.assets.builtin.sketch import fit, split
from vipscene_core.layout import Room

_PITCH = 4.0  # metres between lights
_MOST_A_SIDE = 3  # renderers pay for each light, so a hall gets a few that reach far
_HEIGHT = 0.9  # as a share of the room's: above tall furniture, and below the walls' tops


def room_lights(rooms: Sequence[Room]) -> tuple[Light, ...]:
    """One for each cell of a coarse grid over a room, inside its outline."""
    lights: list[Light] = []
    for room in rooms:
        polygon = room.polygon
        west, south, east, north = polygon.bounds
        grid = [
            split((low, high), fit(high - low, _PITCH, _MOST_A_SIDE)) for low, high in ((west, east), (south, north))
        ]
        parts = [polygon.intersection(shapely.box(x[0], y[0], x[1], y[1])) for x, y in itertools.product(*grid)]
        reach = 2 * math.hypot((east - west) / len(grid[0]), (north - south) / len(grid[1]), room.height)
        for part in parts:
            if part.area >= max(other.area for other in parts) / 4:
                spot = part.centroid if part.contains(part.centroid) else part.point_on_surface()
                lights.append(Light(f"light_{len(lights) + 1}", (spot.x, spot.y, _HEIGHT * room.height), reach))
    return tuple(lights)
