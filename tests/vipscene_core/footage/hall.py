"""A room with a crate and a cupboard, whose colour and depth are known exactly for any camera."""

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

SIZE = (320, 240)
K = np.array([[250, 0, 162], [0, 250, 118], [0, 0, 1.0]])
ROOM = np.array([(-3, -2, 0), (3, 2.5, 2.6)])
BOXES = np.array([[(1.6, -0.2, 0), (2.2, 0.7, 0.9)], [(-0.5, 1.9, 0), (1.0, 2.5, 1.9)]])


def rigid(xyz=(0, 0, 0), rpy=(0, 0, 0)):
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = Rotation.from_euler("xyz", rpy).as_matrix(), xyz
    return pose


LINK_FROM_OPTICAL = rigid(rpy=(-np.pi / 2, 0, -np.pi / 2))
BASE_FROM_LINK = rigid((0.1, 0, 1.2), (0, 0.25, 0))


def base_at(seconds):
    return rigid((-1 + 0.5 * seconds, 0.2 * seconds - 0.5, 0), (0, 0, 0.5 * seconds))


def camera_at(seconds):
    return base_at(seconds) @ BASE_FROM_LINK @ LINK_FROM_OPTICAL


def shoot(pose, k=K, size=SIZE, distortion=(0.0,) * 4, fisheye=False):
    """RGB, and depth in metres. `k` has the first pixel's centre at (0, 0)."""
    pixels = np.stack(np.meshgrid(*map(np.arange, size)), axis=-1).reshape(-1, 1, 2).astype(float)
    flat = (cv2.fisheye if fisheye else cv2).undistortPoints(pixels, k, np.array(distortion)).reshape(*size[::-1], 2)
    rays, eye = np.dstack([flat, np.ones(size[::-1])]) @ pose[:3, :3].T + 1e-12, pose[:3, 3]
    depth = np.maximum(*((corner - eye) / rays for corner in ROOM)).min(axis=-1)
    for box in BOXES:
        one, other = ((corner - eye) / rays for corner in box)
        enters, leaves = np.minimum(one, other).max(axis=-1), np.maximum(one, other).min(axis=-1)
        depth = np.where((enters > 0) & (enters < leaves), np.minimum(enters, depth), depth)
    return (128 + 100 * np.sin(4 * (eye + rays * depth[..., None]))).astype(np.uint8), depth.astype(np.float32)
