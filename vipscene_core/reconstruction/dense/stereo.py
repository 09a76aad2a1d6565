"""Dense depth by plane sweep and semi-global matching. Costs are bytes, which a processor takes 32 at a time."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array
from vipscene_core.model.images import Depth

Bytes = NDArray[np.uint8]

PLANES = 64
_FLAT = 3.0  # grey levels of local contrast under which a patch is mostly noise
_WORST = 60  # the cost of a pixel is capped, so that an occlusion cannot outvote its window
_BLANK = 128  # a picture's detail where it has none, and outside its border
_SLOPE, _JUMP = 6, 130  # penalties for neighbours one plane apart, and further
_EDGE = 12.0  # grey levels between two pixels that halve the penalty for a jump between them
_TEXTURE_REACH = 28  # pixels from any texture beyond which a depth is only the smoothing's guess
_GAIN = 50  # levels of detail for one deviation from the surroundings
_WINDOW = 5


def _detail(grey: Bytes) -> tuple[Bytes, NDArray[np.float32]]:
    """The picture freed of local brightness and contrast, and that contrast."""
    detail = grey - cv2.blur(grey.astype(np.float32), (7, 7))
    contrast = np.sqrt(np.maximum(cv2.blur(detail**2, (7, 7)), 0))
    return np.clip(_BLANK + 0.5 + _GAIN * detail / (contrast + _FLAT), 0, 255).astype(np.uint8), contrast


def _costs(details: Sequence[Bytes], intrinsics: Array, other_from_first: Array, inverse_depths: Array) -> Bytes:
    """(d, h, w): how badly the other pictures match the first on each plane."""
    first, flags = details[0], cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    matrix = intrinsics - [[0, 0, 0.5], [0, 0, 0.5], [0, 0, 0]]
    turns, shifts = matrix @ other_from_first[:, :3, :3] @ np.linalg.inv(matrix), other_from_first[:, :3, 3] @ matrix.T
    warps = turns + inverse_depths[:, None, None, None] * shifts[:, :, None] * (0, 0, 1)
    costs = np.empty((len(inverse_depths), *first.shape), np.uint8)
    each = np.empty((len(turns), *first.shape), np.uint8)
    cap = np.full_like(first, _WORST)
    for plane, homographies in enumerate(warps):
        for picture, homography, cost in zip(details[1:], homographies, each, strict=True):
            warped = cv2.warpPerspective(picture, homography, first.shape[::-1], flags=flags, borderValue=_BLANK)
            cv2.blur(cv2.min(cv2.absdiff(warped, first), cap), (_WINDOW, _WINDOW), dst=cost)
        # The mean is steady against noise, and the best view against occlusion.
        total = each.sum(axis=0, dtype=np.uint8)
        cv2.addWeighted(total, 0.5 / len(each), each.min(axis=0), 0.5, 0, dst=costs[plane])
    return costs


def _scan(costs: Bytes, grey: Bytes) -> NDArray[np.uint16]:
    """Sum (n, d, m) costs along the first axis, in both directions, as semi-global matching does."""
    steps = np.abs(np.diff(grey.astype(np.float32), axis=0))
    jumps = (_SLOPE + (_JUMP - _SLOPE) / (1 + steps / _EDGE)).astype(np.uint8)
    jumps, paths = np.stack([jumps, jumps[::-1]], axis=1)[:, :, None], np.stack([costs, costs[::-1]], axis=1)
    for last, path, jump in zip(paths, paths[1:], jumps, strict=False):
        before = last - last.min(axis=1, keepdims=True)
        cheapest = np.minimum(before, jump)
        before += _SLOPE
        np.minimum(cheapest[:, 1:], before[:, :-1], out=cheapest[:, 1:])
        np.minimum(cheapest[:, :-1], before[:, 1:], out=cheapest[:, :-1])
        path += cheapest
    return np.add(paths[:, 0], paths[::-1, 1], dtype=np.uint16)


def sweep(greys: Sequence[Bytes], intrinsics: Array, other_from_first: Array, near: float, far: float) -> Depth:
    """The depth of the first of up to five pictures."""
    details, contrasts = zip(*map(_detail, greys), strict=True)
    costs = _costs(details, intrinsics, other_from_first, np.linspace(1 / far, 1 / near, PLANES))
    height, width = greys[0].shape
    sideways = np.asarray(cv2.transpose(costs.reshape(-1, width)), np.uint8)
    across = _scan(sideways.reshape(width, PLANES, height), greys[0].T)
    summed = cv2.transpose(across.reshape(width, -1)).reshape(costs.shape)
    summed += _scan(costs.transpose(1, 0, 2), greys[0]).transpose(1, 0, 2)
    summed = cv2.transpose(summed.reshape(PLANES, -1))
    plane = summed.argmin(axis=1)
    inner = plane.clip(1, PLANES - 2)
    below, at, above = (summed[np.arange(len(inner)), inner + shift].astype(np.float32) for shift in (-1, 0, 1))
    between = (below - above) / np.maximum(2 * (below + above - 2 * at), 1e-6)
    depth = 1 / (1 / far + (inner + between.clip(-0.5, 0.5)) * (1 / near - 1 / far) / (PLANES - 1))
    textured = cv2.blur((contrasts[0] > _FLAT / 2).astype(np.float32), (2 * _TEXTURE_REACH + 1,) * 2) > 0.02
    return np.where((plane == inner) & textured.ravel(), depth, 0).astype(np.float32).reshape(height, width)
