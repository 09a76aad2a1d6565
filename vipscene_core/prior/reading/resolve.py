"""From what was mentioned to the brief: each thing gets its room, its exact category, its count and its size."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sim_export.errors import BadInputError
from sim_export.pose import Vec3, vec3
from vipscene_core.catalogue import categories
from vipscene_core.catalogue.habits import habit, table
from vipscene_core.catalogue.rooms import ANY_ROOM, family, role, room_kinds
from vipscene_core.layout import CEILING, FLOOR, WALL
from vipscene_core.prior.brief import MAX_ROOMS, MAX_THINGS, Brief, Kind, Place, Relation, RoomWish, Want
from vipscene_core.prior.reading.mentions import Link, Mention, Notes, RoomMention
from vipscene_core.prior.reading.nouns import colour_of
from vipscene_core.prior.reading.tokens import words

_AT_PLACE: dict[str, Kind] = {"corner": "inside", "middle": "inside", "floor": "on", "ceiling": "on"}
_OUTER_KINDS = ("office",)  # "an office with a meeting room and two offices" is a building, not one more office


def _scale(adjectives: list[str]) -> float:
    return next((words()["scales"][word] for word in adjectives if word in words()["scales"]), 1.0)


def _rooms(notes: Notes) -> list[RoomMention]:
    rooms, home = list(notes.rooms), notes.home
    if len(rooms) > 1 and rooms[0].count == 1 and not any(thing.room is rooms[0] for thing in notes.things):
        if rooms[0].kind == ANY_ROOM or (
            rooms[0].kind in _OUTER_KINDS and rooms[0].kind in (r.kind for r in rooms[1:])
        ):
            home.stated |= rooms.pop(0).stated
    listed = {room.kind for room in rooms if room.word}
    counted_first = any(not room.word for room in rooms) or not listed
    if home.word and not home.word.startswith("office") and (counted_first or home.stated.get("counted")):
        rooms += [
            RoomMention(kind, "")
            for kind in table("rooms")["dwellings"]["rooms"]
            if kind not in (r.kind for r in rooms)
        ]
    if home.word.startswith("office") and not rooms:
        rooms = [RoomMention("office", "", count=2), RoomMention("meeting room", ""), RoomMention("kitchen", "")]
    if sum(room.count for room in rooms) > MAX_ROOMS:
        raise BadInputError(f"the prompt asks for {sum(room.count for room in rooms)} rooms; the limit is {MAX_ROOMS}")
    return [room for room in rooms if room.count] or [RoomMention(ANY_ROOM, "")]


def _wish(room: RoomMention, home: RoomMention, alone: bool) -> RoomWish:
    shared = {key: value for key, value in home.stated.items() if alone or key not in ("size", "area", "doors")}
    stated = shared | room.stated
    stated.pop("counted", None)
    if (least := stated.pop("least_windows", None)) and not stated.get("windows"):
        stated["windows"] = least
    return RoomWish(room.kind, scale=_scale(room.adjectives + home.adjectives) ** 1.5, **stated)


def _supports_asked(thing: Mention, links: list[Link]) -> list[str]:
    """The supports that would suit what is said of a thing, the best first."""
    for link in (link for link in links if link.subject is thing):
        if link.target in (CEILING, FLOOR) or (link.target == WALL and link.kind == "on"):
            return [str(link.target)]
        if link.kind == "above":
            over_open_floor = isinstance(link.target, Mention) and habit(link.target.category).place == "middle"
            return [CEILING, WALL] if over_open_floor else [WALL, CEILING]
        if (
            isinstance(link.target, Mention)
            and categories()[link.target.category].collides
            and link.kind in ("on", "inside", None)
        ):
            return ["surface"] if categories()[link.target.category].offers != ("seat",) or link.kind else [FLOOR]
        if link.target in ("corner", WALL) or link.kind in (
            "beside",
            "behind",
            "left_of",
            "right_of",
            "flanks",
            "near",
        ):
            on_furniture = (
                isinstance(link.target, Mention) and categories()[link.target.category].supports[0] == "surface"
            )
            return ["surface" if on_furniture and link.target.category != "tv" else FLOOR]  # type: ignore[union-attr]
    return []


def _category(thing: Mention, kind: str, links: list[Link]) -> str:
    """A general word means what suits the room, and what suits where it is put: "a lamp in the corner" stands."""
    category = room_kinds()[kind].meanings.get(thing.word, thing.category)
    partners = [link.subject for link in links if link.target is thing and link.kind in (None, "around", "at")]
    tables = [link.target for link in links if link.subject is thing and link.kind in (None, "around", "at")]
    if category != thing.category and (
        any(habit(p.category).attached and habit(p.category).seat for p in partners)
        and "dining table" not in role(category)
        or (
            tables
            and not habit(category).attached
            and habit(thing.category).attached
            and not any(isinstance(t, Mention) and t.category == "coffee table" for t in tables)
        )
    ):
        category = thing.category  # "a table with four chairs" is for eating, also in a living room
    if "round" in thing.adjectives and "round table" in role(category):
        return "round table"
    for support in _supports_asked(thing, links) if " " not in thing.word else ():
        if categories()[category].supports[0] == support:
            break
        if suiting := [c for c in categories() if c in family(thing.word) and categories()[c].supports[0] == support]:
            return suiting[0]
    return category


def _size(thing: Mention, category: str) -> Vec3 | None:
    kind, usual = categories()[category], habit(category)
    if thing.size:  # people give the longer side first, whichever it is
        short, long = sorted(thing.size[:2])
        plan = (short, long) if kind.size[0] <= kind.size[1] else (long, short)
        given = (*plan, *(thing.size[2:] or usual.size[2:]))
        if np.less_equal(given, np.multiply(kind.max_size, 1.5)).all() and min(plan) >= min(kind.min_size[:2]) / 2:
            return vec3(given)
    said = [*thing.adjectives, *thing.word.split()]
    named = next((usual.sizes[word] for word in said if word in usual.sizes), None)
    factors = [words()["stretches"][word] for word in said if word in words()["stretches"] and word not in category]
    scale = _scale(thing.adjectives)
    if named is None and not factors and scale == 1:
        return None
    keeps_height = bool(kind.offers) and kind.size[2] < 1  # a small table is no lower
    size = named or np.multiply(usual.size, math.prod(map(np.array, factors))) * (
        scale,
        scale,
        1 if keeps_height else scale,
    )
    return vec3(np.clip(size, kind.min_size, kind.max_size).round(3))


def _kind(link: Link, subject: Want, target: Want | Place) -> Kind | None:
    """What a relation means between these two, or None if it asks for nothing."""
    kind, own = link.kind, categories()[subject.category]
    if isinstance(target, str):
        if target == WALL:
            hangs = WALL in own.supports and (
                kind == "on"
                and own.supports[0] != FLOOR
                or own.supports[0] == WALL
                or kind == "on"
                and subject.category in ("mirror", "shelf")
            )
            return "away_from" if kind == "away_from" else "on" if hangs else "against"
        if target in _AT_PLACE:
            return None if kind in ("away_from", "facing", "above") else _AT_PLACE[target]
        if target == "window" and any(tie[0] == "covers" for tie in habit(subject.category).ties):
            return "covers"
        return kind if kind in ("under", "above", "facing", "away_from", "in_front_of", "beside", "flanks") else "near"
    other, is_seat = categories()[target.category], habit(subject.category).seat
    if is_seat and kind in (None, "at", "around") and "top" in other.offers:
        return "at" if other.has_front or habit(target.category).place != "middle" else "around"
    if kind is None:
        if any(target.category in targets for _, targets, _ in habit(subject.category).ties):
            tie = next(name for name, targets, _ in habit(subject.category).ties if target.category in targets)
            return "beside" if tie == "flanks" else tie  # type: ignore[return-value]
        return (
            "on"
            if own.supports[0] == "surface"
            and other.offers
            or "surface" in own.supports
            and "top" in other.offers
            and own.size[2] < 1.1
            and not own.backs_to_wall
            else None
        )
    if kind == "inside":
        return "inside" if "inside" in other.offers else "on"
    if kind in ("against", "at"):
        return "on" if own.supports[0] == "surface" and kind == "at" else "beside"
    return "on" if kind == "covers" else kind


def _home_of(thing: Mention, rooms: list[RoomMention], links: list[Link]) -> list[RoomMention]:
    """Where a thing goes that was named outside any room: an exclusion everywhere, else where it is most at home."""
    if thing.room in rooms:
        return [thing.room]  # type: ignore[list-item]
    if not thing.count:
        return rooms
    for link in links:
        if link.subject is thing and isinstance(link.target, Mention) and link.target.room in rooms:
            return _home_of(link.target, rooms, [])
    kinds = role(thing.category)
    return [max(rooms, key=lambda r: (bool(kinds & set(room_kinds()[r.kind].contents)), r.kind == "living room"))]


def _relations(link: Link, index: dict[Mention, int], wants: list[Want]) -> Iterator[Relation]:
    if link.subject in index and (isinstance(link.target, str) or link.target in index):
        subject = index[link.subject]
        target = link.target if isinstance(link.target, str) else index[link.target]
        kind = _kind(link, wants[subject], target if isinstance(target, str) else wants[target])
        second = index.get(link.second) if link.second else None
        if kind and (subject != target or wants[subject].count > 1):
            yield Relation(kind, subject, target, second, link.count)


def resolve(notes: Notes) -> Brief:
    mentioned = _rooms(notes)
    homes = {thing: _home_of(thing, mentioned, notes.links) for thing in notes.things}
    wishes: list[RoomWish] = []
    wants: list[Want] = []
    relations: list[Relation] = []
    alone = len(mentioned) == 1 and mentioned[0].count == 1
    for room in (room for room in mentioned for _ in range(room.count)):
        index = {}
        for thing in (thing for thing in notes.things if room in homes[thing]):
            category = _category(thing, room.kind, notes.links)
            covers = family(thing.word) | family(category) | {thing.category}
            want = Want(category, thing.total, thing.bound, len(wishes), covers, words=thing.text)
            index[thing] = len(wants)
            wants.append(replace(want, colour=colour_of(thing.adjectives), size=_size(thing, category)))
        relations += dict.fromkeys(relation for link in notes.links for relation in _relations(link, index, wants))
        wishes.append(_wish(room, notes.home, alone))
    if (total := sum(want.count for want in wants)) > MAX_THINGS:
        raise BadInputError(f"the prompt asks for {total} objects; the limit is {MAX_THINGS}")
    size = notes.home.stated.get("size")
    area = None if alone else notes.home.stated.get("area") or (size and size[0] * size[1])
    return Brief(
        tuple(wishes), tuple(wants), tuple(relations), tuple(notes.missing), tuple(notes.matched), notes.clutter, area
    )
