"""Noun phrases that name a room, a building, or a place in a room."""

from __future__ import annotations

from typing import cast

from vipscene_core.catalogue.rooms import ANY_ROOM, room_kinds
from vipscene_core.model.relations import Kind, Place
from vipscene_core.prompt.reading.affinity import lies_on_things
from vipscene_core.prompt.reading.clause import Clause, Preposition
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.semantics import seating
from vipscene_core.prompt.semantics.mentions import RoomMention, ThingMention
from vipscene_core.prompt.semantics.room_attributes import count_place, deny_of_room, describe_place, describe_room
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase

_ANYWHERE_IN = ("inside", "around", "on", "at")
_ADJOINING = ("beside", "near", "against")
_ROOM_SIDES = {"left_of": "left", "right_of": "right", "behind": "back", "in_front_of": "front"}
_WITH_A_FRONT = {"front": "west", "back": "east", "rear": "east", "left": "south", "right": "north"}


def sides_of(at: Cursor, word: str) -> list[Place]:
    """Seen from the door, or else from the rows of a room that has a front, as a classroom does."""
    kind = room_kinds().get(at.rooms.here.kind)
    sides = (kind and kind.front and _WITH_A_FRONT.get(word)) or words()["sides"][word]
    return cast(list[Place], sides.split())


def _locate(at: Cursor, preposition: Preposition, rooms: list[RoomMention]) -> None:
    """ "A sofa in the living room", "at the back of the room", "a kitchen next to the hall"."""
    if not preposition.subjects and preposition.kind in _ADJOINING:
        at.mentions.adjoining += preposition.tokens
    elif preposition.kind in _ANYWHERE_IN and not preposition.is_negated:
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
    is_other_sense = at.aside[0].tag == "FOR" and any(
        token.tag == "WORD" for token in phrase.modifiers
    )  # "a pilot study"
    return head.plural or head.tag == "BUILDING" or is_other_sense


def _is_setting(at: Cursor, preposition: Preposition | None, head: Token) -> bool:
    """As the restaurant is in "the kitchen of a restaurant": it says whose the room is."""
    is_within = at.previous == "OF" or (preposition is not None and preposition.kind == "inside")
    is_of_room = isinstance(at.described, RoomMention) and at.described.kind not in ("", ANY_ROOM)
    return is_within and is_of_room and at.follows_noun_phrase and head.tag == "ROOM" and not at.mentions.things


