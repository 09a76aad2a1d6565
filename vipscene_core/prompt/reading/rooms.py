"""Noun phrases that name a room, a building, or the scene as a whole."""

from __future__ import annotations

from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.prompt.brief import HALLWAY
from vipscene_core.prompt.reading.clause import Clause, Preposition
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.reading.places import sides_of
from vipscene_core.prompt.semantics import seating
from vipscene_core.prompt.semantics.mentions import RoomMention, RoomPhrase, ThingMention
from vipscene_core.prompt.semantics.room_attributes import deny_of_room, describe_room
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase

_ANYWHERE_IN = ("inside", "around", "on", "at")
_ADJOINING = ("beside", "near", "against")
_ROOM_SIDES = {"left_of": "left", "right_of": "right", "behind": "back", "in_front_of": "front"}


def _locate(at: Cursor, preposition: Preposition, rooms: list[RoomMention]) -> None:
    """ "A sofa in the living room", "at the back of the room"."""
    if preposition.kind in _ADJOINING and all(thing.rooms for thing in preposition.subjects):
        return  # it is said of the room that they are in
    if preposition.kind in _ANYWHERE_IN and not preposition.is_negated:
        at.claim(preposition.tokens)
    elif side := _ROOM_SIDES.get(preposition.kind):
        preposition.kind = "inside"
        at.attachment.complete(preposition, sides_of(at, side)[0])
    elif preposition.kind == "facing":
        at.attachment.complete(preposition, "middle")
    is_whole_list = not at.clause.is_room_list and preposition.subjects[-1:] == at.clause.conjuncts[-1:]
    move_to(at, [*preposition.subjects, *(at.clause.conjuncts if is_whole_list else ())], rooms)


def move_to(at: Cursor, things: list[ThingMention], rooms: list[RoomMention]) -> None:
    """With what they have, and what they stand by."""
    related = [each for each in at.mentions.relations if each.subject in things or each.target in things]
    partners = [thing for each in related for thing in (each.subject, each.target) if isinstance(thing, ThingMention)]
    for thing in (*things, *partners):
        thing.rooms = list(rooms)


def _is_only_background(at: Cursor, phrase: NounPhrase, head: Token) -> bool:
    """In an aside, a room counts if it is one of the prompt's, or the first that is named."""
    if phrase.number:
        return False
    if at.mentions.rooms:
        return not (phrase.is_definite and any(room.kind == head.value for room in at.mentions.rooms))
    is_qualified = any(token.tag == "WORD" for token in phrase.modifiers)
    is_other_sense = at.aside[0].tag == "FOR" and is_qualified  # "for a pilot study"
    return head.plural or head.tag == "BUILDING" or is_other_sense


def _is_setting(at: Cursor, preposition: Preposition | None, head: Token) -> bool:
    """As the restaurant is in "the kitchen of a restaurant": it says whose the room is."""
    is_within = at.previous == "OF" or (preposition is not None and preposition.kind == "inside")
    is_of_room = isinstance(at.described, RoomMention) and at.described.kind not in ("", ANY_ROOM)
    return is_within and is_of_room and at.follows_noun_phrase and head.tag == "ROOM" and not at.mentions.things


def _is_listed(at: Cursor, head: Token) -> bool:
    """Whether it is in a list of rooms, and does not say the last one again: "a bedroom, a proper bedroom"."""
    if at.previous == "COMMA" and at.described is at.rooms.here and at.rooms.here.kind == head.value:
        return False
    return at.previous in ("WITH", "HAS", "AND") or (at.previous in ("COMMA", "COLON") and at.clause.is_room_list)


def _meant(at: Cursor, phrase: NounPhrase, head: Token) -> list[RoomMention]:
    """No room, if it names a building."""
    if head.tag == "BUILDING":
        at.rooms.building(phrase, head)
        return []
    meant = at.rooms.named(phrase, head, is_listed=_is_listed(at, head))
    at.mentions.room_phrases.append(RoomPhrase(phrase.tokens, list(meant)))
    if meant and len(at.mentions.rooms) == 1 and (at.aside or "POSSESSIVE" in phrase.marks):  # "my lab studies ..."
        at.rooms.provisional = meant[0]
    for token in (token for token in phrase.modifiers if token.tag == "CAPACITY" and meant):  # "a four-bed ward"
        if seating.accommodate(at.mentions, meant[0], token.value, are_named=True):
            at.claim([token])
    return meant


