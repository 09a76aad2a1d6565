"""What the mesh readers return: loose triangles by material."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from sim_export.errors import ModelError
from sim_export.pose import Array, Pose, Vec3
from sim_export.shapes import Material

if TYPE_CHECKING:
    from PIL import Image

Colour = tuple[float, float, float, float]
WHITE: Colour = (1.0, 1.0, 1.0, 1.0)
PLAIN: Colour = (0.72, 0.72, 0.7, 1.0)
"""For what has no material."""
MAX_TRIANGLES = 2_000_000
Fetch = Callable[[str], bytes | None]
"""The content of a file that a mesh names, or None if it cannot be had."""
ALPHA = 3


@dataclass(frozen=True, eq=False)
class Channel:
    image: Image.Image
    band: int
    """0 to 2 for red, green and blue, or `ALPHA`."""

    @classmethod
    def of(cls, image: Image.Image | None, band: int = 0) -> Channel | None:
        return None if image is None else cls(image, band)


@dataclass(frozen=True, eq=False)
class Shading:
    """What a physically based material has besides its colour. A map multiplies its number."""

    roughness: float = Material.roughness
    metalness: float = 0.0
    normal_map: Image.Image | None = None
    roughness_map: Channel | None = None
    metalness_map: Channel | None = None
    opacity: Channel | None = None
    """It cuts the surface out."""

    def without_maps(self) -> Shading:
        return Shading(self.roughness, 0.0 if self.metalness_map else self.metalness)


@dataclass(frozen=True, eq=False)
class Surface:
    """(m, 3, 3) triangles of one material, and with a texture their (m, 3, 2) coordinates in it."""

    triangles: Array
    colour: Colour = PLAIN
    texture: Image.Image | None = None
    uv: Array | None = None
    normals: Array | None = None
    """(m, 3, 3), of any length, if the file has them."""
    shading: Shading = Shading()

    def moved(self, matrix: Array) -> Surface:
        """Under a (4, 4) transform. A mirror image keeps its outer side."""
        linear = matrix[:3, :3]
        order = slice(None, None, -1 if np.linalg.det(linear) < 0 else 1)
        triangles = (self.triangles.reshape(-1, 3) @ linear.T + matrix[:3, 3]).reshape(-1, 3, 3)
        uv = None if self.uv is None else self.uv[:, order]
        normals = None if self.normals is None else self.normals[:, order] @ np.linalg.pinv(linear)
        return replace(self, triangles=triangles[:, order], uv=uv, normals=normals)


@dataclass(frozen=True, eq=False)
class MeshFile:
    """A mesh in its file's axes. Text that the file lacks is empty."""

    surfaces: tuple[Surface, ...]
    up: str
    has_frame: bool = True
    """The format defines up and a unit, and the triangles are in metres. Otherwise `up` is only the habit."""
    title: str = ""
    author: str = ""
    licence: str = ""
    notice: str = ""
    """Of copyright."""


def check_triangle_count(count: int) -> None:
    if count > MAX_TRIANGLES:
        raise ModelError(f"it has more than {MAX_TRIANGLES:,} triangles")


def triangles_of(surfaces: Iterable[Surface]) -> Array:
    """(m, 3, 3)."""
    return np.vstack([np.empty((0, 3, 3)), *(surface.triangles for surface in surfaces)])


def affine(linear: Array, shift: Array | Vec3 = (0.0, 0.0, 0.0)) -> Array:
    """(4, 4), from a (3, 3) matrix and a translation."""
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = linear, shift
    return matrix


def matrix_of(pose: Pose) -> Array:
    """(4, 4)."""
    return affine(pose.rotation, pose.xyz)
