"""A world in plan, with its episodes: all that driving and a lidar need. It is small, and kept in the disk cache."""

from __future__ import annotations

import json
from dataclasses import astuple
from importlib.metadata import version
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray

from sim_export.folder import WORLD_SDF
from sim_export.grid import RESOLUTION
from sim_export.occupancy import STEP, THROUGH, floor_of, sections
from sim_export.pose import Array
from sim_export.reading import read_world
from sim_export.world import Robot, World
from vipscene_core.runtime.cache import Arrays, cached_arrays, file_digest
from vipscene_core.tasks import Episode, read_episodes
from vipscene_core.tasks.episode import TASKS_FILE
from vipscene_core.tasks.free_space import PRECISION
from vipscene_core.tasks.navigation import rim
from vipscene_core.tasks.rays import fences
from vipscene_core.tasks.roadmap import DistanceField, Roadmap
from vipscene_core.tasks.sampling import make_episodes
from vipscene_core.tasks.site import Site
from vipscene_core.worker.client import read_result

TIME_STEP = 0.1
"""Seconds."""
_VERSION = 2  # of what is cached
_DRAWN = 100  # episodes, for a world whose tasks.json has none of the kind
_BEAM = 1e-6  # metres: half the thickness of the lidar's slice


def _solid(world: World, low: float, high: float) -> shapely.Geometry:
    parts = [part for model in world.models for part in sections(model, low, high) if part.area]
    return shapely.union_all(parts, grid_size=PRECISION)


def _stored(content: bytes) -> NDArray[np.uint8]:
    return np.frombuffer(content, np.uint8)


def _walks(world: World) -> Array:
    """(steps, people, 3): x, y and yaw, over one round of the walks."""
    if not world.people:
        return np.empty((1, 0, 3))
    steps = max(1, round(max(person.waypoints[-1, 0] for person in world.people) / TIME_STEP))
    return np.stack([person.poses_at(np.arange(steps) * TIME_STEP)[:, [0, 1, 3]] for person in world.people], axis=1)


def _prepare(folder: Path, kind: str) -> Arrays:
    world, record = read_world(folder).world, read_result(folder).scene
    site, robot = Site(world, record), world.robot
    given = read_episodes(folder).values() if (folder / TASKS_FILE).exists() else ()
    episodes = [episode for episode in given if episode["kind"] == kind]
    episodes = episodes or make_episodes(site, {kind: _DRAWN}, record["seed"])[0]
    solid = _solid(world, STEP, robot.height)
    ground = floor_of(world.areas, THROUGH).buffer(RESOLUTION - robot.radius)  # its cells may reach that far past it
    regions = {
        "solid": solid,
        "drivable": ground.difference(solid.buffer(robot.radius, quad_segs=8)),
        "planned": site.roadmap.region,
        "scanned": _solid(world, robot.lidar_height - _BEAM, robot.lidar_height + _BEAM),
    }
    return {name: _stored(region.wkb) for name, region in regions.items()} | {
        "episodes": _stored(json.dumps(episodes).encode()),
        "robot": np.array(astuple(robot)[:3]),
        "walks": _walks(world),
    }


class Stage:
    def __init__(self, folder: Path, kind: str) -> None:
        files = [
            file_digest(path) for name in (WORLD_SDF, "scene.json", TASKS_FILE) if (path := folder / name).exists()
        ]
        arrays = cached_arrays("gym", (_VERSION, version("vipscene"), kind, files), lambda: _prepare(folder, kind))
        self.solid, self.drivable, planned, scanned = (
            shapely.from_wkb(arrays[name].tobytes()) for name in ("solid", "drivable", "planned", "scanned")
        )
        shapely.prepare(self.drivable)
        self.folder, self.robot, self._walks = folder, Robot(*arrays["robot"].tolist()), arrays["walks"]
        self.episodes: list[Episode] = json.loads(arrays["episodes"].tobytes())
        self.outlines = fences(scanned)
        """What stands at the lidar's height."""
        self._roadmap, self._fields = Roadmap(planned), dict[str, DistanceField]()

    def people_at(self, step: int) -> Array:
        """(n, 3): x, y and yaw."""
        return self._walks[step % len(self._walks)]

    def can_drive(self, start: Array, move: Array) -> bool:
        """Every obstacle is thicker than the robot to its centre, so points a radius apart cannot pass through one."""
        count = 1 + int(np.hypot(*move) / self.robot.radius)
        return all(shapely.contains_xy(self.drivable, *(start + move * (n + 1) / count)) for n in range(count))

    def field(self, episode: Episode) -> DistanceField:
        goal = episode["goal"]
        if "view_points" not in goal:
            return self._roadmap.field(goal["position"][:2])
        if goal["category"] not in self._fields:
            self._fields[goal["category"]] = self._roadmap.field(rim(np.array(goal["view_points"])))
        return self._fields[goal["category"]]

    def geodesic(self, field: DistanceField, point: Array, about: float) -> float:
        """It is quickest if it is no more than `about`, which also stands in where there is no way.

        The robot can drive up to a cell closer to things than paths are planned, and is then first brought back.
        """
        aside = 0.0
        if not shapely.contains_xy(self._roadmap.region, *point):
            back = shapely.shortest_line(self._roadmap.region, shapely.Point(point))
            point, aside = shapely.get_coordinates(back)[0], back.length
        for bound in (about, np.inf):
            if (distance := field.distance(point, bound)) < np.inf:
                return distance + aside
        return about
