"""PointNav and ObjectNav episodes, by Habitat's conventions. Each function yields None for a try that failed."""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from scipy.spatial import KDTree

from sim_export.pose import Array
from vipscene_core import catalogue
from vipscene_core.layout import FLOOR, Item
from vipscene_core.tasks.episode import Episode, Goal
from vipscene_core.tasks.site import SPACING, Site, episode_along, in_turns, round_robin, rounded

POINT_RADIUS, VIEW_RADIUS = 0.2, 0.1
"""Metres from the goal, or from a view point, within which the robot has arrived."""
VIEW_DISTANCE = 1.0
"""Metres from a view point to its object's box, in plan."""
_DETOUR = 1.1  # times the straight line: a way that is shorter is too easy
_PATIENCE = 20  # failures in a row, after which the floor is taken to have no detours, and straight ways will do
_LANDMARK = 1.5  # metres within which an instruction names a piece of furniture
_MOST_INSTANCES = 20  # a category with more is found without a search
_SMALLEST = 0.1  # metres, of an object's longest side: less is a few pixels from a view point
_INSIDE = 0.8  # of its box's size, within which rays are aimed at an object


def _spots_by_room(site: Site) -> list[Array]:
    spots = site.roomy_spots
    within = (spots[shapely.intersects_xy(polygon, spots)] for polygon in site.polygons)
    return [each for each in within if len(each)]


def point_goals(site: Site, rng: np.random.Generator) -> Iterator[Episode | None]:
    """The rooms take turns to hold the goal."""
    rooms, failures = _spots_by_room(site), 0
    furniture = [item for item in site.items.values() if item.support == FLOOR]
    footprints = shapely.STRtree([item.footprint for item in furniture])
    for room in itertools.cycle(rng.permutation(len(rooms))):
        spot = rng.choice(rooms[room])
        path = site.path_to(site.roadmap.field(spot), rng, _DETOUR if failures < _PATIENCE else 0.0)
        if path is None:
            failures += 1
            yield None
            continue
        failures = 0 if failures < _PATIENCE else failures
        near = [furniture[index] for index in footprints.query_nearest(shapely.Point(spot), _LANDMARK)]
        landmarks = [item.category for item in near if site.room_at(item.position) == site.room_at(spot)]
        name, beside = site.room_name(spot), f", near the {landmarks[0]}" if landmarks else ""
        rule = f"The robot ends within {POINT_RADIUS} m of the position."
        goal: Goal = {"position": rounded([*spot, 0]), "rule": rule, "radius": POINT_RADIUS, "room": name}
        yield episode_along(path, "pointnav", f"Go to the marked spot {site.where(spot)}{beside}.", goal, rng)


def _view_points(site: Site, item: Item) -> Array:
    """(n, 2): the spots near an object from which a level camera on top of the robot, 90 degrees high, sees it."""
    half = np.divide(item.size, 2)
    middle, spots = half * (0, 0, 1), site.spots_near(item.position, VIEW_DISTANCE + math.hypot(*half[:2]))
    cameras = np.c_[spots, np.full(len(spots), site.world.robot.height)]
    local = item.pose.inverse().apply(cameras) - middle
    is_near = np.linalg.norm((local - np.clip(local, -half, half))[:, :2], axis=1) <= VIEW_DISTANCE
    sees = np.zeros(len(spots), bool)
    for aim in (np.zeros_like(local), np.clip(local, -_INSIDE * half, _INSIDE * half)):
        ways = item.pose.apply(aim + middle) - cameras
        tried = is_near & ~sees & (np.abs(ways[:, 2]) <= np.hypot(ways[:, 0], ways[:, 1]))
        shares, owners, _ = site.colliders.first_hits(cameras[tried], ways[tried])
        sees[tried] = owners == item.id if site.models[str(item.id)].collider_vertices else shares >= 1
    return spots[sees]


def rim(view_points: Array) -> Array:
    """Those that lack a neighbour on some side. A shortest path ends at one of them."""
    neighbours = KDTree(view_points).query_ball_point(view_points, 1.1 * SPACING, return_length=True)
    return view_points[neighbours < 5]


def _finding(site: Site, category: str, items: Sequence[Item], rng: np.random.Generator) -> Iterator[Episode | None]:
    """Episodes that any of the objects ends. There are none if no view point sees one."""
    seen = [(item, points) for item in items if len(points := _view_points(site, item))]
    if not seen:
        return
    view_points = np.unique(np.concatenate([points for _, points in seen]), axis=0)
    field, listed = site.roadmap.field(rim(view_points)), rounded(view_points)
    while True:
        if (path := site.path_to(field, rng)) is None:
            yield None
            continue
        nearest = next(item for item, points in seen if (points == path[-1]).all(axis=1).any())
        goal: Goal = {
            "position": rounded(nearest.position),
            "rule": f"The robot ends within {VIEW_RADIUS} m of a view point.",
            "radius": VIEW_RADIUS,
            "room": site.room_name(nearest.position),
            "category": category,
            "objects": [str(item.id) for item, _ in seen],
            "view_points": listed,
        }
        yield episode_along(path, "objectnav", f"Find the nearest {category}.", goal, rng)


def object_goals(site: Site, rng: np.random.Generator) -> Iterator[Episode | None]:
    """Every category comes up once before any comes up again, and the rooms take turns."""
    instances = defaultdict(list)
    for item in site.items.values():
        instances[catalogue.nearest(item.category).name].append(item)
    wanted = [
        (category, items)
        for category, items in instances.items()
        if category != catalogue.UNKNOWN
        and len(items) <= _MOST_INSTANCES
        and any(max(item.size) >= _SMALLEST for item in items)
    ]
    ordered = in_turns(wanted, lambda each: site.room_at(each[1][0].position), rng)
    return round_robin(_finding(site, category, items, rng) for category, items in ordered)
