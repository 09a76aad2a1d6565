"""Where each key frame was taken, by whichever way locates most of them."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from sim_export.pose import Array
from vipscene_core.footage.frames import MIN_FRAMES, Footage
from vipscene_core.reconstruction import vanishing
from vipscene_core.reconstruction.sfm.adjustment import MEASURED
from vipscene_core.reconstruction.sfm.bundle import Bundle
from vipscene_core.reconstruction.sfm.feature_tracking import FeatureTracks, track_features
from vipscene_core.reconstruction.sfm.odometry import FITS, pieces_of
from vipscene_core.reconstruction.sfm.tracks import Located
from vipscene_core.reconstruction.sfm.trajectory import Trajectory, retrace, trace
from vipscene_core.reconstruction.views import evenly
from vipscene_core.runtime.progress import Progress

_GOOD_COVERAGE = 0.8  # following that reaches this is not worth a second try by matching
_AGREEMENT, _DOUBT = 0.52, 0.35  # with less agreement, a followed frame is worth only this much of a matched one
_JOINED_PHOTOS = 0.7  # and photos that the view graph joined this much: COLMAP places fewer, but fewer of them wrongly
_MOST_PHOTOS = 100  # for COLMAP. More frames are a walk, on which it takes long and adds nothing.
_CALIBRATING = 10  # frames whose lines give the focal length
_STRETCH, _MARGIN = 100, 15  # key frames that are triangulated at once, and those around them that help


@dataclass(frozen=True, eq=False)
class Poses:
    cameras: dict[int, Located]
    """By the frame's index in the footage."""
    intrinsics: Array
    coverage: float
    method: str
    lines: dict[int, Array]
    """Straight edges in some frames, by their indices."""
    trust: float = 1.0
    """Under 1 where the tracks disagree, and may be of different things that look alike."""


def _intrinsics(footage: Footage, followed: FeatureTracks) -> Array:
    if footage.intrinsics is not None:
        return footage.intrinsics
    lines = list(followed.lines.values())
    focal = vanishing.focal_length(
        [lines[row] for row in evenly(len(lines), _CALIBRATING)], followed.size, footage.focal
    )
    return vanishing.pinhole(focal, followed.size)


def _located(indices: list[int], path: Trajectory) -> dict[int, Located]:
    """Each with the points whose distance is known."""
    located, cameras, frames = {}, path.cameras, path.frames
    for start in range(0, len(frames), _STRETCH):
        bundle = Bundle(path.tracks.within(frames[max(start - _MARGIN, 0) : start + _STRETCH + _MARGIN]))
        nearness, parallax = bundle.triangulate(cameras)
        anchors = bundle.anchors
        points = cameras.positions[anchors.frame] + cameras.rays(anchors.frame, anchors.pixel)[0] / nearness[:, None]
        sound = bundle.total(bundle.misses(cameras, nearness) > FITS) == 0
        sound &= (parallax * nearness / cameras.usual[anchors.frame] > MEASURED) | (anchors.depth > 0)
        for frame in frames[start : start + _STRETCH]:
            rows = np.r_[np.flatnonzero(anchors.frame == frame), bundle.point[bundle.others.frame == frame]]
            rows, pose = rows[sound[rows]], np.eye(4)
            pose[:3, :3], pose[:3, 3] = cameras.rotations[frame], cameras.positions[frame]
            local = (points[rows] - pose[:3, 3]) @ pose[:3, :3]
            located[indices[frame]] = Located(pose, anchors.point[rows], local)
    return located


def _coverage(indices: list[int], located: dict[int, Located], count: int) -> float:
    """Each key frame stands for the frames up to the next."""
    return float(np.diff([*indices, count]) @ np.isin(indices, list(located)) / count)


def _poses(footage: Footage, followed: FeatureTracks, path: Trajectory, method: str) -> Poses:
    located = _located(followed.indices, path)
    lines = {followed.indices[key]: ends for key, ends in followed.lines.items()}
    return Poses(located, path.cameras.intrinsics, _coverage(followed.indices, located, footage.count), method, lines)


def find_poses(footage: Footage, progress: Progress) -> Poses:
    followed = track_features(footage, progress)
    progress("calibrate", 0.0)
    intrinsics = _intrinsics(footage, followed)
    given = {key: footage.poses[index] for key, index in enumerate(followed.indices) if index in footage.poses}
    if len(given) >= max(MIN_FRAMES, _GOOD_COVERAGE * len(followed.indices)):
        path = retrace(followed, given, intrinsics, progress)
        if path.agreement >= _AGREEMENT:
            return _poses(footage, followed, path, "the footage's own poses")
    cameras, pieces = pieces_of(followed.tracks, len(followed.indices), intrinsics, followed.times, progress)
    # The tracks that cross a break are what caused it.
    followed = replace(followed, tracks=followed.tracks.cut_at([piece[0] for piece in pieces]))
    path = trace(footage, followed, cameras, pieces, progress)
    # Where nearly every frame is a key frame the steps are wide, and a corner may be followed to its twin.
    trust = _DOUBT if path.agreement < _AGREEMENT and len(followed.indices) > 0.9 * footage.count else 1.0
    if followed.times is None and len(pieces) > 1 and not followed.tracks.depth.any():
        trust = min(trust, _JOINED_PHOTOS)
    poses = replace(_poses(footage, followed, path, "visual odometry"), trust=trust)
    if trust * poses.coverage >= _GOOD_COVERAGE or not MIN_FRAMES <= len(followed.indices) <= _MOST_PHOTOS:
        return poses
    from vipscene_core.reconstruction.sfm import colmap, matching

    matches = matching.match(footage, followed.indices, progress)
    located, intrinsics = colmap.locate(matches, intrinsics, followed.size, footage.intrinsics is not None, progress)
    matched = Poses(located, intrinsics, _coverage(followed.indices, located, footage.count), "COLMAP", poses.lines)
    return matched if matched.coverage > trust * poses.coverage else poses
