""" "Each" with no noun after it."""

from __future__ import annotations

from vipscene_core.prompt.reading.clause import Preposition
from vipscene_core.prompt.reading.cursor import Cursor
from vipscene_core.prompt.reading.distribution import distribute
from vipscene_core.prompt.reading.rooms import move_to
from vipscene_core.prompt.semantics.mentions import RoomMention, ThingMention
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase

_OWNING = ("WITH", "HAS", "HOLDS", "MODAL", "SEATS", "LAID", "FOR", "REVERSED", "VERB")


def _several_rooms(at: Cursor) -> list[RoomMention]:
    """Those that a bare "each" would mean: the latest plural, or else those last listed, of one kind if that can be."""
    if isinstance(at.several, RoomMention) and at.several.count > 1:
        return [at.several]
    alike = [room for room in at.rooms.recent if room.kind == at.rooms.recent[-1].kind]
    return next((list(rooms) for rooms in (alike, at.rooms.recent) if sum(room.count for room in rooms) > 1), [])


def _each_as_target(at: Cursor, phrase: NounPhrase, preposition: Preposition) -> None:
    """ "A lamp on each", "two offices, a desk in each"."""
    preposition.is_each = "EACH" in phrase.marks or phrase.is_both
    preposition.tokens += phrase.openers
    if preposition.kind == "inside" and not isinstance(at.several, ThingMention) and (rooms := _several_rooms(at)):
        at.claim(preposition.tokens)
        move_to(at, at.clause.conjuncts, rooms)
        at.clause.open, at.clause.conjuncts = None, []
    else:
        at.attachment.refer_back(preposition, plural=True)
        at.previous = "target"


def _floating_each(at: Cursor, subject: ThingMention) -> bool:
    """ "Ten tables, four chairs each". Whether there is anything to count them for."""
    over = at.attachment.antecedent([subject], plural=True)
    is_in_several_rooms = sum(room.count for room in subject.rooms) > 1
    if over and over.total > 1 and not (is_in_several_rooms and not at.clause.owner):
        at.attachment.link(None, distribute(at.mentions, subject, over), over, [])
    elif at.occupants:
        distribute(at.mentions, subject, at.occupants)
    elif not is_in_several_rooms:
        if rooms := _several_rooms(at):
            move_to(at, at.clause.conjuncts, rooms)
        return bool(rooms)
    return True


def _each_as_subject(at: Cursor) -> bool:
    """ "..., each with a lamp", "Each has a bed". Whether there is anything that it can mean."""
    clause, subject = at.clause, at.attachment.subject
    if (isinstance(at.described, RoomMention) or subject is None) and (rooms := _several_rooms(at)):
        at.rooms.current, at.previous = rooms, "room"
        return True
    if subject is None or isinstance(at.described, RoomMention):
        meant = [at.occupants] if at.occupants else []
    elif clause.owner and clause.owner.total > 1 and at.previous != "thing":
        meant = [clause.owner]
    elif subject.total == 1 and len(clause.conjuncts) > 1:
        meant = clause.conjuncts[-2:]
    else:
        plurals = (subject, at.things.antecedent([], plural=True), at.occupants)
        meant = [next((each for each in plurals if each and each.total > 1), subject)]
    clause.each, clause.conjuncts, clause.owner, clause.last = meant, meant[-1:], None, None
    if at.precedes_relation:  # "a sofa and an armchair, both facing the TV"
        clause.conjuncts, clause.is_joint = list(meant), True
    at.previous, at.described = "thing", meant[-1] if meant else None
    return bool(meant)


def read_each(at: Cursor, phrase: NounPhrase) -> None:
    if at.clause.open:
        _each_as_target(at, phrase, at.clause.open)
        return
    subject, following = at.attachment.subject, at.ahead[0]
    is_predicated = following in _OWNING or (following == "RELATION" and not at.clause.owner)
    is_floating = at.previous in ("thing", "FOR") and "EACH" in phrase.marks
    if subject and is_floating and (subject.total == 1 or not is_predicated):
        is_understood = _floating_each(at, subject)
    else:
        is_understood = _each_as_subject(at)
    at.claim(phrase.openers if is_understood else ())
