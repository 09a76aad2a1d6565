"""Mesh files, named by their content.

One OBJ and PNG a material, and one binary STL a hull, is what PyBullet, Gazebo and MuJoCo all read.
"""

from __future__ import annotations

import hashlib
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np
import orjson
from numpy.typing import NDArray

from sim_export.pose import Array
from sim_export.shapes import Concave, Hull, Material, Mesh, Visual
from sim_export.solids import distinct, face_normals, outward_triangles
from sim_export.writers.markup import text

STL_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("attributes", "<u2")])
_obj_bodies: WeakKeyDictionary[Mesh, bytes] = WeakKeyDictionary()


def _as_json(array: NDArray[np.generic]) -> bytes:
    """orjson prints an array's numbers several times as fast as Python does, each with no more digits than it needs."""
    return orjson.dumps(np.ascontiguousarray(array), option=orjson.OPT_SERIALIZE_NUMPY)


def _lines(keyword: bytes, rows: Array, digits: int) -> tuple[bytes, NDArray[np.int64]]:
    """A line for each distinct row, and the number of each row's line."""
    first, places = distinct(rounded := rows.round(digits) + 0.0)
    numbers = _as_json(rounded[first])[2:-2].replace(b"],[", b"\n%s " % keyword).replace(b",", b" ")
    return b"%s %s\n" % (keyword, numbers), places + 1


def _obj_body(mesh: Mesh) -> bytes:
    if mesh not in _obj_bodies:
        uv = np.zeros((len(mesh.vertices), 2)) if mesh.uv is None else mesh.uv
        lines, numbers = zip(
            *map(_lines, (b"v", b"vt", b"vn"), (mesh.vertices, uv, mesh.normals), (5, 4, 2)), strict=True
        )
        corners = _as_json(np.column_stack(numbers)[mesh.faces])[3:-3]
        faces = corners.replace(b"]],[[", b"\nf ").replace(b"],[", b" ").replace(b",", b"/")
        _obj_bodies[mesh] = b"%s%s%sf %s\n" % (*lines, faces)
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
