"""Rotation averaging: every key frame's rotation from the odometry, the view graph and the room's lines together."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.linalg import spsolve
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.reconstruction import vanishing
from vipscene_core.reconstruction.sfm.bundle import Cameras
from vipscene_core.reconstruction.sfm.tracks import Rows
from vipscene_core.reconstruction.sfm.view_graph import ImagePair

_ODOMETRY, _MATCHED, _LINES = np.radians((1.0, 2.5, 1.5))  # the usual error of each kind of measurement
_FULL_PAIR, _FULL_LINES = 60, 2000.0  # the matches, and pixels of line along the axes, from which they are that good
SAME_TURN = np.radians(15)  # between two estimates that agree
_MIN_VOTES = 0.4  # in full pairs. One weak pair is too easily a repeated pattern.
_NEAR, _NEAR_BONUS = 5, 2.0  # pairs within so many key frames are seldom false, and count so many times
_BLIND = 2.0  # seconds with nothing to follow, across which a walker's turning can be guessed
_COURSE = 4  # key frames that show how the camera was turning
_TOLERANCES = np.radians((30, 20, 12, 8, 5, 4, 3, 3, 3))  # of the robust loss, step by step


@dataclass(frozen=True, eq=False)
class Edges:
    """Measured rotations between pairs of key frames."""

    first: Rows
    second: Rows
    first_from_second: Array
    """(n, 3, 3)."""
    weight: Array

    @classmethod
    def of_pairs(cls, pairs: Sequence[ImagePair]) -> Edges:
        first, second = np.array([(pair.first, pair.second) for pair in pairs], int).reshape(-1, 2).T
        turns = np.array([pair.first_from_second for pair in pairs]).reshape(-1, 3, 3)
        return cls(first, second, turns, np.minimum([len(pair.points) / _FULL_PAIR for pair in pairs], 1))

    @classmethod
    def of_odometry(cls, rotations: Array, pieces: Sequence[Sequence[int]]) -> Edges:
        first = np.array([frame for piece in pieces for frame in piece[:-1]], int)
        return cls(first, first + 1, rotations[first].transpose(0, 2, 1) @ rotations[first + 1], np.ones(len(first)))

    def world_turns(self, rotations: Array) -> Array:
        """(n, 3, 3): how each second camera would have to turn, in the world, to fit."""
        return rotations[self.first] @ self.first_from_second @ rotations[self.second].transpose(0, 2, 1)

    def misses(self, rotations: Array) -> Array:
        """(n,): radians."""
        return np.arccos(np.clip((np.einsum("nii->n", self.world_turns(rotations)) - 1) / 2, -1, 1))


def _agree(turns: Array, others: Array) -> NDArray[np.bool_]:
    """(n, m), for (n, 3, 3) and (m, 3, 3) rotations."""
    return (turns.reshape(-1, 9) @ others.reshape(-1, 9).T - 1) / 2 > np.cos(SAME_TURN)


def _voted(rotations: Array, edges: Edges, group: Rows) -> tuple[int, int, Array] | None:
    """The two groups of frames whose pairs agree best, and the turn that brings the second to the first."""
    ends = np.column_stack([group[edges.first], group[edges.second]])
    turns = edges.world_turns(rotations)
    turns = np.where((ends[:, 0] > ends[:, 1])[:, None, None], turns.transpose(0, 2, 1), turns)
    ends.sort(axis=1)
    weights = edges.weight * np.where(edges.second - edges.first <= _NEAR, _NEAR_BONUS, 1)
    best, most = None, _MIN_VOTES
    for a, b in np.unique(ends[ends[:, 0] != ends[:, 1]], axis=0):
        rows = np.flatnonzero((ends[:, 0] == a) & (ends[:, 1] == b))
        if weights[rows].sum() > most:
            support = _agree(turns[rows], turns[rows]) * weights[rows]
            if (votes := support.sum(axis=1)).max() > most:
                best, most = (a, b, rows, support[votes.argmax()]), votes.max()
    return best and (best[0], best[1], Rotation.from_matrix(turns[best[2]]).mean(best[3]).as_matrix())


def _coasted(rotations: Array, end: Sequence[int], start: Sequence[int], times: Array) -> Array:
    """The quarter turn that the frames `start` need, if the camera kept on turning as it did at both ends of a gap."""
    rates = [
        Rotation.from_matrix(rotations[b] @ rotations[a].T).as_rotvec()[2] / (times[b] - times[a])
        for a, b in ((end[0], end[-1]), (start[0], start[-1]))
    ]
    rights = rotations[[end[-1], start[0]], :2, 0] @ (1, 1j)
    heading = np.angle(rights[0] / rights[1]) + np.mean(rates) * (times[start[0]] - times[end[-1]])
    return vanishing.named_like(np.eye(3), Rotation.from_rotvec((0, 0, heading)).as_matrix())


def _guessed(
    rotations: Array, pieces: Sequence[Sequence[int]], group: Rows, times: Array
) -> tuple[int, int, Array] | None:
    """Like `_voted`, across the shortest blind stretch between two groups."""
    breaks = [(a, b) for a, b in pairwise(piece for piece in pieces if len(piece) > 2) if group[a[0]] != group[b[0]]]
    gaps = [times[b[0]] - times[a[-1]] for a, b in breaks]
    if min(gaps, default=np.inf) >= _BLIND:
        return None
    end, start = breaks[np.argmin(gaps)]
    return group[end[0]], group[start[0]], _coasted(rotations, end[-_COURSE:], start[:_COURSE], times)


def merge(rotations: Array, pieces: Sequence[Sequence[int]], edges: Edges, times: Array | None) -> list[int]:
    """Turn the pieces, each square to its own lines, into one frame, in place. The frames of the largest whole."""
    group = np.repeat(np.arange(len(pieces)), [len(piece) for piece in pieces])
    while found := _voted(rotations, edges, group) or (times is not None and _guessed(rotations, pieces, group, times)):
        kept, moved, turn = found
        if np.sum(group == kept) < np.sum(group == moved):
            kept, moved, turn = moved, kept, turn.T
        # Mostly the two differ by quarter turns. If not, the smaller was squared to something that stands askew.
        square = vanishing.named_like(np.eye(3), turn)
        rotations[group == moved] = (square if _agree(square, turn).all() else turn) @ rotations[group == moved]
        group[group == moved] = kept
    return np.flatnonzero(group == np.bincount(group).argmax()).tolist()


def _robust(errors: Array, tolerance: float) -> Array:
    """Geman and McClure's weights for (n, 3) rotation vectors."""
    return 1 / (1 + np.sum(errors**2, axis=1) / tolerance**2) ** 2


