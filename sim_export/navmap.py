"""Maps for Nav2, in the world's frame: a slice at the lidar's height, and a keep-out mask for the whole robot."""

from __future__ import annotations

import math
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import shapely
import yaml
from numpy.typing import NDArray
from PIL import Image

from sim_export.occupancy import STEP, THROUGH, floor_of, left_out, sections, unseen
from sim_export.world import World

RESOLUTION = 0.05
"""Metres a cell, as Nav2's costmaps have it."""
OCCUPIED, UNKNOWN, FREE = 0, 205, 254
_FREE_THRESHOLD = 0.196  # at the usual 0.25, Nav2 would read unknown cells as free
_MARGIN = 0.5  # metres of unknown around the rooms
_MAX_CELLS = 16_000_000  # a larger map gets larger cells
_HAIR = 1e-6  # metres: a wall that lies on a cell's edge does not take the cell


class _Grid:
    """Row 0 is at the least y."""

    def __init__(self, floor: shapely.Geometry) -> None:
        low, high = np.reshape(floor.bounds, (2, 2)) + np.array([[-_MARGIN], [_MARGIN]])
        self.resolution = RESOLUTION * math.ceil(math.sqrt(np.prod(high - low) / _MAX_CELLS) / RESOLUTION)
        self.origin = np.floor(low / self.resolution) * self.resolution
        self.shape = np.ceil((high - self.origin) / self.resolution).astype(int)[::-1]

    def _mark(self, cells: NDArray[np.bool_], region: shapely.Geometry) -> None:
        low, high = (np.reshape(region.bounds, (2, 2)) - self.origin) / self.resolution
        (x0, y0), (x1, y1) = np.clip([np.floor(low), np.ceil(high)], 0, self.shape[::-1]).astype(int)
        x = self.origin[0] + (np.arange(x0, x1) + 0.5) * self.resolution
        y = self.origin[1] + (np.arange(y0, y1) + 0.5) * self.resolution
        cells[y0:y1, x0:x1] |= shapely.intersects_xy(region, x[None], y[:, None])

    def centred_in(self, regions: Iterable[shapely.Geometry]) -> NDArray[np.bool_]:
        cells = np.zeros(self.shape, bool)
        for region in regions:
            self._mark(cells, region)
        return cells

    def touched_by(self, convex: Iterable[shapely.Geometry]) -> NDArray[np.bool_]:
        """So that a chair's leg cannot fall between the cells' centres."""
        cell = (self.resolution / 2 - _HAIR) * np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])
        swept = ((shapely.get_coordinates(each)[:, None] + cell).reshape(-1, 2) for each in convex)
        return self.centred_in(shapely.convex_hull(shapely.linestrings(points)) for points in swept)

    def write(self, values: NDArray[np.int_], path: Path) -> None:
        Image.fromarray(values[::-1].astype(np.uint8)).save(path.with_suffix(".pgm"))
        description = {
            "image": path.with_suffix(".pgm").name,
            "mode": "trinary",
            "resolution": round(self.resolution, 6),
            "origin": [*self.origin.round(6).tolist(), 0.0],
            "negate": 0,
            "occupied_thresh": 0.65,
            "free_thresh": _FREE_THRESHOLD,
        }
        path.write_text(yaml.safe_dump(description, sort_keys=False, default_flow_style=None), encoding="utf-8")


def write_maps(world: World, folder: Path) -> None:
    """map.yaml and keepout.yaml, each with its image. Both show collision shapes, and so no rugs.

    They are safe in the real room too: floor that was not seen is not free, nor is that under what was left out.
    """
    floor, robot = floor_of(world.areas, THROUGH), world.robot
    grid = _Grid(floor)
    known = grid.centred_in(shapely.get_parts(floor)) & ~grid.centred_in(unseen(world.areas))

    def blocked(low: float, high: float) -> NDArray[np.bool_]:
        parts = [part for model in world.models for part in sections(model, low, high)]
        return grid.touched_by([*parts, *left_out(world.areas, low, high)])

    seen = blocked(robot.lidar_height - _HAIR, robot.lidar_height + _HAIR)
    grid.write(np.where(seen, OCCUPIED, np.where(known, FREE, UNKNOWN)), folder / "map.yaml")
    grid.write(np.where(blocked(STEP, robot.height) | ~known, OCCUPIED, FREE), folder / "keepout.yaml")
