"""What a world has on its floor, as polygons: the ground, and the footprints of what stands between two heights."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import shapely

from sim_export.grid import Cells, Grid
from sim_export.pose import Array
from sim_export.shapes import Box, Cylinder
from sim_export.world import Area, Door, Model

STEP = 0.015
"""Metres: a wheel rolls over what is lower."""
THROUGH = 0.2
"""Metres past a door's inner face at which a robot is through the wall."""


def _between(vertices: Array, low: float, high: float) -> Array:
    """Points (n, 2) whose hull is the footprint of a convex solid's part between two heights."""
    z = vertices[:, 2]
    points = [vertices[(low <= z) & (z <= high), :2]]
    for level in (low, high):
        below, above = vertices[z < level], vertices[z > level]
        if len(below) and len(above):  # the solid's edges are among the lines from each below to each above
            share = (level - below[:, None, 2:]) / (above[:, 2:] - below[:, None, 2:])
            points.append((below[:, None, :2] + share * (above[:, :2] - below[:, None, :2])).reshape(-1, 2))
    return np.concatenate(points)


def plan_hulls(clouds: Sequence[Array]) -> list[shapely.Geometry]:
    """The convex hull of each of some (n, 2) or (n, 3) clouds of two or more points, seen from above."""
    if not clouds:
        return []
    owners = np.arange(len(clouds)).repeat([len(cloud) for cloud in clouds])
    return list(shapely.convex_hull(shapely.linestrings(np.concatenate(clouds)[:, :2], indices=owners)))


def outermost(shapes: Sequence[shapely.Geometry]) -> list[shapely.Geometry]:
    """The largest, and those that it does not cover. To see that is far quicker than to merge them."""
    if len(shapes) < 2:
        return list(shapes)
    parts = np.array(shapes, object)
    largest = parts[shapely.area(parts).argmax()]
    return [largest, *parts[~shapely.covers(largest, parts)]]


def sections(model: Model, low: float, high: float) -> list[shapely.Geometry]:
    """The convex footprint of what each of a model's collision shapes has between two heights."""
    found = []
    for (pose, collider), vertices in zip(model.colliders(), model.collider_vertices, strict=True):
        bottom, top = vertices[:, 2].min(), vertices[:, 2].max()
        if bottom < high and top > low:
            is_prism = isinstance(collider.shape, Box | Cylinder)
            upright = is_prism and not any((*pose.rpy[:2], *collider.link_from_shape.rpy[:2]))
            whole = upright or (low <= bottom and top <= high)
            found.append(vertices[:, :2] if whole else _between(vertices, low, high))
    return plan_hulls(found)


def left_out(areas: Sequence[Area], low: float, high: float) -> list[shapely.Geometry]:
    """The convex footprints of what the real room has between two heights, and the world lacks."""
    obstacles = (obstacle for area in areas for obstacle in area.left_out)
    return [shapely.Polygon(each.outline) for each in obstacles if each.span[0] < high and each.span[1] > low]


def unseen(grid: Grid, areas: Sequence[Area]) -> Cells:
    return grid.covered_by(shapely.Polygon(patch) for area in areas for patch in area.unseen)


def off_limits(grid: Grid, areas: Sequence[Area], height: float) -> Cells:
    """Free in the world, but not known to be in the real room: floor that was not seen, or under what was left out."""
    return unseen(grid, areas) | grid.marked([grid.touched_by(left_out(areas, STEP, height))])


def across(door: Door, offset: float) -> shapely.Geometry:
    """The line across a doorway, `offset` metres to the outside."""
    return shapely.LineString(door).offset_curve(-offset)


def doorway(door: Door, depth: float) -> shapely.Geometry:
    """The ground through a door, to `depth` metres past its inner face."""
    return across(door, -0.01).union(across(door, depth)).convex_hull


def floor_of(areas: Sequence[Area], beyond_doors: float) -> shapely.Geometry:
    """The rooms, and the ground through each door to some metres past it."""
    doors = [door for area in areas for door in area.doors]
    sills = [doorway(door, beyond_doors) for door in doors]
    return shapely.union_all(
        [*(shapely.Polygon(area.outline).buffer(1e-4, join_style="mitre") for area in areas), *sills]
    )
