"""What whole buildings cost beside a flat: time for each object, memory, and Gazebo's real-time factor.

python -m benchmarks.buildings [PROMPT...] [--seeds 3] [--no-gazebo]

Each world is made with every format in a process of its own. Time is CPU time, less that of making an empty room, which
is mostly start-up. Doors are not counted as objects. Figures are medians over the seeds, and memory is the greatest.
Gazebo runs the first seed's world.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import shapely

from benchmarks.gazebo import find_gz, gazebo

PROMPTS = ("a two-bedroom flat", "a 100 x 60 m warehouse", "a 40-room ward floor")
_EMPTY = "an empty room of 3 x 3 m"
_SIMULATED = 15.0  # seconds: long enough that the spread of Gazebo's start-up counts for little


@dataclass(frozen=True)
class Run:
    is_certified: bool
    seconds: float
    megabytes: float
    objects: int
    rack_share: float


def run(prompt: str, seed: int, out: Path) -> Run:
    command = [sys.executable, "-m", "vipscene_core.cli", "generate", prompt, "--seed", str(seed), "--out", str(out)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    scene = json.loads((out / "scene.json").read_text())
    floor = sum(shapely.Polygon(room["outline"]).area for room in scene["rooms"])
    racks = sum(each["size"][0] * each["size"][1] for each in scene["objects"] if each["category"] == "pallet rack")
    return Run(
        status == 0, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, len(scene["objects"]), racks / floor
    )


def _real_time_factor(world: Path) -> str:
    if (gz := find_gz()) is None:
        return "no Gazebo"
    with gazebo(gz) as simulator:
        return f"{simulator.real_time_factor(world / 'world.sdf', _SIMULATED):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("prompts", nargs="*", default=PROMPTS)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--no-gazebo", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        start_up = min(run(_EMPTY, seed, Path(scratch, f"empty_{seed}")).seconds for seed in range(2))
        print(f"An empty room takes {start_up:.1f} s.\n")
        print("| Prompt | Certified | Objects | CPU-s | ms an object | MB | Racks | Real-time factor |")
        print("|---" * 8 + "|")
        for number, prompt in enumerate(args.prompts):
            folders = [Path(scratch, f"{number}_{seed}") for seed in range(args.seeds)]
            runs = [run(prompt, seed, folder) for seed, folder in enumerate(folders)]
            cells = (
                prompt,
                f"{sum(each.is_certified for each in runs)} of {len(runs)}",
                f"{statistics.median(each.objects for each in runs):.0f}",
                f"{statistics.median(each.seconds for each in runs):.1f}",
                f"{statistics.median(1000 * (each.seconds - start_up) / each.objects for each in runs):.0f}",
                f"{max(each.megabytes for each in runs):.0f}",
                f"{statistics.median(each.rack_share for each in runs):.0%}",
                "not run" if args.no_gazebo else _real_time_factor(folders[0]),
            )
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
