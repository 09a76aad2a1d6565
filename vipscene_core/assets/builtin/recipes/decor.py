"""Flat things, plants, and rows of like parts."""

from __future__ import annotations

import math

import numpy as np

from vipscene_core.assets.builtin import meshes
from vipscene_core.assets.builtin.sketch import MAIN, Sketch, about, ends, fit, inset, length, split, spread

_FLAT = 0.11  # metres: a deeper screen or board has feet
_GOLDEN = math.pi * (3 - math.sqrt(5))
_POT = ((0, 0), (0.74, 0), (0.95, 0.86), (1, 0.86), (1, 1), (0.88, 1), (0.86, 0.88))
_LEAF = np.array([0.06, 0.06, 0.75, 1, 0.7, 0.03])  # its width from stalk to tip


def framed(s: Sketch, bar: float, stand: float = 0.0) -> None:
    """A picture, mirror, board or screen. Where it is deep it stands on a foot, `stand` of its height up."""
    x, z, bar = s.x, s.z, min(bar, 0.08 * min(s.width, s.height))
    if stand and s.depth > _FLAT:
        x, z = about(s.depth / 2, 0.035), (stand * s.height, s.height)
        foot, neck = about(0, 0.42 * s.width), about(0, 0.09 * s.width)
        s.box("frame", s.x, foot, (0, 0.014), 0.006, density=8)
        s.box("frame", inset(x, 0.004), neck, (0.014, z[0]))
    s.box(None, x, s.y, z)
    s.frame("frame", x, s.y, z, bar)
    y, z = inset(s.y, bar), inset(z, bar)
    s.trim("frame", (x[0], x[0] + 0.3 * length(x)), y, z)
    s.panel("face", (x[0], x[1] - min(0.004, 0.1 * length(x))), y, z)


def rug(s: Sketch) -> None:
    s.box(None, s.x, s.y, s.z)
    s.panel(MAIN, s.x, s.y, s.z, "z")
    s.trim("linen", inset(s.x, 0.002), inset(s.y, 0.002), (0, 0.2 * s.height))


def curtain(s: Sketch) -> None:
    """Two drapes drawn back on a rail, or one where it is narrow."""
    rail = min(0.012, s.depth / 2)
    s.tube("metal", [(s.depth / 2, y, s.height - rail) for y in s.y], rail)
    for y in ends(s.y, 0.3 * s.width) if s.width > 0.9 else (s.y,):
        folds = fit(length(y), 0.1, 16)
        along, up = np.meshgrid(np.linspace(0, 1, 6 * folds + 1), (0, 1), indexing="ij")
        out = s.depth / 2 * (1 + (1 - 0.4 * up) * np.sin(along * folds * math.tau))
        points = np.stack([out, y[0] + along * length(y), up * (s.height - rail)], axis=-1)
        s.show(MAIN, meshes.two_sided(meshes.sheet(points)))
        s.box(None, s.x, y, s.z)


def radiator(s: Sketch) -> None:
    s.box(None, s.x, s.y, s.z)
    for y in split(s.y, fit(s.width, 0.06, 24), 0.014):
        s.trim(MAIN, s.x, y, s.z, 0.018)
    for z in inset(s.z, 0.05):
        s.tube(MAIN, [(s.depth / 2, y, z) for y in inset(s.y, 0.01)], 0.018)


