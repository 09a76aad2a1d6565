"""Rigid transforms for the node, which has only the standard library and ROS."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass


def _product(a: Sequence[float], b: Sequence[float]) -> tuple[float, ...]:
    """Of two quaternions."""
    (ax, ay, az, aw), (bx, by, bz, bw) = a, b
    return (
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    )


@dataclass(frozen=True)
class Placement:
    position: tuple[float, ...] = (0.0, 0.0, 0.0)
    orientation: tuple[float, ...] = (0.0, 0.0, 0.0, 1.0)
    """x, y, z, w."""

    @classmethod
    def of(cls, x: float, y: float, z: float, *rpy: float) -> Placement:
        """From the six numbers of an SDF pose."""
        (cr, cp, cy), (sr, sp, sy) = ([turn(angle / 2) for angle in rpy] for turn in (math.cos, math.sin))
        return cls((x, y, z), _product((0, 0, sy, cy), _product((0, sp, 0, cp), (sr, 0, 0, cr))))

    @classmethod
    def parsed(cls, pose: str | None) -> Placement:
        """From the text of an SDF pose, if there is one."""
        return cls.of(*map(float, pose.split())) if pose else cls()

    def __str__(self) -> str:
        """As the text of an SDF pose."""
        x, y, z, w = self.orientation
        roll = math.atan2(2 * (w * x + y * z), 1 - 2 * (x * x + y * y))
        pitch = math.asin(max(-1.0, min(2 * (w * y - z * x), 1.0)))
        yaw = math.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))
        return " ".join(f"{value:.9g}" for value in (*self.position, roll, pitch, yaw))

    def __matmul__(self, other: Placement) -> Placement:
        x, y, z, w = self.orientation
        offset = _product(_product(self.orientation, (*other.position, 0.0)), (-x, -y, -z, w))
        position = tuple(mine + theirs for mine, theirs in zip(self.position, offset, strict=False))
        return Placement(position, _product(self.orientation, other.orientation))
