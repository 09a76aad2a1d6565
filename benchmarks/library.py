"""Measures the asset library in VIPSCENE_HOME, after `vipscene assets install`.

    python benchmarks/library.py [--only count|certify|import|scale] [--every N] [--meshes FOLDER]

Times are CPU-seconds. The exit status is 1 if a target is missed.
"""

from __future__ import annotations

import argparse
import math
import os
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from sim_export import certify
from sim_export.folder import write_sdf
from sim_export.inertia import inertial_of
from sim_export.pose import Pose
from sim_export.shapes import Box, Collider
from sim_export.world import SHELL, Area, Link, Model, Mount, World
from vipscene_core.assets.geometry.surfaces import bounds
from vipscene_core.assets.importer import ingest
from vipscene_core.assets.library import Library
from vipscene_core.catalogue import categories
from vipscene_core.model.asset import Asset
from vipscene_core.runtime.cache import home

_HALF, _HEIGHT, _TABLE = 8.0, 15.0, 0.75  # metres: a room that holds a palm tree, and the top that small things get
# The outside test models' heights in metres: the files' own where they are to scale, else what is usual in a home.
_HEIGHTS = {
    **{"wickerchair": (1.88, 1.9), "chaira": (0.9, 0.92), "nightstand": (0.67, 0.69), "trash": (0.33, 0.35)},
    **{"armchair": (0.65, 1.1), "stool": (0.25, 0.55), "chair": (0.72, 1.05), "couch": (0.65, 1.0)},
    **{"bed": (0.5, 1.1), "book": (0.15, 0.32), "cabinet": (0.45, 1.2), "cactus": (0.15, 0.7)},
    **{"lamp-standing": (1.3, 1.9), "lamp-table": (0.25, 0.7), "pictureframe": (0.12, 0.9), "pillow": (0.08, 0.25)},
    **{"rug": (0.002, 0.05), "shelf": (0.1, 0.7), "table-low": (0.25, 0.5), "table": (0.55, 0.85)},
}


def _fixed(name: str, *colliders: Collider) -> Model:
    return Model(name, (Link("body", inertial_of(colliders, 1000.0), colliders),), fixed=True)


def alone(asset: Asset) -> World:
    """The asset on the first support that its category allows, and free unless it is mounted."""
    category, (depth, _, height) = categories()[asset.entry.category], asset.size
    support = category.supports[0]
    shell = [
        Collider(Box((2 * _HALF, 2 * _HALF, 0.1)), Pose((0, 0, -0.05))),
        Collider(Box((0.1, 2 * _HALF, _HEIGHT)), Pose((-_HALF - 0.05, 0, _HEIGHT / 2))),
    ]
    table = [_fixed("table", Collider(Box((3, 3, _TABLE)), Pose((0, 0, _TABLE / 2))))] * (support == "surface")
    places = {
        "floor": (0, 0),
        "surface": (0, _TABLE),
        "wall": (depth / 2 - _HALF, 0.5),
        "ceiling": (0, _HEIGHT - height),
    }
    mounts: dict[str, Mount] = {"wall": "wall", "ceiling": "ceiling"}
    (x, z), mount = places[support], mounts.get(support)
    model = Model("asset", asset.links, asset.joints, Pose((x, 0, z)), bool(mount) or not category.collides, mount)
    room = Area(((-_HALF, -_HALF), (_HALF, -_HALF), (_HALF, _HALF), (-_HALF, _HALF)), _HEIGHT)
    return World((_fixed(SHELL, *shell), *table, model), (room,))


def _faults(asset: Asset) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        write_sdf(alone(asset), Path(folder))
        checks = certify(folder).checks
    return [f"{name}: {each.reason}" for name, check in checks.items() for each in check.offenders]


def count(options: argparse.Namespace) -> bool:
    entries = Library().entries()
    kinds, opening = {e.category for e in entries}, {e.category for e in entries if e.joints}
    meshes = sum(not entry.parametric for entry in entries)
    print(f"{len(entries)} assets ({meshes} meshes) in {len(kinds)} categories, of which {len(opening)} open")
    return len(entries) >= 450 and len(kinds) >= 100 and len(opening) >= 8


