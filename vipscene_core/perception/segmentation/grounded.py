"""Grounded-SAM: Grounding DINO finds and names boxes, and SAM cuts their masks."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import cv2
import numpy as np
from scipy.special import log_softmax

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.detections import Detections, Masks
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.adapters import grounding_dino, sam
from vipscene_core.runtime.progress import Progress

_SURE = 0.5  # a score that this detector seldom passes for a wrong name
_CLOSE_SECOND = 0.75  # of a box's best score: such a name may be the right one too
_SHARPNESS = 3.0  # a name with half the score of another is an eighth as likely
_UNMENTIONED = 0.02  # the score of a name that no query gave the box


def _names(scores: Array) -> Array:
    return log_softmax(_SHARPNESS * np.log(np.maximum(scores, _UNMENTIONED)), axis=-1)


class GroundedSam:
    models: Mapping[str, str] = {"boxes": grounding_dino.NAME, "masks": sam.NAME, "names": grounding_dino.NAME}

    def __init__(self, device: str, progress: Progress) -> None:
        progress("load models", 0.0)
        self._dino = grounding_dino.GroundingDino(device)
        progress("load models", 0.5)
        self._sam = sam.Sam(device, progress)
        self._labels = list(label_set().labels)

    def _masks(self, rgb: RgbImage, boxes: Array) -> Masks:
        if not len(boxes):
            return np.zeros((0, rgb.shape[0] // 2, rgb.shape[1] // 2), bool)
        return self._sam.masks(rgb, boxes)[: len(boxes)]

    def find(self, rgb: RgbImage, name: str) -> Masks:
        """(h, w): all that is called so."""
        return np.logical_or.reduce(self._masks(rgb, self._dino.boxes(rgb, [name])[0]))

    def detect(self, rgb: RgbImage, tick: Callable[[], None]) -> Detections:
        boxes, scores = self._dino.boxes(rgb, self._labels)
        tick()
        masks = self._masks(rgb, boxes)
        filled = masks.any(axis=(1, 2))
        if not filled.any():
            return Detections(masks[filled], scores[filled], scores[filled])
        detected = np.minimum(scores / _SURE, 1) * (scores >= _CLOSE_SECOND * scores.max(axis=1, keepdims=True))
        return Detections(masks[filled], _names(scores[filled]), detected[filled])

    def name(self, rgb: RgbImage, mask: Masks) -> Array:
        """By the boxes that fit the mask's. The detector needs a thing's surroundings, so it gets the whole picture."""
        boxes, scores = self._dino.boxes(rgb, self._labels)
        left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
        own = np.divide((left, top, left + width, top + height), mask.shape[::-1] * 2)
        shared = (np.minimum(boxes[:, 2:], own[2:]) - np.maximum(boxes[:, :2], own[:2])).clip(0).prod(axis=1)
        fit = shared / ((boxes[:, 2:] - boxes[:, :2]).prod(axis=1) + (own[2:] - own[:2]).prod() - shared)
        return _names((scores * fit[:, None]).max(axis=0, initial=0))
