"""Where a round robot can get to on the occupancy grid. Placing, repair and the check Access all ask here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage

from sim_export.grid import RESOLUTION, Cells, Grid, Indices
from sim_export.occupancy import THROUGH, across, floor_of
from sim_export.pose import Array
from sim_export.world import Area, Door

REACHABLE_SHARE = 0.95
"""Of the floor on which a robot fits, when access is demanded."""
PLANNER_MARGIN = 1.5 * RESOLUTION
"""Metres on a robot's radius that keep a passage open on the map, wherever the cells' edges fall.

Each side of it may lose a cell, and its middle may lie half a cell from any cell's centre. A slanting
passage can need half a cell more, which is left to the check.
"""
_DETOUR = 0.5  # metres past an obstacle within which a way round it is sought


@dataclass(frozen=True, eq=False)
class Reach:
    """The floor as a robot's centre has it."""

    regions: NDArray[np.int32]
    """For each cell the number of its connected region, or 0 where the robot does not fit."""
    sizes: NDArray[np.intp]
    """By number, the cells that each region has inside the rooms."""
    shut_doors: tuple[Door, ...]

    @property
    def main(self) -> Cells:
        """The largest region, where the robot starts. It has no cell if the robot fits nowhere."""
        return np.asarray(self.regions == (self.sizes.argmax() or -1))

    @property
    def share(self) -> float:
        return float(self.sizes.max() / max(self.sizes.sum(), 1))

    @property
    def is_open(self) -> bool:
        return self.share >= REACHABLE_SHARE and not self.shut_doors


class Floor:
    """Rooms as they are to a robot of one radius. Outside a door there is ground enough to pass it."""

    def __init__(self, areas: Sequence[Area], radius: float) -> None:
        self.radius, self.grid = radius, Grid(floor_of(areas, THROUGH), padding=radius)
        self.rooms = self.grid.covered_by(shapely.Polygon(area.outline) for area in areas)
        self._ground = floor_of(areas, THROUGH + radius + 2 * self.grid.resolution)
        self._doors = [(door, self._line(door, 0), self._line(door, THROUGH)) for area in areas for door in area.doors]
        self._door_cells = self.grid.marked(line for _, *lines in self._doors for line in lines)

    def _line(self, door: Door, offset: float) -> Indices:
        line = shapely.segmentize(across(door, offset), self.grid.resolution / 2)
        return self.grid.indices_at(shapely.get_coordinates(line))

    @cached_property
    def ground(self) -> Cells:
        return self.grid.covered_by(shapely.get_parts(self._ground))

    def clearance(self, occupied: Cells) -> Array:
        """For each cell, the metres from its centre to the nearest cell that is occupied or off the ground."""
        cells = ndimage.distance_transform_edt(self.ground & ~occupied)
        return np.asarray((cells - 0.5) * self.grid.resolution)

    def fits(self, occupied: Cells) -> Cells:
        """Where the robot's centre can be, going by the cells alone, as a planner does."""
        return np.asarray(self.clearance(occupied) >= self.radius - 1e-9)

    def fits_when_empty(self) -> Cells:
        """Where its centre can be, going by the rooms' exact outlines."""
        return self.grid.covered_by(shapely.get_parts(self._ground.buffer(-self.radius)))

    def without(self, fits: Cells, obstacles: Iterable[shapely.Geometry]) -> Cells:
        """Those of the cells that are a radius or more from the obstacles' exact outlines."""
        left, widened = fits.copy(), shapely.buffer(np.array(list(obstacles), object), self.radius, quad_segs=6)
        left.flat[self.grid.centred_in(widened)] = False
        return left

    def is_way_round(self, before: Cells, after: Cells, bounds: Array) -> bool:
        """Whether new obstacles within some bounds are sure to have cut nothing off, by a look at their surroundings.

        That costs the same on a floor of any size, where `reach` looks at every cell.
        """
        window = self.grid.window(bounds + (self.radius + _DETOUR) * np.array([-1, -1, 1, 1]))
        if (self._door_cells[window] & before[window] & ~after[window]).any():
            return False
        (old, count), (new, _) = ndimage.label(before[window]), ndimage.label(after[window])
        return bool(new.max() == count == np.count_nonzero(np.bincount(old[after[window]])))

    def reach(self, fits: Cells) -> Reach:
        """Cells are joined by their sides only, so that no path slips between two corners."""
        regions, count = ndimage.label(fits)
        sizes = np.bincount(regions[fits & self.rooms], minlength=count + 1)
        main = sizes.argmax() or -1
        shut = (door for door, *lines in self._doors if not all(main in regions.flat[line] for line in lines))
        return Reach(regions, sizes, tuple(shut))
