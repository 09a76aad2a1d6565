"""Lights under each room's ceiling."""

from __future__ import annotations

import itertools
import math
import statistics
from collections.abc import Sequence

import shapely

from sim_export.pose import vec3
from sim_export.world import Light
from vipscene_core.assets.builtin.sketch import fit, split
from vipscene_core.layout import Room

_PITCH = 4.0  # metres between lights
_MOST_A_SIDE = 3  # renderers pay for each light, so a hall gets a few that reach far
_HEIGHT = 0.9  # as a share of the room's: above tall furniture, and below the walls' tops


def _cells(room: Room, counts: tuple[int, int]) -> list[shapely.Geometry]:
    """The room's parts under a grid of so many columns and rows."""
    west, south, east, north = room.polygon.bounds
    grid = itertools.product(split((west, east), counts[0]), split((south, north), counts[1]))
    return [room.polygon.intersection(shapely.box(x[0], y[0], x[1], y[1])) for x, y in grid]


def _lit_parts(room: Room) -> tuple[list[shapely.Geometry], float]:
    """The part of the room that each of its lights is for, and how far they must reach."""
    west, south, east, north = room.polygon.bounds
    length, width = east - west, north - south
    if room.lights is None:
        counts = fit(length, _PITCH, _MOST_A_SIDE), fit(width, _PITCH, _MOST_A_SIDE)
        cells = _cells(room, counts)
        parts = [cell for cell in cells if cell.area >= max(other.area for other in cells) / 4]
    else:
        rows = max(round(math.sqrt(room.lights * width / length)), 1)
        counts = max(math.ceil(room.lights / rows), 1), rows
        cells = [cell for cell in _cells(room, counts) if cell.area]
        parts = list(itertools.islice(itertools.cycle(cells), room.lights))
    return parts, 2 * math.hypot(length / counts[0], width / counts[1], room.height)


def _brightness(room: Room) -> float:
    return 1.0 if room.brightness is None else room.brightness


def room_lights(rooms: Sequence[Room]) -> tuple[Light, ...]:
    """One for each cell of a coarse grid over a room, inside its outline.

    In a dark room they are dimmed less than the ambient light is, so that they stand out.
    """
    lights: list[Light] = []
    for room in rooms:
        parts, reach = _lit_parts(room)
        colour = vec3([round(share * math.sqrt(min(_brightness(room), 1)), 3) for share in Light.colour])
        for part in parts:
            spot = part.centroid if part.contains(part.centroid) else part.point_on_surface()
            lights.append(Light(f"light_{len(lights) + 1}", (spot.x, spot.y, _HEIGHT * room.height), reach, colour))
    return tuple(lights)


def ambient_of(rooms: Sequence[Room]) -> float:
    """Simulators have one ambient light for a whole world, so it is the rooms' mean."""
    return round(statistics.fmean(map(_brightness, rooms)), 3)
