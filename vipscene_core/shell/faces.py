"""The flat meshes that a building is drawn with. Each is seen from one side only."""

from __future__ import annotations

import numpy as np
import shapely

from sim_export.shapes import Mesh
from vipscene_core.assets.builtin.sketch import Span
from vipscene_core.shell.walls import Edge

Looks = dict[str, list[Mesh]]
"""Meshes by their role in the building."""


def level(area: shapely.Geometry, z: float, *, from_below: bool = False) -> Mesh:
    triangles = shapely.get_parts(shapely.constrained_delaunay_triangles(area))
    triangles = shapely.orient_polygons(triangles, exterior_cw=from_below)
    points = shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3].reshape(-1, 2)
    count, normal = len(points), (0, 0, -1.0 if from_below else 1.0)
    return Mesh(np.c_[points, np.full(count, z)], np.arange(count).reshape(-1, 3), np.tile(normal, (count, 1)))


def upright(edge: Edge, along: Span, z: Span, out: float = 0.0) -> Mesh:
    """Seen from the right of the edge, which for a room's side is inside the room."""
    points = np.array([(u, out, height) for u in along for height in z])
    faces = np.array([(0, 2, 3), (0, 3, 1)])
    return Mesh(points, faces, np.tile((0, -1.0, 0), (4, 1)), points[:, ::2]).moved(edge.pose)


def outer_edges(area: shapely.Geometry) -> list[Edge]:
    """Of polygons and their holes, each with the outside on its right."""
    rings = shapely.get_rings(shapely.orient_polygons(shapely.get_parts(area)))
    return [Edge(start, end) for ring in rings for start, end in zip(ring.coords[:-1], ring.coords[1:], strict=True)]
