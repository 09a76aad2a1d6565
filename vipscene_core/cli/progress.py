"""Progress on stderr: a bar on a terminal, and a few lines in a log."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from vipscene_core.runtime.progress import Progress

_LINE_EVERY = 3.0  # seconds; a run that is refused at once prints only its error


@contextmanager
def shown_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        last = time.monotonic()

        def log(stage: str, done: float) -> None:
            nonlocal last
            if time.monotonic() - last > _LINE_EVERY:
                last = time.monotonic()
                print(f"{stage} {done:.0%}", file=sys.stderr, flush=True)

        yield log
        return

    from rich.console import Console
    from rich.progress import Progress as Bars

    with Bars(console=Console(stderr=True), transient=True, redirect_stdout=False, auto_refresh=False) as bars:
        task = bars.add_task("", total=1)
        yield lambda stage, done: bars.update(task, description=stage, completed=done, refresh=True)
