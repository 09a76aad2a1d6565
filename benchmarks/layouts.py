"""Certify a folder of layouts, as they are and roughened like annotated scans.

python benchmarks/layouts.py LAYOUTS [--seed N] [--keep DIR] [--only as-given|roughened]
"""

from __future__ import annotations

import argparse
import json
import math
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

import vipscene_core
from sim_export.native import bullet, quiet


def roughened(layout: dict[str, Any], rng: np.random.Generator) -> dict[str, Any]:
    """No room; each box moved up to 10 cm, grown up to 10 cm a side and turned 3°; half float or sink by 10-20 cm."""
    objects = []
    for item in layout["objects"]:
        lift = rng.choice([-1, 0, 0, 1]) * rng.uniform(0.1, 0.2)
        growth = np.minimum(rng.uniform(0, 0.1, 3), np.multiply(item["size"], 0.25))
        position = np.add(item["position"], (*rng.uniform(-0.1, 0.1, 2), lift))
        size, yaw = (item["size"] + growth).tolist(), item["yaw"] + rng.normal(0, math.radians(3))
        objects.append({"category": item["category"], "size": size, "position": position.tolist(), "yaw": yaw})
    return {"format": 1, "objects": objects}


def drift_in_plain_pybullet(world_sdf: Path) -> float:
    """The farthest that any body goes in 5 s after a user's own `loadSDF`, in metres."""
    with bullet() as client, quiet():
        client.setGravity(0, 0, -9.81)
        bodies = client.loadSDF(str(world_sdf))
        start = [client.getBasePositionAndOrientation(body)[0] for body in bodies]
        for _ in range(1200):
            client.stepSimulation()
        return max(
            math.dist(at, client.getBasePositionAndOrientation(b)[0]) for b, at in zip(bodies, start, strict=True)
        )


def run(name: str, layouts: dict[str, dict[str, Any]], folder: Path, seed: int, plain: bool) -> None:
    given = certified = 0
    shifts, seconds, drifts = [], [], []
    for stem, layout in layouts.items():
        source = folder / f"{stem}.json"
        source.write_text(json.dumps(layout))
        start = time.process_time()
        result = vipscene_core.generate(source=source, out=folder / stem, seed=seed, bodies="dynamic", overwrite=True)
        seconds.append(time.process_time() - start)
        before = {item["id"]: item for item in json.loads((result.folder / "layout.json").read_text())["objects"]}
        moved = [math.dist(item["position"], before[item["id"]]["position"]) for item in result.objects]
        shifts += moved
        given, certified = given + len(before), certified + result.certified
        drifts += [drift_in_plain_pybullet(result.world_sdf)] if plain else []
        print(f"  {stem}: {result.message}, largest shift {max(moved):.2f} m, {seconds[-1]:.1f} s", *result.dropped)
    print(
        f"{name}: {certified} of {len(layouts)} certified; {len(shifts)} of {given} objects kept "
        f"({len(shifts) / given:.1%}); shift median {np.median(shifts) * 100:.1f} cm, "
        f"95th percentile {np.percentile(shifts, 95) * 100:.1f} cm; CPU seconds median {np.median(seconds):.1f}, "
        f"most {max(seconds):.1f}" + (f"; plain loadSDF drifts at most {max(drifts) * 1000:.1f} mm" if plain else "")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("layouts", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="leave the worlds in this folder")
    parser.add_argument("--only", choices=["as-given", "roughened"])
    parser.add_argument("--plain", action="store_true", help="also run each world for 5 s after a plain loadSDF")
    args = parser.parse_args()
    sound = {path.stem: json.loads(path.read_text()) for path in sorted(args.layouts.glob("*.json"))}
    rng = np.random.default_rng(args.seed)
    sets = {"as-given": sound, "roughened": {stem: roughened(layout, rng) for stem, layout in sound.items()}}
    with tempfile.TemporaryDirectory() as scratch:
        for name in [args.only] if args.only else sets:
            (folder := (args.keep or Path(scratch)) / name).mkdir(parents=True, exist_ok=True)
            run(name, sets[name], folder, args.seed, args.plain)


if __name__ == "__main__":
    main()
