"""A room part of the way through furnishing: what stands in it, what is kept clear, and what else would fit."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely

from sim_export.grid import Cells
from sim_export.occupancy import STEP
from sim_export.pose import Array
from sim_export.reachability import PLANNER_MARGIN, Floor
from sim_export.world import Area, Robot
from vipscene_core.layout import WALL, Room
from vipscene_core.model.boxes import Mask, OrientedBox
from vipscene_core.model.polygons import edges
from vipscene_core.prior.pieces import SAID, Piece
from vipscene_core.prior.site import Site
from vipscene_core.shell.doors import open_leaves

_REACHED = 0.985  # of the floor: stricter than the certificate, whose shapes are not boxes
_IN_SIGHT = (0.75, 1.6)  # metres: what stands between these heights hides a screen from a seat
_PULL_OUT = 0.3  # metres behind a chair
_BATCHES = (32, 160, 600)  # of spots, checked together: one of the first is usually free
_WIDE_BED = 1.2  # metres from which it is got into from both sides


def _zones(piece: Piece, boxes: OrientedBox) -> list[OrientedBox]:
    """What is kept clear for a piece at each of these spots."""
    placement, zones = piece.placement, []
    if placement.clearance:
        zones.append(boxes.ahead(placement.clearance, -0.03))
    if (
        piece.kind.is_facing_seat
        and placement.dependent
        and any(constraint.kind in ("at", "around") for constraint in piece.constraints)
    ):
        zones.append(boxes.ahead(_PULL_OUT, -0.08, way=-1))
    if (
        placement.side_clearance and piece.size[1] > _WIDE_BED
    ):  # beside its nearer half, which leaves room for a nightstand
        depth, width, _ = piece.size
        zones += [
            boxes.part(depth / 4, side * (width + placement.side_clearance) / 2, depth / 2, placement.side_clearance)
            for side in (-1, 1)
        ]
    return zones


def _companions(piece: Piece) -> list[Piece]:
    """The pieces in whose clear space it belongs, as a chair does in its desk's. Nothing stands before doors."""
    kinds = (
        "under",
        "in_front_of",
        *(("at", "around", "beside", "near", "facing") if piece.kind.is_facing_seat else ()),
    )
    partners = (
        constraint.target
        for constraint in piece.constraints
        if constraint.kind in kinds and isinstance(constraint.target, Piece)
    )
    return [other for other in partners if "inside" not in other.kind.offers]


def _may_be_in_aisles(piece: Piece) -> bool:
    """What lies about, or is to be by a unit or at a place that the prompt names."""
    is_said = any(each.weight >= SAID for each in piece.constraints)
    return piece.scattered or is_said or any(partner.is_unit for partner in piece.partners)


def _among(pieces: tuple[Piece | None, ...], chosen: list[Piece]) -> Mask:
    return np.array([piece in chosen for piece in pieces], bool) if chosen else np.zeros(len(pieces), bool)


def _walls(room: Room) -> OrientedBox:
    """And the sides of its open doors, which would keep a cupboard shut. With no thickness, and no end in height."""
    start, end = edges([room.floor, *open_leaves(room)]).swapaxes(0, 1)
    x, y = (end - start).T
    return OrientedBox.at((start + end) / 2, np.arctan2(y, x), np.hypot(x, y)[:, None] * (1, 0, 0)).spanning(
        -np.inf, np.inf
    )


