"""vipscene's own elements of a world: its rooms and its robot."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from dataclasses import asdict

import numpy as np
import shapely

from sim_export.errors import ModelError
from sim_export.pose import Vec2
from sim_export.reading.elements import child, number, numbers, words
from sim_export.world import Area, Obstacle, Robot
from sim_export.writers.markup import ours


def _outline(text: str, what: str) -> tuple[Vec2, ...]:
    corners = len(text.split()) // 2
    outline = np.reshape(numbers(text, what, 2 * corners), (corners, 2))
    if corners < 3 or not shapely.Polygon(outline).is_valid:
        raise ModelError(f"{what} is not a simple polygon")
    return tuple((x, y) for x, y in outline.tolist())


def _left_out(obstacle: ET.Element) -> Obstacle:
    low, high = numbers(words(obstacle, ours("span")), "an obstacle's span", 2)
    return Obstacle(_outline(words(obstacle, ours("outline")), "an obstacle's outline"), (low, high))


def _area(room: ET.Element) -> Area:
    doors = [numbers(door.text, "a room's door", 4) for door in room.iterfind(ours("door"))]
    return Area(
        _outline(words(room, ours("outline")), "a room's outline"),
        number(room, ours("height")),
        tuple(((x0, y0), (x1, y1)) for x0, y0, x1, y1 in doors),
        tuple(_outline(patch.text or "", "a room's unseen floor") for patch in room.iterfind(ours("unseen"))),
        tuple(map(_left_out, room.iterfind(ours("left_out")))),
    )


def areas_of(world: ET.Element) -> tuple[Area, ...]:
    return tuple(map(_area, world.iterfind(ours("room"))))


def robot_of(world: ET.Element) -> Robot:
    robot = child(world, ours("robot"))
    values = {name: number(robot, ours(name), float(value)) for name, value in asdict(Robot()).items()}
    flags = bool(values["require_access"]), bool(values["loads_sensors"])
    return Robot(values["radius"], values["height"], values["lidar_height"], *flags)
