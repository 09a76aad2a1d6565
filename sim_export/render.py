"""Pictures of models, by ray casting: no GPU, screen or system library is needed."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim_export.albedo import CLEAR, Albedo
from sim_export.pose import Array, Pose, Vec3, vec3
from sim_export.shapes import Mesh, Visual
from sim_export.triangles import Triangles
from sim_export.world import Model

_NEAR, _FAR = 0.02, 3000.0
_AMBIENT, _DIFFUSE = 0.62, 0.42
_LARGEST_TEXTURE = 1024  # texels each way
_BAND = 16_384  # rays that are cast and shaded at once, so that their arrays stay in the processor's cache
_ROUNDING = 0.01  # pixels by which single precision may move a corner
_NOTHING = Mesh(np.empty((0, 3)), np.empty((0, 3), np.int64), np.empty((0, 3)))


def _axes(towards_eye: ArrayLike, up: Vec3) -> Array:
    """(3, 3): a camera's right, up and back."""
    back = np.divide(towards_eye, np.linalg.norm(towards_eye))
    right = np.cross(up, back)
    right /= np.linalg.norm(right)
    return np.array([right, np.cross(back, right), back])


@dataclass(frozen=True)
class Camera:
    eye: Vec3
    target: Vec3
    fov: float = math.radians(50)
    """Vertical."""
    width: int = 640
    height: int = 480
    up: Vec3 = (0.0, 0.0, 1.0)

    @classmethod
    def framing(cls, points: Array, towards_eye: Vec3, width: int, height: int, up: Vec3 = (0, 0, 1)) -> Camera:
        """The camera that just holds (n, 3) points in view, from the given side."""
        fov = math.radians(24)
        axes = _axes(towards_eye, up)
        local = points @ axes.T
        centre = (local.min(axis=0) + local.max(axis=0)) / 2
        local -= centre
        slope = 0.95 * math.tan(fov / 2) * np.array([width / height, 1])
        distance = ((np.abs(local[:, :2]) / slope).max(axis=1) + local[:, 2]).max()
        return cls(vec3(centre @ axes + axes[2] * (distance + _NEAR)), vec3(centre @ axes), fov, width, height, up)

    @property
    def focal(self) -> float:
        """In pixels."""
        return self.height / 2 / math.tan(self.fov / 2)

    @property
    def near(self) -> float:
        """Metres along the optical axis within which nothing is seen."""
        return max(_NEAR, math.dist(self.eye, self.target) / 50)

    def local(self, points: Array) -> Array:
        """(n, 3) points of the world, as so far to the right, up and ahead."""
        return (points - self.eye) @ (_axes(np.subtract(self.eye, self.target), self.up).T * (1, 1, -1))

    def pixel_bounds(self, local: Array, faces: NDArray[np.int64]) -> tuple[Array, Array]:
        """(2, m) twice: the first and last column and row whose middle each face may cover. With none, first > last."""
        is_ahead, last = local[:, 2] >= self.near, np.array([[self.width - 1], [self.height - 1]])
        pixels = local.T[:2] / np.where(is_ahead, local[:, 2], 1) * [[self.focal], [-self.focal]] + last / 2
        a, b, c = (pixels.take(corner, axis=1) for corner in faces.T)
        low = np.ceil(np.minimum(np.minimum(a, b), c) - _ROUNDING).clip(min=0)
        high = np.minimum(np.floor(np.maximum(np.maximum(a, b), c) + _ROUNDING), last)
        corners_ahead = sum(is_ahead.take(corner).astype(np.int8) for corner in faces.T)
        low[:, corners_ahead < 3], high[:, corners_ahead < 3] = 0, last
        high[:, corners_ahead == 0] = -1
        return low, high


@dataclass(frozen=True, eq=False)
class View:
    rgb: NDArray[np.uint8]
    """(h, w, 3), on white."""
    depth: NDArray[np.float32]
    """(h, w), metres along the optical axis."""
    model: NDArray[np.int32]
    """(h, w), the index of the model seen, or -1."""


