"""Convex parts for a mesh: few and simple, with flat tops at their true heights and feet that it can stand on."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

import numpy as np
import shapely
from scipy.spatial import ConvexHull, QhullError

from sim_export.inertia import moments
from sim_export.pose import Array, Pose, Vec3, vec3
from sim_export.shapes import Box, Collider, Hull
from vipscene_core.assets.geometry.partition import partition, region
from vipscene_core.assets.geometry.surfaces import bounds
from vipscene_core.assets.geometry.voxels import voxelise

_THINNEST = 0.004  # metres: engines let things tunnel through a thinner part
_TRIFLE = 0.005  # of the model's box: space that is not worth another part, in what holds things
_ROUGH = 0.03  # of a part's longest side: how far its hull may fall short of the surface, to spare corners
_FULL = 0.93  # of its box: a part that fills this much is a box
_SQUARE = 0.015  # of the model's longest side: a part that comes this near to all its box's corners is one too
_TIPPING = 0.12  # the tangent of the tilt that a standing model must come back from
_NARROWEST = 0.004  # metres, of an ankle or half a footprint: PyBullet rounds edges, and a pen on less rolls
_WIDEST = 0.2  # metres, likewise: what would need more, such as a tree, is weighted low instead
# Each a share of the height below which points reach down to the floor, and how far, as a share of the footprint's
# diagonal, the centre of mass may then be moved to lie over them. The first that is enough is taken.
_FOOTINGS = ((0.015, 0.0), (0.04, 0.03), (0.08, np.inf))
_ANGLES = np.arange(16) * np.pi / 8 + 1e-4  # a little off the axes, so that an edge gives its end and not its middle
_RING = np.c_[np.cos(_ANGLES), np.sin(_ANGLES), np.zeros(16)]
_SPOKES = np.array([d for d in itertools.product((-1, 0, 1), repeat=3) if any(d)]) + np.array([3e-4, 2e-4, 1e-4])


def _clipped(triangles: Array, axis: int, limit: float, sign: int) -> Array:
    """The parts of (m, 3, 3) triangles on the `sign` side of a plane, or on it."""
    inside = sign * (triangles[..., axis] - limit) >= -1e-7
    count = inside.sum(axis=1)
    cut = (count == 1) | (count == 2)
    if not cut.any():
        return triangles[count == 3]
    alone = count[cut] == 1
    odd = (inside[cut] == alone[:, None]).argmax(axis=1)
    a, b, c = (triangles[cut][np.arange(len(odd)), (odd + step) % 3] for step in range(3))
    ab, ac = (a + np.clip((limit - a[:, axis]) / (p - a)[:, axis], 0, 1)[:, None] * (p - a) for p in (b, c))
    pieces = (np.stack([a, ab, ac], 1)[alone], np.stack([ab, b, c], 1)[~alone], np.stack([ab, c, ac], 1)[~alone])
    return np.vstack([triangles[count == 3], *pieces])


def _outline(points: Array) -> Array:
    """The few points that span nearly all of the hull, among them the rims of a flat top and a flat bottom."""
    low, high = bounds(points)
    unit = (points - low) / np.maximum(high - low, 1e-9)
    chosen = [(_SPOKES @ unit.T).argmax(axis=1)]
    for end in (low[2], high[2]):
        level = np.flatnonzero(np.abs(points[:, 2] - end) < 1e-6)
        chosen.append(level[(_RING @ unit[level].T).argmax(axis=1)])
    kept = np.unique(np.concatenate(chosen))
    for _ in range(2):  # fixed directions miss the corners of a slanted board
        try:
            planes = ConvexHull(points[kept]).equations
        except QhullError:  # it is flat
            break
        beyond = planes[:, :3].astype(np.float32) @ points.T.astype(np.float32)
        missed = beyond.argmax(axis=1)[beyond.max(axis=1) + planes[:, 3] > max(_THINNEST, _ROUGH * (high - low).max())]
        if not len(missed):
            break
        kept = np.union1d(kept, missed)
    return points[kept]


def _solid(points: Array, size: Vec3) -> Array:
    """A hull's corners within the model's box. A sheet is thickened downward or inward, so that its top stays."""
    floor, ceiling = np.multiply(size, (-0.5, -0.5, 0)), np.multiply(size, (0.5, 0.5, 1))
    points = np.clip(points, floor, ceiling)
    offsets = points - points.mean(axis=0)
    for normal in np.linalg.eigh(offsets.T @ offsets)[1].T:
        if (lack := _THINNEST - np.ptp(points @ normal)) > 0:
            step = lack * np.eye(3)[np.abs(normal).argmax()]
            step *= 1 if ((points - step).min(axis=0) < floor - 1e-9).any() else -1
            points = np.clip(np.vstack([points, points + step]), floor, ceiling)
    try:
        return points[np.sort(ConvexHull(points, qhull_options="Qt C-1e-5").vertices)]
    except QhullError:  # clamping to the box left it flat
        low, high = bounds(points)
        low = np.maximum(np.minimum(low, high - _THINNEST), floor)
        return _corners(low, np.minimum(np.maximum(high, low + _THINNEST), ceiling))


def _corners(low: Array, high: Array) -> Array:
    return np.array(list(itertools.product(*zip(low, high, strict=True))))


def convex_parts(triangles: Array, size: Vec3, most: int, *, holds_things: bool) -> list[Array]:
    """The (n, 3) corners of each part of a rigid piece of the model whose box has `size`."""
    low, high = bounds(triangles)
    voxels = voxelise(triangles, np.minimum(low, high - 1e-3), high, holds_things=holds_things)
    starts, ends = voxels.triangles.min(axis=1), voxels.triangles.max(axis=1)
    parts = []
    for box in partition(voxels, most, _TRIFLE if holds_things else 3 * _TRIFLE) if voxels.solid.any() else ():
        first, last = (np.array([voxels.ticks[axis][cells[axis]] for axis in range(3)]) for cells in box)
        near = ((starts <= last + 1e-7) & (ends >= first - 1e-7)).all(axis=1)
        within = ((starts >= first - 1e-7) & (ends <= last + 1e-7)).all(axis=1)
        crossing = voxels.triangles[near & ~within]
        for axis in range(3):
            crossing = _clipped(_clipped(crossing, axis, first[axis], 1), axis, last[axis], -1)
        surface = np.vstack([voxels.triangles[within], crossing]).reshape(-1, 3)
        points = np.vstack([surface, voxels.centres[region(box)][voxels.hidden[region(box)]]])
        if len(points):
            parts.append(_solid(_outline(points), size))
    return parts or [_solid(_outline(triangles.reshape(-1, 3)), size)]


def reach_the_box(parts: list[Array], size: Vec3) -> None:
    """Stretch, in place, the parts that come nearest until they touch the box's back, underside and top."""
    for axis, sign, limit in ((0, -1, -size[0] / 2), (2, -1, 0.0), (2, 1, size[2])):
        along = max(parts, key=lambda part: (sign * part[:, axis]).max())[:, axis]
        along[sign * along >= (sign * along).max() - 1e-6] = limit


