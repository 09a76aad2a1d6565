"""Global positioning: where the cameras stood, from all tracks at once, with their rotations held.

It starts with every camera at one spot and every point at the usual distance, so no error of the odometry is kept.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np

from sim_export.pose import Array
from vipscene_core.reconstruction.sfm.adjustment import Term, adjust, pose_numbers
from vipscene_core.reconstruction.sfm.bundle import Bundle, Cameras, Errors, height_errors, jerk_errors
from vipscene_core.reconstruction.sfm.tracks import Tracks
from vipscene_core.runtime.progress import Progress

_TOLERANCES = (100, 50, 25, 12)  # pixels, of the robust loss. The last is what the rotations' own errors amount to.
_STEPS = 3  # for each
_NOISE = 0.3  # of the tolerance: the error that a sighting is taken to have, against the priors
_FIRMNESS = 3.0  # of the prior on a point, which here must hold the scale: it is then good to about two thirds


def _scaled(term: Term, gain: float, cameras: Cameras) -> Errors:
    errors = term(cameras)
    return Errors(errors.cost * gain**2, errors.residuals * gain, errors.slopes * gain)


def positioned(cameras: Cameras, frames: list[int], tracks: Tracks, times: Array | None, progress: Progress) -> Cameras:
    """The cameras have z up. Lengths come out in metres if the tracks have depths, and else in usual distances."""
    usual = 1 / np.median(tracks.depth[tracks.depth > 0]) if tracks.depth.any() else 1.0
    cameras = replace(cameras, positions=np.zeros_like(cameras.positions), usual=np.full_like(cameras.usual, usual))
    priors: list[Term] = [partial(height_errors, np.array(frames))]
    if times is not None and len(frames) > 2:
        priors.append(partial(jerk_errors, np.array(frames), times))
    free = pose_numbers(frames[1:]).reshape(-1, 6)[:, 3:].ravel()
    nearness = Bundle(tracks).prior(cameras)[0]
    for tolerance in _TOLERANCES:
        progress("adjust", 0.0)
        noise = _NOISE * tolerance
        terms = [partial(_scaled, prior, noise) for prior in priors]
        bundle = Bundle(tracks, firmness=_FIRMNESS * noise)
        cameras, nearness = adjust(cameras, bundle, nearness, free, [tolerance] * _STEPS, terms)
    return cameras
