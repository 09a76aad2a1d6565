"""A model as it was read: loose triangles by material, in the pieces that move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sim_export.mesh_formats.surface import Surface, affine, triangles_of
from sim_export.pose import Array, Vec3, vec3
from sim_export.world import Joint

MAX_TRIANGLES = 1_000_000


@dataclass(frozen=True, eq=False)
class Piece:
    """One rigid part. All is in the model's frame: its surfaces, and the place and axis of the joint that holds it."""

    surfaces: tuple[Surface, ...]
    name: str = "base"
    joint: Joint | None = None
    origin: Vec3 = (0.0, 0.0, 0.0)

    def moved(self, matrix: Array) -> Piece:
        surfaces = tuple(surface.moved(matrix) for surface in self.surfaces)
        if self.joint is None:
            return replace(self, surfaces=surfaces)
        origin = vec3(matrix[:3, :3] @ self.origin + matrix[:3, 3])
        return Piece(surfaces, self.name, moved_joint(self.joint, matrix[:3, :3]), origin)


def moved_joint(joint: Joint, linear: Array) -> Joint:
    """Under a (3, 3) turn or scale, which also changes how far a slider travels."""
    axis = linear @ joint.axis
    length = float(np.linalg.norm(axis))
    travel = length if joint.kind == "prismatic" else 1.0
    return replace(joint, axis=vec3(axis / length), lower=joint.lower * travel, upper=joint.upper * travel)


def all_triangles(pieces: Sequence[Piece]) -> Array:
    return triangles_of(surface for piece in pieces for surface in piece.surfaces)


def bounds(triangles: Array) -> tuple[Array, Array]:
    columns = np.ascontiguousarray(triangles.reshape(-1, 3).T)
    return columns.min(axis=1), columns.max(axis=1)


def fitted(pieces: Sequence[Piece], linear: Array, size: Vec3) -> tuple[Piece, ...]:
    """Turned by a (3, 3) matrix, then scaled to fill the box of `size` that stands on the origin."""
    low, high = bounds(all_triangles(pieces) @ linear.T)
    flat = high - low < 1e-6 * (high - low).max()
    scale = np.divide(size, np.where(flat, size, high - low))
    anchor = np.where(flat, high - np.multiply(size, (0.5, 0.5, 1)), (low + high) / 2 - (high - low) * (0, 0, 0.5))
    return tuple(piece.moved(affine(scale[:, None] * linear, -scale * anchor)) for piece in pieces)
