"""One room: sized to what it holds, and furnished."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from sim_export.world import Robot
from vipscene_core.catalogue import TABLE_HEIGHT
from vipscene_core.catalogue.rooms import RoomKind, room_kinds
from vipscene_core.layout import WALL, Item
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.prior.crowds import area_for, crowds_of
from vipscene_core.prior.empty_rooms import SiteMaker
from vipscene_core.prior.hosts import bearer
from vipscene_core.prior.patterns.layouts import area_for_units, arranged
from vipscene_core.prior.patterns.units import layout_of, planned_area
from vipscene_core.prior.pieces import ASKED_FOR, OPTIONAL, SAID, USUAL, Piece
from vipscene_core.prior.programme import kind_of, programme
from vipscene_core.prior.site import Site
from vipscene_core.prior.solver import Solver
from vipscene_core.prompt.brief import Brief
from vipscene_core.prompt.styles import combined
from vipscene_core.runtime.seeds import derive_seed

_ATTEMPTS = 8
_GROWTH = 1.13  # of the area, from one attempt to the next
_SLACK = 1.38  # floor for each square metre that pieces stand on or keep clear
_AT_THE_DOOR = 1.2  # square metres
BESIDE_ROBOT = 0.35
"""Metres that a way between pieces is wider than the robot."""
_ROW_ENDS = 1.15  # on the floor of rows, for the aisles at their ends
_OWN_CLEAR = 0.7  # of the space before a piece; the rest it shares with its neighbours
_TUCKED = 0.6  # of its floor that a piece adds to its partner's
_WALL_SHARE = 0.62  # of the walls' length that furniture may line
_ONE_BY_ONE = (3, 6)  # the attempts at which a room that its patterns have left short does without them
_LARGE = 80  # pieces from which only one that was asked for and left out is worth another attempt
_BARE_FROM = 5  # attempts after which a room that cannot grow gives up its usual contents for what was asked
_PATIENCE = 3  # attempts after which only what the prompt said is worth another


@dataclass(frozen=True)
class FurnishedRoom:
    site: Site
    pieces: Sequence[Piece]
    placed: dict[Piece, OrientedBox]
    loss: float

    @property
    def sides(self) -> tuple[float, float]:
        """The room's length and width. It begins at the origin."""
        _, _, length, width = self.site.room.polygon.bounds
        return length, width

    @property
    def left_out(self) -> list[Piece]:
        """What was asked for, and has neither a spot nor a host that has one."""
        return [piece for piece in self.pieces if piece.weight >= ASKED_FOR and bearer(piece) not in self.placed]

    @property
    def shortfall(self) -> float:
        """The loss, with a usual thing that hangs as only optional if the room has others of its kind."""
        there = {piece.category for piece in self.placed}
        hung = (piece for piece in self.pieces if piece.support == WALL and piece.weight == USUAL)
        return self.loss - sum(p.weight - OPTIONAL for p in hung if p not in self.placed and p.category in there)

    @property
    def lacking(self) -> float:
        """The square metres of the furniture that every room of its kind has, and that found no spot."""
        if any(piece.is_unit for piece in self.placed):  # its arrangements make it what it is
            return 0.0
        usual = (piece for piece in self.pieces if piece.weight >= USUAL and piece.stands)
        return sum(p.size[0] * p.size[1] for p in usual if p not in self.placed and not p.placement.dependent)


def _floor_for(piece: Piece, count: int, kind: RoomKind, robot: Robot) -> float:
    """The square metres that one of `count` alike stands on and keeps clear."""
    depth, width, height = piece.size
    way = 2 * robot.radius + BESIDE_ROBOT
    if piece.category in kind.rows and count > 2:
        aisle, side = kind.rows[piece.category]
        return (depth + aisle) * (width + side) * _ROW_ENDS
    if not piece.kind.backs_to_wall and any(partner.category == piece.category for partner in piece.partners):
        return (depth + way) * width  # side by side in the open
    around = way if piece.placement.place == "middle" and height > TABLE_HEIGHT else 0.0
    return (
        (depth + _OWN_CLEAR * piece.placement.clearance + around)
        * (width + around)
        * (_TUCKED if piece.partners else 1)
    )


def needed_area(pieces: Sequence[Piece], kind: RoomKind, robot: Robot) -> float:
    """Enough floor, enough wall, and space for the longest piece."""
    crowds = crowds_of(pieces, kind, robot)
    crowded = {piece for crowd in crowds for piece in crowd.pieces}
    standing = [piece for piece in pieces if piece.stands and piece not in crowded]
    counts = Counter(piece.category for piece in standing)
    floor = _AT_THE_DOOR + sum(_floor_for(piece, counts[piece.category], kind, robot) for piece in standing)
    loose = (piece for piece in standing if piece.category not in kind.rows or counts[piece.category] <= 2)
    lined = sum(piece.size[1] for piece in loose if piece.kind.backs_to_wall)
    hung = sum(piece.size[1] + 0.2 for piece in pieces if piece.support == WALL and piece.weight >= ASKED_FOR)
    longest = max((max(piece.size[:2]) for piece in pieces), default=0.0)
    return max(_SLACK * floor + area_for(crowds), (max(lined, hung) / _WALL_SHARE / 4) ** 2, (longest + 0.4) ** 2)


