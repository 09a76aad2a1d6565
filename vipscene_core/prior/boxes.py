"""Upright boxes in batches, and what each relation between two means. The solver and the judge both ask here."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.distance import cdist

from sim_export.pose import Array
from vipscene_core.layout import Item
from vipscene_core.prior.brief import Kind

Mask = NDArray[np.bool_]
_SIGNS = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])

# Metres between boxes up to which each word still fits.
BESIDE, NEAR, AHEAD, AWAY, AT_WALL, IN_CORNER = 0.6, 1.3, 3.5, 0.5, 0.2, 0.6
_FACING = math.radians(32)


@dataclass(frozen=True)
class Boxes:
    """Of any leading shape, so that two sets broadcast against each other."""

    centre: Array
    """(..., 2)."""
    yaw: Array
    half: Array
    """(..., 2): half the depth and width."""
    span: Array
    """(..., 2): bottom and top."""

    @classmethod
    def at(cls, centre: ArrayLike, yaw: ArrayLike, size: ArrayLike, bottom: ArrayLike = 0.0) -> Boxes:
        """(n, 2) centres, with one value or n of each of the rest."""
        centre = np.reshape(np.asarray(centre, float), (-1, 2))
        sizes, bottoms = np.broadcast_to(size, (len(centre), 3)), np.broadcast_to(bottom, len(centre))
        return cls(centre, np.broadcast_to(yaw, len(centre)), sizes[:, :2] / 2, np.c_[bottoms, bottoms + sizes[:, 2]])

    @classmethod
    def of(cls, items: Sequence[Item]) -> Boxes:
        positions, sizes = (np.reshape([getattr(i, name) for i in items], (-1, 3)) for name in ("position", "size"))
        return cls.at(positions[:, :2], [item.yaw for item in items], sizes, positions[:, 2])

    @classmethod
    def joined(cls, sets: Iterable[Boxes]) -> Boxes:
        parts = [cls.of([]), *sets]
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def __len__(self) -> int:
        return len(self.yaw)

    def __getitem__(self, index: object) -> Boxes:
        return Boxes(self.centre[index], self.yaw[index], self.half[index], self.span[index])  # type: ignore[call-overload]

    @property
    def front(self) -> Array:
        return np.stack([np.cos(self.yaw), np.sin(self.yaw)], -1)

    @property
    def left(self) -> Array:
        return np.stack([-np.sin(self.yaw), np.cos(self.yaw)], -1)

    def point(self, ahead: ArrayLike, aside: ArrayLike) -> Array:
        """From the box's frame."""
        return self.centre + self.front * np.asarray(ahead)[..., None] + self.left * np.asarray(aside)[..., None]

    def polygons(self, inset: float = 0.0) -> NDArray[np.object_]:
        x, y = np.moveaxis(np.maximum(self.half - inset, 1e-4), -1, 0)
        return np.asarray(shapely.polygons(np.stack([self.point(a * x, b * y) for a, b in _SIGNS], -2)))

    def ahead(self, depth: float, widen: float = 0.0) -> Boxes:
        """The space in front."""
        half = np.stack([np.full_like(self.yaw, depth / 2), self.half[..., 1] + widen], -1)
        return Boxes(self.point(self.half[..., 0] + depth / 2, 0), self.yaw, half, self.span)

    def seen_from(self, other: Boxes) -> tuple[Array, Array]:
        """Twice (..., 2), in the other's frame: this one's centre, and how far it reaches along each axis."""
        offset, turn = self.centre - other.centre, self.yaw - other.yaw
        cos, sin = np.abs(np.cos(turn))[..., None], np.abs(np.sin(turn))[..., None]
        local = np.stack([(offset * other.front).sum(-1), (offset * other.left).sum(-1)], -1)
        return local, cos * self.half + sin * self.half[..., ::-1]

    def gap(self, other: Boxes) -> Array:
        """Between the footprints; negative where they overlap."""
        gaps = []
        for first, second in ((self, other), (other, self)):
            local, reach = first.seen_from(second)
            apart = np.abs(local) - reach - second.half
            gaps.append(np.where(apart.min(-1) > 0, np.hypot(apart[..., 0], apart[..., 1]), apart.max(-1)))
        return np.asarray(np.maximum(*gaps))

    def cuts(self, other: Boxes) -> Mask:
        rise = np.minimum(self.span[..., 1], other.span[..., 1]) - np.maximum(self.span[..., 0], other.span[..., 0])
        return np.asarray((rise > 1e-3) & (self.gap(other) < -1e-3))

    def hits(self, others: Boxes) -> Mask:
        """(n,): which of n boxes cut any of the others. Only pairs whose circles meet are looked at."""
        reach = np.hypot(*self.half.T)[:, None] + np.hypot(*others.half.T)
        mine, theirs = np.nonzero(cdist(self.centre, others.centre) < reach)
        return np.bincount(mine[self[mine].cuts(others[theirs])], minlength=len(self)) > 0


