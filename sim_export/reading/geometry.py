"""Loading a <geometry>, which SDF and URDF spell almost alike, as collision shapes or as surfaces to draw."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from sim_export.errors import ModelError
from sim_export.mesh_formats import read_mesh
from sim_export.mesh_formats.surface import MeshFile, Surface, affine, triangles_of
from sim_export.mesh_formats.textures import open_image
from sim_export.pose import Vec3, vec3
from sim_export.reading.convex import shapes_of
from sim_export.reading.description import ParsedShape
from sim_export.reading.elements import field, is_true, value_of, words
from sim_export.reading.materials import colour_of, painted, shading_of, texture_name
from sim_export.reading.primitives import extruded, plane, primitive, terrain
from sim_export.reading.resources import BUFFERS, Resources
from sim_export.shapes import Collider, Shape
from sim_export.solids import outward_triangles

if TYPE_CHECKING:
    from PIL import Image

_MeshKey = tuple[Path, str, Vec3, bool]
"""A file, the submesh that is taken from it, its scale, and whether it is centred."""


def mesh_uri(mesh: ET.Element) -> str:
    return value_of(mesh, "filename") or words(mesh, "uri")


def load_mesh(path: Path, resources: Resources, submesh: str = "", *, materials: bool = True) -> MeshFile:
    """Read a mesh file with the files that it names. Without `materials` no texture is looked for."""

    def fetch(uri: str) -> bytes | None:
        return resources.fetch(uri, path) if materials or uri.lower().endswith(BUFFERS) else None

    return read_mesh(path.name, resources.read(path), fetch, submesh)


class Geometries:
    """Loads each mesh file once. Without `materials`, surfaces are plain."""

    def __init__(self, resources: Resources, materials: bool) -> None:
        self.resources, self.materials = resources, materials
        self._meshes: dict[tuple[Path, str], tuple[Surface, ...] | ModelError] = {}
        self._shapes: dict[_MeshKey, list[Shape]] = {}
        self._textures: dict[tuple[str, Path], Image.Image | None] = {}

    def mesh_key(self, mesh: ET.Element, beside: Path) -> _MeshKey:
        path = self.resources.find(mesh_uri(mesh), beside)
        uniform = len(value_of(mesh, "scale").split()) == 1 and "," not in value_of(mesh, "scale")  # as PyBullet allows
        scale = vec3(field(mesh, "scale", 1) * 3 if uniform else field(mesh, "scale", 3, "1 1 1"))
        if not all(scale):
            raise ModelError(f"{path.name} has the scale {list(scale)}")
        submesh = words(mesh, "submesh/name")
        return path, submesh, scale, bool(submesh) and is_true(mesh.findtext("submesh/center"))

    def _in_file(self, path: Path, submesh: str) -> tuple[Surface, ...]:
        """A submesh that the file lacks stands for the whole mesh, which is what Harmonic's engine collides with."""
        if (path, submesh) not in self._meshes:
            try:
                mesh = load_mesh(path, self.resources, submesh, materials=self.materials)
                self._meshes[path, submesh] = tuple(each for each in mesh.surfaces if len(each.triangles))
            except ModelError as error:
                self._meshes[path, submesh] = ModelError(f"{path.name}: {error}")
        if isinstance(surfaces := self._meshes[path, submesh], ModelError):
            raise surfaces
        return self._in_file(path, "") if submesh and not surfaces else surfaces

    def _mesh_surfaces(self, key: _MeshKey) -> list[Surface]:
        path, submesh, scale, centred = key
        surfaces, shift = self._in_file(path, submesh), np.zeros(3)
        if centred and surfaces:
            corners = triangles_of(surfaces) * scale
            shift = -(corners.min(axis=(0, 1)) + corners.max(axis=(0, 1))) / 2
        return [surface.moved(affine(np.diag(scale), shift)) for surface in surfaces]

    def _bare_surfaces(self, shape: ParsedShape, element: ET.Element) -> list[Surface]:
        match element.tag:
            case "mesh":
                return self._mesh_surfaces(self.mesh_key(element, shape.file))
            case "polyline":
                return [Surface(extruded(shape.element.findall("geometry/polyline")))]
            case "heightmap":
                image = self.resources.find(words(element, "uri"), shape.file)
                return [Surface(terrain(element, self.resources.read(image)))]
        return [Surface(outward_triangles(primitive(element)))]

    def colliders(self, collision: ParsedShape) -> list[Collider]:
        element = collision.element.find("geometry/*")
        if element is None or element.tag == "empty":
            return []
        if element.tag == "plane":
            return [plane(element, collision.link_from_shape)]
        if element.tag == "mesh":
            key = self.mesh_key(element, collision.file)
            if key not in self._shapes:
                if not (surfaces := self._mesh_surfaces(key)):
                    raise ModelError(f"{key[0].name} holds no triangles")
                self._shapes[key] = [*shapes_of(triangles_of(surfaces))]
            shapes = self._shapes[key]
        elif element.tag in ("polyline", "heightmap"):
            shapes = [*shapes_of(triangles_of(self._bare_surfaces(collision, element)))]
        else:
            shapes = [primitive(element)]
        return [Collider(shape, collision.link_from_shape) for shape in shapes]

    def surfaces(self, visual: ParsedShape) -> list[Surface]:
        """In the visual's own frame. A plane has no edge, so it gives none."""
        element = visual.element.find("geometry/*")
        if element is None or element.tag in ("empty", "plane", "image"):
            return []
        surfaces = self._bare_surfaces(visual, element)
        if not self.materials:
            return surfaces

        def image(name: str) -> Image.Image | None:
            if (key := (name, visual.file)) not in self._textures:
                self._textures[key] = open_image(self.resources.fetch(*key)) if name else None
            return self._textures[key]

        texture, shading = image(texture_name(visual, self.resources)), shading_of(visual.element, image)
        return [painted(surface, colour_of(visual.element), texture, shading) for surface in surfaces]