def contents(brief: Brief, index: int, seed: int, usual: float = OPTIONAL) -> list[Piece]:
    """Of the room at the size that is planned for it. The same in every attempt, less what weighs under `usual`."""
    layout = layout_of(brief, index, kind_of(brief, index), planned_area(brief, index), is_bare=usual > USUAL)
    return programme(
        brief, index, np.random.default_rng(derive_seed(seed, "contents", index)), usual=usual, layout=layout
    )


def usual_area(brief: Brief, index: int, pieces: Sequence[Piece], robot: Robot) -> float:
    wish, kind = brief.rooms[index], kind_of(brief, index)
    scale, planned = wish.scale * combined(wish.styles).scale, planned_area(brief, index)
    least = max(
        (kind.area + sum(0.6 * room_kinds()[name].area for name in wish.also)) * scale,
        planned * scale**2 * (planned > kind.area),
    )
    if layout := layout_of(brief, index, kind, planned):
        loose = [piece for piece in pieces if not piece.goes_with_unit]
        return max(least, needed_area(loose, kind, robot), area_for_units(brief, index, pieces, layout, robot))
    return max(least, needed_area(pieces, kind, robot) * math.sqrt(scale))


def fill(
    brief: Brief,
    index: int,
    site: Site,
    robot: Robot,
    seeds: tuple[int, np.random.Generator],
    *,
    usual: float = OPTIONAL,
    given: Sequence[Item] = (),
    in_patterns: bool = True,
    tick: Callable[[], None] = lambda: None,
) -> FurnishedRoom:
    """One attempt at a room of any outline: its kind's arrangements, and then the rest piece by piece.

    `seeds` decide what it holds, and where that goes. Nothing that is `given` moves.
    """
    kind, (seed, rng) = kind_of(brief, index), seeds
    layout = layout_of(brief, index, kind, site.room.polygon.area, is_bare=usual > USUAL) if in_patterns else []
    choosing = np.random.default_rng(derive_seed(seed, "contents", index))
    pieces = programme(brief, index, choosing, usual=usual, given=given, layout=layout)
    start = None
    if layout:
        site, pieces, start = arranged(brief, index, site, pieces, layout, robot, rng)
    solved = Solver(site, kind, pieces, robot, rng, start).solve(tick)
    return FurnishedRoom(site, pieces, solved.placed, solved.loss)


def furnish(
    brief: Brief, index: int, make_site: SiteMaker, robot: Robot, seed: int, *, grows: bool, tick: Callable[[], None]
) -> FurnishedRoom:
    """The best of a few attempts. A room that `grows` gets larger each time; one that cannot holds fewer defaults."""
    wish, best = brief.rooms[index], None
    for attempt in range(_ATTEMPTS):
        usual = OPTIONAL if grows or attempt < 2 else USUAL if attempt < 5 else math.inf
        pieces = contents(brief, index, seed, usual)
        rng = np.random.default_rng(derive_seed(seed, "placing", index, attempt))
        site = make_site(usual_area(brief, index, pieces, robot) * _GROWTH**attempt, rng)
        asked = [piece for piece in pieces if piece.weight >= ASKED_FOR]
        tallest = max((min(p.size[2], p.placement.size[2]) if p.may_be_lower else p.size[2] for p in asked), default=0)
        if not (wish.height or (wish.size or ())[2:]) and tallest > site.room.height - 0.1:
            site = replace(site, room=site.room.but(height=round(tallest + 0.3, 1)))
        in_patterns = grows or attempt not in _ONE_BY_ONE or not (best and best[1].left_out)
        room = fill(brief, index, site, robot, (seed, rng), usual=usual, in_patterns=in_patterns, tick=tick)
        # A later attempt is a larger or a barer room, so it must be better by more than a trifle.
        cost = room.shortfall + ASKED_FOR * len(room.left_out) + attempt * OPTIONAL * 2 + USUAL * (usual > USUAL)
        best = min(best or (math.inf, room), (cost, room), key=lambda pair: pair[0])
        is_large = len(room.placed) > _LARGE or any(piece.is_unit for piece in room.placed)
        enough = math.inf if is_large else USUAL if attempt < _PATIENCE else SAID
        if not best[1].left_out and best[1].shortfall < enough:
            break
    assert best is not None
    return best[1]
