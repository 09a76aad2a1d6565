"""glTF and GLB. trimesh reads the geometry; the materials are read here, since it ignores texture transforms."""

from __future__ import annotations

import base64
import io
import json
import struct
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
    check_triangle_count,
)
from sim_export.mesh_formats.textures import open_image
from sim_export.pose import Array

if TYPE_CHECKING:
    from PIL import Image

Json = dict[str, Any]
_COMPRESSIONS = ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression")
_GAMMA = 2.2  # glTF's colours are linear, and ours are as on a screen
_GLASS = 0.3  # the opacity of what transmits all light
_LEVELS = 16  # of red, green and blue: 16 ** 3 colours fill a palette of 64 x 64


def _unpacked(content: bytes, fetch: Fetch) -> tuple[Json, list[bytes]]:
    """The header and its buffers."""
    binary = b""
    if content[:4] == b"glTF":
        version, total, length = struct.unpack_from("<III", content, 4)
        if version != 2 or total > len(content):
            raise ModelError("it is cut short" if version == 2 else f"it is glTF {version}, and only 2 is read")
        content, binary = content[20 : 20 + length], content[28 + length : total]
    header = json.loads(content)
    if needed := set(_COMPRESSIONS) & set(header.get("extensionsRequired", ())):
        raise ModelError(f"it is compressed with {needed.pop()}; export it again without compression")
    buffers = []
    for buffer in header.get("buffers", ()):
        if (found := _content(buffer["uri"], fetch) if "uri" in buffer else binary) is None:
            raise ModelError(f"{buffer['uri']} is missing, or outside the model's folder")
        buffers.append(found)
    return header, buffers


def _content(uri: str, fetch: Fetch) -> bytes | None:
    return base64.b64decode(uri.partition(",")[2]) if uri.startswith("data:") else fetch(uri)


