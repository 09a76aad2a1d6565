"""The room's frame: z up, the floor at 0, and x and y along the walls."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.signal import find_peaks
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.perception.cloud import surface
from vipscene_core.reconstruction.vanishing import in_world, room_axes, segments
from vipscene_core.reconstruction.views import View

_LEVEL = 0.85  # the least z of a level surface's normal
_MIN_PEAK = 0.1  # of the commonest level: a lower level with fewer points is a reflection or noise
_MIN_FLOOR = 0.002  # of all points
_UNDER = (0.015, 0.05)  # of all points, for a small level and a large one. With more under it, it is a seat or a table.
_BAND = 0.05  # of the camera's height: points this near the plane are floor


def _lowest_level(heights: Array, level: Array, areas: Array, camera_z: float) -> float | None:
    """The height of the lowest large level surface under the camera."""
    drop = camera_z - float(np.percentile(heights, 0.5))
    if drop <= 0:
        return None
    counts, edges = np.histogram(level, 120, (camera_z - 1.2 * drop, camera_z - 0.2 * drop), weights=areas)
    density = gaussian_filter1d(counts, 2)
    for peak in find_peaks(density, prominence=_MIN_PEAK * density.max())[0]:
        height = float(edges[peak : peak + 2].mean())
        band = _BAND * (camera_z - height)
        if (share := np.sum(np.abs(level - height) < band) / len(heights)) > _MIN_FLOOR:
            return height if np.mean(heights < height - 3 * band) < np.clip(share / 2, *_UNDER) else None
    return None


def _plane(level: Array, height: float, drop: float) -> tuple[Array, Array]:
    """A point of the floor and its normal, by least squares. A small patch cannot overrule the lines' gravity."""
    centre, slope = np.array([0, 0, height]), np.zeros(2)
    for _ in range(6):
        near = level[np.abs((level - centre) @ (*-slope, 1)) < _BAND * drop]
        centre = near.mean(axis=0)
        spread = (near - centre).T @ (near - centre) / len(near)
        slope = np.linalg.solve(spread[:2, :2] + (0.15 * drop) ** 2 * np.eye(2), spread[:2, 2])
    return centre, np.array([*-slope, 1])


def squared(views: Sequence[View]) -> list[View]:
    """Turned so that the images' straight lines run along the axes, with z up."""
    rotations = np.array([view.world_from_camera[:3, :3] for view in views])
    intrinsics = [np.diag([2.0, 2.0, 1.0]) @ view.intrinsics for view in views]
    lines = [segments(view.rgb) if view.lines is None else view.lines for view in views]
    axes = room_axes(in_world(lines, intrinsics, rotations), rotations)
    return [view.moved(axes.T, -axes.T @ views[0].position) for view in views]


def stand_upright(views: Sequence[View], device: str) -> tuple[list[View], bool]:
    """The views in the room's frame, and whether the floor was seen. If not, it is put under the lowest points."""
    views = squared(views)
    points, normals = surface(views, device)
    positions, level = np.array([view.position for view in views]), points[normals[:, 2] > _LEVEL]
    # A point stands for more surface the further away it is, so a near bed does not outweigh the floor beyond it.
    areas, camera_z = KDTree(positions).query(level)[0] ** 2, float(np.median(positions[:, 2]))
    height = _lowest_level(points[:, 2], level[:, 2], areas, camera_z)
    if height is None:
        return [view.moved(np.eye(3), np.array([0, 0, -np.percentile(points[:, 2], 0.3)])) for view in views], False
    centre, normal = _plane(level, height, camera_z - height)
    tilt = Rotation.align_vectors([(0, 0, 1)], [normal])[0].as_matrix()
    return [view.moved(tilt, np.array([0, 0, -(tilt @ centre)[2]])) for view in views], True
