"""Procedural textures. Most are pale and grey, so that one file serves every colour."""

from __future__ import annotations

import io
from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from sim_export.pose import Array

_SIDE = 256
_V, _U = (np.mgrid[:_SIDE, :_SIDE] + 0.5) / _SIDE
_PAINTS = (
    ("#f1e6d2", "#e0a458", "#c8553d", "#588b8b", "#2d3047"),
    ("#dfeaf0", "#a8c5d6", "#6c96a8", "#44697d", "#243b4a"),
    ("#f6e8dc", "#e8b4a0", "#b5838d", "#6d6875", "#3d3a4b"),
    ("#eef0dd", "#c9d1a0", "#8aa872", "#4f7754", "#2c4a3b"),
)


def _noise(rng: Generator, along: float, across: float) -> Array:
    """Seamless, of unit variance, with about that many features along u and v."""
    v, u = np.fft.fftfreq(_SIDE)[:, None] * _SIDE, np.fft.rfftfreq(_SIDE) * _SIDE
    field = np.fft.irfft2(np.fft.rfft2(rng.normal(size=_U.shape)) / (1 + (u / along) ** 2 + (v / across) ** 2) ** 1.5)
    return (field - field.mean()) / field.std()


def _wood(rng: Generator) -> Array:
    return 0.91 + 0.03 * _noise(rng, 2, 50) + 0.025 * np.sin(2 * np.pi * 9 * _V + 2.5 * _noise(rng, 1, 3))


def _courses(rng: Generator, rows: int, columns: int, stagger: float | None, joint: float, variety: float) -> Array:
    """Pieces laid in rows, each of its own shade, with joints of shade `joint`. With no `stagger` it is random.

    It has twice the side of the other patterns, so that a floor repeats less often.
    """
    u = np.arange(2 * _SIDE) / (2 * _SIDE)
    v = u[:, None]
    row = (v * rows).astype(int)
    along = (u * columns + (rng.random(rows)[row] if stagger is None else row * stagger)) % columns
    shade = 1 - variety * rng.random((rows, columns))[row, along.astype(int)]
    return np.where((v * rows % 1 < 0.48 * rows / _SIDE) | (along % 1 < 0.48 * columns / _SIDE), joint, shade)


def _twice(pattern: Array) -> Array:
    return np.tile(pattern, (2, 2))


def _planks(rng: Generator) -> Array:
    """Each row has its own stretch of the grain."""
    rows = 32
    grain = [np.roll(strip, rng.integers(_SIDE), axis=1) for strip in np.split(_twice(_wood(rng)), rows)]
    return np.vstack([grain[row] for row in rng.permutation(rows)]) * _courses(rng, rows, 3, None, 0.75, 0.17) * 1.07


def _windows(rng: Generator) -> Array:
    """One bay of a house's front."""
    u, v = np.abs(_U - 0.5), np.abs(_V - 0.46)
    return np.select([(u > 0.23) | (v > 0.26), (u > 0.205) | (v > 0.235) | (u < 0.01)], [0.85, 1.0], 0.3)


def _rug(rng: Generator) -> Array:
    u, v = np.abs(_U - 0.5), np.abs(_V - 0.5)
    edge, diamonds = 0.5 - np.maximum(u, v), np.abs(u * 6 % 1 - 0.5) + np.abs(v * 4 % 1 - 0.5)
    fields = (
        np.where(np.abs(diamonds - 0.5) < 0.06, 1.0, 0.76),
        0.72 + 0.09 * rng.integers(4, size=24)[(_U * 24).astype(int)],
        np.where(u + v < 0.27, 0.7 + 0.3 * ((u + v) * 18 % 1 < 0.5), 0.78 + 0.14 * (diamonds * 3 % 1 < 0.3)),
        0.88 + 0.035 * _noise(rng, 8, 8),
    )
    border = np.where(np.abs(edge - 0.05) < 0.012, 1.0, 0.66)
    return np.where(edge < 0.085, border, fields[rng.integers(len(fields))]) + 0.018 * _noise(rng, 90, 90)


def _picture(rng: Generator) -> Array:
    """Hills under a sun, or overlapping shapes."""
    paints = _PAINTS[rng.integers(len(_PAINTS))]
    image = Image.new("RGB", (_SIDE, _SIDE), paints[0])
    draw = ImageDraw.Draw(image)
    if rng.random() < 0.5:
        draw.circle((int(rng.integers(50, 200)), 60), 24, "#fffaf0")
        for layer, paint in enumerate(paints[1:]):
            ridge = 100 + 38 * layer + 13 * _noise(rng, 3, 3)[0]
            draw.polygon([(0, _SIDE), *enumerate(ridge.tolist()), (_SIDE, _SIDE)], paint)
    else:
        for index in range(7):
            x, y, a, b = rng.integers((60, 60, 18, 18), (196, 196, 56, 56)).tolist()
            (draw.ellipse if index % 2 else draw.rectangle)((x - a, y - b, x + a, y + b), paints[1 + index % 4])
    return np.asarray(image) / 255


