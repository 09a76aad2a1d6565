"""From labelled instances to boxes that the frames do not contradict, and that do not share space."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sim_export.pose import Array
from vipscene_core import catalogue
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, WALL
from vipscene_core.perception.classification.labelling import MIN_CONFIDENCE, LabelledInstance, classify, is_detected
from vipscene_core.perception.classification.size_likelihood import has_worktop
from vipscene_core.perception.extent import in_any
from vipscene_core.perception.fit.layout_fit import FittedObject, fit_separately
from vipscene_core.perception.fit.priors import are_exclusive
from vipscene_core.perception.objects.merging import merged
from vipscene_core.perception.objects.resting import held, standing_on
from vipscene_core.perception.objects.selection import are_told_apart
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.survey import Survey

_REFUTED = 12.0  # log-odds against the label of a box that the frames contradict
_CLASH = 0.5  # of the smaller box: two solid things cannot share this much
_DOUBTFUL = 0.7  # the confidence under which a thing gives way at half of that
_PART, _DETECTED_PART = 0.15, 0.03  # of a box: what is smaller, and lies in it, is a part of its object or its load
_PILE = 0.3  # metres over a top
_BESIDE = 0.5  # metres from the neighbour that gives a thing its other name
_BEYOND_DOUBT = 0.95  # the confidence that a second of a single kind needs
_STEADY = 0.25  # the share of the views that must have found a second seat or table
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


def _is_pile(one: FittedObject, host: FittedObject) -> bool:
    """Whether it is called a board, and lies so low over a top that it is rather the papers or books on that."""
    is_low = host.labelled.support == FLOOR and 0 < one.box.top - host.box.top < _PILE
    is_board = label_set().board_of(one.labelled.category.name) and has_worktop(host.labelled.category)
    return bool(is_low and is_board and host.box.footprint.contains(one.box.footprint.centroid))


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
        shares = (_DETECTED_PART if is_detected(other.labelled) else _PART for other in rivals)
        if all(e.box.size.prod() < share * one.box.size.prod() for e, share in zip(rivals, shares, strict=True)):
            kept = [*(other for other in kept if other not in rivals), one]
    return [each for each in kept if not any(_is_pile(each, host) for host in kept)]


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


def _without_seconds(placed: Sequence[FittedObject]) -> list[FittedObject]:
    """Of a kind that a room has one of, a second must be beyond doubt, or a seat or a table that was detected."""
    labels, kept = label_set(), list[FittedObject]()
    for fitted in placed:
        labelled, kind = fitted.labelled, fitted.labelled.category
        is_second = kind.name in labels.having("one_per_room") and any(e.labelled.category is kind for e in kept)
        comes_in_groups = is_detected(labelled) and (kind.seat is not None or kind.name in labels.having("sat_at"))
        is_steady = labelled.instance.persistence > _STEADY
        if not is_second or labelled.confidence > _BEYOND_DOUBT or (comes_in_groups and is_steady):
            kept.append(fitted)
    return kept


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

    def fitted(wanted: Sequence[LabelledInstance], others: Sequence[LabelledInstance] = ()) -> list[FittedObject]:
        new = fit_separately([each for each in wanted if each.identity not in known], [*wanted, *others], seen, room)
        known.update({each.labelled.identity: each for each in new})
        return [known[each.identity] for each in wanted]

    # What is contradicted gets one more try, under its next label.
    first = merged(fitted(_as_sets(found)), earlier, partial(fitted, others=found))
    relabelled = (_next_label(each.labelled, found) if each.is_contradicted else each.labelled for each in first)
    sound = [each for each in fitted(list(filter(None, relabelled))) if not each.is_contradicted]
    placed = _without_seconds(without_clashes(sound, is_final=False))
    return fitted([_renamed(each, placed) or _raised(each.labelled, placed) or each.labelled for each in placed])


def is_explained(points: Array, placed: Sequence[FittedObject], margin: float = 0.0) -> bool:
    """Whether most of them lie in a solid object's box."""
    solid = (each.box for each in placed if each.labelled.category.collides)
    return bool(in_any(solid, points, _ON_BOX + margin).mean() > 0.5)
