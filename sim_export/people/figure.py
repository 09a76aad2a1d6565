"""The built-in figure of a person: one rigid mesh with two legs, facing +x, coloured by a small texture."""

from __future__ import annotations

import io
import zlib
from functools import cache

import numpy as np
from PIL import Image

from sim_export.shapes import Material, Mesh, Visual

_SIDES = 12
_SWATCH = 16  # pixels, wide enough that filtering does not blend one colour into the next
_COLOURS = {
    "skin": ("#f0c8a8", "#c8906a", "#8a5a3c", "#5a3a28"),
    "hair": ("#241a14", "#5a3a1e", "#b08a48", "#909090", "#101010"),
    "shirt": ("#b03a30", "#2f6aa8", "#3c8a58", "#e0b040", "#e8e8e0", "#6a4a90", "#d87830"),
    "trousers": ("#28344e", "#303030", "#7a6a50"),
    "shoes": ("#202020", "#4a3020"),
}
Ring = tuple[float, float, float]
"""A height, and the half depth and half width of the ellipse there."""
_PARTS: tuple[tuple[str, float, float, tuple[Ring, ...]], ...] = (
    ("shoes", 0.035, 0.09, ((0.0, 0.115, 0.05), (0.04, 0.115, 0.05), (0.09, 0.06, 0.04))),
    ("trousers", 0.0, 0.09, ((0.06, 0.055, 0.05), (0.35, 0.062, 0.058), (0.5, 0.06, 0.056), (0.86, 0.09, 0.075))),
    ("trousers", 0.0, 0.0, ((0.8, 0.08, 0.15), (0.88, 0.11, 0.165), (0.98, 0.1, 0.145))),
    ("shirt", 0.0, 0.0, ((0.96, 0.108, 0.15), (1.25, 0.115, 0.15), (1.4, 0.08, 0.17), (1.45, 0.05, 0.06))),
    ("shirt", 0.0, 0.162, ((0.92, 0.035, 0.032), (1.35, 0.05, 0.037), (1.42, 0.03, 0.02))),
    ("skin", 0.01, 0.172, ((0.78, 0.02, 0.012), (0.86, 0.04, 0.022), (0.93, 0.028, 0.022))),
    ("skin", 0.0, 0.0, ((1.43, 0.045, 0.045), (1.52, 0.045, 0.045))),
    ("skin", 0.012, 0.0, ((1.47, 0.04, 0.035), (1.53, 0.085, 0.066), (1.6, 0.095, 0.076), (1.66, 0.07, 0.06))),
    ("hair", -0.015, 0.0, ((1.53, 0.07, 0.06), (1.62, 0.1, 0.083), (1.67, 0.1, 0.072), (1.7, 0.05, 0.04))),
)
"""Each has a colour, the x and y of its upright axis, and its rings from below. One with a y is on both sides."""


def _part(colour: str, x: float, y: float, rings: tuple[Ring, ...]) -> Mesh:
    """Closed at both ends."""
    z, depth, width = np.array([(rings[0][0], 0, 0), *rings, (rings[-1][0], 0, 0)]).T[..., None]
    angles = np.linspace(0, 2 * np.pi, _SIDES, endpoint=False)
    points = np.stack(np.broadcast_arrays(x + depth * np.cos(angles), y + width * np.sin(angles), z), axis=-1)
    normals = np.cross(np.roll(points, -1, axis=1) - np.roll(points, 1, axis=1), np.gradient(points, axis=0))
    normals[0], normals[-1] = (0, 0, -1), (0, 0, 1)
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
    here = np.arange(len(z) * _SIDES).reshape(-1, _SIDES)
    beside = np.roll(here, -1, axis=1)
    lower = np.stack([here[1:-1], beside[1:-1], beside[2:]], axis=-1)
    upper = np.stack([here[:-2], beside[1:-1], here[1:-1]], axis=-1)
    uv = np.tile(((list(_COLOURS).index(colour) + 0.5) / len(_COLOURS), 0.5), (here.size, 1))
    return Mesh(points.reshape(-1, 3), np.vstack([lower, upper]).reshape(-1, 3), normals.reshape(-1, 3), uv)


@cache
def figure_mesh() -> Mesh:
    parts = [_part(colour, x, side, rings) for colour, x, y, rings in _PARTS for side in sorted({-y, y})]
    return Mesh.joined(parts)


def figure(name: str) -> Visual:
    """In the colours that a person's name decides."""
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    image, png = Image.new("RGB", (_SWATCH * len(_COLOURS), _SWATCH)), io.BytesIO()
    for index, choices in enumerate(_COLOURS.values()):
        image.paste(str(rng.choice(choices)), (index * _SWATCH, 0, (index + 1) * _SWATCH, _SWATCH))
    image.save(png, "PNG")
    return Visual(figure_mesh(), Material(texture=png.getvalue()))
