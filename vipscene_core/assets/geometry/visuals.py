"""From loose triangles to what a simulator draws: one mesh a material, with every visible face turned outward."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from sim_export.drawing.albedo import CLEAR
from sim_export.errors import ModelError
from sim_export.mesh_formats.materials import Materials
from sim_export.mesh_formats.surface import Surface
from sim_export.pose import Array
from sim_export.shapes import Material, Mesh, Visual
from sim_export.solids import area_vectors, distinct
from vipscene_core.assets.geometry.rays import sightings

Indices = NDArray[np.int64]

_WELD = 2e-5  # metres: corners closer than this are one
_CREASE = np.cos(np.radians(40))  # a sharper edge is not shaded smoothly
_STRAY = 0.02  # of a sheet's sightings: so few of one side are rays that came through cracks
_ENOUGH = 8  # sightings, from which a sheet is decided
_TINTED = CLEAR + 0.05  # an opacity at which our renderer shows glass
_MOSTLY_GLASS = 0.7  # of the area, or of what faces up: without its glass, such a model would not be recognised


def _groups(count: int, a: Indices, b: Indices) -> Indices:
    graph = coo_matrix((np.ones(len(a), bool), (a, b)), shape=(count, count))
    return np.asarray(connected_components(graph, directed=False)[1], np.int64)


def _next(corners: Indices) -> Indices:
    return corners - corners % 3 + (corners + 1) % 3


def _twins(faces: Indices) -> tuple[Indices, Indices]:
    """Pairs of corners whose edges are the same edge run in opposite ways, and which no third face shares."""
    start, end = faces.ravel(), np.roll(faces, -1, axis=1).ravel()
    keys = np.minimum(start, end) << 32 | np.maximum(start, end)
    order = np.argsort(keys, kind="stable")
    same = np.r_[False, keys[order[1:]] == keys[order[:-1]], False]
    pair = np.flatnonzero(same[1:-1] & ~same[:-2] & ~same[2:])
    a, b = order[pair], order[pair + 1]
    return a[start[a] != start[b]], b[start[a] != start[b]]


def _sides(triangles: Array, faces: Indices, opaque: NDArray[np.bool_]) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which faces are needed as they are, and which reversed. A sheet that is seen from both sides needs both."""
    a, b = _twins(faces)
    patch = _groups(len(faces), a // 3, b // 3)
    count, normals = patch.max() + 1, area_vectors(triangles)
    closed = 3 * np.bincount(patch) == 2 * np.bincount(patch[a // 3], minlength=count)
    inverted = np.bincount(patch, (normals * triangles[:, 0]).sum(axis=1)) < 0
    votes = np.zeros((2, count))
    if not closed.all() and opaque.any():
        shown = np.flatnonzero(opaque)
        for eye, _, seen in sightings(triangles[shown], views=7, side=48):
            np.add.at(votes, ((normals[shown[seen]] @ eye < 0).astype(int), patch[shown[seen]]), 1)
    front, back = (votes > _STRAY * votes.sum(axis=0)) | (votes.sum(axis=0) < _ENOUGH)
    front, back = np.where(closed, ~inverted, front)[patch], np.where(closed, inverted, back)[patch]
    alike = distinct(np.sort(faces, axis=1))[1]
    even = (faces < np.roll(faces, -1, axis=1)).sum(axis=1) == 2
    two_sided = ((np.bincount(alike, even) > 0) & (np.bincount(alike, ~even) > 0))[alike]
    return front | two_sided, back & ~two_sided


def _corner_normals(triangles: Array, faces: Indices) -> Array:
    """(m, 3, 3): the mean over the faces round a corner that no crease parts from it."""
    weighted = area_vectors(triangles)
    unit = weighted / np.linalg.norm(weighted, axis=1, keepdims=True)
    a, b = _twins(faces)
    smooth = (unit[a // 3] * unit[b // 3]).sum(axis=1) > _CREASE
    a, b = a[smooth], b[smooth]
    fan = _groups(faces.size, np.r_[a, _next(a)], np.r_[_next(b), b])
    sums = np.stack([np.bincount(fan, np.repeat(weighted[:, axis], 3)) for axis in range(3)], axis=1)
    return (sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-30))[fan].reshape(-1, 3, 3)


def _mesh(corners: Array, textured: bool) -> Mesh:
    """From (m, 3, 8) positions, normals and texture coordinates."""
    rows = corners.reshape(-1, 8)
    first, places = distinct(np.round(rows / ((_WELD,) * 3 + (0.01,) * 3 + (1e-4,) * 2)).astype(np.int64))
    return Mesh(rows[first, :3], places.reshape(-1, 3), rows[first, 3:6], rows[first, 6:] if textured else None)


def _welded(triangles: Array) -> tuple[Indices, NDArray[np.bool_]]:
    """The (m, 3) numbers of the corners, and which faces have an area."""
    faces = distinct(np.round(triangles.reshape(-1, 3) / _WELD).astype(np.int64))[1].reshape(-1, 3)
    return faces, (faces != np.roll(faces, 1, axis=1)).all(axis=1) & area_vectors(triangles).any(axis=1)


def _from_behind(corners: Array) -> Array:
    return corners[:, ::-1] * (1, 1, 1, -1, -1, -1, 1, 1)


def shaded(solid: Array, sheets: Array) -> Mesh:
    """From (m, 3, 3 or 5) corners, with or without texture coordinates. The sheets are seen from both sides."""
    given, is_textured = np.vstack([solid, sheets]), solid.shape[2] > 3
    faces, real = _welded(given[..., :3])
    triangles, uv = given[real, :, :3], given[real, :, 3:] if is_textured else np.zeros((real.sum(), 3, 2))
    corners = np.concatenate([triangles, _corner_normals(triangles, faces[real]), uv], axis=2)
    return _mesh(np.vstack([corners, _from_behind(corners[real[: len(solid)].sum() :])]), is_textured)


def make_visuals(surfaces: Sequence[Surface]) -> tuple[Visual, ...]:
    """No triangle is moved or merged, so nothing tears."""
    triangles = np.vstack([surface.triangles for surface in surfaces])
    owner = np.repeat(np.arange(len(surfaces)), [len(surface.triangles) for surface in surfaces])
    uv = np.vstack([np.zeros((len(s.triangles), 3, 2)) if s.uv is None else s.uv for s in surfaces])
    uv = np.clip(np.nan_to_num(uv), -1e4, 1e4)
    (faces, real), areas = _welded(triangles), np.linalg.norm(area_vectors(triangles), axis=1)
    if not real.any():
        raise ModelError("its triangles have no area")
    triangles, owner, uv, faces, areas = triangles[real], owner[real], uv[real], faces[real], areas[real]
    clear = np.array([surface.colour[3] < CLEAR for surface in surfaces])[owner]
    level = np.abs(area_vectors(triangles)[:, 2])
    glassy = any(each[clear].sum() > _MOSTLY_GLASS * each.sum() for each in (areas, level))
    least_opacity = _TINTED if glassy else 0.0
    corners = np.concatenate([triangles, _corner_normals(triangles, faces), uv], axis=2)
    front, back = _sides(triangles, faces, ~clear)
    corners = np.vstack([corners[front], _from_behind(corners[back])])
    owner = np.r_[owner[front], owner[back]]

    materials, users = Materials(), dict[Material, list[int]]()
    for index in np.unique(owner).tolist():
        material = materials.of(surfaces[index])
        red, green, blue, alpha = material.colour
        users.setdefault(replace(material, colour=(red, green, blue, max(alpha, least_opacity))), []).append(index)
    return tuple(
        Visual(_mesh(corners[np.isin(owner, indices)], bool(material.maps)), material)
        for material, indices in users.items()
    )
