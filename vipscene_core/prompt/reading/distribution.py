"""Counts that multiply: "each", "per", "on either side"."""

from __future__ import annotations

from vipscene_core.prompt.reading.clause import Preposition, Target
from vipscene_core.prompt.semantics.mentions import Mentions, ThingMention
from vipscene_core.prompt.syntax.quantities import Quantity

_CORNERS, _SIDES = 4, 2


def distribute(mentions: Mentions, thing: ThingMention, over: ThingMention | int) -> ThingMention:
    """Take a count as said for each of some things or sides. In "two lamps, one on each desk" it only explains."""
    if (whole := thing.whole) and not thing.modifiers and thing in mentions.things:
        whole.tokens += thing.tokens
        mentions.things.remove(thing)
        if whole.quantity.is_stated:
            return whole
        whole.quantity, thing = thing.quantity, whole
    if not thing.quantity.is_stated:
        thing.quantity = Quantity(1, "at least" if isinstance(over, ThingMention) else "exactly")
    if isinstance(over, ThingMention):
        thing.multiply_by(over)
    else:
        thing.quantity.count, thing.is_spread = thing.quantity.count * over, True
    return thing


def counted(mentions: Mentions, preposition: Preposition, subject: ThingMention, target: Target) -> ThingMention:
    """The subject of a relation, with the count that "each" or "either side" gives it."""
    is_one = subject.total == 1 or not subject.quantity.is_stated or subject.whole is not None
    if preposition.kind == "flanks":
        # "Two lamps on either side" are two, but "three chairs on each side" are six.
        if is_one or (subject.kind.is_facing_seat and preposition.is_each):
            subject = distribute(mentions, subject, _SIDES)
        if isinstance(target, ThingMention) and subject.is_spread and subject.total < _SIDES * target.total:
            subject.multiply_by(target)
    elif preposition.is_each and target in ("corner", "wall") and is_one:
        return distribute(mentions, subject, _CORNERS)
    elif preposition.is_each and isinstance(target, ThingMention) and not subject.per:
        return distribute(mentions, subject, target)
    return subject
