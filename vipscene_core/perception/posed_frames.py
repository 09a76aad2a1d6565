"""A few frames with their cameras, so that the report can show the world from there."""

from __future__ import annotations

import io
import math

from PIL import Image

from vipscene_core.model.observation import PosedFrame
from vipscene_core.perception.survey import Survey
from vipscene_core.reconstruction.views import View, evenly

_FRAMES = 4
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
    """In the footage's order: views that were held out, and as many others as it takes."""
    views = [seen.held_out[row] for row in evenly(len(seen.held_out), _FRAMES)]
    views += [seen.views[seen.looked[row]] for row in evenly(len(seen.looked), _FRAMES - len(views))]
    return tuple(_posed(view, is_held_out=view in seen.held_out) for view in sorted(views, key=lambda view: view.index))
