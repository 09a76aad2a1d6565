"""UniDepth 2: metric depth from one image."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch

from vipscene_core.model.images import RgbImage
from vipscene_core.networks.hub import load
from vipscene_core.networks.registry import roles

NAME = roles()["scale"]["unidepth"].title


class UniDepth:
    def __init__(self, device: str) -> None:
        from unidepth.models import UniDepthV2

        self._model = load(UniDepthV2, NAME).to(device).eval()
        self._model.resolution_level = 5  # of 0 to 9: about the size of our frames

    def __call__(self, images: Sequence[RgbImage]) -> torch.Tensor:
        """It standardises, pads and resizes them itself, and undoes that."""
        return self._model.infer(torch.from_numpy(np.stack(images)).permute(0, 3, 1, 2))["depth"][:, 0]
