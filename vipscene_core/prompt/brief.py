"""The brief: what a prompt asks for, as typed values. Every reader of prompts fills this."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sim_export.pose import Vec3
from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.layout import Room
from vipscene_core.model.relations import Kind, Place
from vipscene_core.request import Clutter

MAX_ROOMS = 30
MAX_THINGS = 2_000

Bound = Literal["exactly", "at least", "at most"]


@dataclass(frozen=True)
class RoomWish:
    kind: str = ANY_ROOM
    also: tuple[str, ...] = ()
    """Further kinds that share the room, as a living room with a dining area has."""
    size: tuple[float, ...] | None = None
    """Length, width and perhaps height."""
    area: float | None = None
    scale: float = 1.0
    """On its usual area: a small or a spacious one."""
    windows: int | None = None
    doors: int | None = None
    floor_material: str | None = None
    wall_material: str | None = None
    floor_colour: Vec3 | None = None
    wall_colour: Vec3 | None = None
    bare: bool = False
    """It holds only what the prompt names."""


@dataclass(frozen=True)
class Want:
    """Some things of one category in one room. An exclusion is a want of exactly none."""

    category: str
    count: int = 1
    bound: Bound = "exactly"
    room: int = 0
    covers: frozenset[str] = frozenset()
    """All the categories that the prompt's word could mean, so that no default changes its count."""
    colour: Vec3 | None = None
    size: Vec3 | None = None
    words: str = ""
    """As the prompt has it."""


@dataclass(frozen=True)
class Relation:
    """Between wants, by their index, or from a want to a place."""

    kind: Kind
    subject: int
    target: int | Place
    second: int | None = None
    """The other side of "between"."""
    count: int | None = None
    """How many of the subject it is said of; all if None."""


@dataclass(frozen=True)
class Brief:
    rooms: tuple[RoomWish, ...]
    wants: tuple[Want, ...] = ()
    relations: tuple[Relation, ...] = ()
    missing: tuple[str, ...] = ()
    """What was asked for and has no fair match in the catalogue."""
    matched: tuple[tuple[str, str], ...] = ()
    """Nouns that were matched by meaning, each with its category."""
    clutter: Clutter | None = None
    area: float | None = None
    """Of a whole flat."""

    def barred(self, room: int) -> frozenset[str]:
        """The categories that nothing may add to a room: the prompt excluded them or said how many."""
        mine = (want for want in self.wants if want.room == room)
        return frozenset().union(*({want.category, *want.covers} for want in mine))


def rooms_for(brief: Brief, rooms: Sequence[Room]) -> list[int]:
    """For each room of the brief, the index of the layout's: the next of its kind, or else the largest."""
    free, chosen = sorted(range(len(rooms)), key=lambda index: -rooms[index].polygon.area), []
    for wish in brief.rooms:
        same = sorted(index for index in free if rooms[index].kind == wish.kind and index not in chosen)
        chosen.append(next(iter(same or [index for index in free if index not in chosen] or free)))
    return chosen
