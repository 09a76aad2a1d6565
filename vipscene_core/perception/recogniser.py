"""Masks and names on any machine: DETR and a search by points prompt SAM, and SigLIP names the masks."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import cv2
import numpy as np
from scipy.special import log_softmax

from sim_export.pose import Array
from vipscene_core.footage.frames import Picture
from vipscene_core.perception.crops import crop
from vipscene_core.perception.models import detr, sam, siglip
from vipscene_core.perception.roles import Detections, Masks
from vipscene_core.progress import Progress

_VIEW_PATCHES, _CROP_PATCHES = 400, 144
_CONTEXT = 0.12  # of a mask's size, shown around it


class LiteRecogniser:
    models: Mapping[str, str] = {"boxes": detr.NAME, "masks": sam.NAME, "names": siglip.NAME}

    def __init__(self, device: str, progress: Progress) -> None:
        progress("load models", 0.0)
        self._detr = detr.Detr(device)
        progress("load models", 0.0)
        self._sam = sam.Sam(device)
        progress("load models", 0.0)
        self._siglip = siglip.Siglip(device, progress)

    def _names(self, rgb: Picture, masks: Masks, patches: int) -> Array:
        return log_softmax(self._siglip.logits(self._siglip.embed(rgb, masks, patches)), axis=1)

    def detect(self, rgb: Picture, tick: Callable[[], None]) -> Detections:
        boxes, detected = self._detr.boxes(rgb)
        tick()
        masks = self._sam.masks(rgb, boxes)
        tick()
        detected = np.pad(detected, ((0, len(masks) - len(boxes)), (0, 0)))
        return Detections(masks, self._names(rgb, masks, _VIEW_PATCHES) if len(masks) else detected, detected)

    def name(self, rgb: Picture, mask: Masks) -> Array:
        """Its surroundings are faded, or a wall behind a bed would be a bed."""
        rgba = crop(rgb, mask, _CONTEXT)
        inside = rgba[..., 3] > 0
        weight = 0.25 + 0.75 * cv2.GaussianBlur(cv2.dilate(inside.astype(np.float32), np.ones((5, 5))), (5, 5), 0)
        faded = rgba[..., :3] * weight[..., None] + 200 * (1 - weight[..., None])
        return self._names(faded.astype(np.uint8), np.ones((1, *inside.shape), bool), _CROP_PATCHES)[0]
