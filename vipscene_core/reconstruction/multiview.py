"""The geometry role without a learned model: poses from tracks, and depth by multi-view stereo or from the sensor."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from sim_export.pose import Array
from vipscene_core.footage.frames import MIN_FRAMES, Footage, Frame, refusal
from vipscene_core.progress import Progress
from vipscene_core.reconstruction import standpoints
from vipscene_core.reconstruction.depth import STEREO_NOISE, sampled, stereo_views
from vipscene_core.reconstruction.poses import Poses, find_poses
from vipscene_core.reconstruction.sensor import SENSOR_NOISE
from vipscene_core.reconstruction.tracks import Located
from vipscene_core.reconstruction.views import Reconstruction, View, halved

MIN_COVERAGE = 0.3
"""With poses for less of the footage than this, and for few frames, one good frame shows more of the room."""
MIN_PARALLAX = 0.04
"""The camera's travel over the distance to the scene. Under it, depth errors pass a tenth."""
_ENOUGH_FRAMES = 12
_MIN_POINTS = 15  # with a known distance, for a frame to get depth


def has_parallax(positions: Sequence[Array], distance: float) -> bool:
    return bool(np.linalg.norm(np.ptp(positions, axis=0)) >= MIN_PARALLAX * distance)


def _sensor_scale(frames: Sequence[Frame], cameras: Mapping[int, Located], intrinsics: Array) -> float:
    """Metres per unit: the median ratio of measured to triangulated depth. NaN if nothing was measured."""
    ratios: list[float] = []
    for frame in frames:
        assert frame.depth is not None
        points = cameras[frame.index].points
        pixels = np.clip((points / points[:, 2:] @ intrinsics.T)[:, 1::-1], 0, np.array(frame.depth.shape) - 1)
        ratio = frame.depth[tuple(pixels.astype(int).T)] / points[:, 2]
        ratios.extend(ratio[ratio > 0])
    return float(np.median(ratios or [np.nan]))


def _sensed(footage: Footage, found: Poses, cameras: Mapping[int, Located], chosen: Sequence[int]) -> Reconstruction:
    frames, intrinsics = list(footage.read(chosen)), halved(found.intrinsics)
    if np.isnan(scale := _sensor_scale(frames, cameras, intrinsics)):
        raise refusal(footage.path, "the depth frames are empty")
    poses = np.array([cameras[frame.index].world_from_camera for frame in frames])
    poses[:, :3, 3] *= scale
    pairs = zip(frames, poses, strict=True)
    views = [View(f.rgb, f.depth, intrinsics, pose, index=f.index) for f, pose in pairs if f.depth is not None]
    return Reconstruction(views, True, found.coverage, f"{found.method} and the depth sensor", 2 * SENSOR_NOISE)


def reconstruct(footage: Footage, device: str, progress: Progress) -> Reconstruction:
    found = find_poses(footage, progress)
    sensed = next(footage.read([0])).depth is not None
    cameras = {index: camera for index, camera in found.cameras.items() if len(camera.ids) >= _MIN_POINTS}
    distance = float(np.median([np.median(camera.points[:, 2]) for camera in cameras.values()] or [1]))
    if sensed:
        if not cameras:
            raise refusal(footage.path, "the frames show too little with a depth for the camera to be followed")
        return _sensed(footage, found, cameras, sampled(footage, cameras, distance))
    if len(found.cameras) < 2 or (found.coverage < MIN_COVERAGE and len(found.cameras) < _ENOUGH_FRAMES):
        return standpoints.scattered(footage, found.intrinsics, progress)
    positions = [camera.world_from_camera[:3, 3] for camera in cameras.values()]
    if len(cameras) < MIN_FRAMES or not has_parallax(positions, distance):
        return standpoints.panned(footage, found, progress)
    views = stereo_views(
        footage, cameras, sampled(footage, cameras, distance), halved(found.intrinsics), device, progress
    )
    return Reconstruction(views, False, found.coverage, f"{found.method} and plane-sweep stereo", STEREO_NOISE)
