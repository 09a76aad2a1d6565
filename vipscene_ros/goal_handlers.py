"""What the server does for each kind of goal. Knows nothing of ROS's types."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from sim_export.errors import BadInputError, VipsceneError
from vipscene_core.result import Result
from vipscene_core.runtime.errors import explain
from vipscene_core.tasks import Episode
from vipscene_core.worker.client import Worker, read_result
from vipscene_core.worker.pool import Pool
from vipscene_ros.episodes import find_episode
from vipscene_ros.folders import Folders
from vipscene_ros.goal_context import GoalContext
from vipscene_ros.grid import Grid, read_grid
from vipscene_ros.inputs import Inputs
from vipscene_ros.settings import SPAWN_FIELDS, Settings, worker_environment, worker_python
from vipscene_ros.spawning import Order, Spawner

_CHECK_LIMIT = 60  # seconds; a source that takes longer to look at holds up every goal behind it


@dataclass(frozen=True)
class MadeWorld:
    result: Result
    grid: Grid
    keepout: Grid
    episode: Episode | None = None
    spawned: bool = False
    not_spawned: VipsceneError | None = None

    @classmethod
    def read(cls, folder: Path) -> MadeWorld:
        return cls(read_result(folder), read_grid(folder, "map"), read_grid(folder, "keepout"))


class GoalHandlers:
    def __init__(self, settings: Settings, folders: Folders, spawner: Spawner) -> None:
        self._settings, self._folders, self._spawner = settings, folders, spawner
        self._inputs = Inputs(settings.output_root, settings.input_root, settings.trusted_input)
        self.python = worker_python(settings.worker_python)
        self.pool = Pool(settings.workers, self.python, worker_environment())
        # A process apart, which never loads torch, refuses bad goals while the workers are busy.
        self._checker = Pool(1, self.python, worker_environment())

    def prepare(self, job: GoalContext) -> None:
        """Start a worker and the checker, or raise what keeps them from running."""

        def start(pool: Pool, call: str) -> None:
            with pool.turn(job, job.watch) as worker:
                worker.call(call, {}, watch=job.watch)

        with ThreadPoolExecutor() as threads:
            list(threads.map(start, (self.pool, self._checker), ("prepare", "warm_up")))

    def _request(self, job: GoalContext, goal: Mapping[str, Any]) -> dict[str, Any]:
        request = {name: value for name, value in goal.items() if value != "" and name not in SPAWN_FIELDS}
        if request["seed"] == -1:
            del request["seed"]
        if "source" in request:
            request["source"] = self._inputs.find(request["source"])
            self._inputs.check_links(request["source"], job.watch)
            self._inputs.check_map(request["source"])
        if not self._settings.allow_models and ("models" in request or request.get("profile") in ("full", "paper")):
            raise BadInputError("this server lets no goal choose models or a large profile; see its allow_models")
        if goal["robot"] and not goal["spawn"]:
            raise BadInputError("robot is moved only when the world is spawned; set spawn too")
        if goal["episode"] and not (goal["spawn"] and goal["tasks"]):
            raise BadInputError(
                "episode is one of the world's tasks, to be started in the simulator; set tasks and spawn too"
            )
        return request

    def _work(self, job: GoalContext, worker: Worker, call: str, arguments: Mapping[str, Any]) -> Any:
        job.limit(self._settings.goal_timeout, "goal_timeout")
        answer = worker.call(call, arguments, job.report, job.watch)
        job.limit()
        return answer

    def generate(
        self,
        job: GoalContext,
        goal: Mapping[str, Any],
        drawn: Callable[[int], None],
        finish: Callable[[MadeWorld], None],
    ) -> None:
        """`drawn` hears of the seed before the work begins, and `finish` of the world before any can remove it."""
        request, overwrite = self._request(job, goal), goal["overwrite"]
        with self._folders.claim(goal["out"], overwrite, request.get("source")) as out:
            with self._checker.turn(job, job.watch) as checker:
                job.limit(_CHECK_LIMIT, "limit for checking a goal")
                request["seed"] = checker.call("check", request | {"out": out}, watch=job.watch)
                job.limit()
            drawn(request["seed"])
            job.report("queued", 0.0)
            with ExitStack() as until_written:
                with self.pool.turn(job, job.watch) as worker:
                    staged = until_written.enter_context(self._folders.staged_world(out, overwrite))
                    self._work(job, worker, "generate", request | {"out": staged})
                made = MadeWorld.read(staged)
                if goal["spawn"] and made.result.exit_status == 0:
                    try:
                        made = self._spawned(made, goal, job)
                    except Exception as error:  # the world is kept, unless the job was stopped
                        made = replace(made, not_spawned=explain(error))
                job.seal()
            finish(replace(made, result=replace(made.result, folder=out)))
            self._folders.wrote(out)

    def certify(self, job: GoalContext, world: str, require_access: bool) -> dict[str, Any]:
        if not world:
            raise BadInputError("world is empty: give a world folder, a layout file, or an SDF or URDF file")
        path = self._inputs.find(world)
        arguments = {"world": path, "require_access": require_access, "roots": self._inputs.roots_for(path)}
        job.report("queued", 0.0)
        with self.pool.turn(job, job.watch) as worker:
            return dict(self._work(job, worker, "certify", arguments))

    def _spawned(self, made: MadeWorld, goal: Mapping[str, Any], job: GoalContext) -> MadeWorld:
        episode = find_episode(made.result.folder, goal["episode"])
        self._spawner.spawn(Order(made.result, goal["robot"], episode), job)
        return replace(made, episode=episode, spawned=True)

    def spawn(self, job: GoalContext, goal: Mapping[str, Any]) -> MadeWorld:
        folder = self._inputs.find(goal["world"])
        self._inputs.check_links(folder, job.watch)
        self._inputs.check_named_files(folder / "world.sdf")
        self._folders.check_space(self._folders.root)
        made = MadeWorld.read(folder)
        if not made.result.certified:
            raise BadInputError(f"{folder} is not certified")
        return self._spawned(made, goal, job)

    def close(self) -> None:
        self.pool.close()
        self._checker.close()
