"""From labelled instances to boxes that the frames do not contradict, and that do not share space."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sim_export.pose import Array
from vipscene_core import catalogue
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, WALL
from vipscene_core.perception.classification.labelling import MIN_CONFIDENCE, LabelledInstance, classify, is_detected
from vipscene_core.perception.classification.size_likelihood import has_worktop
from vipscene_core.perception.extent import around, in_any
from vipscene_core.perception.fit.layout_fit import FittedObject, fit_separately
from vipscene_core.perception.fit.priors import are_exclusive
from vipscene_core.perception.objects.resting import held, standing_on
from vipscene_core.perception.objects.selection import are_told_apart
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.segmentation.instances import joined
from vipscene_core.perception.survey import Survey

_CONTRADICTED = 0.2  # `seen_through`, from which a box stands where the cameras saw nothing
_CONTRADICTED_DETECTION = 0.7  # glass and open frames are seen through as well, but the detector finds those
_REFUTED = 12.0  # log-odds against the label of such a box
_CLASH = 0.5  # of the smaller box: two solid things cannot share this much
_DOUBTFUL = 0.7  # the confidence under which a thing gives way at half of that
_PART = 0.15  # of a box: what is smaller, and lies in it, is a part of its object
_BESIDE = 0.5  # metres from the neighbour that gives a thing its other name
_LEVEL = 0.06  # metres between two tops, besides the depths' error
_SAME_COLOUR = 0.2  # in RGB
_LONGEST = 1.35  # times its usual length, that a table gets by joining
_AT_TABLE = 0.45  # metres between a seat and its table
_SET = 3  # seats of one kind at a table, from which the others there are taken to be the same
_ON_BOX = 0.08  # metres outside a box, within which a point is its object's


def _pierces(one: FittedObject, host: FittedObject) -> bool:
    """Whether it cannot be tucked in after all: only a seat rises above its table, and none stands in a sofa."""
    kind = host.labelled.category
    if not (one.labelled.support == FLOOR and label_set().tucks(one.labelled.category.name, kind.name)):
        return False
    if one.labelled.category.is_single_seat:
        return kind.seat is not None
    return one.labelled.category.collides and has_worktop(kind) and bool(one.box.top > host.box.top)


def _clashes(first: FittedObject, second: FittedObject) -> bool:
    if not (are_exclusive(first.labelled, second.labelled) or _pierces(first, second) or _pierces(second, first)):
        return False
    a, b = first.box, second.box
    shared = a.footprint.intersection(b.footprint).area * (min(a.top, b.top) - max(a.bottom, b.bottom))
    limit = _CLASH if first.labelled.confidence > _DOUBTFUL else _CLASH / 2
    return bool(shared > limit * min(a.size.prod(), b.size.prod()))


def without_clashes(fitted: Sequence[FittedObject], *, is_final: bool) -> list[FittedObject]:
    """The detected, and then the earlier, keep their place. Two that are told apart may part until the joint fit."""
    kept: list[FittedObject] = []
    for one in sorted(fitted, key=lambda each: not is_detected(each.labelled)):
        rivals = [other for other in kept if _clashes(one, other)]
        rivals = [other for other in rivals if is_final or not are_told_apart(one.labelled, other.labelled)]
        most = _PART * one.box.size.prod()
        if all(other.box.size.prod() < most and not is_detected(other.labelled) for other in rivals):
            kept = [*(other for other in kept if other not in rivals), one]
    return kept


def _as_sets(found: Sequence[LabelledInstance]) -> list[LabelledInstance]:
    """With the seats round each table all of the commonest kind there."""
    matched = list(found)
    seats = [row for row, each in enumerate(found) if each.support == FLOOR and each.category.is_single_seat]
    for table in (each.instance.extent for each in found if each.category.name in label_set().having("sat_at")):
        rows = [row for row in seats if found[row].instance.extent.gap(table) < _AT_TABLE]
        for kind, count in Counter(found[row].category for row in rows).most_common(1):
            for row in rows if count >= _SET else ():
                matched[row] = replace(found[row], category=kind)
    return matched


def _one_table(table: FittedObject, other: FittedObject) -> LabelledInstance | None:
    """Both as one, if the other is level with the table and lengthens it: its second half, or its drawers."""
    one, two = table.labelled, other.labelled
    is_table = one.category.name in label_set().having("hollow") and has_worktop(one.category)
    if not is_table or two.support != FLOOR or not has_worktop(two.category) or are_told_apart(one, two):
        return None
    error = one.instance.depth_error + two.instance.depth_error
    if one.category is two.category or math.dist(one.instance.colour, two.instance.colour) < _SAME_COLOUR:
        meet = table.box.gap(other.box) < _LEVEL
    else:
        meet = (table.box.footprint & other.box.footprint).area > _CLASH * other.box.footprint.area
    # Piles on one half of a table make it seem higher, but its cloud still begins at the other's level.
    step = two.top - one.top
    is_piled = one.category is two.category and step > 0 and two.instance.extent.bottom < one.top
    if not meet or (abs(step) > _LEVEL + error and not is_piled):
        return None
    instance = joined(one.instance, two.instance)
    short, long = np.sort(around(instance.points, table.box.yaw).size[:2]) - error
    fits = short < min(one.category.max_size[:2]) and long < _LONGEST * max(one.category.size[:2])
    return replace(one, instance=instance) if fits else None


def _one_sofa(first: FittedObject, second: FittedObject) -> LabelledInstance | None:
    """Both as one, if they are shared seats of one colour that meet: the halves of a long one, or of a corner."""
    one, two = first.labelled, second.labelled
    if not (one.category.seat == two.category.seat == "shared" and first.box.gap(second.box) < _LEVEL):
        return None
    if math.dist(one.instance.colour, two.instance.colour) > _SAME_COLOUR:
        return None
    instance = joined(one.instance, two.instance)
    sides = np.sort(around(instance.points, first.box.yaw).size[:2]) - 2 * instance.depth_error
    kinds = (kind for kind in label_set().objects if kind.seat == "shared" and (sides < kind.max_size[:2]).all())
    kind = min(kinds, key=lambda kind: kind.size, default=None)
    return replace(one, instance=instance, category=kind) if kind else None


def _with_halves_joined(placed: Sequence[FittedObject]) -> list[FittedObject]:
    """One that grows keeps its box, until it is fitted again."""
    for one, other in itertools.permutations(placed, 2):
        if whole := _one_table(one, other) or _one_sofa(one, other):
            rest = (each for each in placed if each is not other)
            return _with_halves_joined([replace(each, labelled=whole) if each is one else each for each in rest])
    return list(placed)


def _raised(labelled: LabelledInstance, placed: Sequence[FittedObject]) -> LabelledInstance | None:
    """Onto the top under it, which its whole box shows and its cloud did not."""
    middle = labelled.instance.extent.footprint.centroid
    for host in (each for each in placed if each.labelled is not labelled and has_worktop(each.labelled.category)):
        is_over = labelled.support in (FLOOR, WALL) and host.box.footprint.contains(middle)
        if is_over and (raised := standing_on(labelled, float(host.box.top))):
            return raised
    return None


def _renamed(fitted: FittedObject, placed: Sequence[FittedObject]) -> LabelledInstance | None:
    """As a side table is a nightstand beside the head of a bed."""
    label = fitted.labelled.category.perception
    if not (renaming := label and label.renamed):
        return None
    for box in (each.box for each in placed if each.labelled.category.name == renaming.beside):
        if box.local(fitted.box.centroid - box.centroid)[0] < 0 and box.gap(fitted.box) < _BESIDE:
            return replace(fitted.labelled, category=catalogue.categories()[renaming.to])
    return None


def _is_contradicted(fitted: FittedObject) -> bool:
    return fitted.seen_through > (_CONTRADICTED_DETECTION if is_detected(fitted.labelled) else _CONTRADICTED)


def _next_label(labelled: LabelledInstance, found: Sequence[LabelledInstance]) -> LabelledInstance | None:
    doubts = labelled.instance.doubts + _REFUTED * label_set().among([labelled.category.name])
    other = classify(replace(labelled.instance, doubts=doubts))
    hosts = [each for each in found if each.instance is not labelled.instance]
    return held(other, hosts) if other.confidence >= MIN_CONFIDENCE else None


def place(
    found: Sequence[LabelledInstance], seen: Survey, room: Outline, earlier: Sequence[FittedObject] = ()
) -> list[FittedObject]:
    """A box for each, the surest first. Those from an `earlier` call are not fitted again."""
    known = {each.labelled.identity: each for each in earlier}

    def fitted(wanted: Sequence[LabelledInstance]) -> list[FittedObject]:
        new = fit_separately([each for each in wanted if each.identity not in known], wanted, seen, room)
        known.update({each.labelled.identity: each for each in new})
        return [known[each.identity] for each in wanted]

    # What is contradicted gets one more try, under its next label.
    first = fitted(_as_sets(found))
    relabelled = (_next_label(each.labelled, found) if _is_contradicted(each) else each.labelled for each in first)
    sound = [each for each in fitted(list(filter(None, relabelled))) if not _is_contradicted(each)]
    placed = _with_halves_joined(without_clashes(sound, is_final=False))
    return fitted([_renamed(each, placed) or _raised(each.labelled, placed) or each.labelled for each in placed])


def is_explained(points: Array, placed: Sequence[FittedObject], margin: float = 0.0) -> bool:
    """Whether most of them lie in a solid object's box."""
    solid = (each.box for each in placed if each.labelled.category.collides)
    return bool(in_any(solid, points, _ON_BOX + margin).mean() > 0.5)
