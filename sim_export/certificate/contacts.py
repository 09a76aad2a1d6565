"""Where the models of a world touch, measured by PyBullet one convex part against another."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray

from sim_export.native import Bullet
from sim_export.pose import Array, Pose
from sim_export.shapes import GROUND, HULL_MARGIN, Box, Collider, Concave, Cylinder, Hull, Shape, Sphere
from sim_export.solids import depth_within, face_normals, outward_triangles
from sim_export.world import Link, Model

TOUCH = 0.005
"""Metres. Across a smaller gap things count as touching: the engine's own margins take up 2 mm."""
LEVEL = 0.5
"""The z of a contact's normal above which it carries weight: a slope of less than 60 degrees."""
_INSIDE = 0.002  # metres under a surface at which a point stands for the solid
_AT_ORIGIN = ((0.0, 0.0, 0.0), (0.0, 0.0, 0.0, 1.0))

_Piece = tuple[int, tuple[tuple[float, ...], tuple[float, ...]], float]  # the engine's shape, its place, its margin


@dataclass(frozen=True, eq=False)
class Part:
    """One collider, placed in the world."""

    model: str
    link: str
    collider: Collider
    world_from_link: Pose
    vertices: Array

    @cached_property
    def pose(self) -> Pose:
        return self.world_from_link @ self.collider.link_from_shape

    @cached_property
    def triangles(self) -> Array:
        """(m, 3, 3), in the world, without those that have no area."""
        corners = self.pose.apply(outward_triangles(self.collider.shape))
        return corners[np.linalg.norm(face_normals(corners), axis=1) > 0.5]

    @cached_property
    def convex_bounds(self) -> Array:
        """(n, 2, 3): of each triangle of a concave part, or of a convex one as a whole."""
        points = self.triangles if isinstance(self.collider.shape, Concave) else self.vertices[None]
        return np.stack([points.min(axis=1), points.max(axis=1)], axis=1)


@dataclass(frozen=True)
class Contact:
    part: Part
    other: Part
    gap: float
    """Metres; negative where they penetrate."""
    rise: float
    """The z of the normal from `other` to `part`: 1 where `part` rests on `other`."""

    @property
    def stacked(self) -> tuple[Part, Part] | None:
        """The lower and the upper part, if one carries the other."""
        if abs(self.rise) <= LEVEL:
            return None
        return (self.other, self.part) if self.rise > 0 else (self.part, self.other)


def link_parts(model: Model, link: Link, link_from_moved: Pose = Pose()) -> list[Part]:
    pose = model.world_from_model @ link.model_from_link @ link_from_moved
    return [Part(model.name, link.name, collider, pose, pose.apply(collider.vertices)) for collider in link.colliders]


def bounds_of(parts: Sequence[Part]) -> Array:
    """(n, 2, 3): the least and greatest corner of each."""
    if not parts:
        return np.empty((0, 2, 3))
    points = np.concatenate([part.vertices for part in parts])
    starts = np.cumsum([0, *(len(part.vertices) for part in parts[:-1])])
    return np.stack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)], axis=1)


