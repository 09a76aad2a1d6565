"""Partial folders, in which a world is written before it gets its name, and telling those of dead runs."""

from __future__ import annotations

import fcntl
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PREFIX = ".vipscene-partial-"
_NAME = re.compile(re.escape(PREFIX) + r"(\d{1,9})-.*")
_LOCK = "lock"


@contextmanager
def _locking(partial: Path) -> Iterator[bool | None]:
    """Whether we have the folder's lock, which the system frees however its holder ends. None where there are no locks.

    A process id alone would not do: ids are used again, and mean nothing to another container or machine.
    """
    try:
        descriptor = os.open(partial / _LOCK, os.O_RDWR | os.O_CREAT, 0o600)
    except FileNotFoundError:  # another run has cleared it
        yield False
        return
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            locked: bool | None = (partial / _LOCK).exists()
        except BlockingIOError:
            locked = False
        except OSError:
            locked = None
        yield locked
    finally:
        os.close(descriptor)


@contextmanager
def new_partial(folder: Path) -> Iterator[Path]:
    """A partial folder in `folder`, which no other run clears until the block ends. The caller removes it."""
    while True:
        partial = Path(tempfile.mkdtemp(prefix=f"{PREFIX}{os.getpid()}-", dir=folder))
        with _locking(partial) as locked:
            if locked is not False:  # or else another run took it for stale before it was locked
                yield partial
                return


def _is_running(process: int) -> bool:
    try:
        with suppress(PermissionError):
            os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


def stale_partials(folder: Path) -> Iterator[Path]:
    """This user's partial folders in `folder` whose runs have ended. Each is locked until the next is asked for."""
    for partial in list(folder.glob(f"{PREFIX}*")):
        with suppress(OSError):
            name = _NAME.fullmatch(partial.name)
            if not name or partial.is_symlink() or partial.stat().st_uid != os.geteuid():
                continue
            if (partial / _LOCK).exists() or not _is_running(int(name[1])):
                with _locking(partial) as locked:
                    if locked:
                        yield partial
