"""The <material> of a visual."""

from __future__ import annotations

import re
import xml.etree.ElementTree as ET
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from sim_export.mesh_formats.surface import ALPHA, PLAIN, WHITE, Channel, Colour, Shading, Surface
from sim_export.pose import Array
from sim_export.reading.description import ParsedShape
from sim_export.reading.elements import number, numbers, words
from sim_export.reading.resources import Resources
from sim_export.solids import area_vectors
from sim_export.text import decode_text

if TYPE_CHECKING:
    from PIL import Image


def colour_of(visual: ET.Element, *, ours: bool = False) -> Colour | None:
    """Our own models have their colour as on a screen in <ambient>."""
    diffuse, ambient = words(visual, "material/diffuse"), words(visual, "material/ambient")
    if not (text := ambient if ours else diffuse or ambient):
        return None
    red, green, blue, alpha = numbers(f"{text.replace(',', ' ')} 1", "a colour", 4)
    return red, green, blue, alpha


def albedo_map(visual: ET.Element) -> str:
    return words(visual, "material/pbr/*/albedo_map")


def texture_name(visual: ParsedShape, resources: Resources) -> str:
    """The image of a physically based material, or of one in Gazebo Classic's scripts; empty if there is none."""
    name, folder = albedo_map(visual.element), visual.file.parent
    if not name and (material := words(visual.element, "material/script/name")):
        for script in sorted(folder.glob("materials/scripts/*.material")):
            found = resources.locate(str(script.relative_to(folder)), visual.file, (".material",))
            blocks = re.split(r"(?m)^\s*material\s+", decode_text(resources.read(found))) if found else []
            for block in (block for block in blocks if block.split()[:1] == [material]):
                name = next(iter(re.findall(r"\btexture\s+(\S+)", block)), "")
    return name


def shading_of(visual: ET.Element, image: Callable[[str], Image.Image | None]) -> Shading | None:
    """Of its <pbr><metal>, if it has that. `image` opens a file that it names."""
    if (metal := visual.find("material/pbr/metal")) is None:
        return None
    normals, rough, metallic = (image(words(metal, f"{name}_map")) for name in ("normal", "roughness", "metalness"))
    # SDF's default metalness of 0.5 is seldom meant.
    factors = number(metal, "roughness", 1.0 if rough else 0.5), number(metal, "metalness", float(bool(metallic)))
    return Shading(*factors, normals, Channel.of(rough), Channel.of(metallic))


def _projected(triangles: Array) -> Array:
    """Texture coordinates that put the whole image on each side of the triangles' box."""
    unit = (triangles - triangles.min(axis=(0, 1))) / np.maximum(np.ptp(triangles, axis=(0, 1)), 1e-9)
    facing = np.abs(area_vectors(unit)).argmax(axis=1)
    return np.take_along_axis(unit, np.array([(1, 2), (0, 2), (0, 1)])[facing][:, None], axis=2)


def painted(surface: Surface, colour: Colour | None, texture: Image.Image | None, shading: Shading | None) -> Surface:
    """The surface with a visual's shading, and with its colour and texture unless the mesh brought its own."""
    if shading:
        surface = replace(surface, shading=replace(shading, opacity=surface.shading.opacity))
    if surface.texture is not None:
        return surface
    if texture is not None:
        uv = _projected(surface.triangles) if surface.uv is None else surface.uv
        shading = replace(surface.shading, opacity=Channel(texture, ALPHA))
        return replace(surface, colour=WHITE, texture=texture, uv=uv, shading=shading)
    return replace(surface, colour=colour) if colour and surface.colour == PLAIN else surface
