"""The upright box, alone or in batches, that perception, the layout prior and dressing share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.distance import cdist

from sim_export.pose import Array
from vipscene_core.layout import Item

Mask = NDArray[np.bool_]
_X, _Y, _COS, _SIN, _YAW, _DEPTH, _WIDTH, _BOTTOM, _TOP = _COLUMNS = range(9)
_CORNERS = np.array([(1, -1, -1, 1), (1, 1, -1, -1)])
_GRAZE = 1e-3  # metres by which boxes may overlap and not cut each other


def turning(yaw: float | Array) -> Array:
    """(3, 3): the rotation by `yaw` about z."""
    cos, sin = np.cos(yaw), np.sin(yaw)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


@dataclass(frozen=True, eq=False)
class OrientedBox:
    """One box that is turned about z, or an array of them of any shape. Two arrays broadcast against each other."""

    table: Array
    """(..., 9). The solver picks from and joins small sets all the time, which on one table is one step."""

    @classmethod
    def at(cls, centre: ArrayLike, yaw: ArrayLike, size: ArrayLike, bottom: ArrayLike = 0.0) -> OrientedBox:
        """(n, 2) centres, with one value or n of each of the rest."""
        centres, sizes = np.asarray(centre, float).reshape(-1, 2), np.asarray(size, float)
        table = np.empty((len(centres), len(_COLUMNS)))
        table[:, :_COS], table[:, _COS], table[:, _SIN], table[:, _YAW] = centres, np.cos(yaw), np.sin(yaw), yaw
        table[:, _DEPTH:_BOTTOM], table[:, _BOTTOM], table[:, _TOP] = sizes[..., :2] / 2, bottom, sizes[..., 2] + bottom
        return cls(table)

    @classmethod
    def between(cls, yaw: float | Array, low: Array, high: Array) -> OrientedBox:
        """One box, from its (3,) opposite corners in axes that are turned by `yaw` about the origin."""
        centre = turning(yaw) @ (low + high) / 2
        return cls.at(centre[:2], yaw, high - low)[0].spanning(low[2], high[2])

    @classmethod
    def of(cls, items: Sequence[Item]) -> OrientedBox:
        positions, sizes = (np.reshape([getattr(i, name) for i in items], (-1, 3)) for name in ("position", "size"))
        return cls.at(positions[:, :2], [item.yaw for item in items], sizes, positions[:, 2])

    @classmethod
    def joined(cls, sets: Iterable[OrientedBox] = ()) -> OrientedBox:
        return cls(np.concatenate([np.empty((0, len(_COLUMNS))), *(each.table for each in sets)]))

    def __len__(self) -> int:
        return len(self.table)

    def __getitem__(self, index: Any) -> OrientedBox:
        return OrientedBox(self.table[index])

    @property
    def centre(self) -> Array:
        """(..., 2)."""
        return self.table[..., :_COS]

    @property
    def front(self) -> Array:
        """(..., 2)."""
        return self.table[..., _COS:_YAW]

    @property
    def left(self) -> Array:
        """(..., 2)."""
        return self.front[..., ::-1] * (-1.0, 1.0)

    @property
    def yaw(self) -> Any:
        """(...,), which for one box is a number."""
        return self.table[..., _YAW][()]

    @property
    def half(self) -> Array:
        """(..., 2): half the depth and width."""
        return self.table[..., _DEPTH:_BOTTOM]

    @property
    def bottom(self) -> Array:
        return self.table[..., _BOTTOM]

    @property
    def top(self) -> Array:
        return self.table[..., _TOP]

    @property
    def size(self) -> Array:
        """(..., 3)."""
        return self.high - self.low

    @property
    def centroid(self) -> Array:
        """(..., 3)."""
        return np.concatenate([self.centre, (self.bottom + self.top)[..., None] / 2], axis=-1)

    def _corner(self, side: int, height: Array) -> Array:
        turned = np.stack([np.vecdot(self.centre, self.front), np.vecdot(self.centre, self.left)], axis=-1)
        return np.concatenate([turned + side * self.half, height[..., None]], axis=-1)

    @cached_property
    def low(self) -> Array:
        """(..., 3): the least corner, in axes that are turned by the box's yaw about the origin."""
        return self._corner(-1, self.bottom)

    @cached_property
    def high(self) -> Array:
        """(..., 3): the opposite corner."""
        return self._corner(1, self.top)

    @cached_property
    def footprint(self) -> shapely.Polygon:
        """Of one box."""
        return self.polygons().item()

    def local(self, points: Array) -> Array:
        """(n, 3) points in the axes of one box's `low` and `high`."""
        return points @ turning(self.yaw)

    def holds(self, points: Array, margin: Array | float = 0.0) -> Mask:
        """(n,): which points lie in one box."""
        local = self.local(points)
        return np.asarray(np.all((local > self.low - margin) & (local < self.high + margin), axis=1))

    def point(self, ahead: ArrayLike, aside: ArrayLike) -> Array:
        """From the box's frame."""
        return self.centre + self.front * np.asarray(ahead)[..., None] + self.left * np.asarray(aside)[..., None]

    def polygons(self, inset: float = 0.0) -> NDArray[np.object_]:
        each = self[..., None, :]
        half = np.maximum(each.half - inset, 1e-4)
        return np.asarray(shapely.polygons(each.point(_CORNERS[0] * half[..., 0], _CORNERS[1] * half[..., 1])))

    def part(self, ahead: ArrayLike, aside: ArrayLike, depth: ArrayLike, width: ArrayLike) -> OrientedBox:
        """Boxes of the same yaw and heights, about a point in each one's frame."""
        table = self.table.copy()
        table[..., :_COS], table[..., _DEPTH], table[..., _WIDTH] = self.point(ahead, aside), depth, width
        table[..., _DEPTH:_BOTTOM] /= 2
        return OrientedBox(table)

    def ahead(self, depth: ArrayLike, widen: float = 0.0, way: int = 1) -> OrientedBox:
        """The space in front, or with `way` -1 behind."""
        return self.part(way * (self.half[..., 0] + np.divide(depth, 2)), 0, depth, 2 * (self.half[..., 1] + widen))

    def spanning(self, bottom: ArrayLike, top: ArrayLike) -> OrientedBox:
        table = self.table.copy()
        table[..., _BOTTOM], table[..., _TOP] = bottom, top
        return OrientedBox(table)

    def seen_from(self, other: OrientedBox) -> tuple[Array, Array, Array, Array]:
        """In the other's frame: the x and y of this one's centre, and how far it reaches along x and y."""
        own, cos, sin = self.table, other.table[..., _COS], other.table[..., _SIN]
        dx, dy = own[..., _X] - other.table[..., _X], own[..., _Y] - other.table[..., _Y]
        along = np.abs(own[..., _COS] * cos + own[..., _SIN] * sin)
        across = np.abs(own[..., _SIN] * cos - own[..., _COS] * sin)
        depth, width = own[..., _DEPTH], own[..., _WIDTH]
        return dx * cos + dy * sin, dy * cos - dx * sin, along * depth + across * width, across * depth + along * width

    def _apart(self, other: OrientedBox) -> tuple[Array, Array]:
        """The gaps along the other's two axes."""
        x, y, reach_x, reach_y = self.seen_from(other)
        return np.abs(x) - reach_x - other.table[..., _DEPTH], np.abs(y) - reach_y - other.table[..., _WIDTH]

    def gap(self, other: OrientedBox) -> Array:
        """Between the footprints; negative where they overlap."""
        ways = self._apart(other), other._apart(self)
        first, second = (np.where(np.minimum(x, y) > 0, np.hypot(x, y), np.maximum(x, y)) for x, y in ways)
        return np.asarray(np.maximum(first, second))

    def cuts(self, other: OrientedBox, deeper: float = _GRAZE) -> Mask:
        """Whether they share a height, and their footprints overlap by more than `deeper`."""
        rise = np.minimum(self.top, other.top) - np.maximum(self.bottom, other.bottom)
        gap = np.maximum(np.maximum(*self._apart(other)), np.maximum(*other._apart(self)))
        return np.asarray((rise > _GRAZE) & (gap < -max(deeper, _GRAZE)))

    def hits(self, others: OrientedBox, deeper: float = _GRAZE) -> Mask:
        """(n,): which of n boxes cut any of the others. Only pairs whose circles meet are looked at."""
        reach = np.hypot(*self.half.T)[:, None] + np.hypot(*others.half.T)
        mine, theirs = np.nonzero(cdist(self.centre, others.centre) < reach)
        if not len(mine):
            return np.zeros(len(self), bool)
        return np.bincount(mine[self[mine].cuts(others[theirs], deeper)], minlength=len(self)) > 0
