"""Rooms are full of lines along three perpendicular axes. They give the focal length, gravity and the walls."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.footage.frames import Picture

USUAL_FOCAL = 0.75
"""In lengths of the longer side: a phone's main camera."""
_FOCALS = USUAL_FOCAL * np.exp(np.linspace(-0.75, 0.7, 30))
_FOCAL_PRIOR = 0.03  # the share of line length that a focal e times the usual one must explain in addition
_MIN_LENGTH = 18  # pixels: shorter segments have no reliable direction
_MOST_SEGMENTS = 200
_TOLERANCE = 0.6  # pixels between a segment's end and the line from its middle to the vanishing point


def segments(rgb: Picture) -> Array:
    """(n, 2, 2): the ends of the longest straight edges, in pixels."""
    found = cv2.createLineSegmentDetector().detect(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY))[0]
    ends = np.empty((0, 2, 2)) if found is None else found.reshape(-1, 2, 2).astype(float) + 0.5
    lengths = np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1)
    from_centre = np.abs(ends / rgb.shape[1::-1] - 0.5)
    lengths[(from_centre > 0.49).all(axis=1).any(axis=1)] = 0  # the picture's own border
    longest = np.argsort(-lengths, kind="stable")[:_MOST_SEGMENTS]
    return ends[longest[lengths[longest] > _MIN_LENGTH]]


def _planes(ends: Array, intrinsics: Array) -> tuple[Array, Array, Array]:
    """For each segment, in the camera: the normal of its plane, the ray to its middle, and its length in pixels."""
    rays = np.concatenate([ends, np.ones((len(ends), 2, 1))], axis=2) @ np.linalg.inv(intrinsics).T
    normals, middles = np.cross(rays[:, 0], rays[:, 1]), rays.sum(axis=1)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    middles /= np.linalg.norm(middles, axis=1, keepdims=True)
    return normals, middles, np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1)


def _polish(axes: Array, normals: Array, middles: Array, lengths: Array) -> tuple[Array, float]:
    """Turn the axes (columns) onto the segments by robust Gauss-Newton. Also gives the length that they explain."""
    rows = np.arange(len(normals))
    for tolerance in _TOLERANCE * np.array([4, 3, 2, 1.5, 1, 1, 1]):
        gain = lengths[:, None] / 2 / np.sqrt(np.maximum(1 - (middles @ axes) ** 2, 1e-3))
        errors = normals @ axes * gain
        nearest = np.abs(errors).argmin(axis=1)
        error = errors[rows, nearest]
        weight = 1 / (1 + (error / tolerance) ** 2) ** 2
        jacobian = np.cross(axes.T[nearest], normals) * gain[rows, nearest, None]
        step = np.linalg.solve(jacobian.T * weight @ jacobian + 10 * np.eye(3), -jacobian.T @ (weight * error))
        axes = Rotation.from_rotvec(step).as_matrix() @ axes
    return axes, float(weight @ lengths)


def _search(level: Array, normals: Array, middles: Array, lengths: Array) -> tuple[Array, float]:
    """The best axes near `level`, whose x is the camera's right and whose z is a guess of up."""
    angles = np.array(list(itertools.product(range(-45, 46, 3), range(-8, 9, 4), range(0, 90, 3))))
    options = level @ Rotation.from_euler("XYZ", angles, degrees=True).as_matrix()
    some = np.argsort(-lengths, kind="stable")[: 3 * _MOST_SEGMENTS]
    sines = np.abs(options.transpose(2, 0, 1).astype(np.float32) @ normals[some].T.astype(np.float32)).min(axis=0)
    votes = np.maximum(1 - sines / 0.04, 0) @ lengths[some]
    tried = (_polish(options[i], normals, middles, lengths) for i in np.argsort(-votes, kind="stable")[:4])
    return max(tried, key=lambda result: result[1])


_LEVEL = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])  # camera_from_world for a level camera that looks along y


def pinhole(focal: float, rgb: Picture) -> Array:
    return np.array([[focal, 0, rgb.shape[1] / 2], [0, focal, rgb.shape[0] / 2], [0, 0, 1]])


def focal_length(pictures: Iterable[Picture]) -> float:
    """Pixels: the one under which most lines meet at three perpendicular vanishing points."""
    explained, total = np.zeros(len(_FOCALS)), 1.0
    for rgb in pictures:
        side = max(rgb.shape)
        if len(ends := segments(rgb)) < 8:
            continue
        planes = [_planes(ends, pinhole(focal * side, rgb)) for focal in _FOCALS]
        for group in np.array_split(np.arange(len(_FOCALS)), 3):
            axes = _search(_LEVEL, *planes[group[len(group) // 2]])[0]
            explained[group] += [_polish(axes, *planes[index])[1] for index in group]
        total += planes[0][2].sum()
    score = explained / total - _FOCAL_PRIOR * np.log(_FOCALS / USUAL_FOCAL) ** 2
    weights = np.exp((score - score.max()) / 0.004)
    return float(np.exp(weights @ np.log(_FOCALS) / weights.sum()) * side)


def room_axes(pictures: Sequence[Picture], intrinsics: Sequence[Array], rotations: Sequence[Array]) -> Array:
    """(3, 3) world_from_room: z is up, and x and y run along the walls. Rotations are world_from_camera."""
    planes = [_planes(segments(rgb), matrix) for rgb, matrix in zip(pictures, intrinsics, strict=True)]
    normals, middles = (np.vstack([p[k] @ r.T for p, r in zip(planes, rotations, strict=True)]) for k in (0, 1))
    lengths = np.concatenate([plane[2] for plane in planes])
    # People hold a camera level from side to side, so up is across every camera's x, and near their mean -y.
    rights, up = np.array(rotations)[:, :, 0], -np.mean(rotations, axis=0)[:, 1]
    up = np.linalg.solve(rights.T @ rights / len(rights) + 0.02 * np.eye(3), up)
    up /= np.linalg.norm(up)
    ahead = np.cross(up, rights[len(rights) // 2])
    ahead /= np.linalg.norm(ahead)
    level = np.column_stack([np.cross(ahead, up), ahead, up])
    axes = _search(level, normals, middles, lengths)[0] if len(lengths) >= 8 else level
    # Of the 24 ways to name these axes, the one nearest to the guess.
    namings = axes @ Rotation.create_group("O").as_matrix()
    return namings[np.einsum("nij,ij->n", namings, level * (0.1, 0.1, 1)).argmax()]
