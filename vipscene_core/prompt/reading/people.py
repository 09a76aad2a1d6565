"""Noun phrases that name people: whose room it is, how many things to count for, or a request that is reported."""

from __future__ import annotations

from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.reading.things import as_divisor, read_thing
from vipscene_core.prompt.semantics import seating
from vipscene_core.prompt.semantics.mentions import ThingMention
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase


def _tells_of_use(at: Cursor, *, is_general: bool) -> bool:
    """ "Two students share it" and "guests sit at tables" tell of its use. "Two people sit there" asks for them."""
    verb = at.next_word.text.removesuffix("s") if at.next_word else ""
    return verb in words()["dwelling"] or (is_general and verb == "sit")


def _make_subject(at: Cursor, people: ThingMention, *, is_each: bool = False) -> None:
    clause = at.clause
    clause.conjuncts, clause.each, clause.last, clause.owner = [people], [people] if is_each else [], None, None
    at.previous = "thing"


def read_speaker(at: Cursor) -> None:
    """ "I sleep in a double bed"."""
    if _tells_of_use(at, is_general=True):
        _make_subject(at, seating.occupants(1))


def _read_each_person(at: Cursor, phrase: NounPhrase) -> None:
    """It is reported if nobody has counted them."""
    people = at.occupants or seating.occupants(1)
    at.claim(phrase.frame if at.occupants else ())
    if at.previous == "FOR" or phrase.is_per:  # "a mug for each person"
        as_divisor(at, people)
    else:
        _make_subject(at, people, is_each=True)


def read_people(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    if "EACH" in phrase.marks and not at.clause.open:
        _read_each_person(at, phrase)
        return
    number = phrase.number or words()["pairs"].get(head.text)
    people = seating.occupants(number or 1)
    at.occupants = people if number else at.occupants
    is_general = not phrase.openers and (head.plural or head.text in words()["anybody"])
    is_known = phrase.is_definite or head.text == "of us" or at.ahead[0] in ("HAS", "MODAL", "REQUEST")
    if at.clause.open or not (is_known or _tells_of_use(at, is_general=is_general)):
        read_thing(at, phrase, head)
        return
    if number:
        seating.accommodate(at.mentions, at.rooms.here, number, are_named=True)
    at.claim([*phrase.frame, *(token for token in phrase.modifiers if token.tag in ("ADJECTIVE", "PERSON"))])
    _make_subject(at, people)
