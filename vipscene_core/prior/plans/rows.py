"""A row of rooms side by side along a front: x runs along it from 0, and y away from it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from vipscene_core.prior.plans.cells import OUTSIDE, Cell, bounds_of, shifted
from vipscene_core.prior.plans.spaces import Space
from vipscene_core.prior.site import L_NOTCH

_LONGEST = 2.3  # depth over width, to which a small room in a deep row is widened
_MOST_GAINED = 2.4  # times its area; a room that would gain more by that keeps its own depth
_MOST_STRETCH = 1.3  # of a row's rooms, to fill its front
_SHORT_ROW = 1.1  # the proportion of a row that cannot fill its front
_STEPS = 12  # of the bisection for a row's depth


@dataclass(frozen=True)
class Bay:
    """A place in a row. It takes the row's depth, unless it is `ready`."""

    room: int
    area: float = 0.0
    least_side: float = 0.0
    ready: tuple[Cell, ...] = ()
    """Cells from the origin: of a room whose sides are fixed, or of a whole wing."""

    @classmethod
    def of(cls, space: Space, *, is_turned: bool) -> Bay:
        if not space.sides:
            return cls(space.room, space.area, space.least_side)
        width, depth = space.sides[::-1] if is_turned else space.sides
        return cls(space.room, ready=fixed_cells(space, width, depth))

    def sides(self, depth: float) -> tuple[float, float]:
        """Its width and depth in a row of that depth. One of no area is a passage through the row."""
        if self.ready:
            return bounds_of(self.ready).sides
        if not self.area:
            return self.least_side, depth
        if depth**2 / _LONGEST > _MOST_GAINED * self.area:
            depth = self.area / self.least_side
        return max(self.area / depth, self.least_side, depth / _LONGEST), depth

    @property
    def is_elastic(self) -> bool:
        return bool(self.area)


def fixed_cells(space: Space, width: float, depth: float) -> tuple[Cell, ...]:
    if not space.notch:
        return (Cell(space.room, 0, 0, width, depth),)
    bend = depth * (1 - L_NOTCH)
    return Cell(space.room, 0, 0, width, bend), Cell(space.room, 0, bend, width * (1 - L_NOTCH), depth)


def _least_depth(bays: Sequence[Bay]) -> float:
    return max((bay.least_side for bay in bays if bay.room != OUTSIDE), default=0.0)


def _own_depth(bays: Sequence[Bay], proportion: float) -> float:
    """At which its middling room is `proportion` times as deep as it would be if square."""
    areas = sorted(bay.area for bay in bays if bay.is_elastic and bay.room != OUTSIDE)
    return max(proportion * math.sqrt(areas[len(areas) // 2]), _least_depth(bays)) if areas else 1.0


def length_of(bays: Sequence[Bay], proportion: float) -> float:
    """Where nothing else decides it."""
    depth = _own_depth(bays, proportion)
    return sum(bay.sides(depth)[0] for bay in bays)


def _depth_for(bays: Sequence[Bay], length: float) -> float:
    """The least at which the row is no longer than that, or else the one at which it is shortest."""
    low = _least_depth(bays)
    high = max(low, *(min(math.sqrt(bay.area * _LONGEST), bay.area / bay.least_side) for bay in bays if bay.area))
    for _ in range(_STEPS):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(bay.sides(middle)[0] for bay in bays) > length else (low, middle)
    return high


def row(bays: Sequence[Bay], length: float) -> list[Cell]:
    """Of just that length if its rooms can be. A bay that is `OUTSIDE` is left open."""
    if any(bay.is_elastic for bay in bays):
        is_short = length_of(bays, 0.0) * _MOST_STRETCH < length
        depth = _own_depth(bays, _SHORT_ROW) if is_short else _depth_for(bays, length)
    else:
        depth = min((bounds_of(bay.ready).north for bay in bays if bay.ready), default=_least_depth(bays))
    sides = [bay.sides(depth) for bay in bays]
    elastic = sum(width for bay, (width, _) in zip(bays, sides, strict=True) if bay.is_elastic)
    stretch = 1 + (length - sum(width for width, _ in sides)) / elastic if elastic else 1.0
    stretch = stretch if 1 / _MOST_STRETCH**0.5 < stretch < _MOST_STRETCH else 1.0
    cells, start = [], 0.0
    for bay, (width, own_depth) in zip(bays, sides, strict=True):
        end = start + width * (stretch if bay.is_elastic else 1)
        cells += shifted(bay.ready, start, 0) or [Cell(bay.room, start, 0, end, own_depth)]
        start = end
    return cells
