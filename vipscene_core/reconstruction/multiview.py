"""The geometry role without a learned model: COLMAP's poses, and depth by multi-view stereo or from the sensor."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import cv2
import numpy as np

from sim_export.pose import Array
from vipscene_core.footage.frames import MIN_FRAMES, Footage, Frame, refusal
from vipscene_core.progress import Progress
from vipscene_core.reconstruction import matching, stereo, vanishing
from vipscene_core.reconstruction.colmap import Located, locate
from vipscene_core.reconstruction.lifting import confirmed
from vipscene_core.reconstruction.sensor import SENSOR_NOISE
from vipscene_core.reconstruction.views import (
    MAX_VIEWS,
    PERCEPTION_RATE,
    Reconstruction,
    View,
    depth_maps,
    halved,
    spread,
)

MIN_COVERAGE = 0.3
"""With poses for less of the footage than this, the result would be a corner passed off as the room."""
MIN_PARALLAX = 0.04
"""The camera's travel over the distance to the scene. Under it, depth errors pass a tenth."""
_GOOD_COVERAGE = 0.8  # tracking that reaches this is not worth a second try by matching
_STEREO_NOISE = 0.025
_BEST_BASELINE = 0.1  # over the distance: wide enough to measure, and narrow enough to match
_NEIGHBOURS = 4
_FEWEST_VIEWS = 12  # a short clip is sampled faster, so that its depths can confirm each other


def _evenly(count: int, most: int) -> list[int]:
    return np.linspace(0, count - 1, min(count, most)).round().astype(int).tolist()


def _camera(footage: Footage, progress: Progress) -> tuple[Array, tuple[int, int]]:
    """The intrinsics, and the frames' width and height."""
    pictures = []
    for frame in footage.read(_evenly(footage.count, 10)):
        progress("calibrate", frame.index / footage.count)
        pictures.append(frame.rgb)
    size = pictures[0].shape[1], pictures[0].shape[0]
    if footage.intrinsics is not None:
        return footage.intrinsics, size
    return vanishing.pinhole(vanishing.focal_length(pictures), pictures[0]), size


def _poses(footage: Footage, progress: Progress) -> tuple[dict[int, Located], Array, float]:
    """The key frames that could be located, the intrinsics, and the share of the footage that they cover."""
    intrinsics, size = _camera(footage, progress)
    tracks = matching.follow(footage, progress)
    calibrated = footage.intrinsics is not None
    cameras, intrinsics = locate(tracks, intrinsics, size, calibrated, progress)
    if len(cameras) < _GOOD_COVERAGE * len(tracks.indices):
        matched = locate(matching.match(footage, tracks.indices, progress), intrinsics, size, calibrated, progress)
        cameras, intrinsics = matched if len(matched[0]) > len(cameras) else (cameras, intrinsics)
    return cameras, intrinsics, len(cameras) / len(tracks.indices)


def _neighbours(cameras: Mapping[int, Located], index: int, among: Sequence[int], count: int) -> list[int]:
    """The frames that see the same points from a useful distance, on both sides in time if there are any."""
    own = cameras[index]

    def worth(other: int) -> float:
        baseline = np.linalg.norm(cameras[other].world_from_camera[:3, 3] - own.world_from_camera[:3, 3])
        ratio = baseline / np.median(own.points[:, 2]) / _BEST_BASELINE
        return len(own.ids & cameras[other].ids) * float(min(ratio, 1 / max(ratio, 1) ** 0.7))

    worths = {other: worth(other) for other in among if other != index}
    chosen: list[int] = []
    while worths and len(chosen) < count:
        chosen.append(best := max(worths, key=worths.__getitem__))
        del worths[best]
        worths = {other: value * (0.6 if (other < index) == (best < index) else 1) for other, value in worths.items()}
    return chosen


