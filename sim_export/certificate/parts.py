"""Colliders placed in the world, and an index of their bounding boxes."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray

from sim_export.pose import Array, Pose, vec3
from sim_export.shapes import GROUND, Box, Collider, Concave
from sim_export.solids import face_normals, outward_triangles
from sim_export.world import Joint, Link, Model

Indices = NDArray[np.intp]

_VAST = 100.0  # metres


@dataclass(frozen=True, eq=False)
class Part:
    """One collider, placed in the world."""

    model: str
    link: str
    collider: Collider
    world_from_link: Pose
    vertices: Array

    @property
    def is_concave(self) -> bool:
        return isinstance(self.collider.shape, Concave)

    @property
    def is_plane(self) -> bool:
        return self.collider.shape == GROUND

    @property
    def is_vast(self) -> bool:
        """Whether it is a box so large that the engine would lose digits on it."""
        return isinstance(self.collider.shape, Box) and max(self.collider.shape.size) > _VAST

    def cropped(self, bounds: Array, margin: float) -> Part | None:
        """Of a box, the piece that lies within a margin of (2, 3) bounds, if any does."""
        local = (np.array(list(itertools.product(*bounds.T))) - self.pose.xyz) @ self.pose.rotation
        half = self.collider.shape.vertices.max(axis=0)
        low, high = np.maximum(local.min(axis=0) - margin, -half), np.minimum(local.max(axis=0) + margin, half)
        if (high <= low).any():
            return None
        link_from_piece = self.collider.link_from_shape @ Pose(vec3((low + high) / 2))
        piece = Collider(Box(vec3(high - low)), link_from_piece, self.collider.mask)
        return replace(self, collider=piece, vertices=self.world_from_link.apply(piece.vertices))

    @cached_property
    def pose(self) -> Pose:
        return self.world_from_link @ self.collider.link_from_shape

    @cached_property
    def bounds(self) -> Array:
        """(2, 3): the least and the greatest corner."""
        return bounds_of([self.vertices])[0]

    @cached_property
    def triangles(self) -> Array:
        """(m, 3, 3), in the world, without those that have no area."""
        corners = self.pose.apply(outward_triangles(self.collider.shape))
        return corners[np.linalg.norm(face_normals(corners), axis=1) > 0.5]

    @cached_property
    def _triangle_index(self) -> BoxIndex:
        return BoxIndex(triangle_bounds(self.triangles))

    def triangles_near(self, bounds: Array, within: float) -> Indices:
        """The sorted indices of the triangles that may come within a distance of a (2, 3) box."""
        return np.sort(self._triangle_index.near(bounds[None], within)[1])


def link_parts(model: Model, link: Link, link_from_moved: Pose = Pose()) -> list[Part]:
    pose = model.world_from_model @ link.model_from_link @ link_from_moved
    return [Part(model.name, link.name, collider, pose, pose.apply(collider.vertices)) for collider in link.colliders]


def child_of(model: Model, joint: Joint) -> Link:
    return next(link for link in model.links if link.name == joint.child)


def world_axis(model: Model, joint: Joint) -> Array:
    """The joint's axis in the world, as a unit vector."""
    rotation = (model.world_from_model @ child_of(model, joint).model_from_link).rotation
    return rotation @ joint.axis / np.linalg.norm(joint.axis)


def is_limited(joint: Joint) -> bool:
    return bool(-np.inf < joint.lower <= joint.upper < np.inf)


def is_wheel(model: Model, joint: Joint) -> bool:
    """Whether it spins freely about its own middle, as no door does."""
    parts = [collider.vertices for collider in child_of(model, joint).colliders]
    if joint.kind == "prismatic" or is_limited(joint) or not parts:
        return False
    across = np.vstack(parts) if joint.kind == "ball" else np.cross(np.vstack(parts), joint.axis)
    return bool(np.linalg.norm(across.min(axis=0) + across.max(axis=0)) < 0.2 * np.ptp(across, axis=0).max())


def bounds_of(clouds: Sequence[Array]) -> Array:
    """(n, 2, 3): the least and greatest corner of each set of points."""
    if not clouds:
        return np.empty((0, 2, 3))
    points, starts = np.concatenate(clouds), np.cumsum([0, *map(len, clouds[:-1])])
    return np.stack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)], axis=1)


def triangle_bounds(corners: Array) -> Array:
    """(m, 2, 3), of (m, 3, 3) triangles."""
    return np.stack([corners.min(axis=1), corners.max(axis=1)], axis=1)


def thinned(indices: Indices, most: int) -> Indices:
    """No more than so many, evenly spread."""
    return indices if len(indices) <= most else indices[np.linspace(0, len(indices) - 1, most).astype(int)]


class BoxIndex:
    """(n, 2, 3) boxes along the axes, indexed by their footprints."""

    def __init__(self, bounds: Array) -> None:
        self._bounds, self._tree = bounds, shapely.STRtree(shapely.box(*bounds[:, :, :2].reshape(-1, 4).T))

    def near(self, bounds: Array, within: float) -> tuple[Indices, Indices]:
        """Indices into `bounds` and into these, of the pairs whose gap may be less than `within`."""
        grown = bounds + np.array([[-1], [1]]) * max(within, 0)
        mine, theirs = self._tree.query(shapely.box(*grown[:, :, :2].reshape(-1, 4).T))
        gaps = np.maximum(bounds[mine, 0] - self._bounds[theirs, 1], self._bounds[theirs, 0] - bounds[mine, 1])
        close = gaps.max(axis=1) <= within
        return mine[close], theirs[close]
