"""What is wrong with a plan, as costs: of its rooms' floors, its outline, its walls and its doors."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence

import shapely

from vipscene_core.model.polygons import has_shape
from vipscene_core.prior.plans.access import SMALL_ROOM, Door, Walls
from vipscene_core.prior.plans.cells import (
    OUTSIDE,
    Cell,
    polygon_of,
)
from vipscene_core.prior.plans.scheme import Scheme
from vipscene_core.prior.plans.spaces import Space
from vipscene_core.shell.walls import THICKNESS

UNMET = 20.0
"""The cost of each thing that the prompt asks of the plan and does not get. The other costs are a few at most."""
_SHORT, _SPARE, _NARROW, _LONG = 8.0, 1.8, 3.0, 2.0
"""Costs: for the share of its floor that a room lacks, or has to spare; a metre of width; a unit of aspect."""
_SPARE_FROM = 1.25
_LONG_FROM = {False: 1.7, True: 2.2}  # aspect, by whether the room is a small one
_STATED_TOLERANCE = 0.04  # of a stated area
_DARK, _OTHER_SHAPE, _IDLE_HALLWAY = 3.0, 2.0, 2.0  # costs: of no daylight, and of a hallway with under three doors
_CORNERS, _CORNER = {"L": 6, "U": 8}, 0.2  # of a footprint, and the cost of each further one
_THINNEST_WING = 2.795  # metres across a part of the building; off the plan's grid, so that none erodes to a line
_THIN = 0.15  # the cost of each square metre of thinner parts
_APART = 0.4  # the cost of a room that touches none of the kinds that it often opens off
_DEAD_END = 1.8  # metres that a hallway may run on past its last door
_IDLE_METRE = 0.5  # the cost of each further one
_NECK = 0.955  # metres by which the parts of a room must be joined
_WINDOW_WALL = 1.4  # metres of outer wall that a window needs
_HALL_SHARE, _LARGE_HALL = 0.15, 20.0  # of a home's floor, and the cost for the share beyond that


def _by_room(cells: Sequence[Cell]) -> dict[int, list[Cell]]:
    rooms = defaultdict(list)
    for cell in cells:
        rooms[cell.room].append(cell)
    return rooms


def inner_area(cells: Sequence[Cell]) -> float:
    return sum((cell.sides[0] - THICKNESS) * (cell.sides[1] - THICKNESS) for cell in cells)


def _room_cost(space: Space, cells: Sequence[Cell], stated: float | None) -> float:
    if space.sides or not space.area:
        return 0.0
    narrow, long = sorted(max(cells, key=lambda cell: cell.area).sides)
    share, longest = sum(cell.area for cell in cells) / space.area, _LONG_FROM[space.area < SMALL_ROOM]
    off = max(abs(inner_area(cells) / stated - 1) - _STATED_TOLERANCE, 0) if stated else 0.0
    floor = _SHORT * max(1 - share, 0) + _SPARE * max(share - _SPARE_FROM, 0) + 5 * UNMET * off
    return floor + _NARROW * max(space.least_side - narrow, 0) + _LONG * max(long / narrow - longest, 0)


def _is_one_room(cells: Sequence[Cell]) -> bool:
    return len(cells) == 1 or polygon_of(cells).buffer(-_NECK / 2, join_style="mitre").geom_type == "Polygon"


def floor_cost(scheme: Scheme, spaces: Sequence[Space], cells: Sequence[Cell]) -> float:
    rooms = _by_room(cells)
    if not all(_is_one_room(own) for own in rooms.values()):
        return math.inf
    cost = sum(_room_cost(spaces[room], own, scheme.brief.rooms[room].area) for room, own in rooms.items())
    if scheme.has_hallway and scheme.is_domestic and not spaces[scheme.spine].sides:
        share = sum(cell.area for cell in rooms[scheme.spine]) / sum(cell.area for cell in cells)
        cost += _LARGE_HALL * max(share - _HALL_SHARE, 0)
    return cost


def shape_cost(scheme: Scheme, cells: Sequence[Cell]) -> float:
    if scheme.ring is not None:
        return 0.0
    footprint, plan = polygon_of(cells), scheme.brief.plan
    other_shape = UNMET if plan.shape or plan.size else _OTHER_SHAPE * all(not wish.size for wish in scheme.brief.rooms)
    ragged = _CORNER * max(shapely.get_num_coordinates(footprint) - 1 - _CORNERS.get(scheme.shape, 4), 0)
    body = footprint.buffer(-_THINNEST_WING / 2, join_style="mitre").buffer(_THINNEST_WING / 2, join_style="mitre")
    ragged += _THIN * (footprint.area - body.area) * (not scheme.brief.rooms[scheme.spine].size)
    return ragged + (0 if has_shape(footprint, scheme.shape) else other_shape)


def wall_cost(scheme: Scheme, walls: Walls) -> float:
    cost = UNMET * sum((each.room, each.other) not in walls for each in scheme.brief.plan.adjacencies)
    for room, wish in enumerate(scheme.brief.rooms):
        is_lit = any(wall.length >= _WINDOW_WALL for wall in walls.get((room, OUTSIDE), ()))
        if not (is_lit or scheme.is_annexed(room) or wish.windows == 0):
            cost += UNMET if wish.windows else _DARK * (scheme.kind(room).windows > 1)
        usual = [other for other, each in enumerate(scheme.brief.rooms) if each.kind in scheme.kind(room).opens_off]
        cost += _APART * bool(scheme.is_domestic and usual and not any((room, other) in walls for other in usual))
    return cost


def _dead_ends(hallway: Sequence[Cell], doors: Sequence[Door]) -> float:
    """The metres by which its parts run on too far past their doors and each other."""
    idle = 0.0
    for cell in hallway:
        axis, box = int(cell.sides[1] > cell.sides[0]), shapely.box(*cell[1:])
        stops = [door.wall.point(door.along) for door in doors if cell.room in door.wall[:2]]
        joints = (box.intersection(shapely.box(*other[1:])) for other in hallway if other != cell)
        stops += [joint.centroid.coords[0] for joint in joints if not joint.is_empty]
        start, end = cell.span(axis)
        along = [stop[axis] for stop in stops if box.dwithin(shapely.Point(stop), THICKNESS)] or [start]
        idle += max(min(along) - start - _DEAD_END, 0) + max(end - max(along) - _DEAD_END, 0)
    return idle


def door_cost(scheme: Scheme, cells: Sequence[Cell], doors: Sequence[Door]) -> float:
    joined = {frozenset(door.wall[:2]) for door in doors}
    asked = [frozenset((each.room, each.other)) for each in scheme.brief.plan.adjacencies if each.link != "beside"]
    is_idle = scheme.has_hallway and sum(scheme.spine in pair for pair in joined) < min(len(scheme.brief.rooms), 3)
    hallway = [cell for cell in cells if cell.room == scheme.spine and scheme.has_hallway and scheme.is_domestic]
    unmet = sum(pair not in joined for pair in asked)
    return UNMET * unmet + _IDLE_HALLWAY * is_idle + _IDLE_METRE * _dead_ends(hallway, doors)
