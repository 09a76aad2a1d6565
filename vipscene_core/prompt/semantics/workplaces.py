"""The rooms of a workplace: which it has, how many and how large, at the size that a prompt gives it."""

from __future__ import annotations

import math
from dataclasses import replace

from vipscene_core.catalogue import role
from vipscene_core.catalogue.arrangements import arrangements
from vipscene_core.catalogue.rooms import ANY_ROOM, BuildingKind, building_kinds, room_kinds
from vipscene_core.prompt.brief import HALLWAY, Brief, RoomWish
from vipscene_core.prompt.semantics.mentions import Mentions, RoomMention, ThingMention
from vipscene_core.prompt.semantics.word_senses import category_of
from vipscene_core.prompt.syntax.lexicon import words

_OF_THE_FLOOR = ("aisle", "aisles", "zones")  # wherever they are said, they are meant of the room that has rows
_OPEN_FROM = 4  # desks and the like that need a room of their own beside those that are listed
_FULLEST = 2  # times what a main room usually holds


def _held(mentions: Mentions, building: BuildingKind) -> ThingMention | None:
    """The things by which the prompt gives the building's size: "a hospital with 30 beds"."""
    loose = (thing for thing in mentions.things if thing.category and not (thing.rooms or thing.per or thing.whole))
    counted = (thing for thing in loose if thing.quantity.is_stated and thing.total > 1)
    meant = role(building.holds[0]) if building.holds else frozenset()
    return next((thing for thing in counted if category_of(thing, building.rooms[0], ()) in meant), None)


def _share_out(held: ThingMention, main: RoomMention) -> None:
    """Among the main rooms, if each can have as many."""
    if not held.total % main.count:
        held.quantity.count, held.rooms = held.total // main.count, [main]


def _scale(mentions: Mentions, building: BuildingKind, listed: int, held: ThingMention | None) -> float:
    """Against the building's usual size."""
    stated, usual = mentions.building.stated, building.counts.get(building.rooms[0], 1)
    if listed:
        return listed / usual if usual > 1 else 0.0
    if held and building.holds and usual > 1:
        each = building.holds[1]
        shares = [count for count in range(1, _FULLEST * each + 1) if not held.total % count]
        return held.total / min(shares, key=lambda count: abs(math.log(count / each))) / usual
    if held and building.holds:
        return held.total / building.holds[1]
    area = stated.get("area") or math.prod(stated.get("size", (0,))[:2])
    return float(area / building.area if area else stated.get("scale", 1.0) ** 2)


def _rename(mentions: Mentions, rooms: list[RoomMention], building: BuildingKind) -> None:
    """To the kinds that they mean in the building. A clinic's reception is its waiting room, and no second one."""
    for room in [
        room for room in rooms if room.kind in building.meanings and (room.kind != ANY_ROOM or room.count > 1)
    ]:
        room.kind = building.meanings[room.kind]
        is_named_twice = any(other.kind == room.kind and other is not room for other in rooms)
        if is_named_twice and room.count == 1 and not (room.stated or room.adjectives or mentions.things_in(room)):
            rooms.remove(room)


def fill_workplace(mentions: Mentions, rooms: list[RoomMention]) -> None:
    """Add the main rooms unless they are listed, and the other usual ones unless any of those is."""
    building = building_kinds()[mentions.building.kind]
    main, *services = dict.fromkeys(building.rooms)
    _rename(mentions, rooms, building)
    held, is_repeated = _held(mentions, building), building.counts.get(main, 1) > 1
    mains = [room for room in rooms if room.kind == main]
    if held and held.total >= _OPEN_FROM and not is_repeated:  # "30 desks and two offices"
        mains = [room for room in mains if "usual_area" in room.stated or room.word in room_kinds()[main].usual_areas]
    scale = _scale(mentions, building, sum(room.count for room in mains), held)
    is_listed = any(room.kind not in (main, HALLWAY) and not room.is_definite for room in rooms)
    if not mains:
        count = max(round(building.counts.get(main, 1) * scale), 1) if is_repeated else 1
        growth = 1.0 if is_repeated else scale
        mains = [RoomMention(main, count=count, stated={"usual_area": building.areas.get(main, 0) * growth or None})]
        rooms[:0] = mains
    if held and len(mains) == 1:
        _share_out(held, mains[0])
    for kind in () if is_listed else (kind for kind in services if all(room.kind != kind for room in rooms)):
        count = round(
            building.counts.get(kind, 1) * min(scale, scale**0.75)
        )  # a larger building needs fewer for its size
        if count := max(count, kind == services[0]):
            rooms.append(RoomMention(kind, count=count))
    for room in (room for room in rooms if room.kind in building.areas and (is_repeated or room.kind != main)):
        room.stated.setdefault("usual_area", usual_area_of(room) or building.areas[room.kind])
    mentions.building.stated.pop("scale", None)


