"""One identity for each object, as in section 3.1 of the paper: masks are the same thing where their pixels match."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
from scipy.linalg import block_diag

from sim_export.pose import Array
from vipscene_core.model.detections import Detections, Masks, Track
from vipscene_core.model.images import RgbImage
from vipscene_core.perception.segmentation.tracking import linked
from vipscene_core.runtime.progress import Progress

Matcher = Callable[[Sequence[tuple[RgbImage, RgbImage]]], list[Array]]
"""For each pair (2, n, 2): the matches' x and y in both pictures, as shares of their width and height."""
_AHEAD = 3  # each view is matched with so many after it, so that a track outlives a missed detection
_BATCH = 4
_ENOUGH = 12  # matches in each of two masks, for their IoU to count in full


def _agreement(first: Masks, second: Masks) -> tuple[Array, Array]:
    """For (a, n) and (b, n), whether each mask holds each match: their (a, b) IoU, and how far it can be trusted."""
    both = first.astype(np.float32) @ second.T.astype(np.float32)
    counts = first.sum(axis=1)[:, None], second.sum(axis=1)[None]
    return both / np.maximum(counts[0] + counts[1] - both, 1), np.minimum(np.minimum(*counts) / _ENOUGH, 1)


def _holding(masks: Masks, places: Array) -> Masks:
    size = np.array(masks.shape[:0:-1])
    columns, rows = np.clip((places * size).astype(int), 0, size - 1).T
    return masks[:, rows, columns]


def by_matches(
    matcher: Matcher, pictures: Sequence[RgbImage], detections: Sequence[Detections], progress: Progress
) -> list[Track]:
    masks = [found.masks for found in detections]
    seen = [view for view, own in enumerate(masks) if len(own)]
    if not seen:
        return []
    flat = [masks[view].reshape(len(masks[view]), -1) for view in seen]
    iou, weight = (block_diag(*blocks) for blocks in zip(*(_agreement(own, own) for own in flat), strict=True))
    ends = np.cumsum([len(own) for own in masks])
    rows = [slice(end - len(own), end) for end, own in zip(ends, masks, strict=True)]
    pairs = [(one, other) for at, one in enumerate(seen) for other in seen[at + 1 : at + 1 + _AHEAD]]
    for start in range(0, len(pairs), _BATCH):
        progress("identify", start / len(pairs))
        batch = pairs[start : start + _BATCH]
        matches = matcher([(pictures[one], pictures[other]) for one, other in batch])
        for (one, other), (here, there) in zip(batch, matches, strict=True):
            blocks = _agreement(_holding(masks[one], here), _holding(masks[other], there))
            for matrix, block in zip((iou, weight), blocks, strict=True):
                matrix[rows[one], rows[other]], matrix[rows[other], rows[one]] = block, block.T
    return linked(detections, iou, weight)
