"""Where the models of a world touch, measured by PyBullet one convex part or triangle against another."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from sim_export.certificate.parts import BoxIndex, Indices, Part, bounds_of, link_parts, thinned, triangle_bounds
from sim_export.certificate.verdict import TOLERANCE
from sim_export.certificate.volumes import Volumes
from sim_export.native import Bullet
from sim_export.pose import Array, Vec3
from sim_export.shapes import GROUND, HULL_MARGIN, Box, Concave, Cylinder, Hull, Shape, Sphere
from sim_export.world import Model

TOUCH = 0.005
"""Metres. Across a smaller gap things count as touching: the engine's own margins take up 2 mm."""
LEVEL = 0.5
"""The cosine between a contact's normal and up above which it carries weight: a slope of less than 60 degrees."""
_BATCH = 64  # parts whose neighbours are looked up at once; all pairs of a heap would not fit in memory
_MOST_PAIRS = 3000  # of triangles of two parts, that are measured only to see what rests on what
_FEW_PAIRS = 50  # in their place, where the parts are known to overlap
_CROP = 5.0  # metres of a vast box that are kept about what it is measured against
_WHOLE = -1  # in place of a triangle's index, for a convex part

_Piece = tuple[int, tuple[tuple[float, ...], tuple[float, ...]], float]  # the engine's shape, its place, its margin


@dataclass(frozen=True)
class Contact:
    part: Part
    other: Part
    gap: float
    """Metres; negative where they penetrate."""
    rise: float
    """The upward component of the normal from `other` to `part`: 1 where `part` rests on `other`."""

    @property
    def stacked(self) -> tuple[Part, Part] | None:
        """The lower and the upper part, if one carries the other."""
        if abs(self.rise) <= LEVEL:
            return None
        return (self.other, self.part) if self.rise > 0 else (self.part, self.other)


def upward(gravity: Vec3) -> Array:
    """The unit vector against gravity; z where there is none."""
    return np.negative(gravity) / math.hypot(*gravity) if any(gravity) else np.array([0.0, 0.0, 1.0])


