"""Hollow things: crockery, bins and the bathroom's basins."""

from __future__ import annotations

import math

from vipscene_core.assets.builtin.meshes import Profile, cone
from vipscene_core.assets.builtin.recipes.worktops import tap
from vipscene_core.assets.builtin.sketch import MAIN, Sketch, about, ends, inset, length, middle

_THINNEST = 0.0025  # metres: PyBullet's margin is 1 mm on each side of a wall
_TUB = 7.0  # the squareness of a bath


def _hollow(foot: float, belly: float, wall: float, floor: float) -> Profile:
    """Shares of the radius and height. `belly` is 0 for straight sides and 1 for a bowl's."""
    heights = (0, 0.15, 0.4, 0.7, 1) if belly else (0, 1)
    outside = [(foot + (1 - foot) * (1 - (1 - z) ** (1 + belly)), z) for z in heights]
    inside = [(radius - wall, floor + z * (1 - floor)) for radius, z in outside[::-1]]
    return ((0, 0), *outside, *inside, (0, floor))


def vessel(s: Sketch, foot: float = 1.0, belly: float = 0.0, wall: float = 0.004, handles: int = 0) -> None:
    """A round, open vessel. Its one handle, or two, take the width that its depth leaves over."""
    across = min(s.depth, (1 - 0.12 * handles) * s.width) if handles else s.width
    y = (-s.half, across - s.half) if handles == 1 else about(0, across)
    wall = max(min(wall, 0.1 * s.depth, 0.1 * across), _THINNEST)
    floor = min(1.5 * wall, 0.4 * s.height)
    s.lathe(MAIN, s.x, y, s.z, _hollow(foot, belly, round(2 * wall / s.depth, 2), round(floor / s.height, 2)))
    s.disc(None, s.x, y, (0, floor), density=1.5)
    s.ring(s.x, y, (floor, s.height), wall)
    x, bar = s.depth / 2, min(0.06 * s.depth, 0.07 * s.height, 0.008)
    for side in (1, -1)[:handles]:
        rim = y[1] - wall / 2
        reach = s.half - bar - rim
        arc = [(rim + reach * math.sin(step * math.pi / 6), math.cos(step * math.pi / 6)) for step in range(7)]
        if handles == 1 and reach < s.height:  # a mug's
            s.tube(MAIN, [(x, out, s.height * (0.52 + 0.28 * up)) for out, up in arc], bar)
            s.box(None, about(x, 2 * bar), (y[1], s.half), (0.24 * s.height, 0.8 * s.height), density=0.3)
        else:
            spread, z = (0.2 if handles == 2 else 0.015) * s.depth, 0.82 * s.height
            s.tube("grip", [(x + spread * up, side * out, z) for out, up in arc], bar)
            out = (y[1], s.half) if side > 0 else (-s.half, y[0])
            s.box(None, about(x, 2 * (spread + bar)), out, about(z, 2 * bar), density=0.3)


def bathtub(s: Sketch) -> None:
    """The height includes the tap."""
    top, wall = min(0.58, 0.84 * s.height), 0.075
    s.tub(None, s.x, s.y, (0, top), wall)
    profile = ((0, 0), (0.96, 0), (0.97, 0.9), (1, 0.91), (1, 0.985), (0.99, 1), (0.87, 1), (0.84, 0.95))
    s.lathe(MAIN, s.x, s.y, (0, top), (*profile, (0.78, 0.3), (0.68, 0.15), (0, 0.14)), square=_TUB)
    s.lathe("grey", about(s.depth / 2, 0.05), about(0, 0.05), (0.14 * top, 0.15 * top), cone(1, 1))
    tap(s, 0.028, 0, (top, s.height), 0.15)


def washbasin(s: Sketch) -> None:
    """On a pedestal where it is tall. The height includes the tap."""
    top = s.height - min(0.12, 0.35 * s.height)
    bottom, ledge = top - 0.16 if top > 0.3 else 0, 0.2 * s.depth
    s.tub(None, (ledge, s.depth), s.y, (bottom, top), 0.02)
    s.box(MAIN, (0, ledge + 0.012), inset(s.y, 0.1 * s.width), (bottom + 0.01, top - 0.001), 0.015)
    s.lathe(MAIN, (ledge - 0.01, s.depth), s.y, (bottom, top), _hollow(0.62, 1, 0.11, 0.14), square=4.0)
    if bottom:
        x, y = (0.1 * s.depth, 0.75 * s.depth), about(0, 0.42 * s.width)
        s.box(None, x, y, (0, bottom))
        s.lathe(MAIN, x, y, (0, bottom + 0.015), ((0, 0), (1, 0), (0.8, 0.12), (0.72, 0.6), (0.85, 1)), square=3.0)
    tap(s, ledge / 2, 0, (top, s.height), 0.3 * s.depth)


def shower(s: Sketch) -> None:
    """A tray with a tiled back, glass sides and half a glass front."""
    tray, z = 0.06, (0.06, s.height)
    s.box(MAIN, s.x, s.y, (0, tray), 0.015, density=2)
    s.box("wall_tile", (0, 0.02), s.y, z, density=0.4)
    screen = (s.half - 0.42 * s.width, s.half)
    panes = [((0.02, s.depth), y) for y in ends(s.y, 0.02)] + [((s.depth - 0.02, s.depth), screen)]
    for x, y in panes:
        s.box(None, x, y, z, density=0.4)
        s.trim("glass", inset(x, 0.007), inset(y, 0.007), inset(z, 0.02))
        for rail in ends(z, 0.025):
            s.trim("chrome", x, y, rail)
    for y in (*ends(s.y, 0.02), ends(screen, 0.02)[0]):
        s.trim("chrome", (s.depth - 0.02, s.depth), y, inset(z, 0.025))
    head, top = about(0.38 * s.depth, 0.2), s.height - 0.06
    s.tube("chrome", [(0.045, 0, 0.5 * s.height), (0.045, 0, top), (middle(head), 0, top)], 0.012)
    s.lathe("chrome", head, about(0, length(head)), (top - 0.04, top), cone(1, 0.15))
    s.trim("chrome", (0.02, 0.08), about(0, 0.24), about(0.5 * s.height, 0.05), 0.015)
