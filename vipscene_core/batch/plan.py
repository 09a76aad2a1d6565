"""Which worlds a batch holds. A world's seed and folder depend only on the batch's seed, its job and its index."""

from __future__ import annotations

import functools
import hashlib
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sim_export.errors import BadInputError
from vipscene_core.model.ids import identifier
from vipscene_core.request import Request
from vipscene_core.runtime.cache import digest
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.sources.maps.files import image_of, map_file_of
from vipscene_core.sources.routing import is_footage, takes_video_route
from vipscene_core.video import GENERATED_VIDEO

MAX_COUNT = 10_000_000
VIDEO_VARIATION = 0.5
"""For the worlds after a video's first, unless the job gives one."""
_READ = 32_000_000  # bytes of each source file that, with its size, tell it from others


@dataclass(frozen=True)
class Job:
    name: str
    """Readable words, and a digest of all that the job's own entry says."""
    request: Request
    """Its `out` means nothing, and its `seed` only if `seeded`."""
    seeded: bool
    count: int
    source_digest: str | None

    @property
    def from_video_model(self) -> bool:
        return takes_video_route(self.request)

    @property
    def perceives(self) -> bool:
        """Its layout costs minutes, so its other worlds wait for the first, and find what that saw in the cache."""
        source = self.request.source
        return self.from_video_model or (source is not None and is_footage(source))


@dataclass(frozen=True)
class Task:
    """One world."""

    job: Job
    index: int
    batch_seed: int

    @property
    def folder(self) -> str:
        return f"{self.job.name}-{self.index:06d}"

    @property
    def first(self) -> Task | None:
        """The world that perceives for this one."""
        return Task(self.job, 0, self.batch_seed) if self.index and self.job.perceives else None

    @property
    def seed(self) -> int:
        """53 bits: among a million worlds 31 would repeat, and readers of JSON round what is longer."""
        if self.job.seeded and self.index == 0:
            return self.job.request.seed
        base = self.job.request.seed if self.job.seeded else self.batch_seed
        high, low = (derive_seed(base, self.job.name, self.index, half) for half in ("high", "low"))
        return high << 22 | low >> 9

    def fields(self, out: Path) -> dict[str, Any]:
        """Its request but for `out`, in a batch at that folder."""
        fields = self.job.request.model_dump(mode="json", exclude_unset=True, exclude={"out"}) | {"seed": self.seed}
        if self.first is None or not self.job.from_video_model:
            return fields
        filmed = {"source": str(out / self.first.folder / GENERATED_VIDEO), "route": "auto"}
        return {"variation": VIDEO_VARIATION} | fields | filmed


def _source_digest(source: Path) -> str | None:
    """Of the content, so that a batch is the same wherever its sources lie. None for one that cannot be read."""
    if not source.exists():
        return None
    found = (Path(folder, name) for folder, _, names in os.walk(source) for name in names if name[0] != ".")
    files = sorted(found) if source.is_dir() else [source]
    if map_file := map_file_of(source):
        files = [map_file, image_of(map_file) or map_file]
    summary = hashlib.sha256()
    try:
        for path in filter(Path.is_file, files):
            name = path.relative_to(source) if source.is_dir() else "."
            with path.open("rb") as file:
                summary.update(os.fsencode(f"{name} {path.stat().st_size} ") + file.read(_READ))
    except OSError:
        return None
    return summary.hexdigest()[:16]


@contextmanager
def within(place: object) -> Iterator[None]:
    """Say where bad input is."""
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{place}: {error}") from error


def checked(fields: Mapping[str, Any]) -> Request:
    for name in {"out", "overwrite"} & set(fields):
        raise BadInputError(f"{name} is not for jobs: the batch names each world's folder")
    return Request.of(out="/", **fields)


def checked_count(count: Any) -> int:
    if type(count) is not int or not 1 <= count <= MAX_COUNT:
        raise BadInputError(f"count should be a whole number from 1 to {MAX_COUNT:,}, not {count!r:.40}")
    return count


def make_jobs(entries: Mapping[str, Mapping[str, Any]], shared: Mapping[str, Any], count: int) -> list[Job]:
    """`entries` are by their place in the file. A job's own fields, and its own count, have the last word."""
    jobs, seen, digest_of = [], Counter[str](), functools.cache(_source_digest)
    for place, entry in entries.items():
        own = dict(entry)
        with within(place):
            worlds, title = checked_count(own.pop("count", count)), own.pop("name", None)
            request = checked({**shared, **own})
        content = digest_of(request.source) if request.source else None
        key = digest([request.model_dump(mode="json", include=set(own) - {"source"}), content])
        words = identifier(str(title or request.prompt or (request.source and request.source.stem)))[:40]
        stem = f"{words.lower().rstrip('_')}-{key[:10]}"
        seen[stem] += 1
        jobs.append(Job(stem + f"-{seen[stem]}" * (seen[stem] > 1), request, "seed" in own, worlds, content))
    return jobs


def tasks(jobs: Sequence[Job], batch_seed: int) -> Iterator[Task]:
    """Every job's first world, then every job's second: a faulty job shows early, and a part is a fair sample."""
    index = 0
    while jobs := [job for job in jobs if index < job.count]:
        yield from (Task(job, index, batch_seed) for job in jobs)
        index += 1
