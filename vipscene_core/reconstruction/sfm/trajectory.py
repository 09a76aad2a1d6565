"""One path from the odometry's pieces: held square to the room's lines, joined, and closed where it returns."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation, Slerp

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.reconstruction import vanishing
from vipscene_core.reconstruction.sfm.adjustment import Term, adjust, pose_numbers, with_usual
from vipscene_core.reconstruction.sfm.bundle import Bundle, Cameras, jerk_errors, line_errors, step_errors
from vipscene_core.reconstruction.sfm.feature_tracking import FeatureTracks
from vipscene_core.reconstruction.sfm.loop_closure import LoopClosure, loop_closures, returning
from vipscene_core.reconstruction.sfm.submap_merging import join
from vipscene_core.reconstruction.sfm.tracks import Tracks
from vipscene_core.runtime.progress import Progress

_USUAL_DISTANCE, _FURTHEST = 2.5, 15.0  # metres from a camera to most of a room
_REACH = 3  # frames with lines on each side, over which the drift is too small to matter
_LONG = 80  # key frames. A shorter path drifts by centimetres.
_POINTS, _SIGHTINGS = (30, 250), 45_000  # for each frame and in all. It bounds memory.
_DRIFT = 10.0  # pixels. A greater error is of position: the lines hold the rotations, which false matches would bend.
_SLIPPED = 2.0  # pixels. In the end, a sighting that misses by more is left out.
_CALIBRATING_TURN = np.radians(60)  # with less, any focal length has a small error
_FOCAL_DOUBT = 0.35  # the log ratio within which an adjusted focal length is believed
_PARALLAX = 1.7  # the factor by which the error must fall when the camera may move, for distances to show
_STRAIN = 1.15  # the factor by which a true loop may raise the tracks' error. A repeated pattern raises it more.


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


class _Whole:
    """Adjusts all frames of a path together."""

    def __init__(self, followed: FeatureTracks, frames: list[int], times: Array | None, *terms: Term) -> None:
        self._frames, self._most = frames, int(np.clip(_SIGHTINGS // len(frames), *_POINTS))
        self._tracks = followed.tracks.within(frames).thinned(self._most)
        self._bundle = Bundle(self._tracks)
        self._terms = list(terms)
        if times is not None and len(frames) > 2:
            self._terms.append(partial(jerk_errors, np.array(frames), times))
        if lines := {frame: followed.lines[frame][: self._most] for frame in frames if frame in followed.lines}:
            self._terms.append(partial(line_errors, lines))

    def adjusted(
        self, cameras: Cameras, tolerances: Sequence[float], zoom: bool, progress: Progress, more: Tracks | None = None
    ) -> Cameras:
        bundle = Bundle(self._tracks + more.thinned(self._most)) if more else self._bundle
        free = np.r_[np.delete(pose_numbers(self._frames), (3, 4, 5)), np.full(int(zoom), 6 * len(cameras.usual))]
        for tolerance in tolerances:
            loose = free if tolerance < _DRIFT else free[free % 6 >= 3]
            bundle = Bundle(bundle.sound(cameras, _SLIPPED)) if tolerance == 1 else bundle
            progress("adjust", 0.0)
            cameras = with_usual(cameras, self._bundle)
            cameras = adjust(cameras, bundle, bundle.triangulate(cameras)[0], loose, [tolerance] * 4, self._terms)[0]
        return cameras

    def as_pan(self, cameras: Cameras, zoom: bool) -> Cameras | None:
        """The cameras at one spot, if that explains the tracks nearly as well."""
        turns = pose_numbers(self._frames).reshape(-1, 6)[:, :3]
        free = np.r_[turns.ravel(), np.full(int(zoom), 6 * len(cameras.usual))]
        spot = replace(cameras, positions=np.zeros_like(cameras.positions))
        spot, nearness = adjust(spot, self._bundle, self._bundle.prior(spot)[0], free, (8, 3, 1, 1), self._terms)
        turned = np.percentile(self._bundle.misses(spot, nearness), 75)
        moved = np.percentile(self._bundle.misses(cameras, self._bundle.triangulate(cameras)[0]), 75)
        return spot if turned < _PARALLAX * moved + 0.3 else None

    def agreement(self, cameras: Cameras) -> float:
        """The share of sightings that fit, in the worst tenth of the frames."""
        fits = self._bundle.misses(cameras, self._bundle.triangulate(cameras)[0]) < _SLIPPED
        frames = np.r_[self._bundle.others.frame, self._bundle.anchor]
        seeing = np.flatnonzero(np.bincount(frames) > 2 * _POINTS[0])
        return float(np.percentile(ndimage.mean(np.tile(fits, 2), frames, seeing), 10)) if len(seeing) else 0.0

    def error(self, cameras: Cameras) -> float:
        return self._bundle.cost(cameras, self._bundle.triangulate(cameras)[0], 1.0)


def trace(
    footage: Footage,
    followed: FeatureTracks,
    cameras: Cameras,
    pieces: list[list[int]],
    times: Array | None,
    progress: Progress,
) -> tuple[Cameras, list[int], float]:
    """The cameras with z up, the key frames for which they hold, and how well the tracks agree, from 0 to 1."""
    pieces = [piece for piece in pieces if len(piece) > 2] or [max(pieces, key=len)]
    for piece in pieces:
        progress("adjust", 0.0)
        _square(cameras, piece, followed.lines)
    links: list[LoopClosure] = []
    if len(pieces) > 1 or len(pieces[0]) > _LONG:
        links, features = loop_closures(footage, followed.indices, cameras, pieces, progress)
    sensed = bool(followed.tracks.depth.any())
    frames = join(cameras, pieces, links, followed.tracks, times)
    if len(frames) == 1:
        return cameras, frames, 1.0
    whole, looks = _Whole(followed, frames, times), cameras.rotations[frames, :, 2]
    turn = float(np.arccos(np.clip((looks @ looks[:: len(looks) // 20 + 1].T).min(), -1, 1)))
    zoom = footage.intrinsics is None and turn > _CALIBRATING_TURN
    found = whole.adjusted(cameras, (3, 1), zoom, progress)
    if abs(np.log(found.intrinsics[0, 0] / cameras.intrinsics[0, 0])) > _FOCAL_DOUBT:
        found, zoom = whole.adjusted(cameras, (3, 1), False, progress), False
    if not sensed and (pan := whole.as_pan(found, footage.intrinsics is None and turn > _CALIBRATING_TURN / 4)):
        return pan, frames, whole.agreement(found)
    links = [link for link in links if link.quarter(found) == 0]
    if links and len(loops := returning(links, features, pieces).within(frames)):
        # Pieces have only a guess of their place and scale so far, so they get further to move, and more trust.
        reach, strain = ((30,), _STRAIN) if len(pieces) == 1 else ((100, 30), _STRAIN**3)
        closed = whole.adjusted(found, (*reach, 8, 2, 1), zoom, progress, loops)
        found = closed if whole.error(closed) < strain * whole.error(found) else found
    return found, frames, whole.agreement(found)


def retrace(
    followed: FeatureTracks, given: Mapping[int, Array], intrinsics: Array, progress: Progress
) -> tuple[Cameras, list[int], float]:
    """Like `trace`, from a robot's own poses by key frame. They bridge all that the pictures cannot show."""
    frames, poses = list(given), np.tile(np.eye(4), (len(followed.indices), 1, 1))
    poses[frames] = list(given.values())
    cameras = Cameras(poses[:, :3, :3], poses[:, :3, 3], np.full(len(poses), 1 / _USUAL_DISTANCE), intrinsics)
    _square(cameras, frames, followed.lines)
    steps = partial(step_errors, np.array(frames), np.diff(cameras.positions[frames], axis=0))
    whole = _Whole(followed, frames, None, steps)
    cameras = whole.adjusted(cameras, (9, 9, 3, 1), False, progress)
    is_kept = np.median(np.abs(steps(cameras).residuals)) < 1 and np.median(cameras.usual[frames]) > 1 / _FURTHEST
    return cameras, frames, whole.agreement(cameras) if is_kept else 0.0