def centre_of_mass(parts: Sequence[Array]) -> Array:
    """Bulky parts are mostly hollow, so each weighs as its surface does rather than its volume."""
    volumes, centres, _ = zip(*(moments(Hull(part)) for part in parts), strict=True)
    return np.asarray(np.average(centres, axis=0, weights=np.power(volumes, 2 / 3)))


def standing(parts: Sequence[Array], size: Vec3) -> tuple[list[Array], Array]:
    """The parts with their feet level on z = 0, and a centre of mass that is safely over those."""
    centre, points, soles = centre_of_mass(parts), np.vstack(parts), []
    margin = min(_TIPPING * max(centre[2], *size[:2]), 0.2 * min(size[:2]), _WIDEST)
    plumb, margin = shapely.Point(centre[:2]), max(margin, min(_NARROWEST, 0.35 * min(size[:2])))
    for share, leeway in _FOOTINGS:
        ankle = points[:, 2].min() + max(share * size[2], min(_NARROWEST, 0.35 * size[2]))
        footprint = shapely.MultiPoint(points[points[:, 2] <= ankle, :2]).convex_hull
        safe = footprint.buffer(-margin, quad_segs=1) if footprint.area > margin**2 else shapely.Polygon()
        if not safe.is_empty and safe.distance(plumb) <= leeway * np.hypot(*size[:2]):
            break
    if safe.is_empty:  # a trunk, a wheel or an edge gets a thin sole
        room = np.divide(size[:2], 2) - margin
        safe = shapely.Point(np.clip(shapely.shortest_line(footprint, plumb).coords[0], -room, room))
        footprint = (footprint | safe.buffer(margin, cap_style="square")).convex_hull
        rim = np.array(footprint.exterior.coords)
        soles = [_solid(np.c_[rim, np.zeros(len(rim))], size)]
    plumb = shapely.get_point(shapely.shortest_line(safe, plumb), 0)
    height = min(centre[2], footprint.boundary.distance(plumb) / _TIPPING)
    shod = [
        _solid(_outline(np.vstack([part, part[low] * (1, 1, 0)])), size) if part[low, 2].any() else part
        for part, low in ((part, part[:, 2] <= ankle) for part in parts)
    ]
    return [*shod, *soles], np.array([plumb.x, plumb.y, height])


def squared(part: Array, size: Vec3) -> Array:
    """The corners of the part's box if it nearly fills that, since boxes are exact and quick in every engine."""
    low, high = bounds(part)
    corners = _corners(low, high)
    gap = np.linalg.norm(corners[:, None] - part, axis=2).min(axis=1).max()
    level = np.ptp(part[part[:, 2] > high[2] - 1e-6, :2], axis=0).prod() > 0.5 * (high - low)[:2].prod()
    slender = (high - low)[:2].min() < 4 * _SQUARE * max(size)
    fills = gap < _SQUARE * max(size) or ConvexHull(part).volume > _FULL * (high - low).prod()
    return corners if fills and (level or slender) else part


def collider(part: Array) -> Collider:
    low, high = bounds(part)
    if len(part) == 8 and ((part == low) | (part == high)).all():
        return Collider(Box(vec3(high - low)), Pose(vec3((low + high) / 2)))
    return Collider(Hull(part))
