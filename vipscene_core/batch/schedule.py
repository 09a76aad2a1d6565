"""Making the worlds that a batch's folder lacks."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.batch import manifest
from vipscene_core.batch.folder import check_room, disk_full, staged_world
from vipscene_core.batch.makers import Maker
from vipscene_core.batch.manifest import Entry
from vipscene_core.batch.plan import Task
from vipscene_core.runtime.errors import NO_SPACE, explain
from vipscene_core.runtime.progress import Progress


class _Schedule:
    def __init__(self, out: Path, maker: Maker, progress: Progress) -> None:
        self._out, self._maker, self._progress = out, maker, progress
        self.stopping = threading.Event()

    def _watch(self) -> None:
        if self.stopping.is_set():
            raise CancelledError

    def make(self, task: Task, first: Future[Entry] | None) -> Entry:
        """Raises only what should stop the whole batch."""
        if first:
            first.result()
        if task.first and not (self._out / task.first.folder).exists():
            return manifest.failed(task, BadInputError(f"it needs what was seen for {task.first.folder}, which failed"))
        if os.path.lexists(self._out / task.folder):
            cause = f"{self._out / task.folder} is not a whole world; delete it to have it made again"
            return manifest.failed(task, BadInputError(cause))
        self._watch()
        check_room(self._out)
        try:
            with staged_world(self._out, task.folder) as staged:
                self._maker.make(task, task.fields(self._out), staged, self._progress, self._watch)
            return manifest.written(task, self._out)
        except CancelledError:
            raise
        except Exception as error:
            failure = explain(error)
            # Only the message tells: it comes from another process, and with the staged gone there is room again.
            if any(os.strerror(number) in str(failure) for number in NO_SPACE):
                raise (disk_full(self._out) if str(self._out) in str(failure) else failure) from error
            return manifest.failed(task, failure)


def make_all(
    tasks: Iterable[Task], out: Path, maker: Maker, finished: Callable[[Entry], None], progress: Progress
) -> None:
    """`finished` is called on this thread, and `progress` on others, with the stages of single worlds."""
    schedule, open_ = _Schedule(out, maker, progress), dict[Future[Entry], str]()

    def collect() -> None:
        for future in wait(open_, return_when=FIRST_COMPLETED).done:
            del open_[future]
            finished(future.result())

    with ThreadPoolExecutor(maker.slots) as threads:
        try:
            for task in tasks:
                if len(open_) >= 2 * maker.slots:
                    collect()
                needed = task.first and task.first.folder
                first = next((future for future, folder in open_.items() if folder == needed), None)
                open_[threads.submit(schedule.make, task, first)] = task.folder
            while open_:
                collect()
        finally:
            schedule.stopping.set()
            for future in open_:
                if future.exception() is None:
                    finished(future.result())
