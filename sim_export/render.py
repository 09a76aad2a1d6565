"""Pictures of models, from PyBullet's software renderer: no GPU, screen or system library is needed."""

from __future__ import annotations

import math
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim_export.native import Bullet, bullet
from sim_export.pose import Array, Pose, Vec3, vec3
from sim_export.shapes import Material, Mesh, Visual
from sim_export.world import Model

_FACES_PER_SHAPE = 40_000  # PyBullet takes at most 131,072 vertices in one call
_NEAR, _FAR = 0.02, 3000.0
_CLEAR = 0.5  # the renderer has no transparency, so glass clearer than this is left out
_ROUNDING = 0.01  # pixels by which the renderer's single precision may move a corner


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

    def may_show(self, mesh: Mesh) -> NDArray[np.bool_]:
        """(m,): false for each face that is turned away, or that falls between the points at which pixels are taken."""
        local = (mesh.vertices - self.eye) @ _axes(np.subtract(self.eye, self.target), self.up).T
        depth = -local[:, 2]
        if depth.min(initial=np.inf) < _NEAR:
            return np.ones(len(mesh.faces), bool)
        pixels = local.T[:2] / depth * (self.height / 2 / math.tan(self.fov / 2)) + [
            [self.width / 2],
            [self.height / 2],
        ]
        a, b, c = (pixels[:, corner] for corner in mesh.faces.T)
        low, high = np.minimum(np.minimum(a, b), c), np.maximum(np.maximum(a, b), c)
        is_facing = (b[0] - a[0]) * (c[1] - a[1]) >= (b[1] - a[1]) * (c[0] - a[0])
        return np.asarray(is_facing & (np.ceil(low - _ROUNDING) <= high + _ROUNDING).all(axis=0))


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
    """Models loaded for rendering. Faces are seen from their outer side only."""

    def __init__(self, client: Bullet, scratch: Path, models: Sequence[Model], only_for: Camera | None) -> None:
        self._client, self._scratch = client, scratch
        self._textures: dict[bytes, int] = {}
        self._owners: list[int] = []
        for index, model in enumerate(models):
            alike = defaultdict(list)  # a body costs far more than a triangle, so there is one for each material
            for link in model.links:
                for visual in link.visuals:
                    if visual.material.colour[3] >= _CLEAR:
                        alike[visual.material].append(_posed(visual, model.world_from_model @ link.model_from_link))
            for material, meshes in alike.items():
                mesh = Mesh.joined(meshes)
                self._add(
                    replace(mesh, faces=mesh.faces[only_for.may_show(mesh)]) if only_for else mesh, material, index
                )

    def _texture(self, png: bytes) -> int:
        if png not in self._textures:
            path = self._scratch / f"{len(self._textures)}.png"
            path.write_bytes(png)
            self._textures[png] = self._client.loadTexture(str(path))
        return self._textures[png]

    def _add(self, mesh: Mesh, material: Material, owner: int) -> None:
        for start in range(0, len(mesh.faces), _FACES_PER_SHAPE):
            used, faces = np.unique(mesh.faces[start : start + _FACES_PER_SHAPE].ravel(), return_inverse=True)
            shape = self._client.createVisualShape(
                self._client.GEOM_MESH,
                vertices=mesh.vertices[used].tolist(),
                indices=faces.tolist(),
                normals=mesh.normals[used].tolist(),
                uvs=np.asarray(mesh.uv)[used].tolist(),
                rgbaColor=(*material.colour[:3], 1.0),
            )
            body = self._client.createMultiBody(baseVisualShapeIndex=shape, useMaximalCoordinates=True)
            if material.texture is not None:
                self._client.changeVisualShape(body, -1, textureUniqueId=self._texture(material.texture))
            self._owners.append(owner)

    def view(self, camera: Camera, light: Vec3 = (0.45, -0.3, 0.85)) -> View:
        """Render with the light coming from the given direction."""
        client, shape = self._client, (camera.height, camera.width)
        near = max(_NEAR, math.dist(camera.eye, camera.target) / 50)
        _, _, rgba, z, bodies = client.getCameraImage(
            camera.width,
            camera.height,
            client.computeViewMatrix(camera.eye, camera.target, camera.up),
            client.computeProjectionMatrixFOV(math.degrees(camera.fov), camera.width / camera.height, near, _FAR),
            lightDirection=light,
            lightAmbientCoeff=0.62,
            lightDiffuseCoeff=0.42,
            lightSpecularCoeff=0.0,
            renderer=client.ER_TINY_RENDERER,
        )
        depth = _FAR * near / (_FAR - (_FAR - near) * np.reshape(z, shape).astype(float))
        owners = np.array([*self._owners, -1], np.int32)
        rgb = np.asarray(rgba, np.uint8).reshape(*shape, 4)[..., :3]
        return View(np.ascontiguousarray(rgb), depth.astype(np.float32), owners[np.reshape(bodies, shape)])


@contextmanager
def studio(models: Sequence[Model], only_for: Camera | None = None) -> Iterator[Studio]:
    """Loading takes longer than rendering, and for one camera alone most of a fine mesh can be left out."""
    with bullet() as client, tempfile.TemporaryDirectory() as scratch:
        yield Studio(client, Path(scratch), models, only_for)


def photograph(models: Sequence[Model], camera: Camera) -> View:
    with studio(models, camera) as scene:
        return scene.view(camera)


def portrait(model: Model, side: int = 256, towards_eye: Vec3 = (1.0, -0.55, 0.5)) -> View:
    """One model filling a square picture, by default from in front (+x), a little aside and above."""
    return photograph([model], Camera.framing(model.visual_vertices(), towards_eye, side, side))
