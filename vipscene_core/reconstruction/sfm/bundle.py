"""Cameras, and their residuals: of tracked points, of straight lines, and of a jerky path.

A point is the ray of one of its sightings and a nearness, which is one over its distance along that ray. A far point,
or one that a turning camera saw with no parallax, then still says how the camera turned.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.reconstruction.sfm.tracks import Rows, Tracks

_NEARNESS_SPREAD = 2.0  # in usual nearnesses: so loose that it decides only where there is no parallax
_SENSED_SPREAD = 0.15  # the same where a sensor gives the depth, which is often the wrong side's at a corner
_FURTHEST = 50.0  # in usual distances
_ACCELERATION = 0.25  # usual distances a second, by which a walker's speed changes in a second
_RISE = 0.05  # usual distances, by which a camera rises or sinks between two key frames
_SLIP, _JUMP = (0.003, 0.03), 5.0  # a measured step's error in metres and as a share, and so many are a jump
_LINE_TOLERANCE = 0.7  # pixels
_LINE_WEIGHT = 3.0  # against a corner, since an edge is measured along its whole length and does not drift


@dataclass(frozen=True, eq=False)
class Cameras:
    rotations: Array
    """(n, 3, 3): world_from_camera."""
    positions: Array
    usual: Array
    """(n,): the median nearness of what each sees."""
    intrinsics: Array

    def stepped(self, step: Array) -> Cameras:
        """By six numbers a camera, a turn and a shift in the world, and last the logarithm of a zoom."""
        turns, shifts = np.hsplit(step[:-1].reshape(-1, 6), 2)
        moved, rotations = turns.any(axis=1), self.rotations.copy()
        rotations[moved] = Rotation.from_rotvec(turns[moved]).as_matrix() @ rotations[moved]
        intrinsics = self.intrinsics * np.exp(np.diag([step[-1], step[-1], 0]))
        return replace(self, rotations=rotations, positions=self.positions + shifts, intrinsics=intrinsics)

    def move(self, frames: Sequence[int], turn: Array, shift: Array, scale: float) -> None:
        """In place, such that a point p comes to scale * turn @ p + shift."""
        self.positions[frames] = scale * self.positions[frames] @ turn.T + shift
        self.rotations[frames] = turn @ self.rotations[frames]
        self.usual[frames] /= scale

    def rays(self, frames: Rows, pixels: Array) -> tuple[Array, Array]:
        """(n, 3) twice: unit rays in the world, and their change with the logarithm of the focal length."""
        rays = np.column_stack([(pixels - self.intrinsics[:2, 2]) / np.diag(self.intrinsics)[:2], np.ones(len(pixels))])
        rays /= _lengths(rays)[:, None]
        rotations, ahead = self.rotations[frames], rays[:, 2:]
        rays = np.einsum("nij,nj->ni", rotations, rays)
        return rays, ahead * (rotations[:, :, 2] - ahead * rays)


@dataclass(frozen=True, eq=False)
class Errors:
    """Residuals, weighted so that their squares may be summed, and their slopes by the numbers of a step."""

    cost: float
    residuals: Array
    slopes: sparse.csr_array


def _dot(first: Array, second: Array) -> Array:
    return np.einsum("...i,...i->...", first, second)


def _lengths(vectors: Array) -> Array:
    return np.sqrt(_dot(vectors, vectors))


def _matrix(values: Array, columns: Rows, cameras: Cameras) -> sparse.csr_array:
    starts = np.arange(len(values) + 1) * values.shape[1]
    return sparse.csr_array((values.ravel(), columns.ravel(), starts), (len(values), 6 * len(cameras.usual) + 1))


class Bundle:
    """Each sighting of a point but the middle one, which is its anchor."""

    def __init__(self, tracks: Tracks, newcomer: int = -1, firmness: float = 1.0) -> None:
        """The frame `newcomer` anchors no point, since its pose is not yet known. `firmness` scales the prior."""
        self._firmness = firmness
        tracks = tracks[np.lexsort((tracks.frame, tracks.frame == newcomer, tracks.point))]
        _, starts, lengths = np.unique(tracks.point, return_index=True, return_counts=True)
        middles, several = starts + (lengths - 1) // 2, lengths > 1
        self.anchors, self.others = tracks[middles[several]], tracks[np.delete(np.arange(len(tracks)), middles)]
        self.point = np.repeat(np.arange(several.sum()), lengths[several] - 1)
        self.anchor = self.anchors.frame[self.point]

    def total(self, values: Array | NDArray[np.bool_]) -> Array:
        """(points,): the sum over each one's sightings."""
        return np.asarray(np.bincount(self.point, values, len(self.anchors)), float)

    def prior(self, cameras: Cameras) -> tuple[Array, Array]:
        """(points,) twice: the nearness to expect, and the weight of that."""
        usual, depth = cameras.usual[self.anchors.frame], self.anchors.depth
        slant = np.hypot(1, np.hypot(*(self.anchors.pixel - cameras.intrinsics[:2, 2]).T) / cameras.intrinsics[0, 0])
        expected = np.divide(1, depth * slant, out=usual, where=depth > 0)
        return expected, (self._firmness / (np.where(depth > 0, _SENSED_SPREAD, _NEARNESS_SPREAD) * expected)) ** 2

    def in_front(self, cameras: Cameras, nearness: Array) -> Array:
        return np.maximum(nearness, cameras.usual[self.anchors.frame] / _FURTHEST)

    def triangulate(self, cameras: Cameras, among: NDArray[np.bool_] | bool = True) -> tuple[Array, Array]:
        """(points,) twice: the nearness, and the pixels of parallax that a point of the usual nearness would show."""
        seen = cameras.rays(self.others.frame, self.others.pixel)[0] * cameras.intrinsics[0, 0]
        offset = np.cross(seen, cameras.rays(self.anchors.frame, self.anchors.pixel)[0][self.point])
        slope = np.cross(seen, cameras.positions[self.anchor] - cameras.positions[self.others.frame])
        (usual, weight), information = self.prior(cameras), self.total(_dot(slope, slope) * among)
        nearness = (weight * usual - self.total(_dot(slope, offset) * among)) / (information + weight)
        return self.in_front(cameras, nearness), np.sqrt(information) * usual

    def misses(self, cameras: Cameras, nearness: Array) -> Array:
        """(sightings,): pixels."""
        base = cameras.positions[self.anchor] - cameras.positions[self.others.frame]
        towards = (
            cameras.rays(self.anchors.frame, self.anchors.pixel)[0][self.point] + nearness[self.point, None] * base
        )
        seen = cameras.rays(self.others.frame, self.others.pixel)[0]
        return _lengths(towards / _lengths(towards)[:, None] - seen) * cameras.intrinsics[0, 0]

    def sound(self, cameras: Cameras, tolerance: float) -> Tracks:
        """Without the sightings that miss by more pixels, and the points that mostly do."""
        fits = self.misses(cameras, self.triangulate(cameras)[0]) < tolerance
        fits &= (self.total(fits) > self.total(~fits))[self.point]
        return Tracks.stacked([self.anchors, self.others[fits]])

    def cost(self, cameras: Cameras, nearness: Array, tolerance: float) -> float:
        """Cauchy's, so that a slipped corner or a moving person has little say."""
        return self._cost(cameras, nearness, tolerance, self.misses(cameras, nearness))

    def _cost(self, cameras: Cameras, nearness: Array, tolerance: float, misses: Array) -> float:
        usual, weight = self.prior(cameras)
        return float(tolerance**2 * np.log1p((misses / tolerance) ** 2).sum() + weight @ (nearness - usual) ** 2)

    def errors(self, cameras: Cameras, nearness: Array, tolerance: float) -> tuple[Errors, Array]:
        """Two rows a sighting. Also their slopes by the nearness."""
        frame, near = self.others.frame, nearness[self.point, None]
        ray, ray_zoom = (each[self.point, None] for each in cameras.rays(self.anchors.frame, self.anchors.pixel))
        seen, seen_zoom = (each[:, None] for each in cameras.rays(frame, self.others.pixel))
        base = cameras.positions[self.anchor] - cameras.positions[frame]
        towards = ray[:, 0] + near * base
        length = _lengths(towards)[:, None]
        across = np.cross(cameras.rotations[frame, :, 1], towards)
        across /= _lengths(across)[:, None] + 1e-12
        misses = _lengths(towards / length - seen[:, 0]) * cameras.intrinsics[0, 0]
        gain = cameras.intrinsics[0, 0] / np.hypot(1, misses / tolerance)
        tangents = np.stack([across, np.cross(towards / length, across)], axis=1) * gain[:, None, None]
        scaled, residuals = tangents / length[:, None], -_dot(tangents, seen)
        zoom, shift = _dot(scaled, ray_zoom) - _dot(tangents, seen_zoom) + residuals, scaled * near[:, None]
        values = np.concatenate([np.cross(ray, scaled), shift, np.cross(tangents, seen), -shift, zoom[..., None]], 2)
        last = np.full((len(frame), 1), 6 * len(cameras.usual))
        columns = np.hstack([6 * self.anchor[:, None] + np.arange(6), 6 * frame[:, None] + np.arange(6), last])
        slopes = _matrix(values.reshape(-1, 13), columns.repeat(2, axis=0), cameras)
        errors = Errors(self._cost(cameras, nearness, tolerance, misses), residuals.ravel(), slopes)
        return errors, _dot(scaled, base[:, None]).ravel()


