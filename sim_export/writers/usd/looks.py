"""UsdPreviewSurface materials, and lights."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from pxr import Gf

from sim_export.lighting import Daylight, Light, linear
from sim_export.mesh_formats.textures import has_alpha
from sim_export.pose import Pose, Vec3
from sim_export.shapes import Material
from sim_export.writers.meshfiles import MeshFiles
from sim_export.writers.usd.geometry import put_extent
from sim_export.writers.usd.specs import TYPES, Prim, connect, define, place, put

# Isaac Sim's default exposure suits a dome of intensity 1,000, which gives the ground an irradiance of pi times that.
_SKY, _SUN, _ON_THE_FLOOR = 1500.0, 2000.0, 2000.0
_LAMP_RADIUS = 0.15


def _shader(material: Prim, name: str, kind: str) -> Prim:
    shader = define(material, name, "Shader")
    put(shader, "info:id", TYPES.Token, kind, uniform=True)
    return shader


def define_material(parent: Prim, name: str, material: Material, files: MeshFiles, prefix: str) -> Prim:
    prim, maps = define(parent, name, "Material"), material.maps
    surface, colour = _shader(prim, "surface", "UsdPreviewSurface"), linear(material.colour)
    connect(prim, "outputs:surface", TYPES.Token, put(surface, "outputs:surface", TYPES.Token))
    if maps:
        reader = _shader(prim, "uv", "UsdPrimvarReader_float2")
        put(reader, "inputs:varname", TYPES.String, "st")
        uv = put(reader, "outputs:result", TYPES.Float2)

    def image(kind: str, scale: tuple[float, ...]) -> Prim:
        texture = _shader(prim, kind, "UsdUVTexture")
        connect(texture, "inputs:st", TYPES.Float2, uv)
        put(texture, "inputs:file", TYPES.Asset, f"./{prefix}{files.texture(maps[kind])}")
        put(texture, "inputs:sourceColorSpace", TYPES.Token, "sRGB" if kind == "albedo" else "raw")
        put(texture, "inputs:scale", TYPES.Float4, Gf.Vec4f(*map(float, scale)))
        for wrap in ("inputs:wrapS", "inputs:wrapT"):
            put(texture, wrap, TYPES.Token, "repeat")
        return texture

    for kind, field, value in (
        ("roughness", "roughness", material.roughness),
        ("metalness", "metallic", material.metalness),
    ):
        if kind in maps:
            connect(surface, f"inputs:{field}", TYPES.Float, put(image(kind, (value,) * 4), "outputs:r", TYPES.Float))
        else:
            put(surface, f"inputs:{field}", TYPES.Float, float(value))
    if "normal" in maps:
        put(normals := image("normal", (2, 2, 2, 1)), "inputs:bias", TYPES.Float4, Gf.Vec4f(-1, -1, -1, 0))
        connect(surface, "inputs:normal", TYPES.Normal3f, put(normals, "outputs:rgb", TYPES.Float3))
    if material.texture is None:
        put(surface, "inputs:diffuseColor", TYPES.Color3f, Gf.Vec3f(*colour))
        if material.emission:
            put(surface, "inputs:emissiveColor", TYPES.Color3f, Gf.Vec3f(*colour) * material.emission)
    else:
        albedo = image("albedo", (*colour, 1))
        connect(surface, "inputs:diffuseColor", TYPES.Color3f, put(albedo, "outputs:rgb", TYPES.Float3))
    if material.texture is not None and has_alpha(material.texture):
        connect(surface, "inputs:opacity", TYPES.Float, put(albedo, "outputs:a", TYPES.Float))
        put(surface, "inputs:opacityThreshold", TYPES.Float, 0.5)
    else:
        put(surface, "inputs:opacity", TYPES.Float, float(material.colour[3]))
    return prim


def _light(parent: Any, name: str, kind: str, colour: Vec3, intensity: float) -> Prim:
    prim = define(parent, name, kind)
    put(prim, "inputs:color", TYPES.Color3f, Gf.Vec3f(*map(float, colour)))
    put(prim, "inputs:intensity", TYPES.Float, float(round(intensity)))
    return prim


def define_lamp(parent: Prim, light: Light) -> None:
    """A disc that gives the floor which it is to light the same irradiance in any room."""
    radiance = _ON_THE_FLOOR * light.area / (math.pi * _LAMP_RADIUS) ** 2
    prim = _light(parent, f"_{light.name}", "DiskLight", light.colour, radiance)
    put(prim, "inputs:radius", TYPES.Float, _LAMP_RADIUS)
    put_extent(prim, np.outer((-_LAMP_RADIUS, _LAMP_RADIUS), (1, 1, 0)))
    place(prim, Pose(light.position))


def define_daylight(parent: Prim, day: Daylight) -> None:
    _light(parent, "sky", "DomeLight", day.sky, _SKY)
    x, y, z = day.direction  # a light shines along its -z
    place(_light(parent, "sun", "DistantLight", day.sun, _SUN), Pose(rpy=(0.0, math.acos(-z), math.atan2(-y, -x))))
