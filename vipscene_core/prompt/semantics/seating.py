"""The things that a number of people implies: "a table laid for six", "a classroom for twenty"."""

from __future__ import annotations

import math

from vipscene_core.catalogue import Category, categories
from vipscene_core.catalogue.rooms import building_kinds, room_kinds
from vipscene_core.prompt.semantics.mentions import Mentions, RelationMention, RoomMention, ThingMention
from vipscene_core.prompt.syntax.quantities import Quantity

_AT_ONE_TABLE = 4  # the most people that are put at each of a room's many tables


def _places_at(seat: Category, table: str | None) -> int:
    """How many such seats usually stand at such a table."""
    usual = (each for each in seat.placement.constraints if each.relation in ("at", "around") and table in each.targets)
    return next((each.per_target for each in usual), 0) if seat.is_single_seat and seat.placement.dependent else 0


def _implied(mentions: Mentions, category: str, count: int, rooms: list[RoomMention]) -> ThingMention:
    thing = ThingMention(category, category, Quantity(count), list(rooms), category, is_implied=True)
    mentions.things.append(thing)
    return thing


def occupants(count: int) -> ThingMention:
    return ThingMention(None, "person", Quantity(count), [], is_occupant=True)


def seat_at(mentions: Mentions, table: ThingMention, count: int) -> ThingMention | None:
    """So many seats at each of the tables. None if it is nothing to sit at."""
    seat = next((kind for kind in categories().values() if _places_at(kind, table.category)), None)
    if seat is None:
        return None
    seats = _implied(mentions, seat.name, count, table.rooms)
    seats.multiply_by(table)
    mentions.relations.append(RelationMention("at", seats, table))
    return seats


def lay_table(mentions: Mentions, table: ThingMention, seats: ThingMention) -> None:
    """The table's usual place setting before each seat."""
    settings = (kind.clutter.place_setting for kind in (table.kind, *categories().values()))
    for category, *_ in next(filter(None, settings)):
        thing = _implied(mentions, category, 1, table.rooms)
        thing.multiply_by(seats)
        mentions.relations.append(RelationMention("on", thing, table))


def accommodate(mentions: Mentions, room: RoomMention, count: int, *, are_named: bool) -> bool:
    """Beds, or seats and tables, for so many people. Whether the room is of a kind that has such.

    `are_named` is for "two students": a bedroom "for two" needs no second bed.
    """
    if room is mentions.building and room.kind and (holds := building_kinds()[room.kind].holds):
        _implied(mentions, holds[0], count, [])
        return True
    if (kind := room_kinds().get(room.kind)) is None or not kind.contents:
        return kind is None  # a flat "for two" is any flat
    usual = [categories()[name] for name in kind.contents]
    if usual[0].role == "bed":
        if count > 2 or (count == 2 and are_named):
            _implied(mentions, usual[0].name, count, [room])
        return True
    for seat, table in ((seat, table) for seat in usual for table in usual if _places_at(seat, table.name)):
        _implied(mentions, seat.name, count, [room])
        if table.name in kind.rows:
            _implied(mentions, table.name, math.ceil(count / min(_places_at(seat, table.name), _AT_ONE_TABLE)), [room])
        return True
    return False
