"""A goal's progress, cancellation and time limit, for the thread that works on it."""

from __future__ import annotations

import math
import threading
import time

from sim_export.errors import CannotRunError, VipsceneError
from vipscene_core.runtime.progress import Progress


class GoalContext:
    """It can be stopped until it is sealed, so a goal that is stopped has left nothing behind."""

    def __init__(self, report: Progress) -> None:
        self.report = report
        self._lock = threading.Lock()
        self._stopped: VipsceneError | None = None
        self._sealed = False
        self._limit, self._deadline = "", math.inf

    def stop(self, reason: str) -> bool:
        """False if it is too late."""
        with self._lock:
            if not self._sealed:
                self._stopped = self._stopped or CannotRunError(reason)
            return not self._sealed

    @property
    def stopped(self) -> bool:
        return self._stopped is not None

    def limit(self, seconds: int = 0, name: str = "") -> None:
        """Stop after this long, unless it is 0."""
        self._limit, self._deadline = f"{name} of {seconds} s", time.monotonic() + (seconds or math.inf)

    def watch(self) -> None:
        """Raise if the job was stopped."""
        if time.monotonic() > self._deadline:
            self.stop(f"gave up after the {self._limit}")
        if self._stopped:
            raise self._stopped

    def seal(self) -> None:
        """Pass the point of no return, or raise if the job was stopped before it."""
        with self._lock:
            self._sealed = not self._stopped
        self.watch()
