"""Memory settings for a stretch of work that loads large libraries and churns through large arrays."""

from __future__ import annotations

import atexit
import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
_LARGEST_KEPT, _MOST_KEPT = 32 * 2**20, 512 * 2**20  # bytes: of one freed block, and of all
_YOUNG_OBJECTS = 200_000  # between two collections. Python's 700 cost a second over importing the models.


@contextmanager
def rare_collections() -> Iterator[None]:
    """Python's garbage collector otherwise takes a twelfth of the time of a world, and finds next to nothing."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_YOUNG_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@contextmanager
def roomy_heap() -> Iterator[None]:
    """Freed arrays are used again instead of going back to the kernel, whose page faults cost a tenth of the time."""
    atexit.unregister(gc.freeze)
    atexit.register(gc.freeze)  # the last collections over those libraries' modules would take most of a second
    libc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
    if libc:
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGEST_KEPT)
        libc.mallopt(_M_TRIM_THRESHOLD, _MOST_KEPT)
    try:
        with rare_collections():
            yield
    finally:
        if libc:
            libc.malloc_trim(0)
