"""Success and SPL of a run (Anderson et al., 2018), for an episode of any kind and from any simulator."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from sim_export.errors import BadInputError
from vipscene_core.tasks.episode import Episode, Point


@dataclass(frozen=True)
class Score:
    success: bool
    spl: float
    """Success, times the shortest path's length over the length driven."""
    soft_spl: float
    """The same with the share of the way that was made good in place of success."""
    distance_to_goal: float
    path_length: float


def path_length(path: Iterable[Point]) -> float:
    return sum(math.dist(start[:2], end[:2]) for start, end in pairwise(path))


def _destinations(episode: Episode) -> list[Point]:
    """Where the robot's base may end."""
    goal = episode["goal"]
    return goal.get("view_points") or [goal.get("carry_path", episode["shortest_path"])[-1]]


def _needed(episode: Episode, name: str, value: float | None) -> float:
    if value is None:
        raise BadInputError(f"scoring {episode['id']} needs {name}, as it was at the end of the run")
    return value


def score(
    episode: Episode,
    trajectory: Iterable[Point],
    *,
    lift: float | None = None,
    weight_borne: float | None = None,
    joint_position: float | None = None,
    distance_to_goal: float | None = None,
) -> Score:
    """Judge a run by how it ended. `trajectory` has the base's positions, of which x and y are used.

    Pick needs `lift`, the metres by which the held object has risen. Place needs `weight_borne`, the share of the
    object's weight that rests on the receptacle. Open needs the `joint_position`.
    `distance_to_goal` is the geodesic from the last position, if that is known; otherwise the straight line is taken.
    """
    goal, path = episode["goal"], [episode["start_pose"]["position"], *trajectory]
    if not all(len(point) >= 2 and math.isfinite(point[0] + point[1]) for point in path):
        raise BadInputError("each position of a trajectory should have a finite x and y")
    straight = min(math.dist(path[-1][:2], each) for each in _destinations(episode))
    match episode["kind"]:
        case "pointnav" | "objectnav":
            success = straight <= goal["radius"]
        case "pick":
            success = _needed(episode, "lift", lift) >= goal["lift"]
        case "place":
            success = _needed(episode, "weight_borne", weight_borne) >= goal["weight_borne"]
        case "open":
            success = _needed(episode, "joint_position", joint_position) / goal["joint_position"] >= 1
        case unknown:
            raise BadInputError(f"{episode['id']} is of the kind {unknown!r}, which is not known")
    shortest, driven = episode["geodesic"] + path_length(goal.get("carry_path", ())), path_length(path)
    left = straight if distance_to_goal is None else distance_to_goal
    efficiency = shortest / max(shortest, driven)
    return Score(bool(success), efficiency * bool(success), efficiency * max(0.0, 1 - left / shortest), left, driven)
