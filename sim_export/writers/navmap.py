"""Maps for Nav2, in the world's frame: a slice at the lidar's height, and a keep-out mask for the whole robot."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import shapely
import yaml
from numpy.typing import NDArray
from PIL import Image

from sim_export.grid import Cells, Grid
from sim_export.occupancy import STEP, THROUGH, floor_of, left_out, off_limits, sections, unseen
from sim_export.world import World

OCCUPIED, UNKNOWN, FREE = 0, 205, 254
_FREE_THRESHOLD = 0.196  # at the usual 0.25, Nav2 would read unknown cells as free
_BEAM = 1e-6  # metres: half the thickness of the lidar's slice


def _write(grid: Grid, values: NDArray[np.int_], path: Path) -> None:
    Image.fromarray(values[::-1].astype(np.uint8)).save(path.with_suffix(".pgm"))
    description = {
        "image": path.with_suffix(".pgm").name,
        "mode": "trinary",
        "resolution": round(grid.resolution, 6),
        "origin": [*grid.origin.round(6).tolist(), 0.0],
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
    grid = Grid(floor)
    ground = grid.covered_by(shapely.get_parts(floor))

    def solid(low: float, high: float) -> Cells:
        return grid.marked([grid.touched_by([each for model in world.models for each in sections(model, low, high)])])

    beam = robot.lidar_height - _BEAM, robot.lidar_height + _BEAM
    seen = solid(*beam) | grid.marked([grid.touched_by(left_out(world.areas, *beam))])
    known = ground & ~unseen(grid, world.areas)
    _write(grid, np.where(seen, OCCUPIED, np.where(known, FREE, UNKNOWN)), folder / "map.yaml")
    masked = solid(STEP, robot.height) | off_limits(grid, world.areas, robot.height) | ~ground
    _write(grid, np.where(masked, OCCUPIED, FREE), folder / "keepout.yaml")
