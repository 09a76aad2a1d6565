"""tasks.json, as types. docs/tasks.md gives the meaning of each key."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NotRequired, TypedDict

from sim_export.errors import BadInputError

TASKS_FILE = "tasks.json"
FORMAT = 1

Point = Sequence[float]
"""Metres in the world's frame: x and y, and for a `position` also z."""


class FloorPose(TypedDict):
    position: Point
    yaw: float


class Grasp(TypedDict):
    """Where a parallel gripper's fingertips meet, the unit vectors along which it comes and closes, and its gap."""

    position: Point
    approach: Point
    closing: Point
    width: float


class Arm(TypedDict):
    """The arm for which an episode is solvable."""

    reach: float
    lowest: float
    highest: float
    opening: float
    payload: float


class Goal(TypedDict):
    position: Point
    rule: str
    """The rule of success, in words."""
    room: NotRequired[str]
    radius: NotRequired[float]
    category: NotRequired[str]
    objects: NotRequired[list[str]]
    view_points: NotRequired[list[Point]]
    object: NotRequired[str]
    grasp: NotRequired[Grasp]
    arm: NotRequired[Arm]
    lift: NotRequired[float]
    receptacle: NotRequired[str]
    weight_borne: NotRequired[float]
    release: NotRequired[Grasp]
    carry_path: NotRequired[list[Point]]
    joint: NotRequired[str]
    joint_position: NotRequired[float]


class Episode(TypedDict):
    id: str
    kind: str
    instruction: str
    start_pose: FloorPose
    goal: Goal
    shortest_path: list[Point]
    geodesic: float


def write_episodes(episodes: Sequence[Episode], folder: Path) -> None:
    """One episode a line."""
    lines = ",\n".join(json.dumps(episode, ensure_ascii=False) for episode in episodes)
    text = f'{{"format": {FORMAT}, "episodes": [\n{lines}\n]}}\n'
    (folder / TASKS_FILE).write_text(text, encoding="utf-8", errors="backslashreplace")


def _checked(content: object) -> dict[str, Episode]:
    if not isinstance(content, dict) or not isinstance(content.get("episodes"), list):
        raise ValueError('it holds no list of "episodes"')
    if content.get("format") != FORMAT:
        raise ValueError(f"its format is {content.get('format')!r:.20}, and this version reads {FORMAT}")
    for index, episode in enumerate(content["episodes"]):
        if missing := [key for key in Episode.__annotations__ if not isinstance(episode, dict) or key not in episode]:
            raise ValueError(f'episodes[{index}] has no "{missing[0]}"')
    return {str(episode["id"]): episode for episode in content["episodes"]}


def read_episodes(world: str | os.PathLike[str]) -> dict[str, Episode]:
    """The episodes of a world folder or of a tasks.json, by id."""
    path = Path(world) / TASKS_FILE if Path(world).is_dir() else Path(world)
    try:
        return _checked(json.loads(path.read_bytes()))
    except FileNotFoundError as error:
        raise BadInputError(f"{path}: no such file; make the world with --tasks, such as pointnav=20") from error
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except ValueError as error:
        raise BadInputError(f"{path}: {error}") from error
