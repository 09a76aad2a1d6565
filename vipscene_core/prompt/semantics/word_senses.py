"""What a word means where it stands: which category, and which relation."""

from __future__ import annotations

from collections.abc import Sequence

from vipscene_core.catalogue import TABLE_HEIGHT, categories, family, placement
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL
from vipscene_core.model.relations import SIDES, Kind, Place
from vipscene_core.prompt.semantics.mentions import RelationMention, ThingMention

_AT_PLACE: dict[str, Kind] = {"corner": "inside", "middle": "inside", FLOOR: "on", CEILING: "on"}
_AT_OPENING = ("under", "above", "facing", "away_from", "in_front_of", "beside", "flanks")
_SITTING = (None, "around", "at")
_SIDE_BY_SIDE = ("beside", "behind", "left_of", "right_of", "flanks", "near")


def _supports_meant(link: RelationMention) -> list[str]:
    """Those that would suit what a link says of its subject, the best first."""
    if not isinstance(link.target, ThingMention):
        is_mount = link.target in (CEILING, FLOOR) or (link.target == WALL and link.kind == "on")
        return [link.target] if is_mount else [FLOOR] if link.target in ("corner", WALL) else []
    if link.target.category is None:
        return []
    target, usual = link.target.kind, link.target.kind.placement
    if link.kind == "above":
        return [CEILING, WALL] if usual.place == "middle" else [WALL, CEILING]
    if link.kind in ("on", "inside") or (link.kind is None and target.clutter.top and not target.is_facing_seat):
        return [SURFACE if target.collides else FLOOR]
    is_on_furniture = target.supports[0] == SURFACE and usual.place != "centred"
    return [SURFACE if is_on_furniture else FLOOR] if link.kind in (None, *_SIDE_BY_SIDE) else []


def _is_for_sitting_at(thing: ThingMention, meaning: str, links: Sequence[RelationMention]) -> bool:
    """ "A table with four chairs" is for eating, even in a room where those words mean a coffee table and armchairs."""
    for link in links:
        seat, table = link.subject, link.target
        if link.kind in _SITTING and isinstance(table, ThingMention) and thing in (seat, table):
            is_drawn_up = seat.kind.is_facing_seat and seat.kind.placement.dependent
            if is_drawn_up and table.kind.size[2] > TABLE_HEIGHT:
                other = categories()[meaning]
                return not other.placement.dependent if thing is seat else other.size[2] <= TABLE_HEIGHT
    return False


def category_of(thing: ThingMention, room_kind: str, links: Sequence[RelationMention]) -> str:
    """A general word means what suits the room, and what suits where it is put: "a lamp in the corner" stands."""
    category = room_kinds()[room_kind].meanings.get(thing.word, thing.kind.name)
    category = thing.kind.name if _is_for_sitting_at(thing, category, links) else category
    variants = categories()[category].variants
    if variant := next((variants[word] for word in thing.adjectives if word in variants), None):
        return variant
    if "open" in variants and any(link.target is thing and link.kind == "inside" for link in links):
        return variants["open"]  # "three balls in a box"
    kin = _kin(thing.word, category)
    is_holder = any(link.target is thing and link.kind in ("on", "inside") for link in links)
    if is_holder and not categories()[category].offers:  # "toys in bins"
        return next((name for name in kin if categories()[name].offers), category)
    bearing_first = sorted((link for link in links if link.subject is thing), key=lambda link: link.kind != "on")
    meant = next(filter(None, map(_supports_meant, bearing_first)), [])
    if thing.word == category and meant[:1] == [SURFACE] and SURFACE in categories()[category].supports:
        return category
    return next((name for support in meant for name in kin if categories()[name].supports[0] == support), category)


def _kin(word: str, category: str) -> list[str]:
    """The categories that a word may mean, its usual one first. A "monitor" is no patient monitor, wherever it is."""
    named = [kind for kind in categories().values() if kind.name in family(word) and " " not in word]
    return [
        category,
        *(kind.name for kind in named if not kind.kind_of and (word not in categories() or kind.like == word)),
    ]


def relation_to_place(kind: Kind | None, subject: str, place: Place) -> Kind | None:
    """None if it cannot be made."""
    supports = categories()[subject].supports
    if place in SIDES:
        return kind
    if kind == "facing" and place in (WALL, "middle"):
        return kind
    if place == WALL and kind != "away_from":
        hangs = supports[0] == WALL or (kind == "on" and categories()[subject].can_hang)
        return "on" if hangs else "against"
    if place in _AT_PLACE:
        return None if kind in ("away_from", "facing", "above", "under") else _AT_PLACE[place]
    if place == "window" and any(name == "covers" for name, *_ in placement(subject).constraints):
        return "covers"
    return kind if kind in _AT_OPENING else "near"


def _with(subject: str, target: str) -> Kind | None:
    """ "A desk with a lamp" has it on top; "a bed with a nightstand" has it where such things go."""
    usual = next((name for name, targets, _ in placement(subject).constraints if target in targets), None)
    may_go_on_top = SURFACE in categories()[subject].supports and usual in ("beside", "under", "near")
    if usual and not (may_go_on_top and categories()[target].clutter.top):
        return "beside" if usual == "flanks" else usual
    own, holder = categories()[subject], categories()[target]
    gathers = bool(holder.clutter.top or holder.clutter.shelves) and not holder.is_facing_seat
    is_small = own.supports[0] == SURFACE or (SURFACE in own.supports and not own.backs_to_wall)
    is_held = is_small and (gathers or (own.supports[0] == SURFACE and bool(holder.offers)))
    return "on" if target in placement(subject).rests_on or is_held else None


def relation_between(kind: Kind | None, subject: str, target: str) -> Kind | None:
    """Between two categories; None if it asks for nothing."""
    other = categories()[target]
    is_at_table = (
        kind in _SITTING
        or kind in ("under", "inside")
        or (kind in ("on", "flanks") and placement(target).place == "middle")
    )
    if (
        categories()[subject].is_facing_seat
        and is_at_table
        and "top" in other.offers
        and not placement(target).side_clearance
    ):
        return "around" if placement(target).place == "middle" and not other.has_front else "at"
    if kind is None:
        return _with(subject, target)
    if kind in ("against", "at"):
        own = categories()[subject].supports
        return "on" if kind == "at" and own[0] == SURFACE and (other.offers or FLOOR not in own) else "beside"
    return "on" if kind == "covers" or (kind == "inside" and "inside" not in other.offers) else kind
