"""The episode that a goal names."""

from __future__ import annotations

import math
from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.tasks import Episode, read_episodes
from vipscene_core.tasks.episode import FloorPose

_LISTED = 6  # ids in an error
_SAME_SPOT = 0.05  # metres within which a goal gives no direction to face


def find_episode(folder: Path, name: str) -> Episode | None:
    """By its id or, for a number, its place in tasks.json from 0. None if no name is given."""
    if not name:
        return None
    episodes = read_episodes(folder)
    by_number = {str(number): episode for number, episode in enumerate(episodes.values())}
    if found := episodes.get(name) or by_number.get(name):
        return found
    listed = ", ".join([*list(episodes)[:_LISTED], *["..."] * (len(episodes) > _LISTED)])
    raise BadInputError(f"the world has no episode {name!r:.60}; it has {len(episodes)}: {listed or 'none'}")


def goal_pose(episode: Episode) -> FloorPose:
    """The end of the shortest path, facing the goal's object, or else the way that the path arrives."""
    path, target = episode["shortest_path"], episode["goal"]["position"]
    start, end = (
        (path[-1], target) if math.dist(path[-1], target[:2]) > _SAME_SPOT else (path[:-1] or path)[-1:] + path[-1:]
    )
    return {"position": [*path[-1], 0.0], "yaw": math.atan2(end[1] - start[1], end[0] - start[0])}
