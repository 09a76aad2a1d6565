"""Opening and shrinking the images that meshes are painted with. Pillow is loaded only if there is one."""

from __future__ import annotations

import io
import warnings
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from sim_export.errors import ModelError
from sim_export.mesh_formats.surface import ALPHA, Channel

if TYPE_CHECKING:
    from PIL import Image

TEXTURE_SIDE = 512
_HALF = 127  # of opaque
_MAX_PIXELS = 8192 * 8192
_PNG_COLOUR_TYPE, _RGBA = 25, 6  # the byte's offset, and its value
_IMAGE_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "TGA", "GIF", "TIFF", "DDS")  # none that starts another program


def open_image(content: bytes | None) -> Image.Image | None:
    """Open an image without decoding it; None if it is no image of a usable size."""
    if not content:
        return None
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=_IMAGE_FORMATS)
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return image if image.width * image.height <= _MAX_PIXELS else None


def has_alpha(png: bytes) -> bool:
    """Whether one of our PNG files cuts its surface out."""
    return png[_PNG_COLOUR_TYPE] == _RGBA


def texels(image: Image.Image, longest: int) -> NDArray[np.uint8]:
    """(h, w, 3), with sides that are powers of two. What was see-through takes the mean colour of the rest."""
    from PIL import Image

    width, height = (min(2 ** round(np.log2(side)), longest) for side in image.size)
    try:
        image.draft("RGB", (width, height))
        if image.mode.startswith("I"):
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        clear = image.has_transparency_data
        pixels = np.array(image.convert("RGBA" if clear else "RGB").resize((width, height), Image.Resampling.HAMMING))
    except (OSError, ValueError, SyntaxError) as error:
        raise ModelError(f"one of its textures is damaged ({error})") from error
    if clear and (solid := pixels[..., 3] > _HALF).any():
        pixels[~solid] = pixels[solid].mean(axis=0)
    return pixels[..., :3]


def encoded(pixels: NDArray[np.uint8]) -> bytes:
    from PIL import Image

    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "PNG", compress_level=2)
    return buffer.getvalue()


def _solid(opacity: Channel, size: tuple[int, ...]) -> NDArray[np.bool_] | None:
    """Where a surface stays. None if that is everywhere, or nowhere, as with evenly tinted glass."""
    from PIL import Image

    if opacity.band == ALPHA and not opacity.image.has_transparency_data:
        return None
    band = opacity.image.convert("RGBA").getchannel(opacity.band)
    solid = np.asarray(band.resize((size[1], size[0]), Image.Resampling.HAMMING)) > _HALF
    return solid if solid.any() and not solid.all() else None


def as_png(image: Image.Image, longest: int, opacity: Channel | None = None) -> bytes:
    """Encode a texture with none of the file's metadata, and with an alpha of all or nothing if it is cut out."""
    pixels = texels(image, longest)
    solid = None if opacity is None else _solid(opacity, pixels.shape)
    return encoded(pixels if solid is None else np.dstack([pixels, solid * np.uint8(255)]))
