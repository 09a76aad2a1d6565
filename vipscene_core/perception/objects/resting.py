"""What a thing rests on, among the furniture that was found."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL
from vipscene_core.perception.objects.naming import MIN_CONFIDENCE, LabelledInstance, name

_NEAR = 0.07  # metres, besides the depths' own error
_REACH = 0.35  # metres between a thing and what was seen of its support
_STEM = 0.6  # the same under a lampshade, which is all that shows of many a lamp
_HIDDEN_FOOT = 0.62  # the share of its height that may be hidden of something standing


def _reach(named: LabelledInstance) -> float:
    return _STEM if named.category.name in label_set().having("thin_stemmed") else _REACH


def standing_on(named: LabelledInstance, top: float) -> LabelledInstance | None:
    """The same thing as what may stand on a top of that height, if it begins there."""
    if not -_NEAR - named.thing.blur < named.thing.extent.low[2] - top < _reach(named):
        return None
    raised = name(named.thing, (SURFACE,))
    if named.support == WALL:  # a picture may hang low over a sideboard
        is_that = raised.category is named.category and named.category.supports[0] == SURFACE
    else:
        is_that = raised.confidence > MIN_CONFIDENCE or raised.category.name == named.category.like
    return replace(raised, rests_at=top) if is_that else None


def _on(named: LabelledInstance, host: LabelledInstance) -> LabelledInstance | None:
    extent, below, words = named.thing.extent, host.thing.extent, label_set()
    above, slack = extent.low[2] - host.top, _NEAR + host.thing.blur
    is_upholstered = host.category.name in words.having("high_backed") and named.category.name not in words.having(
        "lies_on_seats"
    )
    if not host.category.offers or is_upholstered or below.low[2] > extent.low[2] or above > _reach(named):
        return None
    offset = below.local(extent.centroid)[:2]
    outside, on_top = np.max([below.low[:2] - offset, offset - below.high[:2]]), above > -slack
    if named.support == SURFACE and outside < _REACH:
        return replace(named, rests_at=host.top if on_top else None)
    # Its foot cannot pass through what is under it.
    return standing_on(named, host.top) if named.support == FLOOR and outside < slack else None


def held(named: LabelledInstance, others: Sequence[LabelledInstance]) -> LabelledInstance | None:
    """With its support checked. What floats with none is a decoration, and is dropped."""
    extent, kind = named.thing.extent, named.category
    nearest_first = sorted(others, key=lambda host: host.thing.extent.footprint.distance(extent.footprint.centroid))
    if named.support != CEILING and (resting := next(filter(None, (_on(named, h) for h in nearest_first)), None)):
        return resting
    if named.support != SURFACE:
        return named
    if WALL in kind.supports:
        return replace(named, support=WALL)
    stands = FLOOR in kind.supports and extent.low[2] < _HIDDEN_FOOT * extent.high[2] < _HIDDEN_FOOT * kind.max_size[2]
    return replace(named, support=FLOOR) if stands else None
