"""Walls and pillars that stand inside the first outline. Each becomes a notch in it."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from scipy.spatial import KDTree

from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import CEILING
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.perception.cloud import CELL
from vipscene_core.perception.room.outline import Outline, Side
from vipscene_core.perception.room.walls import STEP, find_walls
from vipscene_core.perception.segmentation.instances import Instance
from vipscene_core.perception.segmentation.tracking import HIDDEN
from vipscene_core.perception.survey import Survey
from vipscene_core.shell.walls import THICKNESS

_TALL, _WAIST = 1.7, 1.0  # metres to its top: of anything nameless, and of what looks like a wall or leaves the image
_LIKE_A_WALL = 0.5  # the probability by its appearance
_UPRIGHT = 0.6  # metres of its height that must have been seen
_THICK = 1.2 * THICKNESS  # the shell's walls stand outside the outline, and so in the notch
_PLANES, _FULL = 2, 0.5  # of one instance, and the sureness from which a column is part of its plane
_HEIGHTS = (0.6, 1.3)  # metres, at which a notch is tested against the views
_SEEN_EMPTY = 0.3  # of a notch: with more it would close off floor that was seen
_PER_METRE = 0.15  # square metres of seen floor that a metre more of outline is worth: it should be plain
_FAR = 30.0  # metres
_NARROWEST = 0.3  # metres: a narrower slit beside a notch is closed
_COVERED = 0.2  # of a piece of furniture, that a notch may take


def is_building(instance: Instance) -> bool:
    """Of something that is no furniture: whether it is a wall, a pillar or a door, and not an obstacle."""
    labels, extent = label_set(), instance.extent
    likeness = np.exp(instance.names) @ labels.among({*labels.having("in_wall"), *labels.having("flat")})
    return bool(extent.top > (_WAIST if instance.cut_top or likeness > _LIKE_A_WALL else _TALL))


def _may_be_wall(instance: Instance) -> bool:
    """Whether it reaches the floor, and does not look like a curtain, a window or the legs of a table."""
    labels = label_set()
    airy = labels.among({*labels.having("no_obstacle"), *labels.having("hollow")} - {CEILING})
    return bool(instance.extent.bottom < _WAIST and np.exp(instance.names) @ airy < _LIKE_A_WALL)


def _slabs(instance: Instance, seen: Survey) -> Iterator[OrientedBox]:
    """A wall's thickness behind each upright plane in it. A pillar has none, and gives its own box."""
    own = KDTree(instance.points).query(seen.cloud.points, distance_upper_bound=2 * CELL)[0] < np.inf
    walls = sorted(find_walls(seen.cloud[own]), key=lambda wall: -wall.sureness.sum())
    for wall in walls[:_PLANES]:
        if len(columns := wall.columns[wall.sureness > _FULL]):
            middle = wall.normal * (wall.offset - _THICK / 2) + wall.along * (columns.min() + columns.max()) / 2
            yield OrientedBox.at(middle, math.atan2(*wall.normal[::-1]), (_THICK, np.ptp(columns) + STEP, _TALL))[0]
    if not walls and (extent := instance.extent).size[2] > _UPRIGHT:
        yield OrientedBox.at(extent.centre, 0, np.maximum(extent.size - instance.depth_error, _THICK))[0]


def _seen_empty(area: shapely.Geometry, seen: Survey) -> float:
    """Square metres of it."""
    if area.is_empty:
        return 0.0
    low, high = np.reshape(area.bounds, (2, 2))
    grid = np.stack(np.meshgrid(*map(np.arange, low + STEP / 4, high, (STEP / 2,) * 2), _HEIGHTS), axis=-1)
    places = grid[shapely.contains_xy(area, grid[..., 0], grid[..., 1])]
    beyond, margin = seen.compare(places)[1], HIDDEN * seen.noise
    is_empty = (beyond > margin).sum(axis=0) > (np.abs(beyond) < margin).sum(axis=0)
    return float(area.area * is_empty.sum() / max(len(places), 1))


def _notched(
    room: shapely.Polygon, slab: OrientedBox, furniture: Sequence[shapely.Polygon], seen: Survey
) -> shapely.Polygon | None:
    """The slab is drawn out to the outline, in the direction in which the cameras saw least."""
    options = []
    for step in _FAR * np.array([(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]):
        strip = OrientedBox.between(slab.yaw, slab.low + step.clip(max=0), slab.high + step.clip(min=0)).footprint
        notch = shapely.union_all([part for part in shapely.get_parts(strip & room) if part.intersects(slab.footprint)])
        rest = (room - notch).buffer(-_NARROWEST / 2, join_style="mitre").buffer(_NARROWEST / 2, join_style="mitre")
        rest = max(shapely.get_parts(rest), key=lambda part: part.area, default=rest)
        lost = room - rest
        if notch.is_empty or rest.is_empty or rest.interiors or shapely.contains_xy(lost, seen.eyes[:, :2]).any():
            continue
        is_clear = all((each & lost).area < _COVERED * each.area for each in furniture)
        if is_clear and (empty := _seen_empty(lost - slab.footprint, seen)) < _SEEN_EMPTY * lost.area:
            options.append((empty + _PER_METRE * rest.length, rest))
    return min(options, key=lambda option: option[0])[1] if options else None


def with_partitions(
    room: Outline, partitions: Sequence[Instance], furniture: Sequence[shapely.Polygon], seen: Survey
) -> Outline:
    """With those that stand on the floor and can be joined to the outline."""
    polygon, walled = room.polygon, [shapely.LineString(side.ends) for side in room.sides if side.seen]
    for slab in (slab for each in partitions if _may_be_wall(each) for slab in _slabs(each, seen)):
        if notched := _notched(polygon, slab, furniture, seen):
            polygon = shapely.orient_polygons(notched.simplify(0.005))
            walled.append(slab.footprint)
    ring, known = shapely.get_coordinates(polygon), shapely.union_all(walled).buffer(0.01)
    sides = np.stack([ring[:-1], ring[1:]], axis=1)
    return Outline([Side(ends, (shapely.LineString(ends) & known).length > STEP) for ends in sides])
