"""The room and its furniture: proposals from masks, from level tops and from unexplained surface, then one fit."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, SURFACE, WALL, Opening
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.detections import Recogniser
from vipscene_core.perception.classification.labelling import (
    MIN_CONFIDENCE,
    LabelledInstance,
    classify,
    resemblance,
    straight_runs,
)
from vipscene_core.perception.extent import in_any
from vipscene_core.perception.fit.layout_fit import FittedObject, fit_jointly
from vipscene_core.perception.objects.context import against_walls, with_context
from vipscene_core.perception.objects.grouping import grouped_fragments
from vipscene_core.perception.objects.kitchens import kitchen_of, propose_runs, with_units, without_pieces
from vipscene_core.perception.objects.obstacles import SURE, absorbed, is_fringe, obstacles
from vipscene_core.perception.objects.proposals import is_explained, place, without_clashes
from vipscene_core.perception.objects.residuals import residual_instances
from vipscene_core.perception.objects.selection import select
from vipscene_core.perception.objects.tops import loose_tops
from vipscene_core.perception.room.openings import find_openings, moved_onto, open_leaves
from vipscene_core.perception.room.outline import Outline, open_space, outline
from vipscene_core.perception.room.partitions import is_building, with_partitions
from vipscene_core.perception.room.walls import Wall, ceiling_height, find_walls, squared
from vipscene_core.perception.segmentation.instances import Instance
from vipscene_core.perception.survey import Survey
from vipscene_core.runtime.progress import Progress

_NEXT_ROOM = 0.3  # metres beyond a wall: it was seen through a doorway, a window or a mirror
_STEADY, _GLIMPSED = 8.0, 2.0  # what it costs the outline to leave such an object out
_LOOKS_IT = 0.3  # the probability by appearance that a piece of surface needs, since any has the size of something
_CLEAR = 0.65  # the confidence from which a residual can do without that
_NEARLY, _MOSTLY = 0.35, 0.5  # the confidence of a candidate that gets a second chance, and its share in a residual
_DEEP = 0.15  # metres: a flatter kind of object shows where its wall is
_ON_BOX = 0.03  # metres
_PILLAR = 0.4  # cubic metres. A larger box round a piece of the building holds mostly the depths' smear.
_FREE = 0.4  # metres from the walls. Anything nearer is their smear.
_PUSH, _CORNER = 0.6, 0.01  # metres through a wall at most, and along it at least
_OFF_WALL = 0.9  # metres from its wall, at most, of something that hangs
_GLIMPSE = 2  # views


@dataclass(frozen=True, eq=False)
class Furnished:
    room: Outline
    ceiling: float
    placed: Sequence[FittedObject]
    openings: Sequence[Opening]
    scale: float
    """By which the fit changed the survey's lengths. All of the above have it already."""


def _cost(labelled: LabelledInstance) -> float:
    """A rug shows no more of the room than its floor does, and a lawn beyond a door looks like one."""
    if labelled.support == FLOOR and not labelled.category.collides:
        return 0.0
    return _STEADY if labelled.support == FLOOR and len(labelled.instance.view_masks) > _GLIMPSE else _GLIMPSED


def _candidates(
    instances: Sequence[Instance], room: Outline, company: Sequence[LabelledInstance]
) -> list[LabelledInstance]:
    indoors = (each for each in instances if room.clearance(each.extent.centroid[None])[0] > -_NEXT_ROOM)
    in_context = (with_context(against_walls(each, room), company) for each in indoors)
    return [classify(run) for each in in_context for run in straight_runs(each)]


def _walls(seen: Survey, found: Sequence[LabelledInstance]) -> list[Wall]:
    deep = (each.instance.extent for each in found if each.category.collides and each.category.size[0] > _DEEP)
    return find_walls(seen.cloud[~in_any(deep, seen.cloud.points, _ON_BOX)])


def _leaves(instances: Sequence[Instance], openings: Sequence[Opening], room: Outline) -> list[Instance]:
    return [leaf for opening in openings for leaf in open_leaves(instances, opening, room)]


