"""The volume that two parts share, where one of them is a concave mesh.

Triangles alone do not show it: none cross where faces are coplanar or one body lies wholly inside the other, and
those of a fine mesh cross by no more than their own size.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from sim_export.certificate.parts import Indices, Part, thinned
from sim_export.certificate.verdict import TOLERANCE
from sim_export.pose import Array
from sim_export.shapes import Shape
from sim_export.solids import Solid, face_normals

_OFFSETS = np.array([-0.05, -0.01, -TOLERANCE, TOLERANCE, 0.01, 0.05])  # metres to either side of a face
_MOST_OFFSET = 500  # faces of a part, beside which points are tried
_PLAIN = 0.02  # metres: an overlap this deep needs no closer look
_GRID = (np.stack(np.meshgrid(*[np.arange(5)] * 3), axis=-1).reshape(-1, 3) + 0.5) / 5  # in a unit cube


class Volumes:
    """Point queries on placed parts. Copies of a shape that stand the same way up share one `Solid`."""

    def __init__(self, up: Array) -> None:
        self._up = up
        self._solids: dict[tuple[Shape, tuple[float, ...]], Solid] = {}

    def _local(self, part: Part, points: Array) -> tuple[Solid, Array]:
        up = self._up @ part.pose.rotation
        key = part.collider.shape, tuple(up.round(2).tolist())
        if key not in self._solids:
            self._solids[key] = Solid(part.collider.shape, up)
        return self._solids[key], (points - part.pose.xyz) @ part.pose.rotation

    def nearest(self, part: Part, points: Array) -> Array:
        """(n, 3): the points of the part's surface that are nearest to (n, 3) points."""
        solid, local = self._local(part, points)
        return part.pose.apply(solid.nearest(local))

    def distances(self, part: Part, points: Array) -> Array:
        """(n,): from (n, 3) points to the part's surface."""
        solid, local = self._local(part, points)
        return solid.distances(local)

    def contains(self, part: Part, points: Array) -> NDArray[np.bool_]:
        solid, local = self._local(part, points)
        return solid.contains(local)

    def facing(self, part: Part, other: Part, within: float) -> tuple[Indices, Array]:
        """The part's triangles that may come within a distance of the other's surface, and how near each may come."""
        near = part.triangles_near(other.bounds, within)
        corners = part.triangles[near]
        centres = corners.mean(axis=1)
        radii = np.linalg.norm(corners - centres[:, None], axis=2).max(axis=1)
        least = np.where(self.contains(other, centres), 0.0, self.distances(other, centres)) - radii
        return near[least <= within], least[least <= within]

    def shared_depth(self, part: Part, other: Part) -> float:
        """The thickness in metres of the volume that both fill: the most, over its points, of the depths in each added.

        No shorter move parts the two, so this never overstates the penetration.
        """
        low, high = np.maximum(part.bounds[0], other.bounds[0]), np.minimum(part.bounds[1], other.bounds[1])
        if (high - low).min() < -TOLERANCE:
            return 0.0
        if (depth := self._deepest(part, other, low + _GRID * (high - low))) > _PLAIN:
            return depth
        if self._coincide(part, other):
            return float((high - low).min())
        tried = []
        for first, second in ((part, other), (other, part)):
            corners = first.triangles[first.triangles_near(second.bounds, TOLERANCE)]
            on_first = np.vstack([corners.mean(axis=1), first.vertices[_within(first.vertices, second.bounds)]])
            distances, inside = self.distances(second, on_first), self.contains(second, on_first)
            depth = max(depth, distances[inside].max(initial=0.0))
            touching = np.flatnonzero((inside | (distances < TOLERANCE))[: len(corners)])
            faces = corners[thinned(touching, _MOST_OFFSET)]
            tried += [faces.mean(axis=1) + offset * face_normals(faces) for offset in _OFFSETS]
        return float(max(depth, self._deepest(part, other, np.vstack(tried))))

    def _deepest(self, part: Part, other: Part, points: Array) -> float:
        points = points[self.contains(part, points)]
        points = points[self.contains(other, points)]
        return float((self.distances(part, points) + self.distances(other, points)).max(initial=0.0))

    def _coincide(self, part: Part, other: Part) -> bool:
        """Whether they are one surface twice, which is an overlap even if that surface encloses nothing."""
        if np.abs(part.bounds - other.bounds).max() > TOLERANCE:
            return False
        return all(self.distances(a, b.vertices).max() <= TOLERANCE for a, b in ((part, other), (other, part)))


def _within(points: Array, bounds: Array) -> NDArray[np.bool_]:
    return np.asarray(((bounds[0] <= points) & (points <= bounds[1])).all(axis=1))
