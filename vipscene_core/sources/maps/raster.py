"""Morphology on a map's cells, in metres, and the ways between cells and polygons."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage
from skimage import measure
from skimage.segmentation import watershed

from sim_export.grid import Cells
from sim_export.pose import Array

Labels = NDArray[np.int32]
"""For each cell the number of its region, or 0."""


def components(cells: Cells, *, diagonal: bool = False) -> Labels:
    return np.asarray(cv2.connectedComponents(cells.astype(np.uint8), connectivity=8 if diagonal else 4)[1], np.int32)


def on_border(values: np.ndarray) -> np.ndarray:
    """Those of the outermost cells."""
    return np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])


def grown(seeds: Labels, depth: np.ndarray, within: Cells) -> Labels:
    """A watershed, from the deepest cells outwards. Only the seeds' rims are queued, so their area costs nothing."""
    inner = ndimage.binary_erosion(seeds > 0)
    return np.asarray(np.where(inner, seeds, watershed(-depth, seeds, mask=within & ~inner)), np.int32)


@dataclass(frozen=True)
class Window:
    """A rectangle of a map's cells. Its methods take arrays of its own shape, and metres in the image's frame."""

    resolution: float
    rows: slice
    columns: slice

    @property
    def index(self) -> tuple[slice, slice]:
        """Into an array of the whole map."""
        return self.rows, self.columns

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows.stop - self.rows.start, self.columns.stop - self.columns.start

    @property
    def _first_centre(self) -> Array:
        return (np.array([self.columns.start, self.rows.start]) + 0.5) * self.resolution

    def _part(self, low: Array, high: Array) -> Window:
        """Between two (row, column) of its own."""
        start = np.array([self.rows.start, self.columns.start])
        (row, column), (last_row, last_column) = (np.clip([low, high], 0, self.shape) + start).astype(int).tolist()
        return Window(self.resolution, slice(row, last_row), slice(column, last_column))

    def around(self, shape: shapely.Geometry, margin: float) -> Window:
        low, high = self.cells_at(np.reshape(shape.bounds, (2, 2)) + np.array([[-margin], [margin]])).T
        return self._part(np.floor(low), np.ceil(high) + 1)

    def within(self, outer: Window) -> tuple[slice, slice]:
        """Its index into an array of a larger window."""
        row, column = self.rows.start - outer.rows.start, self.columns.start - outer.columns.start
        return slice(row, row + self.shape[0]), slice(column, column + self.shape[1])

    def regions(self, labels: Labels, margin: float = 0.0) -> Iterator[tuple[int, Window, Cells]]:
        """Each label with a window round it, and its cells in that window."""
        pad = 1 + round(margin / self.resolution)
        for number, found in enumerate(ndimage.find_objects(labels), 1):
            if found is not None:
                low, high = np.array([(each.start, each.stop) for each in found]).T
                window = self._part(low - pad, high + pad)
                yield number, window, labels[window.within(self)] == number

    def cells_at(self, points: Array) -> Array:
        """(2, ...): the fractional row and column of (..., 2) points."""
        return np.moveaxis((points - self._first_centre) / self.resolution, -1, 0)[::-1]

    def sample(self, values: np.ndarray, points: Array, order: int = 0) -> np.ndarray:
        """At (..., 2) points: the nearest cell's value, or with `order` 1 the interpolated one."""
        return np.asarray(ndimage.map_coordinates(values, self.cells_at(points), order=order, mode="nearest"))

    def centres(self, cells: Cells) -> Array:
        """(n, 2)."""
        return np.asarray(np.argwhere(cells)[:, ::-1] * self.resolution + self._first_centre)

    def area(self, cells: Cells) -> float:
        return float(np.count_nonzero(cells) * self.resolution**2)

    def depth(self, cells: Cells) -> NDArray[np.float32]:
        """Metres from each cell's centre to that of the nearest cell that is not set."""
        steps = cv2.distanceTransform(cells.astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
        return np.asarray(steps * np.float32(self.resolution))

    def dilated(self, cells: Cells, radius: float) -> Cells:
        return self.depth(~cells) <= radius + 1e-4

    def opened(self, cells: Cells, radius: float) -> Cells:
        """Those that a disc can reach."""
        return self.dilated(self.depth(cells) > radius + 1e-4, radius) & cells

    def closed(self, cells: Cells, radius: float) -> Cells:
        return ~self.opened(~cells, radius)

    def inside(self, shape: shapely.Geometry) -> Cells:
        """The cells whose centres lie in a shape."""
        x, y = (self._first_centre[axis] + np.arange(self.shape[1 - axis]) * self.resolution for axis in (0, 1))
        return np.asarray(shapely.intersects_xy(shape, x[None], y[:, None]))

    def contours(self, cells: Cells) -> list[Array]:
        """Closed (n, 2) rings along the cells' edges, the longest first."""
        rings = measure.find_contours(np.pad(cells, 1), 0.5, fully_connected="high")
        return [(ring[:, ::-1] - 1) * self.resolution + self._first_centre for ring in sorted(rings, key=len)[::-1]]
