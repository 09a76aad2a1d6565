"""What a room is to hold: the things asked for, and those usual in its kind that the prompt leaves open."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from sim_export.pose import Vec3, vec3
from vipscene_core import catalogue
from vipscene_core.catalogue import placement, role
from vipscene_core.catalogue.arrangements import Arrangement
from vipscene_core.catalogue.rooms import RoomKind, building_kinds, room_kinds
from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL, Item
from vipscene_core.prior.constraints import constrain_as_said, constrain_as_usual
from vipscene_core.prior.hosts import assign_hosts
from vipscene_core.prior.patterns.units import with_units
from vipscene_core.prior.pieces import ASKED_FOR, OPTIONAL, USUAL, Piece
from vipscene_core.prior.styling import choose_holding_designs, style_pieces
from vipscene_core.prompt.brief import HALLWAY, Brief, RoomWish, Want
from vipscene_core.prompt.styles import combined, litter_of

_SPREAD = 0.08  # of each side of the usual size, from seed to seed
_FULLY_FURNISHED = 16  # rooms: a building with more shares out the optional furniture of so many
_LITTER = 14  # things on the floor of a messy room
_ROW_GAPS = {True: (1.4, 0.3), False: (0.95, 0.08)}  # metres before and beside each in a row, by whether it has a top


def _usual_size(category: str, kind: RoomKind, rng: np.random.Generator) -> Vec3:
    known, usual = catalogue.categories()[category], placement(category)
    size, spread = kind.sizes.get(category, usual.size), rng.uniform(1 - _SPREAD, 1 + _SPREAD, 3)
    if known.stretch == 1:  # a cube stays a cube
        return vec3(size)
    if (
        usual.run or known.is_facing_seat or usual.dependent or known.supports[0] == SURFACE
    ):  # must suit each other, or a person
        return vec3(size)
    spread[0] = spread[1] if size[0] == size[1] else spread[0]
    spread[2] = 1 if "top" in known.offers and size[2] < 1 else spread[2]
    return vec3(np.clip(np.multiply(size, spread), np.minimum(known.min_size, size), known.max_size).round(3))


def _defaults(kinds: Sequence[RoomKind], rng: np.random.Generator) -> Iterator[tuple[str, float]]:
    """A category and weight for each thing that a room of these kinds holds this time."""
    seen: set[str] = set()
    for category, amount in (entry for kind in kinds for entry in kind.contents.items()):
        if isinstance(amount, tuple):
            least, count = amount[0], int(rng.integers(amount[0], amount[1] + 1))
            count += (
                count % 2 * (catalogue.categories()[category].is_facing_seat and least % 2 == 0)
            )  # chairs come in pairs
        else:
            least, count = int(amount), int(amount) or int(rng.random() < amount)
        if count and not seen & role(category):
            seen.add(category)
            yield from ((category, USUAL if index < least else OPTIONAL) for index in range(count))


def kind_of(brief: Brief, room: int) -> RoomKind:
    """The room's kind, as it is in its building, and with rows for all that the prompt sets in rows."""
    wish, building = brief.rooms[room], building_kinds().get(str(brief.building))
    kind = room_kinds()[wish.kind]
    if wish.kind == HALLWAY and building and (corridor := building.corridor):
        kind = replace(kind, floors=corridor.floors, contents=corridor.contents, walls=("paint",), sizes={})
    asked = [want.category for want in brief.wants if want.room == room and want.rows is not None]
    gaps = {name: _ROW_GAPS["top" in catalogue.categories()[name].offers] for name in asked}
    rows = {name: (wish.aisle or aisle, side) for name, (aisle, side) in (gaps | dict(kind.rows)).items()}
    return replace(kind, rows=rows)


def _more_seats(defaults: Sequence[tuple[str, float]], asked: Sequence[Piece]) -> Iterator[tuple[str, float]]:
    """The usual seats for the tables that were asked for beyond the usual number: 24 desks get 24 chairs."""
    usual = Counter(category for category, _ in defaults)
    for seat in (name for name in usual if catalogue.categories()[name].is_single_seat and placement(name).dependent):
        places = {table: each.per_target for each in placement(seat).constraints for table in each.targets}
        tables = sum(piece.category in places for piece in asked)
        usual_tables = max(sum(usual[table] for table in places), 1)
        if tables > usual_tables:
            yield from [(seat, USUAL)] * (math.ceil(usual[seat] / usual_tables) * tables - usual[seat])


def _spared(brief: Brief, room: int, defaults: Sequence[tuple[str, float]]) -> frozenset[str]:
    """What the prompt counts in other rooms, and this one does without.

    It keeps its first content, which makes it what it is, and all that is usual if the prompt lists nothing in it.
    """
    is_listed = any(want.room == room for want in brief.wants)
    kept = {category for category, weight in defaults if weight >= USUAL and not is_listed}
    return brief.counted() - kept - set(list(room_kinds()[brief.rooms[room].kind].contents)[:1])