def usual_area_of(room: RoomMention) -> float | None:
    """By the word that it was called, which may have "area" or the like after it."""
    areas = room_kinds()[room.kind].usual_areas
    name, _, last = room.word.rpartition(" ")
    return areas.get(room.word) or (areas.get(name) if last in words()["zones"] else None)


def fills_floor(things: ThingMention) -> bool:
    """Whether they are the main units of a large room, so that there are as many as fit: an open office's desks."""
    for room in things.rooms[:1]:
        kind = room_kinds().get(room.kind)
        if kind and kind.layout and things.category and (usual_area_of(room) or {"size", "area"} & set(room.stated)):
            return category_of(things, room.kind, ()) == arrangements()[kind.layout[-1]].category
    return False


def gather_floor_wishes(mentions: Mentions, rooms: list[RoomMention]) -> None:
    """Give aisles and zones that were said of a building, or in a list of rooms, to the room that they suit."""
    for source in (mentions.building, *rooms):
        for key in (key for key in _OF_THE_FLOOR if key in source.stated):

            def suitability(room: RoomMention, source: RoomMention = source) -> tuple[bool, bool, float, bool]:
                kind = room_kinds()[room.kind]
                floor = room.stated.get("usual_area") or usual_area_of(room) or kind.area
                return room.count == 1, bool(kind.layout) and floor >= kind.layout_from, floor, room is source

            value, home = source.stated.pop(key), max(rooms, key=suitability)
            home.stated[key] = (*home.stated.get(key, ()), *value) if key == "zones" else value


def kind_with_zone(zone: str) -> str:
    """The first kind of room that has such a zone unasked."""
    kinds = (kind for kind in room_kinds().values() if any(arrangements()[name].zone == zone for name in kind.layout))
    return next((kind.name for kind in kinds), ANY_ROOM)


def _homely_rooms() -> set[str]:
    return {kind for each in building_kinds().values() if not each.corridor for kind in each.rooms}


def made_of(room: str) -> str | None:
    """The workplace whose main rooms are of that kind, unless a home has such rooms too."""
    names = (each.name for each in building_kinds().values() if each.rooms[0] == room)
    return None if room in _homely_rooms() else next(names, None)


def _settings(mentions: Mentions) -> list[str]:
    return [token.value for token in mentions.coverage.tokens if token.tag == "BUILDING"]


def find_workplace(mentions: Mentions, rooms: list[RoomMention]) -> None:
    """ "A ward with 40 rooms" and "a school corridor with ten rooms off it" name no building, but ask for one."""
    first, *others = rooms or [mentions.building]
    has_rooms = first.count == 1 and any(room.count > 1 and room.kind in (ANY_ROOM, first.kind) for room in others)
    if mentions.building.kind or not has_rooms:
        return
    if building := made_of(first.kind):
        mentions.building.kind, mentions.building.stated = building, first.stated | mentions.building.stated
        rooms.remove(first)
        for thing in mentions.things_in(first):
            thing.rooms.remove(first)
    elif first.kind == HALLWAY:
        mentions.building.kind = next((name for name in _settings(mentions) if building_kinds()[name].area), "")


def building_of(mentions: Mentions, rooms: list[RoomMention]) -> str | None:
    """The one that is asked for, or named as the setting ("a school corridor"), or that several rooms make up."""
    is_workplace = sum(room.count for room in rooms) > 2 and rooms[0].kind not in _homely_rooms()
    made_up = [made_of(room.kind) for room in rooms if is_workplace]
    return next(filter(None, (mentions.building.kind, *_settings(mentions), *made_up)), None)


def with_annexes(brief: Brief) -> Brief:
    """A restaurant that is named alone gets its kitchen, unless the prompt describes its four walls."""
    wish = brief.rooms[0]
    kind, walls = room_kinds()[wish.kind], (wish.size, wish.length, wish.width, wish.shape, wish.doors, wish.windows)
    if len(brief.rooms) > 1 or wish.bare or not kind.annexes or any(each is not None for each in walls):
        return brief
    main = wish.area / (1 + sum(kind.annexes.values())) if wish.area else wish.usual_area or kind.area
    brief = replace(brief, rooms=(replace(wish, area=None, usual_area=main),), area=wish.area)
    for name, share in kind.annexes.items():
        brief = brief.with_room(RoomWish(name, usual_area=main * share))
    return brief
