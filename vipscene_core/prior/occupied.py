"""A room part of the way through furnishing: what stands in it, what is kept clear, and what else would fit."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray

from sim_export.occupancy import STEP, Floor, grown
from sim_export.world import Area, Robot
from vipscene_core.layout import WALL
from vipscene_core.prior.boxes import Boxes, Mask
from vipscene_core.prior.pieces import Piece
from vipscene_core.prior.site import Site

_MARGIN = 0.015  # metres on the robot's radius, for what refinement may shift
_REACHED = 0.985  # of the floor: stricter than the certificate, whose shapes are not boxes
_IN_SIGHT = (0.75, 1.6)  # metres: what stands between these heights hides a screen from a seat
_PULL_OUT = 0.3  # metres behind a chair
_WIDE_BED = 1.2  # metres from which it is got into from both sides


def _zones(piece: Piece, boxes: Boxes) -> list[Boxes]:
    """What is kept clear for a piece at each of these spots."""
    habit, zones = piece.habit, []
    if habit.clear:
        zones.append(boxes.ahead(habit.clear, -0.03))
    if habit.seat and habit.attached and any(tie.kind in ("at", "around") for tie in piece.ties):
        zones.append(replace(boxes, yaw=boxes.yaw + np.pi).ahead(_PULL_OUT, -0.08))
    if habit.aside and piece.size[1] > _WIDE_BED:  # beside its nearer half, which leaves room for a nightstand
        half = np.broadcast_to((piece.size[0] / 4, habit.aside / 2), boxes.half.shape)
        for side in (-1, 1):
            centre = boxes.point(half[:, 0], side * (boxes.half[:, 1] + half[:, 1]))
            zones.append(Boxes(centre, boxes.yaw, half, boxes.span))
    return zones


def _companions(piece: Piece) -> list[Piece]:
    """The pieces in whose clear space it belongs, as a chair does in its desk's. Nothing stands before doors."""
    kinds = ("under", "in_front_of", *(("at", "around", "beside", "near", "facing") if piece.habit.seat else ()))
    tied = (tie.target for tie in piece.ties if tie.kind in kinds and isinstance(tie.target, Piece))
    return [other for other in tied if "inside" not in other.kind.offers]


def _among(pieces: tuple[Piece | None, ...], chosen: list[Piece]) -> Mask:
    return np.array([piece in chosen for piece in pieces], bool)


@dataclass(frozen=True)
class Occupied:
    inside: shapely.Polygon
    floor: Floor
    robot: Robot
    zones: Boxes
    keepers: tuple[Piece | None, ...]
    """For whom each zone is kept clear; None for a door or a window."""
    placed: dict[Piece, Boxes] = field(default_factory=dict)
    solids: Boxes = field(default_factory=lambda: Boxes.of([]))
    owners: tuple[Piece, ...] = ()
    forbidden: shapely.Geometry = field(default_factory=shapely.Polygon)
    """To the robot's centre."""
    loss: float = 0.0
    """The weight of all that has been left out or broken."""

    @classmethod
    def empty(cls, site: Site, robot: Robot) -> Occupied:
        inside = site.room.polygon.buffer(1e-3, join_style="mitre")
        shapely.prepare(inside)
        floor = Floor([Area(site.room.outline, site.room.height, site.passages)], robot.radius + _MARGIN)
        return cls(inside, floor, robot, zones := site.zones, (None,) * len(zones))

    def has_wall_behind(self, boxes: Boxes, within: float) -> Mask:
        backs = (boxes.point(-boxes.half[:, 0] - within, side * boxes.half[:, 1]) for side in (-0.9, 0.9))
        return ~np.logical_or(*(shapely.contains_xy(self.inside, *back.T) for back in backs))

    def free_spots(self, piece: Piece, boxes: Boxes) -> NDArray[np.intp]:
        """The indices of those boxes at which the piece fits, with all that must be kept clear for it."""
        companions = _companions(piece)
        is_companion = _among(self.owners, companions)
        others = self.solids[~is_companion]
        if piece.kind.collides:
            covers_window = any(tie.kind == "covers" for tie in piece.ties)
            waived = _among(self.keepers, companions) | (covers_window & (self.zones.span[:, 0] > 0))
            barred = Boxes.joined([others, self.zones[~waived]])
        else:
            barred = Boxes.joined(box for other, box in self.placed.items() if not other.kind.collides)
        index = np.flatnonzero(~boxes.hits(barred))
        left = boxes[index]
        free = shapely.covers(self.inside, left.polygons())
        if piece.support == WALL:
            free &= self.has_wall_behind(left, 0.004)
        if not any(tie.kind == "under" for tie in piece.ties) and piece.kind.collides:
            tucked = self.solids[is_companion]
            too_deep = left[:, None].gap(tucked) < min(piece.habit.gap - 0.02, 0)
            free &= ~(too_deep & left[:, None].cuts(tucked)).any(axis=1)
        for zone in _zones(piece, left) if piece.kind.collides else ():
            free &= shapely.covers(self.inside, zone.polygons()) & ~zone.hits(others)
        return index[free]

    def plus(self, piece: Piece, box: Boxes, loss: float = 0.0) -> Occupied:
        after = replace(self, placed=self.placed | {piece: box}, loss=self.loss + loss)
        if not piece.kind.collides:
            return after
        zones = _zones(piece, box)
        for target in (tie.target for tie in piece.ties if tie.kind == "facing" and isinstance(tie.target, Piece)):
            if target in self.placed and (gap := float(box.gap(self.placed[target])[0])) > 1:
                zones.append(replace(box.ahead(gap - 0.1, -0.2 * piece.size[1]), span=np.array([_IN_SIGHT])))
        in_the_way = box.span[0, 0] < self.robot.height and box.span[0, 1] > STEP
        return replace(
            after,
            solids=Boxes.joined([self.solids, box]),
            owners=(*self.owners, piece),
            zones=Boxes.joined([self.zones, *zones]),
            keepers=(*self.keepers, *[piece] * len(zones)),
            forbidden=self.forbidden | grown(box.polygons()[0], self.floor.radius) if in_the_way else self.forbidden,
        )

    @cached_property
    def shut_off(self) -> float:
        """How far the room is from giving the robot what it is owed: 0 if it does."""
        reach = self.floor.reach([self.forbidden])
        if not self.robot.require_access:
            return float(reach.main.is_empty)
        return len(reach.shut_doors) + max(_REACHED - reach.share, 0)
