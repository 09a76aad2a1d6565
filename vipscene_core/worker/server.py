"""The worker's side of the pipes."""

from __future__ import annotations

import json
import os
import queue
import signal
import sys
import threading
import time
from typing import Any

from vipscene_core.runtime.errors import explain
from vipscene_core.worker import PROTOCOL
from vipscene_core.worker.calls import CALLS

_REPORT_EVERY = 0.1  # seconds, within one stage


class _Cancelled(BaseException):
    """Not an Exception, so that no stage takes it for a failure of its own."""


class _Server:
    def __init__(self, commands: int, replies: int) -> None:
        self._commands, self._replies = os.fdopen(commands, "rb"), os.fdopen(replies, "wb")
        self._calls: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
        self._writing = threading.Lock()
        self._number = self._cancelled = 0
        self._reported = ("", 0.0)

    def listen(self) -> None:
        for line in self._commands:
            if "cancel" in (command := json.loads(line)):
                self._cancelled = command["cancel"]
            else:
                self._calls.put(command)
        os.killpg(0, signal.SIGKILL)  # the client is gone, so nobody wants the work or would end it

    def _send(self, reply: dict[str, Any]) -> None:
        with self._writing:
            self._replies.write(json.dumps(reply).encode() + b"\n")
            self._replies.flush()

    def _progress(self, stage: str, done: float) -> None:
        if self._cancelled == self._number:
            raise _Cancelled
        if stage != self._reported[0] or done >= 1 or time.monotonic() > self._reported[1] + _REPORT_EVERY:
            self._reported = stage, time.monotonic()
            self._send({"progress": [stage, float(done)]})

    def answer(self) -> None:
        command = self._calls.get()
        self._number += 1
        self._reported = ("", 0.0)
        try:
            self._send({"result": CALLS[command["call"]](self._progress, **command["arguments"])})
        except _Cancelled:
            self._send({"cancelled": True})
        except Exception as error:
            failure = explain(error)
            self._send({"error": str(failure), "exit_status": failure.exit_status})


def serve(protocol: int, commands: int, replies: int) -> None:
    """Answer calls on two file descriptors until the client closes its end."""
    if protocol != PROTOCOL:
        sys.exit("this Python has another version of vipscene than its caller; install both from one source")
    for descriptor in (commands, replies):
        os.set_inheritable(descriptor, False)
    server = _Server(commands, replies)
    threading.Thread(target=server.listen, daemon=True).start()
    while True:
        server.answer()
