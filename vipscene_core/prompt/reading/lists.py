"""Lists of things, and whose they are: "a desk with a lamp and two books, and a chair"."""

from __future__ import annotations

from dataclasses import replace

from vipscene_core.layout import FLOOR
from vipscene_core.prompt.reading.affinity import is_accessory, lies_on_things, may_lie_on_things, suits
from vipscene_core.prompt.reading.clause import Clause
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.reading.distribution import distribute
from vipscene_core.prompt.semantics.mentions import ThingMention
from vipscene_core.prompt.syntax.lexicon import Token
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase


def _owner(at: Cursor, token: Token) -> ThingMention | None:
    """None for the room. "A chair at a desk with a lamp" gives the desk a lamp, as "a desk by the bed with" does."""
    last = at.clause.last
    is_about_things = at.previous != "room" and (at.clause.conjuncts or (last and last.subjects))
    subject = at.attachment.subject if is_about_things else None
    is_verb = token.tag == "HAS" or token.text.split()[0].endswith("s")
    is_owners_verb = is_verb and at.previous in ("thing", "AND")
    if at.clause.owner and (is_owners_verb or (at.previous == "thing" and not at.clause.conjuncts)):
        return at.clause.owner  # "a rack with five shelves holds boxes"
    if not (last and isinstance(last.target, ThingMention)):
        return subject
    if at.previous == "WHICH":
        return at.last_noun or last.target  # "a table between them that holds a lamp"
    if at.previous != "target" or is_verb:
        return subject
    is_targets = subject is None or not subject.kind.offers or (is_accessory(subject) and last.target.kind.offers)
    return last.target if is_targets else subject


def begin_list(at: Cursor, token: Token) -> None:
    """After "with", "has" or "holds": what follows belongs to the thing before, or else to the room."""
    at.attachment.close_open()
    ended, owner = at.clause, _owner(at, token)
    at.attachment.clause = Clause(
        owner=owner,
        holds=token.tag == "HOLDS",
        each=ended.each,
        fronted=ended.fronted if owner is None else None,
        is_joint=False,
        is_room_list=ended.is_room_list or owner is None,
    )


def _give_to_owner(at: Cursor, thing: ThingMention, phrase: NounPhrase, owner: ThingMention, *, is_new: bool) -> None:
    """In "desks with lamps" and "6 desks w/ lamp" each has one, as if "each" had been said."""
    clause = at.clause
    at.attachment.link("on" if clause.holds and may_lie_on_things(thing) else None, thing, owner, [])
    if not is_new or thing.whole:
        return
    is_uncounted = not thing.quantity.is_stated or not phrase.openers
    if not thing.quantity.is_stated and (clause.each or ("QUANTIFIER" in phrase.marks and owner.total > 1)):
        thing.multiply_by(clause.each[-1] if clause.each else owner)
    elif clause.each or owner.is_spread or (is_uncounted and owner.total > 1 and suits(thing, owner)):
        distribute(at.mentions, thing, clause.each[-1] if clause.each else owner)
    for other in clause.each[:-1]:  # "a desk and a table, each with a lamp"
        copy = at.things.add(replace(thing, per=other, quantity=replace(thing.quantity)))
        at.attachment.link(None, copy, other, [])


def _leaves_owner(clause: Clause, thing: ThingMention, owner: ThingMention, *, is_counted: bool) -> bool:
    """Whether the list has gone back to the room's things."""
    if not (clause.conjuncts or clause.last):
        return False
    is_had = suits(thing, owner) or (clause.holds and may_lie_on_things(thing))
    return clause.is_finished or (clause.ands > 0 and bool(clause.each) and is_counted) or not is_had


def add_to_list(at: Cursor, thing: ThingMention, phrase: NounPhrase, *, is_new: bool) -> None:
    """A thing that is no relation's target."""
    clause = at.clause
    follows_relation = clause.last is not None and clause.last is not clause.fronted
    if clause.each and not clause.owner and at.previous == "thing" and phrase.openers:  # "give each easel a stool"
        clause.owner, clause.conjuncts = clause.each[-1], []
    if clause.owner and _leaves_owner(clause, thing, clause.owner, is_counted=bool(phrase.openers)):
        strangers = [each for each in clause.conjuncts if not suits(each, clause.owner)]
        clause.owner, clause.each, clause.conjuncts = None, [], strangers
    if follows_relation or at.previous not in ("AND", "COMMA", "OR"):
        clause.conjuncts, clause.is_joint = [], not (clause.is_room_list or clause.owner)
    elif at.previous == "COMMA" or clause.is_finished:
        clause.is_joint = False
    is_unlike = bool(clause.conjuncts) and lies_on_things(thing) != lies_on_things(clause.conjuncts[-1])
    is_too_large = clause.fronted and clause.fronted.kind == "on" and thing.kind.supports == (FLOOR,)
    if follows_relation or (is_unlike and (is_too_large or not is_new)):
        clause.fronted = None
    clause.conjuncts.append(thing)
    clause.last, clause.is_finished = None, False
    clause.ands = clause.ands + 1 if at.previous == "AND" else 0
    clause.is_pair = clause.ands == 1 and not phrase.openers and thing.total == 1
    if clause.owner and thing is not clause.owner and thing.total:
        _give_to_owner(at, thing, phrase, clause.owner, is_new=is_new)
    else:
        at.things.topics.append(thing)
    for fronted in (clause.fronted.before, clause.fronted) if clause.fronted else ():
        if fronted and fronted.target and fronted.target is not thing:
            at.attachment.relate(fronted, thing, fronted.target)
    if phrase.marks & {"EACH", "ALL"} or phrase.is_both:
        clause.owner, clause.each = None, [thing]
    elif not clause.owner:
        clause.each = []
