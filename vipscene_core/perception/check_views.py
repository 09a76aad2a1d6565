"""What the frames measured, in the form against which the finished world is checked."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR
from vipscene_core.model.detections import Detections, Masks, Recogniser
from vipscene_core.model.observation import CheckView
from vipscene_core.perception.classification.labelling import are_kin
from vipscene_core.perception.ray_casting import STRIDE
from vipscene_core.perception.survey import Survey
from vipscene_core.reconstruction.views import View
from vipscene_core.runtime.progress import Progress

_SURE_DETECTION, _SURE_APPEARANCE = 0.85, 0.8  # from which a mask is owed an object
_SMALLEST = 0.005  # of an image: a smaller mask is owed none


def _owed(found: Detections) -> Iterator[tuple[Masks, tuple[str, ...]]]:
    """The masks that surely show standing furniture, each with the categories that it may be."""
    kinds = label_set().objects
    stands = label_set().among(kind.name for kind in kinds if kind.supports[0] == FLOOR and kind.collides)
    for mask, names, detected in zip(found.masks, np.exp(found.names), found.detected, strict=True):
        meant = np.flatnonzero(stands * ((detected > _SURE_DETECTION) | (names > _SURE_APPEARANCE))).tolist()
        if meant and mask.mean() > _SMALLEST:
            yield mask, tuple(kind.name for kind in kinds if any(are_kin(kind, kinds[each]) for each in meant))


def _check_view(view: View, found: Detections, noise: float, *, is_held_out: bool) -> CheckView:
    owed, depth = list(_owed(found)), view.depth[::STRIDE, ::STRIDE]
    masks = np.array([mask[::STRIDE, ::STRIDE] for mask, _ in owed], bool).reshape(-1, *depth.shape)
    pixel_from_index = np.array([[STRIDE, 0, 0.5], [0, STRIDE, 0.5], [0, 0, 1]])
    ray_from_index = np.linalg.inv(view.intrinsics) @ pixel_from_index
    categories = tuple(names for _, names in owed)
    return CheckView(view.world_from_camera, ray_from_index, depth, noise, masks, categories, is_held_out)


def check_views(seen: Survey, recogniser: Recogniser, progress: Progress) -> tuple[CheckView, ...]:
    """The views that were held out, and those whose masks were fitted."""
    views = []
    for done, view in enumerate(seen.held_out):
        found = recogniser.detect(view.rgb, partial(progress, "check", done / len(seen.held_out)))
        views.append(_check_view(view, found, seen.noise, is_held_out=True))
    for index, found in zip(seen.looked, seen.detections, strict=True):
        views.append(_check_view(seen.views[index], found, seen.noise, is_held_out=False))
    return tuple(views)