def _posed(visual: Visual, world_from_link: Pose) -> Mesh:
    normals = (visual.mesh.normals / visual.scale) @ world_from_link.rotation.T
    normals /= np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-12)
    return Mesh(world_from_link.apply(visual.vertices), visual.mesh.faces, normals, visual.mesh.uv)


class Studio:
    """Models ready for rendering. Faces are seen from their outer side only."""

    def __init__(self, models: Sequence[Model]) -> None:
        shown = [
            (index, visual.material, _posed(visual, model.world_from_model @ link.model_from_link))
            for index, model in enumerate(models)
            for link in model.links
            for visual in link.visuals
            if visual.material.colour[3] >= CLEAR
        ]
        self._mesh, counts = Mesh.joined([_NOTHING, *(mesh for *_, mesh in shown)]), [len(m.faces) for *_, m in shown]
        self._visuals = np.arange(len(shown), dtype=np.int32).repeat(counts)
        self._owners = np.array([index for index, *_ in shown], np.int32)
        self._albedo = Albedo([material for _, material, _ in shown], _LARGEST_TEXTURE)

    def _faces_in_view(self, camera: Camera, local: Array) -> tuple[NDArray[np.intp], list[int]]:
        """Those that are turned to the camera and may cover a pixel; and their first and last column and row."""
        low, high = camera.pixel_bounds(local, self._mesh.faces)
        faces = np.flatnonzero((low <= high).all(axis=0))
        a, b, c = local[self._mesh.faces[faces].T]
        faces = faces[np.einsum("md,md->m", np.cross(b - a, c - a), a) > 0]  # `local` is left-handed
        window = *low[:, faces].min(axis=1, initial=camera.width), *high[:, faces].max(axis=1, initial=-1)
        return faces, list(map(int, window))

    def view(self, camera: Camera, light: Vec3 = (0.45, -0.3, 0.85)) -> View:
        """Render with the light coming from the given direction."""
        shape, mesh = (camera.height, camera.width), self._mesh
        view = View(np.full((*shape, 3), 255, np.uint8), np.full(shape, _FAR, np.float32), np.full(shape, -1, np.int32))
        local = camera.local(mesh.vertices)
        faces, (left, top, right, bottom) = self._faces_in_view(camera, local)
        corners, visuals = mesh.faces[faces], self._visuals[faces]
        triangles = Triangles(local[corners])
        lit = _AMBIENT + _DIFFUSE * np.maximum(mesh.normals[corners] @ light / np.linalg.norm(light), 0)
        at_corners = np.array([lit.T, *np.asarray(mesh.uv)[corners].T], np.float32)
        at_corners[:, 1:] -= at_corners[:, :1]  # (3, 3, m): each value at a first corner, and its change to the others
        for first in range(top, bottom + 1, band := max(_BAND // camera.width, 1)):
            rows, columns = np.mgrid[first : min(first + band, bottom + 1), left : right + 1].reshape(2, -1)
            ways = np.ones((len(rows), 3), np.float32)
            ways[:, 0], ways[:, 1] = columns - (camera.width - 1) / 2, (camera.height - 1) / 2 - rows
            ways[:, :2] /= camera.focal
            hits = triangles.cast(ways * np.float32(camera.near), ways)
            met = np.flatnonzero(hits["primID"] >= 0)
            face, second, third, distance = (hits[name].take(met) for name in ("primID", "u", "v", "tfar"))
            shade, u, v = (a.take(face) + b.take(face) * second + c.take(face) * third for a, b, c in at_corners)
            visual, pixels = visuals.take(face), (rows * camera.width + columns).take(met)
            view.rgb.reshape(-1, 3)[pixels] = np.minimum(self._albedo.at(visual, u, v) * shade[:, None], 255)
            view.depth.reshape(-1)[pixels] = distance + camera.near
            view.model.reshape(-1)[pixels] = self._owners.take(visual)
        return view


@contextmanager
def studio(models: Sequence[Model]) -> Iterator[Studio]:
    yield Studio(models)


def portrait(model: Model, side: int = 256, towards_eye: Vec3 = (1.0, -0.55, 0.5)) -> View:
    """One model filling a square picture, by default from in front (+x), a little aside and above."""
    return Studio([model]).view(Camera.framing(model.visual_vertices(), towards_eye, side, side))
