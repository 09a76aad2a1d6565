"""One solver for every room: each piece goes to its best free spot, and a group that fails is tried elsewhere."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial.distance import cdist

from sim_export.pose import Array
from sim_export.world import Robot
from vipscene_core.assembly.regions import edges
from vipscene_core.catalogue.habits import TABLE_HEIGHT
from vipscene_core.catalogue.rooms import RoomKind
from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL
from vipscene_core.prior.boxes import Boxes
from vipscene_core.prior.occupied import Occupied
from vipscene_core.prior.pieces import ASKED_FOR, OPTIONAL, SAID, USUAL, Piece, Tie
from vipscene_core.prior.proposals import FAIR, IDEAL, ODD, Spots, along_walls, in_a_run, in_rows, in_the_open
from vipscene_core.prior.relations import at_place, related
from vipscene_core.prior.site import Site
from vipscene_core.prior.tied_spots import by_tie

_TRIES = (10, 3, 1)  # spots tried for a piece that leads a group, for one that follows it, and for the rest
_EFFORT = 9  # placings for each piece, after which a group gets one try: time grows no faster than the room
_REFUSALS = 12  # spots that may shut the robot out before a piece is given up
_CHANCE = 0.9  # merit that the seed may add to a spot
_ROW_FROM = 3  # fewer stand along the walls
_BOARD_ROOM = 1.7  # metres between the front wall and the first row
_BETWEEN_TABLES = 1.0  # metres
_SAME_SPOT = 0.3  # metres within which a spot that faces the same way is not tried again
_OVER = 0.22  # metres between a thing and what hangs above it


def _is_walked_round(piece: Piece) -> bool:
    return piece.stands and piece.habit.place == "middle" and piece.size[2] > TABLE_HEIGHT and not piece.partners


def _said(piece: Piece) -> set[str]:
    """The kinds of its ties that the prompt stated."""
    return {tie.kind for tie in piece.ties if tie.weight >= SAID}


def _is_same_spot(box: Boxes, other: Boxes) -> bool:
    return math.dist(box.centre[0], other.centre[0]) < _SAME_SPOT and math.cos(box.yaw[0] - other.yaw[0]) > 0.9


def _aslant(piece: Piece, boxes: Boxes, screen: Boxes) -> Array:
    """The loss for not being square to what it faces. A chair may be at an angle to a screen; a sofa not."""
    unseen = ~related("facing", screen, boxes)
    if not piece.kind.backs_to_wall:
        return np.where(unseen, 0.4 * USUAL, 0.0)
    _, aside, _, reach = screen.seen_from(boxes)
    return np.asarray(USUAL * np.maximum(unseen, 0.5 * (np.abs(aside) > reach)))


def _in_turn(followers: Sequence[Piece]) -> list[Piece]:
    """What stands first, then by weight. In a run, the commonest unit comes between the others."""
    units = [piece for piece in followers if piece.habit.run]
    commonest = Counter(piece.category for piece in units).most_common(1)
    fillers = [piece for piece in units if piece.category == commonest[0][0]]
    others = [piece for piece in units if piece not in fillers]
    order = {piece: 2 * index for index, piece in enumerate(fillers)} | {p: 2 * i + 1 for i, p in enumerate(others)}
    return sorted(followers, key=lambda piece: (piece.support != FLOOR, order.get(piece, math.inf), -piece.weight))


class Solver:
    def __init__(
        self, site: Site, kind: RoomKind, pieces: Sequence[Piece], robot: Robot, rng: np.random.Generator
    ) -> None:
        self.site, self.kind, self.robot, self.rng = site, kind, robot, rng
        self.pieces = [piece for piece in pieces if piece.support != SURFACE or piece.given]
        self._effort = _EFFORT * len(self.pieces)
        self.room = site.room.polygon
        start, end = max(edges(self.room), key=lambda edge: math.dist(*edge))
        self._turn = math.atan2(end[1] - start[1], end[0] - start[0])
        self._counts = Counter(piece.category for piece in self.pieces if not piece.partners)
        self._loose: dict[object, Spots] = {}
        self._followers: dict[Piece, list[Piece]] = defaultdict(list)
        self._tied_from: dict[Piece, list[tuple[Piece, Tie]]] = defaultdict(list)
        for piece in self.pieces:
            for tie in piece.ties:
                if isinstance(tie.target, Piece) and tie.weight:
                    self._tied_from[tie.target].append((piece, tie))
            if piece.partners and (piece.stands or piece.weight >= ASKED_FOR):
                self._followers[piece.partners[0]].append(piece)

    def _targets(self, tie: Tie, state: Occupied) -> Boxes | None:
        if isinstance(tie.target, Piece):
            return state.placed.get(tie.target)
        return {"window": self.site.windows, "door": self.site.doors}.get(tie.target)

    def _spots(self, piece: Piece, state: Occupied) -> Iterator[Spots]:
        ties = [(tie, targets) for tie in piece.ties if (targets := self._targets(tie, state)) is not None]
        for tie, targets in ties:
            for index in range(len(targets)):
                yield from by_tie(piece, tie, targets[index])
        if piece.habit.run and (run := [box for p, box in state.placed.items() if p.habit.run == piece.habit.run]):
            yield from in_a_run(piece, Boxes.joined(run))
        marks = Boxes.joined(targets for tie, targets in ties if tie.kind in ("facing", "above", "under")).centre
        key = piece.category, piece.size, piece.support, piece.stands_free, self._is_in_rows(piece), marks.tobytes()
        if key not in self._loose:
            self._loose[key] = Spots.joined(self._loose_spots(piece, marks))
        yield self._loose[key]

    def _loose_spots(self, piece: Piece, marks: Array) -> Iterator[Spots]:
        """Those that the room itself offers, whatever stands in it."""
        if piece.support != CEILING and piece.kind.collides:
            for spots in along_walls(piece, self.room, marks, self.rng):
                looked_at = piece.category == self.kind.front and np.cos(spots.yaw[0]) > 0.99
                yield Spots.of(spots.centre, spots.yaw, spots.merit + IDEAL * looked_at)
        if piece.support != WALL:
            yield from in_the_open(piece, self.room, self._turn)
        if self._is_in_rows(piece):
            head = _BOARD_ROOM if self.kind.front else 0.05 if piece.kind.backs_to_wall else 1.0
            yield in_rows(piece, self._counts[piece.category], self.kind.rows[piece.category], self.room, head)

    def _is_in_rows(self, piece: Piece) -> bool:
        return piece.category in self.kind.rows and self._counts[piece.category] >= _ROW_FROM and not piece.partners

    def _bottom(self, piece: Piece, state: Occupied) -> float:
        highest = self.site.room.height - piece.size[2]
        if piece.support != WALL:
            return highest if piece.support == CEILING else 0.0
        below = (self._targets(tie, state) for tie in piece.ties if tie.kind == "above")
        tops = [boxes.top.max() + _OVER for boxes in below if boxes]
        return float(min(max(piece.habit.level - piece.size[2] / 2, 0.08, *tops), max(highest - 0.02, 0)))

    def _broken(self, piece: Piece, boxes: Boxes, state: Occupied) -> Array:
        """The weight of the ties that each box would break: its own, and those of placed pieces to it."""
        loss = np.zeros(len(boxes))
        for tie in (tie for tie in piece.ties if tie.weight):
            if (targets := self._targets(tie, state)) is not None:
                each = related(tie.kind, boxes[:, None], targets, has_front=piece.kind.has_front)
                holds = each.all(axis=1) if tie.kind == "away_from" else each.any(axis=1)
                if tie.kind == "flanks" and len(targets) == 1:
                    holds &= (boxes.seen_from(targets)[1] > 0) == (tie.slot % 2 == 0)
                if tie.kind == "facing" and isinstance(tie.target, Piece) and tie.target.kind.has_front:
                    loss += _aslant(piece, boxes, targets)
                loss += tie.weight * ~holds
            elif isinstance(tie.target, str):
                loss += tie.weight * ~at_place(tie.kind, tie.target, boxes, self.room)
        for other, tie in self._tied_from[piece]:
            if other in state.placed:
                loss += tie.weight * ~related(tie.kind, state.placed[other], boxes, has_front=other.kind.has_front)
        return loss

    def _merits(self, piece: Piece, spots: Spots, boxes: Boxes, state: Occupied) -> Array:
        """Less where what needs a wall has none, or where a table crowds another."""
        merit = spots.merit.copy()
        is_free = piece.habit.seat or self._is_in_rows(piece) or "behind" in _said(piece)
        if piece.kind.backs_to_wall and piece.stands and not is_free:
            fair = np.flatnonzero(merit >= FAIR)
            merit[fair[~state.has_wall_behind(boxes[fair], 0.12)]] -= IDEAL - ODD + 0.1
        if _is_walked_round(piece):
            others = Boxes.joined(box for other, box in state.placed.items() if _is_walked_round(other))
            merit -= IDEAL * (boxes[:, None].gap(others) < _BETWEEN_TABLES).any(axis=1)
        return merit

    def _liking(self, piece: Piece, boxes: Boxes, merit: Array, state: Occupied) -> Array:
        """The merit with the seed's chance. What is tied to nothing is spread over the room, not heaped at one end."""
        is_loose = merit < FAIR
        liking = merit + _CHANCE * self.rng.random(len(boxes)) * np.where(is_loose, 1, 0.3)
        if not piece.ties and not piece.habit.run:
            level = state.solids[(state.solids.bottom > 0) == (piece.support != FLOOR)]
            liking += is_loose * cdist(boxes.centre, level.centre[-30:]).min(axis=1, initial=2) / 2
        return liking

    def _ranked(self, piece: Piece, state: Occupied) -> Iterator[tuple[Boxes, float]]:
        """The free spots, the best first, each with what it loses."""
        spots, said = Spots.joined(self._spots(piece, state)), _said(piece)
        follows = bool(piece.partners) and bool(piece.habit.attached or piece.habit.run or said - {"facing", "near"})
        belongs = piece.weight < ASKED_FOR and (piece.habit.attached or (follows and piece.weight < USUAL))
        # A default is left out sooner than put somewhere odd.
        least = -math.inf if piece.weight >= ASKED_FOR else FAIR if belongs else ODD
        spots = Spots(spots.table[spots.merit >= least])
        boxes = Boxes.at(spots.centre, spots.yaw, piece.size, self._bottom(piece, state))
        merit, broken = self._merits(piece, spots, boxes, state), self._broken(piece, boxes, state)
        loss = broken + USUAL * ((merit < ODD) & (not piece.ties)) + follows * np.clip(IDEAL - merit, 0, 3) * OPTIONAL
        loss += USUAL / 2 * (self._is_in_rows(piece) and not said) * (merit < IDEAL)
        order = np.lexsort((-self._liking(piece, boxes, merit, state), broken))
        order = order[((merit >= least) & ((broken == 0) | (not belongs)))[order]]
        boxes, loss = boxes[order], loss[order]
        for index in state.free_spots(piece, boxes):
            yield boxes[index : index + 1], float(loss[index])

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
        tried: list[Boxes] = []
        may_block = depth == 0 and bool(piece.stands or followers)
        state = state.surveyed() if may_block else state
        for box, loss in self._ranked(piece, state):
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

    def _precedence(self, piece: Piece) -> tuple[bool, bool, bool, float]:
        """Large groups go first, then what hangs or lies under them; what is only optional goes last."""
        group = [piece]
        for each in group:
            group += [follower for follower in self._followers[each] if follower not in group]
        weight, is_front = max(each.weight for each in group), piece.category == self.kind.front
        is_furniture = piece.stands or len(group) > 1 or is_front
        has_place = any(tie.weight >= SAID and isinstance(tie.target, str) for tie in piece.ties)
        claim = sum(each.size[0] * each.size[1] for each in group) + has_place + 2 * (weight >= ASKED_FOR)
        return (
            not is_furniture and weight < ASKED_FOR,
            weight < USUAL,
            not is_furniture,
            -math.inf if is_front else -claim,
        )

    def solve(self, tick: Callable[[], None] = lambda: None) -> tuple[dict[Piece, Boxes], float]:
        """Where each piece went, and the weight of all that was left out or broken."""
        state = Occupied.empty(self.site, self.robot)
        for piece in self.pieces:
            state = state.plus(piece, Boxes.of([piece.given])) if piece.given else state
        following = {each for followers in self._followers.values() for each in followers}
        led = {p for p in following if not p.partners[0].given and not p.partners[0].depends_on(p)}
        # What followed a leader that found no place gets its own turn at the end, unless it only belongs to that.
        leaders = sorted((piece for piece in self.pieces if piece not in led), key=self._precedence)
        for piece in (*leaders, *(piece for piece in self.pieces if piece in led and piece.weight >= USUAL)):
            tick()
            is_orphan = any(partner not in state.placed for partner in piece.partners)
            is_due = (
                piece.weight >= ASKED_FOR or (is_orphan and not piece.habit.attached) or not (is_orphan or piece in led)
            )
            if piece not in state.placed and is_due:
                state = self._place(piece, state)
        return state.placed, state.loss
