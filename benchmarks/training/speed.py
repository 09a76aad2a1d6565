"""The environment's speed beside a plain MuJoCo loop, and its memory. Times are CPU time on one core.

python -m benchmarks.training.speed WORLD [BATCH]

WORLD needs its world.xml. Memory is measured over the worlds of BATCH, such as that of examples/training/flats.yaml.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from pathlib import Path

import gymnasium
import mujoco
import numpy as np
import psutil

from vipscene_core.worker.client import read_result

ENV = "vipscene_gym:vipscene/{}-v0"
_RESETS = 1000


def seconds_each(call: Callable[[], object], times: int) -> float:
    began = time.process_time()
    for _ in range(times):
        call()
    return (time.process_time() - began) / times


def plain_step(world: Path) -> float:
    """Of 0.1 s of physics with no sleeping, and 360 rays."""
    model, start = mujoco.MjModel.from_xml_path(str(world / "world.xml")), read_result(world).start_pose
    assert start is not None
    model.opt.enableflags &= ~int(mujoco.mjtEnableBit.mjENBL_SLEEP)
    data, origin = mujoco.MjData(model), np.array([*start["position"][:2], 0.2])
    ways = [np.array([np.cos(angle), np.sin(angle), 0]) for angle in np.radians(range(360))]

    def step() -> None:
        mujoco.mj_step(model, data, nstep=round(0.1 / model.opt.timestep))
        for way in ways:
            mujoco.mj_ray(model, data, origin, way, None, 1, -1, None)

    step()
    return seconds_each(step, 10)


def step_and_reset(world: Path, kind: str, sensors: tuple[str, ...], steps: int) -> tuple[float, float]:
    """With random actions."""
    env = gymnasium.make(ENV.format(kind), worlds=world, sensors=sensors, max_steps=200)
    env.reset(seed=0)
    actions = iter(np.random.default_rng(0).uniform((-0.2, -1), 1, (steps, 2)).astype(np.float32))

    def step() -> None:
        if any(env.step(next(actions))[2:4]):
            env.reset()

    return seconds_each(step, steps), seconds_each(env.reset, steps // 10)


def memory(batch: Path) -> None:
    """Each reset draws a world afresh."""
    env, sizes, seen = gymnasium.make(ENV.format("PointNav"), worlds=batch, episodes_per_world=1), [], set()
    env.reset(seed=0)
    began = time.process_time()
    for _ in range(_RESETS):
        seen.add(env.reset()[1]["world"])
        sizes.append(psutil.Process().memory_info().rss / 1e6)
    each = (time.process_time() - began) / _RESETS * 1000
    marks = ", ".join(f"{sizes[count - 1]:.0f} MB after {count}" for count in (100, 250, 500, _RESETS))
    print(f"Resets across {len(seen)} worlds, at {each:.0f} ms each: {marks}")


def main() -> None:
    if len(sys.argv) > 2:  # first, or what the cameras have freed could hide a leak
        memory(Path(sys.argv[2]))
    world = Path(sys.argv[1])
    plain = plain_step(world)
    print(f"{len(read_result(world).objects)} objects. The plain loop: {1 / plain:.1f} steps a second")
    cases = [("PointNav", ("lidar",), 10_000), ("ObjectNav", ("lidar",), 10_000)]
    cases += [("ObjectNav", ("depth", "semantic"), 300), ("ObjectNav", ("depth", "semantic", "rgb"), 300)]
    for kind, sensors, steps in cases:
        step, reset = step_and_reset(world, kind, sensors, steps)
        print(
            f"{kind} with {', '.join(sensors)}: {1 / step:,.0f} steps a second, {plain / step:,.0f} times that;",
            end=" ",
        )
        print(f"a reset costs {reset / step:.1f} steps")


if __name__ == "__main__":
    main()
