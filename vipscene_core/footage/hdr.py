"""HDR video (ITU-R BT.2100) as the ordinary images that the models know. Light is in nits."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vipscene_core.model.images import RgbImage

Light = NDArray[np.float32]
"""(h, w, 3), on the primaries of BT.2020."""

PQ, HLG = 16, 18
"""As FFmpeg and ITU-T H.273 number the transfer functions."""
_WHITE = 203.0  # the white of paper, by BT.2408
_BRIGHTEST_MEDIAN = 0.4  # of white. Phones expose HDR higher than the standard, which would wash out the walls.
_KNEE = 0.8  # of white. What is brighter is eased into the rest of the range.
_GAMMA = 2.4
_LUMINANCE = np.array([0.2627, 0.6780, 0.0593], np.float32)
_709_FROM_2020 = np.array([[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]], "f4")


@cache
def _linear(transfer: int) -> NDArray[Any]:
    """By 16-bit signal: nits for PQ, and the scene's light from 0 to 1 for HLG."""
    signal = np.linspace(0, 1, 2**16, dtype=np.float32)
    if transfer == HLG:
        return np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12)
    root = signal ** (1 / 78.84375)
    return 10_000 * (np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)) ** (1 / 0.1593017578125)


def light_of(signal: NDArray[Any], transfer: int) -> Light:
    """From (h, w, 3) RGB of 16 bits. HLG is as on its reference display of 1,000 nits."""
    linear = _linear(transfer).take(signal)
    return linear * (1000 * (linear @ _LUMINANCE) ** 0.2)[..., None] if transfer == HLG else linear


def white_of(light: Light) -> float:
    """What is to be white, estimated from one frame for the whole clip."""
    return max(_WHITE, float(np.median(light @ _LUMINANCE)) / _BRIGHTEST_MEDIAN)


def tone_mapped(light: Light, white: float) -> RgbImage:
    """Highlights are dimmed by their brightest channel, which keeps their hue."""
    rgb = np.maximum(light @ (_709_FROM_2020.T / white), 0)
    peak = np.maximum(np.maximum(rgb[..., 0], rgb[..., 1]), np.maximum(rgb[..., 2], _KNEE))
    over = (peak - _KNEE) / (1 - _KNEE)
    eased = _KNEE + (1 - _KNEE) * over / (1 + over)
    return (255 * (rgb * (eased / peak)[..., None]) ** (1 / _GAMMA) + 0.5).astype(np.uint8)
