"""The node `scene_server`: goals in; feedback, results, maps and markers out."""

from __future__ import annotations

import json
import threading
import time
from dataclasses import fields
from functools import partial
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from vipscene.action import CertifyWorld, GenerateScene, SpawnWorld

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
from vipscene_ros.spawning.choice import Finder
from vipscene_ros.spawning.room import STORE
from vipscene_ros.topics import Topics

_LAST_SPIN = 0.5  # seconds at shutdown in which the last results reach their clients


def _declared(node: Node) -> Settings:
    values = {}
    for each in fields(Settings):
        about = ParameterDescriptor(description=each.metadata["description"], read_only=True)
        values[each.name] = node.declare_parameter(each.name, each.default, about).value
    return Settings(**values)


class SceneServer:
    def __init__(self, node: Node) -> None:
        self._node, settings = node, _declared(node)
        self._folders = Folders(settings.output_root, settings.keep_last, settings.min_free_mb)
        self.spawner = Spawner(Finder(node, settings).connect, self._folders.root / STORE, settings.scenery)
        self.handlers = GoalHandlers(settings, self._folders, self.spawner)
        self._topics = Topics(node, settings.frame_id)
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

    def _generate(self, job: GoalContext, goal: Any, result: Any) -> None:
        def finish(made: MadeWorld) -> None:
            messages.describe_world(made.result, result)
            result.spawned = made.spawned
            if made.episode:
                messages.describe_episode(made.episode, result)
            if made.not_spawned:
                result.message += f"; but it was not spawned: {made.not_spawned}"
                result.exit_status = made.not_spawned.exit_status
            self._topics.show(made)

        self.handlers.generate(job, messages.fields_of(goal), partial(setattr, result, "seed"), finish)

    def _certify(self, job: GoalContext, goal: Any, result: Any) -> None:
        certificate = self.handlers.certify(job, goal.world, goal.require_access)
        result.certified, result.certificate = certificate["certified"], json.dumps(certificate)
        result.failed = [name for name, check in certificate["checks"].items() if check["status"] == "failed"]
        verdict = "Certified" if result.certified else f"Not certified, failing {', '.join(result.failed)}"
        result.message, result.exit_status = f"{verdict}: {certificate['objects']} objects", int(not result.certified)

    def _spawn(self, job: GoalContext, goal: Any, result: Any) -> None:
        made = self.handlers.spawn(job, messages.fields_of(goal))
        result.message, result.start_pose = f"Spawned {made.result.folder}", messages.start_pose(made.result)
        if made.episode:
            messages.describe_episode(made.episode, result)
        self._topics.show(made)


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
