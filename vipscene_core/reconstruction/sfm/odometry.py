"""The camera's path, one key frame after another."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.reconstruction.sfm.adjustment import Term, adjust, pose_numbers, with_usual
from vipscene_core.reconstruction.sfm.bundle import Bundle, Cameras, jerk_errors
from vipscene_core.reconstruction.sfm.tracks import Tracks
from vipscene_core.runtime.progress import Progress

FITS = 4.0
"""Pixels within which a sighting agrees with its point."""
_MIN_POINTS = 12  # that agree, or else the camera is lost
_MIN_SHARE = 0.4  # the same as a share: unrelated images have a few that agree by chance
_GOOD_SHARE = 0.75  # with more, no other guess is tried
_WINDOW, _LOOSE = 10, 5  # key frames that are looked at for a new one, and those among them that may still move
_BETTER = 0.9  # the share of the error under which the reversed solution is taken
_WORSE = 1.3  # and over which the path so far is beyond doubt
_POINTS = 90  # in each of them


def _terms(window: list[int], times: Array | None) -> list[Term]:
    return [] if times is None or len(window) < 3 else [partial(jerk_errors, np.sort(window), times)]


def _guesses(cameras: Cameras, last: int, pixels: tuple[Array, Array]) -> Iterator[tuple[Array, Array]]:
    """The next camera's rotation and position: for a small step, which is nearly a turn, and then for a wide one."""
    rotation, position = cameras.rotations[last], cameras.positions[last]
    before, after = (cameras.rays(np.full(len(each), last), each)[0] for each in pixels)
    yield Rotation.align_vectors(before, after)[0].as_matrix() @ rotation, position
    seen = pixels[1].astype(float), pixels[0].astype(float), cameras.intrinsics
    essential, fits = cv2.findEssentialMat(*seen, cv2.USAC_DEFAULT, 0.999, FITS / 2, 500)
    if essential is not None:
        _, turn, way, fits, points = cv2.recoverPose(essential, *seen, distanceThresh=1e3, mask=fits)
        if fits.any():
            distance = np.median((points[2] / points[3])[fits.ravel() > 0])
            yield rotation @ turn, position + rotation @ way.ravel() / distance / cameras.usual[last]


def _extended(cameras: Cameras, tracks: Tracks, window: list[int], times: Array | None) -> Cameras | None:
    """With the window's last frame placed, or None if it has too little in common with the one before."""
    last, new = window[-2:]
    pixels = tracks.common(last, new)
    if len(pixels[0]) < _MIN_POINTS:
        return None
    bundle = Bundle(tracks.within(window).thinned(_POINTS), new)
    arriving, known = bundle.others.frame == new, bundle.total(bundle.others.frame != new) > 0
    # At the start the depths are guesses, and all but the first frame must be free to find them.
    starting = len(window) < _WINDOW
    loose, tolerances = (window[1:], (8, 8, 3, *[1] * 6)) if starting else (window[-_LOOSE:], (8, 8, 3, 1, 1))
    best, most = None, max(_MIN_POINTS, _MIN_SHARE * arriving.sum())
    for rotation, position in _guesses(cameras, last, pixels):
        cameras.rotations[new], cameras.positions[new], cameras.usual[new] = rotation, position, cameras.usual[last]
        nearness = bundle.triangulate(cameras, ~(arriving & known[bundle.point]))[0]
        moved, nearness = adjust(cameras, bundle, nearness, pose_numbers(loose), tolerances, _terms(window, times))
        if (agree := np.sum(bundle.misses(moved, nearness)[arriving] < FITS)) >= most:
            best, most = moved, agree
        if agree > _GOOD_SHARE * arriving.sum():
            break
    if best:
        best.usual[new] = with_usual(best, bundle).usual[new]
    return best


def _reversed(cameras: Cameras, tracks: Tracks, window: list[int]) -> tuple[Cameras, float]:
    """With near and far exchanged, and its error over the present one.

    Over a short way, a room that is passed to the left looks much like its hollow cast passed to the right.
    """
    first, bundle = window[0], Bundle(tracks.within(window).thinned(_POINTS))
    steps, ahead = cameras.positions[window] - cameras.positions[first], cameras.rotations[window, :, 2].mean(axis=0)
    ahead /= np.linalg.norm(ahead)
    step = np.zeros(6 * len(cameras.usual) + 1)
    swing = np.cross(ahead, steps)
    step[pose_numbers(window)] = 2 * np.hstack([swing * cameras.usual[window].mean(), np.cross(ahead, swing)]).ravel()
    mirrored, free = cameras.stepped(step), pose_numbers(window[1:])
    own = bundle.cost(*adjust(cameras, bundle, bundle.triangulate(cameras)[0], free, (1,)), 1)
    mirrored, nearness = adjust(mirrored, bundle, bundle.triangulate(mirrored)[0], free, (8, 8, 3, 1, 1, 1))
    return with_usual(mirrored, bundle), bundle.cost(mirrored, nearness, 1) / max(own, 1e-9)


def _retraced(cameras: Cameras, tracks: Tracks, piece: list[int], rows: range, times: Array | None) -> Cameras:
    """With those rows placed anew from the later ones, and all before them carried along."""
    hinge, earlier = piece[rows.start], piece[: rows.start]
    rotation, position, usual = cameras.rotations[hinge].copy(), cameras.positions[hinge].copy(), cameras.usual[hinge]
    for row in reversed(rows):
        cameras = _extended(cameras, tracks, piece[row : row + _WINDOW][::-1], times) or cameras
    turn, scale = cameras.rotations[hinge] @ rotation.T, usual / cameras.usual[hinge]
    cameras.move(earlier, turn, cameras.positions[hinge] - scale * turn @ position, scale)
    return cameras


def pieces_of(
    tracks: Tracks, count: int, intrinsics: Array, times: Array | None, progress: Progress
) -> tuple[Cameras, list[list[int]]]:
    """All key frames' cameras, and the runs of them that hang together. Each run has a frame and a scale of its own."""
    usual = 1 / np.median(tracks.depth[tracks.depth > 0]) if tracks.depth.any() else 1.0
    cameras = Cameras(np.tile(np.eye(3), (count, 1, 1)), np.zeros((count, 3)), np.full(count, usual), intrinsics)
    pieces, sure = [[0]], 0
    for new in range(1, count):
        progress("locate", new / count)
        window = [*pieces[-1][1 - _WINDOW :], new]
        if not (extended := _extended(cameras, tracks, window, times)):
            pieces, sure = [*pieces, [new]], 0
            continue
        cameras, piece = extended, pieces[-1]
        piece.append(new)
        if len(piece) % _LOOSE == 0 or new == count - 1:
            mirrored, ratio = _reversed(cameras, tracks, window)
            if ratio < _BETTER:
                doubtful = range(max(sure, len(piece) - 4 * _WINDOW), len(piece) - len(window))
                cameras = _retraced(mirrored, tracks, piece, doubtful, times) if doubtful else mirrored
            sure = len(piece) - _LOOSE if ratio > _WORSE else sure
    return cameras, pieces
