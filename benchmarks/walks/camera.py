"""A world as a cheap camera sees it: MuJoCo's rendering, with motion blur, noise and a depth sensor's faults."""

from __future__ import annotations

import os
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from sim_export.pose import Array

os.environ.setdefault("MUJOCO_GL", "egl")
import mujoco  # it reads MUJOCO_GL as it is imported

_OPENGL_FROM_OPENCV = np.diag([1.0, -1.0, -1.0])
_BLUR_STEPS = 5
_SENSOR_RANGE = 7.0  # metres
_SENSOR_NOISE = 0.002  # metres at one metre; it grows with the square of the depth


class Camera:
    def __init__(self, world: Path, size: tuple[int, int], focal: float) -> None:
        """`world` is a world.xml."""
        self.intrinsics = np.array([[focal, 0, size[0] / 2 - 0.5], [0, focal, size[1] / 2 - 0.5], [0, 0, 1]])
        spec = mujoco.MjSpec.from_file(str(world))
        spec.worldbody.add_camera(name="phone", fovy=np.degrees(2 * np.arctan(size[1] / 2 / focal)))
        spec.visual.global_.offwidth, spec.visual.global_.offheight = size
        spec.visual.quality.offsamples = 0
        self._model = spec.compile()
        self._data = mujoco.MjData(self._model)
        mujoco.mj_kinematics(self._model, self._data)
        mujoco.mj_camlight(self._model, self._data)
        self._renderer = mujoco.Renderer(self._model, size[1], size[0])

    def close(self) -> None:
        self._renderer.close()

    def colour(self, world_from_camera: Array) -> np.ndarray:
        self._data.cam_xpos[0] = world_from_camera[:3, 3]
        self._data.cam_xmat[0] = (world_from_camera[:3, :3] @ _OPENGL_FROM_OPENCV).ravel()
        self._renderer.update_scene(self._data, "phone")
        return self._renderer.render()

    def depth(self, world_from_camera: Array) -> NDArray[np.float32]:
        self._renderer.enable_depth_rendering()
        depth = self.colour(world_from_camera)
        self._renderer.disable_depth_rendering()
        return depth

    def shares(self, world_from_camera: Array) -> dict[str, float]:
        """Of the picture, by object id."""
        self._renderer.enable_segmentation_rendering()
        geoms = self.colour(world_from_camera)[..., 0]
        self._renderer.disable_segmentation_rendering()
        roots = self._model.body_rootid[self._model.geom_bodyid[geoms[geoms >= 0]]]
        return {self._model.body(body).name: count / geoms.size for body, count in enumerate(np.bincount(roots))}


def filmed(rgb: np.ndarray, intrinsics: Array, turn: Array, gain: float, rng: np.random.Generator) -> np.ndarray:
    """`turn` is the rotation vector, in the camera, through which it turns while the shutter is open."""
    turns = Rotation.from_rotvec(np.linspace(-0.5, 0.5, _BLUR_STEPS)[:, None] * turn).as_matrix()
    total = np.zeros(rgb.shape, np.float32)
    for warp in intrinsics @ turns @ np.linalg.inv(intrinsics):
        total += cv2.warpPerspective(rgb, warp, rgb.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
    soft = cv2.GaussianBlur(total * np.float32(gain / _BLUR_STEPS), (0, 0), 0.6)
    return np.clip(soft + 3 * rng.standard_normal(rgb.shape, np.float32), 0, 255).astype(np.uint8)


def sensed(depth: NDArray[np.float32], rng: np.random.Generator) -> NDArray[np.uint16]:
    """Millimetres, with noise in patches, and holes at edges and beyond the range."""
    noise = cv2.resize(rng.normal(size=np.array(depth.shape) // 4), depth.shape[::-1])
    edge = cv2.morphologyEx(depth, cv2.MORPH_GRADIENT, np.ones((3, 3))) > 0.05 * depth
    return np.where(edge | (depth > _SENSOR_RANGE), 0, 1000 * (depth + _SENSOR_NOISE * depth**2 * noise)).astype("u2")
