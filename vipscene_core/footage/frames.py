"""Footage, normalised: upright frames of one size, read one at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sim_export.errors import BadInputError
from sim_export.pose import Array

Picture = NDArray[np.uint8]
"""(h, w, 3): RGB."""
Depth = NDArray[np.float32]
"""(h, w): along the optical axis, and 0 where unknown."""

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
"""A wider picture is a panorama, which no pinhole camera takes."""
MIN_FRAMES = 3
"""To triangulate: two, and one to check."""
WORKING_SIDE = 640
"""Pixels on a frame's longer side. The models and the tracker gain little from more."""

ADVICE = (
    "Walk slowly through a well-lit room for 5 to 30 seconds, stepping sideways rather than turning on the spot, "
    "with the floor and the furniture in view."
)


@dataclass(frozen=True, eq=False)
class Frame:
    index: int
    """Among the frames that the footage offers."""
    rgb: Picture
    depth: Depth | None = None
    """Metres, at half the size of `rgb`."""


@dataclass(frozen=True, eq=False)
class Footage:
    path: Path
    kind: str
    """"video", "photo", "frames" or "rgbd"."""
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
    """world_from_camera (4, 4) by index, in metres and OpenCV's axes."""
    focal: float | None = None
    """Pixels of a frame as read, by the pictures' EXIF: a hint, good to a few percent unless they were cropped."""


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


def working_size(width: float, height: float) -> tuple[int, int]:
    """Width and height, both even, at which frames are read."""
    half = WORKING_SIDE / max(width, height) / 2
    return 2 * round(width * half), 2 * round(height * half)
