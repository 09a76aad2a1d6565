"""Several rooms as one building: two rows of them along a hallway, or one room off another."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from sim_export.pose import Pose
from sim_export.world import Robot
from vipscene_core.catalogue import categories
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import FLOOR, Opening
from vipscene_core.prior.furnishing import (
    FurnishedRoom,
    SiteMaker,
    contents,
    door_width,
    empty_room,
    furnish,
    own_site,
    usual_area,
)
from vipscene_core.prior.site import Site
from vipscene_core.prompt.brief import HALLWAY, Brief, RoomWish
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.shell.walls import THICKNESS

_HALL_SHARE = 0.12  # of a flat's stated area
_DEEPER = 1.08  # a row is this much deeper than its middle room would be if square
_BESIDE_CORNER = 0.2  # metres between a door and a corner
_BESIDE_DOOR = 0.75  # metres that a hallway is wider than its doors, for a shoe rack


@dataclass(frozen=True)
class LocatedRoom:
    furnished: FurnishedRoom
    world_from_room: Pose


def with_hallway(brief: Brief) -> Brief:
    """More than two rooms are joined by a hallway, which is added if the prompt has none."""
    if len(brief.rooms) <= 2 or any(room.kind == HALLWAY for room in brief.rooms):
        return brief
    shared = [style for style in brief.rooms[0].styles if all(style in room.styles for room in brief.rooms)]
    hallway = RoomWish(HALLWAY, styles=tuple(shared), bare=all(room.bare for room in brief.rooms))
    return replace(brief, rooms=(*brief.rooms, hallway))


def _is_stated(wish: RoomWish) -> bool:
    return bool(wish.size or wish.area)


def _hub(brief: Brief, areas: Sequence[float]) -> int:
    """The room that has the entrance: the hallway, or else the larger one indoors."""
    return max(
        range(len(areas)),
        key=lambda i: (brief.rooms[i].kind == HALLWAY, not room_kinds()[brief.rooms[i].kind].outdoor, areas[i]),
    )


def _is_hall(brief: Brief, hub: int) -> bool:
    """A hall is as long as the rows beside it need, and has no area of its own."""
    return brief.rooms[hub].kind == HALLWAY and len(brief.rooms) > 2


def _usual_areas(brief: Brief, robot: Robot, seed: int) -> list[float]:
    return [
        wish.area or usual_area(brief, index, contents(brief, index, seed), robot)
        for index, wish in enumerate(brief.rooms)
    ]


def _shared_out(total: float, brief: Brief, areas: Sequence[float], hub: int) -> tuple[Brief, list[float]]:
    """A whole flat's stated area among its rooms, in proportion to their usual ones."""
    hall = hub if _is_hall(brief, hub) else None
    share = total * (1 if hall is None else 1 - _HALL_SHARE) / sum(a for i, a in enumerate(areas) if i != hall)
    scaled = [area * share for area in areas]
    wishes = (w if _is_stated(w) or i == hall else replace(w, area=scaled[i]) for i, w in enumerate(brief.rooms))
    return replace(brief, rooms=tuple(wishes)), scaled


def _rows(areas: Sequence[float], hub: int, rng: np.random.Generator) -> tuple[list[int], list[int]]:
    """The rooms north and south of the hub, from its entrance on. The rows are about equally long."""
    rows: tuple[list[int], list[int]] = [], []
    for index in sorted((i for i in range(len(areas)) if i != hub), key=lambda i: -areas[i]):
        min(rows, key=lambda row: sum(math.sqrt(areas[i]) for i in row)).append(index)
    for row in rows:
        rng.shuffle(row)
    return rows


def _door_at(room: FurnishedRoom) -> float:
    """Along the room's own south wall. A patio is entered at its middle."""
    openings = room.site.room.openings
    return openings[0].position[0] if openings else room.sides[0] / 2


@dataclass(frozen=True)
class _Wings:
    """The furnished rooms on the two sides of a hub that lies along x from the origin, by their index in the brief."""

    north: dict[int, FurnishedRoom]
    south: dict[int, FurnishedRoom]
    door: float
    """The doors' width."""

    @property
    def porch(self) -> float:
        """How far from the entrance the rows begin, so that its door keeps clear of the first of theirs."""
        if not self.south:
            return 0.0
        north, south = (next(iter(row.values())) for row in (self.north, self.south))
        nearest = min(_door_at(north), south.sides[0] - _door_at(south))
        return round(max(1.5 * self.door + _BESIDE_CORNER - nearest, 0), 2)

    @property
    def length(self) -> float:
        rows = (sum(room.sides[0] + THICKNESS for room in row.values()) for row in (self.north, self.south))
        return self.porch + max(rows) - THICKNESS

    def located(self, hub_width: float) -> dict[int, LocatedRoom]:
        """Every room has its door in its own south wall, so those of the south row are turned about."""
        found = {}
        for row in (self.north, self.south):
            start = self.porch
            for index, room in row.items():
                upright = Pose((start, hub_width + THICKNESS, 0))
                turned = Pose((start + room.sides[0], -THICKNESS, 0), (0, 0, math.pi))
                found[index] = LocatedRoom(room, upright if row is self.north else turned)
                start += room.sides[0] + THICKNESS
        return found


