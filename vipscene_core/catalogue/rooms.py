"""Kinds of room and of building."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field, with_config

from vipscene_core.catalogue.entries import STRICT, Distance, Names, Size
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.catalogue.overlay import section, validated

ANY_ROOM = "room"
"""The kind that stands for every unknown one. It holds nothing by default."""

FloorMaterial = Literal["wood", "carpet", "concrete", "grass", "gravel", "marble", "paving", "tile"]
WallMaterial = Literal["paint", "tile", "wood", "brick", "concrete", "marble", "plaster", "wallpaper"]
_Aspect = Annotated[float, Field(ge=1, le=10)]
_Count = Annotated[int, Field(ge=0, le=1000)]
_Area = Annotated[float, Field(ge=0, le=10_000)]
_Height = Annotated[float, Field(ge=2.1, le=30)]
_Contents = Mapping[str, Annotated[float, Field(ge=0, le=1000)] | tuple[_Count, _Count]]
_SomeNames = Annotated[Names, Field(min_length=1)]


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class FittedUnits:
    """The categories into which a run of fitted furniture is divided."""

    base: str
    upper: str
    tall: str
    above: Mapping[str, str]
    """What hangs over an appliance in place of an upper unit."""
    run: str = "counter"
    """What a whole run is fitted as, before it is divided."""


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class RoomSigns:
    """How perception tells a kind of room."""

    signs: Names
    exclusive: Names = ()
    """What is seldom in any other kind."""
    order: int | None = None
    """In which the kinds are tried. Those with none come last."""
    units: FittedUnits | None = None


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class RoomKind:
    name: str
    names: _SomeNames
    """What prompts call it; by default its name."""
    area: Annotated[float, Field(ge=1, le=10_000)]
    """Square metres that it has at the least."""
    floors: _SomeNames
    walls: _SomeNames = ("paint", "paint", "paint", "wallpaper")
    height: _Height = 2.6
    aspect: tuple[_Aspect, _Aspect] = (1.05, 1.45)
    """The range of its length over its width."""
    windows: Annotated[int, Field(ge=0, le=20)] = 2
    sill: Distance = 0.9
    outdoor: bool = False
    circulation: bool = False
    """Other rooms may be reached through it, and it may have the entrance."""
    opens_off: Names = ()
    """The kinds of room that it often has a door to, as an en-suite has to its bedroom. The likeliest is first."""
    contents: _Contents = field(default_factory=dict)
    """In the order of placing: a count, a range of counts, or a chance below 1."""
    sizes: Mapping[str, Size] = field(default_factory=dict)
    rows: Mapping[str, tuple[Distance, Distance]] = field(default_factory=dict)
    """What stands in rows: the aisle in front and the gap to the side."""
    front: str | None = None
    """What the rows look at."""
    layout: Names = ()
    """The arrangements that fill its floor, in the order of placing. The last is its main one."""
    layout_from: _Area = 0
    """Square metres under which it gets only its `contents`."""
    usual_areas: Mapping[str, _Area] = field(default_factory=dict)
    """By the name that a prompt calls it: its floor, if the prompt gives no size and counts no main units."""
    heights: tuple[tuple[_Area, _Height], ...] = ()
    """Areas, each with the height that it has from there on."""
    aisle: Distance = 1.2
    margin: Distance = 0.0
    """What its rows leave along the walls for other furniture, beyond an aisle."""
    door_width: Distance = 0.9
    entrance: Distance = 0.0
    """The width of an open way in through an outer wall, as a shop has."""
    annexes: Mapping[str, Annotated[float, Field(gt=0, le=1)]] = field(default_factory=dict)
    """The rooms that come with it where it is named alone, each with its floor as a share of this one's."""
    meanings: Mapping[str, str] = field(default_factory=dict)
    """What a general word means here."""
    clutter: Mapping[str, Names] = field(default_factory=dict)
    """What gathers on a piece of furniture here, in place of its category's clutter."""
    fallback_hosts: Names = ()
    """What is added to hold a small thing that has no host, the best first. Those of `ANY_ROOM` serve everywhere."""
    perception: RoomSigns | None = None


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class Corridor:
    """What a building's hallway is like, in place of a home's."""

    width: Annotated[float, Field(ge=0.8, le=10)]
    floors: _SomeNames
    contents: _Contents = field(default_factory=dict)


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class BuildingKind:
    name: str
    names: _SomeNames
    """What prompts call it; by default its name."""
    rooms: _SomeNames
    """Those that it has if the prompt lists no others, the main one first."""
    optional_rooms: Mapping[str, Annotated[float, Field(ge=0, le=1)]] = field(default_factory=dict)
    """The chance of one more of each of these kinds, where the prompt leaves the rooms open."""
    area: _Area = 0
    """Its floor at its usual size. A building that has one is scaled to a stated area or count."""
    counts: Mapping[str, Annotated[float, Field(ge=0, le=100)]] = field(default_factory=dict)
    """How many of each of its rooms it has at that size, if not one. A main room that is alone grows instead."""
    areas: Mapping[str, _Area] = field(default_factory=dict)
    """The usual floor of its rooms, where that is not their kind's."""
    holds: tuple[str, Annotated[int, Field(ge=1)]] | None = None
    """The category by which its size is counted, and how many a main room usually has."""
    meanings: Mapping[str, str] = field(default_factory=dict)
    """The kind of room that another kind stands for here."""
    corridor: Corridor | None = None
    door_width: Distance = 0.9
    height: _Height = 2.1
    """Of its rooms, at the least."""


def _named(part: str) -> dict[str, Any]:
    return {name: {"name": name, "names": [name], **row} for name, row in section(part).items()}


@per_catalogue
def room_kinds() -> Mapping[str, RoomKind]:
    return validated(RoomKind, ("rooms",), _named("rooms"))


@per_catalogue
def building_kinds() -> Mapping[str, BuildingKind]:
    return validated(BuildingKind, ("buildings",), _named("buildings"))


@per_catalogue
def _kinds_by_name() -> Mapping[str, str]:
    return {name: kind.name for kind in room_kinds().values() for name in kind.names} | {n: n for n in room_kinds()}


def kind_named(text: str | None) -> str:
    """The kind that a layout's "Living_Room" or "lounge" means. `ANY_ROOM` if none."""
    return _kinds_by_name().get(" ".join(re.findall("[a-z]+", (text or "").lower())), ANY_ROOM)
