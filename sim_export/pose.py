"""Rigid transforms, in the form that SDF and URDF share."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from transforms3d.euler import euler2mat, euler2quat, mat2euler

Vec2 = tuple[float, float]
Vec3 = tuple[float, float, float]
Array = NDArray[np.float64]


def vec3(values: ArrayLike) -> Vec3:
    """Three numbers of any kind as plain floats."""
    x, y, z = np.asarray(values, dtype=float).tolist()
    return x, y, z


def unit(vectors: Array) -> Array:
    """(..., d) vectors at length 1. Those of no length stay so."""
    return np.asarray(vectors / np.maximum(np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)), 1e-30))


@lru_cache(maxsize=4096)
def _rotation(roll: float, pitch: float, yaw: float) -> Array:
    """Shared, since all parts of a model mostly have its rotation."""
    matrix = np.asarray(euler2mat(roll + 0.0, pitch + 0.0, yaw + 0.0))  # the cache takes -0.0 for 0.0
    matrix.flags.writeable = False
    return matrix


@dataclass(frozen=True)
class Pose:
    """A translation, and roll, pitch and yaw about the fixed x, y and z axes."""

    xyz: Vec3 = (0.0, 0.0, 0.0)
    rpy: Vec3 = (0.0, 0.0, 0.0)

    @classmethod
    def from_rotation(cls, xyz: ArrayLike, rotation: Array) -> Pose:
        return cls(vec3(xyz), vec3(mat2euler(rotation)))

    @property
    def rotation(self) -> Array:
        """(3, 3)."""
        return _rotation(*self.rpy)

    @property
    def quaternion(self) -> tuple[float, float, float, float]:
        """x, y, z, w: the order of ROS and PyBullet."""
        w, x, y, z = euler2quat(*self.rpy).tolist()
        return x, y, z, w

    def apply(self, points: ArrayLike) -> Array:
        """Transform (..., 3) points."""
        values = np.asarray(points, dtype=float)
        return (values @ self.rotation.T if any(self.rpy) else values) + self.xyz

    def inverse(self) -> Pose:
        if not any(self.rpy):
            return Pose((-self.xyz[0], -self.xyz[1], -self.xyz[2]))
        return Pose.from_rotation(-self.rotation.T @ self.xyz, self.rotation.T)

    def __matmul__(self, other: Pose) -> Pose:
        if not any(self.rpy) and not any(self.xyz):
            return other
        if not any(other.rpy):
            return Pose(vec3(self.apply(other.xyz)), self.rpy) if any(other.xyz) else self
        return Pose.from_rotation(self.apply(other.xyz), self.rotation @ other.rotation)
