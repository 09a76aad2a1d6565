"""A RoomPlan capture, turned so that z is up."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass

import numpy as np
import shapely

from sim_export.pose import Array, Vec3, vec3
from vipscene_core.layout import MAX_COORDINATE

MAX_ELEMENTS = 5_000
WALL, DOOR, WINDOW, OPENING, FLOOR = "wall", "door", "window", "opening", "floor"
_Z_UP_FROM_Y_UP = np.array([(1.0, 0, 0), (0, 0, -1), (0, 1, 0)])


@dataclass(frozen=True)
class Element:
    """A surface or an object, as an upright box."""

    category: str
    """RoomPlan's, in lower case."""
    size: Vec3
    """Depth, width and height."""
    position: Vec3
    """Of the middle of its underside."""
    yaw: float
    """Of its front."""
    attributes: frozenset[str] = frozenset()
    """Such as "swivel" and "open"."""
    path: tuple[tuple[float, float], ...] = ()
    """Of a curved wall."""

    @property
    def line(self) -> shapely.LineString:
        """Along its width, on the plan."""
        half = np.array([-math.sin(self.yaw), math.cos(self.yaw)]) * self.size[1] / 2
        return shapely.LineString(self.path or [self.position[:2] - half, self.position[:2] + half])


@dataclass(frozen=True)
class Section:
    """A point in a room, with what RoomPlan took the room for."""

    label: str
    position: Vec3


@dataclass(frozen=True)
class Capture:
    elements: tuple[Element, ...]
    sections: tuple[Section, ...]

    def of(self, *categories: str) -> list[Element]:
        return [each for each in self.elements if each.category in categories]

    @property
    def objects(self) -> list[Element]:
        return [each for each in self.elements if each.category not in (WALL, DOOR, WINDOW, OPENING, FLOOR)]


def z_up(points: Array) -> Array:
    """(..., 3), from RoomPlan's frame."""
    return np.asarray(points @ _Z_UP_FROM_Y_UP.T)


def element(category: str, dimensions: Array, transform: Array, attributes: frozenset[str] = frozenset()) -> Element:
    """From its width, height and depth, and the (4, 4) transform of its centre, with y up and its front at +z."""
    name, (width, height, depth) = re.sub(r"[^a-z]", "", category.lower()), dimensions.tolist()
    front, centre = z_up(transform[:3, 2]), z_up(transform[:3, 3])
    if not (np.abs([*centre, *dimensions]) < MAX_COORDINATE / 2).all():
        raise ValueError(f"a {name} is more than {MAX_COORDINATE / 2:g} m large or away; a scan is in metres")
    if name != FLOOR and not abs(transform[1, 1]) > 0.7:
        raise ValueError(f"a {name} is not upright; a scan has y up, and its transforms are column-major")
    position = vec3(centre - (0, 0, height / 2))
    return Element(name, (depth, width, height), position, math.atan2(front[1], front[0]), attributes)
