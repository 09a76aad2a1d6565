"""Splitting a mesh's triangles into the convex hulls among them and the concave rest."""

from __future__ import annotations

import numpy as np
from scipy.sparse import coo_array
from scipy.spatial import ConvexHull, QhullError

from sim_export.pose import Array
from sim_export.shapes import Concave, Hull
from sim_export.solids import area_vectors

_DENT = 1e-4  # metres: a surface that is on average nearer than this to its hull is convex
_MAX_PIECES = 256  # more are kept as one mesh, since every piece is a shape in the engine


def _as_hull(corners: Array) -> Hull | None:
    """If the triangles are the whole outside of a convex solid."""
    points = corners.reshape(-1, 3)
    try:
        hull = ConvexHull(points)
    except QhullError:
        return None
    volume = np.linalg.det(corners - points.mean(axis=0)).sum() / 6
    area = np.linalg.norm(area_vectors(corners), axis=1).sum()
    whole = abs(hull.volume - volume) < min(_DENT * hull.area, hull.volume / 100) and abs(area / hull.area - 1) < 0.01
    return Hull(points[hull.vertices]) if whole else None


def shapes_of(corners: Array) -> list[Hull | Concave]:
    """A hull for each connected piece that is convex, and the other triangles as they are."""
    if hull := _as_hull(corners):
        return [hull]
    from scipy.sparse.csgraph import connected_components

    vertices, faces = np.unique(corners.reshape(-1, 3).round(7), axis=0, return_inverse=True)
    faces = faces.reshape(-1, 3)
    edges = coo_array((np.ones(faces.size), (faces.ravel(), np.roll(faces, 1, 1).ravel())), (len(vertices),) * 2)
    piece_of = connected_components(edges, directed=False)[1][faces[:, 0]]
    order = np.argsort(piece_of, kind="stable")
    pieces = np.split(order, np.flatnonzero(np.diff(piece_of[order])) + 1)
    shapes: list[Hull | Concave] = []
    for piece in pieces:
        used, own = np.unique(faces[piece], return_inverse=True)
        shapes.append(_as_hull(corners[piece]) or Concave(vertices[used], own.reshape(-1, 3)))
    return shapes if len(pieces) <= _MAX_PIECES else [Concave(vertices, faces)]
