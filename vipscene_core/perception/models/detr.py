"""DETR: boxes around the furniture that COCO knows."""

from __future__ import annotations

import torch
from torchvision.ops import box_convert, nms
from transformers import DetrForObjectDetection

from sim_export.pose import Array
from vipscene_core.footage.frames import Picture
from vipscene_core.perception.models.hub import IMAGENET, load, pixels
from vipscene_core.perception.vocabulary import vocabulary

NAME = "facebook/detr-resnet-50"
_MIN_SCORE = 0.5
_SAME_BOX = 0.75  # IoU
_MOST_BOXES = 20


class Detr:
    def __init__(self, device: str) -> None:
        self._device = device
        self._model = load(DetrForObjectDetection, NAME).to(device)
        words = vocabulary()
        self._classes = [self._model.config.label2id[name] for name in words.coco]
        self._labels = torch.stack([torch.from_numpy(words.among(labels)) for labels in words.coco.values()])

    @torch.inference_mode()
    def boxes(self, rgb: Picture) -> tuple[Array, Array]:
        """(n, 4) corners as shares of the picture, and (n, labels) how sure it is that each label may apply."""
        output = self._model(pixel_values=pixels(rgb, (rgb.shape[1], rgb.shape[0]), IMAGENET, self._device))
        scores = output.logits[0].softmax(dim=1)[:, self._classes].cpu()
        boxes = box_convert(output.pred_boxes[0].cpu(), "cxcywh", "xyxy").clamp(0, 1)
        best = scores.amax(dim=1)
        kept = nms(boxes, best, _SAME_BOX)
        kept = kept[best[kept] > _MIN_SCORE][:_MOST_BOXES]
        return boxes[kept].double().numpy(), (scores[kept].double() @ self._labels).numpy()
