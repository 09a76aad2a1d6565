"""An action server that gives each goal a thread, and exactly one answer.

Every change of a goal's state is made on the executor's one thread, so a cancel and a result cannot cross.
"""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.node import Node
from rclpy.task import Future

from sim_export.errors import CannotRunError
from vipscene_core.runtime.errors import explain
from vipscene_core.worker.pool import Pool
from vipscene_ros.goal_context import GoalContext

Work = Callable[[GoalContext, Any, Any], None]
"""Given a job and its goal, it fills the result, with `message` and `exit_status`, or raises."""

_CANCELLED, _SHUTTING_DOWN = "cancelled", "the server is shutting down"


class Goals:
    """The open goals of the actions that share one limit and, if there is a `pool`, its line."""

    def __init__(self, node: Node, limit: int, result_timeout: int, pool: Pool | None = None) -> None:
        self._node, self._limit, self._result_timeout, self._pool = node, limit, result_timeout, pool
        self._open: dict[bytes, tuple[GoalContext, Future]] = {}
        self._closed = False

    def serve(self, action: Any, name: str, work: Work) -> None:
        ActionServer(
            self._node,
            action,
            name,
            self._conclude,
            handle_accepted_callback=lambda handle: self._begin(action, work, handle),
            cancel_callback=self._cancel,
            result_timeout=self._result_timeout,
        )

    @property
    def idle(self) -> bool:
        return not self._open

    def close(self) -> None:
        """Abort every open goal, and any that come later."""
        self._closed = True
        for job, _ in self._open.values():
            job.stop(_SHUTTING_DOWN)

    def _begin(self, action: Any, work: Work, handle: Any) -> None:
        def report(stage: str, done: float) -> None:
            handle.publish_feedback(action.Feedback(stage=stage, progress=float(done)))

        job, future = GoalContext(report), Future(executor=self._node.executor)
        if self._closed:
            job.stop(_SHUTTING_DOWN)
        elif len(self._open) >= self._limit:  # aborted, since a rejection could not say why
            job.stop(f"the queue is full: {self._limit} goals are open; see the server's queue_limit")
        elif self._pool:
            self._pool.line_up(job)
        self._open[bytes(handle.goal_id.uuid)] = job, future
        handle.execute()
        threading.Thread(
            target=self._run, args=(work, job, handle.request, action.Result(), future), daemon=True
        ).start()

    def _run(self, work: Work, job: GoalContext, goal: Any, result: Any, future: Future) -> None:
        try:
            job.watch()
            work(job, goal, result)
        except Exception as error:
            failure = explain(error)
            result.message = str(failure).encode(errors="replace").decode()
            result.exit_status = failure.exit_status
        if self._pool:
            self._pool.leave(job)
        future.set_result(result)
        self._node.executor.wake()

    def _cancel(self, handle: Any) -> CancelResponse:
        entry = self._open.get(bytes(handle.goal_id.uuid))
        return CancelResponse.ACCEPT if entry and entry[0].stop(_CANCELLED) else CancelResponse.REJECT

    async def _conclude(self, handle: Any) -> Any:
        key = bytes(handle.goal_id.uuid)
        result = await self._open[key][1]
        del self._open[key]
        if handle.is_cancel_requested:
            result = type(result)(message=_CANCELLED, exit_status=CannotRunError.exit_status)
            handle.canceled()
        elif result.exit_status == 0:
            handle.succeed()
        else:
            handle.abort()
        self._node.get_logger().info(f"Goal {key.hex()[:8]}: {result.message}")
        return result