def _keys(rng: Generator) -> Array:
    return np.where((np.abs(_U * 15 % 1 - 0.5) < 0.4) & (np.abs(_V * 5 % 1 - 0.5) < 0.4), 1.0, 0.45)


def _piano_keys(rng: Generator) -> Array:
    key = _U * 28
    sharp = (np.abs(key - key.round()) < 0.3) & np.isin(key.round() % 7, (1, 2, 4, 5, 6)) & (_V < 0.6)
    return np.where(sharp, 0.08, np.where(key % 1 < 0.11, 0.6, 1.0))


def _dial(rng: Generator) -> Array:
    u, v = _U - 0.5, 0.5 - _V
    radius, angle = np.hypot(u, v), np.arctan2(u, v)
    ink = (np.abs((angle * 6 / np.pi + 0.5) % 1 - 0.5) < 0.05) & (np.abs(radius - 0.42) < 0.04)
    for turn, length in ((1.05, 0.36), (-1.0, 0.25)):
        ink |= (np.abs(radius * np.sin(angle - turn)) < 0.014) & (np.cos(angle - turn) > 0) & (radius < length)
    return np.where(ink, 0.1, 1.0)


PATTERNS: dict[str, Callable[[Generator], Array]] = {
    "wood": _wood,
    "planks": _planks,
    "fabric": lambda rng: 0.93 + 0.014 * (_noise(rng, 8, 90) + _noise(rng, 90, 8)),
    "stripes": lambda rng: 0.84 + 0.12 * (_U * 4 % 1 < 0.6) + 0.012 * _noise(rng, 60, 60),
    "plaid": lambda rng: 0.8 + 0.09 * (_U * 3 % 1 < 0.6) + 0.09 * (_V * 3 % 1 < 0.6) + 0.01 * _noise(rng, 60, 60),
    "tile": lambda rng: _courses(rng, 8, 8, 0, 0.72, 0.07) - 0.02 + 0.006 * _twice(_noise(rng, 6, 6)),
    "brick": lambda rng: _courses(rng, 24, 8, 0.5, 1.15, 0.24) * 0.86 + 0.012 * _twice(_noise(rng, 20, 20)),
    "paving": lambda rng: _courses(rng, 8, 6, None, 0.6, 0.14) - 0.03,
    "wicker": lambda rng: 0.84 + 0.15 * np.sin(_U * 16 * np.pi) * np.sin(_V * 40 * np.pi),
    "marble": lambda rng: 0.97 - 0.13 * np.exp(-np.abs(_noise(rng, 2, 3)) * 9) + 0.01 * _noise(rng, 8, 8),
    "speckle": lambda rng: 0.9 + 0.035 * _noise(rng, 70, 70) + 0.015 * _noise(rng, 6, 6),
    "plaster": lambda rng: 0.97 + 0.005 * _noise(rng, 12, 12),
    "concrete": lambda rng: 0.92 + 0.02 * _noise(rng, 4, 4) + 0.012 * _noise(rng, 60, 60),
    "sheen": lambda rng: 0.8 + 0.1 * (1 - _V) + 0.09 * np.exp(-(((_U + 0.6 * _V - 0.6) / 0.14) ** 2)),
    "chequer": lambda rng: 0.3 + 0.7 * ((_U * 8 // 1 + _V * 8 // 1) % 2),
    "windows": _windows,
    "keys": _keys,
    "piano keys": _piano_keys,
    "dial": _dial,
    "rug": _rug,
    "picture": _picture,
}


@cache
def _pixels(pattern: str, variant: int) -> Array:
    return np.clip(PATTERNS[pattern](np.random.default_rng(variant)), 0, 1)


def _png(levels: Array) -> bytes:
    """It is RGB even where grey, which every simulator reads alike."""
    file = io.BytesIO()
    Image.fromarray(levels.astype(np.uint8)).convert("RGB").save(file, "PNG", compress_level=3)
    return file.getvalue()


@cache
def texture(pattern: str, variant: int = 0) -> bytes:
    return _png((_pixels(pattern, variant) * 85).round() * 3)  # fewer levels make a smaller file


@cache
def normal_map(pattern: str, variant: int, relief: float) -> bytes:
    """Of a surface whose white stands above its black by `relief` times the pattern's side."""
    pixels = np.atleast_3d(_pixels(pattern, variant))[..., 0]
    heights = pixels * relief * len(pixels)
    right, up = ((np.roll(heights, step, axis) - np.roll(heights, -step, axis)) / 2 for step, axis in ((1, 1), (-1, 0)))
    slopes = (np.dstack([right, up]).clip(-0.7, 0.7) * 16).round() * 8
    return _png(np.dstack([128 + slopes, np.full(pixels.shape, 255)]))
