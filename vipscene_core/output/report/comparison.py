"""The world from the camera of each of the source's frames."""

from __future__ import annotations

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

from sim_export.pose import vec3
from sim_export.render import Camera, studio
from sim_export.world import World
from vipscene_core.model.observation import PosedFrame

_LONGER_SIDE = 480  # pixels: the renderer's time grows with their number
_JPEG_QUALITY = 85


def _camera(frame: PosedFrame) -> Camera:
    size = Image.open(io.BytesIO(frame.jpeg)).size
    width, height = (round(side * _LONGER_SIDE / max(size)) for side in size)
    _, down, ahead, position = frame.world_from_camera[:3].T
    return Camera(vec3(position), vec3(position + ahead), frame.fov, width, height, vec3(-down))


def renderings(world: World, frames: Sequence[PosedFrame]) -> list[bytes]:
    """JPEG files."""
    if not frames:
        return []
    files = [io.BytesIO() for _ in frames]
    with studio(world.models) as scene:
        for frame, file in zip(frames, files, strict=True):
            light = vec3(np.subtract((0, 0, 1), frame.world_from_camera[:3, 2]))  # from above and behind the camera
            Image.fromarray(scene.view(_camera(frame), light).rgb).save(file, "JPEG", quality=_JPEG_QUALITY)
    return [file.getvalue() for file in files]
