"""Where the centre of an upright cylinder can be, as a polygon that is traced from the occupancy grid."""

from __future__ import annotations

import math

import numpy as np
import shapely

from sim_export.grid import Cells, Grid, Indices
from sim_export.occupancy import STEP, THROUGH, floor_of, off_limits, sections
from sim_export.pose import Array
from sim_export.world import World

PRECISION = 1e-4
"""Metres to which polygons are snapped as they are united. GEOS can fail on sides that all but coincide."""
_FLAT = math.tan(math.pi / 8)  # half the side of an octagon round a unit circle


def _rectangles(cells: Cells) -> Array:
    """(n, 2, 2): the least and greatest column and row edges of rectangles that cover the cells exactly."""
    rows, edges = np.nonzero(np.diff(cells, axis=1, prepend=False, append=False))
    runs = np.c_[edges[::2], edges[1::2], rows[::2]]
    runs = runs[np.lexsort(runs.T[::-1])]
    is_first = np.r_[True, (np.diff(runs, axis=0) != (0, 0, 1)).any(axis=1)]
    first, last = runs[is_first], runs[np.roll(is_first, -1)]
    return np.stack([first[:, [0, 2]], last[:, [1, 2]] + (0, 1)], axis=1).astype(float)


def _grown(grid: Grid, cells: Cells, radius: float) -> shapely.Geometry:
    """The cells and all within a radius of them. Corners are cut as an octagon's, which needs few vertices."""
    (x0, y0), (x1, y1) = np.moveaxis(grid.origin + _rectangles(cells) * grid.resolution, 0, -1)
    far, near = radius, radius * _FLAT
    x = [x1 + far, x1 + near, x0 - near, x0 - far, x0 - far, x0 - near, x1 + near, x1 + far]
    y = [y1 + near, y1 + far, y1 + far, y1 + near, y0 - near, y0 - far, y0 - far, y0 - near]
    return shapely.union_all(shapely.polygons(np.stack([x, y], axis=-1).swapaxes(0, 1)), grid_size=PRECISION)


def _edge_cells(grid: Grid, ground: shapely.Geometry) -> Indices:
    """The cells next to the ground, which on a large floor are far fewer than those on it."""
    around = ground.buffer(grid.resolution / 2, join_style="mitre").segmentize(grid.resolution / 2)
    cells = grid.indices_at(shapely.get_coordinates(around))
    return cells[~shapely.intersects_xy(ground, grid.centres(cells))]


def free_space(world: World, radius: float, height: float) -> shapely.Polygon:
    """The largest connected part, which may be empty. It is clear on the keep-out mask of a robot of that height."""
    grid = Grid(ground := floor_of(world.areas, THROUGH))
    taken = grid.marked(grid.touched_by(sections(model, STEP, height)) for model in world.models)
    blocked = taken | off_limits(grid, world.areas, height) | grid.marked([_edge_cells(grid, ground)])
    free = ground.difference(_grown(grid, blocked, radius))
    largest = max(shapely.get_parts(free), key=lambda part: part.area, default=shapely.Polygon())
    return largest.simplify(PRECISION)
