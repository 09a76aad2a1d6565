"""An object cut out of a picture."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.typing import NDArray

from vipscene_core.model.detections import Masks
from vipscene_core.model.images import RgbImage


def crop(rgb: RgbImage, mask: Masks, margin: float = 0.0) -> NDArray[np.uint8]:
    """(h, w, 4), with the mask as alpha. The margin is a share of the mask's longer side."""
    alpha = cv2.resize(mask.astype(np.uint8) * 255, (rgb.shape[1], rgb.shape[0]), interpolation=cv2.INTER_NEAREST)
    x, y, width, height = cv2.boundingRect(alpha)
    pad = round(margin * max(width, height))
    window = np.s_[max(y - pad, 0) : y + height + pad, max(x - pad, 0) : x + width + pad]
    return np.dstack([rgb[window], alpha[window]])