class Probe:
    """Measures parts against a world's, exactly: the engine's margins are taken off.

    Parts whose collision masks share no bit do not meet.
    """

    def __init__(self, client: Bullet, models: Sequence[Model], gravity: Vec3 = (0.0, 0.0, -1.0)) -> None:
        self._client = client
        self.up = upward(gravity)
        self.volumes = Volumes(self.up)
        self._shapes: dict[Shape, int] = {}
        self._pieces: dict[tuple[Part, int], _Piece] = {}
        self.parts = [part for model in models for link in model.links for part in link_parts(model, link)]
        self._numbers = {model.name: number for number, model in enumerate(models)}
        self._owners, self._masks, bounds = self._columns(self.parts)
        self._index = BoxIndex(bounds)

    def contacts(self) -> Iterator[Contact]:
        """Between the world's own models, each pair of parts once. They are measured as they are asked for."""
        for part, other in self.neighbours(self.parts, TOUCH, once=True):
            yield from self.between(part, other, TOUCH)

    def against(self, parts: Sequence[Part], within: float) -> list[Contact]:
        """Between the given parts and those of other models, where the gap is less than `within`."""
        return [contact for pair in self.neighbours(parts, within) for contact in self.between(*pair, within)]

    def neighbours(self, parts: Sequence[Part], within: float, once: bool = False) -> Iterator[tuple[Part, Part]]:
        """Each given part with those of other models whose bounding boxes come within a distance of its own."""
        owners, masks, bounds = self._columns(parts)
        for start in range(0, len(parts), _BATCH):
            mine, theirs = self._index.near(bounds[start : start + _BATCH], within)
            mine += start
            meet = owners[mine] > self._owners[theirs] if once else owners[mine] != self._owners[theirs]
            meet &= (masks[mine] & self._masks[theirs]) != 0
            for i, j in zip(mine[meet].tolist(), theirs[meet].tolist(), strict=True):
                yield parts[i], self.parts[j]

    def between(self, part: Part, other: Part, within: float) -> list[Contact]:
        """The closest contact from above, from below and from the side, of those with a gap less than `within`."""
        closest: dict[float, tuple[float, float]] = {}
        first = part.cropped(other.bounds, _CROP) if part.is_vast and not part.is_plane else part
        second = other.cropped(part.bounds, _CROP) if other.is_vast and not other.is_plane else other
        for gap, rise in self._gaps(first, second, within) if first and second else ():
            side = math.copysign(abs(rise) > LEVEL, rise)
            closest[side] = min(closest.get(side, (within, rise)), (gap, rise))
        return [Contact(part, other, gap, rise) for gap, rise in closest.values() if gap < within]

    def _columns(self, parts: Sequence[Part]) -> tuple[Indices, Indices, Array]:
        """Of each part, its model's number, its collision mask and its bounds."""
        bounds = bounds_of([part.vertices for part in parts])
        owners, masks = [self._numbers[part.model] for part in parts], [part.collider.mask for part in parts]
        return np.array(owners, int), np.array(masks, int), bounds

    def _gaps(self, part: Part, other: Part, within: float) -> Iterator[tuple[float, float]]:
        """Each with its rise."""
        meshes = [isinstance(each.collider.shape, Hull | Concave) for each in (part, other)]
        if other.is_plane:
            normal = other.pose.rotation[:, 2]
            yield float(((part.vertices - other.pose.xyz) @ normal).min() - GROUND.size[2] / 2), float(normal @ self.up)
        elif part.is_plane or meshes == [False, True]:
            # PyBullet gives the normal the wrong way round when only its second shape is a mesh.
            yield from ((gap, -rise) for gap, rise in self._gaps(other, part, within))
        elif part.is_concave or other.is_concave:
            yield from self._mesh_gaps(part, other, max(within, 0.0))
        else:
            yield from self._closest(part, other, _WHOLE, _WHOLE)

    def _mesh_gaps(self, part: Part, other: Part, within: float) -> list[tuple[float, float]]:
        """A shared volume has the direction of the triangles that cross about as deeply, if any do."""
        depth = self.volumes.shared_depth(part, other)
        pairs = self._triangle_pairs(part, other, within, overlapping=depth > TOLERANCE)
        gaps = [gap for pair in pairs for gap in self._closest(part, other, *pair)]
        gap, rise = min(gaps, default=(0.0, 0.0))
        return [*gaps, (-depth, rise if -gap > depth / 2 else 0.0)] if depth > TOLERANCE else gaps

    def _triangle_pairs(self, part: Part, other: Part, within: float, overlapping: bool) -> list[list[int]]:
        """All that may cross, unless the parts are known to overlap, and enough others to see what rests on what."""
        indices, bounds = [], []
        for first, second in ((part, other), (other, part)):
            if not first.is_concave:
                near = np.array([_WHOLE])
            elif overlapping:
                near = first.triangles_near(second.bounds, within)
            else:
                near = self.volumes.facing(first, second, within + TOLERANCE)[0]
            indices.append(near)
            bounds.append(triangle_bounds(first.triangles[near]) if first.is_concave else first.bounds[None])
        index, most = BoxIndex(bounds[1]), _FEW_PAIRS if overlapping else _MOST_PAIRS
        sample = thinned(np.arange(len(bounds[0])), most)
        mine, theirs = index.near(bounds[0][sample], within)
        pairs = np.c_[sample[mine], theirs][thinned(np.arange(len(mine)), most)]
        if not overlapping:
            pairs = np.unique(np.vstack([pairs, np.transpose(index.near(bounds[0], -TOLERANCE))]), axis=0)
        return list(np.c_[indices[0][pairs[:, 0]], indices[1][pairs[:, 1]]].tolist())

    def _closest(self, part: Part, other: Part, mine: int, theirs: int) -> Iterator[tuple[float, float]]:
        (a, at_a, margin_a), (b, at_b, margin_b) = self._piece(part, mine), self._piece(other, theirs)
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
        return ((point[8] + margin_a + margin_b, float(self.up @ point[7])) for point in points)

    def _piece(self, part: Part, triangle: int) -> _Piece:
        if (part, triangle) not in self._pieces:
            if isinstance(shape := part.collider.shape, Concave):
                corners = part.triangles[triangle]
                centre = corners.mean(axis=0)
                place = tuple(centre.tolist()), (0.0, 0.0, 0.0, 1.0)
                self._pieces[part, triangle] = self._made(Hull(corners - centre)), place, HULL_MARGIN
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
