"""A video file, sampled by timestamp and turned upright."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.video.reformatter import VideoReformatter
from av.video.stream import VideoStream

from sim_export.errors import BadInputError
from vipscene_core.footage import hdr
from vipscene_core.footage.frames import Footage, Frame, check_length, check_size, thinned, working_size
from vipscene_core.footage.spool import Spool
from vipscene_core.model.images import RgbImage

_TIMED = ("mov", "matroska")  # containers that store when each frame is shown. In others, frames are counted.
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


def _stream(path: Path, container: InputContainer) -> VideoStream:
    """Not a cover image."""
    stream = container.streams.best("video")
    if not isinstance(stream, VideoStream) or stream.codec_context is None:
        raise BadInputError(f"{path}: the file holds no video that can be decoded.")
    return stream


def _timestamps(path: Path, container: InputContainer, stream: VideoStream) -> list[int]:
    """Every frame's time in the stream's unit, from the packets alone, so that nothing is decoded."""
    stated = (container.duration or 0) / av.time_base
    check_length(path, stated, stream.frames)
    stamps: list[int] = []
    end, packets = 0.0, 0
    for packet in container.demux():
        stamp = packet.dts if packet.pts is None else packet.pts
        if stamp is None or packet.time_base is None:
            continue
        end = max(end, float((stamp + (packet.duration or 0)) * packet.time_base))
        if packet.stream.index != stream.index:
            continue
        if packet.is_corrupt:
            raise BadInputError(f"{path}: the video is cut off or damaged after {len(stamps)} frames.")
        packets += 1
        if not packet.is_discard:
            stamps.append(stamp)
            check_length(path, float((stamp - stamps[0]) * packet.time_base), packets)
    if not stamps or (end < stated - _MISSING_SECONDS and packets != stream.frames):
        raise BadInputError(f"{path}: the video is cut off: it ends at {end:.1f} of {stated:.1f} seconds.")
    return sorted(stamps)


def _decoded(path: Path, stamps: Sequence[int], numbers: Sequence[int]) -> Iterator[tuple[int, av.VideoFrame]]:
    """The frames of those numbers, with their indices. Of the others, only those that they depend on are decoded."""
    with _opened(path) as container:
        stream, is_timed = _stream(path, container), container.format.name.startswith(_TIMED)
        stream.thread_type = "AUTO"
        wanted = {stamps[number] if is_timed else number: index for index, number in enumerate(numbers)}
        shown = 0
        for packet in container.demux(stream):
            stream.codec_context.skip_frame = "NONREF" if is_timed and packet.pts not in wanted else "DEFAULT"
            for frame in packet.decode():
                if (key := frame.pts if is_timed else shown) in wanted:
                    yield wanted.pop(key), frame
                shown += 1


def _uprighting(frame: av.VideoFrame) -> Callable[[RgbImage], RgbImage]:
    """The quarter turns and mirroring that its display matrix asks for."""
    matrix = frame.side_data.get("DISPLAYMATRIX")
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist() if matrix else (1, 0, 0, 0, 1)
    is_turned = abs(b) > abs(a)
    down, across = (-1 if sign < 0 else 1 for sign in ((b, c) if is_turned else (d, a)))
    return lambda rgb: np.ascontiguousarray((rgb.swapaxes(0, 1) if is_turned else rgb)[::down, ::across])


def _images(frames: Iterator[tuple[int, av.VideoFrame]], size: tuple[int, int]) -> Iterator[tuple[int, RgbImage]]:
    scaler, upright, white = VideoReformatter(), None, None
    for index, frame in frames:
        upright = upright or _uprighting(frame)
        is_hdr = frame.color_trc in (hdr.PQ, hdr.HLG)
        scaled = scaler.reformat(frame, *size, "rgb48le" if is_hdr else "rgb24", interpolation="AREA").to_ndarray()
        if is_hdr:
            light = hdr.light_of(scaled, frame.color_trc)
            white = white or hdr.white_of(light)
            scaled = hdr.tone_mapped(light, white)
        yield index, upright(np.asarray(scaled, np.uint8))


def _reader(images: Iterator[tuple[int, RgbImage]], count: int) -> Callable[[Sequence[int]], Iterator[Frame]]:
    """However often it is read, the video is decoded once, and no further than is asked."""
    spool, reached = Spool(count), -1

    def read(indices: Sequence[int]) -> Iterator[Frame]:
        nonlocal reached
        for index in indices:
            while reached < index and (decoded := next(images, None)):
                reached, spool[reached] = decoded
            if index in spool:
                yield Frame(index, spool[index])

    return read


def open_video(path: Path) -> Footage:
    with _opened(path) as container:
        stream = _stream(path, container)
        stamps = _timestamps(path, container, stream)
        times = (np.array(stamps) - stamps[0]) * float(stream.time_base or 0)
        width, height = stream.width * float(stream.sample_aspect_ratio or 1), stream.height
    check_size(path, width, height)
    numbers = thinned(times)
    read = _reader(_images(_decoded(path, stamps, numbers), working_size(width, height)), len(numbers))
    if next(read(range(len(numbers))), None) is None:
        raise BadInputError(f"{path}: none of the video's frames can be decoded.")
    return Footage(path, "video", len(times), len(numbers), read, times[numbers].tolist())
