"""A first guess of the camera's height, before objects are lifted to 3D: a person's, or a small robot's."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.special import logsumexp

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR
from vipscene_core.model.detections import Detections, Recogniser
from vipscene_core.perception.room.scale import LOW_CAMERA, SELDOM, USUAL_CAMERA_HEIGHT, camera_height, hand_held
from vipscene_core.perception.segmentation.instances import at_border
from vipscene_core.perception.segmentation.view_selection import select_views
from vipscene_core.reconstruction.views import View, depth_maps
from vipscene_core.runtime.progress import Progress

_HEIGHTS = np.geomspace(0.08, 2.0, 80)  # metres, of the camera
_TOWERING = 2.4  # camera heights. A room that reaches no higher is seen from a person's.
_CEILING = 2.3  # metres to which a room is usually seen
_LOWER, _HIGHER = 0.35, 0.17  # the log ratios by which that varies: the top of a room is often out of view
_VIEWS = 6
_SURE = 0.9  # the detector's score
_MIN_POINTS = 100  # with depth, in a mask
_SIZE_SPREAD = 0.12  # the log ratio by which a measured top may pass its category's range


def _tops_fit(levels: Array, found: Detections) -> Array:
    """(heights,): the log-likelihood of the standing objects' tops. `levels` is (h, w), in camera heights or NaN."""
    kinds, total = label_set().objects, np.zeros(len(_HEIGHTS))
    least, most = np.log([(kind.min_size[2], kind.max_size[2]) for kind in kinds]).T
    stands = np.array([kind.supports[0] == FLOOR for kind in kinds])
    for mask, names, detected in zip(found.masks, found.names, found.detected, strict=True):
        possible, known = stands & (detected[: len(kinds)] > _SURE), levels[mask & np.isfinite(levels)]
        if possible.any() and len(known) > _MIN_POINTS and (top := np.percentile(known, 97)) > 0:
            tops = np.log(top * _HEIGHTS)[:, None]
            is_whole = not at_border(mask)[0]  # what runs out of the image may be any taller
            misses = np.maximum(tops - most, is_whole * (least - tops)).clip(0) / _SIZE_SPREAD
            odds = names[: len(kinds)][possible]
            total += np.logaddexp(logsumexp(odds - logsumexp(odds) - misses[:, possible] ** 2 / 2, axis=1), SELDOM)
    return total


def rough_camera_height(views: Sequence[View], recogniser: Recogniser, device: str, progress: Progress) -> float:
    """Metres. The views are upright, at any scale. The recogniser is asked only if the room towers over the camera."""
    maps, eye = depth_maps(views, device), camera_height(views)
    levels = (maps.points[..., 2] / eye).where(maps.depth > 0, np.nan).cpu().numpy()
    if (reach := float(np.nanpercentile(levels[:, ::4, ::4], 99))) < _TOWERING:
        return USUAL_CAMERA_HEIGHT
    excess = np.log(reach * _HEIGHTS / _CEILING)
    by_ceiling = -0.5 * (excess / np.where(excess > 0, _HIGHER, _LOWER)) ** 2
    odds = np.logaddexp(hand_held(_HEIGHTS), SELDOM) + np.logaddexp(by_ceiling, SELDOM)
    low = [view.moved(np.eye(3), np.zeros(3), _CEILING / reach / eye) for view in views]
    for row in select_views(depth_maps(low, device))[:_VIEWS]:
        odds += _tops_fit(levels[row], recogniser.detect(views[row].rgb, lambda: progress("scale", 0.0)))
    best = float(_HEIGHTS[odds.argmax()])
    return best if best < LOW_CAMERA else USUAL_CAMERA_HEIGHT
