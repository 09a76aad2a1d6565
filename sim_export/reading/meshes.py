"""Mesh files, as collision shapes and as visuals."""

from __future__ import annotations

import io
import re
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import coo_array
from scipy.spatial import ConvexHull, QhullError

from sim_export.meshfiles import STL_FACET
from sim_export.pose import Array, Vec3, vec3
from sim_export.reading.elements import UnreadableError, read_bytes
from sim_export.shapes import Concave, Hull, Material, Mesh, Visual
from sim_export.solids import area_vectors, faceted

MAX_TRIANGLES = 2_000_000
_SUFFIXES = (".stl", ".obj", ".dae", ".glb", ".gltf", ".ply")
_UNIT = re.compile(rb"<unit\b[^>]*\bmeter\s*=\s*[\"']([^\"']+)")
_DENT = 1e-4  # metres: a surface that is on average nearer than this to its hull is convex
_TEXTURE_SIDE = 512


def _plain_triangles(path: Path) -> Array | None:
    """Of a sound binary STL or an OBJ, which is all that our own worlds have: it spares them loading trimesh."""
    content, kind, corners = read_bytes(path), path.suffix.lower(), np.empty((0, 3, 3))
    if kind == ".stl" and len(content) == 84 + STL_FACET.itemsize * int.from_bytes(content[80:84], "little"):
        corners = np.frombuffer(content, STL_FACET, offset=84)["corners"].astype(float)
    elif kind == ".obj":
        from tinyobjloader import ObjReader

        reader = ObjReader()
        if reader.ParseFromString(content.decode("utf-8-sig", "replace"), ""):
            vertices = np.reshape(reader.GetAttrib().vertices, (-1, 3))
            faces = np.array([index.vertex_index for shape in reader.GetShapes() for index in shape.mesh.indices], int)
            if len(faces) % 3 == 0 and ((faces >= 0) & (faces < len(vertices))).all():
                corners = vertices[faces].reshape(-1, 3, 3)
    return corners if 0 < len(corners) <= MAX_TRIANGLES and np.isfinite(corners).all() else None


def _pieces(path: Path, materials: bool, submesh: str) -> list[Any]:
    """A file's `trimesh.Trimesh`es, in metres. As in Gazebo, its up axis is not heeded."""
    import trimesh

    resolver = trimesh.resolvers.FilePathResolver(str(path), allow_anywhere=True)
    content, kind = read_bytes(path), path.suffix.lower()[1:]
    options: dict[str, Any] = {"skip_materials": not materials} if kind != "dae" else {}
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
    if not submesh and (corners := _plain_triangles(path)) is not None:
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
    area = np.linalg.norm(area_vectors(corners), axis=1).sum()
    whole = abs(hull.volume - volume) < min(_DENT * hull.area, hull.volume / 100) and abs(area / hull.area - 1) < 0.01
    return Hull(points[hull.vertices]) if whole else None


def shapes_of(corners: Array) -> list[Hull | Concave]:
    """A hull for each connected piece that is convex, and the other triangles as they are."""
    if hull := _as_hull(corners):
        return [hull]
    from scipy.sparse.csgraph import connected_components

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
    if not materials:
        return [Visual(faceted(triangles_of(path, submesh)), Material(), scale)]
    visuals = []
    for piece in _checked(path, materials, submesh):
        uv = getattr(piece.visual, "uv", None)
        uv = np.array(uv) if uv is not None and len(uv) == len(piece.vertices) else None
        mesh = Mesh(np.array(piece.vertices), np.array(piece.faces, np.int64), np.array(piece.vertex_normals), uv)
        visuals.append(Visual(mesh, _material(piece.visual), scale))
    return visuals
