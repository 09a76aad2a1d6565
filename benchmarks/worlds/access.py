"""How much of a flat a robot reaches on the keep-out mask, by a flood fill that shares no code with the product.

python -m benchmarks.worlds.access [--count 200]

As in Nav2's costmap, a cell is free to the robot if no masked cell's centre is within its radius. The fill begins at
the world's start pose and goes from cell to cell by their sides.
"""

from __future__ import annotations

import argparse
import itertools
import json
import math
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
import yaml

import vipscene_core

PROMPTS = (
    "a two-bedroom flat",
    "a one-bedroom flat with a study",
    "a three-bedroom apartment with a dining room",
    "a small flat with a bedroom, a kitchen and a bathroom",
    "a flat with a living room, a kitchen with an island, a nursery and a laundry room",
)
RADII = (0.22, 0.15, 0.33)
ENOUGH = 0.95


def reached_share(world: Path, radius: float) -> float:
    """Of the cells on which the robot fits."""
    mask = yaml.safe_load((world / "keepout.yaml").read_text())
    free = np.ascontiguousarray(cv2.imread(str(world / mask["image"]), cv2.IMREAD_GRAYSCALE)[::-1] > 250, np.uint8)
    fits = (cv2.distanceTransform(free, cv2.DIST_L2, cv2.DIST_MASK_PRECISE) * mask["resolution"] > radius).astype("u1")
    start = json.loads((world / "certificate.json").read_text())["start_pose"]["position"]
    column, row = (math.floor((start[axis] - mask["origin"][axis]) / mask["resolution"]) for axis in (0, 1))
    total = fits.sum()
    return cv2.floodFill(fits, None, (column, row), 2, flags=4)[0] / total if fits[row, column] else 0.0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the first flat")
    options, shares, sound = parser.parse_args(), [], 0
    kinds = zip(range(options.count), itertools.cycle(PROMPTS), itertools.cycle(RADII), strict=False)
    for index, prompt, radius in kinds:
        with tempfile.TemporaryDirectory() as out:
            began, seed = time.process_time(), options.seed + index
            result = vipscene_core.generate(prompt, out=out, seed=seed, robot_radius=radius, formats="map")
            shares.append(reached_share(Path(out), radius))
            sound += result.exit_status == 0
            seconds = time.process_time() - began
            print(
                f"{shares[-1]:.3f} {seconds:4.1f} s  radius {radius}, seed {seed}, {prompt}: {result.message}",
                flush=True,
            )
    reached = sum(share >= ENOUGH for share in shares)
    print(f"{sound} of {len(shares)} certified, {reached} at least {ENOUGH:.0%} reachable, the worst {min(shares):.1%}")


if __name__ == "__main__":
    main()
