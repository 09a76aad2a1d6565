"""Collision shapes for pillars and free-standing walls."""

from __future__ import annotations

import math

import numpy as np
import shapely

from sim_export.pose import Pose
from sim_export.shapes import Box, Collider, Hull
from vipscene_core.shell.walls import Edge

_SAME_AREA = 0.999  # of a shape round a polygon, from which the two count as one


def _hull(convex: shapely.Polygon, height: float) -> Collider:
    corners = shapely.get_coordinates(convex)[:-1]
    return Collider(Hull(np.array([(x, y, z) for x, y in corners for z in (0.0, height)])))


def prism_colliders(polygon: shapely.Polygon, height: float) -> list[Collider]:
    """For a polygon that rises from the floor: a box or a hull if one fits, or else a hull for each triangle."""
    rectangle = shapely.oriented_envelope(polygon)
    if polygon.area >= _SAME_AREA * rectangle.area:
        first, second, third = rectangle.exterior.coords[:3]
        side = Edge(first, second)
        pose = Pose((rectangle.centroid.x, rectangle.centroid.y, height / 2), side.pose.rpy)
        return [Collider(Box((side.length, math.dist(second, third), height)), pose)]
    if polygon.area >= _SAME_AREA * polygon.convex_hull.area:
        return [_hull(polygon.convex_hull, height)]
    return [_hull(triangle, height) for triangle in shapely.get_parts(shapely.constrained_delaunay_triangles(polygon))]
