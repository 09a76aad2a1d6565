"""The upright planes that may be walls, and the ceiling."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.signal import find_peaks

from sim_export.pose import Array
from vipscene_core.perception.cloud import Cloud, cell_numbers

STEP = 0.1
"""Metres: a wall's surface is counted in squares of this side."""
AXES = np.array([(1.0, 0), (0, 1), (-1, 0), (0, -1)])
_BIN = 0.03  # metres
_FACING = 0.6  # the least cosine between a point's normal and its wall's
_MIN_AREA, _MIN_ASKEW_AREA = 0.3, 0.9  # square metres that must be seen
_ASKEW = [angle for angle in np.radians(range(0, 360, 6)) if abs(np.sin(2 * angle)) > np.sin(np.radians(30))]
_OFF_AXIS = 0.2  # the sine between a normal and the nearest axis, from which it may be an askew wall's
_DEPARTURE = 0.3  # metres, besides the noise, by which an askew wall must leave a square one from end to end
_WARP = 0.45  # the sine of the angle by which a generated video turns a wall, at most
_FLATNESS = 0.12  # an askew wall's thickness over its length, at most: a curtain or a plant is no wall
_MOST = 5  # that face the same way
_FULL_COLUMN = 8  # squares above each other that leave no doubt of a wall there
_USUAL_HEIGHT, _CEILINGS = 2.5, (2.1, 5.0)
_MIN_CEILING = 0.35  # square metres
_SAME_WAY, _SAME_PLANE = 0.999, 0.005  # the cosine and the metres between a wall and a side that lies in it
_FACING_ASKEW, _FACING_DOWN = 0.9, 0.7  # the least cosines of normals on an askew wall, and on the ceiling
_ABOVE_FURNITURE, _ABOVE_FLOOR = 1.5, 0.05  # metres that an askew wall reaches, and that any point of one has


@dataclass(frozen=True, eq=False)
class Wall:
    normal: Array
    """(2,): towards the room."""
    offset: float
    """Of its face, along the normal."""
    columns: Array
    """(n,): the places along it at which some of it was seen, `STEP` apart."""
    sureness: Array
    """(n,): of each, from 0 to 1."""

    @property
    def along(self) -> Array:
        return np.array([-self.normal[1], self.normal[0]])

    def seen_between(self, ends: Array) -> float:
        """Metres of it, between (2, 2) points."""
        first, last = np.sort(ends @ self.along)
        return float(self.sureness[(self.columns > first) & (self.columns < last)].sum() * STEP)


def seen_along(walls: Sequence[Wall], ends: Array, inward: Array) -> float:
    """Metres of wall that were seen on the line between (2, 2) points, from that side."""
    middle = ends.mean(axis=0)
    on_it = (w for w in walls if w.normal @ inward > _SAME_WAY and abs(middle @ w.normal - w.offset) < _SAME_PLANE)
    return sum(wall.seen_between(ends) for wall in on_it)


def _peaks(offsets: Array, error: float) -> Array:
    """Where the offsets crowd, the densest first."""
    low = offsets.min() - 10 * _BIN
    counts = np.pad(np.bincount(((offsets - low) / _BIN).astype(int)), (0, 10)).astype(float)
    density = gaussian_filter1d(counts, max(1.0, error / _BIN), mode="constant")
    peaks = find_peaks(density, distance=max(0.15, 3 * error) / _BIN)[0]
    return low + (peaks[np.argsort(-density[peaks], kind="stable")] + 0.5) * _BIN


def _on_plane(cloud: Cloud, normal: Array, offset: float) -> np.ndarray:
    return np.abs(cloud.points[:, :2] @ normal - offset) < 0.04 + cloud.error


def _wall(points: Array, normal: Array, least_area: float) -> Wall | None:
    flat = np.column_stack([points[:, :2] @ (-normal[1], normal[0]), points[:, 2]])
    squares = flat[np.unique(cell_numbers(flat, STEP), return_index=True)[1]]
    if len(squares) * STEP**2 < least_area:
        return None
    columns, counts = np.unique(np.floor(squares[:, 0] / STEP), return_counts=True)
    offset = float(np.median(points[:, :2] @ normal))
    return Wall(normal, offset, (columns + 0.5) * STEP, np.minimum(counts / _FULL_COLUMN, 1))


