"""Straight lines along a contour, which a room's walls may follow."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from sim_export.pose import Array

_TOLERANCES = (0.08, 0.2, 0.6)  # metres: a bare wall, one with skirting and noise, one with furniture along it
_SQUARE = math.radians(2)  # a wall that is so nearly along an axis is along it
_NEARLY_SQUARE = math.radians(20)  # within which a line along the axis is tried as well
_OUTER = 70  # the percentile of a stretch's points at which its wall stands: noise lies in front of a wall
_SHORTEST = 0.5  # metres, of a stretch that shows a direction


@dataclass(frozen=True, eq=False)
class Line:
    index: float
    """Of the contour's point that it stands for. Lines follow each other in this order."""
    point: Array
    """(2,), which a wall along it must pass."""
    angle: float
    length: float = 0.0
    """Of the stretch that it was fitted to."""
    is_oblique: bool = False

    @property
    def along(self) -> Array:
        return _unit(self.angle)


def _unit(angle: float) -> Array:
    return np.array([math.cos(angle), math.sin(angle)])


def rotation(angle: float) -> Array:
    """(2, 2). Points times it are on axes that are turned by the angle."""
    return np.column_stack([_unit(angle), _unit(angle + math.pi / 2)])


def corners(contour: Array, tolerance: float) -> list[int]:
    """The indices in a closed (n, 2) contour that Douglas-Peucker keeps, with the first again after one lap."""
    points = contour[:-1].astype(np.float32)
    index_of = {point.tobytes(): index for index, point in enumerate(points)}
    kept = sorted(index_of[point.tobytes()] for point in cv2.approxPolyDP(points, tolerance, closed=True)[:, 0])
    return [*kept, kept[0] + len(points)]


def stretches(contour: Array, tolerance: float) -> Iterator[tuple[float, Array]]:
    """The straight runs of a closed contour, each with the index of its middle."""
    twice = np.vstack([contour[:-1], contour])
    for first, last in itertools.pairwise(corners(contour, tolerance)):
        yield (first + last) / 2 % (len(contour) - 1), twice[first : last + 1]


def angle_of(points: Array) -> float:
    """The direction in which a run of points goes, by a fit that a bump does not tilt."""
    trim = len(points) // 8  # its ends turn into corners
    along = cv2.fitLine(points[trim : len(points) - trim].astype(np.float32), cv2.DIST_L1, 0, 1e-3, 1e-3).ravel()[:2]
    along = along * math.copysign(1, along @ (points[-1] - points[0]))
    return math.atan2(along[1], along[0])


def main_direction(runs: Iterable[tuple[float, float]]) -> float:
    """Of (angle, weight) pairs: the direction, up to quarter turns, that has the most weight."""
    angles, weights = np.reshape([(0.0, 1e-9), *runs], (-1, 2)).T
    tried = np.radians(np.arange(0, 90, 0.5))[:, None]
    agreeing = np.cos(4 * (angles - tried)) > math.cos(4 * 2 * _SQUARE)
    best = agreeing[(agreeing @ weights).argmax()]
    return float(np.angle((weights * best) @ np.exp(4j * angles)) / 4)


def straight_runs(contour: Array) -> Iterator[tuple[Array, float, float]]:
    """Those that are long enough to show a direction, each with its angle and length."""
    for _, points in stretches(contour, _TOLERANCES[1]):
        if (length := math.dist(points[0], points[-1])) >= _SHORTEST:
            yield points, angle_of(points), length


def _fitted(index: float, points: Array, angle: float, beyond: float, *, is_oblique: bool) -> Line:
    outwards, middle = _unit(angle - math.pi / 2), (points[0] + points[-1]) / 2
    offset = np.percentile((points - middle) @ outwards, _OUTER) + beyond
    return Line(index, middle + offset * outwards, angle, math.dist(points[0], points[-1]), is_oblique)


def _along_stretches(contour: Array, direction: float, beyond: float) -> Iterator[Line]:
    runs = {(index, len(points)): points for each in _TOLERANCES for index, points in stretches(contour, each)}
    for (index, _), points in runs.items():
        angle, length = angle_of(points), math.dist(points[0], points[-1])
        tilt = math.remainder(angle - direction, math.pi / 2)
        if abs(tilt) < _NEARLY_SQUARE or length < _SHORTEST:
            yield _fitted(index, points, angle - tilt, beyond, is_oblique=False)
        if length >= _SHORTEST and abs(tilt) * length > _TOLERANCES[0]:
            yield _fitted(index, points, angle, beyond, is_oblique=True)


def _past_corners(contour: Array, direction: float, beyond: float) -> Iterator[Line]:
    """Lines along the axes that just touch a corner. They box in floor whose walls were not seen."""
    indices = corners(contour, _TOLERANCES[1])[:-1]
    points = contour[indices]
    headings = np.arctan2(*(np.roll(points, -1, axis=0) - points).T[::-1])
    for index, point, before, after in zip(indices, points, np.roll(headings, 1), headings, strict=True):
        turn = math.remainder(after - before, math.tau)
        for quarter in range(4):
            angle = direction + quarter * math.pi / 2
            if turn and 0 < (share := math.remainder(angle - before, math.tau) / turn) < 1:
                yield Line(index + share / 4, point + beyond * _unit(angle - math.pi / 2), angle)


def candidate_lines(contour: Array, direction: float, beyond: float) -> list[Line]:
    """For a closed counter-clockwise contour, in its order. Each is `beyond` metres outside it."""
    lines = [*_along_stretches(contour, direction, beyond), *_past_corners(contour, direction, beyond)]
    return sorted(lines, key=lambda line: line.index)
