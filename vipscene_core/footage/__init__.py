"""Intake: whatever the user filmed becomes one `Footage`, or is refused. Nothing here imports torch."""

from __future__ import annotations

from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.footage.frames import Footage
from vipscene_core.footage.pictures import SUFFIXES, open_frames, open_pictures
from vipscene_core.footage.rgbd import open_rgbd
from vipscene_core.footage.video import open_video


def open_footage(source: Path) -> Footage:
    """Check a video, a photo, a folder of frames or an RGB-D folder, reading as little of it as that takes."""
    try:
        if source.is_dir():
            rgbd = (source / "color").is_dir() or (source / "depth").is_dir()
            return open_rgbd(source) if rgbd else open_frames(source)
        if not source.is_file():
            raise BadInputError(f"{source}: {'not a plain file' if source.exists() else 'no such file or folder'}.")
        if source.stat().st_size == 0:
            raise BadInputError(f"{source}: the file is empty.")
        if source.suffix.lower() in SUFFIXES:
            return open_pictures(source, [source])
        return open_video(source)
    except OSError as error:
        raise BadInputError(f"{error.filename or source}: cannot be read ({error.strerror}).") from error
