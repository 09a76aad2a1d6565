"""Several rooms as one building: two rows of them along a hallway, or one room off another."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from sim_export.pose import Pose
from sim_export.world import Robot
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import Opening
from vipscene_core.prior.brief import Brief, RoomWish
from vipscene_core.prior.furnishing import Furnished, door_width, empty_room, furnish, own_site, usual_area
from vipscene_core.prior.programme import programme
from vipscene_core.prior.site import Site
from vipscene_core.seeds import derive_seed
from vipscene_core.shell.walls import THICKNESS

HALLWAY = "hallway"
_HALL_SHARE = 0.12  # of a flat's stated area
_BESIDE_DOOR = 0.75  # metres that a hallway is wider than its doors, for a shoe rack


@dataclass(frozen=True)
class Located:
    furnished: Furnished
    world_from_room: Pose


def with_hallway(brief: Brief) -> Brief:
    """More than two rooms are joined by a hallway, which is added if the prompt has none."""
    if len(brief.rooms) <= 2 or any(room.kind == HALLWAY for room in brief.rooms):
        return brief
    return replace(brief, rooms=(*brief.rooms, RoomWish(HALLWAY, bare=all(room.bare for room in brief.rooms))))


def _is_stated(wish: RoomWish) -> bool:
    return bool(wish.size or wish.area)


def _hub(brief: Brief, areas: list[float]) -> int:
    """The room that has the entrance: the hallway, or else the larger one indoors."""
    return max(
        range(len(areas)),
        key=lambda i: (brief.rooms[i].kind == HALLWAY, not room_kinds()[brief.rooms[i].kind].outdoor, areas[i]),
    )


def lay_out(brief: Brief, robot: Robot, seed: int, tick: Callable[[], None]) -> list[Located]:
    """A furnished room for each of the brief's, in its order. Every one opens onto the room with the entrance."""
    count = len(brief.rooms)
    if count == 1:
        room = furnish(
            brief, 0, own_site(brief, 0, robot), robot, seed, grows=not _is_stated(brief.rooms[0]), tick=tick
        )
        return [Located(room, Pose())]
    rngs = [np.random.default_rng(derive_seed(seed, "contents", index)) for index in range(count)]
    areas = [brief.rooms[i].area or usual_area(brief, i, programme(brief, i, rngs[i]), robot) for i in range(count)]
    hub = _hub(brief, areas)
    is_hall = brief.rooms[hub].kind == HALLWAY and count > 2
    if brief.area:
        share = brief.area * (1 - _HALL_SHARE * is_hall) / (sum(areas) - areas[hub] * is_hall)
        areas = [area * share for area in areas]
        wishes = (
            w if _is_stated(w) or (i == hub and is_hall) else replace(w, area=areas[i])
            for i, w in enumerate(brief.rooms)
        )
        brief = replace(brief, rooms=tuple(wishes))

    rng = np.random.default_rng(derive_seed(seed, "plan"))
    rows: list[list[int]] = [[], []]
    for index in sorted((i for i in range(count) if i != hub), key=lambda i: -areas[i]):
        min(rows, key=lambda row: sum(math.sqrt(areas[i]) for i in row)).append(index)
    rooms, starts, lengths = {}, {}, []
    for row in rows:
        rng.shuffle(row)
        depth, reached = round(math.sqrt(np.median([areas[i] for i in row] or [0])) * 1.08, 1), 0.0
        for index in row:
            site = own_site(brief, index, robot, depth)
            rooms[index] = furnish(brief, index, site, robot, seed, grows=not _is_stated(brief.rooms[index]), tick=tick)
            starts[index] = reached
            reached += rooms[index].site.room.polygon.bounds[2] + THICKNESS
        lengths.append(reached - THICKNESS)

    def door_at(index: int) -> float:
        """Along the room's own south wall. A patio is entered at its middle."""
        room = rooms[index].site.room
        return room.openings[0].position[0] if room.openings else room.polygon.bounds[2] / 2

    # The entrance is at the hub's west end, and its leaf must swing clear of the first doors.
    firsts = [door_at(rows[0][0]), *(rooms[i].site.room.polygon.bounds[2] - door_at(i) for i in rows[1][:1])]
    porch = round(max(1.5 * door_width(robot) + 0.2 - min(firsts), 0), 2) if count > 2 else 0.0
    starts = {index: start + porch for index, start in starts.items()}

    def poses(width: float) -> dict[int, Pose]:
        """The first row is north of the hub. The second is south of it, turned about."""
        north = {i: Pose((starts[i], width + THICKNESS, 0)) for i in rows[0]}
        ends = {i: starts[i] + rooms[i].site.room.polygon.bounds[2] for i in rows[1]}
        return north | {i: Pose((ends[i], -THICKNESS, 0), (0, 0, math.pi)) for i in rows[1]}

    def hub_site(area: float, rng: np.random.Generator) -> Site:
        wish, door = brief.rooms[hub], door_width(robot)
        area = wish.area or area
        length = round(max(max(lengths) + porch, 0 if is_hall else math.sqrt(area)), 2)
        width = door + _BESIDE_DOOR if is_hall else round(max(area / length, door + _BESIDE_DOOR), 2)
        if wish.size and not is_hall:
            length, width = wish.size[:2] if wish.size[0] >= wish.size[1] else wish.size[1::-1]
        own = [Opening(kind="door", position=(0, width / 2 if is_hall else door / 2 + 0.2), width=door)]
        if not is_hall and wish.windows != 0:
            own.append(
                Opening(
                    kind="window",
                    position=(length / 2, 0),
                    width=min(1.5, length / 2),
                    sill=room_kinds()[wish.kind].sill,
                    height=1.0,
                )
            )
        theirs: list[Opening] = []
        for index, pose in poses(width).items():
            room = rooms[index].site.room
            x = float(pose.apply((door_at(index), 0, 0))[0])
            opening = Opening(kind="doorway", position=(round(x, 3), width if index in rows[0] else 0), width=door)
            (theirs if room.openings else own).append(opening)  # a patio has no wall of its own to list a door in
        room = empty_room(brief, hub, (length, width), rng, plain=True)
        return Site.of(room.but(openings=() if room.outdoor else tuple(own)), theirs)

    rooms[hub] = furnish(
        brief, hub, hub_site, robot, seed, grows=not is_hall and not _is_stated(brief.rooms[hub]), tick=tick
    )
    located = poses(rooms[hub].site.room.polygon.bounds[3]) | {hub: Pose()}
    return [Located(rooms[index], located[index]) for index in range(count)]
