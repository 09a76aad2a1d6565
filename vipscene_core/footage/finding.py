"""Which footage a path means, by the names of its files alone."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sim_export.errors import BadInputError
from vipscene_core.footage.frames import MAX_FRAMES, MIN_FRAMES

IMAGES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".avif", ".webp", ".bmp", ".tif", ".tiff", ".ppm")
BAGS = (".mcap", ".db3", ".zstd")
BAG_INDEX = "metadata.yaml"
_VIDEOS = (".mp4", ".mov", ".m4v", ".mkv", ".webm", ".avi", ".mts", ".m2ts", ".ts", ".mpg", ".mpeg", ".wmv", ".3gp")
_RGBD = {"color": IMAGES, "depth": (".png",), "pose": (".txt",)}
_MAX_NESTING = 4  # folders that hold only a folder, as archives unpack


@dataclass(frozen=True)
class Found:
    kind: Literal["video", "images", "rgbd", "bag"]
    path: Path
    files: tuple[Path, ...]
    """All that it is read from, and no stray file."""


@contextmanager
def reading(source: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInputError(f"{error.filename or source}: cannot be read ({error.strerror}).") from error


def _natural_key(path: Path) -> list[tuple[str, int]]:
    """Sorts frame 2 before frame 10."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d*)", path.stem.casefold())]


def _visible(folder: Path) -> Iterator[Path]:
    return (path for path in folder.iterdir() if not path.name.startswith((".", "__MACOSX")))


def _listing(folder: Path, suffixes: Collection[str]) -> tuple[Path, ...]:
    """The files of those kinds, in natural order."""
    paths = []
    for path in _visible(folder):
        if path.suffix.lower() in suffixes and path.is_file():
            paths.append(path)
        if len(paths) > MAX_FRAMES:
            raise BadInputError(f"{folder}: the folder is past the limit of {MAX_FRAMES} frames.")
    return tuple(sorted(paths, key=lambda path: (_natural_key(path), path.name)))


def rgbd_files(folder: Path, part: str) -> tuple[Path, ...]:
    """Those in color/, depth/ or pose/."""
    return _listing(folder / part, _RGBD[part]) if (folder / part).is_dir() else ()


def check_file(path: Path) -> None:
    if not path.is_file():
        raise BadInputError(f"{path}: {'not a plain file' if path.exists() else 'no such file or folder'}.")
    if path.stat().st_size == 0:
        raise BadInputError(f"{path}: the file is empty.")


def _in_file(path: Path) -> Found:
    check_file(path)
    suffix = path.suffix.lower()
    if suffix == ".bag":
        raise BadInputError(f"{path}: a ROS 1 bag. `rosbags-convert --src FILE --dst FOLDER` makes it a ROS 2 bag.")
    return Found("images" if suffix in IMAGES else "bag" if suffix in BAGS else "video", path, (path,))


def _in_folder(folder: Path) -> Found | None:
    if (folder / "color").is_dir() or (folder / "depth").is_dir():
        frames = (path for part in _RGBD for path in rgbd_files(folder, part))
        return Found("rgbd", folder, (*frames, *filter(Path.is_file, [folder / "intrinsics.txt"])))
    if parts := _listing(folder, BAGS):
        return Found("bag", folder, (*parts, *filter(Path.is_file, [folder / BAG_INDEX])))
    images, videos = _listing(folder, IMAGES), _listing(folder, _VIDEOS)
    if len(videos) == 1 and len(images) < MIN_FRAMES:  # a thumbnail or a plan beside the walk
        return _in_file(videos[0])
    if images:
        return Found("images", folder, images)
    if videos:
        raise BadInputError(f"{folder}: the folder holds {len(videos)} videos. Name one, such as {videos[0]}.")
    return None


def find_footage(source: Path) -> Found:
    with reading(source):
        if not source.is_dir():
            return _in_file(source)
        folder = source
        for _ in range(_MAX_NESTING):
            if found := _in_folder(folder):
                return found
            if len(inner := sorted(filter(Path.is_dir, _visible(folder)))) != 1:
                break
            folder = inner[0]
    advice = f" Name one of its folders, such as {inner[0]}." if inner else ""
    raise BadInputError(
        f"{folder}: the folder holds no frames ({', '.join(IMAGES)}), video or bag, nor color/ and depth/.{advice}"
    )
