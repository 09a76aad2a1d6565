"""Mesh files, as collision shapes and as visuals."""

from __future__ import annotations

import io
import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import ConvexHull, QhullError

from sim_export.pose import Array, Vec3, vec3
from sim_export.reading.elements import UnreadableError, read_bytes
from sim_export.shapes import Concave, Hull, Material, Mesh, Visual

MAX_TRIANGLES = 2_000_000
_SUFFIXES = (".stl", ".obj", ".dae", ".glb", ".gltf", ".ply")
_UNIT = re.compile(rb"<unit\b[^>]*\bmeter\s*=\s*[\"']([^\"']+)")
_DENT = 1e-4  # metres: a surface that is on average nearer than this to its hull is convex
_TEXTURE_SIDE = 512


@lru_cache(maxsize=4096)
def _small_stl(content: bytes) -> Array:
    """Remembered, since a world under repair is read many times."""
    from trimesh.exchange.stl import load_stl_binary

    loaded = load_stl_binary(io.BytesIO(content))
    return np.asarray(loaded["vertices"], float)[loaded["faces"]]


def _pieces(path: Path, materials: bool, submesh: str) -> list[Any]:
    """A file's `trimesh.Trimesh`es, in metres. As in Gazebo, its up axis is not heeded."""
    import trimesh

    resolver = trimesh.resolvers.FilePathResolver(str(path), allow_anywhere=True)
    content, kind = read_bytes(path), path.suffix.lower()[1:]
    options = {"skip_materials": not materials} if kind != "dae" else {}
    scene = trimesh.load_scene(io.BytesIO(content), file_type=kind, resolver=resolver, process=False, **options)
    unit = float(found[1]) if kind == "dae" and (found := _UNIT.search(content)) else 1.0
    pieces = []
    for node in scene.graph.nodes_geometry:
        transform, name = scene.graph[node]
        if isinstance(scene.geometry[name], trimesh.Trimesh) and submesh in ("", node, name):
            pieces.append(scene.geometry[name].copy().apply_transform(np.diag([unit, unit, unit, 1]) @ transform))
    return pieces


def _checked(path: Path, materials: bool, submesh: str) -> list[Any]:
    if path.suffix.lower() not in _SUFFIXES:
        raise UnreadableError(f"{path.name}: only {', '.join(_SUFFIXES)} meshes are read")
    try:
        pieces = [piece for piece in _pieces(path, materials, submesh) if len(piece.faces)]
        finite = all(np.isfinite(piece.vertices[piece.faces]).all() for piece in pieces)
    except (ImportError, MemoryError):
        raise
    except Exception as error:  # the loaders raise whatever a broken file makes them trip over
        raise UnreadableError(f"{path.name} is not a readable mesh") from error
    if not pieces or not finite:
        raise UnreadableError(f"{path.name} holds no {f'submesh {submesh!r}' if submesh else 'sound triangles'}")
    if sum(len(piece.faces) for piece in pieces) > MAX_TRIANGLES:
        raise UnreadableError(f"{path.name} has more than {MAX_TRIANGLES} triangles")
    return pieces


def triangles_of(path: Path, submesh: str = "") -> Array:
    """(m, 3, 3)."""
    if path.suffix == ".stl" and 84 < path.stat().st_size < 20_000 and not submesh:
        content = path.read_bytes()
        is_binary = len(content) == 84 + 50 * int.from_bytes(content[80:84], "little")
        if is_binary and np.isfinite(corners := _small_stl(content)).all():
            return corners
    return np.vstack([piece.triangles for piece in _checked(path, False, submesh)])


def _as_hull(corners: Array) -> Hull | None:
    """If the triangles are the whole outside of a convex solid."""
    points = corners.reshape(-1, 3)
    try:
        hull = ConvexHull(points)
    except QhullError:
        return None
    volume = np.linalg.det(corners - points.mean(axis=0)).sum() / 6
    area = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1).sum() / 2
    whole = abs(hull.volume - volume) < min(_DENT * hull.area, hull.volume / 100) and abs(area / hull.area - 1) < 0.01
    return Hull(points[hull.vertices]) if whole else None


def shapes_of(corners: Array) -> list[Hull | Concave]:
    """A hull for each connected piece that is convex, and the other triangles as they are."""
    if hull := _as_hull(corners):
        return [hull]
    vertices, faces = np.unique(corners.reshape(-1, 3).round(7), axis=0, return_inverse=True)
    faces = faces.reshape(-1, 3)
    edges = coo_array((np.ones(faces.size), (faces.ravel(), np.roll(faces, 1, 1).ravel())), (len(vertices),) * 2)
    piece_of = connected_components(edges, directed=False)[1][faces[:, 0]]
    order = np.argsort(piece_of, kind="stable")
    pieces = np.split(order, np.flatnonzero(np.diff(piece_of[order])) + 1)
    shapes: list[Hull | Concave] = []
    for piece in pieces:
        used, own = np.unique(faces[piece], return_inverse=True)
        shapes.append(_as_hull(corners[piece]) or Concave(vertices[used], own.reshape(-1, 3)))
    return shapes if len(pieces) <= 256 else [Concave(vertices, faces)]


def png_of(image: Any) -> bytes:
    """A Pillow image as a small texture."""
    small, file = image.convert("RGB"), io.BytesIO()
    small.thumbnail((_TEXTURE_SIDE, _TEXTURE_SIDE))
    small.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _material(look: Any) -> Material:
    material = getattr(look, "material", None)
    if material is None:
        return Material((0.75, 0.75, 0.75, 1.0))
    image = getattr(material, "baseColorTexture", None) or getattr(material, "image", None)
    if image is not None and look.uv is not None and min(image.size) > 2:
        return Material(texture=png_of(image))
    return Material((*vec3(np.asarray(material.main_color[:3]) / 255), 1.0))


def visuals_of(path: Path, submesh: str, scale: Vec3, materials: bool) -> list[Visual]:
    visuals = []
    for piece in _checked(path, materials, submesh):
        uv = getattr(piece.visual, "uv", None)
        uv = np.array(uv) if uv is not None and len(uv) == len(piece.vertices) else None
        normals = np.array(piece.vertex_normals) if materials else np.zeros((len(piece.vertices), 3))
        mesh = Mesh(np.array(piece.vertices), np.array(piece.faces, np.int64), normals, uv)
        visuals.append(Visual(mesh, _material(piece.visual) if materials else Material(), scale))
    return visuals
