"""Where the models of a world touch, measured by PyBullet one convex part against another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from sim_export.native import Bullet
from sim_export.pose import Array, Pose
from sim_export.shapes import HULL_MARGIN, Box, Collider, Cylinder, Hull, Shape
from sim_export.world import Link, Model

TOUCH = 0.005
"""Metres. Across a smaller gap things count as touching: the engine's own margins take up 2 mm."""


@dataclass(frozen=True, eq=False)
class Part:
    """One collider, placed in the world."""

    model: str
    link: str
    collider: Collider
    world_from_link: Pose

    @cached_property
    def vertices(self) -> Array:
        return self.world_from_link.apply(self.collider.vertices)

    @cached_property
    def placement(self) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """The shape's position and quaternion."""
        pose = self.world_from_link @ self.collider.link_from_shape
        return pose.xyz, pose.quaternion


@dataclass(frozen=True)
class Contact:
    part: Part
    other: Part
    gap: float
    """Metres; negative where they penetrate."""
    rise: float
    """The z of the normal from `other` to `part`: 1 where `part` rests on `other`."""


def link_parts(model: Model, link: Link, link_from_moved: Pose = Pose()) -> list[Part]:
    world_from_link = model.world_from_model @ link.model_from_link @ link_from_moved
    return [Part(model.name, link.name, collider, world_from_link) for collider in link.colliders]


def _bounds(parts: Sequence[Part]) -> Array:
    """(n, 2, 3): the least and greatest corner of each."""
    return np.reshape([(part.vertices.min(axis=0), part.vertices.max(axis=0)) for part in parts], (-1, 2, 3))


class Probe:
    """Measures parts against a world's, exactly: the engine's margins are taken off."""

    def __init__(self, client: Bullet, models: Sequence[Model]) -> None:
        self._client = client
        self._shapes: dict[Shape, int] = {}
        self.parts = [part for model in models for link in model.links for part in link_parts(model, link)]
        self._owners = np.array([part.model for part in self.parts], str)
        self._bounds = _bounds(self.parts)
        self._tree = shapely.STRtree(shapely.box(*self._bounds[:, :, :2].reshape(-1, 4).T))

    def contacts(self) -> list[Contact]:
        """Between the world's own models, each pair of parts once."""
        return list(self._measure(self.parts, self._bounds, TOUCH, once=True))

    def against(self, parts: Sequence[Part], within: float) -> list[Contact]:
        """Between the given parts and those of other models, where the gap is less than `within`."""
        return list(self._measure(parts, _bounds(parts), within, once=False))

    def _measure(self, parts: Sequence[Part], bounds: Array, within: float, once: bool) -> Iterator[Contact]:
        grown = bounds + np.array([[-1], [1]]) * max(within, 0)
        mine, theirs = self._tree.query(shapely.box(*grown[:, :, :2].reshape(-1, 4).T))
        near = (grown[mine, 0, 2] <= self._bounds[theirs, 1, 2]) & (grown[mine, 1, 2] >= self._bounds[theirs, 0, 2])
        near &= np.array([part.model for part in parts], str)[mine] != self._owners[theirs]
        if once:
            near &= mine > theirs
        for i, j in zip(mine[near].tolist(), theirs[near].tolist(), strict=True):
            part, other = parts[i], self.parts[j]
            margins = HULL_MARGIN * sum(isinstance(each.collider.shape, Hull) for each in (part, other))
            points = self._client.getClosestPoints(
                -1,
                -1,
                TOUCH,
                collisionShapeA=self._shape(part.collider.shape),
                collisionShapeB=self._shape(other.collider.shape),
                collisionShapePositionA=part.placement[0],
                collisionShapePositionB=other.placement[0],
                collisionShapeOrientationA=part.placement[1],
                collisionShapeOrientationB=other.placement[1],
            )
            if points:
                gap, normal = min((point[8] + margins, point[7]) for point in points)
                if gap < within:
                    yield Contact(part, other, gap, normal[2])

    def _shape(self, shape: Shape) -> int:
        if shape not in self._shapes:
            client = self._client
            if isinstance(shape, Box):
                made = client.createCollisionShape(client.GEOM_BOX, halfExtents=[side / 2 for side in shape.size])
            elif isinstance(shape, Cylinder):
                made = client.createCollisionShape(client.GEOM_CYLINDER, radius=shape.radius, height=shape.length)
            else:
                made = client.createCollisionShape(client.GEOM_MESH, vertices=shape.vertices.tolist())
            self._shapes[shape] = made
        return self._shapes[shape]
