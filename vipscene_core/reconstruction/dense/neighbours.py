"""View selection for stereo: which other frames a frame is matched against."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from sim_export.pose import Array
from vipscene_core.reconstruction.sfm.tracks import Located

NEIGHBOURS = 6
_BEST_PARALLAX = 0.13  # radians: wide enough to measure, and narrow enough to match
_NEAR_IN_TIME = 300  # frames that are considered. It bounds the time on a long walk.
_COVERED = 0.5  # what a part of the image is still worth once another neighbour sees it
_PROBES = np.stack(np.meshgrid(*[np.linspace(-0.92, 0.92, 7)] * 2), axis=-1).reshape(-1, 2)  # in half images


def neighbours(cameras: Mapping[int, Located], index: int, intrinsics: Array) -> list[int]:
    """The frames that between them see every part of the image, with a useful parallax and at a like size."""
    own, others = cameras[index], sorted(cameras, key=lambda other: abs(other - index))[1:_NEAR_IN_TIME]
    poses = np.linalg.solve(own.world_from_camera, np.array([cameras[other].world_from_camera for other in others]))
    half_view, distance = intrinsics[:2, 2] / np.diag(intrinsics)[:2], np.median(own.points[:, 2])
    probes = distance * np.column_stack([_PROBES * half_view, np.ones(len(_PROBES))])
    rays = probes - poses[:, None, :3, 3]
    local = rays @ poses[:, :3, :3]
    sees = (np.abs(local[..., :2]) < local[..., 2:] * half_view).all(axis=2)
    sines = (
        np.linalg.norm(np.cross(rays, probes), axis=2) / np.linalg.norm(rays, axis=2) / np.linalg.norm(probes, axis=1)
    )
    parallax, size = (np.maximum(each, 1e-6) for each in (sines / _BEST_PARALLAX, local[..., 2] / distance))
    shared = np.array([len(np.intersect1d(own.ids, cameras[other].ids, assume_unique=True)) for other in others])
    worth = sees * np.minimum(parallax, 1 / parallax) * np.minimum(size, 1 / size) ** 2 * np.sqrt(shared)[:, None]
    chosen: list[int] = []
    while len(chosen) < NEIGHBOURS and worth.any():
        best = worth.sum(axis=1).argmax()
        chosen.append(others[best])
        worth[best] = 0
        worth[:, sees[best]] *= _COVERED
    return chosen
