"""Collision shapes as triangles."""

from __future__ import annotations

from weakref import WeakKeyDictionary

import numpy as np
from scipy.spatial import ConvexHull

from sim_export.pose import Array
from sim_export.shapes import Collider, Concave, Material, Mesh, Shape, Visual

_hulls: WeakKeyDictionary[Shape, Array] = WeakKeyDictionary()


def area_vectors(corners: Array) -> Array:
    """(m, 3) normals of (m, 3, 3) triangles, as long as those are large."""
    return np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2


def face_normals(corners: Array) -> Array:
    """(m, 3) unit vectors, for (m, 3, 3) triangles."""
    normals = area_vectors(corners)
    return normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30)


def outward_triangles(shape: Shape) -> Array:
    """(m, 3, 3): the corners of each face, counter-clockwise from outside."""
    if isinstance(shape, Concave):
        return shape.vertices[shape.faces]
    if shape not in _hulls:
        hull = ConvexHull(shape.vertices)
        corners = hull.points[hull.simplices]
        inward = (face_normals(corners) * hull.equations[:, :3]).sum(axis=1) < 0
        corners[inward] = corners[inward, ::-1]
        _hulls[shape] = corners
    return _hulls[shape]


def faceted(corners: Array) -> Mesh:
    """(m, 3, 3) triangles, each shaded flat."""
    faces = np.arange(corners.size // 3).reshape(-1, 3)
    return Mesh(corners.reshape(-1, 3), faces, face_normals(corners).repeat(3, axis=0))


def drawn(collider: Collider, material: Material | None = None) -> Visual:
    """A collider as something to look at."""
    mesh = faceted(collider.link_from_shape.apply(outward_triangles(collider.shape)))
    return Visual(mesh, material or Material((0.75, 0.75, 0.75, 1.0)))


def depth_within(point: Array, corners: Array) -> float:
    """How far a point lies inside the solid that (m, 3, 3) outward triangles enclose, or 0 if it does not."""
    from trimesh.triangles import closest_point

    a, b, c = rays = (corners - point).swapaxes(0, 1)
    la, lb, lc = np.linalg.norm(rays, axis=2)
    under = la * lb * lc + (a * b).sum(axis=1) * lc + (b * c).sum(axis=1) * la + (c * a).sum(axis=1) * lb
    winding = np.arctan2((a * np.cross(b, c)).sum(axis=1), under).sum() / (2 * np.pi)
    if abs(winding - max(round(winding), 1)) > 1e-3:  # only a closed surface gives a whole number
        return 0.0
    return float(np.nanmin(np.linalg.norm(closest_point(corners, np.tile(point, (len(corners), 1))) - point, axis=1)))
