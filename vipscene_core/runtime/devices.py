"""Choosing where torch runs, and keeping within a GPU's memory."""

from __future__ import annotations

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from importlib.util import find_spec

from sim_export.errors import CannotRunError

_AMPERE = 8  # the first compute capability with bfloat16


@dataclass(frozen=True)
class Gpu:
    name: str
    total: float
    """Gigabytes."""
    bfloat16: bool


def _has_driver() -> bool:
    """Known at once, where loading torch to ask it takes seconds."""
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True


def choose_device(wanted: str) -> str:
    """ "auto" is CUDA where there is any. A device that was named and is not there is an error."""
    if wanted == "cpu" or (wanted == "auto" and not (_has_driver() and find_spec("torch"))):
        return "cpu"
    if not find_spec("torch"):
        raise CannotRunError(f"the device {wanted} needs torch, which is not installed; use --device cpu")
    import torch

    count = torch.cuda.device_count()
    if wanted == "auto":
        return "cuda" if count and torch.cuda.is_available() else "cpu"
    if (torch.device(wanted).index or 0) >= count:
        raise CannotRunError(
            f"the device {wanted} was asked for, but torch finds {count} CUDA devices; use --device cpu"
        )
    return wanted


def gpu(device: str) -> Gpu | None:
    """None for the CPU."""
    if device == "cpu":
        return None
    import torch

    found = torch.cuda.get_device_properties(device)
    return Gpu(found.name, found.total_memory / 1e9, found.major >= _AMPERE)


def release_memory() -> None:
    """Give the GPU back what is no longer referred to."""
    import torch

    gc.collect()
    torch.cuda.empty_cache()


@contextmanager
def running_on(model: str, device: str, smaller: str) -> Iterator[None]:
    """One model's turn on the device. `smaller` names the setting that takes less memory.

    Load the model in a function that is called from the block, so that it is freed at the end. What its code prints
    goes to stderr. TF32, which importing MapAnything turns on, is set back: it is too coarse for geometry.
    """
    import torch

    allowed_tf32 = torch.backends.cuda.matmul.allow_tf32
    try:
        with redirect_stdout(sys.stderr), torch.cuda.device(-1 if device == "cpu" else torch.device(device)):
            yield
    except torch.OutOfMemoryError:
        raise CannotRunError(f"the device {device} ran out of memory for {model}; free it, or use {smaller}") from None
    finally:
        torch.backends.cuda.matmul.allow_tf32 = allowed_tf32
        if device != "cpu":
            release_memory()
