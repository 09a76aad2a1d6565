"""Sending goals from a script, with no callbacks to write. Not for use inside a callback, since it spins."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

import rclpy
from rclpy.action import ActionClient
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from vipscene.action import CertifyWorld, GenerateScene, SpawnWorld

from sim_export.errors import CannotRunError
from vipscene_core.runtime.progress import Progress, silent

_ACTIONS = {"generate_scene": GenerateScene, "certify_world": CertifyWorld, "spawn_world": SpawnWorld}
_TIMEOUT = 60.0  # seconds for a server to appear and accept a goal


class OpenGoal:
    def __init__(self, client: SceneClient, action: ActionClient, handle: Any) -> None:
        self._client, self._action, self._handle = client, action, handle
        self._answer = handle.get_result_async()

    @property
    def done(self) -> bool:
        return bool(self._answer.done())

    @property
    def status(self) -> int:
        """One of `action_msgs.msg.GoalStatus`, once it is done."""
        return int(self._answer.result().status)

    def cancel(self) -> bool:
        """False if it was too late."""
        return bool(self._client.wait(self._handle.cancel_goal_async(), self._action).goals_canceling)

    def abandon(self) -> None:
        """Cancel it if it is open, without waiting for the server."""
        if not self.done:
            self._handle.cancel_goal_async()

    def result(self) -> Any:
        """Wait for it. Its `exit_status` is 0 if the goal succeeded."""
        return self._client.wait(self._answer, self._action).result


class SceneClient:
    def __init__(self, node: Node | None = None, interrupted: Callable[[], bool] = lambda: False) -> None:
        self._interrupted = interrupted
        self.node = node or rclpy.create_node("scene_client")
        self._executor = SingleThreadedExecutor()
        self._executor.add_node(self.node)
        self._actions = {name: ActionClient(self.node, action, name) for name, action in _ACTIONS.items()}

    def spin_until(self, condition: Callable[[], object], seconds: float = float("inf")) -> bool:
        deadline = time.monotonic() + seconds
        while not condition() and time.monotonic() < deadline:
            if self._interrupted():
                raise CannotRunError("interrupted")
            self._executor.spin_once(0.05)
        return bool(condition())

    def wait(self, future: Any, action: ActionClient) -> Any:
        """rclpy alone would wait for ever on a server that has died."""
        self.spin_until(lambda: future.done() or not action.server_is_ready())
        if not self.spin_until(future.done, 1.0):
            raise CannotRunError("the scene_server has gone")
        return future.result()

    def send(self, name: str, progress: Progress = silent, **fields: Any) -> OpenGoal:
        """Send a goal to generate_scene, certify_world or spawn_world, and return once it is accepted."""
        action = self._actions[name]
        if not self.spin_until(action.server_is_ready, _TIMEOUT):
            raise CannotRunError(f"no scene_server offers {name}")
        accepted = action.send_goal_async(
            _ACTIONS[name].Goal(**fields), lambda heard: progress(heard.feedback.stage, heard.feedback.progress)
        )
        if not self.spin_until(accepted.done, _TIMEOUT):
            raise CannotRunError(f"the scene_server did not accept the goal in {_TIMEOUT:g} s")
        return OpenGoal(self, action, accepted.result())
