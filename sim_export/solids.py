"""Collision shapes as triangles, and as the volumes that those enclose."""

from __future__ import annotations

from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import ConvexHull

from sim_export.pose import Array, unit
from sim_export.shapes import Collider, Concave, Hull, Material, Mesh, Shape, Visual

Faces = NDArray[np.int64]

_INSIDE = 0.51
"""The winding number is 1 within a closed surface, a half in the plane of a hole, and less under a mere sheet."""
_DOUBLED = 0.55  # of a mesh's faces are distinct, at most, if it has each twice to be seen from both sides
_STANDING, _ELBOW_ROOM = 1.2, 0.58  # metres: a room has a point this high that is this far from every face
_TALLEST_ROOM = 50.0  # metres: what is taller, and faces outwards, is an object in the wrong units
_ROOM_SAMPLES = 24  # each way, in plan

_hulls: WeakKeyDictionary[Shape, Array] = WeakKeyDictionary()


def distinct(rows: NDArray[np.generic]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The first of each distinct row, and each row's place among those. Far quicker than `np.unique`."""
    order, fresh = np.lexsort(rows.T), np.ones(len(rows), bool)
    fresh[1:] = (rows[order[1:]] != rows[order[:-1]]).any(axis=1)
    places = np.empty(len(rows), np.int64)
    places[order] = np.cumsum(fresh) - 1
    return order[fresh], places


def area_vectors(corners: Array) -> Array:
    """(m, 3) normals of (m, 3, 3) triangles, as long as those are large."""
    (x, y, z), (u, v, w) = (corners[:, 1] - corners[:, 0]).T, (corners[:, 2] - corners[:, 0]).T
    return np.column_stack([y * w - z * v, z * u - x * w, x * v - y * u]) / 2  # np.cross is slow on a few rows


def face_normals(corners: Array) -> Array:
    """(m, 3) unit vectors, for (m, 3, 3) triangles."""
    return unit(area_vectors(corners))


def _outward(hull: ConvexHull) -> Array:
    corners = hull.points[hull.simplices]
    inward = (area_vectors(corners) * hull.equations[:, :3]).sum(axis=1) < 0
    corners[inward] = corners[inward, ::-1]
    return np.asarray(corners)


def as_shape(hull: ConvexHull) -> Hull:
    """Whose `outward_triangles` need not be found again."""
    _hulls[shape := Hull(hull.points[hull.vertices])] = _outward(hull)
    return shape


def outward_triangles(shape: Shape) -> Array:
    """(m, 3, 3): the corners of each face, counter-clockwise from outside."""
    if isinstance(shape, Concave):
        return shape.vertices[shape.faces]
    if shape not in _hulls:
        _hulls[shape] = _outward(ConvexHull(shape.vertices))
    return _hulls[shape]


def faceted(corners: Array) -> Mesh:
    """(m, 3, 3) triangles, each shaded flat."""
    faces = np.arange(corners.size // 3).reshape(-1, 3)
    return Mesh(corners.reshape(-1, 3), faces, face_normals(corners).repeat(3, axis=0))


def drawn(collider: Collider, material: Material | None = None) -> Visual:
    """A collider as something to look at."""
    mesh = faceted(collider.link_from_shape.apply(outward_triangles(collider.shape)))
    return Visual(mesh, material or Material((0.75, 0.75, 0.75, 1.0)))


def plan_axes(up: Array) -> Array:
    """(3, 2): two unit vectors that are square to each other and to `up`."""
    return np.linalg.svd(up[None])[2][1:].T


def signed_volume(corners: Array) -> float:
    """Of what (m, 3, 3) triangles enclose; negative if they face inwards."""
    return float(np.linalg.det(corners - corners.mean(axis=(0, 1))).sum() / 6)


def is_closed(faces: Faces) -> bool:
    """Whether each edge is run along as often one way as the other: no holes, and no face flipped."""
    starts, ends = faces.ravel(), np.roll(faces, 1, axis=1).ravel()
    count = int(faces.max()) + 1
    return np.array_equal(np.sort(starts * count + ends), np.sort(ends * count + starts))


def _reoriented(vertices: Array, faces: Faces) -> Faces:
    """Each patch of faces wound one way: the way that most of its area is."""
    import igl

    oriented, patches = igl.bfs_orient(faces)
    areas = area_vectors(vertices[faces])
    agreement = np.sign((areas * area_vectors(vertices[oriented])).sum(axis=1)) * np.linalg.norm(areas, axis=1)
    flipped = np.bincount(patches, agreement)[patches] < 0
    return np.where(flipped[:, None], oriented[:, ::-1], oriented)


class Solid:
    """The volume of a shape, in the shape's frame, by the generalised winding number of its triangles.

    Which way a mesh faces does not matter, and a hole does not drain it, with two exceptions: an open mesh is hollow
    where it is open to the sky, as a bin is, and a room's shell is only a surface. `up` is a unit vector.
    """

    def __init__(self, shape: Shape, up: Array) -> None:
        import igl

        self._up, self._closed, well_made = up, True, True
        if isinstance(shape, Concave):
            vertices, faces = shape.vertices, shape.faces.astype(np.int64)
            distinct = np.sort(np.unique(np.sort(faces, axis=1), axis=0, return_index=True)[1])
            if doubled := len(distinct) <= _DOUBLED * len(faces):
                faces = faces[distinct]
            if not is_closed(faces):
                faces = _reoriented(vertices, faces)
                self._closed = is_closed(faces)
            outward = signed_volume(vertices[faces]) > 0
            well_made = outward and bool((self._closed and not doubled) or np.ptp(vertices @ up) > _TALLEST_ROOM)
        else:
            vertices = outward_triangles(shape).reshape(-1, 3)
            faces = np.arange(len(vertices)).reshape(-1, 3)
        self._centre = vertices.mean(axis=0)  # the winding number is computed in single precision
        self._mesh = np.ascontiguousarray(vertices - self._centre), np.ascontiguousarray(faces)
        self._tree, self._winding = igl.AABB(), igl.FastWindingNumberBVH()
        self._tree.init(*self._mesh)
        self._winding.init(*self._mesh)
        self._is_room = False
        self._is_room = not well_made and self._has_standing_room(vertices)

    def nearest(self, points: Array) -> Array:
        """(n, 3): the points of the surface that are nearest to (n, 3) points."""
        return self._tree.squared_distance(*self._mesh, points - self._centre)[2] + self._centre

    def distances(self, points: Array) -> Array:
        """(n,): from (n, 3) points to the surface."""
        return np.linalg.norm(self.nearest(points) - points, axis=1)

    def contains(self, points: Array) -> NDArray[np.bool_]:
        """(n,), for (n, 3) points."""
        if self._is_room or not len(points):
            return np.zeros(len(points), bool)
        points = points - self._centre
        inside = np.abs(self._winding.winding_number(points, accuracy_scale=4.0)) > _INSIDE
        if not self._closed and inside.any():
            rays = points[inside], np.tile(self._up, (inside.sum(), 1))
            inside[inside] = self._tree.intersect_ray_first(*self._mesh, *rays)[0] >= 0
        return inside

    def _has_standing_room(self, vertices: Array) -> bool:
        axes = np.vstack([self._up, plan_axes(self._up).T])
        along = vertices @ axes.T
        low, high = along.min(axis=0), along.max(axis=0)
        if high[0] - low[0] < _STANDING + _ELBOW_ROOM:
            return False
        across = np.linspace(low[1:], high[1:], _ROOM_SAMPLES).T
        heights = [low[0] + _STANDING, (low[0] + high[0]) / 2]
        points = np.stack(np.meshgrid(heights, *across), axis=-1).reshape(-1, 3) @ axes
        return bool(self.contains(points[self.distances(points) >= _ELBOW_ROOM]).any())
