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

Cells = NDArray[np.bool_]
"""A value for each cell of a grid. Row 0 is at the least y."""
Indices = NDArray[np.intp]
"""Of cells, counted row by row."""


class Grid:
    """Cell edges lie on multiples of the resolution, so all grids of one floor have the same cells."""

    def __init__(self, floor: shapely.Geometry, padding: float = 0.0) -> None:
        """`padding` is metres on every side, beyond what the maps show."""
        low, high = np.reshape(floor.bounds, (2, 2)) + np.array([[-_MARGIN], [_MARGIN]])
        self.resolution = RESOLUTION * math.ceil(math.sqrt(np.prod(high - low) / _MAX_CELLS) / RESOLUTION)
        self.origin = np.floor((low - padding) / self.resolution) * self.resolution
        columns, rows = np.ceil((high + padding - self.origin) / self.resolution).astype(int).tolist()
        self.shape = rows, columns
        self._x, self._y = (
            at + (np.arange(n) + 0.5) * self.resolution for at, n in zip(self.origin, (columns, rows), strict=True)
        )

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

    def _windows(self, bounds: ArrayLike) -> list[tuple[slice, slice]]:
        low, high = (np.reshape(bounds, (-1, 2, 2)) - self.origin).swapaxes(0, 1) / self.resolution
        cells = np.hstack([np.floor(low), np.ceil(high)]).clip(0, self.shape[::-1] * 2).astype(int)
        return [(slice(y0, y1), slice(x0, x1)) for x0, y0, x1, y1 in cells.tolist()]

    def window(self, bounds: ArrayLike) -> tuple[slice, slice]:
        """The rows and columns that reach into a rectangle, given as its least x and y and then its greatest."""
        return self._windows(bounds)[0]

    def centred_in(self, region: shapely.Geometry) -> Indices:
        """The cells whose centres lie in a region."""
        return np.empty(0, np.intp) if region.is_empty else self._centred_in(region, *self.window(region.bounds))

    def _centred_in(self, region: shapely.Geometry, rows: slice, columns: slice) -> Indices:
        row, column = shapely.intersects_xy(region, self._x[None, columns], self._y[rows, None]).nonzero()
        return np.asarray((row + rows.start) * self.shape[1] + column + columns.start)

    def covered_by(self, regions: Iterable[shapely.Geometry]) -> Cells:
        return self.marked(map(self.centred_in, regions))

    def touched_by(self, convex: Sequence[shapely.Geometry]) -> Indices:
        """The cells that convex shapes reach into, so that a chair's leg cannot fall between the cells' centres."""
        if not len(convex):
            return np.empty(0, np.intp)
        corners, owner = shapely.get_coordinates(convex, return_index=True)
        cell = (self.resolution / 2 - _ROUNDING) * np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])
        swept = shapely.linestrings((corners[:, None] + cell).reshape(-1, 2), indices=owner.repeat(len(cell)))
        hulls = shapely.convex_hull(swept)
        windows = zip(hulls, self._windows(shapely.bounds(hulls)), strict=True)
        return np.unique(np.concatenate([self._centred_in(hull, *window) for hull, window in windows]))
