"""What a video model is asked for, and the interface that all of them have."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from PIL import Image, ImageOps

from sim_export.errors import CannotRunError
from vipscene_core.footage.finding import check_file
from vipscene_core.footage.frames import check_size
from vipscene_core.footage.images import read_image, upright_size
from vipscene_core.prompt.brief import Want
from vipscene_core.runtime.cache import digest
from vipscene_core.runtime.progress import Progress

AVOID = (
    "people, animals, moving or changing furniture, a fixed camera, zooming, turning on the spot, cuts, fades, "
    "motion blur, shallow focus, fisheye lens, darkness, captions, watermarks, cartoon"
)
"""The negative prompt."""
_PHOTO_SIDE = 1600  # pixels: more than any model takes
_WIDEST = 16 / 9  # that video models are trained on


class NoVideoError(CannotRunError):
    """The model gave no video for this seed, and may for another."""


@dataclass(frozen=True, eq=False)
class Shot:
    prompt: str
    """With our directions for the camera."""
    photo: Image.Image | None
    """The first frame."""
    seed: int
    wants: tuple[Want, ...] = ()
    """The furniture that the prompt asks for."""

    @property
    def key(self) -> str:
        return digest((self.prompt, self.photo and (self.photo.size, self.photo.tobytes()), self.seed))

    def framed(self, width: int, height: int, multiple: int) -> tuple[int, int, Image.Image | None]:
        """A width and height of about that area in the photo's shape, and the photo cut to them."""
        if self.photo is None:
            return width, height, None
        stretch = math.sqrt(min(max(self.photo.width / self.photo.height, 1 / _WIDEST), _WIDEST))
        side = math.sqrt(width * height) / multiple
        width, height = round(side * stretch) * multiple, round(side / stretch) * multiple
        return width, height, ImageOps.fit(self.photo, (width, height), Image.Resampling.LANCZOS)


class VideoModel(Protocol):
    def __call__(self, shot: Shot, path: Path, device: str, progress: Progress) -> None:
        """Write an MP4 file, and hold no memory afterwards."""


def directed(prompt: str, *, from_photo: bool, outdoor: bool) -> str:
    """The user's words, with what reconstruction needs: a camera that travels, a visible floor and a still scene."""
    place, floor = ("outdoor place", "ground") if outdoor else ("room", "floor")
    opening = (
        f"A first-person video that starts at this picture of the {place}" if from_photo else "A first-person video"
    )
    subject = " ".join(prompt.split()).rstrip(".")
    return (
        f"{opening}, in one continuous take. {subject and subject + '. '}"
        f"The camera walks slowly through the {place} at chest height, moving forward and sideways in a wide arc, and "
        f"looks slightly down, so that the {floor} and each whole piece of furniture are seen from several sides. "
        "Nobody is there and nothing moves except the camera: every object keeps its place and shape. "
        "Photorealistic, evenly lit and sharp throughout, with a wide lens that keeps straight lines straight."
    )


def read_photo(path: Path) -> Image.Image:
    check_file(path)
    width, height = upright_size(path)
    check_size(path, width, height)
    shrink = min(1.0, _PHOTO_SIDE / max(width, height))
    return Image.fromarray(read_image(path, (round(width * shrink), round(height * shrink))))
