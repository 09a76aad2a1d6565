"""COLLADA, in metres."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from sim_export.errors import ModelError
from sim_export.mesh_formats.surface import (
    ALPHA,
    PLAIN,
    WHITE,
    Channel,
    Fetch,
    MeshFile,
    Shading,
    Surface,
    affine,
    check_triangle_count,
)
from sim_export.mesh_formats.textures import open_image
from sim_export.pose import Array

if TYPE_CHECKING:
    from PIL import Image

_UP = {"X_UP": "+x", "Y_UP": "+y", "Z_UP": "+z"}


def _document(content: bytes) -> Any:
    """Parse it, passing over broken materials, lights and the like, but not over broken geometry."""
    import collada

    document = collada.Collada(io.BytesIO(content), ignore=[collada.common.DaeError])
    harmless = collada.common.DaeUnsupportedError, collada.common.DaeBrokenRefError
    errors = [error for error in document.errors if not isinstance(error, harmless)]
    listed = document.xmlnode.findall(f".//{document.tag('geometry')}/{document.tag('mesh')}")
    if errors and len(document.geometries) < len(listed):
        raise ModelError(f"it is damaged ({errors[0]})")
    return document


def _geometries(node: Any, matrix: Array | None, name: str) -> Iterator[tuple[str, Any]]:
    """Each placed geometry under a node, with the name of the nearest node that has one, as Gazebo names submeshes."""
    if hasattr(node, "children"):
        matrix = node.matrix if matrix is None else np.dot(matrix, node.matrix)
        for child in node.children:
            yield from _geometries(child, matrix, node.xmlnode.get("name", name))
    else:
        yield from ((name, geometry) for geometry in node.objects("geometry", matrix))


def read_collada(content: bytes, fetch: Fetch, submesh: str) -> MeshFile:
    import collada

    @cache
    def image_at(path: str) -> Image.Image | None:
        return open_image(fetch(path))

    def surface(faces: Any, material: Any) -> Surface:
        triangles = faces.vertex[faces.vertex_index].astype(float)
        normals = None if faces.normal is None else faces.normal[faces.normal_index].astype(float)
        diffuse = material.effect.diffuse if material else None
        if isinstance(diffuse, collada.material.Map):
            image = image_at(diffuse.sampler.surface.image.path)
            if image is not None and faces.texcoordset:
                uv = faces.texcoordset[0][faces.texcoord_indexset[0], :2].astype(float)
                return Surface(triangles, WHITE, image, uv, normals, Shading(opacity=Channel(image, ALPHA)))
        colour = (diffuse[0], diffuse[1], diffuse[2], 1.0) if isinstance(diffuse, tuple) else PLAIN
        return Surface(triangles, colour, normals=normals)

    document = _document(content)
    metres, surfaces, count = affine(np.eye(3) * (document.assetInfo.unitmeter or 1.0)), [], 0
    for node in document.scene.nodes if document.scene else ():
        for name, geometry in _geometries(node, None, ""):
            for primitive in geometry.primitives() if submesh in ("", name) else ():
                if len(primitive) and not isinstance(primitive, collada.lineset.BoundLineSet):
                    faces = primitive.triangleset() if hasattr(primitive, "triangleset") else primitive
                    surfaces.append(surface(faces, primitive.material).moved(metres))
                    check_triangle_count(count := count + len(faces))
    return MeshFile(tuple(surfaces), _UP.get(document.assetInfo.upaxis, "+y"))
