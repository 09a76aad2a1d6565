"""One path from the odometry's pieces: held square to the room's lines, joined, and closed where it returns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.reconstruction import vanishing
from vipscene_core.reconstruction.sfm.bundle import Cameras, step_errors
from vipscene_core.reconstruction.sfm.feature_tracking import FeatureTracks
from vipscene_core.reconstruction.sfm.floor_anchoring import floor_anchored
from vipscene_core.reconstruction.sfm.global_adjustment import GlobalAdjustment
from vipscene_core.reconstruction.sfm.positioning import positioned
from vipscene_core.reconstruction.sfm.rotation_averaging import SAME_TURN, Edges, averaged, merge
from vipscene_core.reconstruction.sfm.tracks import Tracks
from vipscene_core.reconstruction.sfm.view_graph import image_pairs, matched_tracks
from vipscene_core.runtime.progress import Progress

_USUAL_DISTANCE, _FURTHEST = 2.5, 15.0  # metres from a camera to most of a room
_REACH = 3  # frames with lines on each side, over which the drift is too small to matter
_LONG = 80  # key frames. A shorter path drifts by centimetres.
_WRONG_TURN = np.radians(5)  # between the odometry's step and the averaged rotations
_PLACING = 40  # tracks of each kind in a frame, for global positioning
_CALIBRATING_TURN = np.radians(60)  # with less, any focal length has a small error
_STRAIN = 1.15  # the factor by which a true loop may raise the tracks' error. A repeated pattern raises it more.


@dataclass(frozen=True, eq=False)
class Trajectory:
    cameras: Cameras
    """With z up."""
    frames: list[int]
    """The key frames for which they hold."""
    tracks: Tracks
    agreement: float
    """How well the tracks fit, from 0 to 1."""


def _square(cameras: Cameras, piece: list[int], lines: Mapping[int, Array]) -> None:
    """Into the room's axes, which are followed from the frames with most lines outward as they drift."""
    ruled = [frame for frame in piece if frame in lines]
    if not ruled:
        return
    planes = [vanishing.in_world([lines[f]], [cameras.intrinsics], cameras.rotations[[f]]) for f in ruled]

    def around(row: int, reach: int) -> slice:
        return slice(max(row - reach, 0), row + reach + 1)

    best = int(np.argmax([sum(each[2].sum() for each in planes[around(row, _REACH)]) for row in range(len(ruled))]))
    near = around(best, 3 * _REACH)
    axes = {best: vanishing.room_axes(np.hstack(planes[near]), cameras.rotations[ruled[near]])}
    for row in [*range(best + 1, len(ruled)), *range(best - 1, -1, -1)]:
        known = axes[row - 1 if row > best else row + 1]
        axes[row] = vanishing.polish(known[None], np.hstack(planes[around(row, _REACH)]))[0][0]
    turns = Rotation.from_matrix([axes[row].T for row in (0, *range(len(ruled)), len(ruled) - 1)])
    turns = Slerp([piece[0] - 1, *ruled, piece[-1] + 1], turns)(piece)
    steps = np.diff(cameras.positions[piece], axis=0, prepend=cameras.positions[piece[:1]])
    cameras.positions[piece] = np.cumsum(turns.apply(steps), axis=0)
    cameras.rotations[piece] = turns.as_matrix() @ cameras.rotations[piece]


