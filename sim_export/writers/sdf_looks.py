"""Materials and lights in SDF, balanced for Gazebo's Ogre 2 renderer.

Each light that casts shadows costs a pass over the whole scene, so the lamps cast none. One light straight down,
which the ceilings let through, casts their shadows for them in every room.
"""

from __future__ import annotations

import struct
from functools import cache

import numpy as np

from sim_export.lighting import Light, linear, mean_colour
from sim_export.pose import Pose, Vec3
from sim_export.shapes import Material
from sim_export.world import World
from sim_export.writers.markup import Element, add, pose_values
from sim_export.writers.meshfiles import MeshFiles

# With the ambient light, which gives a third, they keep a white surface under a lamp just short of clipping.
_OVERHEAD, _SUN, _BOUNCE, _LAMP = 0.34, 0.3, 0.22, 0.1
_DOWN = (0.001, 0.002, -1.0)  # Ogre finds no "up" for a shadow camera that looks exactly down
_SURROUNDINGS = 110  # of 255: the grey that metal mirrors
_CONE = 2.9  # radians across
_WIDEST = 2.5  # floor area over height squared: a lamp for more floor than this would burn out the spot beneath it


@cache
def _environment() -> bytes:
    """A DDS cube map of one grey. Ambient light has no reflection in Ogre, so without it metal is black."""
    side, pixel_format = 4, (32, 0x41, 0, 32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000)  # RGBA, a byte each
    header = 124, 0x100F, side, side, 4 * side, 0, 1, *[0] * 11, *pixel_format, 0x1008, 0xFE00, 0, 0, 0  # six faces
    return b"DDS " + struct.pack("<31I", *header) + bytes((*[_SURROUNDINGS] * 3, 255)) * 6 * side**2


def add_material(visual: Element, material: Material, meshes: MeshFiles, prefix: str) -> None:
    """Gazebo takes <diffuse> as linear and ignores <ambient>, which so keeps the colour as on a screen."""
    element, opacity = add(visual, "material"), material.colour[3]
    add(element, "ambient", material.colour)
    add(element, "diffuse", (*linear(material.colour), opacity))
    add(element, "specular", (1, 1, 1, 1))
    if material.emission:
        add(element, "emissive", (*np.multiply(linear(material.colour), material.emission), 1))
    metal = add(element, "pbr/metal")
    add(metal, "metalness", material.metalness)
    add(metal, "roughness", material.roughness)
    for name, png in material.maps.items():
        add(metal, f"{name}_map", prefix + meshes.texture(png))
    if material.emission and material.texture:
        add(metal, "emissive_map", prefix + meshes.texture(material.texture))
    if material.metalness:
        add(metal, "environment_map", prefix + meshes.store(_environment(), ".dds"))


def _light(world: Element, name: str, kind: str, colour: Vec3, strength: float, direction: Vec3) -> Element:
    element = add(world, "light", name=f"vipscene.{name}", type=kind)
    add(element, "diffuse", (*colour, 1))
    add(element, "specular", (*colour, 1))
    add(element, "intensity", round(strength, 4))
    add(element, "direction", direction)
    add(element, "visualize", "false")
    return element


def _lamp(world: Element, light: Light) -> None:
    """It fades linearly to nothing at its reach, so that little of it passes through a wall."""
    strength = _LAMP * min(light.area / light.position[2] ** 2, _WIDEST)
    element = _light(world, light.name, "spot", light.colour, strength, (0, 0, -1))
    add(element, "pose", pose_values(Pose(light.position)))
    add(element, "cast_shadows", 0)
    attenuation, spot = add(element, "attenuation"), add(element, "spot")
    for name, value in {"range": light.reach, "constant": 1, "linear": 0, "quadratic": 0}.items():
        add(attenuation, name, value)
    for name, value in {"inner_angle": _CONE / 2, "outer_angle": _CONE, "falloff": 1}.items():
        add(spot, name, value)


def add_lighting(element: Element, world: World) -> None:
    scene, day = add(element, "scene"), world.daylight
    add(scene, "ambient", (*[min(world.ambient, 1)] * 3, 1))
    add(scene, "background", (*day.sky, 1))
    add(scene, "grid", "false")
    lamps, dimmed = mean_colour(world.lights), world.ambient**0.5
    add(_light(element, "overhead", "directional", lamps, _OVERHEAD * min(dimmed, 1), _DOWN), "cast_shadows", 1)
    add(_light(element, "bounce", "directional", lamps, _BOUNCE * dimmed, day.bounce), "cast_shadows", 0)
    add(_light(element, "sun", "directional", day.sun, _SUN, day.direction), "cast_shadows", 0)
    for light in world.lights:
        _lamp(element, light)
