"""A few frames with their cameras, so that the report can show the world from there."""

from __future__ import annotations

import io
import math

import numpy as np
from PIL import Image

from vipscene_core.model.observation import PosedFrame
from vipscene_core.perception.survey import Survey
from vipscene_core.reconstruction.views import View, evenly

_FRAMES, _HELD_OUT = 4, 2  # in all, and the most of them that were held out
_JPEG_QUALITY = 85


def _posed(view: View, *, is_held_out: bool) -> PosedFrame:
    """Cut so that the optical axis passes through its middle."""
    image, file = Image.fromarray(view.rgb), io.BytesIO()
    x, y = (round(2 * each) for each in view.intrinsics[:2, 2])
    across, down = min(x, image.width - x), min(y, image.height - y)
    image.crop((x - across, y - down, x + across, y + down)).save(file, "JPEG", quality=_JPEG_QUALITY)
    return PosedFrame(
        file.getvalue(), view.world_from_camera, 2 * math.atan(down / 2 / view.intrinsics[1, 1]), is_held_out
    )


def posed_frames(seen: Survey) -> tuple[PosedFrame, ...]:
    """In the footage's order: views that were held out, and the most furnished of each stretch of the others."""
    views = [seen.held_out[row] for row in evenly(len(seen.held_out), _HELD_OUT)]
    furnished = [np.sqrt(found.masks.mean(axis=(1, 2))) @ found.detected.max(axis=1) for found in seen.detections]
    for rows in np.array_split(range(len(furnished)), _FRAMES - len(views)):
        views += [seen.views[seen.looked[max(rows, key=furnished.__getitem__)]]] if len(rows) else []
    return tuple(_posed(view, is_held_out=view in seen.held_out) for view in sorted(views, key=lambda view: view.index))
