"""A plan's doors: where it is entered, which room opens off which, and where in its wall each door stands."""

from __future__ import annotations

import heapq
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from vipscene_core.prior.plans.cells import OUTSIDE, Cell, Wall
from vipscene_core.prior.plans.scheme import Scheme
from vipscene_core.prior.site import FROM_CORNER
from vipscene_core.prompt.brief import HALLWAY, Link
from vipscene_core.shell.walls import THICKNESS

Walls = Mapping[tuple[int, int], Sequence[Wall]]

_MARGIN = FROM_CORNER + THICKNESS / 2  # metres from a door to the end of its wall
_APPROACH = 0.6  # metres before a door, on the side that it does not swing to, that no other door may sweep
_BETWEEN_DOORS = 0.12  # metres, for their frames
_STEP = 0.4  # metres between the places that are tried for a door
_THROUGH_A_ROOM, _SMALL_THROUGH_A_ROOM = 0.15, 0.8
"""What it costs to reach a room, and a small one, through another room and not from a hallway. Chance adds up to 1."""
SMALL_ROOM = 9.0
"""Square metres under which a room is one such as a bathroom."""
_ENTRANCE_IN_A_ROOM = 0.25  # the same cost, for an entrance that is not the hallway's
_SECOND_DOOR, _SMALL_SECOND_DOOR = 0.45, 0.3  # the chance of a door that makes a loop, where one is usual
_CONNECTING_DOOR = 0.2  # the same, from any other large room to one that is passed through
_BACK_DOOR = 0.25  # the chance of a second entrance
_OPEN_PLAN, _NO_LEAF = 0.45, 0.25  # the chance of a wide opening between living spaces, and of a doorway to the hallway
_WIDEST, _WALL_LEFT = 2.6, 1.3  # metres: of a wide opening, and of wall that it leaves for furniture


@dataclass(frozen=True)
class Door:
    wall: Wall
    """Seen from the room that lists the door, and that it swings into."""
    along: float
    width: float
    kind: Literal["door", "doorway"]

    def floor(self, depth: float) -> Cell:
        half = (self.width + _BETWEEN_DOORS) / 2
        return self.wall.strip(self.along - half, self.along + half, depth)


