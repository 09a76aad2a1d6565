"""Wavefront OBJ. tinyobjloader, unlike trimesh, triangulates concave polygons properly and reads transparency."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from sim_export.errors import ModelError
from sim_export.mesh_formats.surface import ALPHA, PLAIN, Channel, Fetch, Shading, Surface
from sim_export.mesh_formats.textures import open_image
from sim_export.text import decode_text

if TYPE_CHECKING:
    from PIL import Image


def _parsed(content: bytes, fetch: Fetch) -> Any:
    import tinyobjloader

    text = re.sub(r"\\\r?\n", " ", decode_text(content))
    libraries = dict.fromkeys(name.strip().strip('"') for name in re.findall(r"mtllib[ \t]+([^\r\n]+)", text))
    materials = "\n".join(decode_text(fetch(name) or b"") for name in libraries)
    # tinyobjloader cuts a material's name at a space in one file, and not in the other.
    text, materials = (
        re.sub(rf"({word}[ \t]+)([^\r\n]+)", lambda match: match[1] + "_".join(match[2].split()), source)
        for word, source in (("usemtl", text), ("newmtl", materials))
    )
    reader = tinyobjloader.ObjReader()
    if not reader.ParseFromString(text, materials):
        raise ModelError(f"it is not a readable OBJ file: {reader.Error().strip()}")
    return reader


def _joined(lists: Iterable[list[int]]) -> NDArray[np.int64]:
    """tinyobjloader's numpy_ accessors give wrong values under numpy 2, so its indices come through lists."""
    return np.concatenate([np.empty(0, np.int64), *(np.array(each, np.int64) for each in lists)])


def read_obj(content: bytes, fetch: Fetch, submesh: str = "", *, with_normals: bool = False) -> list[Surface]:
    reader = _parsed(content, fetch)
    meshes = [shape.mesh for shape in reader.GetShapes() if submesh in ("", shape.name)]
    vertices = np.array(reader.GetAttrib().vertices).reshape(-1, 3)
    coordinates = np.array([*reader.GetAttrib().texcoords, 0.0, 0.0]).reshape(-1, 2)  # -1 stands for none
    faces = _joined(mesh.vertex_indices() for mesh in meshes).reshape(-1, 3)
    corners = _joined(mesh.texcoord_indices() for mesh in meshes).reshape(-1, 3)
    owners = _joined(mesh.material_ids for mesh in meshes)
    if len(faces) and (faces.min() < 0 or faces.max() >= len(vertices) or corners.max() >= len(coordinates)):
        raise ModelError("its faces name vertices that it does not have")
    all_normals = None
    if with_normals and len(directions := np.array(reader.GetAttrib().normals).reshape(-1, 3)):
        indices = _joined(mesh.normal_indices() for mesh in meshes).reshape(-1, 3)
        all_normals = directions[indices] if ((indices >= 0) & (indices < len(directions))).all() else None

    @cache
    def texture(name: str) -> Image.Image | None:
        return open_image(fetch(name.strip('"'))) if name else None

    def shading(material: Any) -> Shading:
        """From the PBR extension of MTL, in which a number that is left out is 0."""
        rough, metal = texture(material.roughness_texname), texture(material.metallic_texname)
        mask = texture(material.alpha_texname)
        is_grey = mask is not None and not mask.has_transparency_data
        return Shading(
            1.0 if rough else material.roughness or Shading.roughness,
            1.0 if metal else material.metallic,
            texture(material.normal_texname),
            Channel.of(rough),
            Channel.of(metal),
            Channel.of(mask or texture(material.diffuse_texname), 0 if is_grey else ALPHA),
        )

    surfaces, known = [], reader.GetMaterials()
    for owner in np.unique(owners):
        own = owners == owner
        triangles, normals = vertices[faces[own]], None if all_normals is None else all_normals[own]
        if owner < 0:
            surfaces.append(Surface(triangles, PLAIN, normals=normals))
            continue
        material = known[owner]
        image, alpha = texture(material.diffuse_texname), material.dissolve
        if image is not None and corners[own].max() >= 0:  # exporters write a Kd that they do not mean to tint it with
            surfaces.append(
                Surface(triangles, (1.0, 1.0, 1.0, alpha), image, coordinates[corners[own]], normals, shading(material))
            )
        else:
            red, green, blue = material.diffuse if any(material.diffuse) or not material.diffuse_texname else PLAIN[:3]
            surfaces.append(Surface(triangles, (red, green, blue, alpha), normals=normals, shading=shading(material)))
    return surfaces
