"""`vipscene batch`."""

from __future__ import annotations

import time
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any

import typer

from vipscene_core.cli.options import request_options
from vipscene_core.cli.progress import shown_progress
from vipscene_core.runtime.progress import Progress

_FAULTS_SHOWN = 20  # the manifest has all


class _Display:
    def __init__(self, progress: Progress) -> None:
        self._progress, self._start = progress, time.monotonic()
        self._before = self._faults = 0
        self._label, self._share = "", 0.0

    def finished(self, entry: dict[str, Any] | None, done: int, total: int) -> None:
        self._label, self._share = f"{done}/{total} worlds", done / total
        if entry is None:
            self._before, self._start = done, time.monotonic()
            typer.echo(f"Resuming: {done} of {total} worlds are made" if done else f"Making {total} worlds", err=True)
            return
        if entry["exit_status"] and self._faults < _FAULTS_SHOWN:
            self._faults += 1
            typer.echo(f"{entry['folder']}: {entry['message']}", err=True)
        left = (time.monotonic() - self._start) / (done - self._before) * (total - done)
        self._label += f", {timedelta(seconds=round(left))} left"
        self._progress(self._label, self._share)

    def stage(self, stage: str, done: float) -> None:
        self._progress(f"{self._label} ({stage} {done:.0%})", self._share)


@request_options(without=("overwrite",))
def batch(
    jobs: Annotated[Path, typer.Argument(help="A text file of prompts, one a line, or YAML.")],
    out: Annotated[Path, typer.Option(help="The batch's folder. Running again resumes it.")],
    count: Annotated[int | None, typer.Option(help="Worlds per job; 1 by default.")] = None,
    workers: Annotated[int | None, typer.Option(help="Worlds made at once; one a core by default, up to 8.")] = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Make them on this Ray cluster.")] = None,
    **fields: Any,
) -> None:
    """Make many worlds, each in a subfolder, with a manifest and a gallery."""
    from vipscene_core.batch.folder import GALLERY, MANIFEST_FILE
    from vipscene_core.batch.run import run_batch

    with shown_progress() as progress:
        display = _Display(progress)
        summary = run_batch(
            jobs,
            out,
            count=count,
            workers=workers,
            ray=ray,
            finished=display.finished,
            progress=display.stage,
            **fields,
        )
    typer.echo(f"{summary.message}\nSeed: {summary.seed}\nManifest: {out / MANIFEST_FILE}\nGallery: {out / GALLERY}")
    raise typer.Exit(summary.exit_status)
