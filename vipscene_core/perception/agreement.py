"""How well a layout, seen from cameras that its fit did not use, matches their frames."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR
from vipscene_core.model.detections import Detections, Recogniser
from vipscene_core.perception.classification.labelling import are_kin
from vipscene_core.perception.fit.layout_fit import FittedObject
from vipscene_core.perception.furnishing import Furnished
from vipscene_core.perception.ray_casting import ON_FLOOR, STRIDE, Rendering, render
from vipscene_core.perception.survey import Survey
from vipscene_core.reconstruction.views import View
from vipscene_core.runtime.progress import Progress

_NEAR, _NOISES = 0.08, 3.0  # a depth agrees within these metres, plus so many times the depths' noise
_SURE_DETECTION, _SURE_APPEARANCE = 0.85, 0.8  # from which a mask is owed an object
_SMALLEST = 0.005  # of an image: a smaller mask is owed none
_OTHER_KIND = 0.5  # the credit for a box of another kind
_LEAST_DEPTH = 0.1  # of a view's pixels. With less, the missing ones count as disagreeing.


def _in_boxes(view: View, seen: Rendering, noise: float) -> np.ndarray:
    """(objects, h, w): whether each pixel's measured point lies in each box. With no depth, whether its ray does."""
    depth = view.depth[::STRIDE, ::STRIDE]
    slack = _NEAR + _NOISES * noise * depth
    return np.where(depth > 0, (seen.enters - slack < depth) & (depth < seen.leaves + slack), seen.enters < seen.shell)


def _depth_agreement(view: View, seen: Rendering, noise: float, *, outdoor: bool) -> float:
    """The share of the measured points that lie in a box or on the building, and behind nothing solid."""
    depth = view.depth[::STRIDE, ::STRIDE]
    slack = _NEAR + _NOISES * noise * depth
    explained = _in_boxes(view, seen, noise).any(axis=0) | (np.abs(depth - seen.shell) < slack)
    if outdoor:
        explained |= (seen.part != ON_FLOOR) & (depth > seen.shell)
    agrees = (depth > 0) & explained & (depth < seen.solid.min(axis=0, initial=np.inf) + 2 * slack)
    return float(agrees.sum() / max((depth > 0).sum(), _LEAST_DEPTH * depth.size))


def _owed(found: Detections) -> Iterator[tuple[np.ndarray, Array]]:
    """The masks that surely show standing furniture, each with (labels,) whether it may be that."""
    labels = label_set()
    stands = labels.among(kind.name for kind in labels.objects if kind.supports[0] == FLOOR and kind.collides)
    for mask, names, detected in zip(found.masks, np.exp(found.names), found.detected, strict=True):
        may_be = stands * ((detected > _SURE_DETECTION) | (names > _SURE_APPEARANCE))
        if may_be.any() and mask.mean() > _SMALLEST:
            yield mask[::STRIDE, ::STRIDE], may_be


def _mask_agreements(
    view: View, found: Detections, seen: Rendering, placed: Sequence[FittedObject], noise: float
) -> Iterator[tuple[float, float]]:
    """For each mask that is owed an object: the share of it that one explains, and its weight."""
    within, kinds = _in_boxes(view, seen, noise), label_set().objects
    for mask, may_be in _owed(found):
        meant = [kinds[column] for column in np.flatnonzero(may_be).tolist()]
        credit = [1 if any(are_kin(each.labelled.category, k) for k in meant) else _OTHER_KIND for each in placed]
        explained = (within[:, mask].T * credit).max(axis=1, initial=0)
        yield float(explained.sum() / max(len(explained), 1)), float(np.sqrt(mask.mean()))


def agreement(
    seen: Survey, furnished: Furnished, recogniser: Recogniser, progress: Progress, *, outdoor: bool = False
) -> float:
    """From 0 to 1: the geometric mean of the shares of the depth, and of the furniture's masks, that it explains.

    Footage so short that no view could be held out is checked against the fit's own. Outdoors, what lies
    beyond the outline is scenery.
    """
    checks = []
    for done, view in enumerate(seen.held_out):
        checks.append((view, recogniser.detect(view.rgb, partial(progress, "check", done / len(seen.held_out)))))
    checks = checks or [(seen.views[index], found) for index, found in zip(seen.looked, seen.detections, strict=True)]
    depths, masks = [], list[tuple[float, float]]()
    for view, found in checks:
        shown = render(view, furnished.placed, furnished.room, furnished.ceiling)
        depths.append(_depth_agreement(view, shown, seen.noise, outdoor=outdoor))
        masks += _mask_agreements(view, found, shown, furnished.placed, seen.noise)
    shares, weights = np.reshape(masks, (-1, 2)).T
    by_depth = float(np.mean(depths))
    return float(np.sqrt(by_depth * np.average(shares, weights=weights))) if masks else by_depth
