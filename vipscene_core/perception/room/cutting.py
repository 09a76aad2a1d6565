"""Which part of the floor is the room: possible walls cut it into cells, and a minimum cut picks those inside.

Costs are in metres of wall that nobody saw. A wall that was seen earns as much.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, maximum_flow

from sim_export.pose import Array
from vipscene_core.perception.room.walls import Wall, seen_along

_PER_AREA = 0.03  # for each square metre left outside: between equals, the room is a rectangle
_PER_WALL = 0.9  # for each plane that is used, so that noise makes no corners
_ASKEW = 1.2  # an unseen wall that is askew costs this much more than the two square ones that it replaces
_FORBIDDEN = 1e4
_UNITS = 1000  # the cut works in whole numbers


@dataclass(frozen=True, eq=False)
class _Plan:
    cells: np.ndarray
    gain: Array
    """(cells,): for being inside."""
    between: np.ndarray
    """(borders, 2): the cells on both sides of each."""
    cost: Array
    """(borders,): for parting the two."""
    plane: np.ndarray
    """(borders,): the wall that it lies in."""

    def cut(self, unused: Sequence[int]) -> tuple[float, np.ndarray, set[int]]:
        """The least cost without those walls, the cells that are then inside, and the walls around them."""
        count, cost = len(self.gain), np.where(np.isin(self.plane, unused), _FORBIDDEN, self.cost)
        graph = np.zeros((count + 2, count + 2))
        graph[tuple(self.between.T)] = graph[tuple(self.between.T[::-1])] = cost
        graph[count, :count], graph[:count, count + 1] = np.maximum(self.gain, 0), np.maximum(-self.gain, 0)
        capacity = csr_array(np.round(graph * _UNITS).astype(np.int32))
        flow = maximum_flow(capacity, count, count + 1)
        reached = breadth_first_order(capacity - flow.flow > 0, count, return_predecessors=False)
        inside = np.isin(np.arange(count), reached)
        used = set(self.plane[inside[self.between].sum(axis=1) == 1].tolist())
        return flow.flow_value / _UNITS + _PER_WALL * len(used), inside, used


def _plan(walls: Sequence[Wall], frame: shapely.Polygon, places: Array, worth: Array) -> _Plan:
    lines = [shapely.LineString(w.normal * w.offset + np.outer((-1e3, 1e3), w.along)) & frame for w in walls]
    net = shapely.get_parts(shapely.union_all([*lines, frame.exterior], grid_size=1e-4))
    cells = shapely.get_parts(shapely.polygonize(net))
    tree = shapely.STRtree(cells)
    rows, owners = tree.query(shapely.points(places), "intersects")
    gain = np.bincount(owners, worth[rows], len(cells)) + _PER_AREA * shapely.area(cells)
    borders = []
    for line in net:
        ends = shapely.get_coordinates(line)[[0, -1]]
        left = (ends[1] - ends[0])[::-1] * (-1, 1) / line.length
        beside = tree.query(shapely.points(ends.mean(axis=0) + np.outer((1e-3, -1e-3), left)), "within")[1]
        if len(beside) == 2:
            seen = np.minimum([seen_along(walls, ends, sign * left) for sign in (1, -1)], line.length)
            detour = np.abs(left).sum()
            unseen = (line.length - seen.max()) * (1 if detour < 1.01 else _ASKEW * detour)
            gain[beside] += seen - seen[::-1]
            borders.append((beside, unseen, shapely.distance(lines, line.centroid).argmin()))
    gain[shapely.dwithin(cells, frame.exterior, 1e-3)] = -_FORBIDDEN
    return _Plan(cells, gain, *map(np.array, zip(*borders, strict=True)))


def enclosed(walls: Sequence[Wall], places: Array, worth: Array) -> shapely.Polygon:
    """`worth` is what it costs to leave each of (n, 2) places outside. Some wall must face each way along the axes."""
    low, high = (
        [sign * min(wall.offset for wall in walls if sign * wall.normal[axis] > 0.99) for axis in (0, 1)]
        for sign in (1, -1)
    )
    plan = _plan(walls, shapely.box(*np.subtract(low, 1), *np.add(high, 1)), places, worth)
    unused: list[int] = []
    cost, inside, used = plan.cut(unused)
    while used:
        tries = {wall: plan.cut([*unused, wall]) for wall in sorted(used)}
        if tries[best := min(tries, key=lambda wall: tries[wall][0])][0] >= cost:
            break
        unused.append(best)
        cost, inside, used = tries[best]
    parts = shapely.get_parts(shapely.union_all(plan.cells[inside]))
    room = max(parts, key=lambda part: worth[shapely.contains_xy(part, places)].sum(), default=None)
    return shapely.box(*low, *high) if room is None else shapely.Polygon(room.exterior)
