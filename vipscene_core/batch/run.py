"""A batch from its job file to its manifest and gallery."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.batch import folder, manifest
from vipscene_core.batch.gallery import write_gallery
from vipscene_core.batch.job_file import read_job_file
from vipscene_core.batch.makers import LocalWorkers, Maker
from vipscene_core.batch.manifest import CERTIFIED, FAILED, NOT_CERTIFIED, Entry, Manifest
from vipscene_core.batch.plan import Job, checked, checked_count, make_jobs, tasks, within
from vipscene_core.batch.schedule import make_all
from vipscene_core.batch.space import check_space
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.worker.pool import cores

MAX_WORKERS = 1024
_DEFAULT_WORKERS = 8  # at most, unless asked: each takes most of a gigabyte
_MAX_FAILURES_IN_A_ROW = 20  # with status 3, beyond one of each job: the machine is at fault
_PER_RUN = ("device",)  # fields that may change when a batch is resumed


@dataclass(frozen=True)
class Summary:
    seed: int
    counts: Mapping[str, int]
    """Worlds by status."""
    layouts: int
    """How many distinct layouts the worlds were made from."""
    floor_plans: int
    exit_status: int

    @property
    def message(self) -> str:
        others = [
            f"{count} {status.replace('_', ' ')}"
            for status in (NOT_CERTIFIED, FAILED)
            if (count := self.counts[status])
        ]
        worlds = f"{self.counts[CERTIFIED]} of {sum(self.counts.values())} worlds certified"
        layouts = f"{self.layouts} distinct layout{'s' * (self.layouts != 1)}"
        plans = f"{self.floor_plans} floor plan{'s' * (self.floor_plans != 1)}"
        return f"{', '.join([worlds, *others])}; {layouts} on {plans}"


def _shared_settings(given: Mapping[str, Any], began_with: Mapping[str, Any] | None, out: Path) -> dict[str, Any]:
    """The batch's seed and shared fields. A resumed one keeps those that it began with."""
    request = checked({"prompt": "any", **given})
    fields = request.model_dump(mode="json", include=set(given) - set(_PER_RUN))
    seed = fields.pop("seed", None)
    if began_with is None:
        return {"seed": secrets.randbits(31) if seed is None else seed, "fields": fields}
    before = checked({"prompt": "any", "seed": began_with["seed"], **began_with["fields"]})
    for name in sorted(set(given) - set(_PER_RUN)):
        if (old := getattr(before, name)) != (new := getattr(request, name)):
            raise BadInputError(
                f"the batch in {out} began with {name} {old}, not {new}; keep to it, or choose another folder"
            )
    return dict(began_with)


def _maker(jobs: Sequence[Job], workers: int | None, ray: str | None) -> Maker:
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise BadInputError(f"workers should be from 1 to {MAX_WORKERS}, not {workers}")
    if ray is None:
        # Perceiving takes every core and gigabytes, or the whole GPU.
        return LocalWorkers(workers or (1 if any(job.perceives for job in jobs) else min(cores(), _DEFAULT_WORKERS)))
    if not find_spec("ray"):
        raise CannotRunError("--ray needs Ray: install vipscene with its extra `ray`")
    from vipscene_core.batch.cluster import Cluster

    return Cluster(ray, workers)


def run_batch(
    job_file: Path,
    out: Path,
    *,
    count: int | None = None,
    workers: int | None = None,
    ray: str | None = None,
    finished: Callable[[Entry | None, int, int], None] = lambda entry, done, total: None,
    progress: Progress = silent,
    **fields: Any,
) -> Summary:
    """Make the worlds that `out` still lacks. `fields` are those of `Request`, for every job that gives no other.

    `finished` hears of the start, with no entry, and of each world, with how many are done of how many.
    """
    out = out.expanduser().absolute()
    (shared, entries), began_with = read_job_file(job_file), folder.recorded(out)
    with within(job_file):
        checked({"prompt": "any", **{name: value for name, value in shared.items() if name != "count"}})
    given = shared | {name: value for name, value in (fields | {"count": count}).items() if value is not None}
    each = checked_count(given.pop("count", began_with["count"] if began_with else 1))
    record: dict[str, Any] = _shared_settings(given, began_with, out) | {"count": each}
    with within(job_file):
        jobs = make_jobs(entries, record["fields"] | {name: given[name] for name in _PER_RUN if name in given}, each)
    check_space(jobs, out)
    with (
        closing(_maker(jobs, workers, ray)) as maker,
        folder.locked(out, record, began_with),
        closing(Manifest(out)) as listed,
    ):
        return _make_missing(jobs, record["seed"], out, maker, listed, finished, progress)


def _make_missing(
    jobs: Sequence[Job],
    seed: int,
    out: Path,
    maker: Maker,
    listed: Manifest,
    finished: Callable[[Entry | None, int, int], None],
    progress: Progress,
) -> Summary:
    listed.rewrite()
    done, total, worst, failures = 0, sum(job.count for job in jobs), 0, 0
    for task in tasks(jobs, seed):
        if listed.get(task.folder) is None and (out / task.folder).exists():  # finished just before a kill
            with suppress(BadInputError):
                listed.add(manifest.written(task, out))
        done += listed.get(task.folder) is not None

    def record(entry: Entry) -> None:
        nonlocal done, worst, failures
        listed.add(entry)
        done, worst = done + 1, max(worst, entry["exit_status"])
        finished(entry, done, total)
        failures = failures + 1 if entry["exit_status"] == CannotRunError.exit_status else 0
        if failures == _MAX_FAILURES_IN_A_ROW + len(jobs):
            raise CannotRunError(f"stopped, since {failures} worlds in a row could not run: {entry['message']}")

    finished(None, done, total)
    try:
        make_all((task for task in tasks(jobs, seed) if listed.get(task.folder) is None), out, maker, record, progress)
    finally:
        counts = listed.counts()
        status = int(counts[NOT_CERTIFIED] + counts[FAILED] > 0) if counts[CERTIFIED] + counts[NOT_CERTIFIED] else worst
        summary = Summary(seed, counts, listed.distinct("layout"), listed.distinct("floor_plan"), status)
        listed.rewrite()
        write_gallery(listed, out, f"{summary.message}; seed {seed}")
    return summary
