"""A picture of how models were read: upright on a floor of 10 cm tiles, with a red arrow out of each front."""

from __future__ import annotations

import io
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from sim_export.pose import Array, Vec3
from sim_export.render import portrait
from sim_export.shapes import Material, Mesh, Visual
from sim_export.world import Model
from vipscene_core.model.asset import Entry

MOST = 100
"""Models on one sheet."""
_SIDE, _CAPTION = 220, 36
_TILE = 0.1
_BACKGROUND = (226, 233, 240)


def _flat(corners: Array, material: Material) -> Visual:
    """A convex polygon that faces up."""
    faces = np.array([(0, i, i + 1) for i in range(1, len(corners) - 1)])
    return Visual(Mesh(corners, faces, np.tile([0.0, 0, 1], (len(corners), 1)), corners[:, :2] / _TILE / 2), material)


def _floor(size: Vec3) -> tuple[Visual, Visual]:
    margin, chequer = 0.35 * max(size), io.BytesIO()
    Image.fromarray(np.kron([[200, 170], [170, 200]], np.ones((32, 32))).astype(np.uint8)).convert("RGB").save(
        chequer, "PNG"
    )
    x, y, z = size[0] / 2, size[1] / 2 + margin / 5, -margin / 50
    tiles = [(-x - margin / 5, -y, z), (x + margin, -y, z), (x + margin, y, z), (-x - margin / 5, y, z)]
    arrow = [(x + margin / 12, margin / 6, 0), (x + margin / 12, -margin / 6, 0), (x + margin, 0, 0)]
    return _flat(np.array(tiles), Material(texture=chequer.getvalue())), _flat(
        np.array(arrow), Material((1, 0.1, 0.1, 1))
    )


def contact_sheet(models: Sequence[tuple[Entry, Model]]) -> bytes:
    """The bytes of a PNG file."""
    columns = math.ceil(math.sqrt(len(models)))
    sheet = Image.new("RGB", (columns * _SIDE, math.ceil(len(models) / columns) * (_SIDE + _CAPTION)), "white")
    font = ImageFont.load_default(12)
    for place, (entry, model) in enumerate(models):
        base = replace(model.links[0], visuals=(*model.links[0].visuals, *_floor(entry.size)))
        view = portrait(replace(model, links=(base, *model.links[1:])), _SIDE)
        tile = Image.new("RGB", (_SIDE, _SIDE + _CAPTION), "white")
        tile.paste(Image.fromarray(np.where(view.model[..., None] < 0, _BACKGROUND, view.rgb).astype(np.uint8)))
        sides = " x ".join(f"{side:.2f}" for side in entry.size)
        ImageDraw.Draw(tile).text((4, _SIDE + 2), f"{entry.id[-34:]}\n{entry.category}, {sides} m", "black", font)
        sheet.paste(tile, (place % columns * _SIDE, place // columns * (_SIDE + _CAPTION)))
    buffer = io.BytesIO()
    sheet.save(buffer, "PNG")
    return buffer.getvalue()
