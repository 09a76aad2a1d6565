"""The brief: what a prompt asks for, as typed values. Every reader of prompts fills this."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sim_export.pose import Vec3
from vipscene_core.catalogue.rooms import ANY_ROOM, kind_named
from vipscene_core.layout import Room
from vipscene_core.model.relations import Kind, Place
from vipscene_core.request import Clutter

MAX_ROOMS = 250
HALLWAY = "hallway"
"""The kind of room that joins the others."""
_OF_THE_BUILDING = ("bare", "height", "door_width", "floor_material", "floor_colour", "wall_material", "wall_colour")

Bound = Literal["exactly", "at least", "at most"]
Shape = Literal["rectangle", "square", "narrow", "L", "U"]
Link = Literal["beside", "door", "open", "en suite"]


@dataclass(frozen=True)
class RoomWish:
    kind: str = ANY_ROOM
    also: tuple[str, ...] = ()
    """Further kinds that share the room, as a living room with a dining area has."""
    size: tuple[float, ...] | None = None
    """Length, width and perhaps height."""
    area: float | None = None
    length: float | None = None
    width: float | None = None
    height: float | None = None
    """These three are for a side that is given alone."""
    shape: Shape | None = None
    scale: float = 1.0
    """On its usual area: a small or a spacious one."""
    usual_area: float | None = None
    """The floor that such a place has unless its contents are counted: a supermarket's, against a corner shop's."""
    aisle: float | None = None
    aisles: int | None = None
    """Their width, and how many there are."""
    zones: tuple[str, ...] = ()
    """The kinds of zone that it is to have."""
    windows: int | None = None
    window_scale: float = 1.0
    doors: int | None = None
    door_width: float | None = None
    lights: int | None = None
    floor_material: str | None = None
    wall_material: str | None = None
    floor_colour: Vec3 | None = None
    wall_colour: Vec3 | None = None
    wood_colour: Vec3 | None = None
    """Of its wooden furniture."""
    styles: tuple[str, ...] = ()
    """Names in styles.yaml. Where two disagree the later holds, and the fields above hold over both."""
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
    measured: bool = False
    """The size was given in numbers."""
    qualities: tuple[str, ...] = ()
    """Adjectives and parts that only the asset can meet: "leather", "round", "3 drawer"."""
    scattered: bool = False
    """They lie about on the floor."""
    rows: int | None = None
    """They stand in so many rows; 0 if the number is left open."""
    is_numbered: bool = False
    """Their count was given as a number, and not by "a"."""
    is_for_each: bool = False
    """Their count is so many for each of some other things."""
    is_empty: bool = False
    """Nothing is put on them or in them."""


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
    group: int | None = None
    """Of things that are related among themselves: how many form one stack or row."""


@dataclass(frozen=True)
class Adjacency:
    """Two rooms, by their index, that share a wall. It may have a door or a wide opening.

    A room that is "en suite" is entered from the other alone.
    """

    room: int
    other: int
    link: Link = "beside"


@dataclass(frozen=True)
class PlanWish:
    """What is asked of the floor plan of several rooms."""

    shape: Shape | None = None
    size: tuple[float, float] | None = None
    adjacencies: tuple[Adjacency, ...] = ()
    has_no_hallway: bool = False
    optional_rooms: tuple[tuple[str, float], ...] = ()
    """Kinds of room that the prompt leaves open, each with the chance of one."""


@dataclass(frozen=True)
class Unread:
    """Words of the prompt that are in no request and are no filler."""

    phrase: str
    """As the user wrote it."""
    reason: str


@dataclass(frozen=True)
class Brief:
    rooms: tuple[RoomWish, ...]
    wants: tuple[Want, ...] = ()
    relations: tuple[Relation, ...] = ()
    unread: tuple[Unread, ...] = ()
    matched: tuple[tuple[str, str], ...] = ()
    """Words that were taken to mean something else, each with that: a noun's category, or the right spelling."""
    clutter: Clutter | None = None
    area: float | None = None
    """Of a whole flat."""
    plan: PlanWish = PlanWish()
    building: str | None = None
    """The kind of building that the rooms are in, if the prompt says."""
    people: tuple[int | None, ...] = ()
    """The size of each group that is to walk about. None where that is left open."""

    def barred(self, room: int) -> frozenset[str]:
        """The categories that nothing may add to a room: the prompt excluded them or said how many."""
        mine = (want for want in self.wants if want.room == room)
        return frozenset().union(*({want.category, *want.covers} for want in mine))

    def with_room(self, wish: RoomWish) -> Brief:
        """The new room is given what all the others have in common, their exclusions too."""
        first, *others = self.rooms
        shared = {key: getattr(first, key) for key in _OF_THE_BUILDING}
        shared = {key: value for key, value in shared.items() if all(getattr(room, key) == value for room in others)}
        shared |= {"windows": 0} if all(room.windows == 0 for room in self.rooms) else {}
        styles = tuple(style for style in first.styles if all(style in room.styles for room in others))
        exclusions = Counter(replace(want, room=len(self.rooms)) for want in self.wants if not want.count)
        wants = (*self.wants, *(want for want, count in exclusions.items() if count >= len(self.rooms)))
        return replace(self, rooms=(*self.rooms, replace(wish, styles=styles, **shared)), wants=wants)

    def counted(self) -> frozenset[str]:
        """The categories of which the prompt gives a number in any room. Other rooms get none that they can spare."""
        numbered = (want for want in self.wants if want.is_numbered and want.bound == "exactly")
        return frozenset().union(*({want.category, *want.covers} for want in numbered))


def rooms_for(brief: Brief, rooms: Sequence[Room]) -> list[int]:
    """For each room of the brief, the index of the layout's: the next of its kind, or else the largest that is left.

    One of no kind is taken before one of another kind.
    """
    kinds = [kind_named(room.kind) for room in rooms]
    free, chosen = list(range(len(rooms))), {}
    for index, wish in enumerate(brief.rooms):
        if (same := next((room for room in free if kinds[room] == wish.kind != ANY_ROOM), None)) is not None:
            chosen[index] = same
            free.remove(same)
    free.sort(key=lambda room: (kinds[room] != ANY_ROOM, -rooms[room].polygon.area))
    largest = max(range(len(rooms)), key=lambda room: rooms[room].polygon.area)
    return [chosen[i] if i in chosen else free.pop(0) if free else largest for i in range(len(brief.rooms))]
