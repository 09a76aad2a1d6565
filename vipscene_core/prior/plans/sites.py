"""From a plan to the empty rooms that are furnished."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
import shapely

from sim_export.pose import Array, Pose, vec3
from vipscene_core.layout import Opening
from vipscene_core.prior.empty_rooms import SiteMaker, empty_room
from vipscene_core.prior.plans.cells import OUTSIDE, Wall, polygon_of
from vipscene_core.prior.plans.search import Plan
from vipscene_core.prior.programme import kind_of
from vipscene_core.prior.site import Site, windows_in
from vipscene_core.prior.special_openings import with_special_openings
from vipscene_core.shell.walls import THICKNESS

_BESIDE_DOOR = 0.1  # metres of wall between a door and the stretch that may have a window


def _floor(plan: Plan, room: int) -> shapely.Polygon:
    """Where all rooms are out of doors they have no walls, and touch."""
    inset = 0.0 if plan.scheme.kind(plan.scheme.spine).outdoor else THICKNESS / 2
    polygon = polygon_of(cell for cell in plan.cells if cell.room == room).buffer(-inset, join_style="mitre")
    return shapely.orient_polygons(polygon.simplify(1e-6))


def _window_walls(plan: Plan, room: int) -> list[Wall]:
    """Its outer walls, less their doors."""
    walls = list(plan.walls.get((room, OUTSIDE), ()))
    for door in (door for door in plan.doors if door.wall.room == room):
        low, high = (door.along + side * (door.width / 2 + _BESIDE_DOOR) for side in (-1, 1))
        cut = [wall for wall in walls if wall[2:5] == door.wall[2:5] and wall.low < high and low < wall.high]
        parts = [part for wall in cut for part in (wall._replace(high=low), wall._replace(low=high))]
        walls = [wall for wall in (*walls, *parts) if wall not in cut and wall.length > 0]
    return walls


def _turn(plan: Plan, room: int, floor: shapely.Polygon) -> float:
    """Rows look at the west wall of the room's own frame. That should have no door, be short and have no window."""
    brief, (west, south, east, north) = plan.scheme.brief, floor.bounds
    if not (kind_of(brief, room).front or any(want.rows for want in brief.wants if want.room == room)):
        return 0.0
    doors = [
        (door.wall.axis, door.wall.outward * (1 if door.wall.room == room else -1))
        for door in plan.doors
        if room in door.wall[:2]
    ]
    outer = [(wall.axis, wall.outward) for wall in plan.walls.get((room, OUTSIDE), ())]
    turns = {(0, -1): 0.0, (1, -1): math.pi / 2, (0, 1): math.pi, (1, 1): -math.pi / 2}
    is_long = (north - south > east - west, north - south < east - west)
    return turns[min(turns, key=lambda side: (side in doors, side in outer, is_long[side[0]]))]


def site_of(plan: Plan, room: int) -> tuple[SiteMaker, Pose]:
    """The room in a frame of its own, in which it begins at the origin, and plan_from_room."""
    brief, floor = plan.scheme.brief, _floor(plan, room)
    turn = Pose(rpy=(0, 0, _turn(plan, room, floor)))
    corners = shapely.get_coordinates(floor)[:-1] @ turn.rotation[:2, :2]
    plan_from_room = turn @ Pose(vec3((*corners.min(axis=0), 0)))

    def local(points: Sequence[Sequence[float]] | Array) -> Array:
        return ((np.asarray(points) - plan_from_room.xyz[:2]) @ turn.rotation[:2, :2]).round(3) + 0.0

    own: list[Opening] = []
    theirs: list[Opening] = []
    for door in (door for door in plan.doors if room in door.wall[:2]):
        is_own = door.wall.room == room
        [position] = local([door.wall.point(door.along, THICKNESS / 2 * (-1 if is_own else 1))]).tolist()
        opening = Opening(kind=door.kind if is_own else "doorway", position=position, width=door.width)
        (own if is_own else theirs).append(opening)
    inset = THICKNESS / 2
    outer = [
        local([w.point(w.low + inset, -inset), w.point(w.high - inset, -inset)]) for w in _window_walls(plan, room)
    ]
    outline = tuple(map(tuple, local(shapely.get_coordinates(floor)[:-1]).tolist()))

    def make(_area: float, rng: np.random.Generator) -> Site:
        empty = empty_room(brief, room, outline, rng)
        if empty.outdoor:
            return Site.of(empty, theirs)
        windows = windows_in(empty, outer, brief.rooms[room], kind_of(brief, room), rng)
        opened = with_special_openings(empty.but(openings=(*own, *windows)), np.array(outer), brief, room)
        return Site.of(opened, theirs)

    return make, plan_from_room