def plant(s: Sketch, leaves: int, breadth: float, droop: float) -> None:
    """Leaves of `breadth` (a share of their length) on a spiral, which arch over by `droop`."""
    across, rim = min(0.62 * min(s.depth, s.width), 0.5 * s.height), 0.3 * s.height
    rim, x, y = min(rim, 1.1 * across), about(s.depth / 2, across), about(0, across)
    s.disc(None, x, y, (0, rim))
    s.disc(None, s.x, s.y, (rim + 0.2 * (s.height - rim), s.height), density=0.01)
    s.lathe("pot", x, y, (0, rim), _POT)
    s.lathe("soil", inset(x, 0.06 * across), inset(y, 0.06 * across), (0.85 * rim, 0.9 * rim), meshes.cone(1, 1))
    index, step = np.arange(leaves)[:, None], np.linspace(0, 1, len(_LEAF))
    age, turn = (index + 0.5) / leaves, index * _GOLDEN
    out, up = (1 - 0.55 * age**3) * step**2.2, (0.3 + 0.7 * age) * step * (1 + droop * (1.4 - age) * (1 - step) * 3)
    side = breadth * _LEAF * np.array([-1, 0, 1])[:, None, None]
    cos, sin = np.cos(turn), np.sin(turn)
    points = np.stack([out * cos - side * sin, out * sin + side * cos, up + 0.25 * np.abs(side)], axis=-1)
    points *= (s.depth / 2, s.half, s.height - 0.88 * rim) / np.abs(points).max(axis=(0, 1, 2))
    points += (s.depth / 2, 0, 0.88 * rim)
    s.show(MAIN, meshes.two_sided(meshes.sheet(points.transpose(1, 0, 2, 3))))


def books(s: Sketch) -> None:
    """A row, spines to the front."""
    rng = np.random.default_rng(0)
    count = fit(s.width, 0.034, 30)
    cuts = np.cumsum([0, *rng.uniform(0.6, 1.4, count)])
    cuts = (cuts / cuts[-1] - 0.5) * s.width
    s.box(None, s.x, s.y, s.z)
    for index in range(count):
        front, top = np.array([s.depth, s.height]) * (rng.uniform((0.85, 0.76), 0.99) if index else (0.99, 1))
        y = (cuts[index], cuts[index + 1])
        s.trim(f"cover#{index % 5}", (0, front), y, (0, top))
        s.trim(
            "paper", (front - 0.001, front + 0.005 * s.depth), inset(y, 0.2 * length(y)), about(0.7 * top, 0.16 * top)
        )


def pallet(s: Sketch) -> None:
    """Open to forks from the front."""
    board = 0.15 * s.height
    deck = (s.height - board, s.height)
    s.box(None, s.x, s.y, deck)
    for x in split(s.x, fit(s.depth, 0.15, 12, 2), 0.03):
        s.trim(MAIN, x, s.y, deck)
    for y in spread(s.y, 3, 0.085 * s.width):
        s.box(None, s.x, y, (0, deck[0]))
        for z in ends((0, deck[0]), board):
            s.trim(MAIN, s.x, y, z)
        for x in spread(s.x, 3, 0.13 * s.depth):
            s.trim(MAIN, x, y, inset((0, deck[0]), board))


def crate(s: Sketch) -> None:
    wall = 0.012
    s.tub(None, s.x, s.y, s.z, wall)
    s.trim(MAIN, inset(s.x, wall), inset(s.y, wall), (0, wall))
    for z in split(s.z, fit(s.height, 0.1, 6), 0.018):
        for x in ends(s.x, wall):
            s.trim(MAIN, x, s.y, z)
        for y in ends(s.y, wall):
            s.trim(MAIN, inset(s.x, wall), y, z)
    for x in ends(inset(s.x, wall), wall):
        for y in ends(inset(s.y, wall), 2 * wall):
            s.trim(MAIN, x, y, s.z)


def fence(s: Sketch) -> None:
    s.box(None, s.x, s.y, s.z)
    for y in ends(s.y, 0.08):
        s.trim(MAIN, s.x, y, s.z)
    for share in (0.25, 0.75):
        s.trim(MAIN, (0.2 * s.depth, 0.6 * s.depth), inset(s.y, 0.08), about(share * s.height, 0.06 * s.height))
    for y in split(inset(s.y, 0.1), fit(s.width, 0.13, 40), 0.035):
        s.trim(MAIN, (0.6 * s.depth, 0.85 * s.depth), y, inset(s.z, 0.04 * s.height))
