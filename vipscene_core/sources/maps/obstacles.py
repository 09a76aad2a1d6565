"""What stands on a room's floor, as boxes; and the floor that was not seen."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
import shapely

from sim_export.grid import Cells
from sim_export.pose import Array
from vipscene_core.layout import MAX_OBJECTS, MAX_SIDE
from vipscene_core.model.polygons import edges
from vipscene_core.shell.walls import Edge
from vipscene_core.sources.maps.floor import Floor
from vipscene_core.sources.maps.lines import rotation
from vipscene_core.sources.maps.map_file import refuse_over
from vipscene_core.sources.maps.raster import Window, components

_OF_THE_WALL = 0.1  # metres: occupied cells this near to an outline are its wall
_SLIT = 0.1  # metres: half the width of a gap that is closed, as between the boards of a pallet
_SEEN_RIM = 0.3  # the share of its rim that is occupied, from which unknown ground is the inside of something solid
_SLACK = 0.1  # metres: a box whose sides are further than this from what it stands for is split
_LOOSE = 0.04  # the share of a box that may be further off
_LEAST_PART = 0.05  # of the cells that each side of a cut gets, or else a shape is shaved into slivers
_GAP = 0.004  # metres between two boxes, and between a box and a wall
_THINNEST = 0.03  # metres
_SMALLEST_PATCH = 0.25  # square metres of unseen floor


def _solid(floor: Floor, window: Window, room: shapely.Polygon) -> tuple[Cells, Cells]:
    """The cells of what stands in the room, and those that were not seen."""
    inside, free, occupied = window.inside(room), floor.free[window.index], floor.occupied[window.index]
    clear = window.inside(room.buffer(-max(_OF_THE_WALL, 0.75 * window.resolution), join_style="mitre"))
    labels, touch = components(clear & ~free, diagonal=True), 1.5 * window.resolution
    rim, count = window.dilated(free, touch), labels.max() + 1
    is_seen = np.bincount(labels[rim & occupied], minlength=count) >= _SEEN_RIM * np.bincount(
        labels[rim], minlength=count
    )
    is_thick = np.bincount(labels[window.depth(~free) > _SLIT + window.resolution / 2], minlength=count) > 0
    is_island = (np.bincount(labels[window.dilated(~clear, touch)], minlength=count) == 0) & is_thick
    solid = ((is_seen | is_island)[labels] & (labels > 0)) | (occupied & clear)
    solid |= window.dilated(solid, 1.5 * _OF_THE_WALL) & inside & ~clear & ~free  # on to the wall that it stands at
    return solid, inside & ~free & ~solid & ~occupied


def _rectangle(points: Array, angle: float, margin: float) -> shapely.Polygon:
    local = points @ rotation(angle)
    box = shapely.box(*(local.min(axis=0) - margin), *(local.max(axis=0) + margin))
    return shapely.transform(box, lambda corners: corners @ rotation(angle).T)


def _halves(local: Array) -> Cells:
    """Which of (n, 2) points are before the middle of their longer side."""
    along = local[:, np.ptp(local, axis=0).argmax()]
    return np.asarray(along < (along.min() + along.max()) / 2)


def _best_cut(local: Array, cell: float) -> Cells:
    """Which of (n, 2) points are on one side of the cut that leaves the two smallest boxes."""
    offers = []
    for axis in (0, 1):
        ordered = local[local[:, axis].argsort(kind="stable")]
        before, after = (
            np.prod(np.maximum.accumulate(each) - np.minimum.accumulate(each) + cell, axis=1)
            for each in (ordered, ordered[::-1])
        )
        areas = before[:-1] + after[-2::-1]
        areas[: int(_LEAST_PART * len(areas))] = areas[math.ceil((1 - _LEAST_PART) * len(areas)) :] = np.inf
        areas[np.diff(ordered[:, axis]) < 1e-9] = np.inf
        offers.append((areas.min(), axis, ordered[areas.argmin(), axis]))
    area, axis, level = min(offers)
    return np.asarray(local[:, axis] <= level) if np.isfinite(area) else _halves(local)


def _boxes(points: Array, direction: float, window: Window, distance: np.ndarray) -> Iterator[shapely.Polygon]:
    """Round the (n, 2) centres of solid cells. `distance` has each cell's metres to the nearest solid one."""
    margin = max(window.resolution / 4, _THINNEST / 2)
    own = math.radians(cv2.minAreaRect((points - points[0]).astype(np.float32))[2])
    square, turned = (_rectangle(points, angle, margin) for angle in (direction, own))
    box, angle = (turned, own) if turned.area < 0.8 * square.area else (square, direction)
    around, local = window.around(box, 0), points @ rotation(angle)
    excess = distance[around.within(window)][around.inside(box)]
    fits = np.count_nonzero(excess > _SLACK + 1e-3) <= _LOOSE * len(excess)
    if np.ptp(local, axis=0).max() > MAX_SIDE - 1:
        side = _halves(local)
    elif fits or len(points) < 3:
        yield box
        return
    else:
        side = _best_cut(local, window.resolution)
    for half in (points[side], points[~side]):
        yield from _boxes(half, angle, window, distance)


