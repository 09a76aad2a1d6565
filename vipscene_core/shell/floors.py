"""The slab that a building stands on, cut into boxes by the friction of its floors."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from sim_export.pose import Array, Pose, vec3
from sim_export.shapes import Box, Collider
from vipscene_core.shell.walls import THICKNESS

_SLAB = 0.2  # metres of floor, which nothing falls through in one step
_SNAP = THICKNESS / 2  # metres to which a cut is rounded, so that no box is a sliver


def _rectangles(values: Array) -> Iterator[tuple[slice, slice]]:
    """Blocks of equal cells that tile a grid, each grown as far as it goes along one axis and then the other."""
    left = values.copy()
    for i in range(len(left)):
        while (waiting := np.flatnonzero(~np.isnan(left[i]))).size:
            j = int(waiting[0])
            columns = slice(j, j + int(np.cumprod(left[i, j:] == left[i, j]).sum()))
            rows = slice(i, i + int(np.cumprod((left[i:, columns] == left[i, j]).all(axis=1)).sum()))
            left[rows, columns] = np.nan
            yield rows, columns


def _heading(floors: Sequence[shapely.Polygon]) -> float:
    """The direction that most of the walls' length runs along or across."""
    sides = np.vstack([np.diff(shapely.get_coordinates(floor), axis=0) for floor in floors]) @ (1, 1j)
    return round(float(np.angle(np.sum(np.abs(sides) * np.exp(4j * np.angle(sides))))) / 4, 2)


def slabs(floors: Sequence[shapely.Polygon], frictions: Sequence[float], margin: float) -> list[Collider]:
    """Boxes that tile the ground to `margin` metres round the floors, with their tops at z = 0.

    Each floor's friction holds in its bounding rectangle, the smaller floor's where two overlap, and the largest
    floor's everywhere else. Floors of one friction make one box, and the largest floor's box comes first.
    """
    world_from_grid = Pose(rpy=(0.0, 0.0, _heading(floors)))
    outlines = [shapely.get_coordinates(floor) @ world_from_grid.rotation[:2, :2] for floor in floors]
    bounds = np.array([(each.min(axis=0) - _SNAP, each.max(axis=0) + _SNAP) for each in outlines])
    bounds = (bounds / _SNAP).round() * _SNAP
    whole = np.array([bounds[:, 0].min(axis=0) - margin, bounds[:, 1].max(axis=0) + margin])
    xs, ys = (np.unique([*bounds[..., axis].flat, *whole[:, axis]]) for axis in range(2))
    order = np.argsort(-shapely.area(floors), kind="stable")
    cells = np.full((len(xs) - 1, len(ys) - 1), frictions[order[0]], float)
    for index in order:
        (west, east), (south, north) = xs.searchsorted(bounds[index, :, 0]), ys.searchsorted(bounds[index, :, 1])
        cells[west:east, south:north] = frictions[index]
    boxes = []
    for rows, columns in _rectangles(cells):
        low, high = np.array([(xs[rows.start], ys[columns.start], -_SLAB), (xs[rows.stop], ys[columns.stop], 0)])
        pose, friction = world_from_grid @ Pose(vec3((low + high) / 2)), float(cells[rows.start, columns.start])
        boxes.append(Collider(Box(vec3(high - low)), pose, friction=friction))
    return sorted(boxes, key=lambda box: box.friction != frictions[order[0]])
