"""Frames that were costly to decode, kept on disk: each is decoded once, and memory does not grow with their number."""

from __future__ import annotations

import io
import os
import tempfile
import weakref

import numpy as np
from PIL import Image

from vipscene_core.model.images import RgbImage
from vipscene_core.runtime.cache import scratch_folder
from vipscene_core.runtime.errors import naming_full_disk

_MOST_EXACT = 600  # frames kept bit for bit, in up to 0.7 GB. Of more, each takes a sixth of that as a fine JPEG.
_FRAME_BYTES = 640 * 640 * 3  # at most


class Spool:
    """Its file has no name, so nothing is left however the process ends."""

    def __init__(self, count: int) -> None:
        self._is_exact = count <= _MOST_EXACT
        self._spans: dict[int, tuple[int, int]] = {}
        self._folder = scratch_folder(min(count, _MOST_EXACT) * _FRAME_BYTES)
        self._file = tempfile.TemporaryFile(dir=self._folder)  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def __contains__(self, index: int) -> bool:
        return index in self._spans

    def _encoded(self, image: RgbImage) -> memoryview:
        content = io.BytesIO()
        if self._is_exact:
            np.save(content, image)
        else:
            Image.fromarray(image).save(content, "JPEG", quality=96, subsampling=0)
        return content.getbuffer()

    def __setitem__(self, index: int, image: RgbImage) -> None:
        start = self._file.seek(0, os.SEEK_END)
        with naming_full_disk(self._folder):
            self._file.write(self._encoded(image))
            self._file.flush()
        self._spans[index] = start, self._file.seek(0, os.SEEK_END) - start

    def __getitem__(self, index: int) -> RgbImage:
        start, length = self._spans[index]
        self._file.seek(start)
        content = io.BytesIO(self._file.read(length))
        return np.load(content) if self._is_exact else np.array(Image.open(content))
