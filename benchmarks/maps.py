"""Make a world from each Nav2 map or RoomPlan scan, and measure it against its source.

python benchmarks/maps.py SOURCE... [--prompt TEXT] [--seed N] [--keep DIR]

Of a map: the share of its floor, and of all its free cells, that is free on the world's own map; the share of its
occupied cells within 15 cm of one that is occupied there; and the share of where a robot could drive that it still can.
Access is the certificate's: furniture from a prompt takes floor, and should leave this as it is with the map alone.
"""

from __future__ import annotations

import argparse
import json
import resource
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

import vipscene_core
from sim_export.grid import Cells
from sim_export.pose import Array
from vipscene_core.result import Result
from vipscene_core.sources.maps.files import map_file_of
from vipscene_core.sources.maps.map_file import OccupancyMap, read_map

NEAR = 0.15  # metres
ROBOT = 0.22  # metres, its radius
SPARE = 0.1  # metres beyond that which a way has on the source, for it to count as open


def centres(grid: OccupancyMap, cells: Cells) -> Array:
    """(n, 2), in the map's frame."""
    points = (np.argwhere(cells)[:, ::-1] + 0.5) * grid.resolution
    return grid.map_from_image.apply(np.c_[points, np.zeros(len(points))])[:, :2]


def values_at(grid: OccupancyMap, cells: Cells, points: Array) -> Cells:
    """On a world's map, which is not turned."""
    steps = np.floor((points - grid.map_from_image.xyz[:2]) / grid.resolution + 1e-6)
    return ndimage.map_coordinates(cells, steps.T[::-1], order=0, cval=False)


def reachable(grid: OccupancyMap, radius: float) -> Cells:
    """The largest region in which a robot's centre can be."""
    clearance = (ndimage.distance_transform_edt(np.pad(grid.free & ~grid.unexplored, 1)) - 0.5) * grid.resolution
    labels, _ = ndimage.label(clearance[1:-1, 1:-1] >= radius)
    return labels == np.bincount(labels[labels > 0], minlength=2)[1:].argmax() + 1


def floor_of(grid: OccupancyMap) -> Cells:
    """The free cells joined to where a robot can drive, less those that are only a map saver's unknown grey."""
    return ndimage.binary_propagation(reachable(grid, ROBOT), mask=grid.free & ~grid.unexplored)


def against_map(path: Path, result: Result) -> str:
    given, made = read_map(path), read_map(result.map_yaml)
    free, floor = (values_at(made, made.free, centres(given, each)).mean() for each in (given.free, floor_of(given)))
    distances, _ = KDTree(centres(made, made.occupied)).query(centres(given, given.occupied))
    in_reach = ndimage.distance_transform_edt(~reachable(made, ROBOT), made.resolution) <= SPARE
    reached = values_at(made, in_reach, centres(given, reachable(given, ROBOT + SPARE))).mean()
    near = np.mean(distances <= NEAR + 1e-6)
    access = result.certificate["checks"]["access"]["worst"]
    sides = [len(room["outline"]) for room in result.scene["rooms"]]
    return (
        f"floor {floor:.1%} (all free cells {free:.1%}), occupied {near:.1%}, reached {reached:.1%}; "
        f"access {access:.1%}; {len(sides)} rooms of {statistics.fmean(sides):.1f} walls (at most {max(sides)})"
    )


def against_scan(path: Path, result: Result) -> str:
    given = json.loads((result.folder / "layout.json").read_text())
    openings = sum(len(room["openings"]) for room in json.loads((result.folder / "scene.json").read_text())["rooms"])
    kept = len({item["id"] for item in given["objects"]} & {item["id"] for item in result.objects})
    found = f"{len(result.scene['rooms'])} rooms, {openings} openings, {kept} objects"
    if path.suffix != ".json":
        return found
    scan = json.loads(path.read_bytes())
    scanned = sum(len(scan[key]) for key in ("doors", "windows", "openings"))
    return f"{found}; scanned: {len(scan.get('sections', ()))}, {scanned}, {len(scan['objects'])}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path, nargs="+")
    parser.add_argument("--prompt", default="")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for source in arguments.sources:
            out, start = (arguments.keep or Path(scratch)) / source.stem, time.process_time()
            fields = {"seed": arguments.seed, "overwrite": True, "formats": None if arguments.keep else "map"}
            result = vipscene_core.generate(arguments.prompt, source=source, out=out, **fields)
            seconds, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
            figures = against_map(path, result) if (path := map_file_of(source)) else against_scan(source, result)
            print(f"{source.stem}: {figures}. {result.message}. {seconds:.1f} CPU-s, {peak:.1f} GB so far", flush=True)


if __name__ == "__main__":
    main()
