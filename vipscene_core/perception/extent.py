"""The upright box around a cloud."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from sim_export.pose import Array

_TRIM = 1.5  # per cent of the points, left out at each end of each axis
_ANGLES = np.radians(np.arange(-45, 45, 3))
_ASKEW = 0.75  # furniture stands square to the walls, unless another angle fits it this much better


def turning(yaw: float) -> Array:
    """(3, 3) about z."""
    cos, sin = np.cos(yaw), np.sin(yaw)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


@dataclass(frozen=True, eq=False)
class Extent:
    yaw: float
    low: Array
    high: Array
    """(3,): opposite corners, in axes turned by `yaw` about the room's origin."""

    @property
    def size(self) -> Array:
        return self.high - self.low

    @property
    def centre(self) -> Array:
        """In the room."""
        return turning(self.yaw) @ (self.low + self.high) / 2

    def local(self, points: Array) -> Array:
        return points @ turning(self.yaw)


def around(points: Array, yaw: float) -> Extent:
    low, high = np.percentile(points @ turning(yaw), (_TRIM, 100 - _TRIM), axis=0)
    return Extent(yaw, low, high)


def measure(points: Array) -> Extent:
    """At the yaw where the footprint is small and the points hug its edges.

    The paper takes the principal axis, but that runs diagonally across a cupboard of which two faces were seen.
    """
    some = points[:: len(points) // 600 + 1]
    flat = np.stack([(some @ turning(angle))[:, :2] for angle in _ANGLES])
    low, high = np.percentile(flat, (_TRIM, 100 - _TRIM), axis=1, keepdims=True)
    to_edge = np.minimum(np.abs(flat - low), np.abs(flat - high)).min(axis=2).mean(axis=1)
    cost = np.sqrt((to_edge + 0.02) * (high - low + 0.05).prod(axis=2)[:, 0])
    return around(points, float(_ANGLES[(cost * np.where(_ANGLES == 0, _ASKEW, 1)).argmin()]))
