"""Wavefront OBJ. tinyobjloader, unlike trimesh, triangulates concave polygons properly and reads transparency."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

import numpy as np
import tinyobjloader
from PIL import Image

from vipscene_core.assets.geometry.surfaces import PLAIN, ModelError, Surface, open_image

Fetch = Callable[[str], bytes | None]
"""The content of a file that a model names, or None if it cannot be had."""


def _text(content: bytes) -> str:
    if content[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("latin-1")


def read_obj(content: bytes, fetch: Fetch) -> list[Surface]:
    text = re.sub(r"\\\r?\n", " ", _text(content))
    libraries = dict.fromkeys(name.strip().strip('"') for name in re.findall(r"mtllib[ \t]+([^\r\n]+)", text))
    materials = "\n".join(_text(fetch(name) or b"") for name in libraries)
    # tinyobjloader cuts a material's name at a space in one file, and not in the other.
    text, materials = (
        re.sub(rf"({word}[ \t]+)([^\r\n]+)", lambda match: match[1] + "_".join(match[2].split()), source)
        for word, source in (("usemtl", text), ("newmtl", materials))
    )
    reader = tinyobjloader.ObjReader()
    if not reader.ParseFromString(text, materials):
        raise ModelError(f"it is not a readable OBJ file: {reader.Error().strip()}")
    meshes = [shape.mesh for shape in reader.GetShapes()]
    # Its numpy_ accessors give wrong values under numpy 2, so these go through lists.
    vertices = np.array(reader.GetAttrib().vertices).reshape(-1, 3)
    coordinates = np.array([*reader.GetAttrib().texcoords, 0.0, 0.0]).reshape(-1, 2)  # -1 stands for none
    faces, corners, owners = (
        np.concatenate([np.empty(0, int), *(np.array(values(mesh), int) for mesh in meshes)])
        for values in (lambda m: m.vertex_indices(), lambda m: m.texcoord_indices(), lambda m: m.material_ids)
    )
    if len(faces) and (faces.min() < 0 or faces.max() >= len(vertices) or corners.max() >= len(coordinates)):
        raise ModelError("its faces name vertices that it does not have")

    @cache
    def texture(name: str) -> Image.Image | None:
        return open_image(fetch(name.strip('"')) or b"") if name else None

    surfaces, known = [], reader.GetMaterials()
    for owner in np.unique(owners):
        triangles, mapped = vertices[faces.reshape(-1, 3)[owners == owner]], corners.reshape(-1, 3)[owners == owner]
        if owner < 0:
            surfaces.append(Surface(triangles, PLAIN))
            continue
        material = known[owner]
        image, alpha = texture(material.diffuse_texname), material.dissolve
        if image is not None and mapped.max() >= 0:  # exporters write a Kd that they do not mean to tint it with
            surfaces.append(Surface(triangles, (1.0, 1.0, 1.0, alpha), image, coordinates[mapped]))
        else:
            red, green, blue = material.diffuse if any(material.diffuse) or not material.diffuse_texname else PLAIN[:3]
            surfaces.append(Surface(triangles, (red, green, blue, alpha)))
    return surfaces