def _widest_turn(cameras: Cameras, frames: list[int]) -> float:
    looks = cameras.rotations[frames, :, 2]
    return float(np.arccos(np.clip((looks @ looks[:: len(looks) // 20 + 1].T).min(), -1, 1)))


def _refined(
    footage: Footage,
    followed: FeatureTracks,
    cameras: Cameras,
    frames: list[int],
    matched: Tracks | None,
    progress: Progress,
) -> Trajectory:
    """`matched` are the view graph's tracks, if the cameras come from it."""
    if len(frames) == 1:
        return Trajectory(cameras, frames, followed.tracks, 1.0)
    whole = GlobalAdjustment(followed.tracks, followed.lines, frames, followed.times)
    turn = _widest_turn(cameras, frames) if footage.intrinsics is None else 0
    found = whole.adjusted(
        cameras, (3, 1) if matched is None else (8, 3, 1), turn > _CALIBRATING_TURN, progress, matched
    )
    pan = None if followed.tracks.depth.any() else whole.as_pan(found, turn > _CALIBRATING_TURN / 4)
    tracks = followed.tracks + matched if matched else followed.tracks
    return Trajectory(pan or found, frames, tracks, whole.agreement(found))


def _on_one_floor(followed: FeatureTracks, path: Trajectory, matched: Tracks, progress: Progress) -> Trajectory:
    """Placed once more if a stretch sinks under the floor, unless its tracks hold it there, as on a stair."""
    tracks = followed.tracks.within(path.frames).thinned(2 * _PLACING) + matched.thinned(2 * _PLACING)
    if tracks.depth.any() or not tracks or (anchored := floor_anchored(path.cameras, tracks)) is None:
        return path
    cameras = positioned(path.cameras, path.frames, anchored.thinned(2 * _PLACING), followed.times, progress)
    whole = GlobalAdjustment(anchored, followed.lines, path.frames, followed.times)
    cameras = whole.adjusted(cameras, (8, 3, 1), False, progress)
    plain = GlobalAdjustment(tracks, followed.lines, path.frames, followed.times)
    is_borne = plain.agreement(cameras) * _STRAIN > plain.agreement(path.cameras)
    return replace(path, cameras=cameras) if is_borne else path


def _relocated(
    footage: Footage,
    followed: FeatureTracks,
    cameras: Cameras,
    pieces: list[list[int]],
    odometry: Edges,
    progress: Progress,
) -> Trajectory:
    """The largest whole that the pieces make, by global structure from motion."""
    pairs, features = image_pairs(footage, followed.indices, cameras, pieces, progress)
    edges, cameras = Edges.of_pairs(pairs), replace(cameras, rotations=cameras.rotations.copy())
    frames = merge(cameras.rotations, pieces, edges, followed.times)
    cameras = replace(cameras, rotations=averaged(cameras, odometry, edges, followed.lines))
    matched = matched_tracks(list(compress(pairs, edges.misses(cameras.rotations) < SAME_TURN)), features).within(
        frames
    )
    # Where the odometry turned wrongly, it followed corners to their twins in a repeated pattern.
    slips = odometry.second[odometry.misses(cameras.rotations) > _WRONG_TURN]
    followed = replace(followed, tracks=followed.tracks.cut_at(slips.tolist()))
    if few := followed.tracks.within(frames).thinned(_PLACING) + matched.thinned(_PLACING):
        cameras = positioned(cameras, frames, few, followed.times, progress)
    return _on_one_floor(followed, _refined(footage, followed, cameras, frames, matched, progress), matched, progress)


def trace(
    footage: Footage, followed: FeatureTracks, cameras: Cameras, pieces: list[list[int]], progress: Progress
) -> Trajectory:
    odometry = Edges.of_odometry(cameras.rotations, pieces)
    for piece in pieces:
        progress("adjust", 0.0)
        _square(cameras, piece, followed.lines)
    if len(pieces) > 1:
        return _relocated(footage, followed, cameras, pieces, odometry, progress)
    unclosed = _refined(footage, followed, cameras, pieces[0], None, progress)
    if len(pieces[0]) <= _LONG:
        return unclosed
    closed = _relocated(footage, followed, unclosed.cameras, pieces, odometry, progress)
    whole = GlobalAdjustment(followed.tracks, followed.lines, pieces[0], followed.times)
    return closed if whole.error(closed.cameras) < _STRAIN * whole.error(unclosed.cameras) else unclosed


def retrace(followed: FeatureTracks, given: Mapping[int, Array], intrinsics: Array, progress: Progress) -> Trajectory:
    """Like `trace`, from a robot's own poses by key frame. They bridge all that the images cannot show."""
    frames, poses = list(given), np.tile(np.eye(4), (len(followed.indices), 1, 1))
    poses[frames] = list(given.values())
    cameras = Cameras(poses[:, :3, :3], poses[:, :3, 3], np.full(len(poses), 1 / _USUAL_DISTANCE), intrinsics)
    _square(cameras, frames, followed.lines)
    steps = partial(step_errors, np.array(frames), np.diff(cameras.positions[frames], axis=0))
    whole = GlobalAdjustment(followed.tracks, followed.lines, frames, None, steps)
    cameras = whole.adjusted(cameras, (9, 9, 3, 1), False, progress)
    is_kept = np.median(np.abs(steps(cameras).residuals)) < 1 and np.median(cameras.usual[frames]) > 1 / _FURTHEST
    return Trajectory(cameras, frames, followed.tracks, whole.agreement(cameras) if is_kept else 0.0)
