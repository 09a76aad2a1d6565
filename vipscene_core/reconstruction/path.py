"""One path from the odometry's pieces: held square to the room's lines, joined, and closed where it returns."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy.spatial.transform import Rotation, Slerp

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.progress import Progress
from vipscene_core.reconstruction import vanishing
from vipscene_core.reconstruction.adjustment import Term, adjust, pose_numbers, with_usual
from vipscene_core.reconstruction.bundle import Bundle, Cameras, jerk_errors, line_errors
from vipscene_core.reconstruction.following import Followed
from vipscene_core.reconstruction.loops import Link, linked, links_of
from vipscene_core.reconstruction.odometry import pieces_of
from vipscene_core.reconstruction.tracks import Tracks

_REACH = 3  # frames with lines on each side, over which the drift is too small to matter
_LONG = 80  # key frames. A shorter path drifts by centimetres.
_BLIND = 2.0  # seconds with nothing to follow, across which a walker's course can be guessed
_POINTS, _SIGHTINGS = (30, 250), 45_000  # for each frame and in all. It bounds memory.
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


def _attach(
    cameras: Cameras, piece: list[int], frame: int, known: int, turn: Array, place: Array, metric: bool
) -> None:
    """Move the piece so that its `frame` is at that place, turned by the nearest quarter, at the scale of `known`."""
    scale = 1.0 if metric else cameras.usual[frame] / cameras.usual[known]
    turn = vanishing.named_like(np.eye(3), turn)
    cameras.move(piece, turn, place - scale * turn @ cameras.positions[frame], scale)


def _coasted(cameras: Cameras, end: Sequence[int], start: Sequence[int], times: Array) -> tuple[Array, Array]:
    """How the world of frames `start` must turn, and where their first is, if the camera kept on as it went."""
    rates = [
        Rotation.from_matrix(cameras.rotations[b] @ cameras.rotations[a].T).as_rotvec()[2] / (times[b] - times[a])
        for a, b in ((end[0], end[-1]), (start[0], start[-1]))
    ]
    gap = times[start[0]] - times[end[-1]]
    rights = cameras.rotations[[end[-1], start[0]], :2, 0] @ (1, 1j)
    heading = np.angle(rights[0] / rights[1]) + np.mean(rates) * gap
    speed = (cameras.positions[end[-1]] - cameras.positions[end[0]]) / (times[end[-1]] - times[end[0]])
    return Rotation.from_rotvec((0, 0, heading)).as_matrix(), cameras.positions[end[-1]] + speed * gap * (1, 1, 0)


def _join(
    cameras: Cameras, pieces: Sequence[list[int]], links: Sequence[Link], times: Array | None, metric: bool
) -> list[int]:
    """The longest piece with all that can be tied to it: by what both show, or else across a short blind stretch."""
    rest = sorted(pieces, key=len)
    joined = [rest.pop()]
    while rest:
        placed, loose = {frame for piece in joined for frame in piece}, {f: piece for piece in rest for f in piece}
        ties = [k for k in links if {k.first, k.second} & placed and {k.first, k.second} & loose.keys()]
        ends = [(a[::way], b[::way]) for a in joined for b in rest for way in [1 if a[0] < b[0] else -1]]
        gaps = [np.inf if times is None else abs(times[b[0]] - times[a[-1]]) for a, b in ends]
        if ties:
            link = max(ties, key=lambda link: len(link.points))
            known, frame = (link.first, link.second) if link.first in placed else (link.second, link.first)
            turn, place = link.world_turn(cameras), cameras.positions[known]
            turn = turn if known == link.first else turn.T
        elif times is not None and min(gaps) < _BLIND:
            end, start = ends[int(np.argmin(gaps))]
            known, frame, (turn, place) = end[-1], start[0], _coasted(cameras, end[-4:], start[:4], times)
        else:
            break
        _attach(cameras, loose[frame], frame, known, turn, place, metric)
        rest.remove(loose[frame])
        joined.append(loose[frame])
    return sorted(frame for piece in joined for frame in piece)


class _Whole:
    """Adjusts all frames of a path together."""

    def __init__(self, followed: Followed, frames: list[int], times: Array | None) -> None:
        self._frames, self._most = frames, int(np.clip(_SIGHTINGS // len(frames), *_POINTS))
        self._tracks = followed.tracks.within(frames).thinned(self._most)
        self._bundle = Bundle(self._tracks)
        self._terms: list[Term] = []
        if times is not None and len(frames) > 2:
            self._terms.append(partial(jerk_errors, np.array(frames), times))
        if lines := {frame: followed.lines[frame][: self._most] for frame in frames if frame in followed.lines}:
            self._terms.append(partial(line_errors, lines))

    def adjusted(
        self, cameras: Cameras, tolerances: Sequence[float], zoom: bool, progress: Progress, more: Tracks | None = None
    ) -> Cameras:
        bundle = Bundle(self._tracks + more.within(self._frames).thinned(self._most)) if more else self._bundle
        free = np.r_[np.delete(pose_numbers(self._frames), (3, 4, 5)), np.full(int(zoom), 6 * len(cameras.usual))]
        for tolerance in tolerances:
            bundle = Bundle(bundle.sound(cameras, _SLIPPED)) if tolerance == 1 else bundle
            progress("adjust", 0.0)
            cameras = with_usual(cameras, self._bundle)
            cameras = adjust(cameras, bundle, bundle.triangulate(cameras)[0], free, [tolerance] * 4, self._terms)[0]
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

    def error(self, cameras: Cameras) -> float:
        return self._bundle.cost(cameras, self._bundle.triangulate(cameras)[0], 1.0)


def trace(footage: Footage, followed: Followed, intrinsics: Array, progress: Progress) -> tuple[Cameras, list[int]]:
    """The cameras, with z up, and the key frames for which they hold."""
    times = None if footage.times is None else np.array(footage.times)[followed.indices]
    cameras, pieces = pieces_of(followed.tracks, len(followed.indices), intrinsics, times, progress)
    pieces = [piece for piece in pieces if len(piece) > 2] or [max(pieces, key=len)]
    for piece in pieces:
        progress("adjust", 0.0)
        _square(cameras, piece, followed.lines)
    links: list[Link] = []
    if len(pieces) > 1 or len(pieces[0]) > _LONG:
        links, features = links_of(footage, followed.indices, cameras, pieces, progress)
    sensed = bool(followed.tracks.depth.any())
    frames = _join(cameras, pieces, links, times, sensed)
    if len(frames) == 1:
        return cameras, frames
    whole, looks = _Whole(followed, frames, times), cameras.rotations[frames, :, 2]
    turn = float(np.arccos(np.clip((looks @ looks[:: len(looks) // 20 + 1].T).min(), -1, 1)))
    zoom = footage.intrinsics is None and turn > _CALIBRATING_TURN
    found = whole.adjusted(cameras, (3, 1), zoom, progress)
    if abs(np.log(found.intrinsics[0, 0] / intrinsics[0, 0])) > _FOCAL_DOUBT:
        found, zoom = whole.adjusted(cameras, (3, 1), False, progress), False
    if not sensed and (pan := whole.as_pan(found, footage.intrinsics is None and turn > _CALIBRATING_TURN / 4)):
        return pan, frames
    if links := [link for link in links if link.holds(found)]:
        closed = whole.adjusted(found, (30, 8, 2, 1), zoom, progress, linked(links, features))
        found = closed if whole.error(closed) < _STRAIN * whole.error(found) else found
    return found, frames