def read_room(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    clause, rooms = at.clause, at.rooms
    preposition, clause.open = clause.open, None
    if at.negation and HALLWAY in (head.value, words()["in a building"].get(head.text)):
        at.mentions.has_no_hallway = True
        at.claim([*at.negation, *phrase.frame])
    if at.negation or (at.aside and _is_only_background(at, phrase, head)):
        return
    if not phrase.number and _is_setting(at, preposition, head):
        describe_room(at.mentions, rooms.here, phrase.modifiers)
        at.claim([head, *(preposition.tokens if preposition else ())])
        return
    if phrase.is_per or ("EACH" in phrase.marks and at.previous in ("thing", "FOR")):  # "one bin per room"
        move_to(at, clause.conjuncts[-1 - clause.ands :], rooms.named(phrase, head, is_listed=False))
        return
    is_listed = _is_listed(at, head) or (preposition is not None and preposition.kind in _ADJOINING)
    meant, last = _meant(at, phrase, head), clause.last if at.previous == "OF" else None
    if preposition:
        _locate(at, preposition, meant)
    elif last and head.value != ANY_ROOM:  # "in the corner of the bedroom"
        move_to(at, last.subjects, meant)
    if (preposition and (preposition.subjects or preposition.target)) or (last and last.subjects):
        rooms.current = rooms.current if clause.is_room_list and rooms.current else meant
        clause.last, at.previous = clause.last or preposition, "target"
    else:
        _speak_of(at, phrase, meant, is_listed=is_listed, keeps_clause=bool(last))


def _speak_of(at: Cursor, phrase: NounPhrase, meant: list[RoomMention], *, is_listed: bool, keeps_clause: bool) -> None:
    """In "a flat with two bedrooms and a piano" the piano is the flat's. In "two bedrooms with a desk" it is theirs."""
    rooms = at.rooms
    rooms.recent = [*rooms.recent, *meant] if is_listed else list(meant)
    is_described = {"WITH", "PHRASE", "WHICH"} & set(at.ahead[1:2]) or (at.next_word and at.next_word.text == "(")
    is_located = at.ahead[:2] == ["RELATION", "ROOM"] and at.ahead[2] in ("AND", "COMMA")  # "rooms along a corridor,"
    is_only_listed = is_listed and ((at.ahead[0] in ("AND", "COMMA") and not is_described) or is_located)
    if is_only_listed and at.mentions.building.kind:
        rooms.current = []
    elif not (is_only_listed and rooms.current and (phrase.openers or at.previous == "RELATION")):
        rooms.current = meant
    if meant and meant[-1].count > 1:
        at.several, at.things.last_divided = meant[-1], None
    if keeps_clause:  # "in the middle of the room stands a table"
        at.previous = "target"
    else:
        at.attachment.clause = Clause(is_room_list=at.clause.is_room_list)
        at.previous, at.described = "room", rooms.here


def read_scene(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    """ "A cosy atmosphere", "in Scandinavian style", "a kitchen scene"."""
    if at.clause.open and at.clause.open.kind in ("inside", "on", "under"):
        at.claim(at.clause.open.tokens)
        at.clause.open = None
    if not at.negation:
        describe_room(at.mentions, at.rooms.here, phrase.modifiers)
    elif phrase.modifiers and deny_of_room(at.mentions, at.rooms.here, phrase.modifiers):
        at.claim(at.negation)
    at.claim([head, *(token for token in phrase.openers if token.tag == "QUANTIFIER" or token.value == 1)])
    if not at.clause.conjuncts and not at.clause.owner:
        at.previous, at.described = "room", at.rooms.here
