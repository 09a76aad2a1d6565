"""Choosing where torch runs."""

from __future__ import annotations

from sim_export.errors import CannotRunError


def choose_device(wanted: str) -> str:
    """ "auto" is CUDA where there is any. A device that was named and is not there is an error."""
    import torch

    count = 0 if wanted == "cpu" else torch.cuda.device_count()
    if wanted == "auto":
        return "cuda" if count and torch.cuda.is_available() else "cpu"
    if wanted != "cpu" and (torch.device(wanted).index or 0) >= count:
        raise CannotRunError(
            f"the device {wanted} was asked for, but torch finds {count} CUDA devices; use --device cpu"
        )
    return wanted
