"""The spots at which one piece could go next, from the best down."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.spatial.distance import cdist

from sim_export.pose import Array
from vipscene_core.catalogue import TABLE_HEIGHT
from vipscene_core.catalogue.rooms import RoomKind
from vipscene_core.layout import CEILING, FLOOR, WALL
from vipscene_core.model.boxes import Mask, OrientedBox
from vipscene_core.model.polygons import edges
from vipscene_core.model.relations import at_place, related
from vipscene_core.prior.constrained_spots import by_constraint
from vipscene_core.prior.occupied import Occupied
from vipscene_core.prior.pieces import ASKED_FOR, OPTIONAL, SAID, USUAL, Constraint, Piece
from vipscene_core.prior.proposals import (
    FAIR,
    IDEAL,
    ODD,
    Spots,
    along_walls,
    at_random,
    in_a_run,
    in_rows,
    in_the_open,
)
from vipscene_core.prior.site import Site

_CHANCE = 0.9  # merit that the seed may add to a spot
_ROW_FROM = 3  # fewer stand along the walls
_BOARD_ROOM = 1.7  # metres between the front wall and the first row
_BETWEEN_TABLES = 1.0  # metres
_OVER = 0.22  # metres between a thing and what hangs above it


def _is_walked_round(piece: Piece) -> bool:
    return piece.stands and piece.placement.place == "middle" and piece.size[2] > TABLE_HEIGHT and not piece.partners


def _said(piece: Piece) -> set[str]:
    """The kinds of its constraints that the prompt stated."""
    return {constraint.kind for constraint in piece.constraints if constraint.weight >= SAID}


def _aslant(piece: Piece, boxes: OrientedBox, screen: OrientedBox) -> Array:
    """The loss for not being square to what it faces. A chair may be at an angle to a screen; a sofa not."""
    unseen = ~related("facing", screen, boxes)
    if not piece.kind.backs_to_wall:
        return np.where(unseen, 0.4 * USUAL, 0.0)
    _, aside, _, reach = screen.seen_from(boxes)
    return np.asarray(USUAL * np.maximum(unseen, 0.5 * (np.abs(aside) > reach)))


class SpotRanking:
    def __init__(self, site: Site, kind: RoomKind, pieces: Sequence[Piece], rng: np.random.Generator) -> None:
        self.site, self.kind, self.rng, self.room = site, kind, rng, site.room.polygon
        start, end = max(edges(self.room), key=lambda edge: math.dist(*edge))
        self._turn = math.atan2(end[1] - start[1], end[0] - start[0])
        self._counts = Counter(piece.category for piece in pieces if not piece.partners)
        self._loose: dict[object, Spots] = {}
        self._taken: dict[object, Mask] = {}
        """Of the loose spots, those that were found not to be free. Without it a hall's last chair would try all."""
        self._constrained_by: dict[Piece, list[tuple[Piece, Constraint]]] = defaultdict(list)
        for piece in pieces:
            for constraint in piece.constraints:
                if isinstance(constraint.target, Piece) and constraint.weight:
                    self._constrained_by[constraint.target].append((piece, constraint))

    def _targets(self, constraint: Constraint, state: Occupied) -> OrientedBox | None:
        if isinstance(constraint.target, Piece):
            return state.placed.get(constraint.target)
        return {"window": self.site.windows, "door": self.site.doors}.get(constraint.target)

    def _sort(self, piece: Piece) -> object:
        """Equal for pieces to which the room offers the same spots."""
        return piece.category, piece.size, piece.support, piece.stands_free, piece.scattered, self._is_in_rows(piece)

    def _spots(self, piece: Piece, state: Occupied, least: float) -> Iterator[Spots]:
        """Those of a merit under `least` may be left out."""
        constraints = [
            (constraint, targets)
            for constraint in piece.constraints
            if (targets := self._targets(constraint, state)) is not None
        ]
        for constraint, targets in constraints:
            for index in range(len(targets)):
                yield from by_constraint(piece, constraint, targets[index])
        if piece.placement.run and (
            run := [box for p, box in state.placed.items() if p.placement.run == piece.placement.run]
        ):
            yield from in_a_run(piece, OrientedBox.joined(run))
        if least >= FAIR and not (piece.scattered or self._is_in_rows(piece) or piece.category == self.kind.front):
            return
        marks = OrientedBox.joined(
            targets for constraint, targets in constraints if constraint.kind in ("facing", "above", "under")
        ).centre
        if (key := (self._sort(piece), marks.tobytes())) not in self._loose:
            self._loose[key] = Spots.joined(self._loose_spots(piece, marks))
        yield self._loose[key]

    def _loose_spots(self, piece: Piece, marks: Array) -> Iterator[Spots]:
        """Those that the room itself offers, whatever stands in it."""
        if piece.scattered:
            yield at_random(self.room, self.rng)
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
        below = (self._targets(constraint, state) for constraint in piece.constraints if constraint.kind == "above")
        tops = [boxes.top.max() + _OVER for boxes in below if boxes]
        return float(min(max(piece.placement.mount_height - piece.size[2] / 2, 0.08, *tops), max(highest - 0.02, 0)))

    def _broken(self, piece: Piece, boxes: OrientedBox, state: Occupied) -> Array:
        """The weight of the constraints that each box would break: its own, and those of placed pieces to it."""
        loss = np.zeros(len(boxes))
        for constraint in (constraint for constraint in piece.constraints if constraint.weight):
            if (targets := self._targets(constraint, state)) is not None:
                each = related(constraint.kind, boxes[:, None], targets, has_front=piece.kind.has_front)
                holds = each.all(axis=1) if constraint.kind == "away_from" else each.any(axis=1)
                if constraint.kind == "flanks" and len(targets) == 1:
                    holds &= (boxes.seen_from(targets)[1] > 0) == (constraint.slot % 2 == 0)
                if (
                    constraint.kind == "facing"
                    and isinstance(constraint.target, Piece)
                    and constraint.target.kind.has_front
                ):
                    loss += _aslant(piece, boxes, targets)
                loss += constraint.weight * ~holds
            elif isinstance(constraint.target, str):
                loss += constraint.weight * ~at_place(constraint.kind, constraint.target, boxes, self.room)
        for other, constraint in self._constrained_by[piece]:
            if other in state.placed:
                loss += constraint.weight * ~related(
                    constraint.kind, state.placed[other], boxes, has_front=other.kind.has_front
                )
        return loss

    def _merits(self, piece: Piece, spots: Spots, boxes: OrientedBox, state: Occupied) -> Array:
        """Less where what needs a wall has none, or where a table crowds another."""
        merit = spots.merit.copy()
        is_free = piece.kind.is_facing_seat or self._is_in_rows(piece) or "behind" in _said(piece)
        if piece.kind.backs_to_wall and piece.stands and not is_free:
            fair = np.flatnonzero(merit >= FAIR)
            merit[fair[~state.has_wall_behind(boxes[fair], 0.12)]] -= IDEAL - ODD + 0.1
        if _is_walked_round(piece):
            others = OrientedBox.joined(box for other, box in state.placed.items() if _is_walked_round(other))
            merit -= IDEAL * (boxes[:, None].gap(others) < _BETWEEN_TABLES).any(axis=1)
        return merit

    def _liking(self, piece: Piece, boxes: OrientedBox, merit: Array, state: Occupied) -> Array:
        """The merit with the seed's chance. What has no constraint is spread over the room, not heaped at one end."""
        is_loose = merit < FAIR
        liking = merit + _CHANCE * self.rng.random(len(boxes)) * np.where(is_loose, 1, 0.3)
        if not piece.constraints and not piece.placement.run:
            level = state.solids[(state.solids.bottom > 0) == (piece.support != FLOOR)]
            liking += is_loose * cdist(boxes.centre, level.centre[-30:]).min(axis=1, initial=2) / 2
        return liking

    def free_spots(self, piece: Piece, state: Occupied) -> Iterator[tuple[OrientedBox, float]]:
        """The best first, each with what it loses."""
        said = _said(piece)
        follows = bool(piece.partners) and bool(
            piece.placement.dependent or piece.placement.run or said - {"facing", "near"}
        )
        belongs = piece.weight < ASKED_FOR and (piece.placement.dependent or (follows and piece.weight < USUAL))
        # A default is left out sooner than put somewhere odd.
        least = -math.inf if piece.weight >= ASKED_FOR else FAIR if belongs else ODD
        spots = Spots.joined(self._spots(piece, state, least))
        if not len((spots := Spots(spots.table[spots.merit >= least])).table):
            return
        boxes = OrientedBox.at(spots.centre, spots.yaw, piece.size, self._bottom(piece, state))
        merit, broken = self._merits(piece, spots, boxes, state), self._broken(piece, boxes, state)
        loss = (
            broken
            + USUAL * ((merit < ODD) & (not piece.constraints))
            + follows * np.clip(IDEAL - merit, 0, 3) * OPTIONAL
        )
        loss += USUAL / 2 * (self._is_in_rows(piece) and not said) * (merit < IDEAL)
        order = np.lexsort((-self._liking(piece, boxes, merit, state), broken))
        order = order[((merit >= least) & ((broken == 0) | (not belongs)))[order]]
        taken = np.zeros(len(boxes), bool)
        if not piece.constraints and not piece.placement.run:  # it follows nothing, so the room only fills round it
            taken = self._taken.setdefault((self._sort(piece), least), taken)
        order, tried = order[~taken[order]], 0
        boxes, loss = boxes[order], loss[order]
        for index in state.free_spots(piece, boxes):
            taken[order[tried:index]], tried = True, index + 1
            yield boxes[index : index + 1], float(loss[index])