def _sampled(footage: Footage, cameras: Mapping[int, Located], distance: float) -> list[int]:
    """The located frames that get depth."""
    indices = list(cameras)
    if footage.times is not None:
        times = np.array(footage.times)[indices]
        rate = max(PERCEPTION_RATE, _FEWEST_VIEWS / np.ptp(times))
        indices = [indices[row] for row in np.unique(np.round(times * rate), return_index=True)[1]]
    poses = np.array([cameras[index].world_from_camera for index in indices])
    return [indices[row] for row in spread(poses, distance, 2 * _FEWEST_VIEWS, MAX_VIEWS, 0.1)]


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


def _stereo_views(
    footage: Footage,
    cameras: Mapping[int, Located],
    chosen: Sequence[int],
    intrinsics: Array,
    device: str,
    progress: Progress,
) -> list[View]:
    pictures, greys = {}, {}
    for frame in footage.read(list(cameras)):
        progress("depth", 0.0)
        grey = cv2.cvtColor(frame.rgb, cv2.COLOR_RGB2GRAY)
        greys[frame.index] = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        if frame.index in chosen:
            pictures[frame.index] = frame.rgb

    views: dict[int, View] = {}
    for index in chosen:
        progress("depth", len(views) / len(chosen))
        pose, others = cameras[index].world_from_camera, _neighbours(cameras, index, list(cameras), _NEIGHBOURS)
        small = [greys[i] for i in (index, *others)]
        relative = [np.linalg.solve(cameras[other].world_from_camera, pose) for other in others]
        near, far = np.percentile(cameras[index].points[:, 2], (2, 95)) * (0.7, 1.6)
        depth = stereo.sweep(small, intrinsics, np.array(relative), near, far)
        views[index] = View(pictures[index], depth, intrinsics, pose, index=index)
    checked = []
    for index, view in views.items():
        progress("depth", 1.0)
        others = _neighbours(cameras, index, chosen, _NEIGHBOURS + 2)
        maps = depth_maps([view, *(views[other] for other in others)], device)
        depth = confirmed(maps, _STEREO_NOISE, witnesses=2 if len(chosen) >= _FEWEST_VIEWS else 1)
        checked.append(replace(view, depth=depth.cpu().numpy()))
    return checked


def check_coverage(footage: Footage, located: int, coverage: float) -> None:
    if located < MIN_FRAMES:
        cause = "the camera's path cannot be recovered: it does not move from its place, or its frames share too little"
        raise refusal(footage.path, cause)
    if coverage < MIN_COVERAGE:
        raise refusal(footage.path, f"the camera can be followed through only {coverage:.0%} of the footage")


def check_parallax(footage: Footage, positions: Sequence[Array], distance: float) -> None:
    travel = np.linalg.norm(np.ptp(positions, axis=0))
    if travel < MIN_PARALLAX * distance:
        raise refusal(footage.path, "the camera hardly moves from its place, so distances cannot be measured")


def reconstruct(footage: Footage, device: str, progress: Progress) -> Reconstruction:
    cameras, intrinsics, coverage = _poses(footage, progress)
    check_coverage(footage, len(cameras), coverage)
    distance = float(np.median([np.median(camera.points[:, 2]) for camera in cameras.values()]))
    check_parallax(footage, [camera.world_from_camera[:3, 3] for camera in cameras.values()], distance)
    chosen, intrinsics = _sampled(footage, cameras, distance), halved(intrinsics)
    if footage.kind != "rgbd":
        views = _stereo_views(footage, cameras, chosen, intrinsics, device, progress)
        return Reconstruction(views, False, coverage, "COLMAP and plane-sweep stereo", _STEREO_NOISE)
    frames = list(footage.read(chosen))
    if np.isnan(scale := _sensor_scale(frames, cameras, intrinsics)):
        raise refusal(footage.path, "the depth frames are empty")
    poses = np.array([cameras[frame.index].world_from_camera for frame in frames])
    poses[:, :3, 3] *= scale
    views = [View(f.rgb, f.depth, intrinsics, p) for f, p in zip(frames, poses, strict=True) if f.depth is not None]
    return Reconstruction(views, True, coverage, "COLMAP and the depth sensor", 2 * SENSOR_NOISE)
