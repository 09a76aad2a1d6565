"""A believable box for a half-seen object: it gets a front, and grows to a usual size where nobody saw empty space."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core.layout import FLOOR, WALL
from vipscene_core.perception.extent import Extent, around, turning
from vipscene_core.perception.naming import Named
from vipscene_core.perception.outline import Outline
from vipscene_core.perception.survey import Survey
from vipscene_core.perception.tracking import HIDDEN
from vipscene_core.perception.vocabulary import vocabulary

_STEPS = np.arange(0.05, 1.6, 0.05)  # metres by which a face is tried further out
_EMPTY = 0.35  # the share of a face that must be seen through for the object to end there
_SNAP = 0.3  # metres: a back this near a wall stands against it
AT_TABLE = 0.6
"""Metres between a seat's middle and its table."""
_ERODED = np.array([0.015, 0.015, 0])  # metres that erosion and trimming take off each side
_UPRIGHT = 0.15  # with less lean, the masks missed a headboard or backrest
_BACKREST = 0.25  # metres: a seat's cloud that is no deeper is its backrest alone
_BROADER = 2.0  # times its cloud: a mask that is broader still took in something else
_BESIDE = 0.6  # the share of its views that must show a place outside its mask
_BODY, _SEAT, _TOP = (0.2, 0.8), (0.25, 0.5), (0.93, 0.99)  # the shares of its height at which it is solid


@dataclass(frozen=True, eq=False)
class Surroundings:
    seen: Survey
    room: Outline
    tables: Sequence[Extent] = ()
    """Those that people sit at."""


def _free(named: Named, axis: int, side: int, seen: Survey) -> float:
    """How far a face can move outward before it enters space that was seen to be empty, or to be something else."""
    extent, words, outlines = named.thing.extent, vocabulary(), named.thing.outlines
    span = _SEAT if named.category.name in words.high_backed else _TOP if named.category.name in words.hollow else _BODY
    bottom = 0.0 if named.support == FLOOR else extent.low[2]
    heights = bottom + (extent.high[2] - bottom) * np.linspace(*span, 4)
    across = extent.low[1 - axis] + extent.size[1 - axis] * np.linspace(0.15, 0.85, 5)
    out = extent.high[axis] + _STEPS if side else extent.low[axis] - _STEPS
    grid = np.stack(np.meshgrid(out, across, heights, indexing="ij"), axis=-1)
    pixels, beyond, inside = seen.compare(grid[..., (axis, 1 - axis, 2)].reshape(-1, 3) @ turning(extent.yaw).T)
    margin, views = HIDDEN / 2 * seen.noise, list(outlines)
    through = (beyond > margin).sum(axis=0) > (np.abs(beyond) < margin).sum(axis=0)
    open_to_view = inside[views] & ~(beyond[views] < -margin)
    beside = open_to_view & ~np.array([mask.ravel()[pixels[view]] for view, mask in outlines.items()])
    elsewhere = beside.sum(axis=0) > _BESIDE * open_to_view.sum(axis=0)
    empty = (through | elsewhere).reshape(len(_STEPS), -1).mean(axis=1) > _EMPTY
    return float(_STEPS[empty.argmax()] - _STEPS[0] if empty.any() else _STEPS[-1])


def to_walls(extent: Extent, room: Outline) -> Array:
    """(2, 2): from the lower x and y faces, then the upper, to the wall that each looks at. Infinite if to none."""
    axes, middle = turning(extent.yaw)[:2, :2].T, extent.centre[:2]
    ahead = [[room.ahead(middle, sign * axes[axis], extent.size[1 - axis]) for axis in (0, 1)] for sign in (-1, 1)]
    return np.array(ahead) - extent.size[:2] / 2


def _facing_a_table(extent: Extent, tables: Sequence[Extent]) -> float:
    """From 1 for a seat that squarely faces a table beside it, to -1 with its back to it, and 0 with none."""
    middle = shapely.Point(extent.centre[:2])
    table = min((table.footprint for table in tables), key=middle.distance, default=None)
    if table is None or middle.distance(table) > AT_TABLE:
        return 0.0
    inner = table.buffer(-0.25)
    start, end = shapely.get_coordinates(shapely.shortest_line(middle, table.centroid if inner.is_empty else inner))
    return float((end - start) @ turning(extent.yaw)[:2, 0] / max(math.dist(start, end), 0.1))


def _backing(extent: Extent, depth: float, points: Array) -> float:
    """Along what share of its back, were it that deep, something rises above it: a wall, or its own headboard."""
    local = extent.local(points[(points[:, 2] > 0.9 * extent.high[2] + 0.15) & (points[:, 2] < extent.high[2] + 1)])
    furthest = min(extent.low[0], extent.high[0] - depth) - _SNAP
    behind = local[(local[:, 0] > furthest) & (local[:, 0] < extent.low[0] + 0.25 * extent.size[0] + 0.05), 1]
    return float(np.mean(np.histogram(behind, 6, (extent.low[1], extent.high[1] + 1e-3))[0] > 3))


def _lean(named: Named, extent: Extent) -> float:
    """How far its highest points lie towards +x, as a share of its depth."""
    points = extent.local(named.thing.points)
    high = points[points[:, 2] >= min(0.8 * extent.high[2], extent.high[2]), 0]
    return float((high.mean() - points[:, 0].mean()) / max(extent.size[0], 0.2))


