"""Boxes for all the chosen things, which agree with each other and with the room."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from vipscene_core import catalogue
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, SURFACE, WALL
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.perception.classification.labelling import LabelledInstance, is_detected
from vipscene_core.perception.classification.size_likelihood import has_worktop
from vipscene_core.perception.extent import around, in_any
from vipscene_core.perception.objects.boxes import completed
from vipscene_core.perception.objects.checking import checked
from vipscene_core.perception.objects.fronts import AT_TABLE, front_cost
from vipscene_core.perception.objects.orientation import orientations
from vipscene_core.perception.objects.resting import held, standing_on
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.segmentation.instances import joined
from vipscene_core.perception.survey import Survey

_CLASH = 0.5  # of the smaller box: two solid things cannot share this much
_DOUBTFUL = 0.7  # the confidence under which a thing gives way at half of that
_PART = 0.15  # of a box: what is smaller, and lies in it, is a part of its object
_AROUND = 2.0  # metres from a thing, within which the rest of the room bears on its box
_PUSH, _CORNER = 0.6, 0.01  # metres through a wall at most, and along it at least
_BESIDE = 0.5  # metres from the neighbour that gives a thing its other name
_LEVEL = 0.06  # metres between two tops, besides the depths' error
_SAME_COLOUR = 0.2  # in RGB
_LONGEST = 1.35  # times its usual length, that a table gets by joining
_SET = 3  # seats of one kind at a table, from which the others there are taken to be the same


@dataclass(frozen=True, eq=False)
class FittedObject:
    labelled: LabelledInstance
    box: OrientedBox
    front_margin: float = 0.0
    """Log-odds of its front against the next likeliest side."""


def _exclude(one: LabelledInstance, other: LabelledInstance) -> bool:
    """Whether their boxes cannot share space."""
    if (one.support == SURFACE) != (other.support == SURFACE) or one.category.collides != other.category.collides:
        return False
    return not any(label_set().tucks(a.category.name, b.category.name) for a, b in ((one, other), (other, one)))


def _clashes(first: FittedObject, second: FittedObject) -> bool:
    if not _exclude(first.labelled, second.labelled):
        return False
    a, b = first.box, second.box
    shared = a.footprint.intersection(b.footprint).area * (min(a.high[2], b.high[2]) - max(a.low[2], b.low[2]))
    limit = _CLASH if first.labelled.confidence > _DOUBTFUL else _CLASH / 2
    return bool(shared > limit * min(a.size.prod(), b.size.prod()))


def _matched(found: Sequence[LabelledInstance], tables: Sequence[OrientedBox]) -> list[LabelledInstance]:
    """The seats around a table are a set."""
    matched = list(found)
    for table in tables:
        rows = [
            row
            for row, labelled in enumerate(found)
            if labelled.support == FLOOR
            and labelled.category.is_single_seat
            and labelled.instance.extent.footprint.distance(table.footprint) < AT_TABLE / 2
        ]
        for kind, count in Counter(found[row].category.name for row in rows).most_common(1):
            for row in rows if count >= _SET else ():
                matched[row] = replace(found[row], category=catalogue.categories()[kind])
    return matched


def _down_to_foot(labelled: LabelledInstance) -> OrientedBox:
    extent = labelled.instance.extent
    return extent.spanning(0.0, extent.top) if labelled.support == FLOOR else extent


def _boxed(
    labelled: LabelledInstance,
    found: Sequence[LabelledInstance],
    tables: Sequence[OrientedBox],
    seen: Survey,
    room: Outline,
) -> FittedObject | None:
    """Under another name if its own does not fit what was seen, and None if no name does."""
    extent, points = labelled.instance.extent, seen.cloud.points
    rivals = (
        _down_to_foot(each) for each in found if each.instance is not labelled.instance and _exclude(labelled, each)
    )
    # What overlaps it already may be its own top or door under another name, and does not hold it back.
    near = [rival for rival in rivals if 0 < rival.footprint.distance(extent.footprint) < _AROUND]
    scene = points[extent.holds(points, _AROUND)]
    options = orientations(labelled, seen, room, near)
    costs = [front_cost(stance, scene, tables) for stance in options]
    best, second = np.argsort(costs, kind="stable")[:2]
    box = completed(options[best])
    if (better := checked(options[best], box, seen)) is labelled:
        return FittedObject(labelled, box, costs[second] - costs[best])
    better = better and held(better, [each for each in found if each.instance is not labelled.instance])
    return _boxed(better, found, tables, seen, room) if better else None


def _one_table(table: FittedObject, other: FittedObject) -> LabelledInstance | None:
    """Both as one, if the other is level with the table and lengthens it: its second half, or its drawers."""
    one, two, words = table.labelled, other.labelled, label_set()
    is_table = one.category.name in words.having("hollow") and has_worktop(one.category)
    if not is_table or two.support != FLOOR or not has_worktop(two.category):
        return None
    depth_error, shared = (
        one.instance.depth_error + two.instance.depth_error,
        (table.box.footprint & other.box.footprint).area,
    )
    is_alike = one.category is two.category or math.dist(one.instance.colour, two.instance.colour) < _SAME_COLOUR
    meet = (
        table.box.footprint.distance(other.box.footprint) < _LEVEL
        if is_alike
        else shared > _CLASH * other.box.footprint.area
    )
    if not meet or abs(one.top - two.top) > _LEVEL + depth_error:
        return None
    instance = joined(one.instance, two.instance)
    short, long = np.sort(around(instance.points, table.box.yaw).size[:2]) - depth_error
    fits = short < min(one.category.max_size[:2]) and long < _LONGEST * max(one.category.size[:2])
    return replace(one, instance=instance) if fits else None


def _raised(labelled: LabelledInstance, placed: Sequence[FittedObject]) -> LabelledInstance | None:
    """Onto the top under it, which its whole box shows and its cloud did not."""
    extent = labelled.instance.extent
    for host in (each for each in placed if each.labelled is not labelled and has_worktop(each.labelled.category)):
        top, is_over = host.box.high[2], host.box.footprint.contains(extent.footprint.centroid)
        if labelled.support in (FLOOR, WALL) and is_over and (raised := standing_on(labelled, top)):
            return raised
    return None


def _other_name(fitted: FittedObject, placed: Sequence[FittedObject]) -> LabelledInstance | None:
    label = fitted.labelled.category.perception
    if label is None or label.renamed is None:
        return None
    for box in (each.box for each in placed if each.labelled.category.name == label.renamed.beside):
        is_at_back = box.local(fitted.box.centroid - box.centroid)[0] < 0
        if is_at_back and box.footprint.distance(fitted.box.footprint) < _BESIDE:
            return replace(fitted.labelled, category=catalogue.categories()[label.renamed.to])
    return None


def place(
    found: Sequence[LabelledInstance], seen: Survey, room: Outline, earlier: Sequence[FittedObject] = ()
) -> list[FittedObject]:
    """The surest come first in `found`, and keep their place. Boxes from an `earlier` call are not made again."""
    tables = [labelled.instance.extent for labelled in found if labelled.category.name in label_set().having("sat_at")]
    known = {each.labelled.identity: each for each in earlier}
    placed: list[FittedObject] = []
    for labelled in _matched(found, tables):
        if not (fitted := known.get(labelled.identity) or _boxed(labelled, found, tables, seen, room)):
            continue
        rivals = [other for other in placed if _clashes(fitted, other)]
        if all(
            other.box.size.prod() < _PART * fitted.box.size.prod() and not is_detected(other.labelled)
            for other in rivals
        ):
            placed = [*(other for other in placed if other not in rivals), fitted]
    for table, other in itertools.permutations(placed, 2):
        if whole := _one_table(table, other):
            rest = [whole if each is table else each.labelled for each in placed if each is not other]
            return place(rest, seen, room, placed)
    renamed = [_other_name(fitted, placed) or _raised(fitted.labelled, placed) for fitted in placed]
    return [(new and _boxed(new, found, tables, seen, room)) or old for old, new in zip(placed, renamed, strict=True)]


def kept_inside(fitted: FittedObject, room: Outline) -> FittedObject:
    """Pushed back from each wall that it reaches a little way through."""
    box = fitted.box
    for side in room.sides:
        corners = shapely.get_coordinates(box.footprint) - side.ends[0]
        along, through = corners @ side.along, -(corners @ side.inward).min()
        if 0 < through < _PUSH and along.max() > _CORNER and along.min() < side.length - _CORNER:
            shift = box.local(np.array([*side.inward * through, 0]))
            box = OrientedBox.between(box.yaw, box.low + shift, box.high + shift)
    return replace(fitted, box=box)


def is_explained(points: np.ndarray, placed: Sequence[FittedObject], margin: float = 0.0) -> bool:
    """Whether most of them lie in a solid object's box."""
    solid = (each.box for each in placed if each.labelled.category.collides)
    return bool(in_any(solid, points, 0.08 + margin).mean() > 0.5)
