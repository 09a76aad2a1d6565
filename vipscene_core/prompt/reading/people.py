"""Noun phrases that name people: whose room it is, how many things to count for, or a request that is reported."""

from __future__ import annotations

from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.reading.things import as_divisor, read_thing
from vipscene_core.prompt.semantics import seating
from vipscene_core.prompt.semantics.mentions import ThingMention
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase


def _are_occupants(at: Cursor, phrase: NounPhrase, head: Token) -> bool:
    """ "Two students share it" and "guests sit at tables" tell of its use. "Two people sit there" asks for them."""
    following = at.items[at.index + 1] if at.index + 1 < len(at.items) else None
    verb = following.text.removesuffix("s") if isinstance(following, Token) else ""
    is_general = not phrase.openers and (head.plural or head.text in words()["anybody"])
    is_told_of = (
        at.ahead[0] in ("HAS", "MODAL", "REQUEST") or verb in words()["dwelling"] or (is_general and verb == "sit")
    )
    return is_told_of or bool(phrase.marks & {"POSSESSIVE", "DEFINITE", "EACH"})


def read_people(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    is_each = "EACH" in phrase.marks or head.text in ("everyone", "everybody")
    if is_each and at.occupants and (at.previous == "FOR" or phrase.is_per):  # "a mug for each person"
        as_divisor(at, at.occupants)
        at.claim(phrase.tokens)
    elif at.clause.open or not _are_occupants(at, phrase, head) or (is_each and not at.occupants):
        read_thing(at, phrase, head)
    else:
        people: ThingMention = at.occupants if is_each and at.occupants else seating.occupants(phrase.number or 1)
        if phrase.number:
            at.occupants = at.several = people
            seating.accommodate(at.mentions, at.rooms.here, phrase.number, are_named=True)
        at.claim(phrase.tokens)
        at.attachment.clause.conjuncts, at.clause.last, at.clause.owner = [people], None, None
        at.clause.each, at.previous = [people] if is_each else [], "thing"
