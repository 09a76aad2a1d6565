"""Fewer triangles for a mesh that has more than can be seen, by quadric edge collapse."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array
from sim_export.shapes import Mesh
from sim_export.solids import distinct
from vipscene_core.assets.geometry.visuals import shaded

Indexed = tuple[Array, NDArray[np.int64]]
"""(n, 3 or 5) vertices: position and perhaps texture coordinates; and (m, 3) faces."""

_FEWEST = 200  # faces, under which a mesh is not taken
_STRAYS = 99.8  # the percentile of the distances that must be within the tolerance; the rest may be three times as far
_MOST_FACES = 90  # per cent. At a seam the nearest point may have another part of the texture.
_WORTH = 0.9  # of its faces: a mesh that would keep more stays as it is
_INWARDS = 0.001  # of the way into one of its faces: a vertex on a seam takes the texture of its own side
_SCALE = 100  # the library's thresholds are absolute, and suit centimetres


def _nearest(mesh: Indexed, points: Array) -> tuple[Array, Array]:
    """For (k, 3) points: the (k, columns) vertex at the nearest point of a mesh, and the corners of its face there."""
    import igl

    vertices, faces = mesh
    _, nearest, feet = igl.point_mesh_squared_distance(np.array(points, float), vertices[:, :3].copy(), faces)
    corners = vertices[faces[nearest]]
    weights = igl.barycentric_coordinates(feet, *(corners[:, corner, :3].copy() for corner in range(3)))
    return np.einsum("kc,kcv->kv", np.nan_to_num(weights, nan=1 / 3), corners), corners


def _collapsed(mesh: Indexed, count: int) -> Indexed:
    """To about so many faces. Each vertex takes its texture from where it lies on the mesh."""
    import fast_simplification

    whole = mesh[0][:, :3]
    points, faces = fast_simplification.simplify(whole * _SCALE, mesh[1], target_count=count, preserve_border=True)
    points, faces = np.clip(points / _SCALE, whole.min(axis=0), whole.max(axis=0)), faces.astype(np.int64)
    for extreme, bound in ((np.argmin, np.min), (np.argmax, np.max)) if len(faces) else ():  # it still fills its box
        points[extreme(points, axis=0), range(3)] = bound(whole, axis=0)
    if mesh[0].shape[1] == 3 or not len(faces):
        return points, faces
    inside = points.copy()
    inside[faces] += _INWARDS * (points[faces].mean(axis=1, keepdims=True) - points[faces])
    return np.c_[points, _nearest(mesh, inside)[0][:, 3:]], faces


def _is_within(whole: Indexed, fewer: Indexed, tolerance: float) -> bool:
    """Whether each surface is near the other."""
    import igl

    (points, faces), (merged, left) = ((vertices[:, :3].copy(), faces) for vertices, faces in (whole, fewer))
    if not len(left):
        return False
    for samples, surface in ((points, (merged, left)), (merged[left].mean(axis=1), (points, faces))):
        distances = np.sqrt(igl.point_mesh_squared_distance(samples, *surface)[0])
        if not (np.percentile(distances, _STRAYS) <= tolerance and distances.max() <= 3 * tolerance):
            return False
    return True


def _texture_slide(whole: Indexed, fewer: Indexed) -> float:
    """The metres by which a texture has moved on most of the coarser mesh's faces, at most."""
    middles = fewer[0][fewer[1]].mean(axis=1)
    found, corners = _nearest(whole, middles[:, :3])
    offsets = np.linalg.norm(found[:, -2:] - middles[:, -2:], axis=1)
    sides = corners - np.roll(corners, 1, axis=1)
    metres, spans = (np.linalg.norm(part, axis=2).sum(axis=1) for part in (sides[..., :3], sides[..., -2:]))
    return float(np.percentile(offsets * metres / np.maximum(spans, 1e-9), _MOST_FACES))


def _halved(corners: Array, tolerance: float) -> Array:
    """(m, 3, 3 or 5) triangles, halved in number for as long as they stay within the tolerance."""
    rows = corners.reshape(-1, corners.shape[2])
    first, places = distinct(rows)
    mesh = kept = rows[first], places.reshape(-1, 3)
    count = len(corners) // 2
    while count >= _FEWEST:
        fewer = _collapsed(mesh, count)
        if len(fewer[1]) >= len(kept[1]) or not _is_within(mesh, fewer, tolerance):
            break
        if rows.shape[1] > 3 and not _texture_slide(mesh, fewer) <= tolerance:
            break
        kept, count = fewer, count // 2
    return np.asarray(kept[0][kept[1]])


def simplified(mesh: Mesh, tolerance: float) -> Mesh:
    """With as few faces as keep the surface and its texture within `tolerance` metres, and shaded anew.

    Open edges stay as they are, and so do a texture's seams, whose vertices are doubled: nothing tears. A sheet that
    has each face twice, to be seen from both sides, is simplified once.
    """
    rows = mesh.vertices if mesh.uv is None else np.hstack([mesh.vertices, mesh.uv])
    corners, (first, alike) = rows[mesh.faces], distinct(np.sort(distinct(rows)[1][mesh.faces], axis=1))
    is_sheet = np.bincount(alike) > 1
    solid, sheets = (_halved(corners[np.sort(first[which])], tolerance) for which in (~is_sheet, is_sheet))
    return shaded(solid, sheets) if len(solid) + 2 * len(sheets) <= _WORTH * len(corners) else mesh
