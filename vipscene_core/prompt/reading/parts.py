"""Noun phrases that name a part of a thing, or a place at a table."""

from __future__ import annotations

from vipscene_core.prompt.reading.affinity import lies_on_things
from vipscene_core.prompt.reading.attachment import HOLDING
from vipscene_core.prompt.reading.clause import Preposition
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.reading.distribution import distribute
from vipscene_core.prompt.reading.ellipsis import capacity
from vipscene_core.prompt.reading.places import sides_of
from vipscene_core.prompt.semantics import seating
from vipscene_core.prompt.semantics.mentions import RelationMention, ThingMention
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase

_TALL = 1.2  # metres: after a bookcase "the shelf" is one of its own, but not after a coffee table


def is_part(at: Cursor, phrase: NounPhrase, head: Token) -> bool:
    """ "A desk with three drawers", "on the top shelf"."""
    clause, wholes = at.clause, words()["parts"].get(head.text)
    nouns = {token.text for token in phrase.modifiers if token.tag in ("THING", "AGENT")}
    if wholes is None or nouns - set(words()["substances"]):
        return False
    is_named = phrase.is_definite and at.things.earlier(phrase, head) is not None  # "a robot arm ... by the arm"
    if head.tag == "PART":
        return bool(clause.open or clause.owner) and not is_named
    if clause.open is None:
        return clause.owner is not None and not clause.conjuncts and (clause.owner.category in wholes or not wholes)
    holder = at.attachment.antecedent(clause.open.subjects)
    is_singled_out = bool(set(phrase.adjectives) & set(words()["levels"])) or holder is clause.owner
    is_holders = holder is not None and holder.category in wholes and (is_singled_out or holder.kind.size[2] > _TALL)
    return head.tag == "THING" and phrase.is_definite and not is_named and (at.ahead[0] == "OF" or is_holders)


def _as_target(at: Cursor, phrase: NounPhrase, head: Token, preposition: Preposition) -> None:
    """A relation to a part that holds things is one to its whole. "At the back" and "along the edge" are the room's."""
    side = next((token for token in (*phrase.modifiers, head) if token.text in words()["sides"]), None)
    is_of_thing = at.ahead[:2] == ["OF", "THING"]
    is_of_room = (
        side or preposition.kind == "against" or not (at.clause.owner or all(map(lies_on_things, preposition.subjects)))
    )
    if not is_of_thing and head.text in words()["room parts"] and is_of_room:
        preposition.tokens += [head, *([side] if side else [])]
        preposition.kind = "inside" if side else "against"
        at.attachment.complete(preposition, sides_of(at, side.text)[0] if side else "wall")
    elif head.text in words()["holding parts"] and preposition.kind in (*HOLDING, "at"):
        preposition.tokens += [head, *phrase.openers]
        preposition.kind = "inside" if head.text.startswith("drawer") else "on"
        if at.ahead[0] != "OF":
            at.attachment.refer_back(preposition, plural=False)
    elif not is_of_thing:
        at.clause.open = None


def read_part(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    owner = at.clause.owner
    if at.clause.open:
        _as_target(at, phrase, head, at.clause.open)
    elif owner and not at.negation:  # a quality of its owner
        if phrase.number or head.text not in words()["usual parts"]:
            text = f"{phrase.number or ''} {head.text.removesuffix('s')}".strip()
            owner.modifiers.append(Token("ADJECTIVE", text, start=head.start, end=head.end))
        owner.tokens += [head, *phrase.openers]
        for token in phrase.modifiers:
            if token.start > head.start and token.text in words()["central"]:  # "... a steel frame centred in the room"
                at.attachment.link("inside", owner, "middle", [token])
        at.previous = "thing"


def _last_seats(at: Cursor) -> RelationMention | None:
    """The latest relation of seats to a table."""
    links = (each for each in reversed(at.mentions.relations) if each.kind in (None, "at", "around"))
    return next((each for each in links if each.subject.kind.is_single_seat), None)


def read_cover(at: Cursor, phrase: NounPhrase) -> bool:
    """ "Six place settings", "every place has a plate". Whether there is a table to lay."""
    is_seated = _last_seats(at) is not None
    if phrase.number and not is_seated:
        at.described = at.clause.owner or at.attachment.subject
        capacity(at, phrase.number, phrase.frame, is_laid=True)
    if (link := _last_seats(at)) is None or not isinstance(table := link.target, ThingMention):
        return False
    seats, preposition = link.subject, at.clause.open
    if is_seated and "EACH" not in phrase.marks:
        seating.lay_table(at.mentions, table, seats)
    table.tokens += phrase.frame
    if preposition or at.previous == "FOR" or phrase.is_per:  # "a plate at every place"
        subjects = preposition.subjects if preposition else at.attachment.subjects("on", at.previous)
        for subject in subjects:
            distribute(at.mentions, subject, seats)
        at.attachment.complete(Preposition("on", preposition.tokens if preposition else [], subjects), table)
    else:
        at.clause.conjuncts, at.clause.last = [table], None
    at.clause.each, at.previous = [seats], "thing"
    return True
