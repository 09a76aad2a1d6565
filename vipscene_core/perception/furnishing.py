"""The room and its furniture, found in turns: each tells much about the other."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, SURFACE, WALL, Opening
from vipscene_core.model.detections import Recogniser
from vipscene_core.perception.classification.labelling import LabelledInstance, classify, resemblance, straight_runs
from vipscene_core.perception.extent import in_any
from vipscene_core.perception.objects.context import against_walls, with_context
from vipscene_core.perception.objects.kitchens import with_fitted_units
from vipscene_core.perception.objects.obstacles import SURE, absorbed, is_fringe, likeliest, obstacle
from vipscene_core.perception.objects.placing import FittedObject, is_explained, kept_inside, place
from vipscene_core.perception.objects.residuals import residual_instances
from vipscene_core.perception.objects.selection import select
from vipscene_core.perception.objects.tops import loose_tops
from vipscene_core.perception.room.openings import find_openings, moved_onto, open_leaves
from vipscene_core.perception.room.outline import Outline, open_space, outline
from vipscene_core.perception.room.walls import Wall, ceiling_height, find_walls, squared
from vipscene_core.perception.segmentation.instances import Instance
from vipscene_core.perception.survey import Survey
from vipscene_core.runtime.progress import Progress

_NEXT_ROOM = 0.3  # metres beyond a wall: it was seen through a doorway, a window or a mirror
_STEADY, _GLIMPSED = 8.0, 2.0  # what it costs the outline to leave such an object out
_TOP_LOOKS = 0.3  # the probability by its looks, since any top has the size of something
_DEEP = 0.15  # metres: a flatter kind of object shows where its wall is


@dataclass(frozen=True, eq=False)
class Furnished:
    room: Outline
    ceiling: float
    placed: Sequence[FittedObject]
    openings: Sequence[Opening]


def _cost(labelled: LabelledInstance) -> float:
    return _STEADY if labelled.support == FLOOR and len(labelled.instance.view_masks) > 2 else _GLIMPSED


def _candidates(
    instances: Sequence[Instance], room: Outline, company: Sequence[LabelledInstance]
) -> list[LabelledInstance]:
    indoors = (instance for instance in instances if room.clearance(instance.extent.centroid[None])[0] > -_NEXT_ROOM)
    return [
        classify(run)
        for instance in indoors
        for run in straight_runs(with_context(against_walls(instance, room), company))
    ]


def _walls(seen: Survey, found: Sequence[LabelledInstance]) -> list[Wall]:
    deep = (
        labelled.instance.extent
        for labelled in found
        if labelled.category.collides and labelled.category.size[0] > _DEEP
    )
    return find_walls(seen.cloud[~in_any(deep, seen.cloud.points, 0.03)])


def _leaves(instances: Sequence[Instance], openings: Sequence[Opening], room: Outline) -> list[Instance]:
    return [leaf for opening in openings for leaf in open_leaves(instances, opening, room)]


def _small(candidates: Sequence[LabelledInstance]) -> list[LabelledInstance]:
    """The sure things on surfaces, although their table may still be missing."""
    return [labelled for labelled in candidates if labelled.support == SURFACE and labelled.confidence > SURE]


def _with_tops(
    placed: list[FittedObject],
    earlier: Sequence[LabelledInstance],
    tops: Sequence[Instance],
    seen: Survey,
    room: Outline,
) -> list[FittedObject]:
    """With the tops that look like what they are called. Each takes in the pieces under it."""
    chosen = [each.labelled for each in placed]
    labelled = _candidates(tops, room, [*chosen, *_small(earlier)])
    likely = [each for each in labelled if resemblance(each.instance, each.category) > _TOP_LOOKS]
    return place(select([*chosen, *likely]), seen, room, placed) if likely else placed


def _completed(
    placed: Sequence[FittedObject],
    earlier: Sequence[LabelledInstance],
    rest: Sequence[Instance],
    seen: Survey,
    room: Outline,
) -> list[FittedObject]:
    """With the leftovers: each is the rest of an object, an object of its own, a plain obstacle, or noise."""
    chosen, loose = [each.labelled for each in placed], []
    unheld = [labelled for labelled in _small(earlier) if not is_explained(labelled.instance.points, placed)]
    for labelled in _candidates(rest, room, [*chosen, *unheld]):
        if pair := absorbed(labelled, placed):
            chosen = [pair[1] if each is pair[0] else each for each in chosen]
        elif not is_fringe(labelled, placed):
            loose.append(labelled)
    whole = place(select([*chosen, *loose, *unheld]), seen, room, placed)
    for labelled in loose:
        if not is_explained(labelled.instance.points, whole) and (guess := likeliest(labelled, earlier)):
            whole = place([*(each.labelled for each in whole), guess], seen, room, whole)
    for labelled in loose:
        if not is_explained(labelled.instance.points, whole) and (fitted := obstacle(labelled.instance)):
            whole.append(fitted)
    return whole


def furnish(seen: Survey, found: Sequence[LabelledInstance], recogniser: Recogniser, progress: Progress) -> Furnished:
    """`found` is a first choice among the survey's things, made with no knowledge of the room."""
    progress("find walls", 0.0)
    walls, ceiling, space = _walls(seen, found), ceiling_height(seen.cloud), open_space(seen.maps)
    room = outline(
        walls, seen.eyes[:, :2], space, [(labelled.instance.extent.footprint, _cost(labelled)) for labelled in found]
    )
    openings = find_openings(
        seen, room, ceiling, [labelled.instance.extent for labelled in found if labelled.support == WALL]
    )

    progress("fit boxes", 0.0)
    leaves = _leaves(seen.instances, openings, room)
    candidates = _candidates([instance for instance in seen.instances if instance not in leaves], room, found)
    placed = place(select(candidates), seen, room)
    placed = _with_tops(placed, candidates, list(loose_tops(seen, room, placed, recogniser)), seen, room)

    progress("fit boxes", 0.5)
    explained = [each.box for each in placed if not label_set().board_of(each.labelled.category.name)]
    explained += [instance.extent for instance in (*leaves, *(labelled.instance for labelled in _small(candidates)))]
    rest = list(residual_instances(seen, room, ceiling, explained, recogniser))
    leaves = _leaves([*leaves, *rest], openings, room)
    placed = _completed(placed, candidates, [instance for instance in rest if instance not in leaves], seen, room)
    openings = [each.but(kind="door") if open_leaves(leaves, each, room) else each for each in openings]

    footprints = [(each.box.footprint, _cost(each.labelled)) for each in placed]
    room = outline(squared(walls), seen.eyes[:, :2], space, footprints)
    near = (each for each in placed if room.polygon.distance(each.box.footprint.centroid) < _NEXT_ROOM)
    indoors = with_fitted_units([kept_inside(each, room) for each in near], candidates, seen, room)
    return Furnished(room, ceiling, indoors, [moved for each in openings if (moved := moved_onto(room, each))])
