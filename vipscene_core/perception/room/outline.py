"""The room's outline, along the walls that were seen and around all that was seen to be inside."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core.perception.room.cutting import enclosed
from vipscene_core.perception.room.walls import AXES, STEP, Wall, seen_along
from vipscene_core.reconstruction.lifting import DepthMaps

_SIGHT = 8.0  # metres over which a line of sight shows open space
_PER_OPEN_AREA = 1.2  # the cost, as in `cutting`, of each square metre of that which is left outside
_PER_CAMERA = 50.0
_ELBOW_ROOM = 0.5  # metres between the camera and a wall that was not seen
_CUPBOARD = (0.8, 2.5)  # metres: a notch that fits in this is more likely furniture, or the space behind a door
_MIN_CORNER = 0.2  # square metres that an askew wall must cut off
_SLIT = 0.08  # metres: a thinner partition is noise
_PARALLEL = 0.05  # radians, about, under which two sides have no corner that their shifts could fix
_MIN_SEEN = 0.3  # metres of a side, for it to count as seen
_SECTOR, _MIN_RAYS = 0.05, 8  # radians of a view in which one reach is taken, and the rays that it needs
_PARALLEL_COSINE, _AT_A_WALL = 0.99, 0.3  # a limit within these metres of such a wall is that wall


@dataclass(frozen=True, eq=False)
class Side:
    ends: Array
    """(2, 2), with the room on the left."""
    seen: bool
    """Whether a wall was seen there. If not, the room is only known to reach that far."""

    @cached_property
    def length(self) -> float:
        return float(np.linalg.norm(self.ends[1] - self.ends[0]))

    @cached_property
    def along(self) -> Array:
        return (self.ends[1] - self.ends[0]) / self.length

    @cached_property
    def inward(self) -> Array:
        return np.array([-self.along[1], self.along[0]])


@dataclass(frozen=True, eq=False)
class Outline:
    sides: Sequence[Side]

    @cached_property
    def polygon(self) -> shapely.Polygon:
        return shapely.Polygon([side.ends[0] for side in self.sides])

    def clearance(self, points: Array) -> Array:
        """(n,): metres to the nearest wall that was seen, and negative behind it. Infinite if none was."""
        nearest, behind = np.full(len(points), np.inf), np.zeros(len(points), bool)
        for side in (side for side in self.sides if side.seen):
            along, out = ((points[:, :2] - side.ends[0]) @ axis for axis in (side.along, side.inward))
            distance = np.hypot(along - np.clip(along, 0, side.length), out)
            behind = np.where(distance < nearest, out < 0, behind)
            nearest = np.minimum(nearest, distance)
        return np.where(behind & ~shapely.contains_xy(self.polygon, points[:, :2]), -nearest, nearest)

    def scaled(self, scale: float) -> Outline:
        return Outline([Side(side.ends * scale, side.seen) for side in self.sides])

    def shifted(self, inward: Array) -> Outline:
        """With each side moved in by so many metres. As it is, if that would turn one round or cross two."""
        normals = np.array([side.inward for side in self.sides])
        pairs, shifts = (np.stack([np.roll(each, 1, axis=0), each], axis=1) for each in (normals, inward))
        corners = [side.ends[0] for side in self.sides] + np.matvec(np.linalg.pinv(pairs, _PARALLEL), shifts)
        ends = np.stack([corners, np.roll(corners, -1, axis=0)], axis=1)
        moved = Outline([Side(each, side.seen) for each, side in zip(ends, self.sides, strict=True)])
        is_sound = all(new.along @ old.along > 0 for new, old in zip(moved.sides, self.sides, strict=True))
        return moved if is_sound and moved.polygon.is_valid else self


def open_space(maps: DepthMaps) -> Array:
    """(n, 2): the middles of the floor's squares that some line of sight passed over."""
    eyes = maps.positions[:, :2].double().cpu().numpy()
    origin = eyes.min(axis=0) - _SIGHT
    grid = np.zeros(np.ceil((eyes.max(axis=0) + _SIGHT - origin) / STEP).astype(int)[::-1], np.uint8)
    for eye, points, depth in zip(eyes, maps.points[:, ::4, ::4, :2], maps.depth[:, ::4, ::4], strict=True):
        rays = points[depth > 0].cpu().numpy() - eye
        sectors = (np.arctan2(rays[:, 1], rays[:, 0]) // _SECTOR).astype(int)
        lengths = np.hypot(*rays.T)
        for sector in np.unique(sectors):
            if len(within := np.sort(lengths[sectors == sector])) > _MIN_RAYS:
                angles, reach = _SECTOR * np.array([sector, sector + 1]), min(within[-1 - len(within) // 10], _SIGHT)
                fan = np.vstack([eye, eye + (reach - STEP) * np.column_stack([np.cos(angles), np.sin(angles)])])
                cv2.fillConvexPoly(grid, ((fan - origin) / STEP).astype(np.int32), (1,))
    return origin + (np.argwhere(grid)[:, ::-1] + 0.5) * STEP


def _limits(walls: Sequence[Wall], eyes: Array, space: Array, corners: Array) -> list[Wall]:
    """An unseen wall on each side, around the furniture, the camera's path and most of the open space."""
    limits = []
    for normal in AXES:
        needed = min((eyes @ normal).min() - _ELBOW_ROOM, (corners @ normal).min(initial=np.inf))
        roomy = min(needed, np.percentile(np.vstack([space, eyes]) @ normal, 2))
        for offset in {round(needed, 3), round(roomy, 3)}:
            if not any(
                wall.normal @ normal > _PARALLEL_COSINE and abs(wall.offset - offset) < _AT_A_WALL for wall in walls
            ):
                limits.append(Wall(normal, offset, np.empty(0), np.empty(0)))
    return limits


def _is_small(notch: shapely.Polygon) -> bool:
    sides = np.sort(np.ptp(np.reshape(notch.bounds, (2, 2)), axis=0))
    is_triangle = notch.area < 0.55 * sides.prod()
    return notch.area < _MIN_CORNER or (not is_triangle and bool((sides < _CUPBOARD).all()))


def _plain(polygon: shapely.Polygon) -> shapely.Polygon:
    """Without small notches and slits."""
    notches = [notch for notch in shapely.get_parts(polygon.envelope - polygon) if notch.area]
    filled = shapely.union_all([polygon, *filter(_is_small, notches)])
    filled = filled.buffer(_SLIT / 2, join_style="mitre").buffer(-_SLIT / 2, join_style="mitre")
    return shapely.orient_polygons(shapely.Polygon(filled.exterior).simplify(0.005))


def outline(
    walls: Sequence[Wall], eyes: Array, space: Array, furniture: Sequence[tuple[shapely.Polygon, float]]
) -> Outline:
    """`eyes` and `space` are (n, 2). Each footprint comes with what it costs to leave it outside."""
    corners = shapely.get_coordinates([footprint for footprint, _ in furniture])
    walls = [*walls, *_limits(walls, eyes, space, corners)]
    groups = [(space, _PER_OPEN_AREA * STEP**2), (eyes, _PER_CAMERA)]
    for footprint, cost in furniture:
        middle = shapely.get_coordinates(footprint.centroid)
        groups.append((np.vstack([middle, (shapely.get_coordinates(footprint)[:4] + middle) / 2]), cost / 5))
    places = np.vstack([group for group, _ in groups])
    polygon = _plain(enclosed(walls, places, np.concatenate([np.full(len(group), cost) for group, cost in groups])))
    ring = shapely.get_coordinates(polygon)
    sides = (Side(ends, False) for ends in np.stack([ring[:-1], ring[1:]], axis=1))
    return Outline([Side(side.ends, seen_along(walls, side.ends, side.inward) > _MIN_SEEN) for side in sides])
