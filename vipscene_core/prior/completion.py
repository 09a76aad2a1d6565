"""A layout that exists, with what a prompt adds: the things that it asks for, and the usual ones in empty rooms."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from sim_export.pose import Pose
from sim_export.world import Robot
from vipscene_core import catalogue
from vipscene_core.catalogue.rooms import ANY_ROOM, kind_named
from vipscene_core.layout import CEILING, WALL, Item, Layout, Opening, Room
from vipscene_core.model.draft import Draft
from vipscene_core.prior.empty_rooms import stated_looks
from vipscene_core.prior.furnishing import FurnishedRoom, fill
from vipscene_core.prior.plans import LocatedRoom
from vipscene_core.prior.programme import kind_of, programme
from vipscene_core.prior.sampling import draft_of
from vipscene_core.prior.site import Site
from vipscene_core.prior.solver import Solver
from vipscene_core.prompt.brief import Brief, RoomWish, rooms_for
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.shell.room_graph import passages_of

_HANGING = 0.5  # metres above the floor from which a thing is taken to hang


def _is_empty(given: Sequence[Item]) -> bool:
    """Nameless obstacles, and what hangs on the walls, leave a room unfurnished."""
    standing = (item for item in given if item.support not in (WALL, CEILING) and item.position[2] < _HANGING)
    return all(catalogue.nearest(item.category).name == catalogue.UNKNOWN for item in standing)


def _doors_of_others(rooms: Sequence[Room]) -> dict[int, list[Opening]]:
    """By room, those in its walls that only its neighbours list."""
    doors = defaultdict(list)
    for passage in passages_of(rooms):
        if passage.beyond is not None:
            own = (each for each in rooms[passage.beyond].openings if each.kind != "window")
            if all(math.dist(each.position, passage.opening.position) > each.width / 2 for each in own):
                doors[passage.beyond].append(passage.opening)
    return doors


def _furnished(
    brief: Brief, index: int, site: Site, given: Sequence[Item], robot: Robot, seed: int, *, fills: bool
) -> FurnishedRoom:
    rng, kind = np.random.default_rng(derive_seed(seed, "completing", index)), kind_of(brief, index)
    if fills:
        return fill(brief, index, site, robot, (seed, rng), given=given)
    pieces = programme(brief, index, rng, usual=math.inf, given=given)
    solved = Solver(site, replace(kind, rows={}), pieces, robot, rng).solve()
    return FurnishedRoom(site, pieces, solved.placed, solved.loss)


def complete(layout: Layout, brief: Brief, robot: Robot, seed: int, *, fills_all: bool = False) -> Draft:
    """Nothing that is there moves. A room of a known kind gets its usual contents if it is empty, or with `fills_all`.

    Those close no way that was open to the robot.
    """
    tree, given = shapely.STRtree([room.polygon for room in layout.rooms]), defaultdict(list)
    for item in layout.objects:
        given[int(tree.nearest(shapely.Point(item.position)))].append(item)
    wishes = {room: index for index, room in reversed(list(enumerate(rooms_for(brief, layout.rooms))))}
    filled = {room for room in range(len(layout.rooms)) if fills_all or _is_empty(given[room])}
    for room in sorted(filled - set(wishes)):
        if (kind := kind_named(layout.rooms[room].kind)) != ANY_ROOM:
            wishes[room], brief = len(brief.rooms), brief.with_room(RoomWish(kind))

    located, rooms, doors = [], list(layout.rooms), _doors_of_others(layout.rooms)
    for room, index in sorted(wishes.items(), key=lambda pair: pair[1]):
        wish, fills = brief.rooms[index], room in filled
        kind = wish.kind if wish.kind != ANY_ROOM else kind_named(rooms[room].kind)
        if fills and kind != ANY_ROOM:
            brief = replace(brief, rooms=(*brief.rooms[:index], replace(wish, kind=kind), *brief.rooms[index + 1 :]))
            rooms[room] = rooms[room] if kind_named(rooms[room].kind) == kind else rooms[room].but(kind=kind)
        site = Site.of(rooms[room].but(**stated_looks(wish)), doors[room])
        mover = replace(robot, require_access=robot.require_access or fills)
        located.append(LocatedRoom(_furnished(brief, index, site, given[room], mover, seed, fills=fills), Pose()))
        rooms[room] = located[-1].furnished.site.room
    return draft_of(rooms, located, [item for room, items in given.items() if room not in wishes for item in items])
