"""Image files, and one or more of them as footage."""

from __future__ import annotations

import io
import math
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageCms, ImageFilter, ImageOps
from pillow_heif import register_heif_opener

from sim_export.errors import BadInputError
from vipscene_core.footage.frames import MAX_PIXELS, Footage, Frame, check_size, working_size
from vipscene_core.footage.spool import Spool
from vipscene_core.model.images import RgbImage

_ON_ITS_SIDE = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
_FILM_DIAGONAL = math.hypot(36, 24)  # millimetres
_LENSES = (10, 200)  # millimetres on 35 mm film. Cameras write 0 for unknown.
_BLUR = 25  # pixels: it leaves a filled margin no line or corner to find

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            yield image
    except Image.DecompressionBombError as error:
        raise BadInputError(f"{path}: the picture is past the limit of {MAX_PIXELS // 10**6} megapixels.") from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise BadInputError(f"{path}: not a picture that can be read, or cut off.") from error


def _exif(image: Image.Image) -> Image.Exif:
    return Image.Image.getexif(image)  # a PNG's own method decodes all its pixels


def upright_size(path: Path) -> tuple[int, int]:
    """Width and height, from the header."""
    with opened(path) as image:
        return (
            (image.height, image.width) if _exif(image).get(ExifTags.Base.Orientation) in _ON_ITS_SIDE else image.size
        )


def _lens(path: Path) -> int | None:
    """The focal length in millimetres, as on 35 mm film."""
    with opened(path) as image:
        lens = _exif(image).get_ifd(ExifTags.IFD.Exif).get(ExifTags.Base.FocalLengthIn35mmFilm)
    return lens if isinstance(lens, int) and _LENSES[0] <= lens <= _LENSES[1] else None


def read_image(path: Path, size: tuple[int, int]) -> RgbImage:
    """Upright, in sRGB, at that width and height."""
    with opened(path) as image:
        check_size(path, *image.size)
        image.draft("RGB", (max(size), max(size)))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):
            upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
        small = upright.convert("RGB").resize(size, Image.Resampling.BICUBIC)
        if profile := image.info.get("icc_profile"):
            with suppress(ImageCms.PyCMSError):  # a profile that is broken, or not for RGB
                ImageCms.profileToProfile(small, io.BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
        return np.array(small)


def _reframed(image: RgbImage, size: tuple[int, int]) -> RgbImage:
    """Its middle in a frame of that width and height: cut where it is larger, and with a blur around it where not."""
    top, left = (max(0, (own - side) // 2) for own, side in zip(image.shape, size[::-1], strict=False))
    middle = image[top : top + size[1], left : left + size[0]]
    height, width = middle.shape[:2]
    if (width, height) == size:
        return middle
    top, left = (size[1] - height) // 2, (size[0] - width) // 2
    padded = np.pad(middle, ((top, top), (left, left), (0, 0)), "edge")
    frame = np.array(Image.fromarray(padded).filter(ImageFilter.GaussianBlur(_BLUR)))
    frame[top : top + height, left : left + width] = middle
    return frame


def open_images(source: Path, found: Sequence[Path]) -> Footage:
    """All frames are as the commonest camera took them, however it was held and whichever of its lenses was used.

    Images of another shape, such as a floor plan, are not frames.
    """
    sizes = {path: upright_size(path) for path in found}
    usual = Counter(sizes.values()).most_common(1)[0][0]
    check_size(source, *usual)
    size = working_size(*usual)
    paths = [path for path in found if working_size(*sizes[path]) in (size, size[::-1])]
    lenses = [_lens(path) for path in paths]
    lens = Counter(lenses).most_common(1)[0][0]
    spool = Spool(len(paths))

    def read(indices: Sequence[int]) -> Iterator[Frame]:
        for index in indices:
            if index not in spool:
                zoom = lens / own if lens and (own := lenses[index]) else 1
                width, height = (2 * round(side * zoom / 2) for side in working_size(*sizes[paths[index]]))
                spool[index] = _reframed(read_image(paths[index], (width, height)), size)
            yield Frame(index, spool[index])

    kind, focal = "photo" if len(paths) == 1 else "frames", lens and lens / _FILM_DIAGONAL * math.hypot(*size)
    return Footage(source, kind, len(found), len(paths), read, focal=focal)
