"""One identity for each object: masks are the same thing where they cover the same points in 3D."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

import numpy as np
import torch

from sim_export.pose import Array
from vipscene_core.model.detections import Detections, Track
from vipscene_core.model.images import RgbImage
from vipscene_core.reconstruction.lifting import DepthMaps
from vipscene_core.runtime.progress import Progress

HIDDEN = 4.0
"""A point is hidden where a view's surface is nearer by this many times the depths' noise."""
_SAME = 0.4  # mean IoU, over what both views see
_MIN_SHARED = 0.15  # of a mask: with less of it in the other view, the IoU says nothing


class Tracker(Protocol):
    def __call__(
        self,
        pictures: Sequence[RgbImage],
        maps: DepthMaps,
        detections: Sequence[Detections],
        noise: float,
        progress: Progress,
    ) -> list[Track]:
        """Which masks show the same thing."""


def _overlaps(
    maps: DepthMaps, detections: Sequence[Detections], noise: float, progress: Progress
) -> tuple[Array, Array]:
    """For all pairs of masks: their IoU over what both views see, and the smaller share of either that this is."""
    masks = [torch.from_numpy(found.masks).to(maps.depth.device) for found in detections]
    both, either, shared = [], [], []
    for view, own in enumerate(masks):
        progress("identify", view / len(masks))
        known = maps.depth[view, ::2, ::2] > 0
        here = own[:, ::2, ::2][:, known].float()
        pixels, beyond, inside = maps.compare(maps.points[view, ::2, ::2][known])
        visible = inside & ~(beyond < -HIDDEN * noise)
        there = [other.flatten(1)[:, pixels[index]] & visible[index] for index, other in enumerate(masks)]
        in_view = (here @ visible.T.float()).repeat_interleave(pixels.new_tensor([len(m) for m in masks]), dim=1)
        both.append(torch.cat([here @ other.T.float() for other in there], dim=1))
        either.append(in_view + torch.cat([other.sum(dim=1) for other in there]) - both[-1])
        shared.append(in_view / here.sum(dim=1, keepdim=True).clamp(min=1))
    common, union, share = (torch.cat(rows).double().cpu().numpy() for rows in (both, either, shared))
    return (common + common.T) / np.maximum(union + union.T, 1), np.minimum(share, share.T)


def by_overlap(maps: DepthMaps, detections: Sequence[Detections], noise: float, progress: Progress) -> list[Track]:
    if not any(len(found.masks) for found in detections):
        return []
    return linked(detections, *_overlaps(maps, detections, noise, progress))


def linked(detections: Sequence[Detections], iou: Array, weight: Array) -> list[Track]:
    """Average-linkage clustering of all masks by their (n, n) IoU, in which a pair has a say only by its weight."""
    tracks = [[(view, row)] for view, found in enumerate(detections) for row in range(len(found.masks))]
    total = iou * weight
    link = total / np.maximum(weight, _MIN_SHARED)
    np.fill_diagonal(link, 0)
    while link.max() > _SAME:
        keep, drop = divmod(int(link.argmax()), len(link))
        tracks[keep], tracks[drop] = tracks[keep] + tracks[drop], []
        for matrix in (total, weight):
            matrix[keep] += matrix[drop]
            matrix[:, keep] = matrix[keep]
            matrix[drop] = matrix[:, drop] = 0
        link[keep] = link[:, keep] = total[keep] / np.maximum(weight[keep], _MIN_SHARED)
        link[drop] = link[:, drop] = link[keep, keep] = 0
    return [sorted(track) for track in tracks if track]
