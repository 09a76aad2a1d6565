"""How a person or a low robot films a room: round its free floor, looking across it, unsteadily."""

from __future__ import annotations

import numpy as np
import shapely
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.layout import Layout

RATE = 15
"""Frames a second."""
_BODY = 0.4  # metres that the camera keeps from walls and tall furniture
_HAND, _ROBOT = (1.2, 1.7), (0.25, 0.45)  # metres of the camera's height
_REACHED_OVER = 1.0  # metres: a phone is held out over lower furniture
_DRIVEN_OVER = 0.05  # metres: a robot crosses a rug
_AIM = (0.5, 0.9)  # metres: the height that a person aims at. A robot looks level.
_STOPS = 9
_SHAKE = np.radians(0.7)
_LEVEL = Rotation.from_matrix([[0, 0, 1], [-1, 0, 0], [0, -1, 0]])  # OpenCV's axes, looking along +x


def _wobble(rng: np.random.Generator, count: int, seconds: float) -> Array:
    """(count, 3) smooth noise with a deviation of 1."""
    noise = gaussian_filter1d(rng.normal(size=(count, 3)), seconds * RATE, axis=0, mode="wrap")
    return noise / noise.std(axis=0)


def walk(layout: Layout, seconds: float, rng: np.random.Generator, *, low: bool = False) -> Array:
    """(frames, 4, 4) world_from_camera. A `low` camera is a small robot's."""
    room, count = layout.rooms[0].polygon, round(seconds * RATE)
    heights, passed_over = (_ROBOT, _DRIVEN_OVER) if low else (_HAND, _REACHED_OVER)
    tall = [item.footprint for item in layout.objects if item.position[2] + item.size[2] > passed_over]
    free = room.buffer(-_BODY).difference(shapely.union_all(tall).buffer(_BODY))
    free = max(shapely.get_parts(free), key=lambda part: part.area)
    least, most = np.reshape(room.bounds, (2, 2))
    angles = rng.uniform(0, 2 * np.pi) + rng.choice((-1, 1)) * np.linspace(0, np.radians(rng.uniform(240, 300)), count)
    ring = np.column_stack([np.cos(angles), np.sin(angles)]) * (most - least) / 2
    middle = (least + most) / 2
    ways = shapely.shortest_line(free, shapely.points(middle + rng.uniform(0.55, 0.8) * ring))
    places = gaussian_filter1d(shapely.get_coordinates(ways)[::2], count / _STOPS / 2, axis=0, mode="nearest")
    eyes = np.column_stack([places, np.full(count, rng.uniform(*heights))]) + 0.012 * _wobble(rng, count, 0.2)
    targets = np.column_stack([middle - 0.8 * ring, np.full(count, rng.uniform(*(_ROBOT if low else _AIM)))])
    x, y, z = (targets + _wobble(rng, count, 1.0) * (0.2, 0.2, 0.12) - eyes).T
    gaze = Rotation.from_euler("ZY", np.column_stack([np.arctan2(y, x), -np.arctan2(z, np.hypot(x, y))]))
    poses = np.tile(np.eye(4), (count, 1, 1))
    poses[:, :3, :3] = (gaze * Rotation.from_rotvec(_SHAKE * _wobble(rng, count, 0.12)) * _LEVEL).as_matrix()
    poses[:, :3, 3] = eyes
    return poses
