"""Running one piece of work in a process of its own, and what that cost."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

_ANSWER = "answer: "  # marks the line, since native code prints to stdout too


@dataclass(frozen=True)
class Run:
    cpu: float
    wall: float
    megabytes: float
    """Its peak resident memory."""
    answer: Any


def run(*command: object, status: int = 0, **variables: str) -> Run:
    """`status` is the exit status that is expected."""
    environment = os.environ | {"OMP_NUM_THREADS": "1", **variables}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled once
    words, start = list(map(str, command)), time.perf_counter()
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        process = subprocess.Popen(words, stdout=log, stderr=log, env=environment)
        _, code, usage = os.wait4(process.pid, 0)
        wall, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(code)
        log.seek(0)
        printed = log.read()
    if process.returncode != status:
        sys.exit(f"{printed[-3000:]}\n{' '.join(words)} ended with status {process.returncode}")
    answer = json.loads(printed.rpartition(_ANSWER)[2].splitlines()[0]) if _ANSWER in printed else None
    return Run(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, answer)


def serve(works: Mapping[str, Callable[..., Any]]) -> None:
    """Do the work that the command line names, with its arguments, and print the answer."""
    print(f"\n{_ANSWER}{json.dumps(works[sys.argv[1]](*sys.argv[2:]))}")