def _askew(cloud: Cloud) -> Wall | None:
    """The largest plane that is square to neither axis."""
    best = np.empty((0, 3))
    for angle in _ASKEW:
        normal = np.array([np.cos(angle), np.sin(angle)])
        if len((facing := cloud[cloud.normals[:, :2] @ normal > _FACING_ASKEW]).points) > len(best):
            offset = _peaks(facing.points[:, :2] @ normal, float(np.median(facing.error)))[0]
            if len(points := facing.points[_on_plane(facing, normal, offset)]) > len(best):
                best, guess = points, normal
    if len(best) < 3 or np.percentile(best[:, 2], 95) < _ABOVE_FURNITURE:
        return None
    spread, directions = np.linalg.eigh(np.cov(best[:, :2].T))
    normal = directions[:, 0] * np.sign(directions[:, 0] @ guess)
    is_flat = spread[0] < _FLATNESS**2 * spread[1]
    departs = np.sqrt(12 * spread[1]) * np.abs(normal).min() > _DEPARTURE + 4 * np.median(cloud.error)
    return _wall(best, normal, _MIN_ASKEW_AREA) if is_flat and departs else None


def find_walls(cloud: Cloud) -> list[Wall]:
    """In a cloud without the furniture. Many are no walls: `outline` chooses among them."""
    cloud = cloud[(cloud.points[:, 2] > _ABOVE_FLOOR) & (np.linalg.norm(cloud.normals[:, :2], axis=1) > _FACING)]
    walls: list[Wall] = []
    while len(walls) < _MOST and (wall := _askew(cloud[np.abs(cloud.normals[:, :2]).min(axis=1) > _OFF_AXIS])):
        walls.append(wall)
        cloud = cloud[~_on_plane(cloud, wall.normal, wall.offset)]
    for normal in AXES:
        facing = cloud[cloud.normals[:, :2] @ normal > _FACING]
        offsets = facing.points[:, :2] @ normal
        for offset in _peaks(offsets, float(np.median(facing.error)))[:_MOST] if len(offsets) else ():
            if wall := _wall(facing.points[_on_plane(facing, normal, offset)], normal, _MIN_AREA):
                walls.append(wall)
    return walls


def squared(walls: Sequence[Wall]) -> list[Wall]:
    """With the slightly askew ones turned square, if most are so. It is then the footage that is warped."""
    warped = [wall for wall in walls if 0 < np.abs(wall.normal).min() < _WARP]
    if 3 * sum(wall.sureness.sum() for wall in warped) < sum(wall.sureness.sum() for wall in walls):
        return list(walls)
    turned = []
    for wall in warped:
        places, normal = wall.normal * wall.offset + wall.columns[:, None] * wall.along, wall.normal.round()
        offset = float(np.percentile(places @ normal, 30))
        turned.append(Wall(normal, offset, places @ (-normal[1], normal[0]), wall.sureness))
    return [*(wall for wall in walls if wall not in warped), *turned]


def ceiling_height(cloud: Cloud) -> float:
    heights = cloud.points[:, 2]
    overhead = cloud[(cloud.normals[:, 2] < -_FACING_DOWN) & (heights > _CEILINGS[0]) & (heights < _CEILINGS[1])]
    if len(overhead.points):
        error = float(np.median(overhead.error))
        height = float(_peaks(overhead.points[:, 2], error)[0])
        level = overhead.points[np.abs(overhead.points[:, 2] - height) < 0.04 + error]
        if len(np.unique(cell_numbers(level[:, :2], STEP))) * STEP**2 > _MIN_CEILING:
            return height
    return float(np.clip(np.percentile(heights, 99.5), _USUAL_HEIGHT, _CEILINGS[1]))
