"""Places that the camera comes back to. They undo its drift, and join the pieces of a path that was lost."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.reconstruction.sfm.bundle import Cameras
from vipscene_core.reconstruction.sfm.matching import match
from vipscene_core.reconstruction.sfm.tracks import Rows, Tracks
from vipscene_core.reconstruction.views import evenly
from vipscene_core.runtime.progress import Progress

_STRIDE, _FEWEST, _MOST = 3, 30, 240  # key frames for each one that is matched, and the bounds on how many are
_MIN_MATCHES = 20
_FAR = 15  # key frames
_EPIPOLAR = 1.5  # pixels
_QUARTERS = Rotation.from_rotvec(np.outer(range(4), (0, 0, np.pi / 2))).as_matrix()
_SAME_WAY = np.radians(50)  # between two looks that can show the same things
_SAME_TURN = np.radians(8)  # between the turn that two pictures show and the one that their lines give


@dataclass(frozen=True, eq=False)
class LoopClosure:
    first: int
    second: int
    first_from_second: Array
    """(3, 3), between the two cameras."""
    points: Rows
    """(n, 2): the numbers of the features that are the same."""

    def world_turn(self, cameras: Cameras) -> Array:
        """(3, 3): how the second camera's world must turn to be the first's."""
        return cameras.rotations[self.first] @ self.first_from_second @ cameras.rotations[self.second].T

    def quarter(self, cameras: Cameras) -> int | None:
        """That turn in quarters about z, or None if it is no such turn."""
        cosines = (np.einsum("nij,ij->n", _QUARTERS, self.world_turn(cameras)) - 1) / 2
        return int(cosines.argmax()) if cosines.max() > np.cos(_SAME_TURN) else None

    def reversed(self) -> LoopClosure:
        return LoopClosure(self.second, self.first, self.first_from_second.T, self.points[:, ::-1])


def loop_closures(
    footage: Footage, indices: Sequence[int], cameras: Cameras, pieces: Sequence[Sequence[int]], progress: Progress
) -> tuple[list[LoopClosure], Tracks]:
    """Pairs of key frames that show the same things, and all features, each as a point of its own."""
    frames, piece = np.concatenate(pieces), np.repeat(np.arange(len(pieces)), [len(each) for each in pieces])
    rows = evenly(len(frames), int(np.clip(len(frames) // _STRIDE, _FEWEST, _MOST)))
    frames, piece, looks = frames[rows], piece[rows], cameras.rotations[frames[rows], :, 2]
    possible = (looks @ looks.T > np.cos(_SAME_WAY)) | (piece[:, None] != piece)
    matches = match(footage, [indices[frame] for frame in frames], progress, possible)
    counts = [len(points) for points in matches.points]
    starts, links = np.cumsum([0, *counts]), []
    for (a, b), same in matches.pairs.items():
        progress("match", 1.0)
        if len(same) >= _MIN_MATCHES:
            seen = matches.points[b][same[:, 1]], matches.points[a][same[:, 0]], cameras.intrinsics
            essential, fits = cv2.findEssentialMat(*seen, cv2.USAC_DEFAULT, 0.999, _EPIPOLAR, 500)
            if essential is not None and fits.sum() >= _MIN_MATCHES:
                turn = max(cv2.decomposeEssentialMat(essential)[:2], key=np.trace)
                links.append(
                    LoopClosure(frames[a], frames[b], np.asarray(turn, float), same[fits.ravel() > 0] + starts[[a, b]])
                )
    return links, Tracks(frames.repeat(counts), np.arange(starts[-1]), np.vstack(matches.points), np.zeros(starts[-1]))


def returning(links: Sequence[LoopClosure], features: Tracks, pieces: Sequence[Sequence[int]]) -> Tracks:
    """The tracks that the links make of the features, where they reach further than a corner is followed."""
    pairs = np.vstack([link.points for link in links])
    count, point = connected_components(sparse.coo_array((np.ones(len(pairs)), pairs.T), (len(features),) * 2))
    places = features.frame + _FAR * np.searchsorted([piece[0] for piece in pieces], features.frame, "right")
    first, last = np.full(count, places.max()), np.zeros(count, int)
    np.minimum.at(first, point, places)
    np.maximum.at(last, point, places)
    once_a_frame = np.bincount(np.unique(np.c_[point, features.frame], axis=0)[:, 0]) == np.bincount(point)
    return replace(features, point=point)[(once_a_frame & (last - first > _FAR))[point]]
