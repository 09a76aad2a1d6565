"""Whether a batch will fit its disk."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sim_export.errors import CannotRunError
from sim_export.formats import FORMATS
from vipscene_core.batch import folder
from vipscene_core.batch.plan import Job
from vipscene_core.output.formats import check_formats

# Bytes of a furnished room on disk, from `benchmarks/batch.py cost`.
_ALWAYS = 230_000
_NEW_MESHES = 1_000_000  # of a room that is not one layout over again


def _world_bytes(job: Job) -> int:
    request = job.request
    repeats = request.source is not None and not request.variation and not request.prompt
    formats = sum(FORMATS[name].usual_bytes for name in check_formats(request.formats))
    return _ALWAYS + formats + _NEW_MESHES * (not repeats)


def check_space(jobs: Sequence[Job], out: Path) -> None:
    """Also refuses a format that cannot be written."""
    made = Counter(entry.name.rpartition("-")[0] for entry in os.scandir(out)) if out.is_dir() else Counter()
    missing = [max(0, job.count - made[job.name]) for job in jobs]
    needed = folder.RESERVE + sum(count * _world_bytes(job) for job, count in zip(jobs, missing, strict=True))
    if any(missing) and needed > (free := folder.free_space(out)):
        raise CannotRunError(
            f"too little free space: {sum(missing):,} worlds need about {needed / 1e6:,.0f} MB, "
            f"and the disk of {out} has {free / 1e6:,.0f} MB; ask for fewer, or for fewer --formats"
        )
