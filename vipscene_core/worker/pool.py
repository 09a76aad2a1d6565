"""Workers handed out in the order in which they were asked for. Needs only the standard library."""

from __future__ import annotations

import os
import threading
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from vipscene_core.worker.client import POLL, Watch, Worker


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    def __init__(self, size: int, python: str, environment: Mapping[str, str]) -> None:
        shared = {"OMP_NUM_THREADS": str(max(1, cores() // size)), **environment}
        self.workers = [Worker(python, shared) for _ in range(size)]
        self._idle = list(self.workers)
        self._line: deque[object] = deque()
        self._changed = threading.Condition()

    def line_up(self, ticket: object) -> None:
        """Keep a place in the line for a later `turn`, until `leave`."""
        with self._changed:
            if ticket not in self._line:
                self._line.append(ticket)

    def leave(self, ticket: object) -> None:
        with self._changed:
            if ticket in self._line:
                self._line.remove(ticket)
                self._changed.notify_all()

    @contextmanager
    def turn(self, ticket: object, watch: Watch) -> Iterator[Worker]:
        """Wait until all that lined up earlier have a worker, and one more is idle."""
        self.line_up(ticket)
        try:
            with self._changed:
                watch()
                while not (self._idle and self._line[0] is ticket):
                    self._changed.wait(2 * POLL)
                    watch()
                worker = self._idle.pop()
        finally:
            self.leave(ticket)
        try:
            yield worker
        finally:
            with self._changed:
                self._idle.append(worker)
                self._changed.notify_all()

    def close(self) -> None:
        for worker in self.workers:
            worker.close()