def _hub_sides(wish: RoomWish, area: float, wings: _Wings, is_hall: bool) -> tuple[float, float]:
    narrowest = wings.door + _BESIDE_DOOR
    if is_hall:
        return round(max(wings.length, wish.length or 0), 2), wish.width or narrowest
    if wish.size:
        return max(wish.size[:2]), min(wish.size[:2])
    length = round(max(wings.length, math.sqrt(area)), 2)
    return length, round(max(area / length, narrowest), 2)


def _deepest(brief: Brief, hall: int) -> float:
    """How much more depth than a hall leaves for furniture the deepest thing that is asked for in it needs."""
    asked = [categories()[want.category] for want in brief.wants if want.room == hall and want.count]
    depths = [kind.placement.size[0] + kind.placement.clearance for kind in asked if kind.supports[0] == FLOOR]
    return max(max(depths, default=0.0) - _BESIDE_DOOR, 0.0)


def _hub_site(brief: Brief, hub: int, wings: _Wings, area: float, rng: np.random.Generator) -> Site:
    """With the entrance in its west wall, and a way into each room of the wings."""
    wish, door, is_hall = brief.rooms[hub], wings.door, _is_hall(brief, hub)
    length, width = _hub_sides(wish, wish.area or area, wings, is_hall)
    width = round(width + _deepest(brief, hub), 2) if is_hall and not wish.width else width
    own = [Opening(kind="door", position=(0, width / 2 if is_hall else door / 2 + _BESIDE_CORNER), width=door)]
    if not is_hall and wish.windows != 0:
        sill = room_kinds()[wish.kind].sill
        own.append(Opening(kind="window", position=(length / 2, 0), width=min(1.5, length / 2), sill=sill, height=1.0))
    theirs: list[Opening] = []
    for index, each in wings.located(width).items():
        x = float(each.world_from_room.apply((_door_at(each.furnished), 0, 0))[0])
        way = Opening(kind="doorway", position=(round(x, 3), width if index in wings.north else 0), width=door)
        (theirs if each.furnished.site.room.openings else own).append(way)  # a patio has no wall to list a door in
    plain = replace(brief, rooms=tuple(replace(each, shape=None) for each in brief.rooms))  # the wings need its walls
    room = empty_room(plain, hub, (length, width), rng, plain=True)
    return Site.of(room.but(openings=() if room.outdoor else tuple(own)), theirs)


def lay_out(brief: Brief, robot: Robot, seed: int, tick: Callable[[], None]) -> list[LocatedRoom]:
    """A furnished room for each of the brief's, in its order. Every one opens onto the room with the entrance."""

    def furnished(index: int, site: SiteMaker, may_grow: bool = True) -> FurnishedRoom:
        grows = may_grow and not _is_stated(brief.rooms[index])
        return furnish(brief, index, site, robot, seed, grows=grows, tick=tick)

    if len(brief.rooms) == 1:
        return [LocatedRoom(furnished(0, own_site(brief, 0, robot)), Pose())]
    areas = _usual_areas(brief, robot, seed)
    hub = _hub(brief, areas)
    if brief.area:
        brief, areas = _shared_out(brief.area, brief, areas, hub)

    def wing(row: list[int]) -> dict[int, FurnishedRoom]:
        depth = round(math.sqrt(np.median([areas[index] for index in row] or [0])) * _DEEPER, 1)
        return {index: furnished(index, own_site(brief, index, robot, depth)) for index in row}

    north, south = _rows(areas, hub, np.random.default_rng(derive_seed(seed, "plan")))
    wings = _Wings(wing(north), wing(south), max(door_width(robot, wish) for wish in brief.rooms))
    centre = furnished(hub, partial(_hub_site, brief, hub, wings), may_grow=not _is_hall(brief, hub))
    located = wings.located(centre.sides[1]) | {hub: LocatedRoom(centre, Pose())}
    return [located[index] for index in range(len(brief.rooms))]
