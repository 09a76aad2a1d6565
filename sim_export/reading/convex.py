"""Splitting a mesh's triangles into the convex hulls among them and the concave rest."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.hierarchy import DisjointSet
from scipy.sparse import coo_array
from scipy.spatial import ConvexHull, QhullError

from sim_export.pose import Array
from sim_export.shapes import Concave, Hull
from sim_export.solids import Faces, area_vectors, as_shape, is_closed, signed_volume

_DENT = 1e-4  # metres: a surface that is on average nearer than this to its hull is convex
_POCKET = 5e-5  # cubic metres: a larger hollow could hold something, however large the mesh is
_MAX_PIECES = 256  # more are kept as one mesh, since every piece is a shape in the engine


def _as_hull(corners: Array) -> Hull | None:
    """If the triangles are the whole outside of a convex solid."""
    points = corners.reshape(-1, 3)
    try:
        hull = ConvexHull(points)
    except QhullError:
        return None
    area = np.linalg.norm(area_vectors(corners), axis=1).sum()
    missing = abs(hull.volume - signed_volume(corners))
    whole = missing < min(_DENT * hull.area, hull.volume / 100, _POCKET) and abs(area / hull.area - 1) < 0.01
    return as_shape(hull) if whole else None


def _with_cavities(pieces: list[NDArray[np.intp]], corners: Array, faces: Faces) -> list[NDArray[np.intp]]:
    """A closed piece that lies within another and faces the other way is its cavity, so the two are joined."""
    signs = np.array([np.sign(signed_volume(corners[piece])) * is_closed(faces[piece]) for piece in pieces])
    lows = np.array([corners[piece].min(axis=(0, 1)) for piece in pieces])
    highs = np.array([corners[piece].max(axis=(0, 1)) for piece in pieces])
    nested = ((lows[:, None] < lows) & (highs < highs[:, None])).all(axis=2) & (signs[:, None] * signs < 0)
    joined = DisjointSet(range(len(pieces)))
    for outer, inner in np.argwhere(nested).tolist():
        joined.merge(outer, inner)
    return [np.concatenate([pieces[index] for index in sorted(group)]) for group in joined.subsets()]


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
    if len(pieces) > _MAX_PIECES:
        return [Concave(vertices, faces)]
    shapes: list[Hull | Concave] = []
    for piece in _with_cavities(pieces, corners, faces):
        used, own = np.unique(faces[piece], return_inverse=True)
        shapes.append(_as_hull(corners[piece]) or Concave(vertices[used], own.reshape(-1, 3)))
    return shapes
