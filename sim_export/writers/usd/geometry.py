"""A world's meshes in a binary layer of their own, which keeps world.usda small enough to read."""

from __future__ import annotations

from typing import Any

import numpy as np
from pxr import Gf, Sdf, Vt

from sim_export.pose import Array
from sim_export.shapes import Concave, Hull, Mesh
from sim_export.solids import face_normals, outward_triangles
from sim_export.writers.meshfiles import MeshFiles
from sim_export.writers.usd.specs import TYPES, Prim, define, new_layer, put

FILE = "meshes.usdc"


def _vectors(values: Array, digits: int) -> Any:
    kind = Vt.Vec3fArray if values.shape[1] == 3 else Vt.Vec2fArray
    return kind.FromNumpy((values.round(digits) + 0.0).astype(np.float32))


def put_extent(prim: Prim, points: Array) -> None:
    columns = np.ascontiguousarray(points.T)
    put(prim, "extent", TYPES.Float3Array, _vectors(np.array([columns.min(axis=1), columns.max(axis=1)]), 6))


def put_half_sides(prim: Prim, x: float, y: float, z: float) -> None:
    """The extent of a shape about its origin."""
    corner = Gf.Vec3f(round(x, 6), round(y, 6), round(z, 6))
    put(prim, "extent", TYPES.Float3Array, Vt.Vec3fArray([-corner, corner]))


class Geometry:
    """Defines each mesh once, and gives references to it. `prefix` leads from the world's layer to the mesh files."""

    def __init__(self, files: MeshFiles, prefix: str) -> None:
        self._files, self._asset, self._layer = files, f"./{prefix}{FILE}", new_layer(".usdc")
        self._root = define(self._layer, "Meshes", "Scope")
        self._layer.defaultPrim = self._root.name
        self._prims: dict[object, Prim] = {}

    def _define(self, key: object, vertices: Array, faces: Any) -> Prim:
        prim = self._prims[key] = define(self._root, f"mesh_{len(self._prims)}", "Mesh")
        put(prim, "points", TYPES.Point3fArray, _vectors(vertices, 6))
        put(prim, "faceVertexCounts", TYPES.IntArray, Vt.IntArray.FromNumpy(np.full(faces.size // 3, 3, np.int32)))
        put(prim, "faceVertexIndices", TYPES.IntArray, Vt.IntArray.FromNumpy(faces.astype(np.int32).ravel()))
        put(prim, "subdivisionScheme", TYPES.Token, "none", uniform=True)
        put_extent(prim, vertices)
        return prim

    def visual(self, mesh: Mesh) -> Any:
        if (key := self._files.identity(mesh)) not in self._prims:
            used = np.bincount(mesh.faces.ravel(), minlength=len(mesh.vertices)) > 0
            prim = self._define(key, mesh.vertices[used], (used.cumsum() - 1)[mesh.faces])
            put(prim, "normals", TYPES.Normal3fArray, _vectors(mesh.normals[used], 3)).SetInfo(
                "interpolation", "vertex"
            )
            if mesh.uv is not None:
                uv = put(prim, "primvars:st", TYPES.TexCoord2fArray, _vectors(mesh.uv[used], 4))
                uv.SetInfo("interpolation", "vertex")
        return Sdf.Reference(self._asset, self._prims[key].path)

    def collider(self, shape: Hull | Concave) -> Any:
        if (key := self._files.collider(shape)) not in self._prims:
            corners = outward_triangles(shape)
            prim = self._define(key, *np.unique(corners.reshape(-1, 3), axis=0, return_inverse=True))
            put(prim, "normals", TYPES.Normal3fArray, _vectors(face_normals(corners), 4)).SetInfo(
                "interpolation", "uniform"
            )
        return Sdf.Reference(self._asset, self._prims[key].path)

    def save(self) -> None:
        if not self._layer.Export(str(self._files.folder / FILE)):
            raise OSError(f"{self._files.folder / FILE} could not be written")
