"""Noun phrases that name a part of a workplace's floor: its aisles, or a zone such as a charging area."""

from __future__ import annotations

from vipscene_core.catalogue.arrangements import arrangements
from vipscene_core.catalogue.rooms import ANY_ROOM, room_kinds
from vipscene_core.prompt.reading.clause import Clause
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.semantics.mentions import RoomMention
from vipscene_core.prompt.semantics.room_attributes import AISLE, describe_place, describe_room
from vipscene_core.prompt.semantics.word_senses import category_of
from vipscene_core.prompt.semantics.workplaces import kind_with_zone
from vipscene_core.prompt.syntax.asides import is_robot
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase

_WITHIN = ("inside", "on", "along", "against", "at", "around")


def _go_on(at: Cursor, described: str | None) -> None:
    """The list of what the room has goes on after it."""
    at.attachment.clause = Clause(is_room_list=at.clause.is_room_list)
    at.previous, at.described = "place", described


def _read_aisles(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    room, preposition = at.rooms.here, at.clause.open
    describe_place(at.mentions, room, AISLE, phrase.modifiers)
    at.claim(token for token in phrase.modifiers if token.text in words()["aisle labels"])
    if (
        preposition and preposition.kind in _WITHIN
    ):  # "boxes in the aisles" lie about, and "racks in six aisles" line them
        in_rows = room_kinds()[room.kind or ANY_ROOM].rows
        for thing in (thing for thing in preposition.subjects if thing.category):
            thing.is_scattered |= category_of(thing, room.kind or ANY_ROOM, ()) not in in_rows
        at.claim(preposition.tokens)
    elif preposition and preposition.is_reversed:  # "racks separated by aisles"
        at.claim(preposition.tokens)
    if phrase.number and (head.plural or phrase.number == 1):
        room.stated["aisles"] = phrase.number
    if not at.negation:
        at.claim(phrase.frame)
    _go_on(at, AISLE)


def _read_zone(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    mentions, preposition = at.mentions, at.clause.open
    if at.negation:
        _go_on(at, None)
        return
    if not (mentions.rooms or mentions.building.kind):  # "a packing area with two benches" is the room
        at.rooms.current = [RoomMention(kind_with_zone(head.value))]
        mentions.rooms += at.rooms.current
        at.rooms.provisional = at.rooms.here
        describe_room(mentions, at.rooms.here, phrase.modifiers)
    room = at.rooms.here
    room.stated["zones"] = tuple(dict.fromkeys((*room.stated.get("zones", ()), head.value)))
    at.claim([head, *(token for token in phrase.openers if token.tag != "NUMBER" or token.value == 1)])
    at.claim(token for token in phrase.modifiers if is_robot(token))  # "a robot charging area"
    held = {
        name for each in arrangements().values() if each.zone == head.value for name in (each.category, *each.instead)
    }
    if preposition and preposition.kind in _WITHIN and all(thing.category in held for thing in preposition.subjects):
        at.claim(preposition.tokens)
    _go_on(at, None)
    at.previous = "room"


def read_floor_part(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    if not at.aside:
        (_read_aisles if head.tag == "AISLE" else _read_zone)(at, phrase, head)
