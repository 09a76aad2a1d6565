"""Bundle adjustment by Levenberg and Marquardt. COLMAP's takes neither lines nor points without parallax."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse.linalg import splu

from sim_export.pose import Array
from vipscene_core.reconstruction.sfm.bundle import Bundle, Cameras, Errors
from vipscene_core.reconstruction.sfm.tracks import Rows

MEASURED = 12.0
"""Pixels of parallax from which a point's distance is known to about a tenth."""
_SETTLED = 0.01  # the share of the cost that a step must save for another to be tried
_TRIES = 5  # of ever shorter steps

Term = Callable[[Cameras], Errors]


def pose_numbers(frames: Sequence[int] | Rows) -> Rows:
    """The places of those frames in a step."""
    return (6 * np.array(frames, int)[:, None] + np.arange(6)).ravel()


def adjust(
    cameras: Cameras,
    bundle: Bundle,
    nearness: Array,
    free: Rows,
    tolerances: Sequence[float],
    terms: Sequence[Term] = (),
) -> tuple[Cameras, Array]:
    """Change the `free` numbers of the cameras, and each point's nearness. A step is taken for each tolerance."""
    damping, settled, rows = 1e-6, None, bundle.point.repeat(2)
    usual, weight = bundle.prior(cameras)
    for tolerance in tolerances:
        if tolerance == settled:
            continue
        points, by_nearness = bundle.errors(cameras, nearness, tolerance)
        parts = [points, *(term(cameras) for term in terms)]
        cost, residuals = sum(part.cost for part in parts), np.concatenate([part.residuals for part in parts])
        slopes = sparse.vstack([part.slopes for part in parts], format="csr")[:, free]
        own = sparse.csr_array((by_nearness, (rows, np.arange(len(rows)))), (len(nearness), len(residuals)))
        # Schur's complement: the points are eliminated, since each has one number.
        mixed, stiffness = own @ slopes, np.bincount(rows, by_nearness**2, len(nearness)) + weight
        pull, full = own @ residuals + weight * (nearness - usual), slopes.T.tocsr() @ slopes
        reduced = full - mixed.T.tocsr() @ (sparse.diags_array(1 / stiffness) @ mixed)
        gradient = slopes.T @ residuals - mixed.T @ (pull / stiffness)
        settled = tolerance
        for _ in range(_TRIES):
            system = (reduced + sparse.diags_array(damping * full.diagonal() + 1e-3)).tocsc()
            step = np.zeros(points.slopes.shape[1])
            step[free] = -splu(system, "MMD_AT_PLUS_A", 0, options={"SymmetricMode": True}).solve(gradient)
            moved = cameras.stepped(step)
            nearer = bundle.in_front(cameras, nearness - (pull + mixed @ step[free]) / stiffness)
            saved = cost - bundle.cost(moved, nearer, tolerance) - sum(term(moved).cost for term in terms)
            if saved > 0:
                cameras, nearness, damping = moved, nearer, damping / 10
                settled = tolerance if saved < _SETTLED * cost else None
                break
            damping = max(30 * damping, 1e-5)
    return cameras, nearness


def with_usual(cameras: Cameras, bundle: Bundle) -> Cameras:
    """With the usual nearness renewed, for each camera that sees enough points with parallax."""
    nearness, parallax = bundle.triangulate(cameras)
    frames, points = np.r_[bundle.others.frame, bundle.anchors.frame], np.r_[bundle.point, np.arange(len(nearness))]
    frames, points = (each[parallax[points] > MEASURED] for each in (frames, points))
    usual, enough = cameras.usual.copy(), np.flatnonzero(np.bincount(frames) > 20)
    if len(enough):
        usual[enough] = ndimage.median(nearness[points], frames, enough)
    return replace(cameras, usual=usual)