def _usual_contents(
    brief: Brief, room: int, asked: Sequence[Piece], rng: np.random.Generator
) -> list[tuple[str, float]]:
    """A category and weight for each thing that the room's kind and style put there."""
    wish = brief.rooms[room]
    style = combined(wish.styles)
    defaults = list(_defaults([kind_of(brief, room), *(room_kinds()[name] for name in wish.also)], rng))
    if wish.kind == HALLWAY and wish.width:  # it is the clear width, so nothing stands there unasked
        defaults = [each for each in defaults if catalogue.categories()[each[0]].supports[0] != FLOOR]
    defaults = [(category, weight) for category, weight in defaults if weight >= USUAL or not style.sparse]
    if (share := _FULLY_FURNISHED / len(brief.rooms)) < 1:
        defaults = [(category, weight) for category, weight in defaults if weight >= USUAL or rng.random() < share]
    spared = _spared(brief, room, defaults)
    defaults = [(category, weight) for category, weight in defaults if category not in spared]
    added = Counter(style.adds) - Counter(category for category, _ in defaults)
    defaults = [(category, USUAL if category in style.adds else weight) for category, weight in defaults]
    return [*defaults, *_more_seats(defaults, asked), *((category, USUAL) for category in added.elements())]


def _mixed_kinds(want: Want, others: Iterable[Want], rng: np.random.Generator) -> list[str]:
    """ "Toys" are of several kinds, though of none that the prompt counts by its own name."""
    kinds = sorted(set(catalogue.kinds_of(want.category)) - {other.category for other in others})
    is_plain = want.count > 1 and not (want.size or want.colour or want.qualities)
    return rng.permutation(kinds).tolist() if kinds and is_plain else [want.category]


def _apply(want: Want, piece: Piece) -> None:
    piece.colour, piece.size, piece.scattered = want.colour, want.size or piece.size, want.scattered
    piece.in_rows, piece.repeats = want.rows is not None, want.is_for_each and want.bound == "at least"
    piece.support = FLOOR if want.scattered else piece.support
    piece.weight = OPTIONAL if want.bound == "at most" else ASKED_FOR


def programme(
    brief: Brief,
    room: int,
    rng: np.random.Generator,
    *,
    usual: float = OPTIONAL,
    given: Sequence[Item] = (),
    layout: Sequence[Arrangement] = (),
) -> list[Piece]:
    """The pieces of one room, with their constraints. Defaults that weigh less than `usual` are left out.

    What is `given` is there already, and counts towards what was asked for. The `layout` adds its units.
    """
    wish, kind = brief.rooms[room], kind_of(brief, room)
    sizes = {
        each.category: each.size or kind.sizes.get(each.category) or placement(each.category).size for each in layout
    }

    def piece(category: str, weight: float) -> Piece:
        if category not in sizes:  # things of one kind match
            sizes[category] = _usual_size(category, kind, rng)
        return Piece(category, sizes[category], catalogue.categories()[category].supports[0], weight)

    pieces = [Piece(catalogue.nearest(i.category).name, i.size, i.support or FLOOR, math.inf, given=i) for i in given]
    wants = {index: want for index, want in enumerate(brief.wants) if want.room == room and want.count}
    for index, want in wants.items():
        there = [p for p in pieces if p.given and p.want is None and p.category in {want.category, *want.covers}]
        is_unit = any(each.category == want.category for each in layout)
        kinds = itertools.cycle([want.category] if is_unit else _mixed_kinds(want, wants.values(), rng))
        made = [piece(next(kinds), ASKED_FOR) for _ in range(want.count - len(there))]
        for each in (*there[: want.count], *made):
            each.want = index
        for each in made:
            _apply(want, each)
        pieces += made
    barred = brief.barred(room) | {c for p in pieces for c in role(p.category)}
    barred |= {c for each in layout for name in (each.category, *each.instead, *each.companions) for c in role(name)}
    defaults = [] if wish.bare else [each for each in _usual_contents(brief, room, pieces, rng) if each[1] >= usual]
    pieces += [piece(category, weight) for category, weight in defaults if category not in barred]
    for index, want in wants.items():  # "with chairs" is at least two, and as many as the room usually has
        like = [each for each in pieces if each.want == index and not each.given]
        more = sum(category in role(want.category) for category, _ in defaults) - want.count
        if want.bound == "at least" and like and not layout:
            pieces += [replace(like[0], weight=OPTIONAL, constraints=[]) for _ in range(more)]
    if combined(wish.styles).litter and usual <= USUAL:
        open_ended = {want.category for want in wants.values() if want.bound == "at least"}
        names = [name for name in litter_of(wish.kind) if name not in brief.barred(room) - open_ended]
        pieces += [
            replace(piece(name, OPTIONAL), support=FLOOR, scattered=True) for name in (names * _LITTER)[:_LITTER]
        ]
    style_pieces(pieces, brief.wants, RoomWish() if given else wish, rng)
    constrain_as_said(pieces, [relation for relation in brief.relations if brief.wants[relation.subject].room == room])
    pieces = with_units(pieces, layout, list(wants.values()), piece, is_bare=wish.bare or usual > USUAL)
    assign_hosts(pieces, lambda category: None if category in brief.barred(room) else piece(category, USUAL))
    choose_holding_designs(pieces, rng)
    pieces = constrain_as_usual(pieces, kind)
    for each in (each for each in pieces if each.given and each.support not in (WALL, CEILING)):
        each.support = FLOOR  # to the solver, what is there is an obstacle wherever it rests
    return pieces
