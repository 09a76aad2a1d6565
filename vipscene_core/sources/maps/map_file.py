"""A Nav2 map on disk: a YAML file and the image that it names, read as nav2_map_server does."""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from PIL import Image, UnidentifiedImageError
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from sim_export.grid import Cells
from sim_export.pose import Pose
from sim_export.writers.navmap import UNKNOWN
from vipscene_core.layout import MAX_COORDINATE, Number, Share
from vipscene_core.runtime.validation import describe
from vipscene_core.runtime.yaml_files import naming_file
from vipscene_core.sources.maps.files import read_metadata

MAX_PIXELS = 64_000_000
MAX_SIDE = 500.0
"""Metres."""
MAX_RESOLUTION = 0.25
"""Metres a cell. A coarser map cannot show a doorway."""
_FORMATS = ("PPM", "PNG", "BMP", "JPEG", "TIFF", "GIF", "WEBP")  # Pillow's names; PPM covers PGM
_LETHAL = 100  # a raw map's value for an occupied cell


def _lower(mode: Any) -> Any:
    return mode.lower() if isinstance(mode, str) else mode


class _Metadata(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)

    image: Annotated[str, Field(min_length=1)]
    resolution: Annotated[Number, Field(ge=0.001, le=MAX_RESOLUTION)]
    origin: tuple[Number, Number, Number]
    occupied_thresh: Share
    free_thresh: Share
    negate: bool
    mode: Annotated[Literal["trinary", "scale", "raw"], BeforeValidator(_lower)] = "trinary"


@dataclass(frozen=True, eq=False)
class OccupancyMap:
    """Row 0 is at the least y. A cell that is neither free nor occupied is unknown."""

    free: Cells
    occupied: Cells
    unexplored: Cells
    """Free cells in the grey that map savers write for unknown, which the usual `free_thresh` of 0.25 reads as free."""
    resolution: float
    map_from_image: Pose
    """The image's frame is in metres from its lower left corner."""


def refuse_over(limit: int, count: int, what: str) -> None:
    if count > limit:
        raise ValueError(f"it has more than the limit of {limit:,} {what}; clean its noise away, or crop it")


def _metadata(path: Path) -> _Metadata:
    try:
        metadata = _Metadata.model_validate(read_metadata(path))
    except ValidationError as error:
        raise ValueError(describe(error)) from error
    if metadata.mode != "raw" and metadata.free_thresh >= metadata.occupied_thresh:
        raise ValueError(f"free_thresh should be less than occupied_thresh, not {metadata.free_thresh:g}")
    return metadata


def _check_extent(size: tuple[int, int], metadata: _Metadata) -> None:
    width, height = (side * metadata.resolution for side in size)
    if size[0] * size[1] > MAX_PIXELS:
        raise ValueError(f"its image has {size[0]} x {size[1]} pixels; the limit is {MAX_PIXELS:,} in all")
    if max(width, height) > MAX_SIDE:
        raise ValueError(f"it is {width:g} x {height:g} m; the limit is {MAX_SIDE:g} m a side")
    x, y, yaw = metadata.origin
    corners = Pose((x, y, 0.0), (0.0, 0.0, yaw)).apply([(0, 0, 0), (width, 0, 0), (0, height, 0), (width, height, 0)])
    if np.abs(corners).max() > MAX_COORDINATE:
        raise ValueError(f"with its origin at ({x:g}, {y:g}) it reaches past the limit of {MAX_COORDINATE:g} m from 0")


def _pixels(path: Path, metadata: _Metadata) -> tuple[np.ndarray, Cells]:
    """Each pixel's grey from 0 to 255, and whether it is opaque."""
    if not path.is_file():
        raise ValueError(f"its image {path} is not there")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            _check_extent(image.size, metadata)
            image.load()
    except Image.DecompressionBombError as error:
        raise ValueError(f"its image has more pixels than the limit of {MAX_PIXELS:,}") from error
    except UnidentifiedImageError as error:
        raise ValueError(f"its image {path} is no PGM, PNG, BMP, JPEG, TIFF, GIF or WebP file") from error
    except (OSError, SyntaxError) as error:
        raise ValueError(f"its image {path} cannot be read: {error}") from error
    if image.mode.startswith("I"):  # 16 bits, which Pillow's conversion would clip
        grey = (np.asarray(image) >> 8).astype(np.uint8)
        return grey, np.ones(grey.shape, bool)
    pixels = np.asarray(image.convert("LA"))
    return pixels[..., 0], pixels[..., 1] == 255


def read_map(path: Path) -> OccupancyMap:
    with naming_file(path):
        metadata = _metadata(path)
        grey, opaque = (each[::-1] for each in _pixels(path.parent / metadata.image, metadata))
    shades = np.arange(256)
    if metadata.mode == "raw":
        free, occupied = (shades <= metadata.free_thresh * _LETHAL)[grey], grey == _LETHAL
    else:
        occupancy = (shades if metadata.negate else 255 - shades) / 255
        free = (occupancy <= metadata.free_thresh)[grey] & opaque
        occupied = (occupancy >= metadata.occupied_thresh)[grey] & opaque
    unexplored = free & (grey == (255 - UNKNOWN if metadata.negate else UNKNOWN))
    x, y, yaw = metadata.origin
    return OccupancyMap(free, occupied, unexplored, metadata.resolution, Pose((x, y, 0.0), (0.0, 0.0, yaw)))
