"""Rooms are full of lines along three perpendicular axes. They give the focal length, gravity and the walls."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from functools import cache, reduce

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.model.images import RgbImage

USUAL_FOCAL = 0.75
"""In lengths of the longer side: a phone's main camera."""
FEWEST_SEGMENTS = 8
"""With fewer, any axes fit."""
_ZOOMS = np.linspace(-0.75, 0.7, 30)  # logarithms of the focal lengths that are tried, over the expected one
_FOCAL_PRIOR = 0.03  # the share of line length that a focal e times the usual one must explain in addition
_HINT_PRIOR = 1.0  # the same for one that EXIF gives, which is wrong only if the image was cropped
_LEVEL = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])  # camera_from_world for a level camera that looks along y
_MIN_LENGTH = 18  # pixels: shorter segments have no reliable direction
_MOST_SEGMENTS = 200
_BLACK = 10  # the mean grey level of a row or column of a letterbox's bar
_BORDER = 6  # pixels from the image's edge, within which a segment is that edge itself
_TOLERANCE = 0.6  # pixels between a segment's end and the line from its middle to the vanishing point
_PAIRS_AT_ONCE = 50_000  # of a hold and a segment, so that they stay in the processor's cache


def image_area(grey: NDArray[np.uint8]) -> Array:
    """(2, 2): the top left and bottom right pixel corners of what lies inside any black bars, which never move."""
    lit = [np.flatnonzero(cv2.reduce(grey, axis, cv2.REDUCE_AVG) > _BLACK) for axis in (0, 1)]
    return np.array([(each[0], each[-1] + 1) if len(each) else (0, 0) for each in lit], float).T


def segments(rgb: RgbImage) -> Array:
    """(n, 2, 2): the ends of the longest straight edges, in pixels."""
    grey = np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), np.uint8)
    found, (low, high) = cv2.createLineSegmentDetector().detect(grey)[0], image_area(grey)
    ends = np.empty((0, 2, 2)) if found is None else found.reshape(-1, 2, 2).astype(float) + 0.5
    lengths = np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1)
    at_border = (ends < low + _BORDER) | (ends > high - _BORDER)
    lengths[at_border.all(axis=1).any(axis=1)] = 0
    longest = np.argsort(-lengths, kind="stable")[:_MOST_SEGMENTS]
    return ends[longest[lengths[longest] > _MIN_LENGTH]]


def _planes(ends: Array, intrinsics: Array) -> Array:
    """(3, n, 3): for each segment, in the camera, the normal of its plane, the ray to its middle, and its length."""
    rays = np.concatenate([ends, np.ones((len(ends), 2, 1))], axis=2) @ np.linalg.inv(intrinsics).T
    directions = np.array([np.cross(rays[:, 0], rays[:, 1]), rays.sum(axis=1)])
    lengths = np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1)
    return np.array([*directions / np.linalg.norm(directions, axis=2, keepdims=True), np.outer(lengths, np.ones(3))])


def in_world(lines: Iterable[Array], intrinsics: Iterable[Array], rotations: Iterable[Array]) -> Array:
    """The planes of several images' segments. Rotations are world_from_camera."""
    planes = [_planes(ends, matrix) for ends, matrix in zip(lines, intrinsics, strict=True)]
    for each, rotation in zip(planes, rotations, strict=True):
        each[:2] = each[:2] @ rotation.T
    return np.concatenate(planes, axis=1)


def in_cameras(lines: Sequence[Array], intrinsics: Array) -> Array:
    """(b, 3, n, 3): the planes of each image's segments in its own camera, padded with segments of no length."""
    planes = np.zeros((len(lines), 3, _MOST_SEGMENTS, 3))
    for row, ends in enumerate(lines):
        planes[row, :, : len(ends)] = _planes(ends, intrinsics)
    return planes


def polish(axes: Array, planes: Array) -> tuple[Array, Array]:
    """Turn (b, 3, 3) axes, in columns, onto the segments by robust Gauss-Newton. Also the lengths that they explain.

    The planes are the same for all, or (b, 3, n, 3).
    """
    normals, middles, lengths = np.moveaxis(planes, -3, 0)
    for tolerance in _TOLERANCE * np.array([4, 3, 2, 1.5, 1, 1, 1]):
        gains = lengths / 2 / np.sqrt(np.maximum(1 - (middles @ axes) ** 2, 1e-3))
        local = normals @ axes
        nearest = np.abs(local * gains).argmin(axis=2)
        chosen = gains * np.eye(3)[nearest]
        error, jacobian = np.einsum("bni,bni->bn", local, chosen), np.cross(chosen, local)
        weight = 1 / (1 + (error / tolerance) ** 2) ** 2
        weighted = jacobian.transpose(0, 2, 1) * weight[:, None]
        step = np.linalg.solve(weighted @ jacobian + 10 * np.eye(3), -weighted @ error[..., None])
        axes = axes @ Rotation.from_rotvec(step[..., 0]).as_matrix()
    return axes, (weight * lengths[..., 0]).sum(axis=1)