def _faces(subject: Boxes, target: Boxes) -> Mask:
    local, reach = target.seen_from(subject)
    in_line = np.abs(local[..., 1]) < reach[..., 1]
    return np.asarray((local[..., 0] > 0) & (in_line | (np.abs(np.arctan2(local[..., 1], local[..., 0])) < _FACING)))


def related(kind: Kind, subject: Boxes, target: Boxes, *, has_front: bool = True) -> Mask:
    """Left and right are those of someone who looks at the target's front. `has_front` is the subject's."""
    local, reach = subject.seen_from(target)
    x, y, gap = local[..., 0], local[..., 1], subject.gap(target)
    apart = np.abs(local) - reach - target.half
    at_side = (np.abs(y) > target.half[..., 1]) & (apart[..., 0] < 0.2)
    in_line = np.abs(y) < np.maximum(target.half[..., 1], reach[..., 1]) + 0.1
    over = (np.abs(y) < np.maximum(target.half[..., 1], reach[..., 1])) & (gap < 0.25)
    match kind:
        case "beside":
            return gap < BESIDE
        case "near":
            return gap < NEAR
        case "around":
            return (gap < NEAR) & (_faces(subject, target) | (not has_front))
        case "away_from":
            return gap > AWAY
        case "flanks":
            return at_side & (gap < BESIDE)
        case "left_of" | "right_of":
            return at_side & (gap < NEAR) & ((y < 0) == (kind == "left_of"))
        case "in_front_of":
            return (x > target.half[..., 0] * 0.8) & in_line & (gap < AHEAD)
        case "behind":
            return (x < -target.half[..., 0] * 0.8) & (apart[..., 1] < 0.1) & (gap < NEAR)
        case "at":
            return (gap < BESIDE) & (_faces(subject, target) | (not has_front))
        case "facing":
            return _faces(subject, target) if has_front else _faces(target, subject)
        case "above":
            return over & (subject.span[..., 0] > target.span[..., 1] - 0.15)
        case "under":
            return over & (subject.span[..., 1] < np.maximum(target.span[..., 0] + 0.25, target.span[..., 1] - 0.02))
        case "covers":
            return over
        case _:  # on a rug
            return np.asarray((np.abs(local) < target.half).all(-1))


def is_between(subject: Boxes, first: Boxes, second: Boxes) -> Mask:
    line, offset = second.centre - first.centre, subject.centre - first.centre
    share = (offset * line).sum(-1) / np.maximum((line * line).sum(-1), 1e-9)
    astray = np.linalg.norm(offset - share[..., None] * line, axis=-1)
    return np.asarray((share > 0) & (share < 1) & (astray < np.maximum(first.half.max(-1), second.half.max(-1)) + 0.2))


def at_place(kind: Kind, place: str, subject: Boxes, room: shapely.Polygon) -> Mask:
    """Against or away from a wall, in a corner, or in the middle."""
    if place == "middle":
        radius = max(0.22 * math.sqrt(room.area), 0.6)
        return np.asarray(np.linalg.norm(subject.centre - middle_of(room), axis=-1) < radius)
    if place == "corner":
        return np.asarray(shapely.distance(subject.polygons(), shapely.multipoints(corners_of(room))) < IN_CORNER)
    return np.asarray((shapely.distance(subject.polygons(), room.exterior) < AT_WALL) == (kind != "away_from"))


def middle_of(room: shapely.Polygon) -> Array:
    return np.array(room.centroid.coords[0])


def corners_of(room: shapely.Polygon) -> Array:
    """(n, 2): those that do not jut into a counter-clockwise outline."""
    ring = shapely.get_coordinates(room.exterior)[:-1]
    before, after = ring - np.roll(ring, 1, axis=0), np.roll(ring, -1, axis=0) - ring
    return np.asarray(ring[before[:, 0] * after[:, 1] > before[:, 1] * after[:, 0]])
