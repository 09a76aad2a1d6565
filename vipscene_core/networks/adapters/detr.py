"""DETR: boxes around the furniture that COCO knows."""

from __future__ import annotations

import json
import math
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.hub import IMAGENET, load, pixels, snapshot
from vipscene_core.networks.inference import Graph, networks
from vipscene_core.runtime.progress import Progress

NAME = "facebook/detr-resnet-50"
_MIN_SCORE = 0.5
_SAME_BOX = 0.75  # IoU
_MOST_BOXES = 24
_PIXELS = 520_000  # 960 x 540. At 640 x 360 it misses half of the far chairs.


def _model() -> Any:
    from transformers import DetrForObjectDetection

    return load(DetrForObjectDetection, NAME)


def _queries(model: Any, picture: Tensor) -> tuple[Tensor, Tensor]:
    """(queries, classes) logits, and (queries, 4) centres and sizes."""
    output = model(pixel_values=picture)
    return output.logits[0], output.pred_boxes[0]


GRAPHS = {"queries": Graph(_queries, [(1, 3, -100, -140)])}


class Detr:
    def __init__(self, device: str, progress: Progress) -> None:
        self._device = device
        self._queries = networks(NAME, _model, GRAPHS, device, progress)["queries"]
        words, numbers = label_set(), json.loads((snapshot(NAME) / "config.json").read_bytes())["label2id"]
        self._classes = [numbers[name] for name in words.by_detector_class]
        self._labels = np.array([words.among(labels) for labels in words.by_detector_class.values()])

    @torch.inference_mode()
    def boxes(self, rgb: RgbImage) -> tuple[Array, Array]:
        """(n, 4) corners as shares of the picture, and (n, labels) how sure it is that each label may apply."""
        shrink = math.sqrt(_PIXELS / rgb[..., 0].size)
        size = round(rgb.shape[1] * shrink), round(rgb.shape[0] * shrink)
        logits, boxes = (each.cpu().double() for each in self._queries(pixels(rgb, size, IMAGENET, self._device)))
        scores = logits.softmax(dim=1)[:, self._classes].numpy()
        centres, sizes = np.hsplit(boxes.numpy(), 2)
        low, high = (centres - sizes / 2).clip(0, 1), (centres + sizes / 2).clip(0, 1)
        rectangles = np.hstack([low, high - low]).tolist()
        kept = np.array(cv2.dnn.NMSBoxes(rectangles, scores.max(axis=1).tolist(), _MIN_SCORE, _SAME_BOX), int)
        kept = kept[np.argsort(-sizes[kept].prod(axis=1), kind="stable")[:_MOST_BOXES]]
        return np.hstack([low, high])[kept], scores[kept] @ self._labels
