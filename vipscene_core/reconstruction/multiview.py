"""The geometry role without a learned model: poses from tracks, and depth by multi-view stereo or from the sensor."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from sim_export.pose import Array
from vipscene_core.footage.frames import MIN_FRAMES, Footage, Frame
from vipscene_core.reconstruction import standpoints
from vipscene_core.reconstruction.consistency import shared_points, without_conflict
from vipscene_core.reconstruction.dense.depth import STEREO_NOISE, sampled, stereo_views
from vipscene_core.reconstruction.dense.monocular import MonocularModel
from vipscene_core.reconstruction.sensor import SENSOR_NOISE
from vipscene_core.reconstruction.sfm.poses import Poses, find_poses
from vipscene_core.reconstruction.sfm.tracks import Located
from vipscene_core.reconstruction.views import Reconstruction, View, halved
from vipscene_core.runtime.progress import Progress

MIN_COVERAGE = 0.3
"""With poses for less of the footage than this, and for few frames, one good frame shows more of the room."""
MIN_PARALLAX = 0.04
"""The camera's travel over the distance to the scene. Under it, depth errors pass a tenth."""
_ENOUGH_FRAMES = 12
_MIN_DEPTH = 0.15  # of the pixels. Where a few views confirm less, their poses are wrong or they share too little.
_BORNE = 0.12  # the share of a view's shared points that may be in conflict. Stereo's own errors give up to 0.1.
_MIN_POINTS = 15  # with a known distance, for a frame to get depth


def has_parallax(positions: Sequence[Array], distance: float) -> bool:
    return bool(np.linalg.norm(np.ptp(positions, axis=0)) >= MIN_PARALLAX * distance)


def _sensor_scale(frames: Sequence[Frame], cameras: Mapping[int, Located], intrinsics: Array) -> float:
    """Metres per unit: the median ratio of measured to triangulated depth."""
    ratios: list[float] = []
    for frame in frames:
        assert frame.depth is not None
        points = cameras[frame.index].points
        pixels = np.clip((points / points[:, 2:] @ intrinsics.T)[:, 1::-1], 0, np.array(frame.depth.shape) - 1)
        ratio = frame.depth[tuple(pixels.astype(int).T)] / points[:, 2]
        ratios.extend(ratio[ratio > 0])
    return float(np.median(ratios or [1]))


def _distance(cameras: Mapping[int, Located]) -> float:
    return float(np.median([np.median(each.points[:, 2]) for each in cameras.values() if len(each.ids)] or np.ones(1)))


def _sensed(footage: Footage, found: Poses) -> Reconstruction:
    frames = list(footage.read(sampled(footage, found.cameras, _distance(found.cameras))))
    intrinsics, poses = halved(found.intrinsics), np.array([found.cameras[f.index].world_from_camera for f in frames])
    poses[:, :3, 3] *= _sensor_scale(frames, found.cameras, intrinsics)
    pairs = zip(frames, poses, strict=True)
    views = [View(f.rgb, f.depth, intrinsics, pose, index=f.index) for f, pose in pairs if f.depth is not None]
    return Reconstruction(views, True, found.coverage, f"{found.method} and the depth sensor", 2 * SENSOR_NOISE)


def reconstruct(
    footage: Footage, device: str, progress: Progress, monocular: MonocularModel | None = None
) -> Reconstruction:
    found = find_poses(footage, progress)
    if next(footage.read([0])).depth is not None:
        return _sensed(footage, found)
    cameras = {index: camera for index, camera in found.cameras.items() if len(camera.ids) >= _MIN_POINTS}
    distance, positions = _distance(cameras), [camera.world_from_camera[:3, 3] for camera in found.cameras.values()]
    enough = found.trust * found.coverage >= MIN_COVERAGE or len(found.cameras) >= _ENOUGH_FRAMES
    if enough and len(found.cameras) > 1 and not has_parallax(positions, distance):
        return standpoints.panned(footage, found, progress)
    if not enough or len(cameras) < MIN_FRAMES:
        return standpoints.scattered(footage, found.intrinsics, progress)
    chosen = sampled(footage, cameras, distance)
    views = stereo_views(footage, cameras, chosen, halved(found.intrinsics), device, progress, monocular)
    if np.mean([view.depth > 0 for view in views]) < _MIN_DEPTH and len(views) < _ENOUGH_FRAMES:
        return standpoints.scattered(footage, found.intrinsics, progress)
    method = f"{found.method} and plane-sweep stereo" + (f", fused with {monocular.name}" if monocular else "")
    kept = without_conflict(*shared_points(views), _BORNE)
    views = [replace(view, lines=found.lines.get(view.index)) for view in compress(views, kept)]
    return Reconstruction(views, False, found.coverage * float(kept.mean()), method, STEREO_NOISE)
