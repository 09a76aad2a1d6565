"""Phrases that leave their noun out: "each", "one", "the other", "for six", "dark green"."""

from __future__ import annotations

from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.reading.each import read_each
from vipscene_core.prompt.semantics import seating
from vipscene_core.prompt.semantics.mentions import RoomMention, ThingMention
from vipscene_core.prompt.semantics.room_attributes import deny_of_room, describe_place, describe_room
from vipscene_core.prompt.styles import style_by_word
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase
from vipscene_core.prompt.syntax.quantities import quantity_of

_RECENT = 4  # relations among which "the other" seeks its "one"
_LARGEST_THING = 2.9  # metres: a size that stands alone and is longer is the room's


def capacity(at: Cursor, count: int, tokens: list[Token], *, is_laid: bool = False) -> None:
    """ "For six", of the table or the room just named."""
    table = at.attachment.subject if isinstance(at.described, ThingMention) else None
    at.occupants = seating.occupants(count * (table.total if table else 1))
    if table and table.kind.seat:
        table.modifiers.append(Token("CAPACITY", f"{count} seat", count, start=tokens[0].start, end=tokens[-1].end))
        table.tokens += tokens
    elif table and (seats := seating.seat_at(at.mentions, table, count)):
        if is_laid:
            seating.lay_table(at.mentions, table, seats)
        table.tokens += tokens
    elif table is None or tokens[0].tag == "SEATS":
        are_named = any(token.tag == "PERSON" for token in tokens)
        if seating.accommodate(at.mentions, at.rooms.here, count, are_named=are_named):
            at.claim(tokens)


def is_capacity(at: Cursor, phrase: NounPhrase) -> bool:
    is_table_of = at.previous == "OF" and isinstance(at.described, ThingMention) and not phrase.modifiers
    is_of_people = phrase.head is None or phrase.head.tag in ("PERSON", "COVER")
    return bool(phrase.number) and is_of_people and (at.previous in ("FOR", "SEATS", "LAID") or is_table_of)


def _read_other_place(at: Cursor, phrase: NounPhrase) -> bool:
    """ "A bed in one corner and a desk in another", "on one side ... on the other". Whether it is so."""
    preposition = at.clause.open
    if not (preposition and preposition.subjects and phrase.marks & {"OTHER", "ANOTHER"}):
        return False
    opening = (preposition.tokens[0].text if preposition.tokens else "", "one")
    for earlier in at.mentions.relations[-_RECENT:]:
        said = " ".join(token.text for token in earlier.tokens).split()
        is_of_a_place = isinstance(earlier.target, str) or "side" in said
        if earlier.kind and is_of_a_place and set(opening) <= set(said):
            preposition.kind = earlier.kind
            preposition.tokens += phrase.openers
            at.attachment.complete(preposition, earlier.target)
            at.previous = "target"
            return True
    return False


def _some(at: Cursor, phrase: NounPhrase) -> None:
    """ "One", "the other", "another", "two more"."""
    is_next = "OTHER" in phrase.marks or at.previous in ("AND", "COMMA")
    whole = at.things.last_divided if is_next and at.things.last_divided else at.several
    if isinstance(whole, RoomMention) or (whole is None and at.rooms.recent and not at.things.topics):
        if isinstance(whole, RoomMention):
            at.rooms.current = [at.rooms.split(whole, phrase.number or 1)]
            describe_room(at.mentions, at.rooms.here, phrase.modifiers)
            at.claim(phrase.openers)
            at.clause.conjuncts, at.clause.owner, at.previous, at.described = [], None, "room", at.rooms.here
        return
    subject, preposition = at.attachment.subject, at.clause.open
    if preposition:
        whole = at.things.last_divided or at.attachment.antecedent(preposition.subjects, plural=True)
    elif subject and not (is_next and at.things.last_divided):
        whole = subject if subject.total > 1 or "OTHER" not in phrase.marks else whole or subject
    if not isinstance(whole, ThingMention):
        return
    # In "two chairs by the window and one by the door", the first two have their place already.
    is_placed = any(each.kind and each.subject is whole for each in at.mentions.relations)
    is_more = is_placed and at.previous == "AND" and not at.things.last_divided and not phrase.modifiers
    part = (
        at.things.more_of(whole, phrase)
        if is_more and "OTHER" not in phrase.marks
        else at.things.part_of(whole, phrase)
    )
    if preposition:
        at.attachment.complete(preposition, part)
    else:
        at.clause.conjuncts, at.clause.last, at.clause.owner, at.clause.each = [part], None, None, []
        at.things.topics += [] if part.whole else [part]
    at.previous, at.described = "target" if preposition else "thing", part


