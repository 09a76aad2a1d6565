"""Pictures of models, by ray casting: no GPU, screen or system library is needed."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from itertools import repeat

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim_export.drawing.albedo import CLEAR, Albedo
from sim_export.pose import Array, Pose, Vec3, unit, vec3
from sim_export.shapes import Mesh, Visual
from sim_export.solids import area_vectors
from sim_export.triangles import Triangles
from sim_export.world import Model

_NEAR, _FAR = 0.02, 3000.0
_AMBIENT, _DIFFUSE = 0.62, 0.42
_TEXELS = 1024  # each way, of a texture at most
_BATCH = 100_000  # faces that are placed and sifted at once, so that a large building takes little memory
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

    def rays(self, bounds: Array) -> Iterator[tuple[NDArray[np.intp], NDArray[np.float32]]]:
        """Band by band, pixels that cover (m, 4) `pixel_bounds`: their numbers, and (n, 3) rays that go 1 ahead."""
        for top in range(0, self.height, band := max(_BAND // self.width, 1)):
            within = bounds[(bounds[:, 1] < top + band) & (bounds[:, 3] >= top)]
            if len(within):
                rows = np.arange(top, min(top + band, self.height))
                columns = np.arange(within[:, 0].min(), within[:, 2].max() + 1).astype(np.intp)
                ways = np.ones((len(rows), len(columns), 3), np.float32)
                ways[..., 0] = (columns - (self.width - 1) / 2) / self.focal
                ways[..., 1] = ((self.height - 1) / 2 - rows[:, None]) / self.focal
                yield (rows[:, None] * self.width + columns).ravel(), ways.reshape(-1, 3)


@dataclass(frozen=True, eq=False)
class View:
    rgb: NDArray[np.uint8]
    """(h, w, 3), on white."""
    depth: NDArray[np.float32]
    """(h, w), metres along the optical axis."""
    model: NDArray[np.int32]
    """(h, w), the index of the model seen, or -1."""


@dataclass(frozen=True, eq=False)
class _Faces:
    """Those that are turned to a camera and may cover a pixel."""

    corners: Array
    """(m, 3, 3), in the camera's frame."""
    values: Array
    """(m, 3, 3): at each corner, the light and the texture's u and v."""
    visuals: NDArray[np.intp]
    """(m,): the index of each one's visual."""
    bounds: Array
    """(m, 4): its first column and row, and its last."""

    @classmethod
    def joined(cls, parts: Sequence[_Faces]) -> _Faces:
        return cls(*(np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(cls)))


class Studio:
    """Models ready for rendering. Faces are seen from their outer side only."""

    def __init__(self, models: Sequence[Model]) -> None:
        self._shown, owners = list[tuple[Visual, Pose]](), []
        for index, model in enumerate(models):
            for link in model.links:
                opaque = [visual for visual in link.visuals if visual.material.colour[3] >= CLEAR]
                self._shown += zip(opaque, repeat(model.world_from_model @ link.model_from_link))
                owners += [index] * len(opaque)
        self._owners, self._albedo = np.array(owners, np.int32), Albedo([v.material for v, _ in self._shown], _TEXELS)
        self._counts = np.array([len(visual.mesh.faces) for visual, _ in self._shown], np.intp)

    def _faces(self, visuals: NDArray[np.intp], camera: Camera, light: Vec3) -> _Faces:
        mesh = Mesh.joined([_NOTHING, *(Visual.moved(*self._shown[index]).mesh for index in visuals)])
        local = camera.local(mesh.vertices)
        low, high = camera.pixel_bounds(local, mesh.faces)
        kept = np.flatnonzero((low <= high).all(axis=0))
        corners = local[mesh.faces[kept]]
        is_facing = np.vecdot(area_vectors(corners), corners[:, 0]) > 0  # the camera's frame is left-handed
        faces = mesh.faces[kept := kept[is_facing]]
        cosines = mesh.normals[faces] @ unit(np.array(light, float))
        values = np.dstack([_AMBIENT + _DIFFUSE * cosines.clip(min=0), np.asarray(mesh.uv)[faces]])
        bounds = np.vstack([low[:, kept], high[:, kept]]).T
        return _Faces(corners[is_facing], values, visuals.repeat(self._counts[visuals])[kept], bounds)

    def view(self, camera: Camera, light: Vec3 = (0.45, -0.3, 0.85)) -> View:
        """Render with the light coming from the given direction."""
        shape = camera.height, camera.width
        view = View(np.full((*shape, 3), 255, np.uint8), np.full(shape, _FAR, np.float32), np.full(shape, -1, np.int32))
        batches = np.split(np.arange(len(self._shown)), np.flatnonzero(np.diff(self._counts.cumsum() // _BATCH)) + 1)
        faces = _Faces.joined([self._faces(batch, camera, light) for batch in batches])
        triangles, values = Triangles(faces.corners), np.array(faces.values.T, np.float32, order="C")
        values[:, 1:] -= values[:, :1]  # each at a first corner, and its change to the other two
        for pixels, ways in camera.rays(faces.bounds):
            hits = triangles.cast(ways * np.float32(camera.near), ways)
            met = np.flatnonzero(hits["primID"] >= 0)
            face, second, third, distance = (hits[name].take(met) for name in ("primID", "u", "v", "tfar"))
            shade, u, v = (a.take(face) + b.take(face) * second + c.take(face) * third for a, b, c in values)
            visual, seen = faces.visuals.take(face), pixels.take(met)
            view.rgb.reshape(-1, 3)[seen] = np.minimum(self._albedo.at(visual, u, v) * shade[:, None], 255)
            view.depth.reshape(-1)[seen] = distance + camera.near
            view.model.reshape(-1)[seen] = self._owners.take(visual)
        return view


@contextmanager
def studio(models: Sequence[Model]) -> Iterator[Studio]:
    yield Studio(models)


def portrait(model: Model, side: int = 256, towards_eye: Vec3 = (1.0, -0.55, 0.5)) -> View:
    """One model filling a square picture, by default from in front (+x), a little aside and above."""
    return Studio([model]).view(Camera.framing(model.visual_vertices(), towards_eye, side, side))
