"""Picture files, and a folder of them as footage."""

from __future__ import annotations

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
    check_count,
    check_size,
    working_size,
)

SUFFIXES = frozenset({".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff", ".ppm"})
_ON_ITS_SIDE = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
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


def open_frames(folder: Path) -> Footage:
    """Pictures of another shape than most, such as a floor plan, are not frames."""
    found = listing(folder)
    if not found:
        kinds = ", ".join(sorted(SUFFIXES))
        raise BadInputError(f"{folder}: the folder holds no frames ({kinds}), nor color/ and depth/ folders.")
    sizes = {path: upright_size(path) for path in found}
    usual = Counter(sizes.values()).most_common(1)[0][0]
    check_size(folder, *usual)
    size = working_size(*usual)
    paths = [path for path in found if working_size(*sizes[path]) == size]
    check_count(folder, len(paths))

    def read(indices: Sequence[int]) -> Iterator[Frame]:
        return (Frame(index, read_picture(paths[index], size)) for index in indices)

    return spot_check(Footage(folder, "frames", len(found), len(paths), read))
