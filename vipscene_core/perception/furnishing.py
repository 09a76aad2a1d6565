"""The room and its furniture, found in turns: each tells much about the other."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, SURFACE, WALL, Opening
from vipscene_core.model.detections import Recogniser
from vipscene_core.perception.extent import in_any
from vipscene_core.perception.objects.context import against_walls, in_company
from vipscene_core.perception.objects.kitchens import fitted
from vipscene_core.perception.objects.naming import LabelledInstance, name, resemblance, straight_runs
from vipscene_core.perception.objects.obstacles import SURE, absorbed, is_fringe, likeliest, obstacle
from vipscene_core.perception.objects.placing import FittedObject, is_explained, kept_inside, place
from vipscene_core.perception.objects.residuals import leftovers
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


def _cost(named: LabelledInstance) -> float:
    return _STEADY if named.support == FLOOR and len(named.thing.outlines) > 2 else _GLIMPSED


def _candidates(
    things: Sequence[Instance], room: Outline, company: Sequence[LabelledInstance]
) -> list[LabelledInstance]:
    indoors = (thing for thing in things if room.clearance(thing.extent.centroid[None])[0] > -_NEXT_ROOM)
    return [name(run) for thing in indoors for run in straight_runs(in_company(against_walls(thing, room), company))]


def _walls(seen: Survey, found: Sequence[LabelledInstance]) -> list[Wall]:
    deep = (named.thing.extent for named in found if named.category.collides and named.category.size[0] > _DEEP)
    return find_walls(seen.cloud[~in_any(deep, seen.cloud.points, 0.03)])


def _leaves(things: Sequence[Instance], openings: Sequence[Opening], room: Outline) -> list[Instance]:
    return [leaf for opening in openings for leaf in open_leaves(things, opening, room)]


def _small(candidates: Sequence[LabelledInstance]) -> list[LabelledInstance]:
    """The sure things on surfaces, although their table may still be missing."""
    return [named for named in candidates if named.support == SURFACE and named.confidence > SURE]


def _with_tops(
    placed: list[FittedObject],
    earlier: Sequence[LabelledInstance],
    tops: Sequence[Instance],
    seen: Survey,
    room: Outline,
) -> list[FittedObject]:
    """With the tops that look like what they are called. Each takes in the pieces under it."""
    chosen = [each.named for each in placed]
    named = _candidates(tops, room, [*chosen, *_small(earlier)])
    likely = [each for each in named if resemblance(each.thing, each.category) > _TOP_LOOKS]
    return place(select([*chosen, *likely]), seen, room, placed) if likely else placed


def _completed(
    placed: Sequence[FittedObject],
    earlier: Sequence[LabelledInstance],
    rest: Sequence[Instance],
    seen: Survey,
    room: Outline,
) -> list[FittedObject]:
    """With the leftovers: each is the rest of an object, an object of its own, a plain obstacle, or noise."""
    chosen, loose = [each.named for each in placed], []
    unheld = [named for named in _small(earlier) if not is_explained(named.thing.points, placed)]
    for named in _candidates(rest, room, [*chosen, *unheld]):
        if pair := absorbed(named, placed):
            chosen = [pair[1] if each is pair[0] else each for each in chosen]
        elif not is_fringe(named, placed):
            loose.append(named)
    whole = place(select([*chosen, *loose, *unheld]), seen, room, placed)
    for named in loose:
        if not is_explained(named.thing.points, whole) and (guess := likeliest(named, earlier)):
            whole = place([*(each.named for each in whole), guess], seen, room, whole)
    for named in loose:
        if not is_explained(named.thing.points, whole) and (boxed := obstacle(named.thing)):
            whole.append(boxed)
    return whole


def furnish(seen: Survey, found: Sequence[LabelledInstance], recogniser: Recogniser, progress: Progress) -> Furnished:
    """`found` is a first choice among the survey's things, made with no knowledge of the room."""
    progress("find walls", 0.0)
    walls, ceiling, space = _walls(seen, found), ceiling_height(seen.cloud), open_space(seen.maps)
    room = outline(walls, seen.eyes[:, :2], space, [(named.thing.extent.footprint, _cost(named)) for named in found])
    openings = find_openings(seen, room, ceiling, [named.thing.extent for named in found if named.support == WALL])

    progress("fit boxes", 0.0)
    leaves = _leaves(seen.things, openings, room)
    candidates = _candidates([thing for thing in seen.things if thing not in leaves], room, found)
    placed = place(select(candidates), seen, room)
    placed = _with_tops(placed, candidates, list(loose_tops(seen, room, placed, recogniser)), seen, room)

    progress("fit boxes", 0.5)
    explained = [each.box for each in placed if not label_set().board_of(each.named.category.name)]
    explained += [thing.extent for thing in (*leaves, *(named.thing for named in _small(candidates)))]
    rest = list(leftovers(seen, room, ceiling, explained, recogniser))
    leaves = _leaves([*leaves, *rest], openings, room)
    placed = _completed(placed, candidates, [thing for thing in rest if thing not in leaves], seen, room)
    openings = [each.but(kind="door") if open_leaves(leaves, each, room) else each for each in openings]

    footprints = [(each.box.footprint, _cost(each.named)) for each in placed]
    room = outline(squared(walls), seen.eyes[:, :2], space, footprints)
    near = (each for each in placed if room.polygon.distance(each.box.footprint.centroid) < _NEXT_ROOM)
    indoors = fitted([kept_inside(each, room) for each in near], candidates, seen, room)
    return Furnished(room, ceiling, indoors, [moved for each in openings if (moved := moved_onto(room, each))])