def line_errors(lines: Mapping[int, Array], cameras: Cameras) -> Errors:
    """By how many pixels the ends of each frame's (n, 2, 2) segments miss the direction of the nearest world axis."""
    frame = np.repeat(list(lines), [len(ends) for ends in lines.values()])
    focal, rows = cameras.intrinsics[0, 0], np.arange(len(frame))
    ends = (np.vstack(list(lines.values())) - cameras.intrinsics[:2, 2]) / np.diag(cameras.intrinsics)[:2]
    middle, half = ends.mean(axis=1), (ends[:, 1] - ends[:, 0])[:, ::-1] * (focal / 2, -focal / 2)
    axes = cameras.rotations[frame]
    heading = axes[..., :2] - middle[:, None] * axes[..., 2:]
    lengths = np.maximum(_lengths(heading), 0.03)
    misses = _dot(heading, half[:, None]) / lengths
    nearest = np.abs(misses).argmin(axis=1)
    miss, axis, heading, length = (each[rows, nearest] for each in (misses, axes, heading, lengths))
    # Geman and McClure's weight ignores whatever stands askew.
    gain = _LINE_WEIGHT / (1 + (miss / _LINE_TOLERANCE) ** 2)
    slope = (half - (miss / length)[:, None] * heading) * (gain / length)[:, None]
    normal = np.einsum("nij,nj->ni", axes, np.column_stack([slope, -_dot(slope, middle)]))
    values = np.column_stack([np.cross(normal, np.eye(3)[nearest]), _dot(slope, axis[:, :2])])
    columns = np.column_stack([6 * frame[:, None] + np.arange(3), np.full(len(frame), 6 * len(cameras.usual))])
    return Errors(float(_LINE_WEIGHT * gain @ miss**2), gain * miss, _matrix(values, columns, cameras))


