"""The node `scene_client`: sends the one goal that its parameters describe, and exits with that goal's status."""

from __future__ import annotations

import threading
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node
from vipscene.action import CertifyWorld, GenerateScene

from vipscene_ros.client import SceneClient
from vipscene_ros.running import run_node

_GOALS = {"generate_scene": GenerateScene.Goal, "certify_world": CertifyWorld.Goal}


def goal_defaults(action: str) -> dict[str, Any]:
    goal = _GOALS[action]()
    return {name: getattr(goal, name) for name in goal.get_fields_and_field_types()}


def _send(node: Node, stop: threading.Event) -> int:
    def declared(name: str, default: Any, description: str) -> Any:
        return node.declare_parameter(name, default, ParameterDescriptor(description=description, read_only=True)).value

    stages = [""]

    def progress(stage: str, done: float) -> None:
        if stage != stages[-1]:
            stages.append(stage)
            node.get_logger().info(stage)

    certify = declared("certify", False, "Send a CertifyWorld goal, and not a GenerateScene one.")
    action = "certify_world" if certify else "generate_scene"
    fields = {name: declared(name, value, f"The goal's {name}.") for name, value in goal_defaults(action).items()}
    client = SceneClient(node, stop.is_set)
    goal = client.send(action, progress, **fields)
    try:
        result = goal.result()
    finally:
        goal.abandon()
    print(result.message)
    if certify:
        print(result.certificate)
    elif result.folder:
        print(f"World: {result.folder}\nSeed: {result.seed}", *(f"Unmet: {each}" for each in result.unmet), sep="\n")
    return int(result.exit_status)


def main() -> int:
    return run_node("scene_client", _send)
