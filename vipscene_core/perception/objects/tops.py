"""Level tops that no one object accounts for. Masks take a desk's drawers for a chest, and its top for a floor."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.special import log_softmax

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.detections import Recogniser
from vipscene_core.perception.cloud import CELL, Cloud
from vipscene_core.perception.extent import in_any, measure
from vipscene_core.perception.fit.layout_fit import FittedObject
from vipscene_core.perception.objects.residuals import unnamed
from vipscene_core.perception.room.elevation import between
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.segmentation.instances import Instance, pieces
from vipscene_core.perception.survey import Survey

_HEIGHTS = (0.3, 1.1)  # metres
_OFF_FLOOR = 0.06  # metres, besides a point's own error
_LEVEL = 0.7  # the least z of a normal
_THICKNESS = 0.02  # metres above and below, besides half the depths' error
_MIN_AREA, _MIN_SIDE = 0.12, 0.22  # square metres that were seen, and metres
_DENSE = 0.35  # of its rectangle
_OWNED = 0.75  # the share of a top in one box, from which that box has it all
_MOST = 4  # each costs a closer look
_NO_TOP = -3.0  # log-odds for a label that has none
_ON_BOX = 0.03  # metres


def _patches(level: Cloud) -> Iterator[Array]:
    """Of each connected piece of a cloud that faces up, the points at its commonest height."""
    owners = pieces(level.points) if len(level.points) else np.empty(0, int)
    for owner in np.flatnonzero(np.bincount(owners)[1:] * CELL**2 > _MIN_AREA) + 1:
        own = level[owners == owner]
        near = np.abs(own.points[:, 2] - np.arange(*_HEIGHTS, 0.01)[:, None]) < _THICKNESS + own.error / 2
        if (best := near[near.sum(axis=1).argmax()]).sum() * CELL**2 > _MIN_AREA:
            yield own.points[best]


def _is_open(patch: Array, placed: Sequence[FittedObject]) -> bool:
    """Whether it has the shape of a top, and is not all one object's."""
    size = measure(patch).size[:2]
    is_top = size.min() > _MIN_SIDE and len(patch) * CELL**2 > _DENSE * size.prod()
    return bool(is_top and all(each.box.holds(patch, 2 * _ON_BOX).mean() < _OWNED for each in placed))


def _with_body(patch: Array, seen: Survey, seats: Sequence[OrientedBox]) -> Array:
    """And all that lies under it, but for the floor and the seats."""
    top, cloud = measure(patch), seen.cloud
    body = top.spanning(0.0, top.top)
    is_raised = cloud.points[:, 2] > _OFF_FLOOR + cloud.error
    under = cloud[body.holds(cloud.points, np.array([_ON_BOX, _ON_BOX, 0])) & is_raised]
    is_own = (under.points[:, 2] < top.low[2]) & ~in_any(seats, under.points)
    return np.vstack([patch, under.points[is_own]])


def loose_tops(
    seen: Survey, room: Outline, placed: Sequence[FittedObject], recogniser: Recogniser
) -> Iterator[Instance]:
    """Each as a whole piece of furniture, named by one close look."""
    words, cloud = label_set(), seen.cloud
    level = cloud[(cloud.normals[:, 2] > _LEVEL) & between(cloud.points[:, 2], _HEIGHTS)]
    soft = (each.box for each in placed if each.labelled.category.name in words.having("upholstered"))
    level = level[(room.clearance(level.points) > 0) & ~in_any(soft, level.points, _ON_BOX)]
    seats = [each.box for each in placed if each.labelled.category.is_single_seat]
    has_top = words.among(kind.name for kind in words.objects if "top" in kind.offers)
    for patch in sorted((patch for patch in _patches(level) if _is_open(patch, placed)), key=len, reverse=True)[:_MOST]:
        if instance := unnamed(seen, _with_body(patch, seen, seats)):
            view, mask = next(iter(instance.view_masks.items()))
            names = recogniser.name(seen.views[view].rgb, mask) + _NO_TOP * (1 - has_top)
            yield replace(instance, names=log_softmax(names))