def _small(candidates: Sequence[LabelledInstance]) -> list[LabelledInstance]:
    """The sure things on surfaces, although their table may still be missing."""
    return [each for each in candidates if each.support == SURFACE and each.confidence > SURE]


def _with_tops(
    placed: list[FittedObject], earlier: Sequence[LabelledInstance], tops: list[Instance], seen: Survey, room: Outline
) -> list[FittedObject]:
    """With the tops that look like what they are called. Each takes in the pieces under it."""
    chosen = [each.labelled for each in placed]
    candidates = _candidates(tops, room, [*chosen, *_small(earlier)])
    likely = [each for each in candidates if resemblance(each.instance, each.category) > _LOOKS_IT]
    return place(select([*chosen, *likely]), seen, room, placed) if likely else placed


def _revived(
    earlier: Sequence[LabelledInstance], nameless: Sequence[Instance], placed: Sequence[FittedObject]
) -> list[LabelledInstance]:
    """The nearly accepted candidates in surface that nothing explains. Something surely stands there."""
    boxes = [each.extent for each in nameless]
    nearly = (each for each in earlier if each.support == FLOOR and _NEARLY < each.confidence < MIN_CONFIDENCE)
    needed = (each for each in nearly if in_any(boxes, each.instance.points, _ON_BOX).mean() > _MOSTLY)
    return [replace(e, confidence=MIN_CONFIDENCE) for e in needed if not is_explained(e.instance.points, placed)]


def _with_residuals(
    placed: list[FittedObject], earlier: Sequence[LabelledInstance], rest: list[Instance], seen: Survey, room: Outline
) -> tuple[list[FittedObject], list[Instance]]:
    """Each residual is the rest of an object, an object of its own, or noise. Those that are none are given back."""
    chosen, loose = [each.labelled for each in placed], []
    unheld = [each for each in _small(earlier) if not is_explained(each.instance.points, placed)]
    for labelled in _candidates(rest, room, [*chosen, *unheld]):
        if pair := absorbed(labelled, placed):
            chosen = [pair[1] if each is pair[0] else each for each in chosen]
        elif not is_fringe(labelled, placed):
            loose.append(labelled)
    likely = [
        each for each in loose if each.confidence > _CLEAR or resemblance(each.instance, each.category) > _LOOKS_IT
    ]
    revived = _revived(earlier, [each.instance for each in loose if each not in likely], placed)
    whole = place(select([*chosen, *likely, *revived, *unheld]), seen, room, placed)
    return whole, [each.instance for each in loose if not is_explained(each.instance.points, whole)]


def _is_pillar(box: OrientedBox, room: Outline) -> bool:
    """An outline has no holes, so a slim piece of the building that stands free stays in a robot's way as a box."""
    return bool(box.size.prod() < _PILLAR and room.polygon.exterior.distance(box.footprint) > _FREE)


def _kept_inside(fitted: FittedObject, room: Outline) -> FittedObject:
    """Pushed back from each wall that it still reaches a little way through."""
    box = fitted.box
    for side in room.sides:
        corners = shapely.get_coordinates(box.footprint) - side.ends[0]
        along, out = corners @ side.along, corners @ side.inward
        beside = min(along.max(), side.length - along.min())
        if 0 < -out.min() < min(_PUSH, beside) and beside > _CORNER and out.max() > -_CORNER:
            box = OrientedBox.at(box.centre - side.inward * out.min(), box.yaw, box.size, box.bottom)[0]
    return replace(fitted, box=box)


