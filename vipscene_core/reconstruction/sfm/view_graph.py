"""The view graph: pairs of key frames that show the same things. They close loops and join a path that was lost."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.reconstruction.sfm.bundle import Cameras
from vipscene_core.reconstruction.sfm.matching import match
from vipscene_core.reconstruction.sfm.tracks import Rows, Tracks
from vipscene_core.reconstruction.views import evenly
from vipscene_core.runtime.progress import Progress

_SPACING = 0.15  # radians of turn and parallax between the key frames that are matched
_MOST = 320  # of them. It bounds memory and time.
_MIN_MATCHES = 15  # that fit an essential matrix. Unrelated frames have up to about twelve.
_EPIPOLAR = 2.0  # pixels
_SAME_WAY = np.radians(60)  # between two viewing directions that can show the same things


@dataclass(frozen=True, eq=False)
class ImagePair:
    first: int
    second: int
    first_from_second: Array
    """(3, 3), between the two cameras."""
    points: Rows
    """(n, 2): the numbers of the features that are the same."""


def _spaced(cameras: Cameras, piece: Sequence[int]) -> Rows:
    """The piece's ends, and frames between them that show something new."""
    turns = np.linalg.norm(np.diff(cameras.rotations[piece, :, 2], axis=0), axis=1)
    parallax = np.linalg.norm(np.diff(cameras.positions[piece], axis=0), axis=1) * cameras.usual[piece[1:]]
    rows = np.unique(np.cumsum([0, *(turns + parallax)]) // _SPACING, return_index=True)[1]
    return np.union1d(np.array(piece)[rows], piece[-1:])


def image_pairs(
    footage: Footage, indices: Sequence[int], cameras: Cameras, pieces: Sequence[Sequence[int]], progress: Progress
) -> tuple[list[ImagePair], Tracks]:
    """The pairs that fit an essential matrix, and all features, each as a point of its own."""
    frames = np.concatenate([_spaced(cameras, piece) for piece in pieces])
    frames = frames[evenly(len(frames), _MOST)]
    piece, looks = np.searchsorted([each[0] for each in pieces], frames, "right"), cameras.rotations[frames, :, 2]
    possible = (looks @ looks.T > np.cos(_SAME_WAY)) | (piece[:, None] != piece)
    matches = match(footage, [indices[frame] for frame in frames], progress, possible)
    counts = [len(points) for points in matches.points]
    starts, pairs = np.cumsum([0, *counts]), []
    for (a, b), same in matches.pairs.items():
        progress("match", 1.0)
        # SIFT gives a point once for each of its orientations.
        same = same[np.unique(matches.points[a][same[:, 0]] @ (1, 1j), return_index=True)[1]]
        if len(same) >= _MIN_MATCHES:
            seen = matches.points[b][same[:, 1]], matches.points[a][same[:, 0]], cameras.intrinsics
            essential, fits = cv2.findEssentialMat(*seen, cv2.USAC_DEFAULT, 0.99, _EPIPOLAR, 200)
            if essential is not None and fits.sum() >= _MIN_MATCHES:
                turn = np.asarray(max(cv2.decomposeEssentialMat(essential)[:2], key=np.trace), float)
                pairs.append(ImagePair(frames[a], frames[b], turn, same[fits.ravel() > 0] + starts[[a, b]]))
    numbers = np.arange(starts[-1])
    return pairs, Tracks(frames.repeat(counts), numbers, np.vstack(matches.points), np.concatenate(matches.depths))


def matched_tracks(pairs: Sequence[ImagePair], features: Tracks) -> Tracks:
    """The features that the pairs chain together, but for chains that meet a frame twice."""
    same = np.vstack([np.empty((0, 2), int), *(pair.points for pair in pairs)])
    count, point = connected_components(sparse.coo_array((np.ones(len(same)), same.T), (len(features),) * 2))
    lengths = np.bincount(point, minlength=count)
    frames_met = np.bincount(np.unique(np.c_[point, features.frame], axis=0)[:, 0], minlength=count)
    return replace(features, point=point)[((frames_met == lengths) & (lengths > 1))[point]]
