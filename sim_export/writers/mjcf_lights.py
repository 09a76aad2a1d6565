"""Light and view settings in MJCF.

MuJoCo's OpenGL renderer has eight lights for a whole world, so the lamps are not written one by one. Directional
lights, which no wall stops, light every room alike. One of them shines straight down from just under the lowest
ceiling, and casts the shadows.
"""

from __future__ import annotations

import numpy as np

from sim_export.lighting import mean_colour, on_screen
from sim_export.pose import Vec3
from sim_export.world import World
from sim_export.writers.markup import Element, add, text

# Shares of a surface's colour on the screen. On no side do they add up to more than 1.
_AMBIENT, _OVERHEAD, _SUN, _BOUNCE = 0.66, 0.24, 0.22, 0.16
_BRIGHTEST = 1.15  # ambient light, against the usual, above which pale floors would clip
_NEAR, _BEYOND = 0.02, 60.0  # metres: a camera's nearest depth, and how far it sees past the building
_UNDER_CEILING = 0.03  # metres


def _directional(worldbody: Element, name: str, direction: Vec3, colour: Vec3, share: float) -> Element:
    diffuse = np.multiply(colour, share).round(3)
    light = add(worldbody, "light", name=f"vipscene.{name}", directional="true", dir=direction, diffuse=diffuse)
    light.attrib.update({"specular": "0.1 0.1 0.1", "castshadow": "false"})
    return light


def add_lighting(root: Element, worldbody: Element, world: World) -> None:
    corners = np.array([corner for area in world.areas for corner in area.outline] or [(-5, -5), (5, 5)])
    centre, extent = (corners.min(axis=0) + corners.max(axis=0)) / 2, float(np.ptp(corners, axis=0).max())
    add(root, "statistic", center=(*centre, 1), extent=extent)  # or the grounds would count
    visual, day = add(root, "visual"), world.daylight
    add(visual, "map", znear=_NEAR / extent, zfar=5 + _BEYOND / extent, shadowclip=0.5 + 1 / extent)
    add(visual, "global", elevation=-65)
    ambient = np.multiply(on_screen((1, 1, 1), min(world.ambient, _BRIGHTEST)), _AMBIENT).round(3)
    add(visual, "headlight", ambient=ambient, diffuse=(0, 0, 0), specular=(0, 0, 0))
    sky = on_screen(day.sky)
    add(root, "asset/texture", name="vipscene.sky", type="skybox", builtin="flat", rgb1=sky, rgb2=sky, width=8)

    lamps = on_screen(mean_colour(world.lights), min(world.ambient, 1) ** 0.5)
    height = min((area.height for area in world.areas), default=10.0) - _UNDER_CEILING
    overhead = _directional(worldbody, "overhead", (0, 0, -1), lamps, _OVERHEAD)
    overhead.attrib.update({"castshadow": "true", "pos": text((*centre, height))})
    _directional(worldbody, "sun", day.direction, on_screen(day.sun), _SUN)
    _directional(worldbody, "bounce", day.bounce, lamps, _BOUNCE)