def _front_cost(named: Named, extent: Extent, free: Array, to_wall: Array, eyes: Array, scene: Array) -> float:
    """How unlikely it is that the extent's +x is the front."""
    kind, size = named.category, extent.size[:2]
    room = np.minimum(free, np.maximum(to_wall, 0))
    for side in (0, 1):  # it cannot widen through a wall, even one that is not the room's outermost
        if _backing(around(named.thing.points, extent.yaw + (0.5 + side) * math.pi), 0, scene) > 0.5:
            room[side, 1] = 0
    reachable = size + room.sum(axis=0)
    typical = np.array(kind.size[:2])
    deviation = np.log(np.divide(kind.max_size, kind.min_size))[:2] / 4 + 0.1
    misfit = np.log((np.clip(typical, size - 2 * named.thing.blur, reachable) + 0.05) / (typical + 0.05)) / deviation
    cost = 0.5 * float(np.minimum(misfit**2, np.where(misfit < 0, 4, 12)).sum()) + 0.7 * float(
        np.maximum(1 - size / typical, 0)[1]
    )
    if kind.name in vocabulary().high_backed:
        cost += 8 * _lean(named, extent)
    if kind.backs_to_wall or named.support == WALL:
        against = to_wall[0, 0] - max(typical[0] - size[0], 0) < _SNAP
        seen_from_behind = float(np.mean(extent.local(eyes)[:, 0] < extent.low[0] - 2 * _SNAP))
        backing = _backing(extent, typical[0], scene) * (1 - seen_from_behind)
        cost += 2.0 * (to_wall[1, 0] < _SNAP) - 1.0 * against - 1.2 * backing + 0.5 * seen_from_behind
    sight = extent.local(eyes - extent.centre)[:, :2]
    facing = float((sight[:, 0] / np.maximum(np.linalg.norm(sight, axis=1), 1e-6)).max())
    return cost - (0.2 if kind.name in vocabulary().high_backed else 0.8) * facing


def _grown(named: Named, extent: Extent, free: Array, to_wall: Array, eyes: Array) -> Extent:
    kind, low, high = named.category, extent.low - _ERODED, extent.high + _ERODED
    high[2] = named.top
    room = np.minimum(free, np.maximum(to_wall, 0))
    eye = extent.local(eyes).mean(axis=0)
    for axis in (0, 1):
        size, spare = high[axis] - low[axis], room[:, axis]
        # A face that was hidden takes the growth. Between equals, it is the one away from the camera.
        shares = spare + 0.02 * np.array([eye[axis] > low[axis], eye[axis] < high[axis]]) + 1e-6
        usual = kind.size[axis] if kind.has_front else min(kind.size[axis], extent.size[:2].max())
        smear = named.thing.smear(extent.yaw)[axis]
        wanted = np.clip(usual, size - min(smear, 0.4 * size), size + spare.sum())
        has_back = axis == 0 and kind.name in vocabulary().high_backed
        if has_back and size < _BACKREST + 2 * named.thing.blur:
            wanted = usual
        if kind.name in vocabulary().round and named.thing.breadth:
            wanted = min(named.thing.breadth, _BROADER * extent.size[:2].max())
        change = np.clip(wanted, kind.min_size[axis], kind.max_size[axis]) - size
        shares = np.minimum(shares, change + 1e-6) if change > 0 else np.ones(2)
        if has_back and (size < _BACKREST or _lean(named, extent) < -_UPRIGHT):
            shares = np.array([0.05, 0.95])  # its back was seen
        low[axis] -= change * shares[0] / shares.sum()
        high[axis] += change * shares[1] / shares.sum()
    through = np.array([extent.low - low, high - extent.high])[:, :2] - to_wall
    shift = np.where(through < _SNAP, np.maximum(through, 0), 0)  # a little way through a wall is noise
    low[:2] += shift[0] - shift[1]
    high[:2] += shift[0] - shift[1]
    gap = to_wall[0, 0] - (extent.low[0] - low[0])
    if named.support == WALL and abs(gap) < 2 * _SNAP:
        low[0], high[0] = low[0] - gap, high[0] - gap
    elif kind.backs_to_wall and abs(gap) < _SNAP:
        low[0] -= gap
        high[0] = np.clip(high[0], low[0] + kind.min_size[0], low[0] + kind.max_size[0])
    low[2] = 0 if named.support == FLOOR else named.rests_at or max(low[2], 0)
    backless = kind.name in vocabulary().high_backed and extent.size[0] > 2 * _SNAP and _lean(named, extent) > -_UPRIGHT
    height = max(high[2] - low[2], kind.size[2] if named.thing.cut_top or backless else 0)
    high[2] = low[2] + (np.clip(height, kind.min_size[2], kind.max_size[2]) if kind.collides else kind.size[2])
    return Extent(math.remainder(extent.yaw, math.tau), low, high)


def complete(named: Named, around_it: Surroundings) -> Extent:
    """The object's box, with its front along +x."""
    seen, thing = around_it.seen, named.thing
    eyes, near = seen.eyes[list(thing.outlines)], seen.cloud.points[thing.extent.holds(seen.cloud.points, 2.5)]
    free = np.array([[_free(named, axis, side, seen) for axis in (0, 1)] for side in (0, 1)])
    options = []
    for quarter in range(4):
        extent = around(thing.points, thing.extent.yaw + quarter * math.pi / 2)
        to_wall = to_walls(extent, around_it.room)
        cost = _front_cost(named, extent, free, to_wall, eyes, near)
        if named.category.name in vocabulary().seats:
            cost -= 2 * _facing_a_table(extent, around_it.tables)
        options.append((cost, _grown(named, extent, free, to_wall, eyes)))
        free = np.column_stack([free[:, 1], free[::-1, 0]])
    return min(options, key=lambda option: option[0])[1]
