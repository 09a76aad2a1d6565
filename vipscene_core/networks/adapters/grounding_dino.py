"""Grounding DINO: boxes around whatever is named."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torchvision.ops import box_convert, box_iou, nms
from transformers import AutoTokenizer, GroundingDinoForObjectDetection

from sim_export.pose import Array
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.hub import IMAGENET, load, pixels
from vipscene_core.networks.registry import roles

NAME = roles()["masks"]["grounded-sam"].title
SHORTER, _LONGER = 800, 1333
"""Pixels, as it was trained."""
_NAMES_AT_ONCE = 24  # it reads 256 tokens at most, and tells names apart less well in a long caption
_MIN_SCORE = 0.3
_SAME_BOX = 0.75  # IoU
_MOST_BOXES = 40


class GroundingDino:
    def __init__(self, device: str) -> None:
        self._device = device
        self._tokenizer = load(AutoTokenizer, NAME)
        self._model = load(GroundingDinoForObjectDetection, NAME).to(device)

    def _queries(self, image: torch.Tensor, names: Sequence[str]) -> tuple[torch.Tensor, torch.Tensor]:
        """(q, 4) corners and (q, names) scores.

        A name scores the mean of its tokens. The library's own labels join all the tokens that score, which gives
        such names as "table desk".
        """
        tokens = self._tokenizer(" ".join(f"{name}." for name in names), return_tensors="pt").to(self._device)
        output = self._model(pixel_values=image, **tokens)
        ids = tokens.input_ids[0, 1:-1].cpu()
        stops = ids == self._tokenizer.convert_tokens_to_ids(".")
        owned = ((stops.cumsum(0)[:, None] == torch.arange(len(names))) & ~stops[:, None]).float()
        scores = output.logits[0, :, 1 : len(ids) + 1].sigmoid().cpu() @ (owned / owned.sum(dim=0))
        return box_convert(output.pred_boxes[0].cpu(), "cxcywh", "xyxy").clamp(0, 1), scores

    @torch.inference_mode()
    def boxes(self, rgb: RgbImage, names: Sequence[str]) -> tuple[Array, Array]:
        """(n, 4) corners as shares of the image, and (n, names) scores from 0 to 1."""
        height, width = rgb.shape[:2]
        zoom = min(SHORTER / min(height, width), _LONGER / max(height, width))
        image = pixels(rgb, (round(width * zoom), round(height * zoom)), IMAGENET, self._device)
        starts = range(0, len(names), _NAMES_AT_ONCE)
        corners, parts = zip(*(self._queries(image, names[at : at + _NAMES_AT_ONCE]) for at in starts), strict=True)
        boxes, scores = torch.cat(corners), torch.block_diag(*parts)
        best = scores.amax(dim=1)
        kept = nms(boxes, best, _SAME_BOX)
        kept = kept[(best[kept] > _MIN_SCORE) & (boxes[kept, 2:] > boxes[kept, :2]).all(dim=1)][:_MOST_BOXES]
        merged = [scores[same].amax(dim=0).numpy() for same in box_iou(boxes[kept], boxes) > _SAME_BOX]
        return boxes[kept].double().numpy(), np.array(merged, float).reshape(-1, len(names))
