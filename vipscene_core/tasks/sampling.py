"""A world's episodes, as many of each kind as were asked for, or else why there are fewer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from sim_export.world import World
from vipscene_core.model.record import SceneRecord, Tally
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.tasks.episode import Episode, write_episodes
from vipscene_core.tasks.navigation import object_goals, point_goals
from vipscene_core.tasks.opening import openings
from vipscene_core.tasks.picking import picks, places
from vipscene_core.tasks.site import MIN_GEODESIC, Site

_TRIES = 60  # in a row that give nothing new, after which a world is taken to have no more episodes of a kind

Sampler = Callable[[Site, np.random.Generator], Iterator[Episode | None]]

_SAMPLERS: dict[str, tuple[Sampler, str]] = {
    "pointnav": (point_goals, "the robot has no floor"),
    "objectnav": (object_goals, "no object can be seen from where the robot gets to"),
    "pick": (picks, "no free object is small and light enough, within the arm's reach and clear for its fingers"),
    "place": (places, "no object can be grasped from above, or no other piece of furniture has a top"),
    "open": (openings, "no shut door or drawer has a handle within the arm's reach and room to open"),
}
"""By kind, with what is wrong if it yields nothing at all."""


def _of_kind(site: Site, kind: str, count: int, seed: int, progress: Progress) -> tuple[list[Episode], str | None]:
    """They are distinct in start or goal, and asking for more changes none of the first."""
    if not len(site.roomy_spots):
        return [], f"a robot of radius {site.world.robot.radius:g} m fits nowhere"
    (sampler, nothing), failures = _SAMPLERS[kind], 0
    found: dict[str, Episode] = {}
    for episode in sampler(site, np.random.default_rng(derive_seed(seed, "tasks", kind))):
        progress("tasks", len(found) / count)
        failures += 1
        if episode and (key := f"{episode['shortest_path']} {episode['instruction']}") not in found:
            episode["id"] = f"{kind}_{len(found)}"
            found[key], failures = episode, 0
        if len(found) == count:
            return list(found.values()), None
        if failures == _TRIES:
            return list(found.values()), f"too few goals can be reached by a way of {MIN_GEODESIC:g} m or more"
    return list(found.values()), nothing


def make_episodes(
    site: Site, counts: Mapping[str, int], seed: int, progress: Progress = silent
) -> tuple[list[Episode], dict[str, Tally]]:
    """The episodes, and by kind how many were asked for and made."""
    episodes, tally = [], dict[str, Tally]()
    for kind in filter(counts.get, _SAMPLERS):
        made, reason = _of_kind(site, kind, counts[kind], seed, progress)
        episodes += made
        tally[kind] = {"asked": counts[kind], "made": len(made)}
        if reason:
            tally[kind]["reason"] = reason
    return episodes, tally


def write_tasks(
    world: World, record: SceneRecord, counts: Mapping[Any, int], folder: Path, progress: Progress
) -> dict[str, Tally]:
    """Write tasks.json. `record` is the content of scene.json, to which the result belongs."""
    progress("tasks", 0.0)
    episodes, tally = make_episodes(Site(world, record), counts, record["seed"], progress)
    write_episodes(episodes, folder)
    return tally