def _scene(header: Json, buffers: list[bytes]) -> Any:
    """With no images, and each material named by its number."""
    import trimesh

    for accessor in header.get("accessors", ()):
        check_triangle_count(accessor.get("count", 0) // 3)
    bare = {key: value for key, value in header.items() if key not in ("images", "textures")}
    bare["materials"] = [{"name": str(number)} for number in range(len(header.get("materials", ())))]
    bare["buffers"] = [{"uri": str(number), "byteLength": len(buffer)} for number, buffer in enumerate(buffers)]
    resolver = {str(number): buffer for number, buffer in enumerate(buffers)}
    return trimesh.load_scene(io.BytesIO(json.dumps(bare).encode()), "gltf", resolver=resolver, process=False)


def _mapped(uv: Array, transform: Json) -> Array:
    """KHR_texture_transform, which counts v downwards."""
    cos, sin = np.cos(transform.get("rotation", 0)), np.sin(transform.get("rotation", 0))
    down = (uv * (1, -1) + (0, 1)) * transform.get("scale", 1) @ [[cos, -sin], [sin, cos]] + transform.get("offset", 0)
    return np.asarray(down * (1, -1) + (0, 1))


def _painted(triangles: Array, colours: Array) -> Surface:
    """Linear (m, 3) colours of the faces, as places in a palette."""
    from PIL import Image

    levels = np.round(np.clip(colours, 0, 1) ** (1 / _GAMMA) * (_LEVELS - 1)).astype(int)
    row, column = np.divmod(np.ravel_multi_index(tuple(levels.T), (_LEVELS,) * 3), 64)
    palette = (np.indices((_LEVELS,) * 3).reshape(3, 64, 64).transpose(1, 2, 0) * 255 // (_LEVELS - 1)).astype(np.uint8)
    uv = np.c_[column + 0.5, 63.5 - row] / 64
    return Surface(triangles, WHITE, Image.fromarray(palette.repeat(4, 0).repeat(4, 1)), uv[:, None].repeat(3, 1))


def read_gltf(content: bytes, fetch: Fetch, submesh: str) -> MeshFile:
    header, buffers = _unpacked(content, fetch)

    @cache
    def image_at(number: int) -> Image.Image | None:
        texture = header["textures"][number]
        source = texture.get("source", texture.get("extensions", {}).get("EXT_texture_webp", {}).get("source"))
        image = {} if source is None else header["images"][source]
        if "bufferView" not in image:
            return open_image(_content(image["uri"], fetch)) if image else None
        view = header["bufferViews"][image["bufferView"]]
        return open_image(buffers[view["buffer"]][view.get("byteOffset", 0) :][: view["byteLength"]])

    def image_of(slot: Json | None) -> Image.Image | None:
        return image_at(slot["index"]) if slot else None

    def shading(material: Json) -> Shading:
        """Roughness is the green of one image, and metalness its blue."""
        model = material.get("pbrMetallicRoughness", {})
        packed, base = image_of(model.get("metallicRoughnessTexture")), image_of(model.get("baseColorTexture"))
        return Shading(
            model.get("roughnessFactor", 1.0),
            model.get(
                "metallicFactor", float(bool(packed))
            ),  # glTF's default is 1, which careless exporters never mean
            image_of(material.get("normalTexture")),
            Channel.of(packed, 1),
            Channel.of(packed, 2),
            Channel.of(base, ALPHA) if material.get("alphaMode") in ("MASK", "BLEND") else None,
        )

    def surface(mesh: Any) -> Surface:
        triangles, visual = np.array(mesh.triangles), mesh.visual
        normals = np.array(mesh.vertex_normals)[mesh.faces]
        material = header["materials"][int(visual.material.name)] if visual.kind == "texture" else {}
        extensions = material.get("extensions", {})
        model = extensions.get("KHR_materials_pbrSpecularGlossiness") or material.get("pbrMetallicRoughness", {})
        *linear, alpha = model.get("baseColorFactor", model.get("diffuseFactor", WHITE))
        red, green, blue = np.clip(linear, 0, 1) ** (1 / _GAMMA)
        clear = extensions.get("KHR_materials_transmission", {}).get("transmissionFactor", 0) > 0.5
        colour = red, green, blue, _GLASS if clear else alpha if material.get("alphaMode") == "BLEND" else 1.0
        texture = model.get("baseColorTexture") or model.get("diffuseTexture")
        mapped = texture or material.get("normalTexture") or model.get("metallicRoughnessTexture")
        if mapped and visual.uv is not None and image_of(mapped):
            uv = _mapped(visual.uv, mapped.get("extensions", {}).get("KHR_texture_transform", {}))
            return Surface(triangles, colour, image_of(texture), uv[mesh.faces], normals, shading(material))
        paint = visual.vertex_attributes.get("color") if material else visual.vertex_colors if visual.kind else None
        if paint is not None:
            whole = np.iinfo(paint.dtype).max if paint.dtype.kind == "u" else 1
            return _painted(triangles, np.asarray(paint)[mesh.faces, :3].mean(axis=1) / whole * linear)
        return Surface(triangles, colour if material else PLAIN, normals=normals, shading=shading(material))

    scene = _scene(header, buffers)
    meshes = {name: surface(mesh) for name, mesh in scene.geometry.items() if len(getattr(mesh, "faces", ()))}
    parents = scene.graph.transforms.parents  # a node with several materials has a child for each
    nodes = [node for node in scene.graph.nodes_geometry if submesh in ("", node, parents.get(node))]
    placed = [(matrix, meshes[name]) for matrix, name in map(scene.graph.get, nodes) if name in meshes]
    check_triangle_count(sum(len(mesh.triangles) for _, mesh in placed))
    about = header.get("asset", {})
    extras, notice = about["extras"] if isinstance(about.get("extras"), dict) else {}, str(about.get("copyright", ""))
    return MeshFile(
        tuple(mesh.moved(matrix) for matrix, mesh in placed),
        "+y",
        title=str(extras.get("title", "")),
        author=str(extras.get("author", notice)),
        licence=str(extras.get("license", "")),
        notice=notice,
    )
