"""The pattern `rows`: parallel rows with aisles between them and cross aisles through them, on a floor of any shape."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import affinity

from sim_export.pose import Array, Vec2, Vec3
from vipscene_core.model.boxes import OrientedBox, turning
from vipscene_core.model.polygons import edges

_WIDENING = 0.35  # of its width that an aisle may gain from spare floor, unless the prompt gave the width
_TURN_FOR = 1.15  # rows run from the front inwards, unless so many times more units fit the other way
_LIMITS = 2  # of the lines that bound the floor on each side, at which the rows may begin or end
_SHRINKING = 0.93  # of the floor's extent, from one try to the next, for units that need less than all of it
_LEAST_PAIRED = 4  # units between each two aisles, from which they stand back to back
_ANY_NUMBER = 10**6
_HAIR = 1e-6


@dataclass(frozen=True)
class Rows:
    """In their own frame the rows lie along y, and the units face along x."""

    size: Vec3
    aisle: float
    between: float
    """From one row, or pair of rows, to the next. `aisle` is what crosses them."""
    gap: float
    behind: float | None
    run: int
    is_exact: bool
    """No aisle is widened."""
    lines: int | None = None
    """The most rows. A pair counts as two."""
    columns: int | None = None
    """The most units in a row."""

    def _spread(self, lengths: Array, low: float, high: float, way: float) -> Array:
        """Where blocks of these lengths begin, with a `way` between each two."""
        ways = len(lengths) - 1
        spare = high - low - lengths.sum() - ways * way
        wider = 0.0 if self.is_exact else min(spare / (ways + 2), _WIDENING * way)
        first = low if self.is_exact else low + (spare - ways * wider) / 2
        return np.asarray(first + np.cumsum(np.r_[0, lengths[:-1] + way + wider]))

    def _across(self, low: float, high: float) -> tuple[Array, Array]:
        """The x and the yaw of each row. Where a last pair would not fit, a single row may."""
        depth = self.size[0]
        block = depth if self.behind is None else 2 * depth + self.behind
        count, rest = divmod(high - low + self.between + _HAIR, block + self.between)
        each = 1 if self.behind is None else 2
        lines = min(int(count) * each + bool(rest >= depth + self.between), self.lines or _ANY_NUMBER)
        lengths = np.array([block] * (lines // each) + [depth] * (lines % each))
        if not len(lengths):
            return np.empty(0), np.empty(0)
        starts, pairs = self._spread(lengths, low, high, self.between), lengths > depth
        xs = np.r_[starts + depth / 2, (starts + block - depth / 2)[pairs]]
        return xs, np.r_[np.full(len(starts), 0.0 if self.behind is None else math.pi), np.zeros(pairs.sum())]

    def _along(self, low: float, high: float) -> Array:
        """The y of each unit of a row. Its runs are about equally long."""
        pitch = self.size[1] + self.gap
        counts = np.arange(1, min(int((high - low + self.gap + _HAIR) / pitch), self.columns or _ANY_NUMBER) + 1)
        needed = counts * pitch - self.gap + (counts - 1) // self.run * (self.aisle - self.gap)
        if not (count := int(counts[needed <= high - low + _HAIR].max(initial=0))):
            return np.empty(0)
        runs = [len(run) for run in np.array_split(np.arange(count), math.ceil(count / self.run))]
        starts = self._spread(np.array(runs) * pitch - self.gap, low, high, self.aisle)
        return np.concatenate(
            [at + self.size[1] / 2 + pitch * np.arange(n) for at, n in zip(starts, runs, strict=True)]
        )

    def cells(self, floor: shapely.Geometry, across: Vec2, along: Vec2) -> OrientedBox:
        """Those between these limits that lie on the floor, row by row."""
        (xs, yaws), ys = self._across(*across), self._along(*along)
        order = np.argsort(xs)
        centres = np.stack(np.meshgrid(xs[order], ys, indexing="ij"), axis=-1)
        boxes = OrientedBox.at(centres, yaws[order].repeat(len(ys)), self.size)
        return boxes[shapely.covers(floor, boxes.polygons(inset=1e-3))] if len(boxes) else boxes


def _limits(floor: shapely.Geometry, axis: int) -> list[Vec2]:
    """Ranges on an axis that rows might fill: between the lines across it that bound most floor, then its extent."""
    sides = edges(shapely.orient_polygons(floor))
    sides = sides[np.abs(sides[:, 1, axis] - sides[:, 0, axis]) < 1e-3]
    lines, line_of = np.unique(sides[:, 0, axis].round(4), return_inverse=True)
    steps = (sides[:, 1, 1 - axis] - sides[:, 0, 1 - axis]) * (1 - 2 * axis)
    lengths = np.bincount(line_of, steps, len(lines))  # negative on the low side, as the floor is on an edge's left
    order, extent = np.argsort(lengths, kind="stable"), floor.bounds[axis::2]
    lows = [*lines[order[lengths[order] < 0][:_LIMITS]].tolist(), extent[0]]
    highs = [*lines[order[lengths[order] > 0][::-1][:_LIMITS]].tolist(), extent[1]]
    return [(low, high) for low, high in itertools.product(lows, highs) if low < high]


def _shrunk(limits: Vec2, towards: float, share: float) -> Vec2:
    length = (limits[1] - limits[0]) * share
    low = float(np.clip(towards - length / 2, limits[0], limits[1] - length))
    return low, low + length


def _fewer(
    rows: Rows, floor: shapely.Geometry, across: Vec2, along: Vec2, near: Array, *, keeps: int | None
) -> Iterator[OrientedBox]:
    """The cells of ever smaller parts of the floor round a point. The axis that it `keeps` stays whole."""
    for step in itertools.count(1):
        shares = [1.0 if axis == keeps else _SHRINKING**step for axis in (0, 1)]
        yield rows.cells(floor, _shrunk(across, near[0], shares[0]), _shrunk(along, near[1], shares[1]))


def _facing(
    rows: Rows, floor: shapely.Geometry, yaw: float, most: float, near: Array, keeps: int | None
) -> OrientedBox:
    own = affinity.rotate(floor, -yaw, (0, 0), use_radians=True)
    shapely.prepare(own)
    rotation, alongs = turning(yaw)[:2, :2], _limits(own, 1)
    across = max(_limits(own, 0), key=lambda each: len(rows.cells(own, each, alongs[0])))
    along = max(alongs, key=lambda each: len(rows.cells(own, across, each)))
    cells = rows.cells(own, across, along)
    if len(cells) > most:
        smaller = _fewer(rows, own, across, along, near @ rotation, keeps=keeps)
        cells = [cells, *itertools.takewhile(lambda each: len(each) >= most, smaller)][-1][: int(most)]
    return OrientedBox.at(cells.centre @ rotation.T, cells.yaw + yaw, rows.size)


def in_rows(
    rows: Rows,
    floor: shapely.Geometry,
    inwards: float,
    most: float,
    near: Array | None = None,
    *,
    is_facing: bool = False,
) -> OrientedBox:
    """At most so many cells on `floor`, where units may stand. `inwards` is the direction from the front wall.

    Fewer than would fit keep to the middle of the floor, or else to the whole depth of it before the point `near`.
    Rows that are `is_facing` lie along the front wall, so that those who sit in them look at it.
    """
    if not floor.area or most < 1:
        return OrientedBox.joined()
    middle = shapely.get_coordinates(floor.centroid)[0] if near is None else near
    if is_facing:
        return _facing(rows, floor, inwards, most, middle, 0 if rows.lines else None)
    lengthwise, crosswise = (
        _facing(rows, floor, inwards + turn, most, middle, 0 if rows.lines else None if near is None else depth)
        for turn, depth in ((math.pi / 2, 1), (0.0, 0))
    )
    is_better = len(crosswise) >= min(most, _TURN_FOR * len(lengthwise)) and len(crosswise) > len(lengthwise)
    if rows.lines and (found := [_row_count(each) for each in (lengthwise, crosswise)])[0] != found[1]:
        is_better = found[1] > found[0]
    return crosswise if is_better else lengthwise


def _row_count(cells: OrientedBox) -> int:
    return len(np.unique((cells.centre @ cells.front[0]).round(2))) if len(cells) else 0


def numbered(rows: Rows, count: int | None, stated_rows: int | None, aisles: int | None, *, may_pair: bool) -> Rows:
    """As many rows or aisles as a prompt says, with `count` units shared out among them.

    Stated rows stand back to back only if they `may_pair`.
    """
    if stated_rows:
        rows = replace(rows, lines=stated_rows, behind=rows.behind if may_pair else None)
    elif aisles:
        is_paired = rows.behind is not None and (count is None or count >= _LEAST_PAIRED * (aisles + 1))
        rows = replace(rows, lines=(aisles + 1) * (1 + is_paired), behind=rows.behind if is_paired else None)
    if rows.lines and count:
        columns = math.ceil(count / rows.lines)
        return replace(rows, columns=columns, run=max(rows.run, columns) if stated_rows else rows.run)
    return rows
