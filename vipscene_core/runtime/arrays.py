"""The arrays that the kernels run on: numpy's on the CPU, which spares loading torch, and torch's on a GPU.

A kernel is written once, in the functions and keywords that the two libraries share. What they do not share is here.
"""

from __future__ import annotations

from typing import Any

import numpy as np

Values = Any
"""A numpy array or a torch tensor."""


def library_of(values: Values) -> Any:
    if isinstance(values, np.ndarray):
        return np
    import torch

    return torch


def on_device(values: np.ndarray, device: str) -> Values:
    if device == "cpu":
        return values
    import torch

    return torch.as_tensor(values, device=device)


def on_host(values: Values) -> np.ndarray:
    return values if isinstance(values, np.ndarray) else values.cpu().numpy()


def sums_by(owner: Values, values: Values, owners: int) -> Values:
    """(owners, d): the sum of each owner's rows of (m, d) values."""
    if isinstance(values, np.ndarray):
        return np.stack([np.bincount(owner, column, owners) for column in values.T], 1)
    return values.new_zeros(owners, values.shape[1]).index_add_(0, owner, values)


def raise_to(least: Values, owner: Values, values: Values) -> None:
    """Raise each owner's row of `least` to the greatest of its rows of (m, d) values."""
    if isinstance(values, np.ndarray):
        np.maximum.at(least, owner, values)
    else:
        least.scatter_reduce_(0, owner[:, None].expand_as(values), values, "amax")
