"""MASt3R: which pixels of two images show the same point."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch

from sim_export.pose import Array
from vipscene_core.model.images import RgbImage, centre_cut, model_size
from vipscene_core.networks.hub import load, pixels
from vipscene_core.networks.registry import roles

NAME = roles()["tracking"]["mast3r"].title
_SIDE, _PATCH, _LEVELS = 512, 16, (0.5, 0.5)
_STRIDE = 8  # pixels between the points from which matches are sought


class Mast3r:
    def __init__(self, device: str) -> None:
        from mast3r.model import AsymmetricMASt3R

        self._device = device
        self._model = load(AsymmetricMASt3R, NAME).to(device).eval()

    @torch.inference_mode()
    def __call__(self, pairs: Sequence[tuple[RgbImage, RgbImage]]) -> list[Array]:
        from mast3r.fast_nn import fast_reciprocal_NNs

        first = pairs[0][0]
        size = model_size(first, _SIDE, _PATCH)
        sides = [
            {
                "img": torch.cat([pixels(centre_cut(pair[side], size), size, _LEVELS, self._device) for pair in pairs]),
                # Equal names would tell it that the batch holds each pair both ways round.
                "instance": [f"{row}-{side}" for row in range(len(pairs))],
            }
            for side in (0, 1)
        ]
        kept = np.divide(centre_cut(first, size).shape[1::-1], first.shape[1::-1])
        matches = []
        for one, other in zip(*(side["desc"] for side in self._model(*sides)), strict=True):
            places = fast_reciprocal_NNs(one, other, _STRIDE, device=self._device, dist="dot", block_size=2**13)
            matches.append(0.5 + ((np.stack(places) + 0.5) / size - 0.5) * kept)
        return matches
