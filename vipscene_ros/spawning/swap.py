"""Exchanging one room for the next, with the simulator paused so that no robot falls or is struck."""

from __future__ import annotations

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.result import Result
from vipscene_core.runtime.errors import naming_full_disk
from vipscene_core.worker.client import POLL, Watch
from vipscene_ros.goal_context import GoalContext
from vipscene_ros.spawning.clearance import obstacle
from vipscene_ros.spawning.room import MARKER, StoredRoom, keep_only, store_room, stored_room
from vipscene_ros.spawning.simulator import Placement, Simulator

_DROP = 0.02  # metres above its present height at which a robot is let go, to clear a mat


def _start(result: Result, room: StoredRoom, now: Placement) -> Placement:
    """A robot's origin is often above its wheels, so it keeps its height, unless it has fallen or is in the air."""
    if not result.start_pose:
        raise BadInputError(f"{result.folder} has no start pose")
    (x, y, _), yaw = result.start_pose["position"], result.start_pose["yaw"]
    z = now.position[2] if 0 <= now.position[2] <= room.robot_height else 0.0
    return Placement((x, y, z + _DROP), (0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2)))


def _attempt(step: Callable[..., None], *arguments: object) -> None:
    """For undoing: a simulator that has ended must not hide the first error, or keep the other steps from running."""
    with suppress(CannotRunError):
        step(*arguments)


class Spawner:
    """One spawn at a time, on a thread of its own: a job that is stopped is answered while its spawn is undone."""

    def __init__(self, connect: Callable[[Watch], Simulator], folder: Path, scenery: str) -> None:
        self._connect, self._folder = connect, folder
        self._scenery = set(map(str.strip, scenery.split(",")))
        self._thread = ThreadPoolExecutor(1)

    def spawn(self, result: Result, robot: str, job: GoalContext) -> None:
        """If it returns, the job is sealed. If it raises, the simulator is put back as it was."""
        job.report("spawn", 0.0)
        swap = self._thread.submit(self._swap, result, robot, job)
        while not wait([swap], POLL).done:
            job.watch()
        swap.result()
        job.report("spawn", 1.0)

    def close(self) -> None:
        self._thread.shutdown()

    def _refuse_if_unsafe(self, result: Result, room: StoredRoom, robot: str, mobile: dict[str, Placement]) -> None:
        robots = {name: at for name, at in mobile.items() if name == robot or name not in self._scenery}
        if robot and robot not in robots:
            raise BadInputError(f"the simulator has no robot named {robot!r}; it has: {', '.join(robots) or 'none'}")
        start = _start(result, room, robots.pop(robot)).position if robot else None
        for name, at in robots.items():
            cut = obstacle(result.scene, at.position, room.robot_radius, room.robot_height)
            if start and math.dist(start[:2], at.position[:2]) < 2 * room.robot_radius:
                cut = robot
            if cut:
                raise BadInputError(f"{cut} would be put into {name!r}; name it as the goal's robot, or move it away")

    def _swap(self, result: Result, robot: str, job: GoalContext) -> None:
        job.watch()
        simulator = self._connect(job.watch)
        with ExitStack() as always, ExitStack() as undo:
            if simulator.is_running():
                always.callback(simulator.set_running, True)
                simulator.set_running(False)
            survey = simulator.survey()
            markers = [name for name in survey.models if name.startswith(MARKER)]
            before = [part for marker in markers for part in stored_room(marker, self._folder).parts]
            leaving = [part.name for part in reversed(before)]
            always.callback(keep_only, markers, self._folder)
            with naming_full_disk(self._folder):
                room = store_room(result.folder, self._folder)
            if clashes := sorted(set(room.names) & set(survey.models) - set(leaving)):
                raise BadInputError(
                    f"the simulator has a {clashes[0]} that we did not spawn; start it on an empty world"
                )
            self._refuse_if_unsafe(result, room, robot, {n: at for n, at in survey.mobile.items() if n not in leaving})
            job.watch()
            if before:
                simulator.remove(leaving)
                undo.callback(_attempt, simulator.create, before)
            if robot:
                undo.callback(_attempt, simulator.move, robot, survey.mobile[robot])
                simulator.move(robot, _start(result, room, survey.mobile[robot]))
            job.watch()
            undo.callback(_attempt, simulator.remove, room.names[::-1])
            simulator.create(room.parts)
            job.seal()
            undo.pop_all()
            markers[:] = [room.marker]