@dataclass(frozen=True)
class Occupied:
    inside: shapely.Polygon
    walls: OrientedBox
    floor: Floor
    robot: Robot
    zones: OrientedBox
    keepers: tuple[Piece | None, ...]
    """For whom each zone is kept clear; None for a door or a window."""
    placed: dict[Piece, OrientedBox] = field(default_factory=dict)
    solids: OrientedBox = field(default_factory=OrientedBox.joined)
    owners: tuple[Piece, ...] = ()
    aisles: OrientedBox = field(default_factory=OrientedBox.joined)
    """What arrangements keep clear."""
    loss: float = 0.0
    """The weight of all that has been left out or broken."""
    fits: Cells = field(default_factory=lambda: np.empty((0, 0), bool))
    """Where the robot's centre can be, among the first `counted` solids."""
    counted: int = 0
    is_tight: bool = False
    """Whether a new piece does without the space that it would like to keep clear."""
    shut_off: float = 0.0
    """How far those keep the room from giving the robot what it is owed: 0 if it does."""

    @classmethod
    def empty(cls, site: Site, robot: Robot) -> Occupied:
        inside = site.room.floor.buffer(1e-3, join_style="mitre")
        shapely.prepare(inside)
        floor = Floor([Area(site.room.outline, site.room.height, site.passages)], robot.radius + PLANNER_MARGIN)
        zones = site.zones
        fits = floor.without(
            floor.fits_when_empty(), [*open_leaves(site.room), *map(shapely.Polygon, site.room.pillars)]
        )
        return cls(inside, _walls(site.room), floor, robot, zones, (None,) * len(zones))._with(fits)

    def with_given(self, pieces: Sequence[Piece]) -> Occupied:
        """Those of the pieces that were there before."""
        state = self
        for piece in pieces:
            state = state.plus(piece, OrientedBox.of([piece.given])) if piece.given else state
        return state

    def _holds(self, points: Array) -> Mask:
        return np.asarray(shapely.contains_xy(self.inside, points[..., 0], points[..., 1]))

    def has_wall_behind(self, boxes: OrientedBox, within: float) -> Mask:
        backs = boxes.point(-boxes.half[:, 0] - within, np.array([[-0.9], [0.9]]) * boxes.half[:, 1])
        return np.asarray(~self._holds(backs).any(axis=0))

    def free_spots(self, piece: Piece, boxes: OrientedBox) -> Iterator[int]:
        """The indices, in order, of those boxes at which the piece fits, with all that must be kept clear for it."""
        companions, constraints = _companions(piece), {constraint.kind for constraint in piece.constraints}
        is_companion = _among(self.owners, companions)
        in_the_way = OrientedBox.joined([self.walls, self.solids[~is_companion]])
        aisles = [] if _may_be_in_aisles(piece) else [self.aisles]
        if piece.kind.collides:
            waived = _among(self.keepers, companions) | (("covers" in constraints) & (self.zones.bottom > 0))
            barred = OrientedBox.joined([in_the_way, self.zones[~waived], *aisles])
        else:
            barred = OrientedBox.joined(
                [self.walls, *aisles, *(box for other, box in self.placed.items() if not other.kind.collides)]
            )
        for start, end in itertools.pairwise((0, *(cut for cut in _BATCHES if cut < len(boxes)), len(boxes))):
            batch = boxes[start:end]
            index = np.flatnonzero(self._holds(batch.centre) & ~batch.hits(barred))
            if not len(index):
                continue
            left, free = batch[index], np.ones(len(index), bool)
            if piece.support == WALL:
                free &= self.has_wall_behind(left, 0.004)
            if companions and "under" not in constraints and piece.kind.collides:
                free &= ~left.hits(self.solids[is_companion], deeper=0.02 - piece.placement.gap)
            for zone in _zones(piece, left) if piece.kind.collides and not self.is_tight else ():
                free &= self._holds(zone.centre) & ~zone.hits(in_the_way)
            yield from (start + index[free]).tolist()

    def plus(self, piece: Piece, box: OrientedBox, loss: float = 0.0) -> Occupied:
        placed = self.placed | {piece: box}
        if not piece.kind.collides:
            return replace(self, placed=placed, loss=self.loss + loss)
        zones = _zones(piece, box)
        for target in (
            constraint.target
            for constraint in piece.constraints
            if constraint.kind == "facing" and isinstance(constraint.target, Piece)
        ):
            if target in self.placed and (gap := float(box.gap(self.placed[target])[0])) > 1:
                zones.append(box.ahead(gap - 0.1, -0.2 * piece.size[1]).spanning(*_IN_SIGHT))
        return replace(
            self,
            placed=placed,
            loss=self.loss + loss,
            solids=OrientedBox.joined([self.solids, box]),
            owners=(*self.owners, piece),
            zones=OrientedBox.joined([self.zones, *zones]),
            keepers=(*self.keepers, *[piece] * len(zones)),
        )

    def _plus_each(self, pieces: Sequence[Piece], boxes: OrientedBox) -> Occupied:
        return replace(
            self,
            placed=self.placed | {piece: boxes[index : index + 1] for index, piece in enumerate(pieces)},
            solids=OrientedBox.joined([self.solids, boxes]),
            owners=(*self.owners, *pieces),
        )

    def plus_alike(self, pieces: Sequence[Piece], boxes: OrientedBox) -> Occupied:
        """Pieces of one kind and size that stand free, one at each box."""
        zones = OrientedBox.joined(_zones(pieces[0], boxes)) if pieces else OrientedBox.joined()
        return replace(
            self._plus_each(pieces, boxes),
            zones=OrientedBox.joined([self.zones, zones]),
            keepers=(*self.keepers, *[None] * len(zones)),
        )

    def plus_arranged(self, pieces: Sequence[Piece], boxes: OrientedBox, aisles: OrientedBox) -> Occupied:
        """One piece at each box, and the aisles that serve them."""
        return replace(self._plus_each(pieces, boxes), aisles=OrientedBox.joined([self.aisles, aisles]))

    def surveyed(self) -> Occupied:
        """With all its solids counted in `shut_off`. That is costly, so it waits until a whole group has its spots."""
        fresh = self.solids[self.counted :]
        if not len(fresh := fresh[(fresh.bottom < self.robot.height) & (fresh.top > STEP)]):
            return self
        fits = self.floor.without(self.fits, fresh.polygons())
        if self.floor.is_way_round(self.fits, fits, shapely.total_bounds(fresh.polygons())):
            return replace(self, fits=fits, counted=len(self.solids))
        return self._with(fits)

    def _with(self, fits: Cells) -> Occupied:
        reach = self.floor.reach(fits)
        lack = len(reach.shut_doors) + max(_REACHED - reach.share, 0)
        shut_off = lack if self.robot.require_access else float(not reach.share)
        return replace(self, fits=fits, counted=len(self.solids), shut_off=shut_off)
