"""A few frames with their objects' masks drawn on, for the report."""

from __future__ import annotations

import colorsys
import io
from collections.abc import Mapping

import cv2
import numpy as np
from PIL import Image, ImageDraw

from vipscene_core.model.detections import Masks
from vipscene_core.perception.survey import Survey

_FRAMES = 4
_TINT = 0.35
_HUE_STEP = 0.382  # the golden angle: any number of colours stay apart


def overlays(seen: Survey, view_masks: Mapping[str, Mapping[int, Masks]]) -> tuple[bytes, ...]:
    """JPEG files, spread over the walk. `view_masks` are by object id, then by view."""
    views = seen.looked
    files = []
    for row in np.linspace(0, len(views) - 1, min(_FRAMES, len(views))).round().astype(int):
        view, labels = views[row], []
        rgb = seen.views[view].rgb.copy()
        for number, (name, masks) in enumerate(view_masks.items()):
            if view not in masks or not masks[view].any():
                continue
            colour = [round(255 * value) for value in colorsys.hsv_to_rgb(number * _HUE_STEP % 1, 0.8, 1)]
            mask = cv2.resize(masks[view].astype(np.uint8), rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST)
            rgb[mask > 0] = rgb[mask > 0] * (1 - _TINT) + np.multiply(colour, _TINT)
            cv2.drawContours(rgb, cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], -1, colour, 2)
            labels.append((name, np.median(np.argwhere(mask), axis=0)))
        picture, file = Image.fromarray(rgb), io.BytesIO()
        for name, (y, x) in labels:
            draw = ImageDraw.Draw(picture)
            draw.text((x, y), name, "white", anchor="mm", font_size=15, stroke_width=2, stroke_fill="black")
        picture.save(file, "JPEG", quality=80)
        files.append(file.getvalue())
    return tuple(files)
