"""Fusing a monocular depth model's output with the tracks: it is fitted to them, and used only where it agrees."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from sim_export.pose import Array
from vipscene_core.model.images import RgbImage
from vipscene_core.reconstruction.dense.planar_filter import local_planes

_MIN_TRACKS = 15
_ROUGHLY = 0.2  # the log ratio within which a prediction, once scaled and shifted, must meet what was measured
_MIN_SHARE = 0.6  # of the tracks that it must meet so, or else none of it is used
_STEADY = 0.05  # the share by which that ratio may scatter about a plane, for it to be a warp that can be taken out
_TRACK_WEIGHT = 25.0  # pixels of stereo: about the patch that a corner stands for
_MIN_SUPPORT = 0.01  # the share of the weight around a pixel that measurements must have
_CONTRAST = 100.0  # levels of guiding colour for a log ratio of depth of 1: a step of a fifth parts two surfaces


@dataclass(frozen=True)
class MonocularModel:
    name: str
    predict: Callable[[Sequence[RgbImage]], Tensor]
    """(n, h, w): inverse depth up to a scale and a shift, over the whole of each image, at any size."""


def _aligned(predicted: Tensor, pixels: Tensor, nearness: Tensor) -> Tensor:
    """(h, w) inverse depths, by Theil and Sen's fit to those of the tracks at (n,) flat pixels. 0 if it is poor."""
    from scipy.stats import theilslopes

    seen = predicted.flatten()[pixels]
    if len(seen.unique()) < _MIN_TRACKS:
        return torch.zeros_like(predicted)
    scale, shift = map(float, theilslopes(nearness.cpu(), seen.cpu(), method="joint")[:2])
    met = ((scale * seen + shift) / nearness).log().abs() < _ROUGHLY
    is_sound = scale > 0 and met.float().mean() > _MIN_SHARE
    return (scale * predicted + shift).clamp(min=0) * is_sound


def fused(predicted: Tensor, measured: Tensor, tracks: Sequence[Array], intrinsics: Array) -> Tensor:
    """(v, h, w) depths, with 0 where the prediction disagrees with the measurements around, or has none near.

    `predicted` is as the model gives it, `measured` is stereo's depth, and each view's tracks are (n, 3) in its camera.
    """
    height, width = measured.shape[1:]
    nearness = functional.interpolate(predicted[:, None].nan_to_num(0, 0, 0), (height, width), mode="bilinear")[:, 0]
    anchors, weights = measured.clone(), (measured > 0).float()
    for row, points in enumerate(tracks):
        places = np.clip((points / points[:, 2:] @ intrinsics.T)[:, :2], 0, (width - 1, height - 1)).astype(int)
        pixels, depths = torch.tensor(places @ (1, width), device=measured.device), measured.new_tensor(points[:, 2])
        nearness[row] = _aligned(nearness[row], pixels, 1 / depths)
        anchors[row].view(-1)[pixels], weights[row].view(-1)[pixels] = depths, _TRACK_WEIGHT
    weights *= nearness > 0
    # The prediction's own steps bound the surfaces, so a correction spreads over a pattern and stops at an outline.
    guide = _CONTRAST * nearness.clamp(min=1e-6).log()[:, None]
    correction, misfit, support = local_planes(anchors * nearness, weights, guide)
    agrees = (support > _MIN_SUPPORT) & (correction.log().abs() < _ROUGHLY) & (misfit < _STEADY)
    return torch.where(agrees & (nearness > 0), correction / nearness, 0)
