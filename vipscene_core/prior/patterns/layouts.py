"""A room's layout as a whole: the floor that it needs, and its pieces once the arrangements have been set out."""

from __future__ import annotations

import math
from collections.abc import Container, Sequence
from dataclasses import replace

import numpy as np

from sim_export.world import Robot
from vipscene_core.catalogue.arrangements import Arrangement
from vipscene_core.prior.measures import aisle_width, narrowest_aisle
from vipscene_core.prior.occupied import Occupied
from vipscene_core.prior.patterns.filling import ASKED_ZONE, HEADROOM, Filling, Spacing
from vipscene_core.prior.patterns.front import Front
from vipscene_core.prior.patterns.groups import Group, cell_size, floor_for, groups_of
from vipscene_core.prior.patterns.units import is_main, is_required
from vipscene_core.prior.pieces import ASKED_FOR, SAID, USUAL, Piece
from vipscene_core.prior.programme import kind_of
from vipscene_core.prior.site import Site
from vipscene_core.prior.solver import Solver
from vipscene_core.prior.styling import stock_shelves
from vipscene_core.prompt.brief import Brief

_UNDER_CEILING = 0.7  # metres over a tall unit, for lights and sprinklers
_ROUND_PIECE = 0.9  # metres by which a loose piece's floor is longer and wider than itself
_BOARD_ROOM = 0.5  # metres before the first row of a room whose rows look at a wall, beyond an aisle
_LEFT_OVER = 1.2  # on the floor that counted units need, since rows seldom fit a room exactly
_FULL_MARGIN = 80.0  # square metres: a smaller room has less of its kind's margin
_WALL_SHARE = 0.6  # of the walls' length that units can line


def _loose(pieces: Sequence[Piece], weight: float) -> list[Piece]:
    """What the solver has to find open floor for."""
    standing = (piece for piece in pieces if piece.stands and piece.weight >= weight and not piece.given)
    return [p for p in standing if not (p.goes_with_unit or p.scattered)]


def _floor_of(pieces: Sequence[Piece]) -> float:
    return sum((piece.size[0] + _ROUND_PIECE) * (piece.size[1] + _ROUND_PIECE) for piece in pieces)


def _spacing(brief: Brief, index: int, pieces: Sequence[Piece], robot: Robot, area: float) -> Spacing:
    """The apron takes what is still to be placed: what was asked for, and what every such room has standing free."""
    wish, kind = brief.rooms[index], kind_of(brief, index)
    free = [p for p in _loose(pieces, USUAL) if p.weight >= ASKED_FOR or p.placement.place == "middle"]
    deepest = max((min(piece.size[:2]) + piece.placement.clearance for piece in free), default=0.0)
    apron = max(_floor_of(free) / math.sqrt(area), deepest, _BOARD_ROOM * bool(kind.front))
    margin = 0.0 if wish.aisle else kind.margin * min(area / _FULL_MARGIN, 1)
    return Spacing(aisle_width(robot, wish, kind), bool(wish.aisle), margin, apron)


def _least_side(groups: Sequence[Group], arrangement: Arrangement, brief: Brief, index: int, aisle: float) -> float:
    """Of the floor that they take: what their walls, or the rows or aisles that the prompt counts, need."""
    (depth, width, _), want, aisles = cell_size(groups), groups[0].standing[0].want, brief.rooms[index].aisles
    pair = 2 * depth + (aisle if arrangement.behind is None or arrangement.companions else arrangement.behind) + aisle
    if arrangement.pattern != "rows":
        return len(groups) * (width + arrangement.gap) / _WALL_SHARE / 4
    if is_main(arrangement) and want is not None and (rows := brief.wants[want].rows):
        return max(rows * pair / 2, math.ceil(len(groups) / rows) * (width + arrangement.gap))
    return (aisles + 1) * pair if is_main(arrangement) and aisles else 0.0


def area_for_units(
    brief: Brief, index: int, pieces: Sequence[Piece], layout: Sequence[Arrangement], robot: Robot
) -> float:
    """Square metres of a room that holds the units that are required, and the rows or aisles that are stated."""
    aisle = aisle_width(robot, brief.rooms[index], kind_of(brief, index))
    floor, side = _floor_of(_loose(pieces, ASKED_FOR if any(map(is_main, layout)) else USUAL)), 0.0
    for arrangement in {each.category: each for each in layout}.values():
        own = list(groups_of(pieces, arrangement))
        groups = [each for each in own if is_required(each.standing[0]) or is_main(arrangement)]
        if groups := groups or own * ASKED_ZONE * (arrangement.zone in brief.rooms[index].zones):
            floor += floor_for(groups, arrangement, aisle if arrangement.pattern == "rows" else 0.0)
            side = max(side, _least_side(groups, arrangement, brief, index, aisle))
    side = max(side, math.sqrt(floor)) + aisle
    spacing = _spacing(brief, index, pieces, robot, side**2)
    return _LEFT_OVER * (side + 2 * spacing.margin + spacing.apron / 2) ** 2


