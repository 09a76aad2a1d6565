"""What a camera in the room could see of a model: points on its surface, and their colours."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sim_export.mesh_formats.surface import Surface
from sim_export.mesh_formats.textures import texels
from sim_export.pose import Array
from sim_export.solids import area_vectors
from vipscene_core.assets.geometry.rays import sightings

POINTS = 1024
_VIEWS, _SIDE = 7, 40
_LOWEST_EYE = -0.3  # the sine of an elevation: no camera looks up at furniture more steeply
_BEHIND = -0.3  # the cosine past which a view is of the back, whose colour is seldom the front's
_EXPOSURE = 0.85  # white paint is about this bright in a picture
_TEXTURE_SIDE = 64


def _spread(points: Array) -> Array:
    """Keep one point a cell, and shrink the cells until enough of them hold one."""
    random = np.random.default_rng(0)
    points = points[random.permutation(len(points))]
    offsets = points - points.min(axis=0)
    cell = max(float(offsets.max()), 1e-6) / 12
    for _ in range(12):
        kept = np.unique((offsets / cell).astype(np.int64) @ [1, 1 << 20, 1 << 40], return_index=True)[1]
        if len(kept) >= min(POINTS, len(points)):
            break
        cell *= max(0.95 * np.sqrt(len(kept) / POINTS), 0.5)
    return points[np.resize(random.permutation(kept), POINTS)]


def _colours(surface: Surface, faces: NDArray[np.int64], points: Array) -> Array:
    """(n, 4) RGBA at points that lie on the given faces."""
    colours = np.tile(np.clip(surface.colour, 0, 1), (len(faces), 1))
    if surface.texture is not None and surface.uv is not None and len(faces):
        corners = surface.triangles[faces] - points[:, None]
        weights = np.linalg.norm(np.cross(np.roll(corners, -1, axis=1), np.roll(corners, -2, axis=1)), axis=2) + 1e-30
        u, v = np.nan_to_num(np.einsum("nc,ncd->dn", weights, surface.uv[faces]) / weights.sum(axis=1))
        pixels = texels(surface.texture, _TEXTURE_SIDE)
        row, column = (
            (share % 1 * side).astype(int) % side for share, side in zip((-v, u), pixels.shape, strict=False)
        )
        colours[:, :3] *= pixels[row, column] / 255
    return colours


def visible_samples(surfaces: Sequence[Surface]) -> tuple[Array, NDArray[np.uint8]]:
    """(POINTS, 3) evenly spread points in a seeded random order, and the (n, 1, 4) pixels of views from in front."""
    triangles = np.vstack([surface.triangles for surface in surfaces])
    for side in (_SIDE, 3 * _SIDE):  # most rays miss a wire frame
        views = [view for view in sightings(triangles, _VIEWS, side) if view[0][2] > _LOWEST_EYE]
        if sum(len(faces) for _, _, faces in views) >= 2 * POINTS:
            break
    largest = np.argsort(-np.linalg.norm(area_vectors(triangles), axis=1))[:1]  # so that there is always a point
    views.append((np.ones(3), triangles[largest].mean(axis=1), largest))
    points = np.vstack([points for _, points, _ in views])
    faces = np.concatenate([np.where(eye[0] > _BEHIND, faces, -1) for eye, _, faces in views])
    pixels, start = [], 0
    for surface in surfaces:
        own = (faces >= start) & (faces < start + len(surface.triangles))
        pixels.append(_colours(surface, faces[own] - start, points[own]))
        start += len(surface.triangles)
    rgba = np.vstack(pixels) * (_EXPOSURE, _EXPOSURE, _EXPOSURE, 1)
    if (rgba[:, 3] < 0.5).mean() > 0.9:  # glass only counts where there is little else
        rgba[:, 3] = 1
    return _spread(points), np.round(255 * rgba[:, None]).astype(np.uint8)