def sides_of(box: shapely.Polygon) -> list[float]:
    """The lengths of its first two sides."""
    return np.linalg.norm(np.diff(shapely.get_coordinates(box)[:3], axis=0), axis=1).tolist()


def _trimmed(box: shapely.Polygon, barred: shapely.Geometry) -> shapely.Polygon | None:
    """The most that is left of a box when one side is drawn in past what is barred."""
    cut = shapely.get_coordinates(box & barred)
    options = []
    for start, end in edges(shapely.orient_polygons(box)).tolist():
        side = Edge(tuple(start), tuple(end))
        near, far = side.to_local(cut)[:, 1].max() + _GAP / 4, box.area / side.length
        if far - near >= _THINNEST / 2:
            options.append(side.rectangle((0, side.length), (near, far)))
    return max(options, key=shapely.area, default=None)


def _apart(boxes: Sequence[shapely.Polygon], room: shapely.Polygon) -> Iterator[shapely.Polygon]:
    """Trimmed so that none cuts a wall or a larger one."""
    boxes = sorted(boxes, key=lambda box: -box.area)
    walls = shapely.buffer(shapely.linestrings(edges(room)), _GAP, cap_style="square")
    taken, tree = [*walls, *[None] * len(boxes)], shapely.STRtree([*walls, *boxes])
    for index, box in enumerate(boxes, len(walls)):
        for other in sorted(tree.query(box, "dwithin", 2 * _GAP)):
            if box is not None and taken[other] is not None and box.intersects(taken[other]):
                box = _trimmed(box, taken[other])
        if box is not None and room.contains(box):
            taken[index] = box.buffer(_GAP, join_style="mitre")
            yield box


def _patches(window: Window, unseen: Cells) -> Iterator[shapely.Polygon]:
    """Simple polygons, which hold next to no free cell."""
    for _, around, cells in window.regions(components(window.opened(unseen, _OF_THE_WALL))):
        traced = shapely.Polygon(around.contours(cells)[0]).simplify(0.75 * window.resolution)
        if traced.area <= 1.2 * around.area(cells):
            patches = shapely.get_parts(traced.buffer(-window.resolution / 2, join_style="mitre"))
            yield from patches[shapely.area(patches) >= _SMALLEST_PATCH]


def contents(
    floor: Floor, room: shapely.Polygon, direction: float
) -> tuple[list[shapely.Polygon], list[shapely.Polygon]]:
    """The rectangles that stand in a room, none of which cuts another, and the patches of it that were not seen."""
    window = floor.window.around(room, 0.5)
    solid, unseen = _solid(floor, window, room)
    closed = window.closed(solid, _SLIT)
    distance = window.depth(~closed)
    boxes: list[shapely.Polygon] = []
    for _, around, cells in window.regions(components(closed, diagonal=True)):
        boxes += _boxes(around.centres(cells), direction, window, distance)
        refuse_over(MAX_OBJECTS, len(boxes), "obstacles")
    return list(_apart(boxes, room)), list(_patches(window, unseen))
