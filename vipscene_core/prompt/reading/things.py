"""Noun phrases that name a thing, or a part of one."""

from __future__ import annotations

from dataclasses import replace

from vipscene_core.catalogue import categories
from vipscene_core.layout import FLOOR
from vipscene_core.model.relations import Place
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.reading.distribution import distribute
from vipscene_core.prompt.reading.lists import add_to_list
from vipscene_core.prompt.reading.places import retarget
from vipscene_core.prompt.semantics import seating
from vipscene_core.prompt.semantics.mentions import ThingMention
from vipscene_core.prompt.semantics.room_attributes import describe_room
from vipscene_core.prompt.syntax.asides import is_robot
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase
from vipscene_core.prompt.syntax.quantities import Quantity

_MOUNTS = ("wall", "ceiling", "floor")


def read_furnishing(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    """ "Modern furniture", "the usual appliances". With examples after it, it only introduces them."""
    if at.negation:
        if head.text in ("furniture", "furnishing"):
            at.rooms.here.stated["bare"] = True
            at.claim([head, *phrase.openers, *at.negation])
        return
    describe_room(at.mentions, at.rooms.here, phrase.modifiers)
    if at.ahead[0] in ("COLON", "WITH", "HAS", "REQUEST") or at.ahead[:2] == ["COMMA", "WITH"]:
        at.claim([head, *phrase.openers])
    else:
        at.mentions.furnishing += [head, *phrase.openers]
    at.clause.conjuncts, at.clause.last, at.clause.open, at.previous = [], None, None, "room"


def _read_modifiers(at: Cursor, thing: ThingMention, phrase: NounPhrase) -> None:
    """Those that say where it is, or how many sit at it."""
    for token in phrase.modifiers:
        role, kind = token.value if isinstance(token.value, tuple) and token.tag == "ADJECTIVE" else (None, None)
        if role == "HUNG" or token.text in _MOUNTS:
            is_overhead = thing.kind.supports[0] == "ceiling" or "ceiling" in token.text
            mount: Place = "floor" if token.text == "floor" else "ceiling" if is_overhead else "wall"
            at.attachment.link("on", thing, mount, [token])
        elif token.text in words()["central"] or token.text == "corner":
            at.attachment.link("inside", thing, "corner" if token.text == "corner" else "middle", [token])
        elif role == "MUTUAL":
            at.attachment.link(kind, thing, thing, [token])
        elif role == "RELATION" and (target := at.attachment.antecedent([thing])):  # "a nearby lamp"
            at.attachment.link(kind, thing, target, [token])
        elif role == "SCATTERED":
            thing.is_scattered = True
            thing.tokens.append(token)
        elif token.tag == "CAPACITY" and not thing.kind.seat and seating.seat_at(at.mentions, thing, token.value):
            thing.tokens.append(token)
        else:
            continue
        thing.modifiers = [each for each in thing.modifiers if each is not token]


def _is_only_a_purpose(at: Cursor, phrase: NounPhrase, head: Token) -> bool:
    """In an aside: "a shelf for books", "so that a wheelchair can pass", and all that is no known thing."""
    if head.tag != "THING" or is_robot(head) or (at.ahead[0] == "MODAL" and not at.precedes_relation):
        return True
    is_furniture = bool(phrase.openers) and at.aside[0].tag != "FOR" and categories()[head.value].supports == (FLOOR,)
    is_target = bool(at.clause.open and at.clause.open.subjects)
    return not (phrase.number or is_furniture or is_target or at.precedes_relation or at.ahead[0] in ("THING", "WITH"))


def _as_contents(at: Cursor, phrase: NounPhrase, head: Token, holder: ThingMention) -> None:
    """ "A bowl of apples". What "a picture of a boat" shows is not made, and is reported."""
    if head.tag == "THING" and not (holder.kind.offers or phrase.number):
        return
    thing, _ = at.things.named(phrase, head, is_negated=not holder.total)
    if holder.total > 1 and thing.total:
        distribute(at.mentions, thing, holder)
    at.attachment.link("inside", thing, holder, [])


def as_divisor(at: Cursor, thing: ThingMention) -> None:
    """ "Four chairs per table", "a monitor and a mouse for each desk"."""
    last = at.attachment.subject
    for subject in at.attachment.subjects("on", "thing") or ([last] if last else []):
        if subject is not thing:
            distribute(at.mentions, subject, thing)
            if not any(each.kind and each.subject is subject for each in at.mentions.relations):
                at.attachment.link(None, subject, thing, [])
    at.previous = "thing"


def _as_listed(at: Cursor, thing: ThingMention, phrase: NounPhrase, *, is_new: bool) -> None:
    add_to_list(at, thing, phrase, is_new=is_new)
    at.previous, at.described = "thing", thing
    is_had_by_one = at.clause.owner and at.clause.owner.whole  # "one with books and the other with boxes"
    if is_new and thing.total > 1 and not is_had_by_one:
        at.several, at.things.last_divided = thing, None


def _correct(at: Cursor, phrase: NounPhrase, head: Token, *, is_negated: bool) -> None:
    """After "no wait", a count replaces the earlier one, and "no desk" takes the desk back."""
    before = at.items[max(at.index - 1 - is_negated, 0)]
    if not (isinstance(before, Token) and before.tag == "CORRECTION" and (earlier := at.things.earlier(phrase, head))):
        return
    earlier.quantity.is_stated = False
    if is_negated:
        earlier.quantity = Quantity(0)
        at.mentions.relations[:] = [
            each for each in at.mentions.relations if earlier not in (each.subject, each.target)
        ]


def read_thing(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    if at.clause.open and at.clause.open.takes_no_object and phrase.openers:  # "and to its right a lamp"
        at.attachment.close_open()
    clause = at.clause
    if at.aside and _is_only_a_purpose(at, phrase, head):
        clause.open = None
        return
    if at.previous == "OF" and clause.last and clause.last.target in ("middle", "corner"):
        is_upon = clause.last.kind in ("inside", "at", "against")  # unlike "next to one corner of the table"
        retarget(at, clause.last, "on" if is_upon else clause.last.kind)
    preposition = clause.open
    if at.previous == "OF" and at.follows_noun_phrase and not preposition and isinstance(at.described, ThingMention):
        at.previous = "target" if clause.last else "thing"
        _as_contents(at, phrase, head, at.mentions.things[-1] if clause.last else at.described)
        return
    if (at.previous in ("AND", "COMMA") and phrase.openers) or (at.previous == "thing" and not at.before):
        at.negation = []
    # "Don't put the bed by the door" denies the place, and "no bed" the thing.
    is_negated = bool(at.negation) and not preposition and not (phrase.is_definite and at.precedes_relation)
    is_copula = at.previous in ("thing", "PRONOUN") and at.before is not None and at.before.text in ("is", "are", "be")
    target_of = preposition.subjects if preposition and not preposition.is_reversed else [] if is_copula else None
    _correct(at, phrase, head, is_negated=is_negated)
    thing, is_new = at.things.named(phrase, head, is_negated=is_negated, target_of=target_of)
    thing.tokens += at.negation if is_negated else []
    at.last_noun, thing.is_implied = thing, is_new and bool(at.aside)
    if thing.is_implied and thing.total == 1:
        thing.quantity = replace(Quantity(), bound="at least")
    is_per = phrase.is_per or ("EACH" in phrase.marks and at.previous == "FOR")
    if preposition:
        preposition.is_each |= "EACH" in phrase.marks
        is_one_of_two = at.ahead[:2] == ["AND", "THING"] or (at.next_word and "one side" in at.next_word.text)
        if preposition.is_reversed and preposition.kind == "flanks" and thing.total == 1 and is_one_of_two:
            preposition.kind = "beside"  # "flanked by a desk and a nightstand"
        if is_new and not phrase.is_definite and preposition.subjects and preposition.subjects == clause.each:
            distribute(at.mentions, thing, clause.each[-1])  # "tables, each surrounded by four chairs"
        if preposition.is_negated and not preposition.subjects and preposition.kind in ("on", "inside"):
            thing.modifiers.append(replace(preposition.tokens[0], tag="ADJECTIVE", text="empty"))
            thing.tokens += preposition.tokens
        at.attachment.complete(preposition, thing)
        at.previous = "thing" if preposition.is_reversed else "target"
        at.described = at.described if at.described and not preposition.is_reversed else thing
    elif is_per and at.previous != "STOP" and at.ahead[0] != "COLON":
        as_divisor(at, thing)
    elif at.previous == "AND" and at.attachment.add_second(thing):
        at.previous = "target"
    else:
        _as_listed(at, thing, phrase, is_new=is_new)
    _read_modifiers(at, thing, phrase)
