"""A name is a claim about space. The cameras may have seen that there is too little of it, or that it is empty."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR
from vipscene_core.model.boxes import OrientedBox, turning
from vipscene_core.perception.classification.labelling import MIN_CONFIDENCE, LabelledInstance, classify, is_detected
from vipscene_core.perception.classification.size_likelihood import has_worktop
from vipscene_core.perception.objects.orientation import Orientation
from vipscene_core.perception.segmentation.tracking import HIDDEN
from vipscene_core.perception.survey import Survey

_CRAMPED = 0.82  # the share of its kind's least size under which the space that a thing has counts against it
_SPREAD, _MOST = 0.1, 12.0  # of that share's logarithm, and the log-odds that a contradiction costs at most
_ERODED = 0.03  # metres
_UNDER_TOP = (0.02, 0.15)  # metres: a table is solid at one of these depths
_EMPTY = 0.4  # of a top


def _cramped(stance: Orientation) -> float:
    """A door's leaf has no room behind it for a wardrobe, nor a sofa before it for a bed."""
    labelled = stance.labelled
    space = stance.extent.size[:2] + stance.spare.sum(axis=0) + labelled.instance.depth_error + _ERODED
    share = float((space / labelled.category.min_size[:2]).min())
    return min(0.5 * (math.log(share) / _SPREAD) ** 2, _MOST) if share < _CRAMPED else 0.0


def _is_seen_through(box: OrientedBox, seen: Survey) -> bool:
    across = (box.low[axis] + box.size[axis] * np.linspace(0.12, 0.88, 6) for axis in (0, 1))
    grid = np.stack(np.meshgrid(*across, box.high[2] - np.array(_UNDER_TOP), indexing="ij"), axis=-1)
    beyond = seen.compare(grid.reshape(-1, 3) @ turning(box.yaw).T)[1]
    through, there = (beyond > HIDDEN * seen.noise).sum(axis=0), (np.abs(beyond) < HIDDEN / 2 * seen.noise).sum(axis=0)
    return bool((through > np.maximum(there, 1)).reshape(-1, len(_UNDER_TOP)).all(axis=1).mean() > _EMPTY)


def _against(stance: Orientation, box: OrientedBox, seen: Survey) -> float:
    """Log-odds."""
    labelled, words = stance.labelled, label_set()
    if labelled.support != FLOOR or not labelled.category.collides or labelled.category.is_single_seat:
        return 0.0
    if labelled.category.name not in words.having("hollow"):
        return _cramped(stance)
    # A glass table is seen through as well, but the detector finds that.
    return _MOST * (has_worktop(labelled.category) and not is_detected(labelled) and _is_seen_through(box, seen))


def checked(stance: Orientation, box: OrientedBox, seen: Survey) -> LabelledInstance | None:
    """The stance's own object if its box is believable, or else the same thing under another name, if it has one."""
    labelled = stance.labelled
    if not (against := _against(stance, box, seen)):
        return labelled
    doubts = labelled.instance.doubts + against * label_set().among([labelled.category.name])
    other = classify(replace(labelled.instance, doubts=doubts))
    if other.confidence < MIN_CONFIDENCE:
        return None
    return labelled if other.category is labelled.category else other
