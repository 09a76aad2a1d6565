"""A room's outline: the cheapest cycle through the candidate lines round its floor.

An outline pays for each corner, for floor that it leaves out, for other rooms' floor and unknown ground that it takes
in, and for each metre of wall that the map does not show. So it runs straight behind furniture and across doorways.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from sim_export.grid import Cells
from sim_export.pose import Array
from vipscene_core.model.polygons import largest_part
from vipscene_core.sources.maps.cycles import Costs, cheapest_polygon
from vipscene_core.sources.maps.floor import Floor
from vipscene_core.sources.maps.lines import main_direction, straight_runs
from vipscene_core.sources.maps.raster import Labels, Window, components, grown

WALL_GAP = 0.05
"""Metres between two rooms, at the least."""
# Costs, in corners.
_OWN_FLOOR, _OTHER_FLOOR, _NO_FLOOR = -8.0, 10.0, 0.25  # for a square metre inside the outline
_THRESHOLD = 0.06  # the share of those costs for floor at a doorway, which either room may have
_AT_FRONTIER, _UNSEEN, _ACROSS_FLOOR = 0.15, 0.5, 4.0  # for a metre of wall with no occupied cell beside it
_BEHIND = 2.0  # for a metre of wall, and each metre that it lies behind the face that was seen
_BESIDE = 0.1  # metres
_MARGIN = 3.0  # metres round a room's floor in which its walls are sought
_NOOK = 0.6  # metres from the open floor, within which free cells belong to it
_LEAST_KEPT = 0.6  # of its floor. A room whose best outline holds less is traced instead.
_SMALLEST = 0.7  # square metres
_OWN_WALLS = 12.0  # the weight of the building's direction in a room's, as squared metres of wall


def _is_seen(floor: Floor, points: Array) -> float:
    """The share of (n, 2) points on the floor's edge that have an occupied cell beside them."""
    steps = floor.window.resolution * np.array([(1, 0), (-1, 0), (0, 1), (0, -1)])
    return float(floor.window.sample(floor.occupied, points[:, None] + steps).any(axis=1).mean())


def building_direction(floor: Floor) -> float:
    runs = (run for contour in floor.window.contours(floor.space) for run in straight_runs(contour))
    return main_direction((angle, length**2 * (0.2 + _is_seen(floor, points))) for points, angle, length in runs)


def _cost_fields(floor: Floor, window: Window, cells: Cells, others: Cells, shared: Cells) -> Costs:
    nooks = floor.free[window.index] & window.dilated(cells, _NOOK) & ~window.dilated(others, _BESIDE)
    density = np.select([cells, others, nooks], [_OWN_FLOOR, _OTHER_FLOOR, _OWN_FLOOR], _NO_FLOOR)
    density[shared | (nooks & ~cells & window.dilated(shared, _BESIDE))] *= _THRESHOLD
    beside = max(_BESIDE, window.resolution)
    is_by_wall = window.dilated(floor.occupied[window.index] & window.dilated(cells | nooks, beside), beside)
    wall = np.select(
        [
            is_by_wall & (window.depth(cells | others) <= beside),
            shared,
            np.maximum(window.depth(cells), window.depth(others)) > 2 * beside,
            window.dilated(cells, beside),
        ],
        [0.0, _AT_FRONTIER, _ACROSS_FLOOR, _AT_FRONTIER],
        _UNSEEN,
    )
    behind = np.minimum(window.depth(~cells), 2 * beside)
    return Costs(density, wall + _BEHIND * behind * is_by_wall)


def _outline(floor: Floor, window: Window, cells: Cells, fields: Costs, direction: float) -> shapely.Polygon:
    contour = max(window.contours(cells), key=lambda ring: shapely.Polygon(ring).area)
    contour = contour if shapely.LinearRing(contour).is_ccw else contour[::-1]
    runs = [(angle, length**2 * _is_seen(floor, points)) for points, angle, length in straight_runs(contour)]
    direction = main_direction([(direction, _OWN_WALLS), *runs])
    polygon = shapely.Polygon(cheapest_polygon(contour, direction, window, fields))
    fitted = largest_part(shapely.make_valid(polygon, method="structure"))
    if np.count_nonzero(window.inside(fitted) & cells) >= _LEAST_KEPT * np.count_nonzero(cells):
        return fitted
    return largest_part(shapely.make_valid(shapely.Polygon(contour).simplify(_BESIDE), method="structure"))


def _thresholds(window: Window, cells: Cells, others: Cells) -> Cells:
    """The floor round where a room meets others: the wider the way, the more."""
    depth, near = window.depth(cells | others), np.zeros_like(cells)
    contacts = components(cells & window.dilated(others, window.resolution), diagonal=True)
    for _, around, contact in window.regions(contacts, _MARGIN):
        own = around.within(window)
        near[own] |= around.dilated(contact, min(1.2 * depth[own][contact].max(), _MARGIN / 2))
    return near


def _fitted(floor: Floor, labels: Labels, direction: float) -> Iterator[shapely.Polygon]:
    """Each room takes what its outline holds of a threshold, and leaves the rest to its neighbours.

    That can part a neighbour, which then is two rooms.
    """
    labels = labels.copy()
    for number, window, region in floor.window.regions(labels, _MARGIN):
        parts, here = components(region), labels[window.index]
        for part in 1 + np.flatnonzero(np.bincount(parts.ravel())[1:] * window.resolution**2 >= _SMALLEST):
            cells = parts == part
            others = (here > 0) & ~cells
            shared = _thresholds(window, cells, others) & (here >= number)
            outline = _outline(floor, window, cells, _cost_fields(floor, window, cells, others, shared), direction)
            yield outline
            inside = window.inside(outline)
            here[inside & shared] = number
            left, neighbours = cells & shared & ~inside, np.where(here > number, here, 0)
            heirs = grown(neighbours, np.zeros(here.shape), left | (neighbours > 0))
            here[left & (heirs > 0)] = heirs[left & (heirs > 0)]


def clear_of(polygon: shapely.Geometry, others: Sequence[shapely.Polygon]) -> shapely.Polygon:
    """What is left of it with a wall between it and each of the others."""
    near = [other for other in others if other.dwithin(polygon, WALL_GAP - 1e-3)]
    rest = largest_part(polygon - shapely.union_all(shapely.buffer(near, WALL_GAP, join_style="mitre")))
    return rest.simplify(0.7 * WALL_GAP)  # a step that is smaller than the gap is no corner


def outlines(floor: Floor, labels: Labels, direction: float) -> list[shapely.Polygon]:
    """The rooms, the largest first. None overlaps another."""
    polygons = list(_fitted(floor, labels, direction))
    tree = shapely.STRtree(polygons)
    for index, polygon in enumerate(polygons):
        earlier = [polygons[other] for other in tree.query(polygon, "dwithin", WALL_GAP) if other < index]
        polygons[index] = clear_of(polygon, earlier)
    return [polygon for polygon in polygons if polygon.area >= _SMALLEST]
