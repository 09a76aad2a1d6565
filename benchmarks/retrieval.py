"""Retrieval from a noisy half view, and its time in a very large library.

python benchmarks/retrieval.py [--trials N] [--seed N]

Each trial renders one mesh of the library from one camera, at a random yaw and place, adds 1 cm of noise to the depth,
changes the light, and gives retrieval the cloud, its tightest box, the crop and the category. Only furniture categories
with at least five meshes take part, so that there is a choice to make.
"""

from __future__ import annotations

import argparse
import math
import os
import shutil
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
import shapely

from sim_export.pose import Pose, vec3
from sim_export.render import Camera, studio
from vipscene_core.assembly.retrieval.selection import retrieve
from vipscene_core.assets.candidates import candidates, size_gap, turned
from vipscene_core.assets.library import Library
from vipscene_core.catalogue import categories
from vipscene_core.layout import Item
from vipscene_core.model.asset import Entry
from vipscene_core.model.observation import Evidence

NOISE = 0.01  # metres
SIDE = 160  # pixels


def half_view(entry: Entry, library: Library, rng: np.random.Generator) -> tuple[Item, Evidence, float]:
    """What one camera at eye height sees of it, and its true yaw."""
    pose = Pose((*rng.uniform(-3, 3, 2), 0.0), (0, 0, rng.uniform(-math.pi, math.pi)))
    bearing, distance = rng.uniform(0, math.tau), 1.0 + 1.3 * max(entry.size)
    eye = np.add(pose.xyz, (distance * math.cos(bearing), distance * math.sin(bearing), 1.5))
    target = np.add(pose.xyz, (0, 0, entry.size[2] / 2))
    fov = 2 * math.asin(min(math.hypot(*entry.size) / 2 / math.dist(eye, target), 0.9))
    with studio([replace(library.drawn(entry), world_from_model=pose)]) as scene:
        view = scene.view(Camera(vec3(eye), vec3(target), fov, SIDE, SIDE), light=vec3((*rng.normal(0, 0.6, 2), 0.8)))
    rows, columns = np.nonzero(view.model >= 0)
    ahead = (target - eye) / math.dist(eye, target)
    right = np.cross(ahead, (0, 0, 1)) / math.hypot(*ahead[:2])
    across, down = ((each + 0.5 - SIDE / 2) * 2 * math.tan(fov / 2) / SIDE for each in (columns, rows))
    rays = ahead + across[:, None] * right + down[:, None] * np.cross(ahead, right)
    points = eye + rays * (view.depth[rows, columns] + rng.normal(0, NOISE, len(rows)))[:, None]
    a, b, c = shapely.get_coordinates(shapely.oriented_envelope(shapely.multipoints(points[:, :2])))[:3]
    size, yaw = (math.dist(a, b), math.dist(b, c), points[:, 2].max()), math.atan2(*(b - a)[::-1])
    crop = np.dstack([np.clip(view.rgb * rng.uniform(0.7, 1.15), 0, 255), 255 * (view.model >= 0)]).astype(np.uint8)
    item = Item(id="it", category=entry.category, size=size, position=(*(a + c) / 2, 0), yaw=yaw)
    return item, Evidence(points, (crop,), eye[None]), pose.rpy[2]


def accuracy(library: Library, trials: int, rng: np.random.Generator) -> None:
    meshes = [e for e in library.entries() if not e.parametric and categories()[e.category].supports[0] == "floor"]
    counts = Counter(entry.category for entry in meshes)
    meshes, right, fronts = [e for e in meshes if counts[e.category] >= 5], Counter[str](), Counter[str]()
    for entry in (meshes[index] for index in np.resize(rng.permutation(len(meshes)), trials)):
        item, evidence, yaw = half_view(entry, library, rng)
        rivals = [each for each in meshes if each.category == entry.category]
        by_size = min(rivals, key=lambda e: min(size_gap(e.size, size) for size in (item.size, turned(item.size))))
        by_looks = next(each for _, each in candidates(item, evidence, library, 0) if not each.parametric)
        (found,) = retrieve([item], {"it": evidence}, library, 0)
        picks = {"name and size": by_size, "with looks": by_looks, "with ICP": found.asset.entry}
        right.update({way: pick.id == entry.id for way, pick in picks.items()})
        if categories()[entry.category].has_front:
            errors = {"the box alone": item.yaw - yaw, "with ICP": found.item.yaw - yaw}
            fronts.update(
                {"of": 1, **{way: math.cos(error) > math.cos(math.radians(30)) for way, error in errors.items()}}
            )
    total = fronts.pop("of")
    print(f"the model, of {trials}:", ", ".join(f"{way} {count / trials:.0%}" for way, count in right.items()))
    print(f"its front, of {total}:", ", ".join(f"{way} {count / total:.0%}" for way, count in fronts.items()))


def speed(library: Library, rng: np.random.Generator) -> None:
    """The large library repeats the real one's meshes at other sizes. The first round has an empty cache."""
    records = library.index.records()
    picked = [r.entry for r in records if r.entry.category in ("chair", "sofa", "bed", "desk", "armchair")][::8][:10]
    views = [half_view(entry, library, rng) for entry in picked]
    items = [item.but(id=str(number)) for number, (item, _, _) in enumerate(views)]
    with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ, VIPSCENE_HOME=scratch):
        large = Library(Path(shutil.copytree(library.index.folder, Path(scratch) / "library")))
        sizes = rng.uniform(0.8, 1.25, (50_000 - len(records), 3))
        copies = [records[number % len(records)] for number in range(len(sizes))]
        with large.index.editing():
            large.index.put(
                [
                    replace(record, entry=replace(record.entry, id=str(number), size=vec3(record.entry.size * scale)))
                    for number, (record, scale) in enumerate(zip(copies, sizes, strict=True))
                ]
            )
        for state in ("first", "second"):
            # Other points each time, since the fits to a cloud are cached.
            evidence = {str(n): replace(e, points=rng.permutation(e.points)) for n, (_, e, _) in enumerate(views)}
            start = time.process_time()
            retrieve(items, evidence, large, 0)
            print(f"50,000 entries, {state} time: {(time.process_time() - start) / len(items):.2f} CPU-s an object")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=["accuracy", "speed"])
    args = parser.parse_args()
    if args.only != "speed":
        accuracy(Library(), args.trials, np.random.default_rng(args.seed))
    if args.only != "accuracy":
        speed(Library(), np.random.default_rng(args.seed))


if __name__ == "__main__":
    main()
