"""One object for each piece of furniture: its parts are joined, and its other names dropped."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np
from scipy.spatial import KDTree

from vipscene_core.catalogue import categories
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, SURFACE
from vipscene_core.perception.classification.labelling import MIN_CONFIDENCE, LabelledInstance, detection, is_detected
from vipscene_core.perception.classification.size_likelihood import has_worktop
from vipscene_core.perception.extent import around
from vipscene_core.perception.objects.resting import held
from vipscene_core.perception.segmentation.instances import Instance, joined

_BEYOND_DOUBT = 0.92  # the confidence from which a detected thing is no part of one that was not detected
_SURE_DETECTION = 0.85  # and the detector's score that does as well
_BESIDE, _OTHER_COLOUR = 0.3, 0.25  # two whose footprints share less are two, if their RGB is this far apart
_TUCKED_DOUBT, _SHELVED_DOUBT = 0.55, 0.8  # the confidence that a thing needs under a table, and on a shelf
_SMALLER = 0.6  # of a piece of furniture's longest side, that what stands on it has at most
_BOARD_DOUBT = 0.7  # the confidence under which something flat in a stack of boards is another
_LOWEST_BOARD = 0.55  # metres
_NEAR = 0.07  # metres, besides the depths' own error
_MOSTLY = 0.55  # of a cloud
_TOUCHING = 0.04  # the share of a cloud that lies near the other
_COVERED = 1.5  # metres of a rug that furniture may hide
_ACROSS_A_CORNER = 0.3  # radians between the joint box and those of both its parts
_SAME_PIXELS = 0.4  # of the smaller of two masks
_BACK = 0.2  # metres of thickness
_OVERSIZE = 1.1  # joined parts may pass the category's greatest size by this factor
_ABOVE, _BELOW = 0.04, 0.1  # metres by which a part may pass its whole
_AS_WIDE = 0.25  # of a seat's width, by which the ends of its backrest may differ
_BY_SIZE = 0.3  # the power with which size and persistence rank two equally sure things


def _share_within(part: Instance, whole: Instance) -> float:
    """Of the part's points: those over or under the whole's points, and within its span of heights."""
    if part.extent.footprint.distance(whole.extent.footprint) > _NEAR + whole.depth_error:
        return 0.0
    points = part.points[:: len(part.points) // 500 + 1]
    distances = KDTree(whole.points[:, :2]).query(points[:, :2])[0]
    level = (points[:, 2] < whole.extent.high[2] + _ABOVE) & (points[:, 2] > whole.extent.low[2] - _BELOW)
    return float(np.mean((distances < _NEAR + whole.depth_error / 2) & level))


def are_told_apart(one: LabelledInstance, other: LabelledInstance) -> bool:
    """Whether the detector found both at once, with masks of their own, in most of the views that found either."""
    first, second = one.instance.view_masks, other.instance.view_masks
    both = first.keys() & second.keys()
    if 2 * len(both) < min(len(first), len(second)) or not (is_detected(one) and is_detected(other)):
        return False
    shared = [(first[view] & second[view]).sum() / max(min(first[view].sum(), second[view].sum()), 1) for view in both]
    return bool(np.mean(shared) < _SAME_PIXELS)


def _alike(first: LabelledInstance, second: LabelledInstance) -> bool:
    one, other = first.category, second.category
    return first.support == second.support and (one is other or one.like == other.name or other.like == one.name)


def _union(first: LabelledInstance, second: LabelledInstance) -> LabelledInstance | None:
    """Both as one, if a category of theirs can be that large."""
    instance = joined(first.instance, second.instance)
    turns = (math.remainder(instance.extent.yaw - part.instance.extent.yaw, math.pi / 2) for part in (first, second))
    if min(map(abs, turns)) > _ACROSS_A_CORNER:
        return None
    size = instance.extent.size - 2 * instance.depth_error
    for kind in (first.category, second.category):
        if (np.sort(size[:2]) < _OVERSIZE * np.sort(kind.max_size[:2])).all() and size[2] < kind.max_size[2]:
            return replace(first, instance=instance, category=kind)
    return None


def _is_back_of(part: Instance, whole: LabelledInstance) -> bool:
    """Whether it is the headboard or the backrest: a slab along one whole side."""
    own, other = around(part.points, whole.instance.extent.yaw), whole.instance.extent
    thin = int(own.size[:2].argmin())
    is_slab = (
        own.size[thin] < _BACK + 4 * part.depth_error
        and other.high[2] - _NEAR < own.high[2] < whole.category.max_size[2]
    )
    is_as_wide = (
        np.abs([own.low - other.low, own.high - other.high])[:, 1 - thin].max() < _AS_WIDE * other.size[1 - thin]
    )
    size = np.maximum(own.high, other.high) - np.minimum(own.low, other.low) - 4 * part.depth_error
    fits = (np.sort(size[:2]) < np.sort(whole.category.max_size[:2])).all() and own.low[2] < other.high[2] + _NEAR
    return bool(whole.category.name in label_set().having("high_backed") and is_slab and is_as_wide and fits)


def _stands_apart(part: LabelledInstance, whole: LabelledInstance) -> bool:
    """Whether it is an object of its own although it lies within the other: a tucked chair, a lamp on a shelf."""
    if not whole.category.collides or not part.category.collides:
        return part.category is not whole.category
    if part.support == SURFACE and part.instance.extent.size.max() < _SMALLER * whole.instance.extent.size.max():
        return is_detected(part) or bool(
            {"top", "shelves"} & set(whole.category.offers) and part.confidence > _SHELVED_DOUBT
        )
    is_sure = detection(part) > _SURE_DETECTION or (part.confidence > _BEYOND_DOUBT and is_detected(part))
    if (
        is_sure and not is_detected(whole) and part.support == FLOOR and not has_worktop(part.category)
    ):  # any top is detected as a table
        return True
    pairs = ((part, whole), (whole, part))
    tucked = any(label_set().tucks(a.category.name, b.category.name) and is_detected(a) for a, b in pairs)
    return tucked and part.confidence > _TUCKED_DOUBT


def _is_one_with(labelled: LabelledInstance, other: LabelledInstance, shared: float) -> bool:
    """Whether two things of a kind are parts of one object. `shared` is how much of one lies within the other."""
    one, two = labelled.instance, other.instance
    if not labelled.category.collides:
        return bool(one.extent.footprint.distance(two.extent.footprint) < _COVERED)
    are_twins = one.view_masks.keys() & two.view_masks.keys() and is_detected(labelled) and is_detected(other)
    overlap = (one.extent.footprint & two.extent.footprint).area / max(
        min(t.extent.footprint.area for t in (one, two)), 1e-4
    )
    differ = overlap < _BESIDE and math.dist(one.colour, two.colour) > _OTHER_COLOUR
    # Chairs crowd each other, but two tables or beds cannot stand in one place.
    if overlap > _BESIDE and not labelled.category.is_single_seat and labelled.support == FLOOR:
        return True
    is_case = labelled.category.name not in label_set().having("high_backed")
    return shared > (_MOSTLY if are_twins or (differ and is_case) else _TOUCHING)


def _taken_in(labelled: LabelledInstance, other: LabelledInstance) -> LabelledInstance | None:
    """The one of which the other is a part or a second name, or both as one. None if they are two objects."""
    if labelled.support == other.support == FLOOR and are_told_apart(labelled, other):
        return None
    if labelled.category.name in label_set().having("like_backrest") and _is_back_of(labelled.instance, other):
        return replace(other, instance=joined(other.instance, labelled.instance))
    inside, outside = _share_within(labelled.instance, other.instance), _share_within(other.instance, labelled.instance)
    if (
        _alike(labelled, other)
        and _is_one_with(labelled, other, max(inside, outside))
        and (union := _union(other, labelled))
    ):
        return union
    if inside > _MOSTLY and not _stands_apart(labelled, other):
        return other
    if outside > _MOSTLY and not _stands_apart(other, labelled):
        return labelled if detection(labelled) > _SURE_DETECTION and not is_detected(other) else other
    return None


def _is_board(labelled: LabelledInstance, like: LabelledInstance) -> bool:
    return labelled.category is like.category or (
        labelled.instance.extent.size[2] < _BACK and labelled.confidence < _BOARD_DOUBT
    )


def _with_racks(kept: Sequence[LabelledInstance]) -> list[LabelledInstance]:
    """Boards above each other that begin near the floor are one piece of furniture, whose posts are hard to see."""
    for lowest in sorted(kept, key=lambda labelled: labelled.instance.extent.low[2]):
        whole_kind = label_set().board_of(lowest.category.name)
        if whole_kind and lowest.instance.extent.low[2] < _LOWEST_BOARD:
            area = lowest.instance.extent.footprint
            stack = [n for n in kept if _is_board(n, lowest) and area.contains(n.instance.extent.footprint.centroid)]
            if len(stack) > 1:
                rack = reduce(joined, (board.instance for board in stack))
                whole = LabelledInstance(rack, categories()[whole_kind], FLOOR, lowest.confidence)
                return _with_racks([whole, *(labelled for labelled in kept if labelled not in stack)])
    return list(kept)


def select(candidates: Sequence[LabelledInstance]) -> list[LabelledInstance]:
    def rank(labelled: LabelledInstance) -> float:
        """Of two equally sure things the larger is the whole, unless most views disagree."""
        return (
            labelled.confidence
            * float(np.linalg.norm(labelled.instance.extent.size) * labelled.instance.persistence) ** _BY_SIZE
        )

    kept: list[LabelledInstance] = []
    for labelled in sorted((n for n in candidates if n.confidence >= MIN_CONFIDENCE), key=rank, reverse=True):
        for index, other in enumerate(kept):
            if whole := _taken_in(labelled, other):
                kept[index] = whole
                break
        else:
            kept.append(labelled)
    kept = _with_racks(kept)
    return [each for labelled in kept if (each := held(labelled, [other for other in kept if other is not labelled]))]
