"""Which side of a thing is its front."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core.layout import WALL
from vipscene_core.model.boxes import OrientedBox, turning
from vipscene_core.perception.extent import around
from vipscene_core.perception.objects.orientation import SNAP, Orientation

AT_TABLE = 0.6
"""Metres between a seat's middle and its table."""

# Costs, as negative log-odds.
_PER_LEAN = 8.0  # of a backrest, towards the front
_FACING_A_WALL, _AGAINST_A_WALL, _BACKED, _SEEN_FROM_BEHIND = 2.0, -1.0, -1.2, 0.5
_FACING_A_TABLE = -2.0
_FACING_A_CAMERA, _SEAT_FACING_A_CAMERA = -0.8, -0.2  # people film fronts, but walk round seats
_UNSEEN_WIDTH = 0.7  # were all of it hidden
_TOO_SMALL, _TOO_LARGE = 2.0, 6.0  # at most, for each side


def _facing_a_table(extent: OrientedBox, tables: Sequence[OrientedBox]) -> float:
    """From 1 for a seat that squarely faces a table beside it, to -1 with its back to it, and 0 with none."""
    middle = shapely.Point(extent.centroid[:2])
    table = min((table.footprint for table in tables), key=middle.distance, default=None)
    if table is None or middle.distance(table) > AT_TABLE:
        return 0.0
    inner = table.buffer(-0.25)
    start, end = shapely.get_coordinates(shapely.shortest_line(middle, table.centroid if inner.is_empty else inner))
    return float((end - start) @ turning(extent.yaw)[:2, 0] / max(math.dist(start, end), 0.1))


def _backing(extent: OrientedBox, depth: float, points: Array) -> float:
    """Along what share of its back, were it that deep, something rises above it: a wall, or its own headboard."""
    local = extent.local(points[(points[:, 2] > 0.9 * extent.high[2] + 0.15) & (points[:, 2] < extent.high[2] + 1)])
    furthest = min(extent.low[0], extent.high[0] - depth) - SNAP
    behind = local[(local[:, 0] > furthest) & (local[:, 0] < extent.low[0] + 0.25 * extent.size[0] + 0.05), 1]
    return float(np.mean(np.histogram(behind, 6, (extent.low[1], extent.high[1] + 1e-3))[0] > 3))


def _proportions(stance: Orientation, scene: Array) -> float:
    instance, kind, size, spare = (
        stance.labelled.instance,
        stance.labelled.category,
        stance.extent.size[:2],
        stance.spare,
    )
    for side in (0, 1):  # it cannot widen through a wall, even one that is not the room's outermost
        if _backing(around(instance.points, stance.extent.yaw + (0.5 + side) * math.pi), 0, scene) > 0.5:
            spare[side, 1] = 0
    typical = np.array(kind.size[:2])
    deviation = np.log(np.divide(kind.max_size, kind.min_size))[:2] / 4 + 0.1
    nearest = np.clip(typical, size - 2 * instance.depth_error, size + spare.sum(axis=0))
    misfit = np.log((nearest + 0.05) / (typical + 0.05)) / deviation
    cost = np.minimum(misfit**2 / 2, np.where(misfit < 0, _TOO_SMALL, _TOO_LARGE)).sum()
    return float(cost + _UNSEEN_WIDTH * max(1 - size[1] / typical[1], 0))


def _walls(stance: Orientation, scene: Array) -> float:
    extent, depth = stance.extent, stance.labelled.category.size[0]
    behind, before = stance.to_wall[:, 0]
    from_behind = np.mean(extent.local(stance.eyes)[:, 0] < extent.low[0] - 2 * SNAP)
    cost = _FACING_A_WALL * (before < SNAP) + _AGAINST_A_WALL * (behind - max(depth - extent.size[0], 0) < SNAP)
    return float(cost + _BACKED * _backing(extent, depth, scene) * (1 - from_behind) + _SEEN_FROM_BEHIND * from_behind)


def front_cost(stance: Orientation, scene: Array, tables: Sequence[OrientedBox]) -> float:
    """How unlikely the stance is. `scene` (n, 3) is all that was seen nearby, and people sit at the `tables`."""
    kind, extent = stance.labelled.category, stance.extent
    sight = extent.local(stance.eyes - extent.centroid)[:, :2]
    facing = float((sight[:, 0] / np.maximum(np.linalg.norm(sight, axis=1), 1e-6)).max())
    cost = _proportions(stance, scene)
    cost += (
        _PER_LEAN * stance.lean + _SEAT_FACING_A_CAMERA * facing if stance.is_high_backed else _FACING_A_CAMERA * facing
    )
    if kind.backs_to_wall or stance.labelled.support == WALL:
        cost += _walls(stance, scene)
    if kind.seat == "upright":
        cost += _FACING_A_TABLE * _facing_a_table(extent, tables)
    return cost
