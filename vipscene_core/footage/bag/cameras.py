"""A calibrated camera's images as those of an ideal pinhole, and depth as the colour camera would have measured it.

As in ROS and OpenCV, the first pixel's centre is at (0, 0) here.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sim_export.pose import Array
from vipscene_core.model.images import Depth, RgbImage

Size = tuple[int, int]

_FISHEYE = ("equidistant", "fisheye", "kannala_brandt")
_OVERSAMPLING = 1.5  # points of depth to a pixel's side, so that moving them leaves no holes
_SAME_SHAPE = 0.03  # between the aspects of an image and its calibration


@dataclass(frozen=True)
class CameraInfo:
    size: Size
    focal: tuple[float, float]
    centre: tuple[float, float]
    distortion: tuple[float, ...] = ()
    is_fisheye: bool = False

    @property
    def matrix(self) -> Array:
        return np.array([[self.focal[0], 0, self.centre[0]], [0, self.focal[1], self.centre[1]], [0, 0, 1]])

    def resized(self, size: Size) -> CameraInfo:
        zoom = np.divide(size, self.size)
        (fx, fy), (cx, cy) = zoom * self.focal, zoom * np.add(self.centre, 0.5) - 0.5
        return CameraInfo(size, (fx, fy), (cx, cy), self.distortion, self.is_fisheye)

    def ideal(self) -> CameraInfo:
        return CameraInfo(self.size, self.focal, self.centre)


def camera_of(info: Any, size: Size, is_rectified: bool) -> CameraInfo:
    """From the CameraInfo of images of that size. Raises ValueError if it does not describe them."""
    matrix = info.p.reshape(3, 4) if is_rectified and info.p[0] else info.k.reshape(3, 3)
    distortion = () if is_rectified or not np.any(info.d) else tuple(info.d.tolist())
    is_fisheye, roi = info.distortion_model in _FISHEYE, info.roi
    if distortion and len(distortion) not in (4, 5, 8, 12, 14):
        raise ValueError(f"the distortion {info.distortion_model!r} with {len(distortion)} numbers is not known")
    stated = (roi.width or info.width or size[0], roi.height or info.height or size[1])
    (fx, fy), (cx, cy) = np.diag(matrix)[:2], matrix[:2, 2] - (roi.x_offset, roi.y_offset)
    is_sound = (
        np.isfinite([fx, fy, *distortion]).all() and min(fx, fy) > 0 and 0 < cx < stated[0] and 0 < cy < stated[1]
    )
    if not is_sound or abs(stated[0] * size[1] / (stated[1] * size[0]) - 1) > _SAME_SHAPE:
        raise ValueError(
            f"fx {fx:g}, fy {fy:g}, cx {cx:g} and cy {cy:g} at {stated[0]} x {stated[1]} "
            f"do not describe images of {size[0]} x {size[1]} pixels"
        )
    return CameraInfo(stated, (fx, fy), (cx, cy), distortion[:4] if is_fisheye else distortion, is_fisheye).resized(
        size
    )


@cache
def _sources(camera: CameraInfo, pinhole: CameraInfo) -> tuple[NDArray[Any], NDArray[Any]]:
    """For each pixel of the pinhole, the x and y at which the camera sees the same."""
    make = cv2.fisheye.initUndistortRectifyMap if camera.is_fisheye else cv2.initUndistortRectifyMap
    distortion = np.array(camera.distortion or (0.0,) * 4)
    return make(camera.matrix, distortion, np.eye(3), pinhole.matrix, pinhole.size, cv2.CV_32FC1)


def image_at(rgb: RgbImage, camera: CameraInfo | None, size: Size) -> RgbImage:
    """Undistorted, at that size."""
    small = np.array(Image.fromarray(rgb).resize(size, Image.Resampling.BICUBIC))
    if camera is None or not (camera.distortion or camera.is_fisheye):
        return small
    sources = _sources(camera.resized(size), camera.resized(size).ideal())
    return np.asarray(cv2.remap(small, *sources, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE), np.uint8)


def _sampled(depth: Depth, camera: CameraInfo, pinhole: CameraInfo) -> Depth:
    """The nearest reading, since a mean of two would lie in the air between them."""
    camera = camera.resized((depth.shape[1], depth.shape[0]))
    x, y = (np.floor(each + 0.501) for each in _sources(camera, pinhole))  # a tie falls as in Pillow's resizing
    return np.asarray(cv2.remap(depth, x, y, cv2.INTER_NEAREST), np.float32)


def depth_at(depth: Depth, camera: CameraInfo, pinhole: CameraInfo, pinhole_from_camera: Array) -> Depth:
    if np.allclose(pinhole_from_camera, np.eye(4), atol=1e-4):
        return _sampled(depth, camera, pinhole)
    width, height = (np.multiply(camera.size, pinhole.focal) / camera.focal * _OVERSAMPLING).astype(int).tolist()
    dense = camera.resized((width, height)).ideal()
    rows, columns = np.nonzero(readings := _sampled(depth, camera, dense))
    rays = np.linalg.inv(dense.matrix) @ np.array([columns, rows, np.ones_like(rows)])
    points = pinhole_from_camera[:3, :3] @ (rays * readings[rows, columns]) + pinhole_from_camera[:3, 3:]
    points = points[:, points[2] > 0]
    x, y = np.rint(pinhole.matrix[:2] @ (points / points[2])).astype(int)
    inside = (x >= 0) & (x < pinhole.size[0]) & (y >= 0) & (y < pinhole.size[1])
    nearest = np.full(pinhole.size[::-1], np.inf, np.float32)
    np.minimum.at(nearest, (y[inside], x[inside]), points[2, inside].astype(np.float32))
    return np.where(np.isfinite(nearest), nearest, 0)
