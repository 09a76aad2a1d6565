"""The one occupancy grid, on which furniture is placed, Access is checked and the maps are drawn."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from sim_export.pose import Array

RESOLUTION = 0.05
"""Metres a cell, as Nav2's costmaps have it."""
_MARGIN = 0.5  # metres around the floor
_MAX_CELLS = 16_000_000  # a larger map gets larger cells
_ROUNDING = 1e-4  # metres: a wall on a cell's edge does not take the cell, however a file has rounded it
_TIE = 1e-7  # cells: a centre on an edge belongs to the side of greater x or y, however the edge was rounded

Cells = NDArray[np.bool_]
"""A value for each cell of a grid. Row 0 is at the least y."""
Indices = NDArray[np.intp]
"""Of cells, counted row by row."""


def _runs(starts: Indices, lengths: Indices) -> Indices:
    """So many whole numbers from each start on."""
    return np.asarray(np.arange(lengths.sum()) + (starts - lengths.cumsum() + lengths).repeat(lengths))


class Grid:
    """Cell edges lie on multiples of the resolution, so all grids of one floor have the same cells."""

    def __init__(self, floor: shapely.Geometry, padding: float = 0.0) -> None:
        """`padding` is metres on every side, beyond what the maps show."""
        low, high = np.reshape(floor.bounds, (2, 2)) + np.array([[-_MARGIN], [_MARGIN]])
        self.resolution = RESOLUTION * math.ceil(math.sqrt(np.prod(high - low) / _MAX_CELLS) / RESOLUTION)
        self.origin = np.floor((low - padding) / self.resolution) * self.resolution
        columns, rows = np.ceil((high + padding - self.origin) / self.resolution).astype(int).tolist()
        self.shape = rows, columns

    def centres(self, indices: ArrayLike) -> Array:
        """(..., 2), in metres."""
        row, column = np.divmod(indices, self.shape[1])
        return self.origin + (np.stack([column, row], axis=-1) + 0.5) * self.resolution

    def indices_at(self, points: ArrayLike) -> Indices:
        """Of the cells that hold (n, 2) points. Those off the grid are left out."""
        cells = np.floor((np.reshape(points, (-1, 2)) - self.origin) / self.resolution).astype(np.intp)
        column, row = cells[((cells >= 0) & (cells < self.shape[::-1])).all(axis=1)].T
        return np.asarray(row * self.shape[1] + column)

    def marked(self, indices: Iterable[Indices]) -> Cells:
        cells = np.zeros(self.shape, bool)
        for each in indices:
            cells.flat[each] = True
        return cells

    def window(self, bounds: ArrayLike) -> tuple[slice, slice]:
        """The rows and columns that reach into a rectangle, given as its least x and y and then its greatest."""
        low, high = (np.reshape(bounds, (2, 2)) - self.origin) / self.resolution
        (x0, y0), (x1, y1) = np.clip([np.floor(low), np.ceil(high)], 0, self.shape[::-1]).astype(int).tolist()
        return slice(y0, y1), slice(x0, x1)

    def _filled(self, rings: ArrayLike, owners: Indices | None = None) -> Indices:
        """By scan lines, the cells whose centres an odd number of one owner's rings go round.

        Without `owners`, each ring is its own.
        """
        corners, ring = shapely.get_coordinates(rings, return_index=True)
        x, y = ((corners - self.origin) / self.resolution - 0.5).T
        first_row = np.ceil(y - _TIE).clip(0, self.shape[0]).astype(np.intp)
        rises = np.where(ring[:-1] == ring[1:], np.diff(first_row), 0)
        edge = np.arange(len(rises)).repeat(np.abs(rises))
        row = _runs(np.minimum(first_row[:-1], first_row[1:]), np.abs(rises))
        at = x[edge] + (row - y[edge]) / (y[edge + 1] - y[edge]) * (x[edge + 1] - x[edge])
        crossings = row * self.shape[1] + np.ceil(at - _TIE).clip(0, self.shape[1]).astype(np.intp)
        order = np.lexsort((crossings, row, ring[edge] if owners is None else owners[ring[edge]]))
        starts, ends = crossings[order].reshape(-1, 2).T
        return _runs(starts, ends - starts)

    def centred_in(self, regions: ArrayLike) -> Indices:
        """The cells whose centres lie in a region or in any of several, once for each."""
        return self._filled(*shapely.get_rings(shapely.get_parts(regions), return_index=True))

    def covered_by(self, regions: Iterable[shapely.Geometry]) -> Cells:
        return self.marked([self.centred_in(np.array(list(regions), object))])

    def touched_by(self, convex: Sequence[shapely.Geometry]) -> Indices:
        """The cells that convex shapes reach into, so that a chair's leg cannot fall between the cells' centres."""
        if not len(convex):
            return np.empty(0, np.intp)
        corners, owner = shapely.get_coordinates(convex, return_index=True)
        cell = (self.resolution / 2 - _ROUNDING) * np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])
        swept = shapely.linestrings((corners[:, None] + cell).reshape(-1, 2), indices=owner.repeat(len(cell)))
        return np.unique(self._filled(shapely.convex_hull(swept)))
