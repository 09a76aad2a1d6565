"""Noun phrases that name a thing, or a part of one."""

from __future__ import annotations

from dataclasses import replace

from vipscene_core.catalogue import categories
from vipscene_core.layout import FLOOR
from vipscene_core.prompt.reading.attachment import Preposition
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.reading.ellipsis import capacity
from vipscene_core.prompt.reading.places import retarget, sides_of
from vipscene_core.prompt.semantics import seating
from vipscene_core.prompt.semantics.mentions import ThingMention
from vipscene_core.prompt.semantics.room_attributes import describe_room
from vipscene_core.prompt.syntax.asides import is_robot
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase
from vipscene_core.prompt.syntax.quantities import Quantity

_MOUNTS = ("wall", "ceiling", "floor")


def is_part(at: Cursor, phrase: NounPhrase, head: Token) -> bool:
    """ "A desk with three drawers", "on the top shelf"."""
    if (wholes := words()["parts"].get(head.text)) is None:
        return False
    if head.tag == "PART":
        is_compound = any(token.tag in ("THING", "AGENT") for token in phrase.modifiers)  # "a robot arm"
        return bool(at.clause.open or at.clause.owner) and not is_compound
    if at.clause.open:
        holder = at.attachment.antecedent(at.clause.open.subjects)
        is_named = at.things.earlier(phrase, head) is not None
        is_of_something = at.ahead[0] == "OF" or (holder is not None and holder.category in wholes)
        return head.tag == "THING" and phrase.is_definite and not is_named and is_of_something
    owner = at.clause.owner
    return owner is not None and not at.clause.conjuncts and (owner.category in wholes or not wholes)


