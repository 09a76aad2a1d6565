"""Worlds as ROS messages."""

from __future__ import annotations

import array
import json
import math
from collections.abc import Sequence
from typing import Any

from geometry_msgs.msg import Point, Pose, Quaternion, Vector3
from nav_msgs.msg import MapMetaData, OccupancyGrid
from std_msgs.msg import Header
from vipscene.msg import SceneObject

from vipscene_core.result import Result
from vipscene_core.tasks import Episode
from vipscene_ros.episodes import goal_pose
from vipscene_ros.grid import Grid
from vipscene_ros.placement import Placement


def xyz(kind: Any, x: Any, y: Any, z: Any = 0.0) -> Any:
    return kind(x=float(x), y=float(y), z=float(z))


def fields_of(message: Any) -> dict[str, Any]:
    return {name: getattr(message, name) for name in message.get_fields_and_field_types()}


def pose(position: Sequence[float], yaw: float) -> Pose:
    return Pose(position=xyz(Point, *position), orientation=Quaternion(z=math.sin(yaw / 2), w=math.cos(yaw / 2)))


def placed(placement: Placement) -> Pose:
    orientation = Quaternion(**{axis: float(value) for axis, value in zip("xyzw", placement.orientation, strict=True)})
    return Pose(position=xyz(Point, *placement.position), orientation=orientation)


def start_pose(result: Result) -> Pose:
    return pose(result.start_pose["position"], result.start_pose["yaw"]) if result.start_pose else Pose()


def describe_world(result: Result, answer: Any) -> None:
    """Fill the result of GenerateScene."""
    answer.certified, answer.message, answer.exit_status = result.certified, result.message, result.exit_status
    for name in ("folder", "world_sdf", "world_urdf", "map_yaml"):
        path = getattr(result, name)
        setattr(answer, name, str(path) if path.exists() else "")
    answer.start_pose, answer.seed = start_pose(result), result.seed
    answer.unmet, answer.dropped = result.unmet, result.dropped
    answer.objects = [
        SceneObject(
            id=item["id"],
            category=item["category"],
            pose=pose(item["position"], item["yaw"]),
            size=xyz(Vector3, *item["size"]),
            support=item.get("support", ""),
        )
        for item in result.objects
    ]


def describe_episode(episode: Episode, answer: Any) -> None:
    """Fill the result of GenerateScene or SpawnWorld."""
    answer.start_pose, answer.goal_pose = (pose(**each) for each in (episode["start_pose"], goal_pose(episode)))
    answer.episode = json.dumps(episode)


def occupancy_grid(grid: Grid, header: Header) -> OccupancyGrid:
    info = MapMetaData(map_load_time=header.stamp, resolution=grid.resolution, width=grid.width, height=grid.height)
    info.origin = pose(grid.origin[:2], grid.origin[2])
    return OccupancyGrid(header=header, info=info, data=array.array("b", grid.cells))
