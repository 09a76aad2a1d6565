"""The pieces of a lost path, put into one frame. Each is square to the room, so only quarter turns are open."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.reconstruction.sfm.adjustment import MEASURED
from vipscene_core.reconstruction.sfm.bundle import Bundle, Cameras
from vipscene_core.reconstruction.sfm.loop_closure import LoopClosure
from vipscene_core.reconstruction.sfm.tracks import Tracks
from vipscene_core.reconstruction.vanishing import named_like

_BLIND = 2.0  # seconds with nothing to follow, across which a walker's course can be guessed
_NEAR, _MANY = 5, 50  # a link ties pieces within so many key frames, or by so many matches. Wallpaper gives fewer.
_STRETCH = 60  # key frames of a piece, at most, by which its scale is judged


def _lengths(cameras: Cameras, piece: Sequence[int], frame: int, tracks: Tracks, times: Array) -> Array:
    """What stays about the same throughout a walk: the distance of things, the drop to the lowest, and the speed."""
    near = sorted(sorted(piece, key=lambda other: abs(other - frame))[:_STRETCH])
    bundle = Bundle(tracks.within(near))
    nearness, parallax = bundle.triangulate(cameras)
    drops = -cameras.rays(bundle.anchors.frame, bundle.anchors.pixel)[0][:, 2] / nearness
    drop = np.percentile(drops[parallax > MEASURED], 95) if np.any(parallax > MEASURED) else 0
    speed = np.median(np.linalg.norm(np.diff(cameras.positions[near], axis=0), axis=1) / np.diff(times[near]))
    distance = 1 / np.median(cameras.usual[near])
    return np.maximum([distance, drop, speed], 0.02 * distance)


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


def _tie(
    cameras: Cameras, links: Sequence[LoopClosure], placed: set[int], loose: dict[int, list[int]]
) -> LoopClosure | None:
    """From a placed frame to a loose one. A repeated pattern ties them at any turn, so the ties vote."""
    ties = [link if link.first in placed else link.reversed() for link in links]
    ties = [tie for tie in ties if tie.first in placed and tie.second in loose and tie.quarter(cameras) is not None]
    ties = [tie for tie in ties if abs(tie.first - tie.second) <= _NEAR or len(tie.points) >= _MANY]
    weights = [len(tie.points) * (1 + _NEAR / abs(tie.first - tie.second)) for tie in ties]
    claims = [(loose[tie.second][0], tie.quarter(cameras)) for tie in ties]
    votes = [sum(weight for weight, other in zip(weights, claims, strict=True) if other == claim) for claim in claims]
    return ties[np.lexsort((weights, votes))[-1]] if ties else None


def join(
    cameras: Cameras, pieces: Sequence[list[int]], links: Sequence[LoopClosure], tracks: Tracks, times: Array | None
) -> list[int]:
    """The longest piece with all that can be tied to it: by what both show, or else across a short blind stretch."""
    rest, clock = sorted(pieces, key=len), np.arange(len(cameras.usual), dtype=float) if times is None else times
    joined, owners = [rest.pop()], {frame: piece for piece in pieces for frame in piece}
    while rest:
        placed = {frame for piece in joined for frame in piece}
        ends = [(a[::way], b[::way]) for a in joined for b in rest for way in [1 if a[0] < b[0] else -1]]
        end, start = min(ends, key=lambda pair: abs(clock[pair[1][0]] - clock[pair[0][-1]]))
        if tie := _tie(cameras, links, placed, {frame: piece for piece in rest for frame in piece}):
            known, frame, turn, place = tie.first, tie.second, tie.world_turn(cameras), cameras.positions[tie.first]
        elif times is not None and abs(times[start[0]] - times[end[-1]]) < _BLIND:
            known, frame, (turn, place) = end[-1], start[0], _coasted(cameras, end[-4:], start[:4], times)
        else:
            break
        here, there = (_lengths(cameras, owners[each], each, tracks, clock) for each in (known, frame))
        scale, turn = 1.0 if tracks.depth.any() else float(np.median(here / there)), named_like(np.eye(3), turn)
        cameras.move(owners[frame], turn, place - scale * turn @ cameras.positions[frame], scale)
        rest.remove(owners[frame])
        joined.append(owners[frame])
    return sorted(frame for piece in joined for frame in piece)