def read_room(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    clause, rooms = at.clause, at.rooms
    preposition, clause.open = clause.open, None
    if at.negation or (at.aside and _is_only_background(at, phrase, head)):
        return
    if _is_setting(at, preposition, head):
        describe_room(at.mentions, rooms.here, phrase.modifiers)
        at.claim([head, *(preposition.tokens if preposition else ())])
        return
    if phrase.is_per or ("EACH" in phrase.marks and at.previous in ("thing", "FOR")):  # "one bin per room"
        move_to(at, clause.conjuncts[-1 - clause.ands :], rooms.named(phrase, head, is_listed=False))
        return
    is_listed = at.previous in ("WITH", "HAS", "AND") or (at.previous in ("COMMA", "COLON") and clause.is_room_list)
    is_apposition = at.previous == "COMMA" and at.described is rooms.here and rooms.here.kind == head.value
    is_listed = is_listed and not is_apposition  # "a bedroom, a proper bedroom"
    if head.tag == "BUILDING":
        rooms.building(phrase, head)
        meant = []
    else:
        meant = rooms.named(phrase, head, is_listed=is_listed)
        is_background = (at.aside or "POSSESSIVE" in phrase.marks) and len(at.mentions.rooms) == 1  # "my lab studies"
        rooms.provisional = meant[0] if is_background and meant else rooms.provisional
    for token in (token for token in phrase.modifiers if token.tag == "CAPACITY" and meant):
        if seating.accommodate(at.mentions, meant[0], token.value, are_named=True):
            at.claim([token])
    last = clause.last if at.previous == "OF" else None
    if preposition:
        _locate(at, preposition, meant)
    elif last and head.value != ANY_ROOM:  # "in the corner of the bedroom"
        move_to(at, last.subjects, meant)
    if (preposition and (preposition.subjects or preposition.target)) or (last and last.subjects):
        rooms.current = rooms.current if clause.is_room_list and rooms.current else meant
        clause.last = clause.last or preposition
        at.previous = "target"
    else:
        _speak_of(
            at,
            phrase,
            meant,
            is_listed=is_listed or (preposition is not None and preposition.kind in _ADJOINING),
            keeps_clause=bool(last),
        )


def _speak_of(at: Cursor, phrase: NounPhrase, meant: list[RoomMention], *, is_listed: bool, keeps_clause: bool) -> None:
    """In "a flat with two bedrooms and a piano" the piano is the flat's. In "two bedrooms with a desk" it is theirs."""
    rooms = at.rooms
    rooms.recent = [*rooms.recent, *meant] if is_listed else list(meant)
    is_only_listed = (
        is_listed and at.ahead[0] in ("AND", "COMMA") and not {"WITH", "PHRASE", "WHICH"} & set(at.ahead[1:2])
    )
    is_only_listed = is_only_listed and not (at.next_word and at.next_word.text == "(")
    if is_only_listed and at.mentions.building.kind:
        rooms.current = []
    elif not (is_only_listed and rooms.current and (phrase.openers or at.previous == "RELATION")):
        rooms.current = meant
    if meant and meant[-1].count > 1:
        at.several, at.things.last_divided = meant[-1], None
    if not keeps_clause:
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


def _as_target(at: Cursor, phrase: NounPhrase, head: Token, preposition: Preposition) -> None:
    sides = [token for token in phrase.modifiers if token.text in words()["sides"] and head.value != "window"]
    sides = [token for token in sides if head.value != "door"]
    preposition.sides = [side for token in sides for side in sides_of(at, token.text)]
    preposition.is_each = "EACH" in phrase.marks or phrase.number == 4
    openers = [token for token in phrase.openers if token.tag != "NUMBER" or token.value in (1, 4)]
    preposition.tokens += [head, *sides, *openers]
    if head.value == "wall" and preposition.kind == "facing" and not phrase.marks:
        preposition.kind = "against"  # "tv opposite wall"
    owner = at.clause.owner
    if head.value == "middle" and owner and at.ahead[0] != "OF" and all(map(lies_on_things, preposition.subjects)):
        preposition.kind = "on"  # "a table with a vase in the middle"
        at.attachment.complete(preposition, owner)
    elif head.value == "side" and preposition.sides:
        preposition.kind = "inside"
        at.attachment.complete(preposition, preposition.sides.pop())
    else:
        at.attachment.complete(preposition, "wall" if head.value == "side" else head.value)
    if head.value == "wall":
        _face_across(at, phrase, preposition.subjects)
    at.previous = "target"


def _face_across(at: Cursor, phrase: NounPhrase, subjects: list[ThingMention]) -> None:
    """What is on "the opposite wall" faces what was named before it."""
    for token in (token for token in phrase.modifiers if token.text == "opposite" and subjects):
        is_mutual = phrase.head is not None and phrase.head.plural
        other = subjects[0] if is_mutual else at.attachment.antecedent(subjects, kind="facing")
        if other:
            at.attachment.link("facing", subjects[-1], other, [token])


def retarget(at: Cursor, last: Preposition, kind: Kind) -> None:
    """ "In the middle" turns out to go on with "of the table": take it back, and wait for the target again."""
    at.mentions.relations[:] = [each for each in at.mentions.relations if each.tokens is not last.tokens]
    last.kind, last.sides, at.clause.open = kind, [], last


def read_place(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    clause, room = at.clause, at.rooms.here
    if at.previous == "OF" and clause.last and clause.last.target == "middle" and head.value == "wall":
        retarget(at, clause.last, "against")
    if not clause.open and at.previous == "thing" and head.value in ("wall", "corner", "middle"):
        clause.open = Preposition(
            "against", [], at.attachment.subjects("against", at.previous)
        )  # "a bed fills one wall"
    preposition = clause.open
    if at.aside and not (preposition and preposition.subjects):
        return
    is_negated = bool(at.negation) and not preposition
    is_counted = count_place(at.mentions, room, phrase, is_negated=is_negated, is_target=bool(preposition))
    describe_place(at.mentions, room, head.value, phrase.modifiers)
    if preposition and is_counted:
        _as_target(at, phrase, head, preposition)
        return
    if is_counted and head.value not in ("corner", "middle", "side"):
        at.claim([head, *phrase.openers, *at.negation])
    clause.open, clause.conjuncts, clause.last, clause.owner = None, [], None, None
    at.previous, at.described = "place", head.value
