"""Mesh files, named by their content.

One OBJ and PNG a material, and one binary STL a hull, is what PyBullet, Gazebo and MuJoCo all read.
"""

from __future__ import annotations

import hashlib
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array
from sim_export.shapes import Concave, Hull, Material, Mesh, Visual
from sim_export.solids import face_normals, outward_triangles
from sim_export.writers.markup import text

STL_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attributes", "<u2")])
_obj_bodies: WeakKeyDictionary[Mesh, bytes] = WeakKeyDictionary()


def _lines(pattern: str, rows: NDArray[np.generic]) -> str:
    return (pattern * len(rows)) % tuple(rows.ravel().tolist())


def _obj_body(mesh: Mesh) -> bytes:
    if mesh not in _obj_bodies:
        pattern = "{0}/1/{0}" if mesh.uv is None else "{0}/{0}/{0}"
        corners = np.array(list(map(pattern.format, map(str, range(1, len(mesh.vertices) + 1)))), object)
        _obj_bodies[mesh] = (
            _lines("v %.5f %.5f %.5f\n", mesh.vertices)
            + ("vt 0 0\n" if mesh.uv is None else _lines("vt %.4f %.4f\n", mesh.uv))
            + _lines("vn %.2f %.2f %.2f\n", mesh.normals)
            + _lines("f %s %s %s\n", corners[mesh.faces])
        ).encode()
    return _obj_bodies[mesh]


def _stl(corners: Array) -> bytes:
    facets = np.zeros(len(corners), STL_FACET)
    facets["normal"], facets["corners"] = face_normals(corners), corners
    return bytes(80) + len(facets).to_bytes(4, "little") + facets.tobytes()


class MeshFiles:
    """Writes into one folder, each content once, and gives the files' names."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self._names: dict[object, str] = {}

    def store(self, content: bytes, suffix: str) -> str:
        if content not in self._names:
            self._names[content] = hashlib.sha256(content).hexdigest()[:16] + suffix
            (self.folder / self._names[content]).write_bytes(content)
        return self._names[content]

    def collider(self, shape: Hull | Concave) -> str:
        if shape not in self._names:
            self._names[shape] = self.store(_stl(outward_triangles(shape)), ".stl")
        return self._names[shape]

    @staticmethod
    def identity(mesh: Mesh) -> bytes:
        """Equal for meshes whose files would be."""
        return _obj_body(mesh)

    def texture(self, png: bytes) -> str:
        return self.store(png, ".png")

    def visual(self, visual: Visual) -> str:
        key = visual.mesh, visual.material
        if key not in self._names:
            name, library = self._material(visual.material)
            self._names[key] = self.store(f"mtllib {library}\nusemtl {name}\n".encode() + _obj_body(key[0]), ".obj")
        return self._names[key]

    def _material(self, material: Material) -> tuple[str, str]:
        """Its name, unique because Gazebo mixes up materials of one name, and its file."""
        colour = text(np.round(material.colour[:3], 4))
        body = f"Ka {colour}\nKd {colour}\nKs 0.05 0.05 0.05\nd {material.colour[3]:.3g}\n"
        if material.texture is not None:
            body += f"map_Kd {self.texture(material.texture)}\n"
        name = "m" + hashlib.sha256(body.encode()).hexdigest()[:12]
        return name, self.store(f"newmtl {name}\n{body}".encode(), ".mtl")
