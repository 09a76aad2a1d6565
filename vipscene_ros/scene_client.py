"""The node `scene_client`: sends the one goal that its parameters describe, and exits with that goal's status."""

from __future__ import annotations

import threading
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node
from vipscene.action import CertifyWorld, GenerateScene, SpawnWorld

from sim_export.errors import BadInputError
from vipscene_ros.client import SceneClient
from vipscene_ros.messages import fields_of
from vipscene_ros.running import run_node

_GOALS = {"generate_scene": GenerateScene.Goal, "certify_world": CertifyWorld.Goal, "spawn_world": SpawnWorld.Goal}


def goal_defaults(action: str) -> dict[str, Any]:
    return fields_of(_GOALS[action]())


def _send(node: Node, stop: threading.Event) -> int:
    def declared(name: str, default: Any, description: str) -> Any:
        return node.declare_parameter(name, default, ParameterDescriptor(description=description, read_only=True)).value

    stages = [""]

    def progress(stage: str, done: float) -> None:
        if stage != stages[-1]:
            stages.append(stage)
            node.get_logger().info(stage)

    action = declared("action", "generate_scene", f"Where the goal goes: {', '.join(_GOALS)}.")
    if action not in _GOALS:
        raise BadInputError(f"action should be one of {', '.join(_GOALS)}, not {action!r}")
    fields = {name: declared(name, value, f"The goal's {name}.") for name, value in goal_defaults(action).items()}
    client = SceneClient(node, stop.is_set)
    goal = client.send(action, progress, **fields)
    try:
        result = goal.result()
    finally:
        goal.abandon()
    print(result.message)
    if action == "certify_world":
        print(result.certificate)
    elif action == "generate_scene" and result.folder:
        print(f"World: {result.folder}\nSeed: {result.seed}", *(f"Unmet: {each}" for each in result.unmet), sep="\n")
    return int(result.exit_status)


def main() -> int:
    return run_node("scene_client", _send)
