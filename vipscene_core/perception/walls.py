"""The room: a rectangle along the walls that were seen, around all the furniture and the camera's path."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import shapely
from scipy.ndimage import gaussian_filter1d

from sim_export.pose import Array
from vipscene_core.layout import CEILING, FLOOR, Item, Room
from vipscene_core.perception.naming import Named

_BIN = 0.04  # metres
_REACH = 4.0  # metres past all furniture and cameras. What lies further is another room, or outdoors.
_MIN_AREA = 0.35  # square metres that must be seen of a wall
_CELL = 0.1  # metres: area is counted in cells, so that near walls weigh no more than far ones
_ELBOW_ROOM = 0.5  # metres between the camera and a wall that was not seen
_UNSEEN_GAP = 0.3  # the same for furniture
_GLIMPSE = 2  # masks
_NEXT_ROOM = 0.5  # metres beyond a wall
_USUAL_HEIGHT, _HEADROOM = 2.5, 0.05
_CEILINGS = (2.1, 5.0)


def _commonest(cells: Array, offsets: Array, low: float, high: float) -> float | None:
    """The outermost offset at which much surface lies. `cells` (n, 2) are the points' other two coordinates."""
    within = (offsets > low) & (offsets < high)
    keys = np.column_stack([(offsets[within] - low) / _BIN, cells[within] / _CELL]).astype(int)
    counts = np.bincount(np.unique(keys, axis=0)[:, 0], minlength=2).astype(float)
    area = gaussian_filter1d(counts, 1.5, mode="constant") * _CELL**2
    if area.max() < _MIN_AREA:
        return None
    peaks = np.flatnonzero((area > 0.6 * area.max()) & (area >= np.roll(area, 1)) & (area >= np.roll(area, -1)))
    return low + (float(peaks[-1]) + 0.5) * _BIN


def find_walls(points: Array, normals: Array, cameras: Array, found: Sequence[Named]) -> Array:
    """(2, 2): the least x and y, then the greatest. Infinite where no wall was seen."""
    walls = np.array([[-np.inf, -np.inf], [np.inf, np.inf]])
    loose = points[:, 2] > 0.15
    for extent in (named.thing.extent for named in found if named.support == FLOOR):
        local = extent.local(points)
        loose &= ~((local > extent.low - 0.03) & (local < extent.high + 0.03)).all(axis=1)
    # What was only glimpsed may stand in the next room, so it does not push the walls out.
    steady = [named for named in found if named.support == FLOOR and len(named.thing.track) > _GLIMPSE] or found
    inner = np.vstack([cameras, *(named.thing.extent.centre for named in steady)])
    for side, sign in enumerate((-1, 1)):
        for axis in (0, 1):
            facing = points[loose & (sign * normals[:, axis] < -0.6)]
            reach = float((sign * inner[:, axis]).max())
            offset = _commonest(facing[:, (1 - axis, 2)], sign * facing[:, axis], reach - 0.1, reach + _REACH)
            if offset is not None:
                walls[side, axis] = sign * offset
    return walls


def indoors(found: Sequence[Named], walls: Array) -> list[Named]:
    """Without what was seen through a doorway, a window or a mirror."""
    low, high = walls[0] - _NEXT_ROOM, walls[1] + _NEXT_ROOM
    return [n for n in found if ((low < n.thing.extent.centre[:2]) & (n.thing.extent.centre[:2] < high)).all()]


def ceiling_height(points: Array, normals: Array) -> float:
    overhead = points[normals[:, 2] < -0.7]
    seen = _commonest(overhead[:, :2], overhead[:, 2], *_CEILINGS)
    return seen or float(np.clip(np.percentile(points[:, 2], 99), _USUAL_HEIGHT, _CEILINGS[1]))


def enclose(
    walls: Array, height: float, cameras: Array, floor: Array, items: Sequence[Item], backed: Sequence[Item]
) -> Room:
    """`floor` (n, 3) is what was seen of it, and `backed` are the items that like to have a wall behind them."""
    furniture = shapely.total_bounds([item.footprint for item in items]).reshape(2, 2)
    path = np.array([cameras.min(axis=0), cameras.max(axis=0)])[:, :2]
    ground = np.percentile(floor[:, :2], (2, 98), axis=0) if len(floor) else path
    bounds = np.empty((2, 2))
    for side, sign in enumerate((-1, 1)):
        for axis in (0, 1):
            wall, reach, walked, trodden = (sign * b[side, axis] for b in (walls, furniture, path, ground))
            if np.isinf(wall):
                backs = [
                    sign * item.footprint.bounds[2 * side + axis]
                    for item in backed
                    if sign * item.pose.rotation[axis, 0] < -0.9
                ]
                against = any(back > reach - _UNSEEN_GAP for back in backs)
                wall = reach if against else max(reach + _UNSEEN_GAP, min(trodden, reach + _REACH))
                wall = max(wall, walked + _ELBOW_ROOM)
            bounds[side, axis] = sign * np.ceil(max(wall, reach, walked + 0.1) * 1000) / 1000
    (x0, y0), (x1, y1) = bounds.tolist()
    height = max(height, *(item.position[2] + item.size[2] + _HEADROOM * (item.support != CEILING) for item in items))
    return Room(outline=((x0, y0), (x1, y0), (x1, y1), (x0, y1)), height=round(height, 3))
