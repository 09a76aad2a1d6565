"""Picture files, and a folder of them as footage."""

from __future__ import annotations

import math
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps

from sim_export.errors import BadInputError
from vipscene_core.footage.frames import (
    MAX_FRAMES,
    MAX_PIXELS,
    Footage,
    Frame,
    Picture,
    check_size,
    working_size,
)

SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff", ".ppm"})
_ON_ITS_SIDE = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
_FILM_DIAGONAL = math.hypot(36, 24)  # millimetres
_LENSES = (10, 200)  # millimetres on 35 mm film. Cameras write 0 for unknown.
_CHECKED_AT_ONCE = 24  # frames decoded on opening; a damaged one among the rest is refused when it is reached


def natural_key(path: Path) -> list[tuple[str, int]]:
    """Sorts frame 2 before frame 10."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d*)", path.stem.casefold())]


def listing(folder: Path, suffixes: frozenset[str] = SUFFIXES) -> list[Path]:
    """The files of those kinds, in natural order, without hidden ones."""
    paths = []
    for path in folder.iterdir():
        if path.suffix.lower() in suffixes and not path.name.startswith(".") and path.is_file():
            paths.append(path)
        if len(paths) > MAX_FRAMES:
            raise BadInputError(f"{folder}: the folder is past the limit of {MAX_FRAMES} frames.")
    return sorted(paths, key=lambda path: (natural_key(path), path.name))


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            yield image
    except Image.DecompressionBombError as error:
        raise BadInputError(f"{path}: the picture is past the limit of {MAX_PIXELS // 10**6} megapixels.") from error
    except (OSError, SyntaxError, ValueError) as error:
        raise BadInputError(f"{path}: not a picture that can be read, or cut off.") from error


def upright_size(path: Path) -> tuple[int, int]:
    """Width and height, from the header."""
    with opened(path) as image:
        # A PNG's own getexif decodes all its pixels.
        turned = Image.Image.getexif(image).get(ExifTags.Base.Orientation) in _ON_ITS_SIDE
        return (image.height, image.width) if turned else image.size


def read_picture(path: Path, size: tuple[int, int]) -> Picture:
    with opened(path) as image:
        check_size(path, *image.size)
        image.draft("RGB", (max(size), max(size)))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):
            upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
        return np.array(upright.convert("RGB").resize(size, Image.Resampling.BICUBIC))


def spot_check(footage: Footage) -> Footage:
    """Decode a few frames, the last among them, so that a broken copy is refused before any work is done."""
    for _ in footage.read(sorted(set(np.linspace(0, footage.count - 1, _CHECKED_AT_ONCE).round().astype(int)))):
        pass
    return footage


def _focal(path: Path, size: tuple[int, int]) -> float | None:
    with opened(path) as image:
        millimetres = Image.Image.getexif(image).get_ifd(ExifTags.IFD.Exif).get(ExifTags.Base.FocalLengthIn35mmFilm)
    if not isinstance(millimetres, int) or not _LENSES[0] <= millimetres <= _LENSES[1]:
        return None
    return millimetres / _FILM_DIAGONAL * math.hypot(*size)


def open_pictures(source: Path, found: Sequence[Path]) -> Footage:
    """Pictures of another shape than most, such as a floor plan, are not frames."""
    sizes = {path: upright_size(path) for path in found}
    usual = Counter(sizes.values()).most_common(1)[0][0]
    check_size(source, *usual)
    size = working_size(*usual)
    paths = [path for path in found if working_size(*sizes[path]) == size]

    def read(indices: Sequence[int]) -> Iterator[Frame]:
        return (Frame(index, read_picture(paths[index], size)) for index in indices)

    kind = "photo" if len(paths) == 1 else "frames"
    return spot_check(Footage(source, kind, len(found), len(paths), read, focal=_focal(paths[0], size)))


def open_frames(folder: Path) -> Footage:
    if not (found := listing(folder)):
        kinds = ", ".join(sorted(SUFFIXES))
        raise BadInputError(f"{folder}: the folder holds no frames ({kinds}), nor color/ and depth/ folders.")
    return open_pictures(folder, found)
