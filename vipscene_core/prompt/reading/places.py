"""Noun phrases that name a place in a room: a wall, a corner, the floor, a window."""

from __future__ import annotations

from typing import cast

from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.model.relations import Kind, Place
from vipscene_core.prompt.reading.affinity import lies_on_things
from vipscene_core.prompt.reading.clause import Preposition
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.semantics.mentions import ThingMention
from vipscene_core.prompt.semantics.room_attributes import count_place, describe_place
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase

_WITH_A_FRONT = {"front": "west", "back": "east", "rear": "east", "left": "south", "right": "north"}


def sides_of(at: Cursor, word: str) -> list[Place]:
    """Seen from the door, or else from the rows of a room that has a front, as a classroom does."""
    kind = room_kinds().get(at.rooms.here.kind)
    sides = (kind and kind.front and _WITH_A_FRONT.get(word)) or words()["sides"][word]
    return cast(list[Place], sides.split())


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
        subjects = at.attachment.subjects("against", at.previous)  # "a bed fills one wall"
        clause.open = Preposition("against", [], subjects)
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