def jerk_errors(frames: Rows, times: Array, cameras: Cameras) -> Errors:
    """The changes of speed along consecutive frames. They carry the path across a stretch with nothing to see."""
    triples = np.column_stack([frames[:-2], frames[1:-1], frames[2:]])
    before, after = np.diff(times[triples], axis=1).T
    weights = np.column_stack([1 / before, -1 / before - 1 / after, 1 / after])
    weights *= (cameras.usual[frames[1:-1]] / _ACCELERATION / np.sqrt((before + after) / 2))[:, None]
    residuals = np.einsum("nk,nki->ni", weights, cameras.positions[triples]).ravel()
    columns = 6 * triples[:, None] + 3 + np.arange(3)[:, None]
    return Errors(float(residuals @ residuals), residuals, _matrix(weights.repeat(3, axis=0), columns, cameras))


def height_errors(frames: Rows, cameras: Cameras) -> Errors:
    """The rises from frame to frame. Whoever films keeps the camera at about one height."""
    weights = np.outer(cameras.usual[frames[1:]] / _RISE, (-1, 1))
    ends = np.column_stack([frames[:-1], frames[1:]])
    residuals = _dot(weights, cameras.positions[ends, 2])
    return Errors(float(residuals @ residuals), residuals, _matrix(weights, 6 * ends + 5, cameras))


def step_errors(frames: Rows, steps: Array, cameras: Cameras) -> Errors:
    """How far the path differs from (n - 1, 3) steps that a robot measured, in metres. A jump has little say."""
    spread = _SLIP[0] + _SLIP[1] * np.linalg.norm(steps, axis=1, keepdims=True)
    misses = (np.diff(cameras.positions[frames], axis=0) - steps) / spread
    excess = _dot(misses, misses)[:, None] / _JUMP**2
    gain = 1 / np.sqrt(1 + excess)
    columns = 6 * np.column_stack([frames[:-1], frames[1:]])[:, None] + 3 + np.arange(3)[:, None]
    slopes = _matrix((gain / spread * (-1, 1)).repeat(3, axis=0), columns, cameras)
    return Errors(float(_JUMP**2 * np.log1p(excess).sum()), (gain * misses).ravel(), slopes)
