"""A finished world as episodes need it: its objects and rooms, where the robot can stand, and its ways."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import islice, zip_longest
from typing import TypeVar

import numpy as np
import shapely
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist

from sim_export.people import BODY_RADIUS
from sim_export.pose import Array
from sim_export.world import World
from vipscene_core.layout import Item, Layout
from vipscene_core.model.record import SceneRecord
from vipscene_core.tasks.episode import Episode, Goal, Point
from vipscene_core.tasks.free_space import free_space
from vipscene_core.tasks.rays import Colliders
from vipscene_core.tasks.roadmap import MAX_GEODESIC, SLACK, DistanceField, Roadmap
from vipscene_core.tasks.scoring import path_length

MIN_GEODESIC = 1.0
"""Metres, as in Habitat."""
SPACING = 0.1
"""Metres between the spots on which a robot may be asked to stand."""
_MOST_SPOTS = 120_000  # about; enough for all those round the longest object
_ELBOW_ROOM = 0.1  # metres to spare at a start or a point goal, so that a real controller can turn there
_DRAWN, _COMPARED = 400, 12  # starts that are drawn, and how many of those in range have their geodesics compared

T = TypeVar("T")


def rounded(points: ArrayLike) -> list:
    """To the millimetre, as plain lists."""
    return list((np.asarray(points, float).round(3) + 0.0).tolist())


def in_turns(items: Iterable[T], key: Callable[[T], Hashable], rng: np.random.Generator) -> Iterator[T]:
    """In a random order, in which every group comes up once before any comes up again."""
    listed, groups = list(items), defaultdict(list)
    for index in rng.permutation(len(listed)):
        groups[key(listed[index])].append(listed[index])
    return (item for turn in zip_longest(*groups.values()) for item in turn if item is not None)


def round_robin(sources: Iterable[Iterator[T]]) -> Iterator[T]:
    """One from each in turn, until all have ended. None is begun before its turn."""
    while sources:
        going = []
        for source in sources:
            for item in islice(source, 1):
                going.append(source)
                yield item
        sources = going


def lattice(region: shapely.Geometry, bounds: ArrayLike | None = None) -> Array:
    """(n, 2): the multiples of `SPACING` in a region, or in its part within some bounds. Of many, an even sample."""
    if region.is_empty:
        return np.empty((0, 2))
    low, high = np.reshape(region.bounds if bounds is None else bounds, (2, 2)) / SPACING
    stride = math.ceil(math.sqrt(np.prod(high - low) / _MOST_SPOTS))
    x, y = np.meshgrid(*(np.arange(math.ceil(low[axis]), high[axis], stride) * SPACING for axis in (0, 1)))
    inside = shapely.contains_xy(region, x, y)
    return np.c_[x[inside], y[inside]].round(3)


class Site:
    def __init__(self, world: World, record: SceneRecord) -> None:
        layout = Layout.model_validate({"rooms": record["rooms"], "objects": record["objects"]})
        self.world, self.rooms = world, layout.rooms
        self.items = {str(item.id): item for item in layout.objects}
        self.doors = [Item.model_validate(door) for door in record["doors"]]
        self.models = {model.name: model for model in world.models}
        self.polygons = [room.polygon for room in self.rooms]
        self._room_tree = shapely.STRtree(self.polygons)

    def room_at(self, point: ArrayLike) -> int:
        return int(self._room_tree.nearest(shapely.Point(np.asarray(point)[:2])))

    def room_name(self, point: ArrayLike) -> str:
        room = self.rooms[self.room_at(point)]
        return room.name or room.kind or "room"

    def where(self, point: ArrayLike) -> str:
        """Such as "in the kitchen" or "in bedroom 2"."""
        name = self.room_name(point)
        return f"in {name}" if name[-1].isdigit() else f"in the {name}"

    @cached_property
    def roadmap(self) -> Roadmap:
        robot = self.world.robot
        return Roadmap(free_space(self.world, robot.radius + 2 * SLACK, robot.height))

    @cached_property
    def colliders(self) -> Colliders:
        return Colliders(self.world.models)

    @cached_property
    def floor(self) -> shapely.Geometry:
        """Where in the rooms the robot's centre can get to."""
        floor = self.roadmap.region.intersection(shapely.union_all(self.polygons))
        shapely.prepare(floor)
        return floor

    @cached_property
    def roomy_spots(self) -> Array:
        """(n, 2), with room to spare, unless there is none."""
        roomy = lattice(self.floor.buffer(-_ELBOW_ROOM, quad_segs=2))
        return roomy if len(roomy) else lattice(self.floor)

    def spots_near(self, point: ArrayLike, distance: float) -> Array:
        centre = np.asarray(point)[:2]
        spots = lattice(self.floor, (centre - distance, centre + distance))
        return spots[np.linalg.norm(spots - centre, axis=1) <= distance]

    def path_to(self, field: DistanceField, rng: np.random.Generator, detour: float = 0.0) -> list[Point] | None:
        """From a start that is drawn so that short and long ways are equally likely. None if no start was found.

        The way is at least `detour` times as long as the straight line.
        """
        starts = self.roomy_spots[rng.integers(len(self.roomy_spots), size=_DRAWN)]
        for person in self.world.people:  # where they are when an episode begins
            apart = np.linalg.norm(starts - person.waypoints[0, 1:3], axis=1)
            starts = starts[apart > self.world.robot.radius + BODY_RADIUS + _ELBOW_ROOM]
        straight = cdist(starts, field.nodes[len(self.roadmap.corners) :]).min(axis=1)
        in_range = np.flatnonzero((straight > 2 * SPACING) & (straight < MAX_GEODESIC))[:_COMPARED]
        geodesics = np.array([field.distance(starts[index], MAX_GEODESIC - SPACING) for index in in_range])
        least = np.maximum(MIN_GEODESIC, detour * straight[in_range]) + SPACING / 10  # it is rounded later
        valid = np.isfinite(geodesics) & (geodesics >= least)
        if not valid.any():
            return None
        wanted = rng.uniform(geodesics[valid].min(), geodesics[valid].max())
        return rounded(field.path(starts[in_range[valid][np.abs(geodesics[valid] - wanted).argmin()]]))


def episode_along(path: list[Point], kind: str, instruction: str, goal: Goal, rng: np.random.Generator) -> Episode:
    """It faces anywhere at the start, and has no `id` yet."""
    return {
        "id": "",
        "kind": kind,
        "instruction": instruction,
        "start_pose": {"position": [*path[0], 0.0], "yaw": round(rng.uniform(-math.pi, math.pi), 3)},
        "goal": goal,
        "shortest_path": path,
        "geodesic": round(path_length(path), 3),
    }
