"""From what was mentioned to the brief: each thing gets its room, and each room its own copy of what it holds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from sim_export.errors import BadInputError
from vipscene_core.catalogue import family, role
from vipscene_core.catalogue.rooms import ANY_ROOM, building_kinds, room_kinds
from vipscene_core.prompt.brief import MAX_ROOMS, MAX_THINGS, Brief, Relation, RoomWish, Want
from vipscene_core.prompt.reading import word_senses
from vipscene_core.prompt.reading.mentions import Mention, Notes, RelationMention, RoomMention

_HOME = "home"  # the kind of building whose main room takes what belongs nowhere
_OF_THE_WHOLE = ("size", "area", "doors")  # said of a flat, these are not said of each room


def _rooms(notes: Notes) -> list[RoomMention]:
    rooms, home = [room for room in notes.rooms if room.count], notes.home
    if len(rooms) > 1 and rooms[0].count == 1 and not any(thing.room is rooms[0] for thing in notes.things):
        # "an office with a meeting room and two offices" begins with the building
        is_repeated = any(room.kind == rooms[0].kind for room in rooms[1:])
        is_building = rooms[0].kind == ANY_ROOM or (rooms[0].kind in building_kinds() and is_repeated)
        home.stated |= rooms.pop(0).stated if is_building else {}
    is_whole_flat = notes.counts_rooms or not (rooms or (home.word == "home" and notes.things))
    if home.word and is_whole_flat:
        usual = next(building.rooms for building in building_kinds().values() if home.word in building.names)
        named = {room.kind for room in rooms} | {kind for room in rooms for kind in room.stated.get("also", ())}
        rooms += [RoomMention(kind, "") for kind in usual if kind not in named]
    if (total := sum(room.count for room in rooms)) > MAX_ROOMS:
        raise BadInputError(f"the prompt asks for {total} rooms; the limit is {MAX_ROOMS}")
    return rooms or [RoomMention(ANY_ROOM, "")]


def _wish(room: RoomMention, home: RoomMention, alone: bool) -> RoomWish:
    stated = {key: value for key, value in home.stated.items() if alone or key not in _OF_THE_WHOLE} | room.stated
    if (least := stated.pop("least_windows", None)) and not stated.get("windows"):
        stated["windows"] = least
    sides = stated.get("size", ())
    if not all(1 <= side <= 100 for side in sides) or not 1 <= stated.get("area", 1) <= 10_000:
        raise BadInputError("the prompt gives a room a size past the limits, which are 1 to 100 m a side")
    if max(stated.get("windows", 0), stated.get("doors", 0)) > 20 or max((0, *sides[2:])) > 30:
        raise BadInputError("the prompt is past the limits of a room: 20 windows, 20 doors and a height of 30 m")
    return RoomWish(room.kind, scale=word_senses.scale_of(room.adjectives + home.adjectives) ** 1.5, **stated)


def _homes(thing: Mention, rooms: Sequence[RoomMention], links: Sequence[RelationMention]) -> Sequence[RoomMention]:
    """What was named outside any room goes with its target, or where it is at home; an exclusion goes everywhere."""
    targets = [link.target for link in links if link.subject is thing and isinstance(link.target, Mention)]
    if known := next((each.room for each in (thing, *targets) if each.room in rooms), None):
        return [known]
    owner = targets[0] if targets else thing

    def fit(room: RoomMention) -> tuple[bool, bool]:
        return bool(role(owner.category) & set(room_kinds()[room.kind].contents)), room.kind == building_kinds()[
            _HOME
        ].rooms[0]

    return [max(rooms, key=fit)] if thing.count else rooms


def _relations(
    links: Sequence[RelationMention], index: dict[Mention, int], wants: Sequence[Want]
) -> Iterator[Relation]:
    for link in (link for link in links if link.subject in index):
        subject = index[link.subject]
        if isinstance(link.target, str):
            if kind := word_senses.relation_to_place(link.kind, wants[subject].category, link.target):
                yield Relation(kind, subject, link.target, count=link.count)
        elif (target := index.get(link.target)) is not None and (target != subject or wants[subject].count > 1):
            kind = word_senses.relation_between(link.kind, wants[subject].category, wants[target].category)
            second = index.get(link.second) if link.second else None
            yield from [Relation(kind, subject, target, second, link.count)] if kind else []


def resolve(notes: Notes) -> Brief:
    mentioned = _rooms(notes)
    homes = {thing: _homes(thing, mentioned, notes.links) for thing in notes.things}
    wishes: list[RoomWish] = []
    wants: list[Want] = []
    relations: list[Relation] = []
    alone = len(mentioned) == 1 and mentioned[0].count == 1
    for room in [each for each in mentioned for _ in range(each.count)]:
        index = {}
        for thing in (thing for thing in notes.things if room in homes[thing]):
            category = word_senses.category_of(thing, room.kind, notes.links)
            covers = family(thing.word) | family(category) | {thing.category}
            colour, size = word_senses.colour_of(thing.adjectives), word_senses.size_of(thing, category)
            index[thing] = len(wants)
            wants.append(Want(category, thing.total, thing.bound, len(wishes), covers, colour, size, thing.text))
        relations += dict.fromkeys(_relations(notes.links, index, wants))
        wishes.append(_wish(room, notes.home, alone))
    if (total := sum(want.count for want in wants)) > MAX_THINGS:
        raise BadInputError(f"the prompt asks for {total} objects; the limit is {MAX_THINGS}")
    size = notes.home.stated.get("size")
    area = None if alone else notes.home.stated.get("area") or (size and size[0] * size[1])
    missing, matched = tuple(notes.missing), tuple(notes.matched)
    return Brief(tuple(wishes), tuple(wants), tuple(relations), missing, matched, notes.clutter, area)
