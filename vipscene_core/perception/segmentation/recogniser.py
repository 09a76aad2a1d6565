"""Masks and names on any machine: DETR and a search by points prompt SAM, and SigLIP names the masks."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np
import torch
from scipy import ndimage

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.detections import Detections, Masks
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.adapters import detr, sam, siglip
from vipscene_core.perception.segmentation.crops import crop
from vipscene_core.runtime.progress import Progress

_VIEW_PATCHES = 300
_CONTEXT = 0.12  # of a mask's size, shown around it
_SURE_REGION = 0.7
_INSIDE = 0.93  # the share of a part that lies in its whole's box
_SURE_PART = 0.7  # the probability that a mask shows such a part


def _with_parts(found: Detections, boxes: Array) -> Detections:
    """The first masks, which have the (n, 4) boxes, grown by their pillows, covers and headboards."""
    words, masks = label_set(), found.masks.copy()
    height, width = masks.shape[1:]
    unclaimed = ~found.detected.any(axis=1)
    for row, (left, top, right, bottom) in enumerate((boxes * (width, height, width, height)).round().astype(int)):
        for label, parts in ((name, each.parts) for name, each in words.labels.items() if each.parts):
            if found.detected[row] @ words.among([label]) > 0.5:
                window = np.s_[max(top - 2, 0) : bottom + 2, max(left - 2, 0) : right + 2]
                inside = np.array([mask[window].sum() > _INSIDE * mask.sum() for mask in found.masks])
                belongs = unclaimed & inside & (np.exp(found.names) @ words.among(parts) > _SURE_PART)
                masks[row] |= found.masks[belongs].any(axis=0)
    return replace(found, masks=masks)


class LiteRecogniser:
    models: Mapping[str, str] = {"boxes": detr.NAME, "masks": sam.NAME, "names": siglip.NAME}

    def __init__(self, device: str, progress: Progress) -> None:
        progress("load models", 0.0)
        self._detr = detr.Detr(device, progress)
        progress("load models", 0.0)
        self._sam = sam.Sam(device, progress)
        progress("load models", 0.0)
        self._siglip = siglip.loaded(device, progress)

    def _regions(self, tokens: torch.Tensor) -> Array:
        """(n, 4): boxes, as shares of the picture, around the areas that look like busy furniture."""
        rows, columns = tokens.shape[:2]
        patches = np.eye(rows * columns, dtype=bool).reshape(-1, rows, columns)
        names = np.exp(self._siglip.names(tokens, ndimage.binary_dilation(patches, np.ones((1, 3, 3)))))
        boxes = []
        for label in label_set().having("cluttered"):
            sure = (names @ label_set().among([label])).reshape(rows, columns) > _SURE_REGION
            for down, across in ndimage.find_objects(ndimage.label(ndimage.binary_opening(sure, np.ones((3, 3))))[0]):
                boxes.append((across.start, down.start, across.stop, down.stop))
        return np.reshape(boxes, (-1, 4)) / (columns, rows, columns, rows)

    def detect(self, rgb: RgbImage, tick: Callable[[], None]) -> Detections:
        boxes, detected = self._detr.boxes(rgb)
        tick()
        tokens = self._siglip.look(rgb, _VIEW_PATCHES)
        tick()
        masks = self._sam.masks(rgb, np.vstack([boxes, self._regions(tokens)]))
        detected = np.pad(detected, ((0, len(masks) - len(boxes)), (0, 0)))
        names = self._siglip.names(tokens, masks) if len(masks) else detected
        return _with_parts(Detections(masks, names, detected, self._siglip.whole(tokens)), boxes)

    def name(self, rgb: RgbImage, mask: Masks) -> Array:
        return self._siglip.labels(self._siglip.embed(crop(rgb, mask, _CONTEXT))[None])[0]