def _is_count_after_noun(at: Cursor, phrase: NounPhrase) -> bool:
    """ "Chairs: 4", "chairs (4)", and "make that four"."""
    thing = None if at.clause.open else at.described
    is_uncounted = isinstance(thing, ThingMention) and (len(thing.tokens) == 1 or at.previous == "CORRECTION")
    return is_uncounted and bool(phrase.number) and not phrase.modifiers and at.ahead[0] in ("COMMA", "STOP", "AND")


def _is_about_room(at: Cursor, phrase: NounPhrase) -> bool:
    """Whether loose words after a thing are the room's: "two desks, 4 x 5 m, messy"."""
    is_predicate = at.previous in ("thing", "target", "VERB", "PRONOUN", "WHICH", "RELATION", "OF")
    for token in phrase.modifiers:
        if token.tag in ("AREA", "ROOMS") or (token.tag == "SIZE" and max(token.value.sides) > _LARGEST_THING):
            return True
        if not is_predicate and (token.text in style_by_word() or token.text in words()["bare"]):
            return True
    return at.previous in ("STOP", "BREAK")


def _describe(at: Cursor, phrase: NounPhrase) -> None:
    described, preposition = at.described, at.clause.open
    if preposition and preposition.kind in ("inside", "at"):  # "in dark green", "at night"
        at.claim(preposition.tokens)
        at.clause.open = None
    elif preposition:
        return
    if at.negation:
        if deny_of_room(at.mentions, at.rooms.here, phrase.modifiers):
            at.claim(at.negation)
        at.negation = []
    elif described is None or isinstance(described, RoomMention) or _is_about_room(at, phrase):
        is_of_building = at.mentions.building.kind and at.previous in ("COMMA", "STOP") and len(at.rooms.recent) > 1
        at.rooms.count_rooms(phrase.modifiers)
        describe_room(at.mentions, at.mentions.building if is_of_building else at.rooms.here, phrase.modifiers)
    elif isinstance(described, str):
        describe_place(at.mentions, at.rooms.here, described, phrase.modifiers)
        at.claim(token for token in phrase.openers if token.tag == "BOUND")
    elif at.previous == "thing" and not at.precedes_relation and set(phrase.adjectives) <= set(words()["central"]):
        at.attachment.link("inside", described, "middle", phrase.modifiers)  # "a bed placed centrally"
    else:
        described.modifiers += phrase.modifiers


def read_headless(at: Cursor, phrase: NounPhrase) -> None:
    if phrase.marks - {"OF"} in ({"EACH"}, {"ALL"}) or phrase.is_both:
        read_each(at, phrase)
        if phrase.modifiers:
            _describe(at, phrase)
    elif _is_count_after_noun(at, phrase):
        assert isinstance(at.described, ThingMention)
        at.described.quantity = quantity_of(phrase)
        at.described.tokens += phrase.openers
    elif "GROUP" in phrase.marks and isinstance(at.described, ThingMention):  # "desks in 3 rows of 4"
        quantity, thing = quantity_of(phrase), at.described
        if phrase.openers[-1].tag == "GROUP" and thing.quantity.is_stated:  # "twelve desks in three rows"
            quantity.count, quantity.bound, quantity.is_stated = thing.total, thing.quantity.bound, True
        if not thing.quantity.is_stated or thing.total == quantity.count:
            thing.quantity, thing.per = quantity, None
            thing.tokens += [*phrase.openers, *(at.clause.open.tokens if at.clause.open else [])]
        at.clause.open = None
    elif phrase.marks & {"NUMBER", "OTHER", "ANOTHER"}:
        if not _read_other_place(at, phrase):
            _some(at, phrase)
    elif phrase.modifiers:
        _describe(at, phrase)
