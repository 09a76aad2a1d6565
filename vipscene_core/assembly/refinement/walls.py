"""Hanging things on walls, and fitting walls around a layout that has none."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
import shapely

from sim_export.pose import vec3
from vipscene_core import catalogue
from vipscene_core.layout import CEILING, WALL, Item, Room
from vipscene_core.model.polygons import edges, in_world

# What each change costs, as metres of shift, when a wall is chosen.
_PER_RADIAN = 0.8
_PER_QUARTER_TURN = (0.0, 0.3, 0.2, 0.3)
_PER_OVERHANG = 0.5
_MIN_SIDE = 2.0  # metres, of a fitted room
_BACKING = 0.35  # metres: a hung object farther than this from the fitted walls has a wall of its own behind it


def hung(item: Item, room: shapely.Polygon) -> tuple[float, Item]:
    """The box with its back on the wall that suits it best, and how far that takes it from where it was."""
    ends = edges(room)
    lengths = np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1)
    along = (ends[:, 1] - ends[:, 0]) / lengths[:, None]
    inwards = along[:, ::-1] * (-1, 1)
    turns = np.arctan2(inwards[:, 1], inwards[:, 0]) - item.yaw
    quarters = np.rint(turns / (math.pi / 2)).astype(int)
    tilts = turns - quarters * math.pi / 2
    depths, widths = np.where(quarters % 2, np.array([item.size[1::-1]]).T, np.array([item.size[:2]]).T)
    offsets = ((item.position[:2] - ends[:, 0]) * along).sum(axis=1)
    margins = np.minimum(widths, lengths) / 2
    offsets = np.clip(offsets, margins, lengths - margins)
    centres = ends[:, 0] + along * offsets[:, None] + inwards * depths[:, None] / 2
    costs = (
        np.linalg.norm(centres - item.position[:2], axis=1)
        + _PER_RADIAN * np.abs(tilts)
        + np.take(_PER_QUARTER_TURN, quarters % 4) * np.where((quarters % 2) & (depths > widths), 4, 1)
        + _PER_OVERHANG * np.maximum(widths - lengths, 0)
    )
    best = costs.argmin()
    depth, width = float(depths[best]), float(widths[best])
    result = item.but(
        size=(depth, width, item.size[2]),
        position=(*centres[best].tolist(), item.position[2]),
        yaw=math.remainder(item.yaw + turns[best], math.tau),
    )
    if width > lengths[best] + 1e-3:  # on a curved wall the back's corners touch, and its middle does not
        strip = in_world(shapely.box(-depth / 2, -width / 2, -depth / 2 + width / 3, width / 2), result)
        rim = (shapely.get_coordinates(strip.intersection(room.exterior)) - centres[best]) @ inwards[best]
        if len(rim) and (bulge := rim.max() + depth / 2) < width / 3 - 1e-6:
            result = result.but(position=vec3(result.pose.apply((bulge, 0, 0))))
    return float(costs[best]), result


def _needs_a_wall(item: Item) -> bool:
    usual = catalogue.nearest(item.category).supports[0]
    return item.support == WALL or (item.support is None and usual == WALL)


def _with_wall_behind(item: Item, room: shapely.Polygon, others: shapely.Geometry) -> shapely.Polygon:
    """The room less the empty space behind a hung object: up to the room's corner if possible, else as wide as it."""
    back, half, far = -item.size[0] / 2, item.size[1] / 2, room.length
    for left, right in ((-far, half), (-half, far), (-half, half)):
        behind = in_world(shapely.box(-far, left, back, right), item)
        rest = room.difference(behind)
        if rest.geom_type == "Polygon" and not rest.interiors and not behind.intersects(others):
            return rest.simplify(1e-4)
    return room


def fitted_room(items: Sequence[Item]) -> Room:
    """A room squared to the objects that just holds them, with a wall behind each one that hangs."""
    weights = np.array([item.size[0] * item.size[1] for item in items])
    yaws = np.array([item.yaw for item in items])
    # Of the objects' own directions, the one that the most footprint agrees with; then the mean of those that do.
    agreeing = max((np.cos(4 * (yaws - yaw)) > 0.9 for yaw in np.unique(yaws.round(2))), key=weights.__matmul__)
    turn = float(np.angle((weights * agreeing) @ np.exp(4j * yaws)) / 4)
    frame = items[0].but(position=(0.0, 0.0, 0.0), yaw=turn)
    footprints = [item.footprint for item in items]
    corners = shapely.get_coordinates(footprints) @ frame.pose.rotation[:2, :2]
    low, high = corners.min(axis=0), corners.max(axis=0)
    # Where the room would be narrow it grows on the side that the objects face.
    facing = weights @ np.c_[np.cos(yaws - turn), np.sin(yaws - turn)] / weights.sum()
    lack = np.maximum(_MIN_SIDE - (high - low), 0)
    room = in_world(shapely.box(*(low - lack * (1 - facing) / 2), *(high + lack * (1 + facing) / 2)), frame)
    cores = shapely.union_all(shapely.buffer(footprints, -0.15) | shapely.centroid(footprints))
    for item in filter(_needs_a_wall, items):
        if hung(item, shapely.orient_polygons(room))[0] > _BACKING:
            squared = item.but(yaw=turn + round((item.yaw - turn) / (math.pi / 2)) * math.pi / 2)
            room = _with_wall_behind(squared, room, cores)
    tops = [item.position[2] + item.size[2] for item in items]
    hanging = [top for top, item in zip(tops, items, strict=True) if item.support == CEILING]
    outline = shapely.get_coordinates(room.exterior)[:-1].round(5).tolist()
    return Room(outline=outline, height=min(round(max(*tops, *(hanging or [2.5]), 2.0), 5), 30))
