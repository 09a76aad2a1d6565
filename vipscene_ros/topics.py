"""What the node publishes of the worlds that it makes and spawns. Every topic is latched."""

from __future__ import annotations

import json

from geometry_msgs.msg import PoseStamped
from nav_msgs.msg import OccupancyGrid
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import Header, String
from visualization_msgs.msg import MarkerArray

from vipscene_ros import markers, messages
from vipscene_ros.episodes import goal_pose
from vipscene_ros.goal_handlers import MadeWorld

_LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_TYPES = {
    "map": OccupancyGrid,
    "markers": MarkerArray,
    "meshes": MarkerArray,
    "spawned_map": OccupancyGrid,
    "spawned_keepout": OccupancyGrid,
    "goal": PoseStamped,
    "episode": String,
}


class Topics:
    def __init__(self, node: Node, frame_id: str) -> None:
        self._node, self._frame_id = node, frame_id
        self._publishers = {name: node.create_publisher(kind, f"~/{name}", _LATCHED) for name, kind in _TYPES.items()}
        self._drawn: object = None
        """The world that the markers show. Another episode in it does not draw them again."""

    def show(self, made: MadeWorld) -> None:
        if made.result.exit_status:
            return
        header = Header(stamp=self._node.get_clock().now().to_msg(), frame_id=self._frame_id)
        latest = {"map": messages.occupancy_grid(made.grid, header)}
        if self._drawn != made.result:
            latest |= {"markers": markers.outlines(made.result, header), "meshes": markers.meshes(made.result, header)}
            self._drawn = made.result
        if made.spawned:
            latest |= {"spawned_map": latest["map"], "spawned_keepout": messages.occupancy_grid(made.keepout, header)}
            latest["episode"] = String(data=json.dumps(made.episode) if made.episode else "")
        if made.episode:
            latest["goal"] = PoseStamped(header=header, pose=messages.pose(**goal_pose(made.episode)))
        for name, message in latest.items():
            self._publishers[name].publish(message)
