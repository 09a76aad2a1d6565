"""A room's layout as a whole: the floor that it needs, and its pieces once the arrangements have been set out."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sim_export.world import Robot
from vipscene_core.catalogue.arrangements import Arrangement
from vipscene_core.prior.measures import aisle_width, narrowest_aisle
from vipscene_core.prior.occupied import Occupied
from vipscene_core.prior.patterns.filling import Filling, Spacing
from vipscene_core.prior.patterns.groups import cell_size, floor_for, groups_of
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
_WALL_SHARE = 0.6  # of the walls' length that units can line


def _loose(pieces: Sequence[Piece], weight: float) -> list[Piece]:
    """What the solver has to find open floor for."""
    standing = (piece for piece in pieces if piece.stands and piece.weight >= weight and not piece.given)
    return [p for p in standing if not (p.is_unit or p.scattered or any(each.is_unit for each in p.partners))]


def _floor_of(pieces: Sequence[Piece]) -> float:
    return sum((piece.size[0] + _ROUND_PIECE) * (piece.size[1] + _ROUND_PIECE) for piece in pieces)


def _spacing(brief: Brief, index: int, pieces: Sequence[Piece], robot: Robot, area: float) -> Spacing:
    """The apron takes what was asked for, and what every such room has standing free."""
    wish, kind = brief.rooms[index], kind_of(brief, index)
    free = [p for p in _loose(pieces, USUAL) if p.weight >= ASKED_FOR or p.placement.place == "middle"]
    deepest = max((min(piece.size[:2]) + piece.placement.clearance for piece in free), default=0.0)
    apron = max(_floor_of(free) / math.sqrt(area), deepest, _BOARD_ROOM * bool(kind.front))
    return Spacing(aisle_width(robot, wish, kind), bool(wish.aisle), 0.0 if wish.aisle else kind.margin, apron)


def area_for_units(
    brief: Brief, index: int, pieces: Sequence[Piece], layout: Sequence[Arrangement], robot: Robot
) -> float:
    """Square metres of a room that holds the units that are required, and the rows or aisles that are stated."""
    wish, spacing, floor, side = brief.rooms[index], _spacing(brief, index, pieces, robot, math.inf), 0.0, 0.0
    for arrangement in {each.category: each for each in layout}.values():
        if not (groups := [each for each in groups_of(pieces, arrangement, ()) if is_required(each.standing[0])]):
            groups = list(groups_of(pieces, arrangement, ())) if is_main(arrangement) else []
        if not groups:
            continue
        (depth, width, _), want = cell_size(groups), groups[0].standing[0].want
        if arrangement.pattern != "rows":
            side = max(side, len(groups) * (width + arrangement.gap) / _WALL_SHARE / 4)
            floor += len(groups) * width * depth
            continue
        floor += floor_for(groups, arrangement, spacing.aisle)
        if is_main(arrangement) and want is not None and (rows := brief.wants[want].rows):
            side = max(side, rows * (depth + spacing.aisle), math.ceil(len(groups) / rows) * (width + arrangement.gap))
        elif is_main(arrangement) and wish.aisles:
            side = max(side, (wish.aisles + 1) * (2 * depth + (arrangement.behind or 0) + spacing.aisle))
    floor += _floor_of(_loose(pieces, ASKED_FOR))
    border = spacing.aisle + 2 * spacing.margin + spacing.apron / 2
    return _LEFT_OVER * (max(math.sqrt(floor), side) + border) ** 2


def _lowered(pieces: Sequence[Piece], ceiling: float) -> None:
    for piece in pieces:
        depth, width, height = piece.size
        if piece.may_be_lower and height > ceiling - _UNDER_CEILING:
            piece.size = depth, width, round(min(max(ceiling - _UNDER_CEILING, piece.kind.min_size[2]), height), 2)


def _left(pieces: Sequence[Piece], state: Occupied) -> list[Piece]:
    """Less the units that were neither set out nor asked for, with what is at them. The solver gets the others."""
    unused = {piece for piece in pieces if piece.is_unit and piece not in state.placed and piece.weight < ASKED_FOR}
    kept = [
        piece
        for piece in pieces
        if piece.weight >= ASKED_FOR or unused.isdisjoint((piece, piece.host, *piece.partners))
    ]
    for piece in kept:
        piece.constraints = [each for each in piece.constraints if each.target not in unused]
    return kept


def _placed_by_the_prompt(pieces: Sequence[Piece]) -> list[Piece]:
    """What is to be in a corner, by the door or the like, with what goes with it. Arrangements make way for these."""
    leaders = [p for p in pieces if any(c.weight >= SAID and isinstance(c.target, str) for c in p.constraints)]
    free = (piece for piece in pieces if not any(each.is_unit for each in (piece, *piece.partners)))
    return [piece for piece in free if any(piece.depends_on(leader) for leader in leaders)]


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
    spacing = _spacing(brief, index, pieces, robot, site.room.polygon.area)
    kind, start = kind_of(brief, index), Occupied.empty(site, robot).with_given(pieces)
    if first := _placed_by_the_prompt(pieces):
        start = replace(Solver(site, kind, first, robot, rng, start).solve(), loss=0.0)
    _lowered(pieces, site.room.height)

    def filled(chosen: Sequence[Arrangement], spacing: Spacing = spacing) -> Filling:
        filling = Filling(site, brief.rooms[index], wants, spacing, rng, start, bool(kind.front))
        for arrangement in chosen:
            filling.place(arrangement, pieces)
        return filling

    def lacking(filling: Filling) -> int:
        return sum(piece.is_unit and is_required(piece) and piece not in filling.state.placed for piece in pieces)

    # Counted units stand in rows if they all fit there. If not they line the walls, and then all else gives way.
    repeated = {piece.category for piece in pieces if piece.repeats}
    in_rows = {each.category for each in layout if is_main(each)} - repeated
    best = filled([each for each in layout if each.pattern != "wall" or each.category not in in_rows])
    if lacking(best):
        required = {piece.category for piece in pieces if piece.is_unit and is_required(piece)}
        needed = [e for e in layout if e.category in required or e.zone in brief.rooms[index].zones or is_main(e)]
        tight = replace(spacing, aisle=spacing.aisle if spacing.is_exact else narrowest_aisle(robot), margin=0, apron=0)
        best = min(best, filled(layout), filled(needed), filled(needed, tight), key=lacking)
    all_pieces = _left([*pieces, *best.copies], best.state)
    stock_shelves([piece for piece in all_pieces if piece.is_unit or piece.host], brief.wants, rng)
    room = site.room.but(zones=(*site.room.zones, *best.zones()))
    return replace(site, room=room), all_pieces, best.state
