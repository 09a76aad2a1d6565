"""The image operations of stereo: OpenCV's for numpy arrays, which are quickest on a CPU, and torch's for tensors."""

from __future__ import annotations

import numpy as np
import torch
from torch.nn import functional

from vipscene_core.runtime.arrays import Values


def cast(values: Values, dtype: str) -> Values:
    return values.astype(dtype) if isinstance(values, np.ndarray) else values.to(getattr(torch, dtype))


def transposed(matrix: Values) -> Values:
    """A contiguous copy."""
    if isinstance(matrix, np.ndarray):
        import cv2

        return cv2.transpose(matrix)
    return matrix.T.contiguous()


def box_mean(images: Values, side: int) -> Values:
    """Over a square around each pixel of (n, h, w) images, mirrored at the edges and in their own type."""
    if isinstance(images, np.ndarray):
        import cv2

        return np.stack([cv2.blur(image, (side, side)) for image in images])
    means = functional.avg_pool2d(functional.pad(images.float(), (side // 2,) * 4, "reflect"), side, 1)
    return means if images.is_floating_point() else means.round().to(images.dtype)


def warped(image: Values, homographies: np.ndarray, outside: int) -> Values:
    """(n, h, w) bytes: the image, sampled where each of (n, 3, 3) homographies takes every pixel's (column, row)."""
    height, width = image.shape
    if isinstance(image, np.ndarray):
        import cv2

        results, flags = np.empty((len(homographies), height, width), np.uint8), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        for homography, result in zip(homographies, results, strict=True):
            cv2.warpPerspective(image, homography, (width, height), result, flags, borderValue=outside)
        return results
    centred = image.float() - outside
    rows, columns = torch.meshgrid(*(torch.arange(side, device=image.device) for side in image.shape), indexing="ij")
    pixels = torch.stack([columns, rows, torch.ones_like(rows)], dim=-1).float()
    places = torch.einsum("nij,hwj->nhwi", centred.new_tensor(homographies), pixels)
    grid = places[..., :2] / places[..., 2:] * centred.new_tensor([2 / (width - 1), 2 / (height - 1)]) - 1
    sampled = functional.grid_sample(centred.expand(len(grid), 1, -1, -1), grid, align_corners=True)[:, 0]
    return (sampled + outside).round().byte()


def capped_difference(images: Values, image: Values, cap: int) -> Values:
    """The absolute difference of (n, h, w) bytes from (h, w) ones, up to `cap`."""
    if isinstance(images, np.ndarray):
        import cv2

        for each in images:
            cv2.threshold(cv2.absdiff(each, image), cap, cap, cv2.THRESH_TRUNC, each)
        return images
    return (images.short() - image).abs().clamp(max=cap).byte()
