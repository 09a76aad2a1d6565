"""Images as an MP4 file."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import av

from vipscene_core.model.images import RgbImage


def write_video(images: Iterable[RgbImage], path: Path, size: tuple[int, int], *, rate: int, crf: int) -> None:
    with av.open(path, "w", format="mp4") as video:
        stream = video.add_stream("libx264", rate, {"crf": str(crf)}, width=size[0], height=size[1])
        stream.thread_count = 1  # so that the bytes do not depend on the number of cores
        for rgb in images:
            video.mux(stream.encode(av.VideoFrame.from_ndarray(rgb, format="rgb24")))
        video.mux(stream.encode())
