"""A world's looks, as small as the report's viewer can take them."""

from __future__ import annotations

import base64
import io
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sim_export.shapes import Mesh
from sim_export.world import World

_LARGE_TEXTURE = 60_000  # bytes, past which a texture is made smaller
_TEXTURE_SIDE = 256


def _text(array: NDArray[np.generic]) -> str:
    return base64.b64encode(array.tobytes()).decode()


def _mesh(mesh: Mesh) -> dict[str, Any]:
    """Positions are 16-bit steps across the mesh's own box."""
    low, size = mesh.vertices.min(axis=0), np.ptp(mesh.vertices, axis=0).clip(1e-9)
    wide = len(mesh.vertices) >= 0xFFFF
    return {
        "low": low.round(5).tolist(),
        "size": size.round(5).tolist(),
        "positions": _text(np.rint((mesh.vertices - low) / size * 0xFFFF).astype("<u2")),
        "normals": _text(np.rint(mesh.normals.clip(-1, 1) * 127).astype("i1")),
        "uv": None if mesh.uv is None else _text(mesh.uv.astype("<f4")),
        "faces": _text(mesh.faces.astype("<u4" if wide else "<u2")),
        "wide": wide,
    }


def _texture(png: bytes) -> str:
    if len(png) <= _LARGE_TEXTURE:
        return f"data:image/png;base64,{base64.b64encode(png).decode()}"
    whole, file = Image.open(io.BytesIO(png)), io.BytesIO()
    image, kind = (whole.convert("RGBA"), "png") if whole.has_transparency_data else (whole.convert("RGB"), "jpeg")
    image.thumbnail((_TEXTURE_SIDE, _TEXTURE_SIDE))
    image.save(file, kind, quality=85)
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"


def packed(world: World) -> dict[str, Any]:
    """Each mesh and texture once, and a list of what to draw with them."""
    meshes: dict[Mesh, int] = {}
    textures: dict[bytes, int] = {}
    draws = []
    for index, model in enumerate(world.models):
        for link in model.without("outside").links:
            pose = model.world_from_model @ link.model_from_link
            for visual in (each for each in link.visuals if len(each.mesh.faces)):
                png = visual.material.texture
                draws.append(
                    {
                        "model": index,
                        "mesh": meshes.setdefault(visual.mesh, len(meshes)),
                        "texture": None if png is None else textures.setdefault(png, len(textures)),
                        "colour": [round(float(share), 3) for share in visual.material.colour],
                        "emission": visual.material.emission,
                        "outside": visual.part == "outside",
                        "linear": (pose.rotation * visual.scale).T.ravel().round(6).tolist(),
                        "shift": [round(float(at), 5) for at in pose.xyz],
                    }
                )
    names = [model.name for model in world.models]
    return {"names": names, "meshes": [*map(_mesh, meshes)], "textures": [*map(_texture, textures)], "draws": draws}
