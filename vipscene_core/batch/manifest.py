"""manifest.jsonl: a line a world, appended as they finish and put in order at the end."""

from __future__ import annotations

import contextlib
import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sim_export.errors import VipsceneError
from vipscene_core.batch.floor_plans import floor_plan_key, split_of
from vipscene_core.batch.folder import MANIFEST_FILE, whole_file
from vipscene_core.batch.plan import Task
from vipscene_core.result import Result
from vipscene_core.runtime.cache import digest, file_digest
from vipscene_core.runtime.errors import naming_full_disk
from vipscene_core.worker.client import read_result

Entry = dict[str, Any]
CERTIFIED, NOT_CERTIFIED, FAILED = "certified", "not_certified", "failed"


def _entry(task: Task, status: str, exit_status: int, message: str) -> Entry:
    request = task.job.request
    return {
        "format": 1,
        "folder": task.folder,
        "job": task.job.name,
        "index": task.index,
        "prompt": request.prompt,
        "source": request.source and request.source.name,
        "seed": task.seed,
        "status": status,
        "exit_status": exit_status,
        "message": message,
    } | {"objects": 0, "unmet": [], "dropped": [], "layout": None, "floor_plan": None, "split": None}


def failed(task: Task, error: VipsceneError) -> Entry:
    return _entry(task, FAILED, error.exit_status, str(error))


def _floor_plan(result: Result) -> Entry:
    key = floor_plan_key(result.scene["rooms"])
    return {"floor_plan": key, "split": split_of(key)}


def written(task: Task, out: Path) -> Entry:
    """The entry of a world that is on disk. Worlds with the same `layout` were made from the same boxes."""
    job, result = task.job, read_result(out / task.folder)
    if job.from_video_model:
        layout = digest([job.name, task.batch_seed])
    else:
        layout = job.source_digest or file_digest(result.folder / "layout.json")
    entry = _entry(task, NOT_CERTIFIED if result.exit_status else CERTIFIED, result.exit_status, result.message)
    return entry | {
        "objects": len(result.objects),
        "unmet": result.unmet,
        "dropped": result.dropped,
        "layout": layout[:16],
        **_floor_plan(result),
    }


class Manifest:
    """Indexed in a temporary database on disk, so that memory does not grow with the batch."""

    def __init__(self, out: Path) -> None:
        self._out, self.path = out, out / MANIFEST_FILE
        self._index = sqlite3.connect("")
        self._index.execute("create table worlds (folder text primary key, status text, line text)")
        self.path.touch()
        with self.path.open("rb") as file:
            for line in file:
                with contextlib.suppress(ValueError, KeyError, TypeError, VipsceneError):  # a kill can cut a line short
                    entry = json.loads(line)
                    if entry["status"] in (CERTIFIED, NOT_CERTIFIED) and (out / entry["folder"]).is_dir():
                        self._remember(entry if "split" in entry else self._with_floor_plan(entry))

    def _with_floor_plan(self, entry: Entry) -> Entry:
        """An entry of version 0.1 has none."""
        return entry | _floor_plan(read_result(self._out / entry["folder"]))

    def _remember(self, entry: Entry) -> str:
        line = json.dumps(entry) + "\n"
        self._index.execute("replace into worlds values (?, ?, ?)", (entry["folder"], entry["status"], line))
        return line

    def add(self, entry: Entry) -> None:
        line = self._remember(entry)
        with naming_full_disk(self.path), self.path.open("a", encoding="utf-8") as file:
            file.write(line)

    def get(self, folder: str) -> Entry | None:
        row = self._index.execute("select line from worlds where folder = ?", (folder,)).fetchone()
        return json.loads(row[0]) if row else None

    def lines(self) -> Iterator[str]:
        return (line for (line,) in self._index.execute("select line from worlds order by folder"))

    def counts(self) -> dict[str, int]:
        found = self._index.execute("select status, count(*) from worlds group by status")
        return dict.fromkeys((CERTIFIED, NOT_CERTIFIED, FAILED), 0) | dict(found)

    def distinct(self, key: str) -> int:
        """How many different values the entries have under a key, null aside."""
        query = "select count(distinct json_extract(line, ?)) from worlds"
        return int(self._index.execute(query, (f"$.{key}",)).fetchone()[0])

    def rewrite(self) -> None:
        with whole_file(self.path, self._out) as file:
            file.writelines(self.lines())

    def close(self) -> None:
        self._index.close()
