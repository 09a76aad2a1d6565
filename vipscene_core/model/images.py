"""Images as arrays, and their crops for networks that take whole patches."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

RgbImage = NDArray[np.uint8]
"""(h, w, 3): RGB."""


Depth = NDArray[np.float32]
"""(h, w): along the optical axis, and 0 where unknown."""


def model_size(picture: RgbImage, side: int, patch: int) -> tuple[int, int]:
    """The largest width and height in whole patches that the picture covers, once its longer side is `side`."""
    height, width = picture.shape[:2]
    longer = max(height, width)
    return width * side // longer // patch * patch, height * side // longer // patch * patch


def centre_cut(picture: RgbImage, size: tuple[int, int]) -> RgbImage:
    """Its middle in the shape of that width and height, with even sides."""
    height, width = picture.shape[:2]
    zoom = min(width / size[0], height / size[1])
    left, top = round((width - size[0] * zoom) / 2), round((height - size[1] * zoom) / 2)
    return np.ascontiguousarray(picture[top : height - top, left : width - left])