def averaged(cameras: Cameras, odometry: Edges, matched: Edges, lines: Mapping[int, Array]) -> Array:
    """(n, 3, 3), by iteratively reweighted least squares from the cameras' own."""
    rotations, count, ruled = cameras.rotations, len(cameras.rotations), list(lines)
    planes, identity = vanishing.in_cameras(list(lines.values()), cameras.intrinsics), sparse.eye_array(count).tocsr()
    design = sparse.vstack([*(identity[e.second] - identity[e.first] for e in (odometry, matched)), identity[ruled]])
    for tolerance in _TOLERANCES:
        axes, explained = vanishing.polish(rotations[ruled].transpose(0, 2, 1), planes)
        squaring = (rotations[ruled] @ axes).transpose(0, 2, 1)
        turns = np.concatenate([odometry.world_turns(rotations), matched.world_turns(rotations), squaring])
        errors = Rotation.from_matrix(turns).as_rotvec()
        trust = np.minimum(explained / _FULL_LINES, 1) ** 2
        weights = np.r_[odometry.weight / _ODOMETRY**2, matched.weight / _MATCHED**2, trust / _LINES**2]
        weighted = design.T @ sparse.diags_array(weights * _robust(errors, tolerance))
        steps = spsolve((weighted @ design + 1e-3 * identity).tocsc(), weighted @ errors)
        rotations = Rotation.from_rotvec(steps.reshape(-1, 3)).as_matrix() @ rotations
    return rotations
