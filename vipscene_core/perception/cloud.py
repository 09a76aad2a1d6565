"""All the surface that was seen, as one cloud."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array
from vipscene_core.reconstruction.views import View, depth_maps

CELL = 0.04
"""Metres. There is one point in each cube of this side, so that near surfaces weigh no more than far ones."""
_REACH = 30.0  # metres from the room's origin: the rest is scenery


def cell_numbers(points: Array, side: float) -> NDArray[np.int64]:
    """(n,): the same for (n, 2 or 3) points in the same cell of a grid."""
    return (np.floor(points / side).astype(np.int64) + 2**19) @ 2 ** (20 * np.arange(points.shape[1]))


@dataclass(frozen=True, eq=False)
class Cloud:
    points: Array
    normals: Array
    """(n, 3): shorter than 1 where the views disagree or know none."""
    error: Array
    """(n,): metres by which each point may be off."""

    def __getitem__(self, rows: NDArray[np.bool_]) -> Cloud:
        return Cloud(self.points[rows], self.normals[rows], self.error[rows])


def surface(views: Sequence[View], device: str) -> tuple[Array, Array]:
    """(n, 3) points sampled from all views, and their normals, which are 0 where unknown."""
    points, normals = [], []
    for view in views:
        maps = depth_maps([view], device)
        known = maps.depth[:, ::3, ::3] > 0
        points.append(maps.points[:, ::3, ::3][known].double().cpu().numpy())
        normals.append(maps.normals(stride=3)[known].double().cpu().numpy())
    return np.vstack(points), np.vstack(normals)


def fuse(views: Sequence[View], noise: float, device: str) -> Cloud:
    points, normals = surface(views, device)
    rows = np.hstack([points, normals])[np.abs(points).max(axis=1) < _REACH]
    cells = np.unique(cell_numbers(rows[:, :3], CELL), return_inverse=True)[1]
    means = np.column_stack([np.bincount(cells, column) for column in rows.T]) / np.bincount(cells)[:, None]
    # A camera sees across the room, not what is at its feet, so the mean of the path stands for all its places.
    distance = np.linalg.norm(means[:, :3] - np.mean([view.position for view in views], axis=0), axis=1)
    return Cloud(means[:, :3], means[:, 3:], noise * np.maximum(distance, 2.0))
