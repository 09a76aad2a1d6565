"""Exposure and depth in pictures from a robot's height, in Gazebo and MuJoCo.

MUJOCO_GL=egl python -m benchmarks.engines.eye_level [--keep DIR] [--sheet FILE.jpg] [WORLD ...]
"""

from __future__ import annotations

import argparse
import math
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import shapely
from PIL import Image

import vipscene_core
from benchmarks.engines.cameras import Picture, from_gazebo, from_mujoco
from benchmarks.gazebo import find_gz, gazebo
from benchmarks.varied import worlds_folder
from sim_export.occupancy import sections
from sim_export.pose import Pose
from sim_export.reading import read_world

PROMPTS = (
    "a two-bedroom flat",
    "a kitchen",
    "a 100 x 60 m warehouse",
    "a hospital",
    "an office floor with 12 offices",
    "a living room",
    "a classroom",
    "a supermarket",
    "a three-bedroom house",
    "a restaurant",
)
EYE, SIZE = 1.2, (320, 200)
CLIPPED = 254
"""A pixel clips if any of its channels reaches this."""


def viewpoints(folder: Path, count: int) -> list[Pose]:
    """In rooms spread over the building from the largest down: at a free spot, looking across the room."""
    world, rng = read_world(folder).world, np.random.default_rng(0)
    solids = shapely.STRtree([part for model in world.models for part in sections(model, 0.5, 2.0)])
    rooms = sorted((shapely.Polygon(area.outline) for area in world.areas), key=lambda room: -room.area)
    poses = []
    for room in (rooms[index] for index in np.linspace(0, len(rooms) - 1, count).round().astype(int)):
        spots = shapely.points(rng.uniform(room.bounds[:2], room.bounds[2:], (60, 2)))
        spots = spots[shapely.contains(room, spots)]
        _, clearances = solids.query_nearest(spots, return_distance=True, all_matches=False)
        spots = sorted(spots[clearances >= min(0.5, clearances.max())], key=room.centroid.distance)
        spot = spots[rng.integers(2 * len(spots) // 3, len(spots))]
        yaw = math.atan2(room.centroid.y - spot.y, room.centroid.x - spot.x)
        poses.append(Pose((spot.x, spot.y, EYE), (0.0, 0.1, yaw)))
    return poses


def figures(pictures: Sequence[Picture]) -> tuple[float, float, float]:
    """The shares of the pixels that clip and that have no depth; and the darkest mean grey."""
    clipped = np.mean([each.rgb.max(axis=2) >= CLIPPED for each in pictures])
    depthless = np.mean([~np.isfinite(each.depth) for each in pictures])
    return float(clipped), float(depthless), min(float(each.rgb.mean()) for each in pictures)


def _buildings(folder: Path) -> Iterator[Path]:
    for seed, prompt in enumerate(PROMPTS):
        if not (world := folder / prompt.replace(" ", "_")).exists():
            vipscene_core.generate(prompt, out=world, seed=seed, allow_unmet=True, formats="mjcf")
        yield world


def _sheet(pictures: Sequence[np.ndarray]) -> Image.Image:
    columns, (width, height) = min(5, len(pictures) // 2), np.add(SIZE, 4).tolist()
    sheet = Image.new("RGB", (columns * width, math.ceil(len(pictures) / columns) * height), "white")
    for number, picture in enumerate(pictures):
        sheet.paste(Image.fromarray(picture), (number % columns * width + 2, number // columns * height + 2))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("worlds", nargs="*", type=Path, help="in place of the ten buildings")
    parser.add_argument("--views", type=int, default=4, help="of each")
    parser.add_argument("--keep", type=Path, help="leave the worlds in this folder, and use those that are there")
    parser.add_argument("--sheet", type=Path, help="each building's deepest view: Gazebo's above, MuJoCo's below")
    args = parser.parse_args()
    gz = find_gz() or parser.error("Gazebo is missing: tools/setup-gazebo.sh .gazebo")
    with worlds_folder(args.keep) as folder, gazebo(gz) as simulator:
        engines = {"Gazebo": partial(from_gazebo, simulator=simulator), "MuJoCo": from_mujoco}
        shown: dict[str, list[np.ndarray]] = {name: [] for name in engines}
        for world in args.worlds or _buildings(folder):
            poses = viewpoints(world, args.views)
            for name, photograph in engines.items():
                pictures = photograph(world, poses, SIZE)
                clipped, depthless, darkest = figures(pictures)
                print(f"{world.name}, {name}: {clipped:.2%} clip, {depthless:.2%} no depth, darkest {darkest:.0f}/255")
                shown[name].append(max(pictures, key=lambda each: np.median(each.depth)).rgb)
    if args.sheet:
        _sheet([*shown["Gazebo"], *shown["MuJoCo"]]).save(args.sheet, quality=80, optimize=True)


if __name__ == "__main__":
    main()
