"""A floor plan as rectangles between the centre lines of its walls. A room is one of them, or several."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from sim_export.pose import Vec2

OUTSIDE = -1
"""In place of a room's index."""
_OUTLOOK = 2.0  # metres that must be open before a wall for it to count as an outer one
_HAIR = 1e-6  # metres within which two lines are one
_DIGITS = 2  # of a metre, to which a finished plan is rounded


class Cell(NamedTuple):
    room: int
    west: float
    south: float
    east: float
    north: float

    @property
    def sides(self) -> Vec2:
        return self.east - self.west, self.north - self.south

    @property
    def area(self) -> float:
        return self.sides[0] * self.sides[1]

    def span(self, axis: int) -> Vec2:
        return (self.south, self.north) if axis else (self.west, self.east)

    def overlaps(self, other: Cell) -> bool:
        along_x = min(self.east, other.east) - max(self.west, other.west)
        return min(along_x, min(self.north, other.north) - max(self.south, other.south)) > _HAIR


class Wall(NamedTuple):
    """A straight stretch of a room's boundary, with what lies beyond it."""

    room: int
    beyond: int
    axis: int
    """Of its normal: 0 for a wall that runs along y."""
    outward: int
    """1 or -1, along that axis."""
    at: float
    low: float
    high: float

    @property
    def length(self) -> float:
        return self.high - self.low

    def point(self, along: float, out: float = 0.0) -> Vec2:
        across = self.at + self.outward * out
        return (along, across) if self.axis else (across, along)

    def strip(self, low: float, high: float, depth: float) -> Cell:
        """The floor before a part of it: beyond it, or within the room if `depth` is negative."""
        (west, east), (south, north) = map(sorted, zip(self.point(low), self.point(high, depth), strict=True))
        return Cell(self.beyond if depth > 0 else self.room, west, south, east, north)


def bounds_of(cells: Collection[Cell]) -> Cell:
    _, wests, souths, easts, norths = zip(*cells, strict=True)
    return Cell(OUTSIDE, min(wests), min(souths), max(easts), max(norths))


def shifted(cells: Iterable[Cell], x: float, y: float) -> list[Cell]:
    return [Cell(room, west + x, south + y, east + x, north + y) for room, west, south, east, north in cells]


def transposed(cells: Iterable[Cell]) -> list[Cell]:
    return [Cell(room, south, west, north, east) for room, west, south, east, north in cells]


def flipped(cells: Iterable[Cell]) -> list[Cell]:
    """North for south."""
    return [Cell(room, west, -north, east, -south) for room, west, south, east, north in cells]


def mirrored(cells: Iterable[Cell]) -> list[Cell]:
    """East for west."""
    return transposed(flipped(transposed(cells)))


def stretched(cells: Sequence[Cell], length: float, kept: Sequence[Vec2]) -> list[Cell]:
    """To a length along x. The `kept` spans stay as long as they are."""
    lines = np.unique([x for cell in cells for x in cell.span(0)])
    gaps, middles = np.diff(lines), (lines[:-1] + lines[1:]) / 2
    is_free = np.array([not any(low < middle < high for low, high in kept) for middle in middles])
    free, rest = gaps[is_free].sum(), length - gaps[~is_free].sum()
    if min(free, rest) <= _HAIR:
        return list(cells)
    moved = np.r_[0, np.cumsum(np.where(is_free, gaps * rest / free, gaps))]
    new = dict(zip(lines.tolist(), moved.tolist(), strict=True))
    return [cell._replace(west=new[cell.west], east=new[cell.east]) for cell in cells]


def rounded(cells: Iterable[Cell]) -> list[Cell]:
    """Edges that differ only by rounding error stay together."""
    return [Cell(room, *(round(round(edge, 7) + 1e-8, _DIGITS) for edge in edges)) for room, *edges in cells]


def polygon_of(cells: Iterable[Cell]) -> shapely.Geometry:
    return shapely.union_all([shapely.box(*cell[1:]) for cell in cells]).simplify(0)


def _uncovered(low: float, high: float, covers: Iterable[Vec2]) -> Iterator[Vec2]:
    for start, end in (*sorted(covers), (high, high)):
        if start - low > _HAIR:
            yield low, start
        low = max(low, end)


def _walls_on_side(cell: Cell, axis: int, outward: int, cells: Sequence[Cell]) -> Iterator[Wall]:
    at, (low, high) = cell.span(axis)[outward > 0], cell.span(1 - axis)
    covers = []
    for other in cells:
        if -_HAIR < (gap := outward * (other.span(axis)[outward < 0] - at)) < _OUTLOOK:
            start, end = other.span(1 - axis)
            if (end := min(end, high)) - (start := max(start, low)) > _HAIR:
                covers.append((start, end))
                if gap < _HAIR and other.room != cell.room:
                    yield Wall(cell.room, other.room, axis, outward, at, start, end)
    yield from (Wall(cell.room, OUTSIDE, axis, outward, at, *span) for span in _uncovered(low, high, covers))


def walls_of(cells: Sequence[Cell]) -> dict[tuple[int, int], list[Wall]]:
    """By the room and what lies beyond: every wall between two rooms, from each side, and every outer wall."""
    tree = shapely.STRtree(shapely.box(*np.array(cells)[:, 1:].T))
    near = defaultdict(list)
    for index, other in tree.query(tree.geometries, "dwithin", _OUTLOOK).T.tolist():
        near[index].append(cells[other])
    pieces = [
        wall
        for (index, cell), axis, outward in itertools.product(enumerate(cells), (0, 1), (-1, 1))
        for wall in _walls_on_side(cell, axis, outward, near[index])
    ]
    walls: dict[tuple[int, int], list[Wall]] = {}
    for wall in sorted(pieces):
        mine = walls.setdefault(wall[:2], [])
        goes_on = mine and mine[-1][:5] == wall[:5] and wall.low - mine[-1].high < _HAIR
        mine.append(wall._replace(low=mine.pop().low) if goes_on else wall)
    return walls