def certify_each(options: argparse.Namespace) -> bool:
    library, failed, glances, builds, parts = Library(), 0, [], [], []
    entries = library.entries()[:: options.every]
    with tempfile.TemporaryDirectory() as cold:
        usual, os.environ["VIPSCENE_HOME"] = str(home()), cold
        for entry in entries:
            start = time.process_time()
            library.points(entry, entry.size)
            middle = time.process_time()
            asset = library.build(entry, entry.size)
            if not entry.parametric:
                glances.append(middle - start)
                builds.append(time.process_time() - middle)
                parts.append(sum(len(link.colliders) for link in asset.links))
            if faults := _faults(asset):
                failed += 1
                print(f"  {entry.id} ({entry.category}): {'; '.join(faults)}", flush=True)
        os.environ["VIPSCENE_HOME"] = usual
    print(f"{len(entries) - failed} of {len(entries)} assets are certified alone on their support, with no repair")
    for name, values in (("s for points and colours", glances), ("s for visuals and parts", builds), ("parts", parts)):
        if values:
            median, high, most = np.percentile(values, (50, 95, 100))
            print(f"  a mesh, cold: median {median:.3g}, 95th percentile {high:.3g}, most {most:.3g} {name}")
    return not failed


def import_meshes(options: argparse.Namespace) -> bool:
    if not options.meshes.is_dir():
        print(f"import: not measured, since {options.meshes} is absent")
        return True
    with tempfile.TemporaryDirectory() as folder:
        library, start = Library(Path(folder)), time.process_time()
        outcome = ingest.add(library.index, options.meshes)
        seconds, wrong = time.process_time() - start, dict(outcome.refused)
        for entry in (record.entry for record in outcome.added):
            asset = library.build(entry, entry.size)
            visuals = [visual for link in asset.links for visual in link.visuals]
            least, most = next((span for word, span in _HEIGHTS.items() if word in entry.id[:-8]), (0, math.inf))
            low, high = bounds(np.vstack([visual.vertices for visual in visuals]))
            faults = _faults(asset)
            faults += [f"is {high[2] - low[2]:.2f} m high"] * (not least <= high[2] - low[2] <= most)
            faults += ["has no texture"] * (not any(visual.material.texture for visual in visuals))
            wrong |= {entry.id: "; ".join(faults)} if faults else {}
    for name, fault in wrong.items():
        print(f"  {name}: {fault}")
    total = len(outcome.added) + len(outcome.refused)
    print(f"{total - len(wrong)} of {total} outside models have the right height and a texture, and are certified")
    print(f"  importing them took {seconds:.1f} s")
    return not wrong


def _start_up(folder: Path) -> float:
    """A new process that opens the library and looks one thing up; the least of five."""
    code = (
        "from vipscene_core.assets.library import Library as L; L().fingerprint; L().shortlist('chair', (1, 1, 1), 24)"
    )
    totals = [sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])]
    for _ in range(5):
        subprocess.run([sys.executable, "-c", code], env=os.environ | {"VIPSCENE_HOME": str(folder)}, check=True)
        totals.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]))
    return float(np.diff(totals).min())


def scale(options: argparse.Namespace) -> bool:
    """The larger libraries repeat the real one's index rows at other sizes."""
    records, random, starts = Library().index.records(), np.random.default_rng(0), []
    for total in (len(records), 10 * len(records), 50_000) if records else ():
        with tempfile.TemporaryDirectory() as folder:
            library, copies = Library(Path(folder) / "library"), []
            for number in range(total):
                record = records[number % len(records)]
                size = tuple(record.entry.size * random.uniform(0.8, 1.25, 3))
                copies.append(replace(record, entry=replace(record.entry, id=str(number), size=size)))
            with library.index.editing():
                library.index.put(copies)
            start = time.process_time()
            library.shortlist("chair", (0.5, 0.5, 0.9), 24)
            lookup = time.process_time() - start
            starts.append(_start_up(Path(folder)))
        print(f"{total} meshes: {starts[-1]:.2f} s to start, {1000 * lookup:.1f} ms for a shortlist of chairs")
    return bool(starts) and starts[1] < 1.2 * starts[0]


def main() -> int:
    parts = {"count": count, "certify": certify_each, "import": import_meshes, "scale": scale}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--every", type=int, default=1, help="certify only every Nth asset")
    parser.add_argument("--meshes", type=Path, default=Path(__file__).parents[2] / "shared" / "data" / "meshes")
    options = parser.parse_args()
    met = [measure(options) for name, measure in parts.items() if options.only in (None, name)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
