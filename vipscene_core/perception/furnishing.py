"""The room and its furniture, found in turns: each tells much about the other."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from vipscene_core.layout import FLOOR, SURFACE, WALL
from vipscene_core.perception.context import against_walls, in_company
from vipscene_core.perception.extent import Extent
from vipscene_core.perception.leftovers import leftovers
from vipscene_core.perception.naming import Named, name, straight_runs
from vipscene_core.perception.obstacles import absorbed, obstacle
from vipscene_core.perception.openings import find_openings, open_leaves
from vipscene_core.perception.outline import Outline, open_space, outline
from vipscene_core.perception.placing import Boxed, is_explained, place
from vipscene_core.perception.roles import Recogniser
from vipscene_core.perception.selection import select
from vipscene_core.perception.survey import Survey
from vipscene_core.perception.things import Thing
from vipscene_core.perception.vocabulary import vocabulary
from vipscene_core.perception.walls import ceiling_height, find_walls
from vipscene_core.progress import Progress

_NEXT_ROOM = 0.3  # metres beyond a wall: it was seen through a doorway, a window or a mirror
_STEADY, _GLIMPSED = 8.0, 2.0  # what it costs the outline to leave such an object out
_DEEP = 0.15  # metres: a flatter kind of object shows where its wall is
_SURE = 0.7  # the confidence from which a thing is an object of its own, and no part of its neighbour


@dataclass(frozen=True, eq=False)
class Furnished:
    room: Outline
    ceiling: float
    placed: Sequence[Boxed]
    leaves: Sequence[Thing]
    """Room doors that stand open."""


def _cost(named: Named) -> float:
    return _STEADY if named.support == FLOOR and len(named.thing.outlines) > 2 else _GLIMPSED


def _candidates(things: Sequence[Thing], room: Outline, company: Sequence[Named]) -> list[Named]:
    indoors = (thing for thing in things if room.clearance(thing.extent.centre[None])[0] > -_NEXT_ROOM)
    return [name(run) for thing in indoors for run in straight_runs(in_company(against_walls(thing, room), company))]


def _explained(placed: Sequence[Boxed], candidates: Sequence[Named]) -> list[Extent]:
    """Where nothing else is to be looked for. A sure lamp counts although its table is still missing."""
    wholes = [each.box for each in placed if each.named.category.name not in vocabulary().boards]
    return wholes + [n.thing.extent for n in candidates if n.support == SURFACE and n.confidence > _SURE]


def furnish(seen: Survey, found: Sequence[Named], recogniser: Recogniser, progress: Progress) -> Furnished:
    """`found` is a first choice among the survey's things, made with no knowledge of the room."""
    progress("find walls", 0.0)
    bare, ceiling, space = seen.cloud, ceiling_height(seen.cloud), open_space(seen.maps)
    for named in found:
        if named.category.collides and named.category.size[0] > _DEEP:
            bare = bare[~named.thing.extent.holds(bare.points, 0.03)]
    walls = find_walls(bare)
    room = outline(walls, seen.eyes[:, :2], space, [(named.thing.extent.footprint, _cost(named)) for named in found])
    hung = [named.thing.extent for named in found if named.support == WALL]
    openings = find_openings(seen, room, ceiling, hung)

    progress("fit boxes", 0.0)
    leaves = open_leaves(seen.things, openings)
    candidates = _candidates([thing for thing in seen.things if thing not in leaves], room, found)
    placed = place(select(candidates), seen, room)

    progress("fit boxes", 0.5)
    explained = _explained(placed, candidates) + [leaf.extent for leaf in leaves]
    rest = list(leftovers(seen, room, ceiling, explained, recogniser))
    leaves += open_leaves(rest, openings)
    chosen, nameless = [each.named for each in placed], []
    unheld = [n for n in candidates if n.support == SURFACE and n.confidence > _SURE and not is_explained(n.thing.points, placed)]
    for named in _candidates([thing for thing in rest if thing not in leaves], room, [*chosen, *unheld]):
        if named.confidence < _SURE and (pair := absorbed(named.thing, placed)):
            chosen = [pair[1] if each is pair[0] else each for each in chosen]
        else:
            chosen.append(named)
            nameless.append(named.thing)
    placed = place(select([*chosen, *unheld]), seen, room, placed)
    for thing in nameless:
        if not is_explained(thing.points, placed) and (boxed := obstacle(thing)):
            placed.append(boxed)

    room = outline(walls, seen.eyes[:, :2], space, [(each.box.footprint, _cost(each.named)) for each in placed])
    indoors = [each for each in placed if room.polygon.distance(each.box.footprint.centroid) < _NEXT_ROOM]
    return Furnished(room, ceiling, indoors, leaves)
