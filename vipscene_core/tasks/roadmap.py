"""Shortest paths within a polygon, on its reduced visibility graph. They run at any angle, and bend only at corners."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

from sim_export.grid import Indices
from sim_export.pose import Array
from vipscene_core.tasks.rays import fences

MAX_GEODESIC = 30.0
"""Metres, as in Habitat. No longer link joins two corners, so the graph grows only as the floor does."""
SLACK = 0.002
"""Metres by which a path may leave the polygon: rays that run along its very outline must not be stopped by it."""
_PAIRS = 200_000  # of points that are tested at once, which bounds the memory
_TINY = 1e-9


def _cross(first: Array, second: Array) -> Array:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def _reflex_corners(region: shapely.Polygon) -> Array:
    """(3, n, 2): the corners that jut into a region, and the vectors from each to the corner before and after it."""
    found = [np.empty((3, 0, 2))]
    for ring in shapely.get_rings(shapely.orient_polygons(region)):
        corners = shapely.get_coordinates(ring)[:-1]
        before, after = np.roll(corners, 1, axis=0) - corners, np.roll(corners, -1, axis=0) - corners
        found.append(np.stack([corners, before, after])[:, _cross(before, after) > _TINY])
    return np.concatenate(found, axis=1)


def _batches(count: int, partners: int) -> Iterator[slice]:
    step = max(1, _PAIRS // max(partners, 1))
    return (slice(start, start + step) for start in range(0, count, step))


class Roadmap:
    def __init__(self, region: shapely.Polygon) -> None:
        self.region, self._fences = region, fences(region.buffer(SLACK, join_style="mitre"))
        shapely.prepare(region)
        self.corners, self._before, self._after = _reflex_corners(region)
        pairs = KDTree(self.corners).query_pairs(MAX_GEODESIC, output_type="ndarray")
        linked = [pairs[batch][self._are_linked(*pairs[batch].T)] for batch in _batches(len(pairs), 1)]
        first, second = np.concatenate([pairs[:0], *linked]).T
        lengths = np.linalg.norm(self.corners[first] - self.corners[second], axis=1)
        one_way = coo_array((lengths, (first, second)), (len(self.corners),) * 2)
        self._links = (one_way + one_way.T).tocsr()

    def _is_tangent(self, corner: Indices | slice, ways: Array) -> NDArray[np.bool_]:
        """Whether lines through corners have the obstacle on one side. No shortest path bends there otherwise."""
        return _cross(ways, self._before[corner]) * _cross(ways, self._after[corner]) >= -_TINY

    def _are_linked(self, first: Indices, second: Indices) -> NDArray[np.bool_]:
        ways = self.corners[second] - self.corners[first]
        linked = self._is_tangent(first, ways) & self._is_tangent(second, ways)
        linked[linked] = self.is_clear(self.corners[first[linked]], ways[linked])
        return linked

    def is_clear(self, starts: Array, ways: Array) -> NDArray[np.bool_]:
        """Whether (n, 2) moves from points of the region stay in it."""
        return self._fences.distances(starts, ways) >= 1

    def _straight_to(self, goals: Array) -> tuple[Array, Indices]:
        """For each corner, the distance to the nearest goal that a path round it can go straight on to, and which."""
        distances, nearest = np.empty(len(self.corners)), np.empty(len(self.corners), np.intp)
        for batch in _batches(len(self.corners), len(goals)):
            ways = goals[:, None] - self.corners[batch]
            goal, corner = np.nonzero(self._is_tangent(batch, ways))
            tangent, lengths = ways[goal, corner], np.full(ways.shape[:2], np.inf)
            clear = self.is_clear(goals[goal], -tangent)
            lengths[goal[clear], corner[clear]] = np.hypot(*tangent[clear].T)
            distances[batch], nearest[batch] = lengths.min(axis=0), lengths.argmin(axis=0)
        return distances, nearest

    def field(self, goals: ArrayLike) -> DistanceField:
        """The ways to the nearest of (n, 2) points of the region."""
        ends, links, count = np.reshape(goals, (-1, 2)), self._links, len(self.corners)
        straight, nearest = self._straight_to(ends)
        last = np.flatnonzero(np.isfinite(straight))
        # One more node stands for all the goals.
        rows = np.append(links.indptr, links.nnz + len(last))
        graph = csr_array((np.r_[links.data, straight[last]], np.r_[links.indices, last], rows), (count + 1,) * 2)
        remaining, following = dijkstra(graph, indices=count, return_predecessors=True)
        following = np.where(following[:count] == count, count + nearest, following[:count])
        return DistanceField(
            self,
            np.concatenate([self.corners, ends]),
            np.r_[remaining[:count], np.zeros(len(ends))],
            np.r_[following, np.full(len(ends), -1)],
        )


@dataclass(frozen=True, eq=False)
class DistanceField:
    roadmap: Roadmap
    nodes: Array
    """(n, 2): the corners, then the goals."""
    remaining: Array
    """Metres from each node."""
    following: Indices
    """The next node on the way from each. Negative at a goal."""

    def _first_leg(self, point: Array, at_most: float = np.inf) -> tuple[float, int]:
        """The geodesic, and the node that it goes to first."""
        ways = self.nodes - point
        totals = self.remaining + np.hypot(ways[:, 0], ways[:, 1])
        tried = np.flatnonzero(totals < at_most)
        seen = tried[self.roadmap.is_clear(point, ways[tried])]
        if not len(seen):
            return np.inf, -1
        best = int(seen[totals[seen].argmin()])
        return float(totals[best]), best

    def distance(self, point: ArrayLike, at_most: float = np.inf) -> float:
        """The geodesic from a point of the region. Infinite if it is over `at_most`, which makes it quicker."""
        return self._first_leg(np.asarray(point), at_most)[0]

    def path(self, point: ArrayLike) -> Array:
        """(n, 2), from a point whose `distance` is finite."""
        nodes = [self._first_leg(np.asarray(point))[1]]
        while self.following[nodes[-1]] >= 0:
            nodes.append(int(self.following[nodes[-1]]))
        return np.vstack([point, self.nodes[nodes]])
