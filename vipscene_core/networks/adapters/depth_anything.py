"""Depth Anything 2: the model that is tuned for metric depth indoors, and the one for relative inverse depth."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from transformers import DepthAnythingForDepthEstimation

from vipscene_core.model.images import RgbImage
from vipscene_core.networks.hub import IMAGENET, load, pixels
from vipscene_core.networks.registry import roles

METRIC, RELATIVE = (roles()[role]["depth-anything"].title for role in ("scale", "depth"))
_PATCH, _PATCHES = 14, 37  # along the shorter side, as it was trained


class DepthAnything:
    def __init__(self, name: str, device: str) -> None:
        self._device = device
        self._model = load(DepthAnythingForDepthEstimation, name).to(device)

    @torch.inference_mode()
    def __call__(self, images: Sequence[RgbImage]) -> torch.Tensor:
        height, width = images[0].shape[:2]
        across, down = (round(_PATCHES * side / min(width, height)) * _PATCH for side in (width, height))
        batch = torch.cat([pixels(rgb, (across, down), IMAGENET, self._device) for rgb in images])
        return self._model(pixel_values=batch).predicted_depth


def metric(device: str) -> DepthAnything:
    return DepthAnything(METRIC, device)


def relative(device: str) -> DepthAnything:
    return DepthAnything(RELATIVE, device)