def _hung(fitted: FittedObject, placed: Sequence[FittedObject], room: Outline) -> FittedObject | None:
    """What hangs is moved back onto its wall. None if it has no wall and nothing under it, and so would fall."""
    box = fitted.box
    if fitted.labelled.support != WALL:
        return fitted
    for side in sorted(room.sides, key=lambda side: -box.front @ side.inward):
        out, along = (box.centre - side.ends[0]) @ side.inward, (box.centre - side.ends[0]) @ side.along
        if abs(out) < _OFF_WALL and 0 < along < side.length:
            centre, yaw = box.centre + side.inward * (box.half[0] - out), math.atan2(*side.inward[::-1])
            return replace(fitted, box=OrientedBox.at(centre, yaw, box.size, box.bottom)[0])
    hosts = (each.box for each in placed if each.labelled.category.offers and each.box.top < box.centroid[2])
    return fitted if any(host.footprint.intersects(box.footprint) for host in hosts) else None


def _scaled(opening: Opening, scale: float) -> Opening:
    return opening.but(position=tuple(np.multiply(opening.position, scale)))


def furnish(
    seen: Survey, found: Sequence[LabelledInstance], recogniser: Recogniser, scale_error: float, progress: Progress
) -> Furnished:
    """`found` is a first choice among the survey's instances. With a `scale_error` of 0 its lengths are metres."""
    progress("find walls", 0.0)
    walls, ceiling, space = _walls(seen, found), ceiling_height(seen.cloud), open_space(seen.maps)
    room = outline(walls, seen.eyes[:, :2], space, [(each.instance.extent.footprint, _cost(each)) for each in found])
    openings = find_openings(seen, room, ceiling, [each.instance.extent for each in found if each.support == WALL])

    progress("fit boxes", 0.0)
    leaves = _leaves(seen.instances, openings, room)
    candidates = _candidates([each for each in seen.instances if each not in leaves], room, found)
    candidates += _candidates(grouped_fragments(candidates), room, found)
    placed = place(select(candidates), seen, room)
    progress("fit boxes", 0.3)
    placed = _with_tops(placed, candidates, list(loose_tops(seen, room, placed, recogniser)), seen, room)

    progress("fit boxes", 0.5)
    explained = [each.box for each in placed if not label_set().board_of(each.labelled.category.name)]
    explained += [each.extent for each in (*leaves, *(small.instance for small in _small(candidates)))]
    rest = list(residual_instances(seen, room, ceiling, explained, recogniser))
    leaves = _leaves([*leaves, *rest], openings, room)
    placed, nameless = _with_residuals(placed, candidates, [each for each in rest if each not in leaves], seen, room)
    openings = [each.but(kind="door") if open_leaves(leaves, each, room) else each for each in openings]

    progress("fit boxes", 0.8)
    room = outline(squared(walls), seen.eyes[:, :2], space, [(e.box.footprint, _cost(e.labelled)) for e in placed])
    placed = [each for each in placed if room.polygon.distance(each.box.footprint.centroid) < _NEXT_ROOM]
    solid = [e.box.footprint for e in placed if e.labelled.support in (FLOOR, WALL) and e.labelled.category.collides]
    room = with_partitions(room, [each for each in nameless if is_building(each)], solid, seen)
    named = [*candidates, *(each.labelled for each in placed)]
    kitchen, runs = kitchen_of(named), list[FittedObject]()
    if kitchen and kitchen.units:
        runs = propose_runs(placed, named, seen, room, kitchen)
        placed = without_pieces(placed, runs, kitchen.units)
    placed, room, scale = fit_jointly([*runs, *placed], seen, room, scale_error)
    runs, placed = placed[: len(runs)], without_clashes(placed[len(runs) :], is_final=True)
    for instance in nameless:
        boxes = obstacles(instance, [*runs, *placed], room)
        placed += [each for each in boxes if _is_pillar(each.box, room)] if is_building(instance) else boxes

    seen, room = seen.scaled(scale), room.scaled(scale)
    placed = [_kept_inside(each.scaled(scale), room) for each in placed]
    placed = list(filter(None, (_hung(each, placed, room) for each in placed)))
    if kitchen and kitchen.units:
        placed = with_units(placed, [each.scaled(scale) for each in runs], seen, room, kitchen.units)
    moved = (moved_onto(room, _scaled(each, scale)) for each in openings)
    return Furnished(room, ceiling * scale, placed, list(filter(None, moved)), scale)
