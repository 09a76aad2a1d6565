"""Exchanging one room for the next, with the simulator paused so that no robot falls or is struck."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.model.record import SceneRecord
from vipscene_core.result import Result
from vipscene_core.runtime.errors import naming_full_disk
from vipscene_core.tasks.episode import Episode, FloorPose
from vipscene_core.worker.client import POLL, Watch
from vipscene_ros.goal_context import GoalContext
from vipscene_ros.placement import Placement
from vipscene_ros.spawning.clearance import obstacle
from vipscene_ros.spawning.room import MARKER, StoredRoom, digest_of, keep_only, store_room, stored_room
from vipscene_ros.spawning.simulator import ARRIVED, Simulator, SimulatorState

_DROP = 0.02  # metres above its present height at which a robot is let go, to clear a mat


Placements = dict[str, Placement]


@dataclass(frozen=True)
class Order:
    result: Result
    robot: str
    """The model that goes to the episode's start, or else to the world's. Empty for none."""
    episode: Episode | None


def _without(placements: Placements, names: Iterable[str]) -> Placements:
    left_out = set(names)
    return {name: at for name, at in placements.items() if name not in left_out}


def _start(start: FloorPose, room: StoredRoom, now: Placement) -> Placement:
    """A robot's origin is often above its wheels, so it keeps its height, unless it has fallen or is in the air."""
    (x, y, _), z = start["position"], now.position[2] if 0 <= now.position[2] <= room.robot_height else 0.0
    return Placement.of(x, y, z + _DROP, 0.0, 0.0, start["yaw"])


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

    def spawn(self, order: Order, job: GoalContext) -> None:
        """If it returns, the job is sealed. If it raises, the simulator is put back as it was."""
        job.report("spawn", 0.0)
        swap = self._thread.submit(self._swap, order, job)
        while not wait([swap], POLL).done:
            job.watch()
        swap.result()
        job.report("spawn", 1.0)

    def close(self) -> None:
        self._thread.shutdown()

    def _moves(self, order: Order, scene: SceneRecord, room: StoredRoom, mobile: Placements) -> Placements:
        """Where the goal's robot goes. Raises if it, or anything in `scene`, would be put into another robot."""
        robot, start = order.robot, order.episode["start_pose"] if order.episode else order.result.start_pose
        robots = {name: at for name, at in mobile.items() if name == robot or name not in self._scenery}
        if robot and robot not in robots:
            raise BadInputError(f"the simulator has no robot named {robot!r}; it has: {', '.join(robots) or 'none'}")
        if robot and not start:
            raise BadInputError(f"{order.result.folder} has no start pose")
        moves = {robot: _start(cast("FloorPose", start), room, robots.pop(robot))} if robot else {}
        for name, at in robots.items():
            cut = obstacle(scene, at.position, room.robot_radius, room.robot_height)
            if moves and math.dist(moves[robot].position[:2], at.position[:2]) < 2 * room.robot_radius:
                cut = robot
            if cut:
                raise BadInputError(f"{cut} would be put into {name!r}; name it as the goal's robot, or move it away")
        return moves

    def _reset(
        self, simulator: Simulator, survey: SimulatorState, room: StoredRoom, order: Order, job: GoalContext
    ) -> None:
        """The room is there already, so its objects go back. That cannot be undone."""
        parts = [part for part in room.parts if part.name in survey.mobile]
        moved = {p.name for p in parts if math.dist(p.placement.position, survey.mobile[p.name].position) > ARRIVED}
        returning = order.result.scene.copy()
        returning["objects"] = [item for item in returning["objects"] if item["id"] in moved]
        returning["rooms"], returning["doors"] = [], []
        moves = self._moves(order, returning, room, _without(survey.mobile, room.names))
        job.seal()
        simulator.put_at_rest(moves, parts)
        for robot, start in moves.items():
            simulator.stop_drive(robot, start)
        if room.people:
            simulator.replace_people([person.name for person in room.people], room.people)

    def _replace(
        self,
        simulator: Simulator,
        survey: SimulatorState,
        rooms: Sequence[StoredRoom],
        order: Order,
        job: GoalContext,
    ) -> StoredRoom:
        before, people = [part for each in rooms for part in each.parts], [one for each in rooms for one in each.people]
        leaving = [part.name for part in reversed(before)]
        with naming_full_disk(self._folder):
            room = store_room(order.result.folder, self._folder)
        if clashes := sorted(set(room.names) & set(survey.models) - set(leaving)):
            raise BadInputError(f"the simulator has a {clashes[0]} that we did not spawn; start it on an empty world")
        moves = self._moves(order, order.result.scene, room, _without(survey.mobile, leaving))
        job.watch()
        with ExitStack() as undo:
            simulator.clear(leaving)
            undo.callback(_attempt, simulator.create, before, {})
            if moves:
                undo.callback(_attempt, simulator.put_at_rest, {order.robot: survey.mobile[order.robot]}, ())
            job.watch()
            undo.callback(_attempt, simulator.clear, room.names[::-1])
            simulator.create(room.parts, moves)
            for robot, start in moves.items():
                simulator.stop_drive(robot, start)
            if people or room.people:
                undo.callback(
                    _attempt, simulator.replace_people, [each.name for each in (*people, *room.people)], people
                )
                simulator.replace_people([person.name for person in people], room.people)
            job.seal()
            undo.pop_all()
        return room

    def _swap(self, order: Order, job: GoalContext) -> None:
        job.watch()
        simulator = self._connect(job.watch)
        with ExitStack() as always:
            if (survey := simulator.survey()).is_running:
                always.callback(simulator.resume)
            markers = [name for name in survey.models if name.startswith(MARKER)]
            rooms = [stored_room(marker, self._folder) for marker in markers]
            always.callback(keep_only, markers, self._folder)
            is_whole = {name for room in rooms for name in room.names} <= set(survey.models)
            if is_whole and [room.digest for room in rooms] == [digest_of(order.result.folder)]:
                self._reset(simulator, survey, rooms[0], order, job)
            else:
                markers[:] = [self._replace(simulator, survey, rooms, order, job).marker]
