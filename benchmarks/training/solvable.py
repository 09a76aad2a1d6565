"""Whether the episodes can be solved and the people keep clear, over the worlds of a batch.

vipscene batch benchmarks/training/worlds.yaml --out out/bench
python -m benchmarks.training.solvable out/bench [navigation] [gripper] [people]
"""

from __future__ import annotations

import sys
from collections import Counter
from pathlib import Path

import gymnasium
import numpy as np
import shapely
from scipy.spatial.distance import pdist

from examples.training import gripper
from sim_export.occupancy import STEP, sections
from sim_export.people import BODY_HEIGHT, BODY_RADIUS
from sim_export.reading import read_world
from vipscene_core.tasks import read_episodes
from vipscene_gym.follower import ShortestPathFollower
from vipscene_gym.worlds import find_worlds

_GRIPPED = 2  # episodes of each kind in each world
_TIMES = np.arange(0, 300, 0.05)


def navigation(worlds: list[Path]) -> None:
    ends = []
    for kind in ("PointNav", "ObjectNav"):
        env = gymnasium.make(f"vipscene_gym:vipscene/{kind}-v0", worlds=worlds)
        for world in worlds:
            for episode in (each for each in read_episodes(world).values() if each["kind"] == kind.lower()):
                env.reset(options={"world": world, "episode": episode["id"]})
                follower, arrived, truncated = ShortestPathFollower(env), False, False
                while not (arrived or truncated):
                    _, _, arrived, truncated, info = env.step(follower.action())
                ends.append((info["success"], info["collisions"], info["spl"]))
    successes, collisions, spl = np.sum(ends, axis=0)
    print(f"Following the shortest path: {successes:.0f} of {len(ends)} episodes in {len(worlds)} worlds,", end=" ")
    print(f"SPL {spl / len(ends):.3f}, {collisions:.0f} collisions")


def manipulation(worlds: list[Path]) -> None:
    tried, done = Counter[str](), Counter[str]()
    for world in worlds:
        episodes = read_episodes(world)
        names = [f"{kind}_{number}" for kind in ("pick", "place", "open") for number in range(_GRIPPED)]
        chosen = [episodes[name] for name in names if name in episodes]
        model = gripper.with_gripper(world) if chosen else None
        for episode in chosen:
            tried[episode["kind"]] += 1
            if gripper.run(model, episode).success:
                done[episode["kind"]] += 1
            else:
                print(f"  failed: {world.name} {episode['id']}: {episode['instruction']}")
    kinds = ", ".join(f"{kind} {done[kind]} of {count}" for kind, count in tried.items())
    print(f"The scripted gripper: {done.total()} of {tried.total()} ({kinds})")


def people(worlds: list[Path]) -> None:
    """Against the footprints of the colliders, which is not how the certificate measures."""
    counts, from_things, from_others, speeds = [], [], [], []
    for world in (read_world(folder).world for folder in worlds):
        solid = shapely.STRtree([part for model in world.models for part in sections(model, STEP, BODY_HEIGHT)])
        places = np.stack([person.poses_at(_TIMES)[:, :2] for person in world.people])
        counts.append(len(places))
        from_things.append(solid.query_nearest(shapely.linestrings(places), return_distance=True)[1].min())
        from_others.append(min(pdist(moment).min() for moment in places.swapaxes(0, 1)))
        speeds.append(np.linalg.norm(np.diff(places, axis=1), axis=-1).ravel() / _TIMES[1])
    gaps = (min(from_things) - BODY_RADIUS) * 100, (min(from_others) - 2 * BODY_RADIUS) * 100
    print(f"People in {len(worlds)} worlds, {min(counts)} to {max(counts)} in each, for five minutes:", end=" ")
    print(f"at least {gaps[0]:.1f} cm from all things and {gaps[1]:.1f} cm from each other")
    speed = np.concatenate(speeds)
    print(f"They stand for {np.mean(speed == 0):.0%} of the time, and else go {np.median(speed[speed > 0]):.2f} m/s")


if __name__ == "__main__":
    measures = {"navigation": navigation, "gripper": manipulation, "people": people}
    for name in sys.argv[2:] or measures:
        measures[name](find_worlds(sys.argv[1], None))