def _lowered(pieces: Sequence[Piece], ceiling: float) -> None:
    for piece in pieces:
        depth, width, height = piece.size
        if piece.may_be_lower and height > ceiling - _UNDER_CEILING:
            piece.size = depth, width, round(min(max(ceiling - _UNDER_CEILING, piece.kind.min_size[2]), height), 2)


def _left(pieces: Sequence[Piece], state: Occupied, usual: Container[str]) -> list[Piece]:
    """Less the units that were not set out, with what is at them. The solver gets those that are `usual` or asked."""
    unplaced = (piece for piece in pieces if piece.is_unit and piece not in state.placed)
    unused = {piece for piece in unplaced if piece.weight < ASKED_FOR and piece.category not in usual}
    kept = [
        piece
        for piece in pieces
        if piece.weight >= ASKED_FOR or unused.isdisjoint((piece, piece.host, *piece.partners))
    ]
    for piece in kept:
        piece.constraints = [each for each in piece.constraints if each.target not in unused]
    return kept


def _first(pieces: Sequence[Piece], *, is_open: bool) -> list[Piece]:
    """What the arrangements make way for: what is to be in a corner or by the door, with all that goes with it.

    If the main units are to take whatever floor is left, so is all else that was asked for. It keeps to the walls.
    """
    leaders = {p for p in pieces if any(c.weight >= SAID and isinstance(c.target, str) for c in p.constraints)}
    followed = {partner for piece in pieces for partner in piece.partners}
    for piece in (piece for piece in _loose(pieces, ASKED_FOR) if is_open and not piece.constraints):
        piece.keeps_to_wall = piece not in followed
        leaders.add(piece)
    free = (piece for piece in pieces if not piece.goes_with_unit)
    return [piece for piece in free if piece in leaders or (piece.partners and any(map(piece.depends_on, leaders)))]


def arranged(
    brief: Brief,
    index: int,
    site: Site,
    pieces: Sequence[Piece],
    layout: Sequence[Arrangement],
    robot: Robot,
    rng: np.random.Generator,
) -> tuple[Site, list[Piece], Occupied]:
    """The site with its zones, all the room's pieces, and the room with the units in it."""
    wants = {number: want for number, want in enumerate(brief.wants) if want.room == index}
    kind, start = kind_of(brief, index), Occupied.empty(site, robot).with_given(pieces)
    front, repeated = (
        Front.of(site, has_board=bool(kind.front)),
        {p.category for p in pieces if p.is_unit and p.repeats},
    )
    if first := _first(pieces, is_open=any(each.category in repeated for each in layout if is_main(each))):
        kept_clear = replace(start, aisles=front.aprons.spanning(0, HEADROOM))
        start = replace(Solver(site, kind, first, robot, rng, kept_clear).solve(), loss=0.0, aisles=start.aisles)
    spacing = _spacing(brief, index, [p for p in pieces if p not in start.placed], robot, site.room.polygon.area)
    _lowered(pieces, site.room.height)

    def filled(chosen: Sequence[Arrangement], spacing: Spacing = spacing) -> Filling:
        filling = Filling(site, brief.rooms[index], wants, spacing, rng, start, front)
        for arrangement in chosen:
            filling.place(arrangement, pieces)
        return filling

    def lacking(filling: Filling) -> int:
        return sum(piece.is_unit and is_required(piece) and piece not in filling.state.placed for piece in pieces)

    # Counted units stand in rows if they all fit there. If not they line the walls, and then all else gives way.
    in_rows = {each.category for each in layout if is_main(each)} - repeated
    best = filled([each for each in layout if each.pattern != "wall" or each.category not in in_rows])
    if lacking(best):
        required = {piece.category for piece in pieces if piece.is_unit and is_required(piece)}
        needed = [e for e in layout if e.category in required or e.zone in brief.rooms[index].zones or is_main(e)]
        tight = replace(spacing, aisle=spacing.aisle if spacing.is_exact else narrowest_aisle(robot), margin=0, apron=0)
        best = min(best, filled(layout), filled(needed), filled(needed, tight), key=lacking)
    always = {name for name, amount in kind.contents.items() if np.min(amount) >= 1}
    all_pieces = _left([*pieces, *best.copies], best.state, always)
    stock_shelves([piece for piece in all_pieces if piece.is_unit or piece.host], brief.wants, rng)
    room = site.room.but(zones=(*site.room.zones, *best.zones()))
    return replace(site, room=room), all_pieces, best.state
