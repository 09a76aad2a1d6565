"""A unit with its seats and other companions, which a pattern sets down as one."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue import role
from vipscene_core.catalogue.arrangements import Arrangement
from vipscene_core.layout import SURFACE
from vipscene_core.model.boxes import OrientedBox, turning
from vipscene_core.prior.constrained_spots import by_constraint
from vipscene_core.prior.pieces import OPTIONAL, Piece
from vipscene_core.prior.proposals import Spots


@dataclass(frozen=True, eq=False)
class Group:
    standing: tuple[Piece, ...]
    """The unit first."""
    boxes: OrientedBox
    """Of each of those, in the unit's frame."""
    carried: tuple[Piece, ...]
    """What is on the unit, and is copied with it."""

    @cached_property
    def bounds(self) -> Array:
        """(2, 2): the least and the greatest corner of the floor that it takes, in the unit's frame."""
        signs = np.array([[1], [1], [-1], [-1]]), np.array([[1], [-1], [1], [-1]])
        corners = self.boxes.point(signs[0] * self.boxes.half[:, 0], signs[1] * self.boxes.half[:, 1]).reshape(-1, 2)
        return np.array([corners.min(axis=0), corners.max(axis=0)])

    def at(self, cell: OrientedBox) -> OrientedBox:
        """Its boxes in a cell of a pattern: against the cell's back, and midway between its sides."""
        offset = self.boxes.centre - (self.bounds[0, 0] + cell.half[0], self.bounds[:, 1].mean())
        centres = cell.centre + offset @ turning(cell.yaw)[:2, :2].T
        return OrientedBox.at(centres, self.boxes.yaw + cell.yaw, [piece.size for piece in self.standing])

    def copied(self) -> Group:
        """One more like it, which nobody asked for."""
        copies = {each: replace(each, weight=OPTIONAL, constraints=[]) for each in (*self.standing, *self.carried)}
        for each in self.carried:
            copies[each].host = copies[self.standing[0]]
        standing, carried = (tuple(copies[each] for each in part) for part in (self.standing, self.carried))
        return replace(self, standing=standing, carried=carried)


def _round_unit(unit: Piece, followers: Sequence[Piece]) -> list[OrientedBox | None]:
    """For each follower its best spot that no earlier one has taken, if there is any."""
    target, found = OrientedBox.at((0, 0), 0.0, unit.size), list[OrientedBox | None]()
    for piece in followers:
        spots = Spots.joined(by_constraint(piece, piece.constraints[0], target[0]))
        boxes = OrientedBox.at(spots.centre, spots.yaw, piece.size)[np.argsort(-spots.merit, kind="stable")]
        free = boxes[~boxes.hits(OrientedBox.joined(box for box in found if box is not None))]
        found.append(free[:1] if len(free) else None)
    return found


def groups_of(pieces: Sequence[Piece], arrangement: Arrangement) -> Iterator[Group]:
    """Of the arrangement's units. One that repeats has only what repeats with it."""
    companions = frozenset().union(*map(role, arrangement.companions))
    members = defaultdict(list)
    for piece in pieces:
        if piece.host and piece.repeats:
            members[piece.host].append(piece)
        elif piece.stands and len(piece.constraints) == len(piece.partners) == 1:
            belongs = piece.category in companions or piece.kind.is_single_seat
            members[piece.partners[0]] += [piece] if belongs and piece.repeats >= piece.partners[0].repeats else []
    solved = {}
    for unit in (piece for piece in pieces if piece.is_unit and piece.category == arrangement.category):
        followers = [piece for piece in members[unit] if piece.support != SURFACE]
        key = unit.size, *((each.category, each.size, each.constraints[0].kind) for each in followers)
        if key not in solved:
            solved[key] = _round_unit(unit, followers)
        placed = {unit: OrientedBox.at((0, 0), 0.0, unit.size)}
        placed |= {piece: box for piece, box in zip(followers, solved[key], strict=True) if box is not None}
        carried = tuple(piece for piece in members[unit] if piece.support == SURFACE)
        yield Group(tuple(placed), OrientedBox.joined(placed.values()), carried)


def cell_size(groups: Sequence[Group]) -> tuple[float, float, float]:
    """The depth, width and height that hold any one of them."""
    depth, width = np.max([np.ptp(group.bounds, axis=0) for group in groups], axis=0).tolist()
    return depth, width, max(float(group.boxes.top.max()) for group in groups)


def floor_for(groups: Sequence[Group], arrangement: Arrangement, aisle: float) -> float:
    """Square metres that they take with their share of the aisles."""
    depth, width, _ = cell_size(groups)
    before = (arrangement.between or aisle) if arrangement.behind is None else (aisle + arrangement.behind) / 2
    run = min(arrangement.run, math.ceil(math.sqrt(len(groups))) * 2)
    return len(groups) * (depth + before) * (width + arrangement.gap + aisle / run)
