"""A model's collision shapes, measured in plan."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from sim_export.pose import Array, Pose
from sim_export.shapes import GROUND, Concave, Shape
from sim_export.solids import Solid, area_vectors, outward_triangles
from sim_export.world import Model

_WAIST, _HEAD = 1.1, 1.9  # metres above a model's underside: clear of a room's floor and of its ceiling
_ANKLE = 0.15  # metres: clear of an arena's floor, but not of a seat or a mattress
_FLAT = 8  # a slab is this many times as wide as it is thick, at least
_LEAST_SLAB = 0.99  # metres wide: a floor tile
_MOST_FACES = 500  # of a mesh, the largest in plan, that stand for its shelves and tops
_HAIRLINE = 0.001  # metres: the grid to which a section is snapped, and half the width of a bare surface


def _cut(corners: Array, height: float) -> Array:
    """(n, 2, 2): the segments in which a level plane cuts (m, 3, 3) triangles."""
    edges = np.stack([corners, np.roll(corners, 1, axis=1)], axis=2)
    edges = edges[(edges[..., 0, 2] > height) != (edges[..., 1, 2] > height)]
    falling = edges[:, 0, 2] > height
    edges[falling] = edges[falling, ::-1]  # so that the two triangles at an edge give the very same point
    lower, upper = edges[:, 0], edges[:, 1]
    share = (height - lower[:, 2:]) / (upper[:, 2:] - lower[:, 2:])
    return (lower + share * (upper - lower))[:, :2].reshape(-1, 2, 2)


@dataclass(frozen=True, eq=False)
class Footprint:
    """Of a model that has colliders. Lengths are in metres."""

    model: Model

    @cached_property
    def _vertices(self) -> Array:
        return np.vstack(self.model.collider_vertices)

    @cached_property
    def _solids(self) -> dict[int, Solid]:
        return {}

    @cached_property
    def _poses(self) -> list[Pose]:
        return [pose @ collider.link_from_shape for pose, collider in self.model.colliders()]

    @cached_property
    def is_plane(self) -> bool:
        return any(collider.shape == GROUND for _, collider in self.model.colliders())

    @cached_property
    def bottom(self) -> float:
        return float(self._vertices[:, 2].min())

    @cached_property
    def top(self) -> float:
        return float(self._vertices[:, 2].max())

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @cached_property
    def hull(self) -> shapely.Geometry:
        return shapely.linestrings(self._vertices[:, :2]).convex_hull

    @cached_property
    def _rectangle(self) -> Array:
        """(4, 2): the corners of the least rectangle round it, beginning with a short side."""
        centre = self._vertices[:, :2].mean(axis=0)  # far from the origin the rectangle would lose its digits
        hull = shapely.transform(self.hull, lambda points: points - centre).buffer(1e-6, join_style="mitre")
        corners = shapely.get_coordinates(shapely.oriented_envelope(hull))[:4] + centre
        first, second = np.linalg.norm(np.diff(corners[:3], axis=0), axis=1)
        return corners if first <= second else np.roll(corners, 1, axis=0)

    @property
    def width(self) -> float:
        return math.dist(*self._rectangle[:2])

    @property
    def length(self) -> float:
        return math.dist(*self._rectangle[1:3])

    @property
    def ends(self) -> Array:
        """(2, 3): the middles of its two ends."""
        return np.c_[self._rectangle.reshape(2, 2, 2).mean(axis=1), [(self.bottom + self.top) / 2] * 2]

    @property
    def is_slab(self) -> bool:
        return self.width >= max(_LEAST_SLAB, _FLAT * self.height)

    @cached_property
    def section(self) -> shapely.Geometry:
        """What it covers at about the height of one's chest, or above its feet if it is low.

        Shelves and tops count, so a bookcase is as thick as it is deep, however thin its boards are. What has a
        cellar or a foundation is also cut under its top, and the longer cut is kept.
        """
        clear = min(self.height / 3, _WAIST if self.height > _HEAD else _ANKLE)
        bands = [(self.bottom + clear, self.bottom + min(self.height, _HEAD) + _HAIRLINE)]
        if self.height > 2 * _HEAD:
            bands.append((self.top - _HEAD, self.top - _WAIST))
        cuts = ([each for index in range(len(self._poses)) for each in self._cover(index, *band)] for band in bands)
        return max(map(shapely.union_all, cuts), key=shapely.length)

    @cached_property
    def thickness(self) -> float:
        """Of the strip that has its section's area and perimeter."""
        area, half = self.section.area, self.section.length / 2
        return (half - math.sqrt(half**2 - 4 * area)) / 2 if half**2 > 4 * area else math.sqrt(area)

    def gaps(self, points: Array, within: float) -> Array:
        """(n,): from (n, 3) points to the model; 0 inside it, and no more than `within`."""
        found = np.full(len(points), within)
        for index, vertices in enumerate(self.model.collider_vertices):
            if ((vertices.min(axis=0) - within < points) & (points < vertices.max(axis=0) + within)).all(axis=1).any():
                solid, local = self._solid(index), self._poses[index].inverse().apply(points)
                found = np.minimum(found, np.where(solid.contains(local), 0.0, solid.distances(local)))
        return found

    @cached_property
    def _shapes(self) -> list[Shape]:
        return [collider.shape for _, collider in self.model.colliders()]

    def _solid(self, index: int) -> Solid:
        if index not in self._solids:
            self._solids[index] = Solid(self._shapes[index], self._poses[index].rotation[2])
        return self._solids[index]

    def _cover(self, index: int, low: float, high: float) -> Iterator[shapely.Geometry]:
        """What one collider covers between two heights."""
        vertices, pose, middle = self.model.collider_vertices[index], self._poses[index], (low + high) / 2
        if vertices[:, 2].min() >= high or vertices[:, 2].max() <= low:
            return
        if not isinstance(shape := self._shapes[index], Concave):
            yield shapely.linestrings(vertices[:, :2]).convex_hull
            return
        corners = pose.apply(outward_triangles(shape))
        lines = shapely.union_all(shapely.linestrings(_cut(corners, middle)), grid_size=_HAIRLINE)
        yield lines.buffer(_HAIRLINE, quad_segs=1)
        cells = shapely.get_parts(shapely.polygonize([lines]))
        samples = np.c_[shapely.get_coordinates(shapely.point_on_surface(cells)), np.full(len(cells), middle)]
        yield from cells[self._solid(index).contains(pose.inverse().apply(samples))]
        corners = corners[((low < corners[..., 2]) & (corners[..., 2] < high)).all(axis=1)]
        largest = corners[np.argsort(-np.abs(area_vectors(corners)[:, 2]))[:_MOST_FACES]]
        yield from shapely.buffer(shapely.convex_hull(shapely.linestrings(largest[..., :2])), _HAIRLINE, quad_segs=1)
