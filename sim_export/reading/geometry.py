"""<geometry>, which SDF and URDF spell almost alike."""

from __future__ import annotations

import math
import xml.etree.ElementTree as ET
from dataclasses import replace
from pathlib import Path

import numpy as np

from sim_export.pose import Pose, vec3
from sim_export.reading.elements import UnreadableError, field, is_true, words
from sim_export.reading.meshes import png_of, shapes_of, triangles_of, visuals_of
from sim_export.reading.resources import Resources
from sim_export.shapes import GROUND, Box, Collider, Cylinder, Hull, Material, Mesh, Shape, Sphere, Visual
from sim_export.solids import drawn


def _sides(element: ET.Element, *names: str, count: int = 1) -> list[float]:
    values = [value for name in names for value in field(element, name, count)]
    if min(values) <= 0:
        raise UnreadableError(f"a <{element.tag}> has the size {values}")
    return values


def _primitive(element: ET.Element) -> Shape:
    match element.tag:
        case "box":
            return Box(vec3(_sides(element, "size", count=3)))
        case "cylinder":
            return Cylinder(*_sides(element, "radius", "length"))
        case "sphere":
            return Sphere(*_sides(element, "radius"))
        case "ellipsoid":
            return Hull(Sphere(1).vertices * _sides(element, "radii", count=3))
        case "capsule":
            radius, length = _sides(element, "radius", "length")
            return Hull(np.vstack([Sphere(radius).vertices + np.array([0, 0, end * length / 2]) for end in (-1, 1)]))
        case "cone":
            prism = Cylinder(*_sides(element, "radius", "length")).vertices
            return Hull(np.vstack([prism[prism[:, 2] < 0], (0, 0, prism[:, 2].max())]))
    raise UnreadableError(f"<{element.tag}> geometry is not supported")


def plane(pose: Pose = Pose()) -> Collider:
    """The ground under a pose's xy plane. Engines take a plane as endless, whatever size it is given."""
    return Collider(GROUND, pose @ Pose((0.0, 0.0, -GROUND.size[2] / 2)))


class Geometries:
    """Reads each mesh file once."""

    def __init__(self, resources: Resources, with_visuals: bool) -> None:
        self.resources, self.with_visuals = resources, with_visuals
        self._shapes: dict[object, list[Shape]] = {}
        self._visuals: dict[object, list[Visual]] = {}
        self._textures: dict[Path, bytes] = {}

    def file(self, mesh: ET.Element, beside: Path) -> Path:
        return self.resources.find(mesh.get("filename") or words(mesh, "uri"), beside)

    def _mesh_shapes(self, mesh: ET.Element, beside: Path) -> list[Shape]:
        scale, centred = vec3(field(mesh, "scale", 3, "1 1 1")), is_true(mesh.findtext("submesh/center"))
        key = self.file(mesh, beside), words(mesh, "submesh/name"), scale, centred
        if not all(scale):
            raise UnreadableError(f"{key[0].name} has the scale {list(scale)}")
        if key not in self._shapes:
            corners = triangles_of(key[0], key[1]) * scale
            if centred:
                corners -= (corners.min(axis=(0, 1)) + corners.max(axis=(0, 1))) / 2
            self._shapes[key] = [*shapes_of(corners[:, ::-1] if math.prod(scale) < 0 else corners)]
        return self._shapes[key]

    def colliders(self, collision: ET.Element, pose: Pose, beside: Path) -> list[Collider]:
        element = collision.find("geometry/*")
        if element is None:
            raise UnreadableError(f"the collision {collision.get('name', '')!r} has no geometry")
        if element.tag == "empty":
            return []
        if element.tag == "plane":
            x, y, z = field(element, "normal", 3, "0 0 1")
            return [plane(pose @ Pose(rpy=(0.0, math.atan2(math.hypot(x, y), z), math.atan2(y, x))))]
        shapes = self._mesh_shapes(element, beside) if element.tag == "mesh" else [_primitive(element)]
        return [Collider(shape, pose) for shape in shapes]

    def _texture(self, path: Path) -> bytes:
        from PIL import Image

        if path not in self._textures:
            try:
                with Image.open(path) as image:
                    self._textures[path] = png_of(image)
            except (OSError, Image.DecompressionBombError) as error:
                raise UnreadableError(f"{path.name} is not a readable image") from error
        return self._textures[path]

    def visuals(
        self, visual: ET.Element, pose: Pose, beside: Path, colour: list[float] | None, texture: Path | None
    ) -> list[Visual]:
        """`colour` and `texture`, where given, take the place of a mesh's own."""
        element = visual.find("geometry/*")
        if element is None or element.tag in ("plane", "empty", "heightmap", "polyline", "image"):
            return []
        if element.tag == "mesh":
            key = self.file(element, beside), words(element, "submesh/name"), vec3(field(element, "scale", 3, "1 1 1"))
            if key not in self._visuals:
                self._visuals[key] = visuals_of(*key, self.with_visuals)
            visuals = self._visuals[key]
        else:
            visuals = [drawn(Collider(_primitive(element)))]
        if colour and self.with_visuals:
            tint = (*vec3(colour[:3]), colour[3])
            png = self._texture(texture) if texture else None
            visuals = [replace(each, material=Material(tint, png or each.material.texture)) for each in visuals]
        return [placed(each, pose) for each in visuals]


def placed(visual: Visual, pose: Pose) -> Visual:
    """A visual has no pose of its own, so its mesh is moved."""
    if pose == Pose():
        return visual
    mesh, normals = visual.mesh, (visual.mesh.normals * np.sign(visual.scale)) @ pose.rotation.T
    faces = mesh.faces[:, ::-1] if math.prod(visual.scale) < 0 else mesh.faces
    return Visual(Mesh(pose.apply(visual.vertices), faces, normals, mesh.uv), visual.material)
