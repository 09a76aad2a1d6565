"""The node `scene_server`: goals in; feedback, results, maps and markers out."""

from __future__ import annotations

import json
import threading
import time
from dataclasses import fields
from functools import partial
from typing import Any

from nav_msgs.msg import OccupancyGrid
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import Header
from vipscene.action import CertifyWorld, GenerateScene, SpawnWorld
from visualization_msgs.msg import MarkerArray

from sim_export.errors import VipsceneError
from vipscene_core.runtime.progress import silent
from vipscene_ros import messages
from vipscene_ros.folders import Folders
from vipscene_ros.goal_context import GoalContext
from vipscene_ros.goal_handlers import GoalHandlers, MadeWorld
from vipscene_ros.running import run_node
from vipscene_ros.serving import Goals
from vipscene_ros.settings import Settings
from vipscene_ros.spawning import Spawner
from vipscene_ros.spawning.choice import connect

_LAST_SPIN = 0.5  # seconds at shutdown in which the last results reach their clients
_LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


def _declared(node: Node) -> Settings:
    values = {}
    for each in fields(Settings):
        about = ParameterDescriptor(description=each.metadata["description"], read_only=True)
        values[each.name] = node.declare_parameter(each.name, each.default, about).value
    return Settings(**values)


class SceneServer:
    def __init__(self, node: Node) -> None:
        self._node, self._settings = node, (settings := _declared(node))
        self._folders = Folders(settings.output_root, settings.keep_last, settings.min_free_mb)
        self.spawner = Spawner(partial(connect, node, settings), self._folders.root / ".spawned", settings.scenery)
        self.handlers = GoalHandlers(settings, self._folders, self.spawner)
        self._map = node.create_publisher(OccupancyGrid, "~/map", _LATCHED)
        self._markers = node.create_publisher(MarkerArray, "~/markers", _LATCHED)
        self._spawned_map = node.create_publisher(OccupancyGrid, "~/spawned_map", _LATCHED)
        work = Goals(node, settings.workers + settings.queue_limit, settings.result_timeout, self.handlers.pool)
        work.serve(GenerateScene, "generate_scene", self._generate)
        work.serve(CertifyWorld, "certify_world", self._certify)
        spawns = Goals(node, 1 + settings.queue_limit, settings.result_timeout)
        spawns.serve(SpawnWorld, "spawn_world", self._spawn)
        self.goals = (work, spawns)

    def prepare(self, job: GoalContext) -> None:
        log = self._node.get_logger()
        try:
            self.handlers.prepare(job)
            log.info(f"Ready. The worker is {self.handlers.python}, and worlds go under {self._folders.root}")
        except VipsceneError as error:
            if not job.stopped:
                log.error(
                    f"The worker cannot run: {error}. Install vipscene with pip into a virtual environment, and name "
                    f"its Python in the parameter worker_python, which is now {self.handlers.python}"
                )

    def _show(self, made: MadeWorld) -> None:
        if made.result.exit_status == 0:
            header = Header(stamp=self._node.get_clock().now().to_msg(), frame_id=self._settings.frame_id)
            grid = messages.occupancy_grid(made.grid, header)
            self._map.publish(grid)
            self._markers.publish(messages.markers(made.result, header))
            if made.spawned:
                self._spawned_map.publish(grid)

    def _generate(self, job: GoalContext, goal: Any, result: Any) -> None:
        def finish(made: MadeWorld) -> None:
            messages.describe_world(made.result, result)
            result.spawned = made.spawned
            if made.not_spawned:
                result.message += f"; but it was not spawned: {made.not_spawned}"
                result.exit_status = made.not_spawned.exit_status
            self._show(made)

        asked = {name: getattr(goal, name) for name in goal.get_fields_and_field_types()}
        self.handlers.generate(job, asked, partial(setattr, result, "seed"), finish)

    def _certify(self, job: GoalContext, goal: Any, result: Any) -> None:
        certificate = self.handlers.certify(job, goal.world, goal.require_access)
        result.certified, result.certificate = certificate["certified"], json.dumps(certificate)
        result.failed = [name for name, check in certificate["checks"].items() if check["status"] == "failed"]
        verdict = "Certified" if result.certified else f"Not certified, failing {', '.join(result.failed)}"
        result.message, result.exit_status = f"{verdict}: {certificate['objects']} objects", int(not result.certified)

    def _spawn(self, job: GoalContext, goal: Any, result: Any) -> None:
        made = self.handlers.spawn(job, goal.world, goal.robot)
        result.message, result.start_pose = f"Spawned {made.result.folder}", messages.start_pose(made.result)
        self._show(made)


def _serve(node: Node, stop: threading.Event) -> int:
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    server, start_up = SceneServer(node), GoalContext(silent)
    server.handlers.pool.line_up(start_up)
    preparing = threading.Thread(target=server.prepare, args=(start_up,))
    preparing.start()
    try:
        while not stop.is_set():
            executor.spin_once(0.1)
    finally:
        start_up.stop("the server is shutting down")
        for goals in server.goals:
            goals.close()
        closing = threading.Thread(target=server.spawner.close)  # undoing a spawn may need the executor
        closing.start()
        while closing.is_alive() or not all(goals.idle for goals in server.goals):
            executor.spin_once(0.1)
        until = time.monotonic() + _LAST_SPIN
        while time.monotonic() < until:
            executor.spin_once(0.1)
        preparing.join()
        server.handlers.close()
    return 0


def main() -> int:
    return run_node("scene_server", _serve)
