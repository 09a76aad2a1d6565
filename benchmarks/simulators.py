"""Do the worlds hold still in other simulators, can a robot drive by their maps, and how fast is Gazebo?

python -m benchmarks.simulators [--count 30] [--keep DIR] [--only MEASURE ...] [--gz PATH]
"""

from __future__ import annotations

import argparse
import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path

import mujoco
import numpy as np
import yaml
from PIL import Image
from scipy.ndimage import binary_dilation

from benchmarks.gazebo import Gazebo, find_gz, gazebo, position
from benchmarks.varied import add_options, varied_worlds, worlds_folder
from sim_export.native import bullet, quiet
from sim_export.reading import read_world
from sim_export.writers.navmap import FREE, OCCUPIED

SECONDS, STILL = 5.0, 0.01
Drifts = dict[str, float]


def _free_models(world: Path) -> dict[str, tuple[float, ...]]:
    return {m.name: m.world_from_model.xyz for m in read_world(world).world.models if not m.fixed}


def drifts_in_gazebo(world: Path, simulator: Gazebo, seconds: float = SECONDS) -> Drifts:
    poses, errors = simulator.poses_after(world / "world.sdf", seconds)
    if errors or "Valid" not in simulator.run("gz", "sdf", "-k", world.absolute() / "world.sdf").stdout:
        raise RuntimeError(f"{world} does not load cleanly: {errors}")
    return {name: math.dist(start, position(poses[name])) for name, start in _free_models(world).items()}


def drifts_in_mujoco(world: Path) -> Drifts:
    model = mujoco.MjModel.from_xml_path(str(world / "world.xml"))
    data = mujoco.MjData(model)
    mujoco.mj_step(model, data, round(SECONDS / model.opt.timestep))
    if data.time < SECONDS - 0.01:
        raise RuntimeError(f"{world} blew up in MuJoCo")
    return {name: math.dist(start, data.body(name).xpos) for name, start in _free_models(world).items()}


def drifts_in_pybullet(world: Path) -> Drifts:
    """After a user's own `loadSDF`."""
    free = _free_models(world)
    with bullet() as client, quiet():
        client.setGravity(0, 0, -9.81)
        bodies = {client.getBodyInfo(body)[1].decode(): body for body in client.loadSDF(str(world / "world.sdf"))}
        starts = {name: client.getBasePositionAndOrientation(bodies[name])[0] for name in free}
        for _ in range(round(SECONDS * 240)):
            client.stepSimulation()
        return {n: math.dist(at, client.getBasePositionAndOrientation(bodies[n])[0]) for n, at in starts.items()}


def map_disagreements(world: Path, origins: int = 20) -> tuple[int, int, int, int]:
    """Rays that end over a cell from any occupied one, and all rays; occupied cells with nothing in them, and all."""
    described = yaml.safe_load((world / "map.yaml").read_text())
    cells, step = np.array(Image.open(world / described["image"]))[::-1].T, described["resolution"]
    corner, height = np.array(described["origin"][:2]), read_world(world).world.robot.lidar_height
    near_occupied = binary_dilation(cells == OCCUPIED, np.ones((3, 3)))
    spots = np.random.default_rng(0).choice(np.argwhere((cells == FREE) & ~near_occupied), origins)
    angles = np.radians(np.arange(360))
    with bullet() as client, quiet():
        bodies, ends = client.loadSDF(str(world / "world.sdf")), []
        client.performCollisionDetection()  # until then rays miss some bodies
        for x, y in (spots + 0.5) * step + corner:
            far = np.c_[x + 50 * np.cos(angles), y + 50 * np.sin(angles), np.full(360, height)]
            ends += [hit[3][:2] for hit in client.rayTestBatch([(x, y, height)] * 360, far.tolist()) if hit[0] >= 0]
        tile = client.createCollisionShape(client.GEOM_BOX, halfExtents=(step / 2, step / 2, 0.002))
        probe, empty = client.createMultiBody(1, tile), 0
        for x, y in (occupied := (np.argwhere(cells == OCCUPIED) + 0.5) * step + corner):
            client.resetBasePositionAndOrientation(probe, (x, y, height), (0, 0, 0, 1))
            empty += not any(client.getClosestPoints(probe, body, 0.002) for body in bodies)
    i, j = ((np.reshape(ends, (-1, 2)) - corner) // step).astype(int).T
    return int((~near_occupied[i, j]).sum()), len(ends), empty, len(occupied)


def _stillness(name: str, worlds: Sequence[Path], drifts_of: Callable[[Path], Drifts]) -> None:
    every: list[float] = []
    for world in worlds:
        drifts = drifts_of(world)
        every += drifts.values()
        print(f"  {world.name}: {len(drifts)} free", {n: round(d, 3) for n, d in drifts.items() if not d < STILL} or "")
    still = sum(drift < STILL for drift in every)
    print(f"{name}: {len(worlds)} worlds load; {still} of {len(every)} free bodies stay within 1 cm for 5 s")


def _drive(worlds: Sequence[Path], simulator: Gazebo) -> None:
    runs = []
    for world in worlds:
        runs.append(simulator.drive(world))
        print(f"  {world.name}: {json.dumps(runs[-1])}")
    clean, metres = sum(run["arrived"] and not run["touches"] for run in runs), sum(run["metres"] for run in runs)
    print(f"drive: {clean} of {len(runs)} routes driven in Gazebo with no contact, {metres:.0f} m in all")


def _speed(worlds: Sequence[Path], simulator: Gazebo) -> None:
    factors = []
    for world in worlds:
        factors.append(simulator.real_time_factor(world / "world.sdf"))
        print(f"  {world.name}: {len(read_world(world).world.models) - 1} objects, {factors[-1]:.2f}")
    print(f"speed: real-time factor with mixed bodies, median {np.median(factors):.2f}, least {min(factors):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    measures = ["mujoco", "pybullet", "map", "gazebo", "speed", "drive"]
    parser.add_argument("--only", nargs="+", choices=measures, default=measures)
    parser.add_argument("--gz", type=Path, default=find_gz(), help="the gz of another Gazebo, such as Ionic or Jetty")
    add_options(parser)
    args = parser.parse_args()
    gz = args.gz or parser.error("Gazebo is missing: tools/setup-gazebo.sh .gazebo")
    with worlds_folder(args.keep) as folder, gazebo(gz) as simulator:
        for measure in args.only:
            worlds = list(varied_worlds(folder, args.count, "mixed" if measure == "speed" else "dynamic"))
            if measure == "map":
                totals = np.sum([map_disagreements(world) for world in worlds], axis=0)
                print("map: {} of {} rays end over a cell off; {} of {} occupied cells are empty".format(*totals))
            elif measure in ("speed", "drive"):
                (_speed if measure == "speed" else _drive)(worlds, simulator)
            elif measure == "gazebo":
                _stillness(measure, worlds, lambda world: drifts_in_gazebo(world, simulator))
            else:
                _stillness(measure, worlds, drifts_in_mujoco if measure == "mujoco" else drifts_in_pybullet)


if __name__ == "__main__":
    main()