class _Joiner:
    def __init__(
        self, scheme: Scheme, walls: Walls, widths: Sequence[float], closed: Sequence[Cell], rng: np.random.Generator
    ) -> None:
        self.scheme, self.walls, self.widths, self.closed, self.rng = scheme, walls, widths, closed, rng
        self.doors: list[Door] = []
        self._sweeps: list[Cell] = []
        self._approaches: list[Cell] = []
        self.links = {frozenset((each.room, each.other)): each.link for each in scheme.adjacencies}
        self.hosts = {each.room: each.other for each in scheme.adjacencies if each.link == "en suite"}
        self.neighbours: dict[int, list[int]] = {room: [] for room in range(len(widths))}
        for room, beyond in walls:
            if beyond != OUTSIDE and self._fitting(room, beyond):
                self.neighbours[room].append(beyond)

    def _width(self, room: int, beyond: int) -> float:
        return max(self.widths[each] for each in (room, beyond) if each != OUTSIDE)

    def _fitting(self, room: int, beyond: int) -> list[Wall]:
        least = self._width(room, beyond) + 2 * (THICKNESS + _BETWEEN_DOORS / 2)
        return [wall for wall in self.walls.get((room, beyond), ()) if wall.length >= least]

    def _is_hallway(self, room: int) -> bool:
        return self.scheme.kind(room).name == HALLWAY

    def _is_passed_through(self, room: int) -> bool:
        return room == self.scheme.spine or self.scheme.kind(room).circulation

    def _is_usual(self, room: int, other: int) -> bool:
        return self.scheme.kind(other).name in self.scheme.kind(room).opens_off

    def _is_living_space(self, room: int, other: int) -> bool:
        """A kitchen is one to a dining room, and a bathroom never is."""
        kind = self.scheme.kind(room)
        return kind.circulation or (self._is_usual(room, other) and kind.area >= SMALL_ROOM and not kind.outdoor)

    def _places(self, wall: Wall, width: float) -> list[float]:
        """Near a corner first, which leaves the longest wall for furniture. A hallway is entered in the middle."""
        low, high, middle = wall.low + _MARGIN + width / 2, wall.high - _MARGIN - width / 2, (wall.low + wall.high) / 2
        if low >= high or (self._is_hallway(wall.room) and high - low < width):
            return [middle]
        ends = [low, high][:: self.rng.choice([1, -1])]
        return [*ends, *sorted(np.arange(low, high, _STEP)[1:].tolist(), key=lambda place: -abs(place - middle))]

    def _is_free(self, door: Door) -> bool:
        inner, outer = door.floor(-door.width if door.kind == "door" else -_APPROACH), door.floor(_APPROACH)
        if door.wall.beyond == OUTSIDE and any(outer.overlaps(cell) for cell in self.closed):
            return False
        if any(sweep.overlaps(inner) or sweep.overlaps(outer) for sweep in self._sweeps):
            return False
        if door.kind == "door" and any(approach.overlaps(inner) for approach in self._approaches):
            return False
        self._approaches += [inner, outer]
        self._sweeps += [inner] * (door.kind == "door")
        return True

    def _link(self, room: int, beyond: int) -> Link | Literal["doorway"]:
        if beyond == OUTSIDE or self.scheme.brief.rooms[room].doors:
            return "door"
        if (asked := self.links.get(frozenset((room, beyond)))) == "open":
            return asked
        if self._is_hallway(room) or self.scheme.brief.rooms[room].doors == 0:
            return "doorway"
        is_social = self._is_living_space(room, beyond) and self._is_living_space(beyond, room)
        if is_social and self._is_hallway(beyond):
            return "doorway" if self.rng.random() < _NO_LEAF else "door"
        return "open" if is_social and self.scheme.is_domestic and self.rng.random() < _OPEN_PLAN else "door"

    def add(self, room: int, beyond: int) -> bool:
        """A door that swings into `room`, unless that is a hallway or out of doors. Whether there was a place."""
        if beyond != OUTSIDE and (self._is_hallway(room) or self.scheme.kind(room).outdoor):
            room, beyond = beyond, room
        link, least, walls = self._link(room, beyond), self._width(room, beyond), self._fitting(room, beyond)
        for wall in (walls[index] for index in self.rng.permutation(len(walls))):
            is_whole = link == "open" or (beyond != OUTSIDE and self._is_hallway(room))
            width = round(max(least, min(wall.length - _WALL_LEFT, _WIDEST)), 2) if is_whole else least
            for along in self._places(wall, width):
                if self._is_free(door := Door(wall, round(along, 3), width, "door" if link == "door" else "doorway")):
                    self.doors.append(door)
                    return True
        return False

    def entrance(self) -> int | None:
        rooms = [room for room in self.neighbours if self._is_passed_through(room) and room not in self.hosts]
        is_shy = 1.0 if not self.scheme.is_domestic else _ENTRANCE_IN_A_ROOM
        rooms.sort(key=lambda room: self.rng.random() + is_shy * (not self._is_hallway(room)))
        return next((room for room in rooms if self.add(room, OUTSIDE)), None)

    def _cost(self, room: int, parent: int) -> float | None:
        """Of reaching a room through another. None if nobody would."""
        if room in self.hosts:
            return 0.0 if self.hosts[room] == parent else None
        if self.scheme.is_annexed(room):
            return 0.0
        if not self._is_passed_through(parent):
            return None
        if self._is_hallway(parent) or self._is_hallway(room) or self._is_usual(room, parent):
            return self.rng.random()
        usual = _SMALL_THROUGH_A_ROOM if self.scheme.kind(room).area < SMALL_ROOM else _THROUGH_A_ROOM
        return self.rng.random() + (usual if self.scheme.is_domestic else 1.0)

    def spread(self, first: int) -> bool:
        """Doors to all the rooms, the cheapest first. Whether each got one."""
        reached, waiting = set(), [(0.0, first, OUTSIDE)]
        while waiting:
            _, room, parent = heapq.heappop(waiting)
            if room not in reached and (parent == OUTSIDE or self.add(room, parent)):
                reached.add(room)
                for other in (other for other in self.neighbours[room] if other not in reached):
                    if (cost := self._cost(other, room)) is not None:
                        heapq.heappush(waiting, (cost, other, room))
        return len(reached) == len(self.neighbours)

    def _is_looped(self, room: int, other: int) -> bool:
        if self.links.get(frozenset((room, other))) in ("door", "open"):
            return True
        if room in self.hosts or (other in self.hosts and not self._is_passed_through(other)):
            return False
        kind = self.scheme.kind(room)
        if not self.scheme.is_domestic or self.scheme.brief.rooms[room].doors is not None:
            return False
        if self._is_usual(room, other) or (self._is_hallway(other) and (kind.circulation or kind.opens_off)):
            return self.rng.random() < (_SMALL_SECOND_DOOR if kind.area < SMALL_ROOM else _SECOND_DOOR)
        may_connect = kind.area >= SMALL_ROOM and self._is_passed_through(other) and not kind.outdoor
        return may_connect and self.rng.random() < _CONNECTING_DOOR

    def add_loops(self) -> None:
        joined = {frozenset(door.wall[:2]) for door in self.doors}
        for room, others in self.neighbours.items():
            for other in (other for other in others if frozenset((room, other)) not in joined):
                if self._is_looped(room, other) and self.add(room, other):
                    joined.add(frozenset((room, other)))

    def add_back_door(self) -> None:
        """Of a home, from a living space other than the one with the entrance."""
        first, rooms = self.doors[0].wall.room, self.scheme.brief.rooms
        if self.scheme.is_domestic and len(rooms) > 3 and self.rng.random() < _BACK_DOOR:
            shared = [
                room
                for room, others in self.neighbours.items()
                if room != first and rooms[room].doors is None and any(self._is_living_space(room, o) for o in others)
            ]
            for room in self.rng.permutation(shared):
                if self.add(int(room), OUTSIDE):
                    return

    def close_ring(self, ring: int) -> None:
        """Each of the two branches opens into the hallway that joins them."""
        spine = self.scheme.spine
        used = [door.wall for door in self.doors if {door.wall.room, door.wall.beyond} == {spine, ring}]
        left = [wall for wall in self.walls.get((spine, ring), ()) if all(wall.low != each.low for each in used)]
        self.walls = {**self.walls, (spine, ring): left}
        self.add(ring, spine)

    def add_stated(self) -> None:
        """Further doors for a room whose number of them is given: to a room that is passed through, or outside."""
        for room, wish in enumerate(self.scheme.brief.rooms):
            ways: Iterator[int] = (each for each in self.neighbours[room] if self._is_passed_through(each))
            joined = {door.wall.beyond for door in self.doors if door.wall.room == room}
            for beyond in (*(way for way in ways if way not in joined), *[OUTSIDE] * (wish.doors or 0)):
                if sum(door.wall.room == room and door.kind == "door" for door in self.doors) < (wish.doors or 0):
                    self.add(room, beyond)


def doors_of(
    scheme: Scheme, walls: Walls, widths: Sequence[float], patios: Sequence[Cell], rng: np.random.Generator
) -> list[Door] | None:
    """The entrance first. None if some room cannot be reached, other than through one that is private."""
    joiner = _Joiner(scheme, walls, widths, patios, rng)
    if (first := joiner.entrance()) is None or not joiner.spread(first):
        return None
    if scheme.ring is not None:
        joiner.close_ring(scheme.ring)
    joiner.add_loops()
    joiner.add_back_door()
    joiner.add_stated()
    return joiner.doors
