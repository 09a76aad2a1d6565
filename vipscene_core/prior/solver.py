"""One solver for every room: each piece goes to its best free spot, and a group that fails is tried elsewhere."""

from __future__ import annotations

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from sim_export.world import Robot
from vipscene_core.catalogue.rooms import RoomKind
from vipscene_core.layout import FLOOR, SURFACE
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.prior.crowds import blocks, crowds_of
from vipscene_core.prior.occupied import Occupied
from vipscene_core.prior.pieces import ASKED_FOR, SAID, USUAL, Piece
from vipscene_core.prior.ranking import SpotRanking
from vipscene_core.prior.site import Site

_TRIES = (10, 3, 1)  # spots tried for a piece that leads a group, for one that follows it, and for the rest
_EFFORT = 9  # placings for each piece, after which a group gets one try: time grows no faster than the room
_REFUSALS = 12  # spots that may shut the robot out before a piece is given up
_SAME_SPOT = 0.3  # metres within which a spot that faces the same way is not tried again


def _is_same_spot(box: OrientedBox, other: OrientedBox) -> bool:
    return math.dist(box.centre[0], other.centre[0]) < _SAME_SPOT and math.cos(box.yaw[0] - other.yaw[0]) > 0.9


def _in_turn(followers: Sequence[Piece]) -> list[Piece]:
    """What stands first, then by weight. In a run, the commonest unit comes between the others."""
    units = [piece for piece in followers if piece.placement.run]
    commonest = Counter(piece.category for piece in units).most_common(1)
    fillers = [piece for piece in units if piece.category == commonest[0][0]]
    others = [piece for piece in units if piece not in fillers]
    order = {piece: 2 * index for index, piece in enumerate(fillers)} | {p: 2 * i + 1 for i, p in enumerate(others)}
    return sorted(followers, key=lambda piece: (piece.support != FLOOR, order.get(piece, math.inf), -piece.weight))


class Solver:
    def __init__(
        self,
        site: Site,
        kind: RoomKind,
        pieces: Sequence[Piece],
        robot: Robot,
        rng: np.random.Generator,
        start: Occupied | None = None,
    ) -> None:
        """`start` has the pieces that were given, and those that arrangements have set out."""
        self.site, self.kind = site, kind
        self._start = start or Occupied.empty(site, robot).with_given(pieces)
        pieces = [piece for piece in pieces if piece.given or piece not in self._start.placed]
        self._crowds = crowds_of(pieces, kind, robot)
        crowded = {piece for crowd in self._crowds for piece in crowd.pieces}
        self.pieces = [piece for piece in pieces if (piece.support != SURFACE or piece.given) and piece not in crowded]
        self._ranking, self._effort = SpotRanking(site, kind, self.pieces, rng), _EFFORT * len(self.pieces)
        self._followers: dict[Piece, list[Piece]] = defaultdict(list)
        for piece in self.pieces:
            if piece.partners and (piece.stands or piece.weight >= ASKED_FOR):
                self._followers[piece.partners[0]].append(piece)

    def _with_followers(self, state: Occupied, followers: Sequence[Piece], depth: int, bound: float) -> Occupied:
        """Given up once the loss has reached `bound`, that of a way that is known."""
        for follower in followers:
            if state.loss < bound and follower not in state.placed:
                state = self._place(follower, state, depth + 1)
        return state

    def _place(self, piece: Piece, state: Occupied, depth: int = 0) -> Occupied:
        """The piece and those that follow it, where they lose least."""
        followers = _in_turn([each for each in self._followers[piece] if each not in state.placed])
        self._effort -= 1
        best, bound, refused = None, math.inf, 0
        tried: list[OrientedBox] = []
        may_block = depth == 0 and bool(piece.stands or followers)
        state = state.surveyed() if may_block else state
        for box, loss in self._ranking.free_spots(piece, state):
            if state.loss + loss >= bound:
                break
            if any(_is_same_spot(box, other) for other in tried):
                continue
            tried.append(box)
            after = self._with_followers(state.plus(piece, box, loss), followers, depth, bound)
            if after.loss < bound:
                if may_block and (after := after.surveyed()).shut_off > state.shut_off + 1e-9:
                    refused += 1
                else:
                    best, bound = after, after.loss
            tries = _TRIES[min(depth, 2)] if followers and self._effort > 0 else 1
            refusals = _REFUSALS if self._effort > 0 or not followers else 2
            if len(tried) - refused >= tries or refused >= refusals or bound <= state.loss + loss:
                break
        return best or replace(state, loss=state.loss + piece.weight)

    def _place_crowds(self, state: Occupied) -> Occupied:
        for crowd, spots in blocks(self._crowds, self.site.room.polygon) if self._crowds else ():
            free = list(itertools.islice(state.free_spots(crowd.pieces[0], spots), len(crowd.pieces)))
            state = state.plus_alike(crowd.pieces[: len(free)], spots[free])
            state = replace(state, loss=state.loss + sum(piece.weight for piece in crowd.pieces[len(free) :]))
        return state

    def _precedence(self, piece: Piece) -> tuple[bool, bool, bool, bool, float]:
        """Large groups go first, then what hangs, lies under them or lies about; what is only optional goes last."""
        group = [piece]
        for each in group:
            group += [follower for follower in self._followers[each] if follower not in group]
        weight, is_front = max(each.weight for each in group), piece.category == self.kind.front
        is_furniture = piece.stands or len(group) > 1 or is_front
        has_place = any(
            constraint.weight >= SAID and isinstance(constraint.target, str) for constraint in piece.constraints
        )
        claim = sum(each.size[0] * each.size[1] for each in group) + has_place + 2 * (weight >= ASKED_FOR)
        return (
            not is_furniture and weight < ASKED_FOR,
            weight < USUAL,
            piece.scattered,
            not is_furniture,
            -math.inf if is_front or piece.in_rows else -claim,
        )

    def solve(self, tick: Callable[[], None] = lambda: None) -> Occupied:
        """The room with each piece where it went, and the weight of all that was left out or broken."""
        state = self._place_crowds(self._start)
        hopeless = set()  # the room only fills, so where one piece found no spot none like it will
        following = {each for followers in self._followers.values() for each in followers}
        led = {p for p in following if p.partners[0] not in self._start.placed and not p.partners[0].depends_on(p)}
        # What followed a leader that found no place gets its own turn at the end, unless it only belongs to that.
        leaders = sorted((piece for piece in self.pieces if piece not in led), key=self._precedence)
        for piece in (*leaders, *(piece for piece in self.pieces if piece in led and piece.weight >= USUAL)):
            tick()
            is_orphan = any(partner not in state.placed for partner in piece.partners)
            is_due = (
                piece.weight >= ASKED_FOR
                or (is_orphan and not piece.placement.dependent)
                or not (is_orphan or piece in led)
            )
            if piece in state.placed or not is_due:
                continue
            sort = piece.category, piece.size, piece.support, piece.weight
            is_loose = is_orphan or not piece.constraints
            if is_loose and sort in hopeless:
                state = replace(state, loss=state.loss + piece.weight)
            elif piece not in (state := self._place(piece, state)).placed and is_loose:
                hopeless.add(sort)
        return state
