"""Which arrangements a room gets, and the pieces that are their units."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from vipscene_core.catalogue import categories, role
from vipscene_core.catalogue.arrangements import Arrangement, arrangements
from vipscene_core.catalogue.rooms import RoomKind, room_kinds
from vipscene_core.layout import FLOOR, SURFACE
from vipscene_core.model.relations import Kind
from vipscene_core.prior.hosts import rest_on
from vipscene_core.prior.pieces import ASKED_FOR, OPTIONAL, USUAL, Constraint, Piece
from vipscene_core.prompt.brief import Brief, Want

LEAST_IN_ROWS = 4
"""Units. A prompt that counts fewer gets them placed one by one."""

Maker = Callable[[str, float], Piece]
"""A new piece of a category and weight."""


def _is_counted(want: Want) -> bool:
    return want.bound != "at least"


def _as_asked(arrangement: Arrangement, wants: Sequence[Want]) -> Arrangement | None:
    """With the category that the prompt puts in its place, if any. None if the prompt rules its units out."""
    least = LEAST_IN_ROWS if arrangement.pattern == "rows" and not arrangement.band else 1
    for name in (arrangement.category, *arrangement.instead):
        own = [want for want in wants if want.category == name and want.count and not want.scattered]
        if sum(want.count for want in own) >= least or not all(map(_is_counted, own)):
            other = replace(arrangement, category=name, size=None, instead=(arrangement.category,))
            return arrangement if name == arrangement.category else other
    alike = role(arrangement.category)
    is_barred = any(want.category in alike or arrangement.category in want.covers for want in wants)
    return None if is_barred else arrangement


def _with_bays(arrangement: Arrangement, area: float) -> Arrangement:
    if not (arrangement.longer_every and arrangement.size):
        return arrangement
    depth, width, height = arrangement.size
    bays = int(
        min(1 + area // arrangement.longer_every, max(categories()[arrangement.category].max_size[1] // width, 1))
    )
    return replace(arrangement, size=(depth, round(bays * width, 3), height), run=math.ceil(arrangement.run / bays))


def is_main(arrangement: Arrangement) -> bool:
    """Whether it takes the open floor of a room."""
    return arrangement.pattern == "rows" and not arrangement.band


def layout_of(brief: Brief, room: int, kind: RoomKind, area: float, *, is_bare: bool = False) -> list[Arrangement]:
    """In the order of placing. A room that is bare, or too small for its kind's, gets only those that are asked for."""
    wish, wants = brief.rooms[room], [want for want in brief.wants if want.room == room]
    many = {want.category for want in wants if want.count >= LEAST_IN_ROWS and not want.scattered}
    named = {want.category for want in wants if want.count}
    usual = [arrangements()[name] for name in kind.layout]
    anywhere = (each for each in arrangements().values() if each not in usual and each.names)
    further = [e for e in anywhere if e.zone in wish.zones or (e.pattern == "docks" and e.category in named)]
    further = [each for each in further if each.zone not in {other.zone for other in usual}]
    found = [each for arrangement in (*further, *usual) if (each := _as_asked(arrangement, wants))]
    counted = {want.category for want in wants if _is_counted(want)}
    found = [each if each.category in counted else _with_bays(each, area) for each in found]
    found = [e for e in found if area >= e.least_area or e.category in named or e.zone in wish.zones]
    if wish.bare or is_bare or area < kind.layout_from:
        found = [e for e in found if e.category in (named if e.pattern == "docks" else many) or e.zone in wish.zones]
    if (wish.aisle or wish.aisles) and many and not any(map(is_main, found)):
        category = max((want for want in wants if want.category in many), key=lambda want: want.count).category
        found.append(Arrangement(name=category, pattern="rows", category=category, behind=0.04, run=8))
    in_rows = {each.category for each in found if is_main(each)}
    is_numbered = wish.aisles or any(want.rows for want in wants if want.category in in_rows)
    lining = {each.category for each in usual if is_main(each)} - in_rows | (in_rows if is_numbered else set())
    lining |= {each.category for each in found if each.band}
    return [each for each in found if each.pattern != "wall" or each.category not in lining]


