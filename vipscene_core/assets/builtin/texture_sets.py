"""A user's PBR texture set, as ambientCG and Poly Haven ship one: a folder or zip file of images named by their use."""

from __future__ import annotations

import re
import zipfile
from pathlib import Path, PurePath

import numpy as np

from sim_export.errors import ModelError
from sim_export.mesh_formats.materials import Materials
from sim_export.mesh_formats.surface import WHITE, Channel, Shading, Surface
from sim_export.mesh_formats.textures import open_image
from sim_export.shapes import Material

_SIDE = 1024  # pixels: a floor is seen from nearer than furniture
_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff")
_USES = {
    "colour": "color|colour|basecolor|albedo|diffuse|diff|col",
    "normal": "normalgl|nor_gl|normal",
    "roughness": "roughness|rough",
    "metalness": "metalness|metallic|metal",
    "opacity": "opacity|alpha",
    "packed": "arm",  # occlusion, roughness and metalness as red, green and blue
}
"""The last word of a file's name, but for its resolution."""


def _use(name: str) -> str | None:
    path = PurePath(name.lower())
    if path.suffix not in _SUFFIXES or path.name.startswith("."):
        return None
    matching = (use for use, words in _USES.items() if re.search(rf"(^|[_ -])({words})([_-]\d+k)?$", path.stem))
    return next(matching, None)


def _contents(path: Path) -> dict[str | None, bytes]:
    """By use."""
    if path.is_file() and zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return {_use(name): archive.read(name) for name in sorted(archive.namelist()) if _use(name)}
    if path.is_dir():
        return {_use(file.name): file.read_bytes() for file in sorted(path.rglob("*")) if _use(file.name)}
    return {"colour": path.read_bytes()}


def read_texture_set(path: Path) -> Material:
    """A white material with the set's maps. A single image is taken as the colour map."""
    try:
        images = {use: open_image(content) for use, content in _contents(path).items()}
    except (OSError, zipfile.BadZipFile) as error:
        raise ModelError(f"it cannot be read: {getattr(error, 'strerror', error)}") from error
    if "colour" not in images:
        raise ModelError("it has no colour map, such as NAME_Color.jpg or NAME_diff_1k.jpg")
    for use in (use for use, image in images.items() if image is None):
        raise ModelError(f"its {use} map is no image, or one of over 8,192 pixels a side")

    def channel(use: str, packed_band: int | None = None) -> Channel | None:
        if own := images.get(use):
            return Channel(own, 0)
        return Channel(packed, packed_band) if packed_band and (packed := images.get("packed")) else None

    rough, metal = channel("roughness", 1), channel("metalness", 2)
    roughness, metalness = 1.0 if rough else Shading.roughness, float(bool(metal))
    shading = Shading(roughness, metalness, images.get("normal"), rough, metal, channel("opacity"))
    return Materials(_SIDE).of(Surface(np.empty((0, 3, 3)), WHITE, images["colour"], np.empty(0), shading=shading))
