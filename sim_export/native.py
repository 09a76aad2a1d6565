"""PyBullet sessions that keep its native messages off stdout and stderr."""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Bullet = Any
"""A `pybullet_utils.bullet_client.BulletClient`, which has no type stubs."""


@contextmanager
def quiet() -> Iterator[None]:
    """Discard what native code prints. PyBullet has no switch for it, and it would break `--json`."""
    sys.stdout.flush()
    sys.stderr.flush()
    saved = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
    try:
        with Path(os.devnull).open("wb") as sink:
            for descriptor in saved:
                os.dup2(sink.fileno(), descriptor)
        yield
    finally:
        ctypes.CDLL(None).fflush(None)
        for descriptor, copy in saved.items():
            os.dup2(copy, descriptor)
            os.close(copy)


@contextmanager
def bullet() -> Iterator[Bullet]:
    """A headless PyBullet of its own."""
    with quiet():
        import pybullet
        from pybullet_utils.bullet_client import BulletClient

        client = BulletClient(pybullet.DIRECT)
    try:
        yield client
    finally:
        client.disconnect()