def _attach(companion: Piece, unit: Piece) -> None:
    """On the unit, or where such things usually are beside one."""
    if companion.support == SURFACE and "top" in unit.kind.offers:
        rest_on(companion, unit)
        return
    usual = (each.relation for each in companion.placement.constraints if unit.category in each.targets)
    companion.support = FLOOR
    companion.constraints.append(Constraint(cast(Kind, next(usual, "beside")), unit, USUAL))


def _is_loose(piece: Piece) -> bool:
    return not (piece.given or piece.constraints or piece.host or piece.scattered or piece.is_unit)


def _companions(
    arrangement: Arrangement, units: Sequence[Piece], pieces: Sequence[Piece], counted: frozenset[str], make: Maker
) -> Iterator[Piece]:
    """Attach what was asked for to the units, evenly, and give the defaults that they then still lack."""
    for category, usual in arrangement.companions.items():
        mine = set(units)
        alike = [piece for piece in pieces if piece.category in role(category)]
        own = [piece for piece in alike if piece.host in mine or mine.intersection(piece.partners)]
        for piece in own:
            piece.repeats = piece.category not in counted
        loose = [] if own else [piece for piece in alike if _is_loose(piece)]
        is_fixed = bool(own or counted & role(category))
        for index in range(len(loose) if is_fixed else max(len(loose), usual * len(units))):
            companion = loose[index] if index < len(loose) else make(loose[0].category if loose else category, USUAL)
            _attach(companion, units[index % len(units)])
            companion.repeats = not is_fixed
            yield from [] if index < len(loose) else [companion]


def _served(arrangement: Arrangement, wants: Sequence[Want]) -> int:
    """The units that the seats which the prompt counts need: forty chairs need ten tables."""
    seats = {name: usual for name, usual in arrangement.companions.items() if categories()[name].is_single_seat}
    counted = [want for want in wants if _is_counted(want) and is_main(arrangement)]
    counts = {name: sum(want.count for want in counted if want.category in role(name)) for name in seats}
    return max((math.ceil(counts[name] / usual) for name, usual in seats.items()), default=0)


def with_units(
    pieces: list[Piece], layout: Sequence[Arrangement], wants: Sequence[Want], make: Maker, *, is_bare: bool
) -> list[Piece]:
    """Mark the pieces that the arrangements set out, and add a first unit to each that has none.

    Where the prompt leaves their number open the last unit `repeats`: it is copied for as long as there is room.
    """
    counted = frozenset().union(*({want.category, *want.covers} for want in wants if _is_counted(want)))
    spared = counted.union(*(each.companions for each in layout)) if is_bare else counted
    pieces = list(pieces)
    for category, arrangement in {each.category: each for each in layout}.items():
        units = [piece for piece in pieces if piece.category == category and _is_loose(piece)]
        served = 0 if category in counted else _served(arrangement, wants)
        is_open = category not in counted and not served
        made = [make(category, ASKED_FOR) for _ in range(served - len(units))]
        made += [make(category, USUAL)] if is_open and not units else []
        units, pieces = units + made, pieces + made
        for unit in units:
            unit.is_unit, unit.may_be_lower = True, unit.size == make(category, OPTIONAL).size
        if units:
            units[-1].repeats = is_open
            pieces += list(_companions(arrangement, units, pieces, spared, make))
    return pieces


def _sizes(want: Want, kind: RoomKind) -> bool:
    """Whether it settles how many main units the room has: by counting them, their rows or their seats."""
    main = arrangements()[kind.layout[-1]]
    if want.category in (main.category, *main.instead) and (
        want.rows or (_is_counted(want) and want.count >= LEAST_IN_ROWS)
    ):
        return True
    seats = (seat for seat in main.companions if categories()[seat].seat)
    return _is_counted(want) and want.count > 0 and any(want.category in role(name) for name in (main.category, *seats))


def planned_area(brief: Brief, room: int) -> float:
    """As stated, or as is usual for such a place. If the prompt counts its main units, the least of its kind."""
    wish = brief.rooms[room]
    kind, wants = room_kinds()[wish.kind], [want for want in brief.wants if want.room == room]
    if stated := wish.area or math.prod((wish.size or (0,))[:2]):
        return stated
    is_sized = wish.bare or (kind.layout and (wish.aisles or any(_sizes(want, kind) for want in wants)))
    return kind.area if is_sized else max(wish.usual_area or 0, kind.area)


def is_required(unit: Piece) -> bool:
    return unit.weight >= ASKED_FOR or not unit.repeats
