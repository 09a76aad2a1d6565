"""Whether a batch will fit its disk."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sim_export.errors import CannotRunError
from sim_export.formats import FORMATS
from vipscene_core.assets.index import Index, library_folder
from vipscene_core.batch import folder
from vipscene_core.batch.plan import Job
from vipscene_core.output.formats import check_formats

# Bytes of a room with built-in furniture on disk, from `benchmarks/batch.py cost`.
_ALWAYS = 230_000
_MESHES = 1_570_000
_IMPORTED = 4  # times as much where the library has imported models, which are finer and textured


def _world_bytes(job: Job) -> int:
    formats = sum(FORMATS[name].usual_bytes for name in check_formats(job.request.formats))
    return _ALWAYS + formats + _MESHES


def check_space(jobs: Sequence[Job], out: Path) -> None:
    """Also refuses a format that cannot be written."""
    made = Counter(entry.name.rpartition("-")[0] for entry in os.scandir(out)) if out.is_dir() else Counter()
    missing = [max(0, job.count - made[job.name]) for job in jobs]
    built_in = sum(count * _world_bytes(job) for job, count in zip(jobs, missing, strict=True))
    needed = folder.RESERVE + built_in * (_IMPORTED if Index(library_folder()).has_models else 1)
    if any(missing) and needed > (free := folder.free_space(out)):
        raise CannotRunError(
            f"too little free space: {sum(missing):,} worlds need about {needed / 1e6:,.0f} MB, "
            f"and the disk of {out} has {free / 1e6:,.0f} MB; ask for fewer, or for fewer --formats"
        )
