"""Parts of one piece of furniture: two neighbours are merged where one box lowers the objective."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from vipscene_core.catalogue import Category
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR
from vipscene_core.perception.classification.labelling import LabelledInstance, are_kin, is_detected, resemblance
from vipscene_core.perception.extent import around
from vipscene_core.perception.fit.layout_fit import FittedObject
from vipscene_core.perception.objects.selection import are_told_apart
from vipscene_core.perception.segmentation.instances import joined

_NEAR = 0.2  # metres between two boxes that may be one
_HIDDEN = 0.5  # and between the clouds of two that were each detected, whose boxes have grown to a usual size
_PER_COLOUR = 3.0  # log-odds for each unit of RGB between two that stand side by side
_TOLD_APART = 3.0  # log-odds for two that the detector found at once. Single seats are then always two,
_TOUCHING = 0.06  # and so are any with a wider gap, in metres
_MOST_CREDITS = (12.0, 6.0)  # for the costs of the whole and of the part: what fits worse is likelier no object at all
_GAIN = 1.0  # by which the objective must fall
_ON_TOP = 0.1  # metres by which what lies on a piece may pass its category's greatest height
_ROUNDS = 3  # each can halve the number of parts, and costs a fit

Fitter = Callable[[Sequence[LabelledInstance]], list[FittedObject]]


@dataclass(frozen=True, eq=False)
class _Merger:
    parts: tuple[FittedObject, FittedObject]
    whole: LabelledInstance
    budget: float
    """The cost under which the whole's box is the better explanation."""


def _kinds(kind: Category) -> list[Category]:
    """Itself, and then the larger seats that it may be one arm of."""
    return [kind, *(each for each in label_set().objects if each.like == kind.name and each.seat == "shared")]


def _unlikeness(whole: FittedObject, part: FittedObject, kind: Category) -> float:
    """Log-odds, by its looks and its colour, against the part belonging to a whole of that kind."""
    instance, first, second = part.labelled.instance, whole.box.footprint, part.box.footprint
    renaming = math.log(resemblance(instance, part.labelled.category) / resemblance(instance, kind))
    beside = 1 - (first & second).area / min(first.area, second.area)
    return renaming + _PER_COLOUR * beside * math.dist(whole.labelled.instance.colour, instance.colour)


def _merger(whole: FittedObject, part: FittedObject) -> _Merger | None:
    """Under the first one's name. What the detector found is no part of something that it would call otherwise."""
    one, two = whole.labelled, part.labelled
    if is_detected(two) and not (
        are_kin(one.category, two.category) or is_detected(replace(two, category=one.category))
    ):
        return None
    if is_detected(one) and is_detected(two) and one.instance.extent.gap(two.instance.extent) > _HIDDEN:
        return None
    apart = float(np.minimum((whole.cost, part.cost), _MOST_CREDITS).sum())
    budget = apart - _unlikeness(whole, part, one.category) - _GAIN
    if budget > 0 and are_told_apart(one, two):
        are_two = one.category.is_single_seat or two.category.is_single_seat or whole.box.gap(part.box) > _TOUCHING
        budget -= math.inf if are_two else _TOLD_APART
    if budget < 0:
        return None
    instance = joined(one.instance, two.instance)
    sides = np.sort(around(instance.points, whole.box.yaw).size[:2]) - 2 * instance.depth_error
    for kind in _kinds(one.category):
        if (sides < np.sort(kind.max_size[:2])).all() and instance.extent.top < kind.max_size[2] + _ON_TOP:
            confidence = max(one.confidence, two.confidence)
            return _Merger((whole, part), replace(one, instance=instance, category=kind, confidence=confidence), budget)
    return None


def _mergers(placed: Sequence[FittedObject], tried: Collection[FittedObject]) -> Iterator[_Merger | None]:
    standing = [each for each in placed if each.labelled.support == FLOOR and each.labelled.category.collides]
    for one, other in itertools.combinations(standing, 2):
        if not (one in tried and other in tried) and one.box.gap(other.box) < _NEAR:
            yield _merger(one, other)
            if one.labelled.category is not other.labelled.category:
                yield _merger(other, one)


def merged(placed: Sequence[FittedObject], tried: Collection[FittedObject], fit: Fitter) -> list[FittedObject]:
    """Greedily, the greatest gain first. Two that are both among `tried` were compared before."""
    placed = list(placed)
    for _ in range(_ROUNDS):
        mergers = list(filter(None, _mergers(placed, tried)))
        tried, wholes = list(placed), fit([each.whole for each in mergers])
        for merger, whole in sorted(zip(mergers, wholes, strict=True), key=lambda pair: pair[1].cost - pair[0].budget):
            if whole.cost < merger.budget and not whole.is_contradicted and all(e in placed for e in merger.parts):
                first, second = sorted(map(placed.index, merger.parts))
                placed[first] = whole
                del placed[second]
    return placed
