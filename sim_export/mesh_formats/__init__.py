"""Readers of mesh files, one for each format. They serve the certificate and the asset importer alike."""

from __future__ import annotations

import io
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import PurePath

import numpy as np

from sim_export.errors import ModelError, VipsceneError
from sim_export.mesh_formats.collada import read_collada
from sim_export.mesh_formats.gltf import read_gltf
from sim_export.mesh_formats.obj import read_obj
from sim_export.mesh_formats.surface import Fetch, MeshFile, Surface, check_triangle_count
from sim_export.writers.meshfiles import STL_FACET

_STL_HEADER = 84  # bytes, the last four of which count the triangles


def _read_bare(kind: str, content: bytes, fetch: Fetch, submesh: str) -> MeshFile:
    """Read a format that has no materials, unit or named parts."""
    count = int.from_bytes(content[_STL_HEADER - 4 : _STL_HEADER], "little")
    if kind == "stl" and len(content) == _STL_HEADER + STL_FACET.itemsize * count:  # ours, without loading trimesh
        triangles = np.frombuffer(content, STL_FACET, offset=_STL_HEADER)["corners"].astype(float)
    else:
        import trimesh

        mesh = trimesh.load_mesh(io.BytesIO(content), kind, process=False)
        triangles = np.array(mesh.triangles).reshape(-1, 3, 3)
    return MeshFile(() if submesh else (Surface(triangles),), "+z", has_frame=False)


def _read_obj(content: bytes, fetch: Fetch, submesh: str) -> MeshFile:
    return MeshFile(tuple(read_obj(content, fetch, submesh, with_normals=True)), "+y", has_frame=False)


READERS: dict[str, Callable[[bytes, Fetch, str], MeshFile]] = {
    ".glb": read_gltf,
    ".gltf": read_gltf,
    ".obj": _read_obj,
    ".dae": read_collada,
    ".stl": partial(_read_bare, "stl"),
    ".ply": partial(_read_bare, "ply"),
}
"""By suffix. Each takes the file's content, a way to fetch the files that it names, and a submesh's name or ""."""


def read_mesh(name: str, content: bytes, fetch: Fetch, submesh: str = "") -> MeshFile:
    """Read the mesh file called `name`, or only its parts that are called `submesh`."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in READERS:
        raise ModelError(f"only {', '.join(READERS)} meshes are read")
    try:
        with warnings.catch_warnings(action="ignore"):
            mesh = READERS[suffix](content, fetch, submesh)
    except (ModelError, VipsceneError, ImportError, MemoryError):
        raise
    except Exception as error:  # the parsers raise whatever a broken file makes them trip over
        raise ModelError(f"it is damaged ({type(error).__name__}: {error})") from error
    check_triangle_count(sum(len(surface.triangles) for surface in mesh.surfaces))
    if not all(np.isfinite(surface.triangles).all() for surface in mesh.surfaces):
        raise ModelError("some of its coordinates are not finite numbers")
    return mesh
