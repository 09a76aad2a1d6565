"""Gazebo's real-time factor with default bodies and no camera, in 20 worlds of all kinds, beside another version's.

python -m benchmarks.engines.speed SOURCE_TREE [--same-rooms] [--sweet-home] [--keep DIR]

Each version makes its own world from each prompt, with built-in furniture unless --sweet-home installs that too.
The two run in turn, and the best run counts, since other work on the machine only ever slows one.
"""

from __future__ import annotations

import argparse
import json
import os
import statistics
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from benchmarks import varied
from benchmarks.gazebo import ROOT, find_gz, gazebo

PROMPTS = (
    *varied.PROMPTS,
    "an office",
    "a meeting room",
    "a garage",
    "a workshop",
    "a cafe",
    "a laboratory",
    "a hospital room",
    "a shop",
    "a one-bedroom flat",
    "a two-bedroom flat",
)
_GENERATE = """
import json, sys, vipscene_core
for out, request in json.load(sys.stdin).items():
    vipscene_core.generate(**request, out=out, seed=1, formats=["sdf"])
"""


def _make(tree: Path, requests: Mapping[Path, Mapping[str, str]], home: Path, *, sweet_home: bool) -> None:
    """By the version in `tree`, each world whose folder is not there yet."""
    missing = json.dumps({str(out): request for out, request in requests.items() if not out.exists()})
    environment = os.environ | {"PYTHONPATH": str(tree), "VIPSCENE_HOME": str(home)}
    run = partial(subprocess.run, text=True, env=environment, cwd=tree, check=True)
    if sweet_home:
        run([sys.executable, "-m", "vipscene_core.cli", "assets", "install"], stdout=subprocess.DEVNULL)
    run([sys.executable, "-c", _GENERATE], input=missing)


def _moving_models(sdf: Path) -> int:
    """Those that are free or have joints."""
    return len(ET.parse(sdf).findall("world/model[static='0']"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tree", type=Path, help="the other version's source")
    parser.add_argument("--same-rooms", action="store_true", help="this version builds the other's layouts")
    parser.add_argument("--sweet-home", action="store_true", help="with Sweet Home 3D's furniture, as after make")
    parser.add_argument("--runs", type=int, default=2, help="of each world")
    parser.add_argument("--seconds", type=float, default=4.0, help="to simulate")
    parser.add_argument("--keep", type=Path, help="leave the worlds in this folder, and use those that are there")
    args = parser.parse_args()
    gz = find_gz() or parser.error("Gazebo is missing: tools/setup-gazebo.sh .gazebo")
    with varied.worlds_folder(args.keep) as folder, gazebo(gz) as simulator:
        folder = folder.absolute()
        theirs = {folder / f"theirs_{number}": {"prompt": prompt} for number, prompt in enumerate(PROMPTS)}
        if args.same_rooms:
            ours = {folder / f"same_{number}": {"source": str(out / "scene.json")} for number, out in enumerate(theirs)}
        else:
            ours = {folder / f"ours_{number}": request for number, request in enumerate(theirs.values())}
        _make(args.tree.absolute(), theirs, folder / "their_home", sweet_home=args.sweet_home)
        _make(ROOT, ours, folder / "our_home", sweet_home=args.sweet_home)
        print("| Prompt | Other: models that move | Real-time factor | This: models that move | Real-time factor |")
        print("|---" * 5 + "|")
        rows = []
        for prompt, *worlds in zip(PROMPTS, theirs, ours, strict=True):
            files = [world / "world.sdf" for world in worlds]
            runs = [[simulator.real_time_factor(file, args.seconds) for file in files] for _ in range(args.runs)]
            rows.append([max(each) for each in zip(*runs, strict=True)])
            cells = (f"{_moving_models(file)} | {factor:.2f}" for file, factor in zip(files, rows[-1], strict=True))
            print(f"| {prompt} | {' | '.join(cells)} |", flush=True)
        for version, factors in zip(("The other version", "This"), zip(*rows, strict=True), strict=True):
            print(f"{version}: median {statistics.median(factors):.2f}, least {min(factors):.2f}")


if __name__ == "__main__":
    main()
