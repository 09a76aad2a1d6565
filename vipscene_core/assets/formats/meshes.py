"""One mesh file of any format."""

from __future__ import annotations

import io
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from vipscene_core.assets.formats.gltf import read_gltf
from vipscene_core.assets.formats.obj import Fetch, read_obj
from vipscene_core.assets.formats.reading import Reading
from vipscene_core.assets.formats.references import References, read_bytes
from vipscene_core.assets.geometry.surfaces import PLAIN, WHITE, Piece, Surface, affine, open_image

_COLLADA_AXES = {"X_UP": ("+x", "+z"), "Y_UP": ("+y", "+z"), "Z_UP": ("+z", "-y")}


def _read_collada(content: bytes, fetch: Fetch) -> Reading:
    import collada

    @cache
    def picture(path: str) -> Image.Image | None:
        return open_image(fetch(path) or b"")

    def surface(faces: Any, material: Any) -> Surface:
        triangles = faces.vertex[faces.vertex_index].astype(float)
        diffuse = material.effect.diffuse if material else None
        if isinstance(diffuse, collada.material.Map):
            image = picture(diffuse.sampler.surface.image.path)
            if image is not None and faces.texcoordset:
                return Surface(
                    triangles, WHITE, image, faces.texcoordset[0][faces.texcoord_indexset[0], :2].astype(float)
                )
        return Surface(triangles, (diffuse[0], diffuse[1], diffuse[2], 1.0) if isinstance(diffuse, tuple) else PLAIN)

    harmless = [collada.common.DaeUnsupportedError, collada.common.DaeBrokenRefError]
    document = collada.Collada(io.BytesIO(content), ignore=harmless)
    metres, surfaces = affine(np.eye(3) * (document.assetInfo.unitmeter or 1.0)), []
    for geometry in document.scene.objects("geometry") if document.scene else ():
        for primitive in geometry.primitives():
            if len(primitive) and not isinstance(primitive, collada.lineset.BoundLineSet):
                faces = primitive.triangleset() if hasattr(primitive, "triangleset") else primitive
                surfaces.append(surface(faces, primitive.material).moved(metres))
    return Reading((Piece(tuple(surfaces)),), *_COLLADA_AXES.get(document.assetInfo.upaxis, _COLLADA_AXES["Y_UP"]))


def _read_stl(content: bytes, fetch: Fetch) -> Reading:
    import trimesh

    triangles = np.array(trimesh.load_mesh(io.BytesIO(content), "stl", process=False).triangles).reshape(-1, 3, 3)
    return Reading((Piece((Surface(triangles),)),), "+z", "-y", has_axes=False, has_unit=False)


def _read_obj(content: bytes, fetch: Fetch) -> Reading:
    return Reading((Piece(tuple(read_obj(content, fetch))),), has_axes=False, has_unit=False)


READERS = {".glb": read_gltf, ".gltf": read_gltf, ".obj": _read_obj, ".dae": _read_collada, ".stl": _read_stl}


def read_mesh(path: Path, references: References) -> Reading:
    return READERS[path.suffix.lower()](read_bytes(path), partial(references.fetch, beside=path))
