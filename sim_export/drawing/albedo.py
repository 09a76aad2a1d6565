"""The colours of many materials, looked up for many points at once."""

from __future__ import annotations

import io
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sim_export.shapes import Material

CLEAR = 0.5
"""Our pictures have no transparency, so they leave out glass that is less opaque than this."""


@lru_cache(maxsize=128)
def _texels(png: bytes | None, longest_side: int) -> NDArray[np.uint8]:
    """(h, w, 3), with row 0 at v = 0. Without a texture it is one white texel."""
    image = Image.open(io.BytesIO(png)).convert("RGB") if png else Image.new("RGB", (1, 1), "white")
    return np.asarray(image.resize((min(image.width, longest_side), min(image.height, longest_side))))[::-1].copy()


class Albedo:
    """Materials by their index, with textures of at most `longest_side` texels each way."""

    def __init__(self, materials: Sequence[Material], longest_side: int) -> None:
        images = {png: _texels(png, longest_side) for png in (None, *(each.texture for each in materials))}
        firsts = dict(zip(images, np.cumsum([0, *(image.size // 3 for image in images.values())]), strict=False))
        self._texels = np.concatenate([image.reshape(-1, 3) for image in images.values()])
        self._firsts = np.array([firsts[each.texture] for each in materials], np.int32)
        self._heights, self._widths = (
            np.array([images[each.texture].shape[axis] for each in materials], np.int32) for axis in (0, 1)
        )
        self._tints = np.array([each.colour[:3] for each in materials], np.float32).reshape(-1, 3)

    def at(
        self, material: NDArray[np.integer], u: NDArray[np.floating], v: NDArray[np.floating]
    ) -> NDArray[np.float32]:
        """(n, 3) from 0 to 255: the nearest texel to each of (n,) texture coordinates, times its material's colour."""
        width, height = self._widths.take(material), self._heights.take(material)
        column, row = (_repeating(u, width), _repeating(v, height))
        texels = self._texels.take(self._firsts.take(material) + row * width + column, axis=0)
        return np.asarray(texels * self._tints.take(material, axis=0))


def _repeating(coordinate: NDArray[np.floating], count: NDArray[np.int32]) -> NDArray[np.int32]:
    share = (coordinate - np.floor(coordinate)).astype(np.float32, copy=False)
    return np.asarray(np.clip((share * count.astype(np.float32)).astype(np.int32), 0, count - 1))
