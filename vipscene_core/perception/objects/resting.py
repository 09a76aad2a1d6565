"""What a thing rests on, among the furniture that was found."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL
from vipscene_core.perception.classification.labelling import MIN_CONFIDENCE, LabelledInstance, classify

_NEAR = 0.07  # metres, besides the depths' own error
_REACH = 0.35  # metres between a thing and what was seen of its support
_STEM = 0.6  # the same under a lampshade, which is all that shows of many a lamp
_HIDDEN_FOOT = 0.62  # the share of its height that may be hidden of something standing


def _reach(labelled: LabelledInstance) -> float:
    return _STEM if labelled.category.name in label_set().having("thin_stemmed") else _REACH


def standing_on(labelled: LabelledInstance, top: float) -> LabelledInstance | None:
    """The same thing as what may stand on a top of that height, if it begins there."""
    if not -_NEAR - labelled.instance.depth_error < labelled.instance.extent.low[2] - top < _reach(labelled):
        return None
    raised = classify(labelled.instance, (SURFACE,))
    if labelled.support == WALL:  # a picture may hang low over a sideboard
        is_that = raised.category is labelled.category and labelled.category.supports[0] == SURFACE
    else:
        is_that = raised.confidence > MIN_CONFIDENCE or raised.category.name == labelled.category.like
    return replace(raised, rests_at=top) if is_that else None


def _on(labelled: LabelledInstance, host: LabelledInstance) -> LabelledInstance | None:
    extent, below, words = labelled.instance.extent, host.instance.extent, label_set()
    above, slack = extent.low[2] - host.top, _NEAR + host.instance.depth_error
    is_upholstered = host.category.name in words.having("high_backed") and labelled.category.name not in words.having(
        "lies_on_seats"
    )
    if not host.category.offers or is_upholstered or below.low[2] > extent.low[2] or above > _reach(labelled):
        return None
    offset = below.local(extent.centroid)[:2]
    outside, on_top = np.max([below.low[:2] - offset, offset - below.high[:2]]), above > -slack
    if labelled.support == SURFACE and outside < _REACH:
        return replace(labelled, rests_at=host.top if on_top else None)
    # Its foot cannot pass through what is under it.
    return standing_on(labelled, host.top) if labelled.support == FLOOR and outside < slack else None


def held(labelled: LabelledInstance, others: Sequence[LabelledInstance]) -> LabelledInstance | None:
    """With its support checked. What floats with none is a decoration, and is dropped."""
    extent, kind = labelled.instance.extent, labelled.category
    nearest_first = sorted(others, key=lambda host: host.instance.extent.footprint.distance(extent.footprint.centroid))
    if labelled.support != CEILING and (resting := next(filter(None, (_on(labelled, h) for h in nearest_first)), None)):
        return resting
    if labelled.support != SURFACE:
        return labelled
    if WALL in kind.supports:
        return replace(labelled, support=WALL)
    stands = FLOOR in kind.supports and extent.low[2] < _HIDDEN_FOOT * extent.high[2] < _HIDDEN_FOOT * kind.max_size[2]
    return replace(labelled, support=FLOOR) if stands else None
