"""Nouns whose class depends on what has been read: a thing or a room, and which room."""

from __future__ import annotations

from dataclasses import replace

from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.semantics.workplaces import made_of
from vipscene_core.prompt.syntax.lexicon import Token, nouns, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase


def _room_as_thing(at: Cursor, phrase: NounPhrase, head: Token) -> Token | None:
    """Inside a room, "the bar" is a counter. "Laundry" is clothes there, but "a laundry" is another room."""
    preposition = at.clause.open
    is_inside = at.mentions.rooms and not at.mentions.building.kind
    is_placed = preposition.kind != "inside" if preposition else at.previous != "STOP"
    name = words()["fixtures"].get(head.text)
    is_uncountable = name and name.endswith("s") and "ARTICLE" in phrase.marks
    if head.tag == "ROOM" and name and is_inside and is_placed and not is_uncountable:
        return replace(nouns()[name], plural=head.plural, start=head.start, end=head.end)
    return None


def _thing_as_room(at: Cursor, head: Token) -> Token | None:
    """ "A pantry with shelves" is the room. So is "bath" in a list of rooms."""
    mentions = at.mentions
    is_first = not (mentions.rooms or mentions.things) and at.ahead[0] != "RELATION"
    is_joined = at.previous == "AND" or (at.previous == "COMMA" and len(mentions.rooms) > 1)
    is_among_rooms = is_joined and all(thing.is_implied for thing in mentions.things)
    if head.plural and is_among_rooms and len(mentions.rooms) > 1 and head.text in words()["rooms if plural"]:
        return replace(head, tag="ROOM", value=words()["rooms if plural"][head.text])
    is_named = any(room.word == head.text for room in mentions.rooms)
    if head.text in words()["also rooms"] and (is_first or is_among_rooms or is_named):
        return replace(head, tag="ROOM", value=words()["also rooms"][head.text])
    return None


def _other_kind(at: Cursor, phrase: NounPhrase, head: Token) -> Token | None:
    """A flat's "hall" is its hallway. "A kitchen scene" is a kitchen, and "an ICU bay" a ward."""
    if head.tag == "ROOM" and at.mentions.building.kind and head.text in words()["in a building"]:
        return replace(head, value=words()["in a building"][head.text])
    if head.tag == "ROOM" and any(token.tag == "ROOMS" for token in phrase.modifiers) and made_of(head.value):
        return replace(head, tag="BUILDING", value=made_of(head.value))  # "a 40-room ward"
    named = [token for token in phrase.modifiers if token.tag in ("ROOM", "BUILDING")]
    is_general = head.tag == "SCENE" or head.value == ANY_ROOM or (head.text == "floor" and not phrase.is_definite)
    if named and is_general:
        at.claim([head])
    elif not (named and head.tag == "WORD" and not at.mentions.rooms):
        return None
    text = f"{named[-1].text} {head.text}" if head.text in words()["zones"] else named[-1].text
    return replace(named[-1], text=text, plural=head.plural)


def _unknown_zone(at: Cursor, phrase: NounPhrase, head: Token) -> Token | None:
    """In a room, "a reading area" is nothing known. Nor is a warehouse's "depot" another warehouse."""
    here = at.rooms.here
    is_other_name = (
        head.tag == "ROOM" and head.value == here.kind != ANY_ROOM and head.text not in (here.word, here.kind)
    )
    is_had = at.clause.is_room_list and at.previous in ("WITH", "COMMA", "AND") and not phrase.is_definite
    if (
        is_other_name
        and is_had
        and here.count == 1
        and not (phrase.number and made_of(here.kind))
        and not at.mentions.building.kind
    ):
        return replace(head, tag="WORD")
    is_unknown = bool(phrase.modifiers) and phrase.modifiers[-1].tag in ("WORD", "THING")
    return replace(head, tag="WORD") if head.text in words()["zones"] and is_unknown and at.mentions.rooms else None


def head_in_context(at: Cursor, phrase: NounPhrase, head: Token) -> Token:
    sense = _room_as_thing(at, phrase, head) or _thing_as_room(at, head) or _other_kind(at, phrase, head)
    return sense or _unknown_zone(at, phrase, head) or head
