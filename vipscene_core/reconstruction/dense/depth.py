"""Depth for located frames: which get it, and which others they are compared with."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import cv2
import numpy as np

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.reconstruction.dense import stereo
from vipscene_core.reconstruction.lifting import confirmed
from vipscene_core.reconstruction.sfm.tracks import Located
from vipscene_core.reconstruction.views import MAX_VIEWS, PERCEPTION_RATE, View, depth_maps, spread
from vipscene_core.runtime.progress import Progress

STEREO_NOISE = 0.025
_BEST_BASELINE = 0.1  # over the distance: wide enough to measure, and narrow enough to match
_NEIGHBOURS, _NEAR_IN_TIME = 4, 200
_WITNESSES, _AGREES = 8, 0.035  # views that check a depth, and the share of it within which they agree
_FEWEST_VIEWS = 12  # a short clip is sampled faster, so that its depths can confirm each other


def _neighbours(cameras: Mapping[int, Located], index: int, among: Sequence[int], count: int) -> list[int]:
    """The frames that see the same points from a useful distance, on both sides in time if there are any."""
    own = cameras[index]
    distance, sees = np.median(own.points[:, 2]), set(own.ids.tolist())

    def worth(other: int) -> float:
        baseline = np.linalg.norm(cameras[other].world_from_camera[:3, 3] - own.world_from_camera[:3, 3])
        ratio = baseline / distance / _BEST_BASELINE
        return len(sees.intersection(cameras[other].ids.tolist())) * float(min(ratio, 1 / max(ratio, 1) ** 0.7))

    worths = {other: worth(other) for other in sorted(among, key=lambda other: abs(other - index))[1:_NEAR_IN_TIME]}
    chosen: list[int] = []
    while worths and len(chosen) < count:
        chosen.append(best := max(worths, key=worths.__getitem__))
        del worths[best]
        worths = {other: value * (0.6 if (other < index) == (best < index) else 1) for other, value in worths.items()}
    return chosen


def sampled(footage: Footage, cameras: Mapping[int, Located], distance: float) -> list[int]:
    """The located frames that get depth."""
    indices = list(cameras)
    if footage.times is not None:
        times = np.array(footage.times)[indices]
        rate = max(PERCEPTION_RATE, _FEWEST_VIEWS / max(np.ptp(times), 0.1))
        indices = [indices[row] for row in np.unique(np.round(times * rate), return_index=True)[1]]
    poses = np.array([cameras[index].world_from_camera for index in indices])
    return [indices[row] for row in spread(poses, distance, 2 * _FEWEST_VIEWS, MAX_VIEWS, 0.1)]


def _checked(views: Sequence[View], device: str, progress: Progress) -> list[View]:
    """Each against those that see most of it from elsewhere."""
    maps, checked = depth_maps(views, device), []
    for row, view in enumerate(views):
        progress("depth", 1.0)
        if view.depth[::8, ::8].any():
            sample = maps[[row]].points[0, ::8, ::8][maps.depth[row, ::8, ::8] > 0]
            overlap = maps.compare(sample)[1].isfinite().sum(dim=1).cpu().numpy()
            apart = (maps.positions - maps.positions[row]).norm(dim=1) / (sample - maps.positions[row]).norm(
                dim=1
            ).median()
            worth = overlap * np.minimum(apart.cpu().numpy() / _BEST_BASELINE, 1)
            others = [other for other in np.argsort(-worth, kind="stable").tolist() if other != row][:_WITNESSES]
            checked.append(replace(view, depth=confirmed(maps[[row, *others]], _AGREES).cpu().numpy()))
    return checked or list(views)


def stereo_views(
    footage: Footage,
    cameras: Mapping[int, Located],
    chosen: Sequence[int],
    intrinsics: Array,
    device: str,
    progress: Progress,
) -> list[View]:
    pictures, greys = {}, {}
    neighbours = {index: _neighbours(cameras, index, list(cameras), _NEIGHBOURS) for index in chosen}
    for frame in footage.read(sorted(set(chosen).union(*neighbours.values()))):
        progress("depth", 0.0)
        grey = cv2.cvtColor(frame.rgb, cv2.COLOR_RGB2GRAY)
        greys[frame.index] = np.asarray(cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), np.uint8)
        if frame.index in chosen:
            pictures[frame.index] = frame.rgb

    views: dict[int, View] = {}
    for index in chosen:
        progress("depth", len(views) / len(chosen))
        pose, others = cameras[index].world_from_camera, neighbours[index]
        small = [greys[i] for i in (index, *others)]
        relative = [np.linalg.solve(cameras[other].world_from_camera, pose) for other in others]
        near, far = np.percentile(cameras[index].points[:, 2], (2, 95)) * (0.7, 1.6)
        depth = stereo.sweep(small, intrinsics, np.array(relative), near, far)
        views[index] = View(pictures[index], depth, intrinsics, pose, index=index)
    return _checked(list(views.values()), device, progress)
