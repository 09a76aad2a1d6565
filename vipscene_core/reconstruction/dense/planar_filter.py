"""Edge-aware plane fitting: around each pixel, the plane that fits the known depths of like colour.

It smooths depth and carries it across plain surfaces. The moments of the fit are spread by Gastal and Oliveira's
recursive domain transform. Imports only torch, and runs on the device of its arguments.
"""

from __future__ import annotations

from functools import reduce

import torch
from torch import Tensor
from torch.nn import functional

from vipscene_core.reconstruction.lifting import pixel_grid

_POOL = 2  # pixels a side that share a plane
_REACH, _COLOUR = 20.0, 20.0  # the pixels, and the summed change of colour, over which a depth's weight falls to 1 / e
_GRAIN = 3.0  # the change of colour between neighbours that is only noise
_LEVELLING = 4.0  # square pixels: a plane's slope is known only from depths that spread further
_FITS = 0.035  # the share of a depth by which it may miss its plane
_ANOTHER = 0.1  # and from which it is another surface's, such as a thin leg, and is kept as it is
_ROUNDS = 2  # of fitting: the second does without the depths that missed the first
_MIN_SUPPORT = 0.05  # the share of the weight around a pixel that known depths must have


def _recursive(values: Tensor, feedback: Tensor) -> Tensor:
    """Filter (n, ...) values along the first axis, forth and back, with (n - 1, ...) feedback between neighbours."""
    values = values.contiguous()
    rows, links = values.unbind(), feedback.contiguous().unbind()
    for row, last, link in zip(rows[1:], rows, links, strict=False):
        row.lerp_(last, link)
    for row, last, link in zip(rows[-2::-1], rows[::-1], links[::-1], strict=False):
        row.lerp_(last, link)
    return values


def _pooled(values: Tensor) -> Tensor:
    """As `avg_pool2d`, in a quarter of its time on a CPU."""
    rows = values.unfold(-2, _POOL, _POOL).unbind(-1)
    columns = reduce(torch.add, rows).unfold(-1, _POOL, _POOL).unbind(-1)
    return reduce(torch.add, columns) / _POOL**2


def _spread(values: Tensor, colours: Tensor) -> Tensor:
    """(v, c, h, w) values, averaged within the regions that the (v, k, h, w) colours from 0 to 255 bound."""
    small, guide = _pooled(values), _pooled(colours)
    changes = {axis: (guide.diff(dim=axis).abs().sum(dim=1, keepdim=True) - _GRAIN).clamp(min=0) for axis in (2, 3)}
    for narrowing in (1, 2):  # a second, narrower pass hides the streaks of the first
        for axis, change in changes.items():
            feedback = torch.exp(-narrowing * (_POOL / _REACH + change / _COLOUR))
            small = _recursive(small.movedim(axis, 0), feedback.movedim(axis, 0)).movedim(0, axis)
    return small


def local_planes(values: Tensor, weights: Tensor, colours: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """(v, h, w) thrice: each pixel's value on its plane, the plane's relative misfit, and its weight around."""
    x, y, _ = (pixel_grid(values.shape[1], values.shape[2], values.device) - values.shape[2] / 2).unbind(-1)
    z, one = values, torch.ones_like(x)
    moments = torch.stack([weights * each for each in (one, x, y, z, x * x, x * y, y * y, x * z, y * z, z * z)], dim=1)
    moments = _spread(moments, colours)
    support = moments[:, 0]
    mx, my, mz, xx, xy, yy, xz, yz, zz = (moments[:, 1:] / support[:, None].clamp(min=1e-9)).unbind(1)
    xx, yy, xy = xx - mx * mx + _LEVELLING, yy - my * my + _LEVELLING, xy - mx * my
    xz, yz, zz = xz - mx * mz, yz - my * mz, zz - mz * mz
    across, down = (each / (xx * yy - xy * xy) for each in (xz * yy - yz * xy, yz * xx - xz * xy))
    misfit = (zz - across * xz - down * yz).clamp(min=0).sqrt() / mz.clamp(min=1e-9)
    planes = torch.stack([across, down, mz - across * mx - down * my, misfit, support], dim=1)
    enlarged = functional.interpolate(planes, values.shape[1:], mode="nearest-exact")
    across, down, offset, misfit, support = enlarged.unbind(1)
    return across * x + down * y + offset, misfit, support


def densified(depth: Tensor, colours: Tensor) -> Tensor:
    """(v, h, w) depths with their holes filled, and their noise smoothed, where a plane fits what is around."""
    known = depth > 0
    nearness = torch.where(known, 1 / depth, 0)
    weights = known.float()
    for _ in range(_ROUNDS):
        fitted, misfit, support = local_planes(nearness, weights, colours)
        weights = known / (1 + ((fitted * depth - 1) / _FITS) ** 2) ** 2
    planar = (misfit < _FITS) & (support > _MIN_SUPPORT) & (fitted > 0)
    return torch.where(planar & (~known | ((fitted * depth - 1).abs() < _ANOTHER)), 1 / fitted, depth)
