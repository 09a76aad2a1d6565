"""Calling a worker process. Needs only the standard library."""

from __future__ import annotations

import contextlib
import json
import os
import selectors
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.result import Result
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.worker import PROTOCOL

Watch = Callable[[], None]
"""Called every `POLL` seconds while waiting. It raises to give the work up."""

POLL = 0.05
_GRACE = 0.7  # seconds between asking a worker to stop and killing it; a cancel must be over in 2
_CALLS_PER_PROCESS = 2000  # a fresh process bounds whatever native libraries leak


class WorkerDiedError(CannotRunError):
    """The process ended without an answer."""


def unwatched() -> None:
    """Never give up."""


def read_result(folder: Path) -> Result:
    """The result that a world folder records."""
    try:
        scene, certificate = (json.loads((folder / name).read_bytes()) for name in ("scene.json", "certificate.json"))
        result = Result(folder, scene, certificate)
        _ = result.message, result.seed, result.unmet, result.start_pose
    except (OSError, ValueError, KeyError, TypeError):
        raise BadInputError(f"{folder} is not a world folder with its scene.json and certificate.json") from None
    return result


class _Process:
    """One worker process and its pipes."""

    def __init__(self, python: str, environment: Mapping[str, str]) -> None:
        (their_commands, commands), (replies, their_replies) = os.pipe(), os.pipe()
        output, their_output = os.pipe()
        self._commands, self._replies, self._output = commands, replies, output
        try:
            self.child = subprocess.Popen(
                [python, "-m", "vipscene_core.worker", *map(str, (PROTOCOL, their_commands, their_replies))],
                env={**environment, "PYTHONSAFEPATH": "1"},
                stdin=subprocess.DEVNULL,
                stdout=their_output,
                stderr=their_output,
                pass_fds=(their_commands, their_replies),
                start_new_session=True,  # Ctrl-C reaches only the client, and a kill reaches the worker's children
            )
        except OSError as error:
            self._close()
            raise CannotRunError(f"the worker's Python, {python}, cannot be started: {error.strerror}") from error
        finally:
            for descriptor in (their_commands, their_replies, their_output):
                os.close(descriptor)
        self.calls = 0
        self._unread = self._output_tail = b""

    def send(self, command: Mapping[str, Any]) -> None:
        with contextlib.suppress(BrokenPipeError), open(self._commands, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(command, default=str).encode() + b"\n")  # `receive` explains a broken pipe

    def receive(self) -> dict[str, Any] | None:
        """The next reply, if one comes within `POLL`. What the worker prints is passed on to stderr."""
        if b"\n" not in self._unread:
            ended, heard = self.child.poll() is not None, False
            with selectors.PollSelector() as selector:
                for descriptor in (self._output, self._replies):
                    selector.register(descriptor, selectors.EVENT_READ)
                for key, _ in selector.select(POLL):
                    heard |= self._take(key.fd, os.read(key.fd, 1 << 16))
            if ended and not heard:
                raise WorkerDiedError(self._exit_cause())
        if b"\n" not in self._unread:
            return None
        line, _, self._unread = self._unread.partition(b"\n")
        return dict(json.loads(line))

    def _take(self, descriptor: int, data: bytes) -> bool:
        if not data:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.child.wait(POLL)
        elif descriptor == self._replies:
            self._unread += data
        else:
            self._output_tail = (self._output_tail + data)[-400:]
            sys.stderr.write(data.decode(errors="replace"))
        return bool(data)

    def _exit_cause(self) -> str:
        status = self.child.returncode
        if status == -signal.SIGKILL:
            return "the worker was killed, perhaps for lack of memory"
        how = f"crashed ({signal.strsignal(-status)})" if status < 0 else f"exited with status {status}"
        return ": ".join([f"the worker {how}", *self._output_tail.decode(errors="replace").strip().splitlines()[-1:]])

    def kill(self) -> None:
        if self.child.poll() is None:
            os.killpg(self.child.pid, signal.SIGKILL)
            self.child.wait()
        self._close()

    def _close(self) -> None:
        for descriptor in (self._commands, self._replies, self._output):
            os.close(descriptor)


class Worker:
    """A process that lives on between calls, so that models load once, and is replaced if it dies.

    One thread may use it at a time. A killed worker clears nothing up, so have it write into a folder that the
    caller removes.
    """

    def __init__(self, python: str = sys.executable, environment: Mapping[str, str] | None = None) -> None:
        self._python, self._environment = python, os.environ if environment is None else environment
        self._process: _Process | None = None

    def call(
        self, name: str, arguments: Mapping[str, Any], progress: Progress = silent, watch: Watch = unwatched
    ) -> Any:
        """The answer to one of `calls.CALLS`. If `progress` or `watch` raises, the work is stopped first."""
        process = self._running_process()
        process.calls += 1
        try:
            process.send({"call": name, "arguments": arguments})
            while (reply := process.receive()) is None or "progress" in reply:
                watch()
                if reply:
                    progress(*reply["progress"])
        except WorkerDiedError:
            self.close()
            raise
        except BaseException:
            self._stop(process)
            raise
        if "result" in reply:
            return reply["result"]
        if reply["exit_status"] == BadInputError.exit_status:
            raise BadInputError(reply["error"])
        self.close()  # after a CUDA error or a lack of memory, the process cannot be trusted with more
        raise CannotRunError(reply["error"])

    def _running_process(self) -> _Process:
        if self._process and (self._process.child.poll() is not None or self._process.calls >= _CALLS_PER_PROCESS):
            self.close()
        self._process = self._process or _Process(self._python, self._environment)
        return self._process

    def _stop(self, process: _Process) -> None:
        """Ask, and then kill."""
        process.send({"cancel": process.calls})
        deadline = time.monotonic() + _GRACE
        with contextlib.suppress(WorkerDiedError):
            while time.monotonic() < deadline:
                if (reply := process.receive()) and "progress" not in reply:
                    return
        self.close()

    def close(self) -> None:
        """End the process. A later call starts another."""
        process, self._process = self._process, None
        if process:
            process.kill()
