"""The colours of an object, in a form that lets a render be compared with footage."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array

_HUES, _GREYS = 12, 4
_GREY, _COLOURED = 0.15, 0.45  # saturations: lamplight tints white up to the first, and past the second is paint
_DARK = 0.15  # the hue of a pixel darker than this is mostly noise
_PIXELS = 4096  # of each image: more change nothing


def _shares(position: Array, bins: int, *, circular: bool = False) -> Array:
    """(n, bins): each position, in bins, is shared among its neighbours, so that no small change jumps a boundary."""
    gaps = np.abs(position[:, None] - np.arange(bins))
    weights = np.exp(-np.square(np.minimum(gaps, bins - gaps) if circular else gaps) / 0.7)
    return weights / weights.sum(axis=1, keepdims=True)


def describe(images: Sequence[NDArray[np.uint8]]) -> Array:
    """A histogram of hues, dark and light, and of greys, over the opaque pixels of (h, w, 4) RGBA images.

    Shade changes neither hue nor saturation, and lightness is binned coarsely, so lighting matters little.
    All zeros if nothing is opaque.
    """
    masked = [image[image[..., 3] > 127][:, :3] for image in images]
    rgb = np.vstack([np.empty((0, 3)), *(pixels[:: 1 + len(pixels) // _PIXELS] for pixels in masked)]) / 255
    value = rgb.max(axis=1)
    saturation = (value - rgb.min(axis=1)) / np.maximum(value, _DARK)
    coloured = np.clip((saturation - _GREY) / (_COLOURED - _GREY), 0, 1) * np.minimum(value / _DARK, 1)
    red, green, blue = rgb.T
    hue = np.arctan2(np.sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * np.pi) % 1
    hues = (_shares(hue * _HUES, _HUES, circular=True) * coloured[:, None]).T @ _shares(value, 2)
    greys = (1 - coloured) @ _shares(value * (_GREYS - 1), _GREYS)
    return np.r_[hues.ravel(), greys] / max(len(rgb), 1)


def distance(a: Array, b: Array) -> float:
    """The share of colour that two descriptions do not have in common, from 0 to 1."""
    return float(np.clip(1 - np.minimum(a, b).sum(), 0, 1))