class _Boxes:
    """Boxes along the axes, indexed by their footprints."""

    def __init__(self, bounds: Array) -> None:
        self._bounds, self._tree = bounds, shapely.STRtree(shapely.box(*bounds[:, :, :2].reshape(-1, 4).T))

    def near(self, bounds: Array, within: float) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Indices into `bounds` and into these, of the pairs whose gap may be less than `within`."""
        grown = bounds + np.array([[-1], [1]]) * max(within, 0)
        mine, theirs = self._tree.query(shapely.box(*grown[:, :, :2].reshape(-1, 4).T))
        gaps = np.maximum(bounds[mine, 0] - self._bounds[theirs, 1], self._bounds[theirs, 0] - bounds[mine, 1])
        close = gaps.max(axis=1) <= within
        return mine[close], theirs[close]


def _over_plane(part: Part, ground: Part) -> tuple[float, float]:
    """The gap and the rise, exactly: the engine would lose digits on so large a box."""
    normal = ground.pose.rotation[:, 2]
    return float(((part.vertices - ground.pose.xyz) @ normal).min() - GROUND.size[2] / 2), float(normal[2])


def _swallowed(part: Part, shell: Part) -> float:
    """How deep a part lies in a closed concave one. No triangles cross there, so the engine sees nothing."""
    if not isinstance(shell.collider.shape, Concave) or not len(shell.triangles):
        return 0.0
    point = part.vertices.mean(axis=0)
    if isinstance(part.collider.shape, Concave):
        point = part.triangles[0].mean(axis=0) if len(part.triangles) else point
    if (point <= shell.vertices.min(axis=0)).any() or (point >= shell.vertices.max(axis=0)).any():
        return 0.0
    return depth if (depth := depth_within(point, shell.triangles)) > _INSIDE else 0.0


class Probe:
    """Measures parts against a world's, exactly: the engine's margins are taken off."""

    def __init__(self, client: Bullet, models: Sequence[Model]) -> None:
        self._client = client
        self._shapes: dict[Shape, int] = {}
        self._pieces: dict[tuple[Part, int], _Piece] = {}
        self._triangles: dict[Part, _Boxes] = {}
        self.parts = [part for model in models for link in model.links for part in link_parts(model, link)]
        self._numbers = {model.name: number for number, model in enumerate(models)}
        self._owners = np.array([self._numbers[part.model] for part in self.parts], int)
        self._boxes = _Boxes(bounds_of(self.parts))

    def contacts(self) -> list[Contact]:
        """Between the world's own models, each pair of parts once."""
        return list(self._measure(self.parts, TOUCH, once=True))

    def against(self, parts: Sequence[Part], within: float) -> list[Contact]:
        """Between the given parts and those of other models, where the gap is less than `within`."""
        return list(self._measure(parts, within, once=False))

    def _measure(self, parts: Sequence[Part], within: float, once: bool) -> Iterator[Contact]:
        mine, theirs = self._boxes.near(bounds_of(parts), within)
        owners = np.array([self._numbers[part.model] for part in parts], int)[mine]
        apart = owners > self._owners[theirs] if once else owners != self._owners[theirs]
        for i, j in zip(mine[apart].tolist(), theirs[apart].tolist(), strict=True):
            closest: dict[float, tuple[float, float]] = {}  # from above, from below and from the side
            for gap, rise in self._gaps(parts[i], self.parts[j], within):
                side = math.copysign(abs(rise) > LEVEL, rise)
                closest[side] = min(closest.get(side, (within, rise)), (gap, rise))
            yield from (Contact(parts[i], self.parts[j], gap, rise) for gap, rise in closest.values() if gap < within)

    def _gaps(self, part: Part, other: Part, within: float) -> Iterator[tuple[float, float]]:
        shapes = part.collider.shape, other.collider.shape
        if GROUND in shapes:
            gap, rise = _over_plane(part, other) if shapes[1] == GROUND else _over_plane(other, part)
            yield gap, rise if shapes[1] == GROUND else -rise
            return
        if isinstance(shapes[1], Hull | Concave) and not isinstance(shapes[0], Hull | Concave):
            # PyBullet gives the normal the wrong way round when only its second shape is a mesh.
            yield from ((gap, -rise) for gap, rise in self._gaps(other, part, within))
            return
        pairs: Sequence[Sequence[int]] = [(-1, -1)]
        if any(isinstance(shape, Concave) for shape in shapes):
            if other not in self._triangles:
                self._triangles[other] = _Boxes(other.convex_bounds)
            pairs = np.transpose(self._triangles[other].near(part.convex_bounds, within)).tolist()
            if depth := max(_swallowed(part, other), _swallowed(other, part)):
                yield -depth, 0.0
        for i, j in pairs:
            (a, at_a, margin_a), (b, at_b, margin_b) = self._piece(part, i), self._piece(other, j)
            points = self._client.getClosestPoints(
                -1,
                -1,
                TOUCH,
                collisionShapeA=a,
                collisionShapeB=b,
                collisionShapePositionA=at_a[0],
                collisionShapePositionB=at_b[0],
                collisionShapeOrientationA=at_a[1],
                collisionShapeOrientationB=at_b[1],
            )
            yield from ((point[8] + margin_a + margin_b, point[7][2]) for point in points)

    def _piece(self, part: Part, triangle: int) -> _Piece:
        if (part, triangle) not in self._pieces:
            if isinstance(shape := part.collider.shape, Concave):
                piece = self._made(Hull(part.triangles[triangle])), _AT_ORIGIN, HULL_MARGIN
                self._pieces[part, triangle] = piece
            else:
                if shape not in self._shapes:
                    self._shapes[shape] = self._made(shape)
                place = part.pose.xyz, part.pose.quaternion
                self._pieces[part, triangle] = self._shapes[shape], place, HULL_MARGIN * isinstance(shape, Hull)
        return self._pieces[part, triangle]

    def _made(self, shape: Shape) -> int:
        client = self._client
        if isinstance(shape, Box):
            return client.createCollisionShape(client.GEOM_BOX, halfExtents=[side / 2 for side in shape.size])
        if isinstance(shape, Cylinder):
            return client.createCollisionShape(client.GEOM_CYLINDER, radius=shape.radius, height=shape.length)
        if isinstance(shape, Sphere):
            return client.createCollisionShape(client.GEOM_SPHERE, radius=shape.radius)
        return client.createCollisionShape(client.GEOM_MESH, vertices=shape.vertices.tolist())
