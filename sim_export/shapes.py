"""What a link collides with and what it looks like."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array, Pose, Vec3, unit

HULL_MARGIN = 0.001
"""Metres by which PyBullet pads a hull on every side."""
DEFAULT_MASK = 0xFF
"""The collision mask that Gazebo gives a shape that states none."""

MAPS = ("albedo", "normal", "roughness", "metalness")

_CUBE = np.array(list(itertools.product((-0.5, 0.5), repeat=3)))
_ANGLES = np.linspace(0, 2 * np.pi, 32, endpoint=False)
_PRISM = np.array([(np.cos(at), np.sin(at), z) for z in (-0.5, 0.5) for at in _ANGLES])
_BALL = np.array(
    [
        (np.cos(up) * np.cos(at), np.cos(up) * np.sin(at), np.sin(up))
        for up in np.linspace(-np.pi / 2, np.pi / 2, 17)
        for at in _ANGLES
    ]
)


@dataclass(frozen=True)
class Box:
    """Centred on its origin."""

    size: Vec3

    @property
    def vertices(self) -> Array:
        return _CUBE * self.size


@dataclass(frozen=True)
class Cylinder:
    """Centred on its origin, along z."""

    radius: float
    length: float

    @property
    def vertices(self) -> Array:
        """The 32-sided prism that PyBullet puts in a cylinder's place."""
        return _PRISM * (self.radius, self.radius, self.length)


@dataclass(frozen=True, eq=False)
class Hull:
    """The convex hull of (n, 3) vertices, which must not all lie in a plane."""

    vertices: Array


@dataclass(frozen=True)
class Sphere:
    radius: float

    @property
    def vertices(self) -> Array:
        """Rings of points on it, with both poles and the equator among them."""
        return self.radius * _BALL


@dataclass(frozen=True, eq=False)
class Concave:
    """A surface of triangles, as others' worlds have them: (n, 3) vertices and (m, 3) faces."""

    vertices: Array
    faces: NDArray[np.int64]


Shape = Box | Cylinder | Hull | Sphere | Concave
GROUND = Box((2100.0, 2100.0, 10.0))
"""What stands for a plane. It is as wide as Gazebo Harmonic's, past whose edge things fall."""


@dataclass(frozen=True)
class Collider:
    """A collision shape. In the worlds that we make it is a box, a cylinder or a hull."""

    shape: Shape
    link_from_shape: Pose = Pose()
    mask: int = DEFAULT_MASK
    """Two colliders collide only if their masks share a bit."""
    friction: float | None = None
    """If it is not its link's. URDF and PyBullet have only the link's."""

    @cached_property
    def vertices(self) -> Array:
        """(n, 3), in the link's frame."""
        return self.link_from_shape.apply(self.shape.vertices)


@dataclass(frozen=True, eq=False)
class Mesh:
    """Triangles, counter-clockwise from outside.

    `vertices` and `normals` are (n, 3), `faces` (m, 3), and `uv` (n, 2) with v upwards; textures repeat.
    """

    vertices: Array
    faces: NDArray[np.int64]
    normals: Array
    uv: Array | None = None

    @classmethod
    def joined(cls, meshes: Sequence[Mesh]) -> Mesh:
        firsts = np.cumsum([0, *(len(m.vertices) for m in meshes[:-1])])
        return cls(
            np.vstack([m.vertices for m in meshes]),
            np.vstack([m.faces + first for m, first in zip(meshes, firsts, strict=True)]),
            np.vstack([m.normals for m in meshes]),
            np.vstack([np.zeros((len(m.vertices), 2)) if m.uv is None else m.uv for m in meshes]),
        )

    def moved(self, pose: Pose) -> Mesh:
        if pose == Pose():  # the same object, so that what is cached for it stays shared
            return self
        return Mesh(pose.apply(self.vertices), self.faces, self.normals @ pose.rotation.T, self.uv)


@dataclass(frozen=True)
class Material:
    """An RGBA colour from 0 to 1 as on a screen, which multiplies the texture. Images are PNG files."""

    colour: tuple[float, float, float, float] = (1.0, 1.0, 1.0, 1.0)
    texture: bytes | None = None
    """Where it has an alpha channel, that cuts the surface out."""
    roughness: float = 0.8
    metalness: float = 0.0
    emission: float = 0.0
    """The share of its colour that it shows with no light on it."""
    normal_map: bytes | None = None
    """In tangent space, with green up, as in OpenGL."""
    roughness_map: bytes | None = None
    metalness_map: bytes | None = None
    """Each multiplies its number."""

    @property
    def maps(self) -> dict[str, bytes]:
        """The images that it has, by the names that SDF gives them."""
        pngs = self.texture, self.normal_map, self.roughness_map, self.metalness_map
        return {name: png for name, png in zip(MAPS, pngs, strict=True) if png is not None}


BuildingPart = Literal["outside", "wall", "floor", "ceiling", "window"]


@dataclass(frozen=True)
class Visual:
    """A mesh of one material in the link's frame. Copies that differ only in `scale` share one file."""

    mesh: Mesh
    material: Material
    scale: Vec3 = (1.0, 1.0, 1.0)
    part: BuildingPart | None = None
    """What it is of the shell. That gives it a class of its own, in place of its model's."""

    @property
    def vertices(self) -> Array:
        """(n, 3), in the link's frame."""
        return self.mesh.vertices * self.scale

    def moved(self, pose: Pose) -> Visual:
        """A visual has no pose of its own, so its mesh is scaled and moved."""
        mesh = self.mesh
        if self.scale != (1, 1, 1):
            faces = mesh.faces[:, ::-1] if math.prod(self.scale) < 0 else mesh.faces
            mesh = Mesh(self.vertices, faces, unit(mesh.normals / self.scale), mesh.uv)
        return Visual(mesh.moved(pose), self.material, part=self.part)
