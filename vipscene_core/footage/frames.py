"""Footage, normalised: upright frames of one size, read one at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim_export.errors import BadInputError
from sim_export.pose import Array
from vipscene_core.model.images import Depth, RgbImage
from vipscene_core.model.record import SourceRecord
from vipscene_core.runtime.progress import Progress

MAX_FRAMES = 20_000
"""In a folder."""
MAX_SECONDS = 600.0
MAX_VIDEO_FRAMES = 72_000
"""The longest video at 120 frames a second."""
MAX_PIXELS = 52_000_000
"""In one frame: 8K video and 50-megapixel photos fit."""
MIN_SIDE = 120
"""Pixels. In less, there is too little to track."""
MAX_ASPECT = 4.0
"""A wider image is a panorama, which no pinhole camera takes."""
MIN_FRAMES = 3
"""To triangulate: two, and one to check."""
MAX_DEPTH = 12.0
"""Metres. Sensors are noise beyond it, and some write 65535 for no reading."""
TRACKING_RATE = 15.0
"""Frames a second. Corners can be followed through a brisk turn at this rate."""
_CHECKED_AT_ONCE = 24  # frames decoded on opening; a damaged one among the rest is refused when it is reached
WORKING_SIDE = 640
"""Pixels on a frame's longer side. The models and the tracker gain little from more."""

CHECKING = "check"
"""The stage of progress while footage is opened."""
ADVICE = (
    "Walk slowly through a well-lit room for 5 to 30 seconds, stepping sideways rather than turning on the spot, "
    "with the floor and the furniture in view."
)


@dataclass(frozen=True, eq=False)
class Frame:
    index: int
    """Among the frames that the footage offers."""
    rgb: RgbImage
    depth: Depth | None = None
    """Metres, at half the size of `rgb`."""


@dataclass(frozen=True, eq=False)
class Footage:
    path: Path
    kind: str
    """"video", "photo", "frames" or "rgbd". A bag is "rgbd" if it has depth, and else "video"."""
    total: int
    """The frames in the source."""
    count: int
    """The frames on offer: a fast video is thinned."""
    read: Callable[[Sequence[int]], Iterator[Frame]]
    """The frames of the given rising indices."""
    times: Sequence[float] | None = None
    """Seconds, by index."""
    intrinsics: Array | None = None
    """(3, 3), for a frame as read, whose first pixel has its centre at (0.5, 0.5)."""
    poses: Mapping[int, Array] = field(default_factory=dict)
    """world_from_camera (4, 4) by index, in metres and OpenCV's axes. A frame may lack one, or have a wrong one."""
    focal: float | None = None
    """Pixels of a frame as read, by the images' EXIF: a hint, good to a few percent unless they were cropped."""
    in_map: bool = False
    """Whether the poses are in a frame that the world should keep."""
    notes: SourceRecord = field(default_factory=SourceRecord)
    """Plain data for `source` in scene.json: how it was read."""


def refusal(path: Path, cause: str) -> BadInputError:
    """The error for footage that can be read, but gives no room."""
    return BadInputError(f"{path}: {cause}. {ADVICE}")


def check_size(path: Path, width: float, height: float) -> None:
    shown = f"{path}: frames of {width:.0f} x {height:.0f} pixels"
    if width * height > MAX_PIXELS:
        raise BadInputError(f"{shown} are past the limit of {MAX_PIXELS // 10**6} megapixels.")
    if min(width, height) < MIN_SIDE:
        raise BadInputError(f"{shown} are too small: each side needs {MIN_SIDE} or more.")
    if max(width, height) > MAX_ASPECT * min(width, height):
        raise BadInputError(f"{shown} are too narrow: one side may be at most {MAX_ASPECT:.0f} times the other.")


def check_length(path: Path, seconds: float, frames: int) -> None:
    if seconds > MAX_SECONDS or frames > MAX_VIDEO_FRAMES:
        raise BadInputError(
            f"{path}: the footage is past the limit of {MAX_SECONDS:.0f} seconds and {MAX_VIDEO_FRAMES} frames. "
            "Cut it to the walk through one room."
        )


def thinned(times: Array) -> list[int]:
    """The numbers of the frames to offer, among those at these rising times."""
    # The tenth keeps rounded timestamps, such as Matroska's milliseconds, in their own slots.
    return np.unique(np.floor((times - times[0]) * TRACKING_RATE + 0.1), return_index=True)[1].tolist()


def sample_of(count: int) -> list[int]:
    """A few indices, the first and the last among them."""
    return np.linspace(0, count - 1, min(count, _CHECKED_AT_ONCE)).round().astype(int).tolist()


def spot_check(footage: Footage, progress: Progress) -> Footage:
    """Decode a few frames, so that a broken copy is refused before any work is done."""
    for frame in footage.read(sample_of(footage.count)):
        progress(CHECKING, frame.index / footage.count)
    return footage


def measured(metres: NDArray[Any]) -> Depth:
    """With 0 for each of the ways in which sensors say that they have no reading."""
    return np.where((metres > 0) & (metres < MAX_DEPTH), metres, 0).astype(np.float32)


def working_size(width: float, height: float) -> tuple[int, int]:
    """Width and height, both even, at which frames are read."""
    half = WORKING_SIDE / max(width, height) / 2
    return 2 * round(width * half), 2 * round(height * half)
