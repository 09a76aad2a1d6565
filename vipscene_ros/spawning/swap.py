"""Exchanging one room for the next, with the simulator paused so that no robot falls or is struck."""

from __future__ import annotations

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.result import Result
from vipscene_core.worker.client import POLL, Watch
from vipscene_ros.jobs import Job
from vipscene_ros.spawning.clearance import obstacle
from vipscene_ros.spawning.room import ROOM, Room, remove_all_but, write_room
from vipscene_ros.spawning.simulator import Placement, Simulator, Survey

_DROP = 0.02  # metres above its present height at which a robot is let go, to clear a mat


def _start(result: Result, room: Room, now: Placement) -> Placement:
    """A robot's origin is often above its wheels, so it keeps its height, unless it has fallen or is in the air."""
    if not result.start_pose:
        raise BadInputError(f"{result.folder} has no start pose")
    (x, y, _), yaw = result.start_pose["position"], result.start_pose["yaw"]
    z = now.position[2] if 0 <= now.position[2] <= room.robot_height else 0.0
    return Placement((x, y, z + _DROP), (0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2)))


class Spawner:
    """One spawn at a time, on a thread of its own: a job that is stopped is answered while its spawn is undone."""

    def __init__(self, connect: Callable[[Watch], Simulator], folder: Path, scenery: str) -> None:
        self._connect, self._folder = connect, folder
        self._scenery = {ROOM, *map(str.strip, scenery.split(","))}
        self._thread = ThreadPoolExecutor(1)

    def spawn(self, result: Result, robot: str, job: Job) -> None:
        """If it returns, the job is sealed. If it raises, the simulator is put back as it was."""
        job.report("spawn", 0.0)
        swap = self._thread.submit(self._swap, result, robot, job)
        while not wait([swap], POLL).done:
            job.watch()
        swap.result()
        job.report("spawn", 1.0)

    def close(self) -> None:
        self._thread.shutdown()

    def _refuse_if_unsafe(self, result: Result, room: Room, robot: str, survey: Survey) -> None:
        if "shell" in survey.models:
            raise BadInputError("the simulator was started on a room's world.sdf; start it on an empty world")
        robots = {name: at for name, at in survey.mobile.items() if name == robot or name not in self._scenery}
        if robot and robot not in robots:
            raise BadInputError(f"the simulator has no robot named {robot!r}; it has: {', '.join(robots) or 'none'}")
        start = _start(result, room, robots.pop(robot)).position if robot else None
        for name, at in robots.items():
            cut = obstacle(result.scene, at.position, room.robot_radius, room.robot_height)
            if start and math.dist(start[:2], at.position[:2]) < 2 * room.robot_radius:
                cut = robot
            if cut:
                raise BadInputError(f"{cut} would be put into {name!r}; name it as the goal's robot, or move it away")

    def _swap(self, result: Result, robot: str, job: Job) -> None:
        job.watch()
        simulator, present, following = self._connect(job.watch), self._folder / "room.sdf", self._folder / "next.sdf"
        with ExitStack() as always, ExitStack() as undo:
            self._folder.mkdir(exist_ok=True)
            always.callback(remove_all_but, present)
            room = write_room(result.folder, following)
            if simulator.is_running():
                always.callback(simulator.set_running, True)
                simulator.set_running(False)
            survey = simulator.survey()
            self._refuse_if_unsafe(result, room, robot, survey)
            job.watch()
            if ROOM in survey.models:
                simulator.remove(ROOM)
                if present.exists():
                    undo.callback(simulator.create, ROOM, present, ())
            if robot:
                undo.callback(simulator.move, robot, survey.mobile[robot])
                simulator.move(robot, _start(result, room, survey.mobile[robot]))
            job.watch()
            undo.callback(simulator.remove, ROOM)
            simulator.create(ROOM, following, room.parts)
            job.seal()
            undo.pop_all()
            following.replace(present)
