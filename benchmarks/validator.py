"""Plant faults in sound worlds, one at a time, and count those that `certify` blames on the right object.

python -m benchmarks.validator [--faults 500] [--count 30] [--keep DIR]
python -m benchmarks.validator --heap 1000

Every other world is certified as somebody else's would be: without our room outlines and mounts. `--heap` instead
times the command on so many bodies at one spot and spread out, and how soon it stops on SIGTERM.
"""

from __future__ import annotations

import argparse
import math
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from lxml import etree

from benchmarks.varied import add_options, varied_worlds, worlds_folder
from sim_export import Certificate, certify
from sim_export.certificate.contacts import LEVEL, TOUCH, Probe
from sim_export.folder import write_sdf
from sim_export.inertia import inertial_of
from sim_export.native import bullet
from sim_export.pose import Pose, Vec3
from sim_export.reading import read_world
from sim_export.shapes import Box, Collider
from sim_export.world import Link, Model, World
from sim_export.writers.markup import NAMESPACE, pose_values, text, write_xml

KINDS = ("sunk", "floating", "tipping", "outside", "missing mesh")


def _gap_under(model: Model, world: World) -> float:
    """Our worlds leave up to 2 mm under an object, and lowering it by that much sinks nothing."""
    with bullet() as client:
        probe = Probe(client, world.models)
        contacts = probe.against([part for part in probe.parts if part.model == model.name], TOUCH)
    return min((contact.gap for contact in contacts if contact.rise > LEVEL), default=0.0)


def _misplaced(kind: str, model: Model, world: World, rng: np.random.Generator) -> Pose:
    pose, lowest = model.world_from_model, np.vstack(model.collider_vertices)[:, 2].min()
    if kind == "sunk":
        return Pose((0, 0, -_gap_under(model, world) - rng.choice([0.002, rng.uniform(0.002, 0.05)]))) @ pose
    if kind == "floating":
        return Pose((0, 0, rng.uniform(0.01, 0.2))) @ pose
    if kind == "outside":
        east = max(x for area in world.areas for x, _ in area.outline)
        return Pose((east - np.vstack(model.collider_vertices)[:, 0].min() + rng.uniform(0.3, 2), 0, 0)) @ pose
    bearing, tilt = rng.uniform(0, math.tau), rng.uniform(0.25, 0.6)
    tilted = pose @ Pose(rpy=(tilt * math.cos(bearing), tilt * math.sin(bearing), 0))
    dip = np.vstack(replace(model, world_from_model=tilted).collider_vertices)[:, 2].min()
    return Pose((0, 0, lowest - dip)) @ tilted


def _certify(folder: Path, foreign: bool, victim: str = "", pose: Pose | None = None) -> Certificate:
    """With the victim at another pose or, given none, without one of its meshes."""
    root = etree.parse(folder / "world.sdf").getroot()
    for parent in list(root.iter()) if foreign else ():
        parent[:] = [each for each in parent if NAMESPACE not in each.tag]
    for model in root.iterfind(f"world/model[@name='{victim}']"):
        changed = next(model.iter("uri" if pose is None else "pose"))
        changed.text = "models/_meshes/gone.obj" if pose is None else text(pose_values(pose))
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / "models").symlink_to(folder.absolute() / "models")
        write_xml(root, Path(scratch) / "world.sdf")
        return certify(scratch)


def _crates(count: int, spacing: float) -> World:
    """In rows on a floor, some metres apart."""

    def block(name: str, size: Vec3, at: Vec3, fixed: bool) -> Model:
        colliders = (Collider(Box(size)),)
        return Model(name, (Link("base", inertial_of(colliders, 1.0), colliders),), (), Pose(at), fixed)

    side = math.ceil(math.sqrt(count))
    spots = ((spacing * (number % side), spacing * (number // side), 0.15) for number in range(count))
    crates = (block(f"crate_{number}", (0.3, 0.3, 0.3), at, False) for number, at in enumerate(spots))
    return World((block("floor", (4.0 * side, 4.0 * side, 0.2), (0, 0, -0.1), True), *crates))


def _time_heap(count: int) -> None:
    """The command's CPU-seconds, start-up included. SIGTERM is sent when half of that time has passed."""
    for name, spacing in (("spread out", 1.0), ("at one spot", 0.0), ("1 cm apart", 0.01)):
        with tempfile.TemporaryDirectory() as folder:
            write_sdf(_crates(count, spacing), Path(folder))
            command = [sys.executable, "-m", "vipscene_core.cli", "certify", folder]
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            status = subprocess.run(command, capture_output=True, check=False).returncode
            spent = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
            with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
                time.sleep(spent / 2)
                process.terminate()
                sent = time.monotonic()
            stopped = f"SIGTERM ends it in {time.monotonic() - sent:.2f} s with status {process.returncode}"
        print(f"{count} {name}: status {status} after {spent:.2f} CPU-s; {stopped}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=500)
    parser.add_argument("--heap", type=int, metavar="BODIES")
    add_options(parser)
    args, rng = parser.parse_args(), np.random.default_rng(0)
    if args.heap:
        return _time_heap(args.heap)
    planted, found, passed = Counter[str](), Counter[str](), 0
    with worlds_folder(args.keep) as kept:
        for number, folder in enumerate(varied_worlds(kept, args.count)):
            for foreign in (False, True):
                passed += (sound := _certify(folder, foreign)).certified
                if not sound.certified:
                    print(f"  refused {folder.name}, {foreign=}: {sound.failed} {sorted(sound.offenders)}")
            world = read_world(folder).world
            for _ in range(number, args.faults, args.count):
                kind, foreign = KINDS[planted.total() % len(KINDS)], bool(planted.total() % 2)
                victim = (free := [model for model in world.models if not model.fixed])[rng.integers(len(free))]
                pose = None if kind == "missing mesh" else _misplaced(kind, victim, world, rng)
                planted[kind] += 1
                if victim.name in _certify(folder, foreign, victim.name, pose).offenders:
                    found[kind] += 1
                else:
                    print(f"  missed in {folder.name}, {foreign=}: {victim.name} {kind}, at {pose}")
    each = ", ".join(f"{kind} {found[kind]} of {planted[kind]}" for kind in KINDS)
    print(f"{found.total()} of {planted.total()} faults found ({each}); {passed} of {2 * args.count} sound worlds pass")


if __name__ == "__main__":
    main()