@cache
def _holds() -> NDArray[np.float32]:
    """(n, 3, 3): the ways in which a camera is held, by pitch, roll and heading."""
    angles = list(itertools.product(range(-54, 55, 3), range(-8, 9, 4), range(0, 90, 3)))
    return Rotation.from_euler("XYZ", angles, degrees=True).as_matrix().astype(np.float32)


def _votes(holds: NDArray[np.float32], across: NDArray[np.float32], lengths: NDArray[np.float32]) -> Array:
    """(holds,): the lengths of the segments whose planes, by their (3, n) normals, nearly hold one of the axes."""
    sines = reduce(np.minimum, (np.abs(holds[:, :, axis] @ across) for axis in range(3)))
    return np.maximum(0.04 - sines, 0) @ lengths


def _search(level: Array, planes: Array) -> Array:
    """The best axes near `level`, whose x is the camera's right and whose z is a guess of up."""
    normals, _, lengths = planes[:, np.argsort(-planes[2, :, 0], kind="stable")[: 3 * _MOST_SEGMENTS]]
    across, weights = np.ascontiguousarray((normals @ level).T, np.float32), lengths[:, 0].astype(np.float32)
    batches = np.array_split(_holds(), len(_holds()) * len(weights) // _PAIRS_AT_ONCE + 1)
    votes = np.concatenate([_votes(holds, across, weights) for holds in batches])
    tried, explained = polish(level @ _holds()[np.argsort(-votes, kind="stable")[:4]], planes)
    return tried[explained.argmax()]


def pinhole(focal: float, size: tuple[int, int]) -> Array:
    """For an image of that width and height."""
    return np.array([[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]])


def focal_length(lines: Iterable[Array], size: tuple[int, int], hint: float | None = None) -> float:
    """Pixels: the one under which most of the images' segments meet at three perpendicular vanishing points."""
    focals = (hint or USUAL_FOCAL * max(size)) * np.exp(_ZOOMS)
    explained, total, count = np.zeros(len(focals)), 1.0, 0
    for ends in lines:
        if len(ends) >= FEWEST_SEGMENTS:
            planes = np.array([_planes(ends, pinhole(focal, size)) for focal in focals])
            starts = np.array([_search(_LEVEL, group[len(group) // 2]) for group in np.split(planes, 3)])
            explained += polish(starts.repeat(len(focals) // 3, axis=0), planes)[1]
            total, count = total + planes[0, 2, :, 0].sum(), count + 1
    # Few images are easily misled, so the prior counts for more.
    score = explained / total - (_HINT_PRIOR if hint else _FOCAL_PRIOR * (0.4 + 6 / max(count, 1))) * _ZOOMS**2
    weights = np.exp((score - score.max()) / 0.004)
    return float(np.exp(weights @ np.log(focals) / weights.sum()))


def named_like(axes: Array, guess: Array) -> Array:
    """Of the 24 ways to name the axes, the one nearest to the guess, and above all to its z."""
    namings = axes @ Rotation.create_group("O").as_matrix()
    return namings[np.einsum("nij,ij->n", namings, guess * (0.1, 0.1, 1)).argmax()]


def room_axes(planes: Array, rotations: Array) -> Array:
    """(3, 3) world_from_room: z is up, and x and y run along the walls. Rotations are world_from_camera."""
    # People hold a camera level from side to side, so up is across every camera's x, and near their mean -y.
    rights, up = rotations[:, :, 0], -rotations.mean(axis=0)[:, 1]
    up = np.linalg.solve(rights.T @ rights / len(rights) + 0.02 * np.eye(3), up)
    up /= np.linalg.norm(up)
    ahead = np.cross(up, rights[len(rights) // 2])
    ahead /= np.linalg.norm(ahead)
    level = np.column_stack([np.cross(ahead, up), ahead, up])
    return named_like(_search(level, planes), level) if planes.shape[1] >= FEWEST_SEGMENTS else level
