"""Where a batch's worlds are made."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol

from vipscene_core.batch.plan import Task
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.worker.client import Watch, Worker, WorkerDiedError, unwatched
from vipscene_core.worker.pool import Pool


class Maker(Protocol):
    slots: int
    """How many threads may call `make` at once."""

    def make(self, task: Task, fields: Mapping[str, Any], out: Path, progress: Progress, watch: Watch) -> None:
        """Write the world at `out`, or raise `VipsceneError`."""

    def close(self) -> None: ...


def generate_on(
    worker: Worker, fields: Mapping[str, Any], out: Path, progress: Progress = silent, watch: Watch = unwatched
) -> None:
    """A worker that dies may have been killed for another's memory, so the world gets a second try."""
    try:
        worker.call("generate", {**fields, "out": out}, progress, watch)
    except WorkerDiedError:
        if not out.exists():
            worker.call("generate", {**fields, "out": out}, progress, watch)


class LocalWorkers:
    def __init__(self, slots: int) -> None:
        self.slots, self._pool = slots, Pool(slots, sys.executable, os.environ)

    def make(self, task: Task, fields: Mapping[str, Any], out: Path, progress: Progress, watch: Watch) -> None:
        with self._pool.turn(task, watch) as worker:
            generate_on(worker, fields, out, progress, watch)

    def close(self) -> None:
        self._pool.close()
