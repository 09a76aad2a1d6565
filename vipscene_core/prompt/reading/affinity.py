"""What goes with what, by the catalogue. It settles the attachments that grammar leaves open."""

from __future__ import annotations

from vipscene_core.layout import FLOOR, SURFACE
from vipscene_core.prompt.semantics.mentions import ThingMention


def lies_on_things(thing: ThingMention) -> bool:
    return thing.kind.supports[0] == SURFACE or thing.is_anything


def may_lie_on_things(thing: ThingMention) -> bool:
    return SURFACE in thing.kind.supports or thing.is_anything


def gathers_things(thing: ThingMention) -> bool:
    """Whether small things are usually put on it or in it."""
    clutter = thing.kind.clutter
    return bool(clutter.top or clutter.shelves or clutter.inside or "top" in thing.kind.offers)


def is_accessory(thing: ThingMention) -> bool:
    """Whether it is of a kind that goes with a larger piece of furniture."""
    return thing.kind.placement.dependent or thing.kind.supports[0] != FLOOR or thing.category is None


def suits(thing: ThingMention, owner: ThingMention) -> bool:
    """Whether a list of what `owner` has could go on with it."""
    belongs = any(owner.category in targets for _, targets, _ in thing.kind.placement.constraints)
    is_seat_at_top = thing.kind.is_single_seat and thing.kind.placement.dependent and "top" in owner.kind.offers
    is_carried = lies_on_things(thing) or owner.category in thing.kind.placement.rests_on
    goes_with = belongs and (is_accessory(thing) or owner.total > 1)
    is_had = (is_carried and bool(owner.kind.offers)) or goes_with or is_seat_at_top
    return is_had or owner.is_occupant or thing.category is None
