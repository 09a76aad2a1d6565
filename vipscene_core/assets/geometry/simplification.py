"""Fewer triangles for a mesh that has more than can be seen, by quadric edge collapse."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array

Indexed = tuple[Array, NDArray[np.int32]]
"""(n, 6 or 8) vertices: position, normal and perhaps texture coordinates; and (m, 3) faces."""

_FEWEST = 200  # faces, under which a mesh is not taken
_STRAYS = 99.8  # the percentile of the distances that must be within the tolerance; the rest may be three times as far
_MOST_FACES = 90  # per cent. At a seam the nearest point may have another part of the texture.
_UNTEXTURED = 6  # columns: a position and a normal
_SCALE = 100  # the library's thresholds are absolute, and suit centimetres


def _nearest(mesh: Indexed, points: Array) -> tuple[Array, Array]:
    """For (k, 3) points: the (k, columns) vertex at the nearest point of a mesh, and the corners of its face there."""
    import igl

    vertices, faces = mesh[0].astype(float), mesh[1].astype(np.int64)
    _, nearest, feet = igl.point_mesh_squared_distance(np.array(points, float), vertices[:, :3].copy(), faces)
    corners = vertices[faces[nearest]]
    weights = igl.barycentric_coordinates(feet, *(corners[:, corner, :3].copy() for corner in range(3)))
    return np.einsum("kc,kcv->kv", np.nan_to_num(weights, nan=1 / 3), corners), corners


def _collapsed(mesh: Indexed, count: int) -> Indexed:
    """To about so many faces. A merged vertex takes its normal and texture from where it lies on the mesh."""
    import fast_simplification

    vertices, faces = mesh
    points = vertices[:, :3] * _SCALE
    options = {"target_count": count, "return_collapses": True, "preserve_border": True}
    collapses = fast_simplification.simplify(points, faces, **options)[2]
    merged, fewer, groups = fast_simplification.replay_simplification(points, faces, collapses)
    kept, members = np.zeros((len(merged), vertices.shape[1]), vertices.dtype), np.flatnonzero(groups >= 0)
    kept[groups[members]] = vertices[members]
    if (is_new := np.bincount(groups[members], minlength=len(merged)) > 1).any():
        places = np.clip(merged[is_new] / _SCALE, vertices[:, :3].min(axis=0), vertices[:, :3].max(axis=0))
        found, normals = _nearest(mesh, places)[0], kept[is_new, 3:6]
        is_same_side = (found[:, 3:6] * normals).sum(axis=1, keepdims=True) > 0  # a sheet's back lies where it does
        found[:, 3:6] = np.where(is_same_side, found[:, 3:6], -found[:, 3:6])
        found[:, 3:6] /= np.maximum(np.linalg.norm(found[:, 3:6], axis=1, keepdims=True), 1e-9)
        kept[is_new] = np.c_[places, found[:, 3:]]
    for extreme, bound in ((np.argmin, np.min), (np.argmax, np.max)) if len(kept) else ():  # it still fills its box
        kept[extreme(kept[:, :3], axis=0), range(3)] = bound(vertices[:, :3], axis=0)
    return kept, fewer.astype(np.int32)


def _is_within(whole: Indexed, fewer: Indexed, tolerance: float) -> bool:
    """Whether each surface is near the other."""
    import igl

    (points, faces), (merged, left) = (
        (each[0][:, :3].astype(float), each[1].astype(np.int64)) for each in (whole, fewer)
    )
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


def simplified(mesh: Indexed, tolerance: float) -> Indexed:
    """With its faces halved for as long as the surface and its texture stay within `tolerance` metres.

    Open edges stay as they are, and so do creases and seams, whose vertices are doubled: nothing tears.
    """
    kept, count = mesh, len(mesh[1]) // 2
    while count >= _FEWEST:
        fewer = _collapsed(mesh, count)
        if len(fewer[1]) >= len(kept[1]) or not _is_within(mesh, fewer, tolerance):
            break
        if mesh[0].shape[1] > _UNTEXTURED and not _texture_slide(mesh, fewer) <= tolerance:
            break
        kept, count = fewer, count // 2
    return kept
