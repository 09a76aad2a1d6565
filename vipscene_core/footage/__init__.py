"""Intake: whatever the user filmed becomes one `Footage`, or is refused. Nothing here imports torch."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_core.footage.finding import find_footage, reading
from vipscene_core.footage.frames import Footage, spot_check
from vipscene_core.runtime.progress import Progress, silent


def open_footage(source: Path, topics: Mapping[str, str] | None = None, progress: Progress = silent) -> Footage:
    """Check a video, photos, an RGB-D folder or a bag, reading as little of it as that takes.

    `topics` names a bag's topics by role, where they are not to be found alone.
    """
    found = find_footage(source)
    if topics and found.kind != "bag":
        raise BadInputError(f"{source}: topics are for a ROS 2 bag, and this is none.")
    # Each kind imports its own libraries, and only its own, so that a refusal is quick.
    with reading(source):
        if found.kind == "video":
            from vipscene_core.footage.video import open_video

            return open_video(found.path)
        if found.kind == "images":
            from vipscene_core.footage.images import open_images

            return spot_check(open_images(found.path, found.files), progress)
        if found.kind == "rgbd":
            from vipscene_core.footage.rgbd import open_rgbd

            return spot_check(open_rgbd(found.path), progress)
        from vipscene_core.footage.bag import open_bag

        return spot_check(open_bag(found, topics or {}, progress), progress)
