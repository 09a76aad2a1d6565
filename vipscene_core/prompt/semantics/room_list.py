"""From the rooms that were mentioned to the brief's: which there are, what each is like, and which gets each thing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sim_export.errors import BadInputError
from vipscene_core.catalogue import role
from vipscene_core.catalogue.rooms import ANY_ROOM, building_kinds, room_kinds
from vipscene_core.layout import FLOOR
from vipscene_core.prompt.brief import MAX_ROOMS, RoomWish
from vipscene_core.prompt.semantics.mentions import Mentions, RoomMention, ThingMention
from vipscene_core.prompt.semantics.workplaces import fill_workplace, find_workplace, gather_floor_wishes, usual_area_of
from vipscene_core.prompt.styles import combined
from vipscene_core.prompt.syntax.lexicon import words

_OF_THE_WHOLE = ("size", "area", "length", "width", "doors", "shape")  # said of a flat, these are not said of each room
_SIDES, _AREAS, _HEIGHTS, _DOOR_WIDTHS = (1, 100), (1, 10_000), (2.1, 30), (0.6, 4)  # metres
_AISLE_WIDTHS, _MOST_AISLES = (0.4, 10), 20
MOST_FITTINGS = 20
"""Windows, doors or lights in one room."""


def _is_usual_in(category: str, kind: str) -> bool:
    return bool(role(category) & set(room_kinds()[kind].contents))


def _merge(mentions: Mentions, rooms: list[RoomMention], room: RoomMention, into: RoomMention) -> None:
    rooms.remove(room)
    for thing in mentions.things:
        thing.rooms = [into if each is room else each for each in thing.rooms]
    into.stated = room.stated | into.stated


def _fill_building(mentions: Mentions, rooms: list[RoomMention]) -> None:
    """Add the building's usual rooms: all of them if the prompt lists none, or else those that its things need."""
    building = mentions.building
    usual = building_kinds()[building.kind].rooms
    private = [room for each in mentions.adjacencies if each.link == "en suite" for room in each.rooms]
    named = {kind for room in rooms if room not in private for kind in (room.kind, *room.stated.get("also", ()))}
    is_one_room = building.word == "home" and mentions.things and not rooms
    listed, sizing = {room.kind for room in rooms if not room.is_definite}, words()["sizing a building"]
    is_sized = sizing[0] in listed and listed & set(usual) <= set(sizing)
    if building_kinds()[building.kind].area:
        fill_workplace(mentions, rooms)
        named = {room.kind for room in rooms}
    elif mentions.counts_rooms or is_sized or not (listed or is_one_room):
        mentions.has_usual_rooms = True
        rooms += [RoomMention(kind) for kind in usual if kind not in named]
        return
    for thing in (thing for thing in mentions.things if not thing.rooms and thing.category and thing.total):
        homes = [kind for kind in (*sorted(named), *usual) if _is_usual_in(thing.kind.name, kind)]
        if homes and homes[0] not in named and thing.kind.supports[0] == FLOOR:
            rooms.insert(0, RoomMention(homes[0]))
            named.add(homes[0])


def rooms_of(mentions: Mentions) -> list[RoomMention]:
    rooms = [room for room in mentions.rooms if room.count]
    find_workplace(mentions, rooms)
    if len(rooms) > 1 and rooms[0].count == 1 and not mentions.things_in(rooms[0]):
        # "An office with a meeting room and two offices" begins with the building.
        is_repeated = any(room.kind == rooms[0].kind for room in rooms[1:])
        is_named_whole = is_repeated and rooms[0].kind in building_kinds() and not usual_area_of(rooms[0])
        if rooms[0].kind == ANY_ROOM or is_named_whole:
            _merge(mentions, rooms, rooms[0], mentions.building)
    if mentions.building.kind:
        _fill_building(mentions, rooms)
    joined = [room for room in rooms if room.kind in words()["combining"] and room.count == 1]
    for room in joined[1:] if mentions.is_open_plan else ():
        also = (*joined[0].stated.get("also", ()), room.kind, *room.stated.get("also", ()))
        _merge(mentions, rooms, room, joined[0])
        joined[0].stated["also"] = also
    if (total := sum(room.count for room in rooms)) > MAX_ROOMS:
        raise BadInputError(f"the prompt asks for {total} rooms; the limit is {MAX_ROOMS}")
    rooms = rooms or [RoomMention(ANY_ROOM)]
    gather_floor_wishes(mentions, rooms)
    return rooms


def check_limits(stated: dict[str, Any]) -> None:
    size = stated.get("size", ())
    limits = [
        ("a side", (*size[:2], stated.get("length"), stated.get("width")), _SIDES, "m"),
        ("an area", (stated.get("area"),), _AREAS, "square metres"),
        ("a height", (*size[2:], stated.get("height")), _HEIGHTS, "m"),
        ("a door width", (stated.get("door_width"),), _DOOR_WIDTHS, "m"),
        ("an aisle width", (stated.get("aisle"),), _AISLE_WIDTHS, "m"),
        ("a number of aisles", (stated.get("aisles"),), (1, _MOST_AISLES), "in a room"),
        *((key, (stated.get(key),), (0, MOST_FITTINGS), "in a room") for key in ("windows", "doors")),
    ]
    for name, values, (least, most), unit in limits:
        for value in (value for value in values if value is not None and not least <= value <= most):
            raise BadInputError(f"the prompt gives a room {name} of {value:g}; the limits are {least} to {most} {unit}")


def wish_for(room: RoomMention, building: RoomMention, *, is_alone: bool) -> RoomWish:
    shared = {key: value for key, value in building.stated.items() if is_alone or key not in _OF_THE_WHOLE}
    stated = shared | room.stated
    stated["styles"] = tuple(dict.fromkeys((*shared.get("styles", ()), *room.stated.get("styles", ()))))
    for key in ("windows", "doors"):
        if (least := stated.pop(f"least_{key}", None)) and not stated.get(key):
            stated[key] = least
    if "length" in stated and "width" in stated:
        stated["size"] = (stated.pop("length"), stated.pop("width"))
    stated.setdefault("usual_area", usual_area_of(room))
    check_limits(stated)
    kind = combined(stated["styles"]).room or ANY_ROOM if room.kind == ANY_ROOM else room.kind
    return RoomWish(kind, **stated)


def homes_of(thing: ThingMention, rooms: Sequence[RoomMention], mentions: Mentions) -> Sequence[RoomMention]:
    """What was named outside any room goes with its target, or where it is at home. An exclusion goes everywhere."""
    if mentions.building in thing.rooms or not (thing.rooms or thing.total):
        return rooms
    group = [thing.whole or thing]
    for each in group:
        links = [link for link in mentions.relations if each in (link.subject, link.target)]
        linked = {other for link in links for other in (link.target, link.subject)}
        group += [other for other in mentions.things if other in linked and other not in group]
    for each in (thing, *group):
        if known := [room for room in rooms if room in each.rooms]:
            return known
    main = building_kinds()[mentions.building.kind or "home"].rooms[0]

    def fit(room: RoomMention) -> tuple[bool, int, bool]:
        is_named = any(room.kind in " ".join((*each.adjectives, each.word)) for each in group)
        return is_named, sum(_is_usual_in(each.kind.name, room.kind) for each in group), room.kind == main

    return [max(rooms, key=fit)]
