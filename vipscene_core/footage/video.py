"""A video file, sampled by timestamp and turned upright."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from sim_export.errors import BadInputError
from vipscene_core.footage.frames import (
    MAX_SECONDS,
    MAX_VIDEO_FRAMES,
    Footage,
    Frame,
    check_size,
    working_size,
)

TRACKING_RATE = 15.0
"""Frames a second. Corners can be followed through a brisk turn at this rate."""
_MISSING_SECONDS = 0.5  # a whole file's packets end this near to its stated duration
_CONTAINERS = "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,gif,mxf,nut,yuv4mpegpipe"  # no playlists: they open other files


@contextmanager
def _opened(path: Path) -> Iterator[InputContainer]:
    try:
        with path.open("rb") as file:
            options = {"format_whitelist": _CONTAINERS}
            with av.open(file, "r", container_options=options, metadata_errors="ignore") as container:
                yield container
    except av.FFmpegError as error:
        raise BadInputError(f"{path}: not a video that can be read, or cut off ({error.strerror}).") from error


def _check_length(path: Path, seconds: float, frames: int) -> None:
    if seconds > MAX_SECONDS or frames > MAX_VIDEO_FRAMES:
        raise BadInputError(
            f"{path}: the video is past the limit of {MAX_SECONDS:.0f} seconds and {MAX_VIDEO_FRAMES} frames. "
            "Cut it to the walk through one room."
        )


def _timestamps(path: Path, container: InputContainer) -> list[float]:
    """Every frame's time in seconds, from the packets alone, so that nothing is decoded."""
    stream = container.streams.video[0]
    stated = (container.duration or 0) / av.time_base
    _check_length(path, stated, stream.frames)
    times: list[float] = []
    end, packets = 0.0, 0
    for packet in container.demux():
        stamp = packet.dts if packet.pts is None else packet.pts
        if stamp is None or packet.time_base is None:
            continue
        end = max(end, float((stamp + (packet.duration or 0)) * packet.time_base))
        if packet.stream.index != stream.index:
            continue
        if packet.is_corrupt:
            raise BadInputError(f"{path}: the video is cut off or damaged after {len(times)} frames.")
        packets += 1
        if not packet.is_discard:
            times.append(float(stamp * packet.time_base))
            _check_length(path, times[-1] - times[0], packets)
    if not times or (end < stated - _MISSING_SECONDS and packets != stream.frames):
        raise BadInputError(f"{path}: the video is cut off: it ends at {end:.1f} of {stated:.1f} seconds.")
    return sorted(times)


def _read(path: Path, numbers: Sequence[int], size: tuple[int, int], indices: Sequence[int]) -> Iterator[Frame]:
    wanted = {numbers[index]: index for index in indices}
    with _opened(path) as container:
        for number, frame in enumerate(container.decode(video=0)):
            if number in wanted:
                rgb = frame.to_ndarray(width=size[0], height=size[1], format="rgb24", interpolation="AREA")
                upright = np.rot90(rgb, round(frame.rotation / 90))
                yield Frame(wanted.pop(number), np.ascontiguousarray(upright, np.uint8))
            if not wanted:
                return


def open_video(path: Path) -> Footage:
    with _opened(path) as container:
        if not container.streams.video or container.streams.video[0].codec_context is None:
            raise BadInputError(f"{path}: the file holds no video that can be decoded.")
        stream = container.streams.video[0]
        times = np.array(_timestamps(path, container))
        width, height = stream.width * float(stream.sample_aspect_ratio or 1), stream.height
    check_size(path, width, height)
    times -= times[0]
    # The tenth keeps rounded timestamps, such as Matroska's milliseconds, in their own slots.
    numbers = np.unique(np.floor(times * TRACKING_RATE + 0.1), return_index=True)[1].tolist()
    read = partial(_read, path, numbers, working_size(width, height))
    if next(read([0]), None) is None:
        raise BadInputError(f"{path}: none of the video's frames can be decoded.")
    return Footage(path, "video", len(times), len(numbers), read, times[numbers].tolist())
