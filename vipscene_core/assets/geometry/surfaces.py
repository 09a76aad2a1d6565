"""A model as it was read: loose triangles by material, in the pieces that move."""

from __future__ import annotations

import io
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sim_export.pose import Array, Vec3, vec3
from sim_export.world import Joint

Colour = tuple[float, float, float, float]
WHITE: Colour = (1.0, 1.0, 1.0, 1.0)
PLAIN: Colour = (0.72, 0.72, 0.7, 1.0)
"""For what has no material."""
MAX_TRIANGLES = 1_000_000
_MAX_PIXELS = 8192 * 8192
_IMAGE_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "TGA", "GIF", "TIFF", "DDS")  # none that starts another program


class ModelError(Exception):
    """Why one model cannot be used."""


@dataclass(frozen=True, eq=False)
class Surface:
    """(m, 3, 3) triangles of one material, and with a texture their (m, 3, 2) coordinates in it."""

    triangles: Array
    colour: Colour = PLAIN
    texture: Image.Image | None = None
    uv: Array | None = None

    def moved(self, matrix: Array) -> Surface:
        """Under a (4, 4) transform. A mirror image keeps its outer side."""
        order = slice(None, None, -1 if np.linalg.det(matrix[:3, :3]) < 0 else 1)
        triangles = (self.triangles.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]).reshape(-1, 3, 3)
        return replace(self, triangles=triangles[:, order], uv=None if self.uv is None else self.uv[:, order])


@dataclass(frozen=True, eq=False)
class Piece:
    """One rigid part. All is in the model's frame: its surfaces, and the place and axis of the joint that holds it."""

    surfaces: tuple[Surface, ...]
    name: str = "base"
    joint: Joint | None = None
    origin: Vec3 = (0.0, 0.0, 0.0)

    def moved(self, matrix: Array) -> Piece:
        surfaces = tuple(surface.moved(matrix) for surface in self.surfaces)
        if self.joint is None:
            return replace(self, surfaces=surfaces)
        origin = vec3(matrix[:3, :3] @ self.origin + matrix[:3, 3])
        return Piece(surfaces, self.name, moved_joint(self.joint, matrix[:3, :3]), origin)


def moved_joint(joint: Joint, linear: Array) -> Joint:
    """Under a (3, 3) turn or scale, which also changes how far a slider travels."""
    axis = linear @ joint.axis
    length = float(np.linalg.norm(axis))
    travel = length if joint.kind == "prismatic" else 1.0
    return replace(joint, axis=vec3(axis / length), lower=joint.lower * travel, upper=joint.upper * travel)


def affine(linear: Array, shift: Array | Vec3 = (0.0, 0.0, 0.0)) -> Array:
    """(4, 4), from a (3, 3) matrix and a translation."""
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = linear, shift
    return matrix


def all_triangles(pieces: Sequence[Piece]) -> Array:
    return np.vstack([np.empty((0, 3, 3)), *(surface.triangles for piece in pieces for surface in piece.surfaces)])


def bounds(triangles: Array) -> tuple[Array, Array]:
    columns = np.ascontiguousarray(triangles.reshape(-1, 3).T)
    return columns.min(axis=1), columns.max(axis=1)


def fitted(pieces: Sequence[Piece], linear: Array, size: Vec3) -> tuple[Piece, ...]:
    """Turned by a (3, 3) matrix, then scaled to fill the box of `size` that stands on the origin."""
    low, high = bounds(all_triangles(pieces) @ linear.T)
    flat = high - low < 1e-6 * (high - low).max()
    scale = np.divide(size, np.where(flat, size, high - low))
    anchor = np.where(flat, high - np.multiply(size, (0.5, 0.5, 1)), (low + high) / 2 - (high - low) * (0, 0, 0.5))
    return tuple(piece.moved(affine(scale[:, None] * linear, -scale * anchor)) for piece in pieces)


def open_image(content: bytes) -> Image.Image | None:
    """Not yet decoded; None if it is no picture of a usable size."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=_IMAGE_FORMATS)
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    return image if image.width * image.height <= _MAX_PIXELS else None


def texels(image: Image.Image, longest: int) -> NDArray[np.uint8]:
    """(h, w, 3), with sides that are powers of two. What was see-through takes the mean colour of the rest."""
    width, height = (min(2 ** round(np.log2(side)), longest) for side in image.size)
    try:
        image.draft("RGB", (width, height))
        if image.mode.startswith("I"):
            image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        clear = image.has_transparency_data
        pixels = np.array(image.convert("RGBA" if clear else "RGB").resize((width, height), Image.Resampling.HAMMING))
    except (OSError, ValueError, SyntaxError) as error:
        raise ModelError(f"one of its textures is damaged ({error})") from error
    if clear and (solid := pixels[..., 3] > 127).any():
        pixels[~solid] = pixels[solid].mean(axis=0)
    return pixels[..., :3]