def read_part(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    """A relation to a part that holds things is one to its whole. Any other part is a quality of its owner."""
    preposition, owner = at.clause.open, at.clause.owner
    if preposition and head.text in words()["sides"] and preposition.kind in ("at", "inside"):  # "at the back"
        preposition.tokens.append(head)
        preposition.kind = "inside"
        at.attachment.complete(preposition, sides_of(at, head.text)[0])
    elif preposition and head.text in words()["holding parts"]:
        preposition.tokens += [head, *phrase.openers]
        preposition.kind = "inside" if head.text.startswith("drawer") else "on"
        if at.ahead[0] != "OF":
            at.attachment.refer_back(preposition, plural=False)
    elif owner and not preposition and not at.negation:
        if phrase.number or head.text not in words()["usual parts"]:
            text = f"{phrase.number or ''} {head.text.removesuffix('s')}".strip()
            owner.modifiers.append(Token("ADJECTIVE", text, start=head.start, end=head.end))
        owner.tokens += [head, *phrase.openers]
        at.previous = "thing"
    elif at.ahead[0] != "OF":
        at.clause.open = None


def read_cover(at: Cursor, phrase: NounPhrase) -> bool:
    """ "Six place settings", "every place has a plate". Whether there is a table to lay."""
    links = [
        each
        for each in at.mentions.relations
        if each.subject.kind.is_single_seat and each.kind in (None, "at", "around")
    ]
    if phrase.number and not links:
        at.described = at.clause.owner or at.attachment.subject
        capacity(at, phrase.number, phrase.tokens, is_laid=True)
        links = [each for each in at.mentions.relations if each.subject.kind.is_single_seat]
    elif links and isinstance(links[-1].target, ThingMention) and "EACH" not in phrase.marks:
        seating.lay_table(at.mentions, links[-1].target, links[-1].subject)
    if not links or not isinstance(table := links[-1].target, ThingMention):
        return False
    seats, preposition = links[-1].subject, at.clause.open
    table.tokens += phrase.tokens
    if preposition or at.previous == "FOR" or (phrase.openers[:1] and phrase.openers[0].text == "per"):
        subjects = preposition.subjects if preposition else at.attachment.subjects("on", at.previous)
        for subject in subjects:
            at.attachment.distribute(subject, seats)
        at.attachment.complete(Preposition("on", preposition.tokens if preposition else [], subjects), table)
        at.clause.each = [seats]
    else:
        at.clause.conjuncts, at.clause.each, at.clause.last = [table], [seats], None
    at.previous = "thing"
    return True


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
            mount = "floor" if token.text == "floor" else "ceiling" if is_overhead else "wall"
            at.attachment.link("on", thing, mount, [token])  # type: ignore[arg-type]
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
    if head.tag != "THING" or is_robot(head) or at.ahead[0] == "MODAL":
        return True
    is_furniture = bool(phrase.openers) and at.aside[0].tag != "FOR" and categories()[head.value].supports == (FLOOR,)
    is_target = bool(at.clause.open and at.clause.open.subjects)
    return not (phrase.number or is_furniture or is_target or at.ahead[0] in ("RELATION", "THING", "WITH"))


def _as_contents(at: Cursor, phrase: NounPhrase, head: Token, holder: ThingMention) -> None:
    """ "A bowl of apples". What "a picture of a boat" shows is not made, and is reported."""
    if head.tag == "THING" and not (holder.kind.offers or phrase.number):
        return
    thing, _ = at.things.named(phrase, head, is_negated=not holder.total)
    if holder.total > 1 and thing.total:
        at.attachment.distribute(thing, holder)
    at.attachment.link("inside", thing, holder, [])


def _as_divisor(at: Cursor, thing: ThingMention) -> None:
    """ "Four chairs per table", "a monitor and a mouse for each desk"."""
    last = at.attachment.subject
    for subject in at.attachment.subjects("on", "thing") or ([last] if last else []):
        if subject is not thing:
            at.attachment.link(None, at.attachment.distribute(subject, thing), thing, [])
    at.previous = "thing"


def _as_listed(at: Cursor, thing: ThingMention, phrase: NounPhrase, *, is_new: bool) -> None:
    at.attachment.introduce(thing, at.previous, is_new=is_new)
    at.clause.is_pair = at.previous == "AND" and not phrase.openers and thing.total == 1
    if "EACH" in phrase.marks or (phrase.is_definite and phrase.marks & {"ALL", "NUMBER"} and thing.total > 1):
        at.clause.owner, at.clause.each = None, [thing]
    elif not at.clause.owner:
        at.clause.each = []
    at.previous, at.described = "thing", thing
    if is_new and thing.total > 1:
        at.several, at.things.last_divided = thing, None


def read_thing(at: Cursor, phrase: NounPhrase, head: Token) -> None:
    clause = at.clause
    if at.aside and _is_only_a_purpose(at, phrase, head):
        clause.open = None
        return
    if at.previous == "OF" and clause.last and clause.last.target in ("middle", "corner"):
        retarget(at, clause.last)
    preposition = clause.open
    if at.previous == "OF" and not preposition and at.mentions.things and isinstance(at.described, ThingMention):
        at.previous = "target" if clause.last else "thing"
        _as_contents(at, phrase, head, at.mentions.things[-1] if clause.last else at.described)
        return
    if at.previous in ("AND", "COMMA") and phrase.openers:
        at.negation = []
    # "Don't put the bed by the door" denies the place, and "no bed" the thing.
    is_negated = bool(at.negation) and not preposition and not (phrase.is_definite and at.ahead[0] == "RELATION")
    is_copula = at.previous in ("thing", "PRONOUN") and at.before is not None and at.before.text in ("is", "are", "be")
    target_of = preposition.subjects if preposition and not preposition.is_reversed else [] if is_copula else None
    thing, is_new = at.things.named(phrase, head, is_negated=is_negated, target_of=target_of)
    thing.tokens += at.negation if is_negated else []
    thing.is_implied = is_new and bool(at.aside)
    if thing.is_implied and thing.total == 1:
        thing.quantity = replace(Quantity(), bound="at least")
    is_per = "EACH" in phrase.marks and (at.previous == "FOR" or phrase.openers[0].text == "per")
    if preposition:
        preposition.is_each |= "EACH" in phrase.marks
        if is_new and not phrase.is_definite and preposition.subjects and preposition.subjects == clause.each:
            at.attachment.distribute(thing, clause.each[-1])  # "tables, each surrounded by four chairs"
        at.attachment.complete(preposition, thing)
        at.previous = "thing" if preposition.is_reversed else "target"
        at.described = at.described if at.described and not preposition.is_reversed else thing
    elif is_per and at.previous != "STOP" and at.ahead[0] != "COLON":
        _as_divisor(at, thing)
    elif at.previous == "AND" and at.attachment.add_second(thing):
        at.previous = "target"
    else:
        _as_listed(at, thing, phrase, is_new=is_new)
    _read_modifiers(at, thing, phrase)
