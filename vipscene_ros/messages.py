"""Worlds as ROS messages."""

from __future__ import annotations

import array
import colorsys
import math
import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from geometry_msgs.msg import Point, Pose, Quaternion, Vector3
from nav_msgs.msg import MapMetaData, OccupancyGrid
from std_msgs.msg import ColorRGBA, Header
from vipscene.msg import SceneObject
from visualization_msgs.msg import Marker, MarkerArray

from vipscene_core.model.record import ObjectRecord
from vipscene_core.result import Result
from vipscene_ros.grid import Grid

_WHITE, _GREEN = ColorRGBA(r=1.0, g=1.0, b=1.0, a=1.0), ColorRGBA(g=0.8, a=1.0)


def _xyz(kind: Any, x: float, y: float, z: float = 0.0) -> Any:
    return kind(x=float(x), y=float(y), z=float(z))


def pose(position: Sequence[float], yaw: float) -> Pose:
    return Pose(position=_xyz(Point, *position), orientation=Quaternion(z=math.sin(yaw / 2), w=math.cos(yaw / 2)))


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
            size=_xyz(Vector3, *item["size"]),
            support=item.get("support", ""),
        )
        for item in result.objects
    ]


def occupancy_grid(grid: Grid, header: Header) -> OccupancyGrid:
    info = MapMetaData(map_load_time=header.stamp, resolution=grid.resolution, width=grid.width, height=grid.height)
    info.origin = pose(grid.origin[:2], grid.origin[2])
    return OccupancyGrid(header=header, info=info, data=array.array("b", grid.cells))


def _object_markers(item: ObjectRecord) -> Iterator[Marker]:
    (x, y, z), height = item["position"], item["size"][2]
    red, green, blue = colorsys.hsv_to_rgb(zlib.crc32(item["category"].encode()) / 2**32, 0.6, 0.9)
    colour, size = ColorRGBA(r=red, g=green, b=blue, a=0.7), _xyz(Vector3, *item["size"])
    middle, above = pose((x, y, z + height / 2), item["yaw"]), pose((x, y, z + height + 0.08), 0)
    yield Marker(ns="objects", type=Marker.CUBE, pose=middle, scale=size, color=colour, text=item["id"])
    yield Marker(
        ns="names", type=Marker.TEXT_VIEW_FACING, pose=above, scale=Vector3(z=0.1), color=_WHITE, text=item["id"]
    )


def markers(result: Result, header: Header) -> MarkerArray:
    """The objects' boxes and names, the rooms' outlines and the start pose, in place of the world before."""
    drawn = [Marker(action=Marker.DELETEALL), *(marker for item in result.objects for marker in _object_markers(item))]
    for room in result.scene["rooms"]:
        corners = [_xyz(Point, *corner) for corner in (*room["outline"], room["outline"][0])]
        drawn.append(Marker(ns="rooms", type=Marker.LINE_STRIP, points=corners, scale=Vector3(x=0.03), color=_WHITE))
    if result.start_pose:
        arrow = _xyz(Vector3, 0.4, 0.06, 0.06)
        drawn.append(Marker(ns="start", type=Marker.ARROW, pose=start_pose(result), scale=arrow, color=_GREEN))
    for number, marker in enumerate(drawn):
        marker.header, marker.id = header, number
    return MarkerArray(markers=drawn)
