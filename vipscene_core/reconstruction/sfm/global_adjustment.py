"""Bundle adjustment of a whole path, with the room's lines, and measures of how well it then fits."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy import ndimage

from sim_export.pose import Array
from vipscene_core.reconstruction.sfm.adjustment import Term, adjust, pose_numbers, with_usual
from vipscene_core.reconstruction.sfm.bundle import Bundle, Cameras, jerk_errors, line_errors
from vipscene_core.reconstruction.sfm.tracks import Tracks
from vipscene_core.runtime.progress import Progress

_POINTS, _SIGHTINGS = (30, 250), 45_000  # for each frame and in all. It bounds memory.
_SLIPPED = 2.0  # pixels. In the end, a sighting that misses by more is left out.
_PARALLAX = 1.7  # the factor by which the error must fall when the camera may move, for distances to show
_FOCAL_DOUBT = 0.35  # the log ratio within which an adjusted focal length is believed


class GlobalAdjustment:
    def __init__(
        self, tracks: Tracks, lines: Mapping[int, Array], frames: list[int], times: Array | None, *terms: Term
    ) -> None:
        self._frames, self._most = frames, int(np.clip(_SIGHTINGS // len(frames), *_POINTS))
        self._tracks = tracks.within(frames).thinned(self._most)
        self._bundle = Bundle(self._tracks)
        self._terms = list(terms)
        if times is not None and len(frames) > 2:
            self._terms.append(partial(jerk_errors, np.array(frames), times))
        if longest := {frame: lines[frame][: self._most] for frame in frames if frame in lines}:
            self._terms.append(partial(line_errors, longest))

    def adjusted(
        self, cameras: Cameras, tolerances: Sequence[float], zoom: bool, progress: Progress, more: Tracks | None = None
    ) -> Cameras:
        """With `zoom` the focal length is adjusted too, unless it then runs away."""
        bundle = Bundle(self._tracks + more.thinned(self._most)) if more else self._bundle
        free = np.r_[np.delete(pose_numbers(self._frames), (3, 4, 5)), np.full(int(zoom), 6 * len(cameras.usual))]
        found = cameras
        for tolerance in tolerances:
            bundle = Bundle(bundle.sound(found, _SLIPPED)) if tolerance == 1 else bundle
            progress("adjust", 0.0)
            found = with_usual(found, bundle)
            found = adjust(found, bundle, bundle.triangulate(found)[0], free, [tolerance] * 4, self._terms)[0]
        if abs(np.log(found.intrinsics[0, 0] / cameras.intrinsics[0, 0])) > _FOCAL_DOUBT:
            return self.adjusted(cameras, tolerances, False, progress, more)
        return found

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
