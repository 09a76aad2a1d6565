"""The lamps under each room's ceiling, their fittings, and the daylight."""

from __future__ import annotations

import itertools
import math
import statistics
from collections.abc import Sequence

import numpy as np
import shapely

from sim_export.lighting import Daylight, Light
from sim_export.pose import vec3
from vipscene_core.assets.builtin.sketch import fit, split
from vipscene_core.layout import Room
from vipscene_core.shell.faces import Looks, level

_PITCH = 3.2  # metres between lamps, or more under a high ceiling
_PITCH_BY_HEIGHT = 1.25
_MOST, _MOST_A_SIDE = 100, 40  # renderers pay for each lamp, so a vast hall's stand further apart
_REACH = 2.2  # times the room's height
_DROP = 0.02  # metres under the ceiling
_SIDE, _BEZEL = 0.14, 0.025  # a fitting's side as a share of the room's height, and the metres of its rim


def _cells(room: Room, counts: tuple[int, int]) -> list[shapely.Geometry]:
    """The room's parts under a grid of so many columns and rows."""
    west, south, east, north = room.polygon.bounds
    grid = itertools.product(split((west, east), counts[0]), split((south, north), counts[1]))
    return [room.polygon.intersection(shapely.box(x[0], y[0], x[1], y[1])) for x, y in grid]


def _lit_parts(room: Room) -> list[shapely.Geometry]:
    """The part of the room that each of its lamps is for. Open ground has none unless it asks for some."""
    west, south, east, north = room.polygon.bounds
    length, width = east - west, north - south
    if room.lights is None:
        pitch = max(_PITCH, _PITCH_BY_HEIGHT * room.height, math.sqrt(room.polygon.area / _MOST))
        cells = _cells(room, (fit(length, pitch, _MOST_A_SIDE), fit(width, pitch, _MOST_A_SIDE)))
        least = max(cell.area for cell in cells) / 4
        return [] if room.outdoor else [cell for cell in cells if cell.area >= least]
    rows = max(round(math.sqrt(room.lights * width / length)), 1)
    cells = [cell for cell in _cells(room, (max(math.ceil(room.lights / rows), 1), rows)) if cell.area]
    return list(itertools.islice(itertools.cycle(cells), room.lights))


def _spots(room: Room) -> list[shapely.Point]:
    return [part.centroid if part.contains(part.centroid) else part.point_on_surface() for part in _lit_parts(room)]


def fittings(room: Room) -> Looks:
    """A flat luminaire over each lamp. Like the ceiling, it is seen from below only."""
    spots = shapely.MultiPoint(_spots(room))
    half, inside = _SIDE * room.height / 2, room.polygon
    panels, rims = (spots.buffer(side, cap_style="square").intersection(inside) for side in (half, half + _BEZEL))
    parts = {"luminaire": panels, "bezel": rims.difference(panels)}
    return {role: [level(area, room.height - _DROP / 2, from_below=True)] for role, area in parts.items() if area.area}


def _brightness(room: Room) -> float:
    return 1.0 if room.brightness is None else room.brightness


def room_lights(rooms: Sequence[Room]) -> tuple[Light, ...]:
    """One for each cell of a coarse grid over a room, inside its outline.

    In a dark room they are dimmed less than the ambient light is, so that they stand out.
    """
    lights: list[Light] = []
    for room in rooms:
        spots, z = _spots(room), room.height - _DROP
        colour = vec3([round(share * math.sqrt(min(_brightness(room), 1)), 3) for share in Light.colour])
        for spot in spots:
            name, area = f"light_{len(lights) + 1}", round(room.polygon.area / len(spots), 2)
            lights.append(Light(name, (spot.x, spot.y, z), _REACH * room.height, colour, area))
    return tuple(lights)


def daylight_of(rooms: Sequence[Room]) -> Daylight:
    """It fades to dusk as the brightest room grows dark."""
    share = min(max(map(_brightness, rooms)), 1) ** 2
    sun, sky = (vec3(np.multiply(colour, share).round(3)) for colour in (Daylight.sun, Daylight.sky))
    return Daylight(sun=sun, sky=sky)


def ambient_of(rooms: Sequence[Room]) -> float:
    """Simulators have one ambient light for a whole world, so it is the rooms' mean."""
    return round(statistics.fmean(map(_brightness, rooms)), 3)
