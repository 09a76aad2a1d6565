"""Collision shapes that can still be stretched, and what each becomes at its final size."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from sim_export.pose import Array, Pose, vec3
from sim_export.shapes import Box, Collider, Cylinder, Hull

_NEARLY_ROUND = 0.02  # metres between an ellipse's axes, under which a cylinder serves: PyBullet pads hulls
_SLENDER = 0.025  # metres across, under which a disc collides as its box: Gazebo rocks so thin a cylinder off a table
_TURN = np.linspace(0, 2 * np.pi, 24, endpoint=False)
_PRISM = np.array([(np.cos(angle), np.sin(angle), side) for side in (-1, 1) for angle in _TURN]) / 2

# Rings of 12 points, with a facet at each pole: it rolls when pushed, and engines without rolling friction let it rest.
_LATITUDES = np.radians([-75, -50, -25, 0, 25, 50, 75])
_GLOBE = np.array(
    [(np.cos(up) * np.cos(turn), np.cos(up) * np.sin(turn), np.sin(up)) for up in _LATITUDES for turn in _TURN[::2]]
) / (2, 2, 2 * np.sin(_LATITUDES[-1]))


@dataclass(frozen=True, eq=False)
class Solid:
    """A box, sphere or upright disc between two corners, or an upright wall to the left of the line between them."""

    kind: Literal["box", "disc", "sphere", "wall"]
    start: Array
    end: Array
    density: float = 1.0
    thickness: float = 0.0

    @property
    def weight(self) -> float:
        """Its density times the volume of its box."""
        x, y, z = vec3(self.end - self.start)
        return self.density * z * (math.hypot(x, y) * self.thickness if self.kind == "wall" else x * y)

    def thinnest(self, scale: Array) -> float:
        size = (self.end - self.start) * scale
        return float(min(self.thickness * scale[:2].min(), size[2]) if self.kind == "wall" else size.min())

    def collider(self, scale: Array, origin: Array) -> Collider:
        """Stretched by `scale`, in a frame at `origin`."""
        size, centre = (self.end - self.start) * scale, (self.start + self.end) * scale / 2 - origin
        if self.kind == "box" or (self.kind == "disc" and size[:2].max() < _SLENDER):
            return Collider(Box(vec3(size)), Pose(vec3(centre)))
        if self.kind == "sphere":
            return Collider(Hull(_GLOBE * size + centre))
        x, y, z = vec3(size)
        if self.kind == "wall":
            length, thickness = math.hypot(x, y), self.thickness * float(scale[:2].min())
            centre += np.array([-y, x, 0]) * thickness / length / 2
            return Collider(Box((length, thickness, z)), Pose(vec3(centre), (0.0, 0.0, math.atan2(y, x))))
        if abs(x - y) > min(_NEARLY_ROUND, 0.2 * x):
            return Collider(Hull(_PRISM * size + centre))
        if self.start[0] == 0:  # it is what reaches the back
            centre[0] -= (x - min(x, y)) / 2
        return Collider(Cylinder(min(x, y) / 2, z), Pose(vec3(centre)))
