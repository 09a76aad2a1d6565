"""People who follow fixed walks. As Gazebo's actors, they are seen by sensors and collide with nothing."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from sim_export.pose import Array

BODY_RADIUS, BODY_HEIGHT = 0.2, 1.7
"""Metres: the upright cylinder that holds a person."""
PERSON_CLASS = 243
"""Their class number."""
WALK = ".walk"
"""In world.xml, what follows a person's name in that of the numbers that hold their waypoints."""


@dataclass(frozen=True, eq=False)
class Person:
    name: str
    waypoints: Array
    """(n, 5): seconds, which increase, then x, y, z and a yaw that does not jump at a full turn."""
    loops: bool = True
    """Whether the walk starts again when it ends."""

    def poses_at(self, times: ArrayLike) -> Array:
        """(..., 4): x, y, z and yaw, going straight from one waypoint to the next."""
        known, *columns = self.waypoints.T
        within = np.mod(times, known[-1]) if self.loops and known[-1] > 0 else np.asarray(times)
        return np.stack([np.interp(within, known, column) for column in columns], axis=-1)


def move_people(model: Any, data: Any) -> None:
    """Put the people of a world.xml where they are at `data.time`. It takes MuJoCo's `MjModel` and `MjData`."""
    for numeric in map(model.numeric, range(model.nnumeric)):
        if numeric.name.endswith(WALK):
            name = numeric.name.removesuffix(WALK)
            *position, yaw = Person(name, numeric.data.reshape(-1, 5)).poses_at(data.time)
            (body,) = model.body(name).mocapid
            data.mocap_pos[body], data.mocap_quat[body] = position, (math.cos(yaw / 2), 0, 0, math.sin(yaw / 2))
