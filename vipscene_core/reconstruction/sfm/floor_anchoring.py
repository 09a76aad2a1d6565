"""The floor as a measure of scale along a path.

A stretch that hangs on a few tracks can take any size. One that came out too large shows a floor under everyone else's.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy import ndimage

from vipscene_core.reconstruction.sfm.adjustment import MEASURED
from vipscene_core.reconstruction.sfm.bundle import Bundle, Cameras
from vipscene_core.reconstruction.sfm.tracks import Tracks
from vipscene_core.reconstruction.views import evenly

_MIN_POINTS = 20  # measured ones, in a frame
_LOWEST = 7  # the percentile of a frame's points that stands for its floor, so that a reflection or two does not
_LEVEL = 0.08  # of the camera's height: two frames whose lowest points are this near see the same level
_CANDIDATES = 400  # frames whose level is tried as the floor. It bounds memory.
_SUNKEN, _MANY = 0.25, 0.03  # so far under the floor in camera heights, in this share of the frames, is a wrong scale


def floor_anchored(cameras: Cameras, tracks: Tracks) -> Tracks | None:
    """The tracks, with depths in the frames that see a floor, scaled so that it is one floor. None if it already is."""
    bundle = Bundle(tracks)
    nearness, parallax = bundle.triangulate(cameras)
    anchors, sightings = bundle.anchors, Tracks.stacked([bundle.anchors, bundle.others])
    points = cameras.positions[anchors.frame] + cameras.rays(anchors.frame, anchors.pixel)[0] / nearness[:, None]
    rows = np.r_[np.arange(len(anchors)), bundle.point]
    is_measured = (parallax * nearness / cameras.usual[anchors.frame] > MEASURED)[rows]
    frames = np.flatnonzero(np.bincount(sightings.frame[is_measured]) >= _MIN_POINTS)
    if not len(frames):
        return None
    heights, owners = points[rows[is_measured], 2], sightings.frame[is_measured]
    levels = ndimage.labeled_comprehension(heights, owners, frames, lambda z: np.percentile(z, _LOWEST), float, 0)
    drops = cameras.positions[frames, 2] - levels
    # The floor is the level that most frames have for their lowest.
    tried = evenly(len(frames), _CANDIDATES)
    alike = np.abs(levels[tried, None] - levels) < _LEVEL * drops[tried, None]
    on_floor = alike[alike.sum(axis=1).argmax()]
    if not on_floor.any():
        return None
    height = np.median(drops[on_floor])
    sunken = (levels < np.median(levels[on_floor]) - _SUNKEN * height) & (drops > height)
    if sunken.mean() < _MANY:
        return None
    factors = np.zeros(len(cameras.usual))
    factors[frames[on_floor]], factors[frames[sunken]] = 1, height / drops[sunken]
    offsets = points[rows] - cameras.positions[sightings.frame]
    depths = np.einsum("ni,ni->n", offsets, cameras.rotations[sightings.frame, :, 2]).clip(0)
    return replace(sightings, depth=depths * factors[sightings.frame] * is_measured)
