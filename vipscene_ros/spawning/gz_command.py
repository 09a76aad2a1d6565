"""Gazebo's services and topics, through its command `gz`."""

from __future__ import annotations

import os
import re
import subprocess
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from sim_export.errors import CannotRunError
from vipscene_ros.spawning.gazebo_state import unquoted
from vipscene_ros.spawning.simulator import PATIENCE

_LOOK = 2.0  # seconds in which a running Gazebo is discovered
_LISTEN = 0.5  # seconds in which the clock of a known world is heard
_COPIES, _STAGGER = 8, 0.05  # of a message, and the seconds between them
_LONGEST_REQUEST = 100_000  # characters, since it must fit one argument of a command


def _run(*command: str, seconds: float = PATIENCE + _LOOK) -> str:
    try:
        done = subprocess.run(command, capture_output=True, timeout=seconds, start_new_session=True, check=False)
    except FileNotFoundError:
        raise CannotRunError("Gazebo's command `gz` is not on the server's PATH") from None
    except subprocess.TimeoutExpired:
        raise CannotRunError(f"Gazebo did not answer in {seconds:g} s") from None
    return done.stdout.decode(errors="replace")


@cache
def _program(verb: str) -> tuple[str, ...]:
    """The executable that `gz` hands this verb to, as its usage names it. Going through `gz` starts Ruby each time."""
    named = re.search(rf"/.*gz-transport-{verb}", _run("gz", verb, "--help"))
    return (named[0],) if named and os.access(named[0], os.X_OK) else ("gz", verb)


def gz(verb: str, *arguments: str) -> str:
    return _run(*_program(verb), *arguments)


def service(name: str, kinds: tuple[str, str], request: str, seconds: float) -> str:
    types = ("--reqtype", f"gz.msgs.{kinds[0]}", "--reptype", f"gz.msgs.{kinds[1]}")
    return gz("service", "-s", name, *types, "--timeout", str(int(seconds * 1000)), "--req", request)


def publish(topic: str, kind: str, message: str = " ") -> None:
    """Many times over: `gz` exits as soon as it has published, and on a busy machine most messages never leave."""
    with ThreadPoolExecutor(_COPIES) as threads:
        for _ in range(_COPIES):
            threads.submit(gz, "topic", "-t", topic, "-m", f"gz.msgs.{kind}", "-p", message)
            time.sleep(_STAGGER)


def batched(entries: Iterable[str]) -> Iterator[str]:
    """The entries, in as few requests as hold them."""
    request = ""
    for entry in entries:
        if len(request) + len(entry) > _LONGEST_REQUEST:
            yield request
            request = ""
        request += f" {entry}"
    if request:
        yield request


def strings(pattern: str, text: str) -> list[str]:
    return [unquoted(each).decode() for each in re.findall(pattern + r' "(.*)"$', text, re.MULTILINE)]


def running_worlds() -> list[str]:
    return strings("^data:", service("/gazebo/worlds", ("Empty", "StringMsg_V"), " ", _LOOK))


def is_heard(world: str) -> bool:
    """Whether its clock is published, which is quicker to tell than which worlds run. It is also while paused."""
    try:
        return bool(_run(*_program("topic"), "-e", "-n", "1", "-t", f"/world/{world}/clock", seconds=_LISTEN))
    except CannotRunError:
        return False
