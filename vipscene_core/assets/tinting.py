"""A mesh in another colour."""

from __future__ import annotations

import io
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

import numpy as np
from PIL import Image

from sim_export.drawing.albedo import CLEAR
from sim_export.pose import Array, Vec3
from sim_export.shapes import Material, Visual
from vipscene_core.model.asset import Asset

_LARGE = 0.06  # of the surface
_CONTRAST = 0.2  # the power with which a material stays lighter or darker than the others
_DARKEST = 0.02  # of a texture's channel, since it is divided by


@lru_cache(maxsize=256)
def _texture_colour(png: bytes | None) -> Array:
    if png is None:
        return np.ones(3)
    mean = Image.open(io.BytesIO(png)).convert("RGB").resize((1, 1), Image.Resampling.BOX)
    return np.maximum(np.asarray(mean).ravel() / 255, _DARKEST)


def _brightness(material: Material) -> float:
    return max(float(np.max(_texture_colour(material.texture) * material.colour[:3])), _DARKEST)


def _area(visual: Visual) -> float:
    a, b, c = visual.vertices[visual.mesh.faces.T]
    return float(np.linalg.norm(np.cross(b - a, c - a), axis=1).sum())


def tinted(asset: Asset, colour: Vec3) -> Asset:
    """With its large materials in shades of that colour. Handles, feet and glass keep their own.

    A texture keeps its pattern, and cannot become lighter than it is.
    """
    areas = defaultdict[Material, float](float)
    for visual in (visual for link in asset.links for visual in link.visuals):
        areas[visual.material] += _area(visual) * (visual.material.colour[3] >= CLEAR)
    large = {material: area for material, area in areas.items() if area > _LARGE * sum(areas.values())}
    if not large:
        return asset
    brightness = np.average([_brightness(material) for material in large], weights=list(large.values()))

    def painted(visual: Visual) -> Visual:
        if (material := visual.material) not in large:
            return visual
        factors = (
            np.divide(colour, _texture_colour(material.texture)) * (_brightness(material) / brightness) ** _CONTRAST
        )
        red, green, blue = (factors / max(factors.max(), 1)).round(3).tolist()
        return replace(visual, material=replace(material, colour=(red, green, blue, material.colour[3])))

    return replace(asset, links=tuple(replace(link, visuals=tuple(map(painted, link.visuals))) for link in asset.links))
