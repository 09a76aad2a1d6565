"""From a surface as it was read to the material that is written: small PNG files, one for each map."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from sim_export.mesh_formats.surface import Channel, Surface
from sim_export.mesh_formats.textures import TEXTURE_SIDE, as_png, encoded, texels
from sim_export.shapes import Material

if TYPE_CHECKING:
    from PIL import Image

_FLAT = 8  # of 255: a map that varies by less is only a number


class Materials:
    """Encodes each image once, however many surfaces have it."""

    def __init__(self, side: int = TEXTURE_SIDE) -> None:
        self._side = side
        self._pngs: dict[tuple[int, int], tuple[object, bytes]] = {}

    def _png(self, image: Image.Image, opacity: Channel | None = None) -> bytes:
        if (key := (id(image), id(opacity and opacity.image))) not in self._pngs:
            self._pngs[key] = (image, opacity), as_png(image, self._side, opacity)  # kept, so that their ids stay
        return self._pngs[key][1]

    def _scalar(self, factor: float, channel: Channel | None) -> tuple[float, bytes | None]:
        """Such maps are smooth, so half the side serves."""
        factor = float(np.clip(np.nan_to_num(factor), 0, 1))
        if channel is None or not factor:
            return round(factor, 3), None
        values = texels(channel.image, self._side // 2)[..., channel.band]
        if np.ptp(values) < _FLAT:
            return round(factor * float(values.mean()) / 255, 3), None
        return round(factor, 3), encoded(np.dstack([values] * 3))

    def of(self, surface: Surface) -> Material:
        shading = surface.shading if surface.uv is not None else surface.shading.without_maps()
        red, green, blue, alpha = np.clip(np.nan_to_num(surface.colour), 0, 1).round(3).tolist()
        texture = None if surface.texture is None else self._png(surface.texture, shading.opacity)
        roughness, roughness_map = self._scalar(shading.roughness, shading.roughness_map)
        metalness, metalness_map = self._scalar(shading.metalness, shading.metalness_map)
        material = Material((red, green, blue, alpha), texture, roughness, metalness)
        normals = None if shading.normal_map is None else self._png(shading.normal_map)
        return replace(material, normal_map=normals, roughness_map=roughness_map, metalness_map=metalness_map)
