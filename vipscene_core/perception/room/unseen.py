"""The floor that no camera saw."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import shapely
from scipy import ndimage
from shapely.ops import split

from vipscene_core.perception.room.walls import STEP
from vipscene_core.perception.segmentation.tracking import HIDDEN
from vipscene_core.perception.survey import Survey

_HEIGHT = 0.15  # metres: where this was in view, nothing stands that a robot would hit
_TRODDEN = 0.35  # metres about the camera's path
_LEAST = 3  # squares across: a narrower patch hides nothing

Patch = tuple[tuple[float, float], ...]


def _without_holes(area: shapely.Polygon) -> list[shapely.Polygon]:
    if not area.interiors:
        return [area]
    x = shapely.Polygon(area.interiors[0]).representative_point().x
    parts = split(area, shapely.LineString([(x, area.bounds[1] - 1), (x, area.bounds[3] + 1)])).geoms
    return [piece for part in parts for piece in _without_holes(part)]


def unseen_floor(seen: Survey, room: shapely.Polygon, footprints: Sequence[shapely.Polygon]) -> tuple[Patch, ...]:
    """Simple polygons. What lies under the furniture is not among them."""
    low, high = np.reshape(room.bounds, (2, 2))
    grid = np.stack(np.meshgrid(*map(np.arange, low + STEP / 2, high + STEP / 2, (STEP, STEP))), axis=-1)
    places = grid.reshape(-1, 2)
    _, beyond, inside = seen.compare(np.column_stack([places, np.full(len(places), _HEIGHT)]))
    known = (inside & ~(beyond < -HIDDEN * seen.noise)).any(axis=0)
    trodden = shapely.multipoints(seen.eyes[:, :2]).buffer(_TRODDEN)
    known |= shapely.contains_xy(shapely.union_all([trodden, *footprints]), places) | ~shapely.contains_xy(room, places)
    corners = grid[ndimage.binary_opening(~known.reshape(grid.shape[:2]), np.ones((_LEAST, _LEAST)))] - STEP / 2
    squares = shapely.union_all(shapely.box(*corners.T, *(corners + STEP).T), grid_size=1e-3).simplify(0.75 * STEP)
    areas = (a.simplify(1e-4) for a in shapely.get_parts(shapely.intersection(squares, room, grid_size=1e-3)) if a.area)
    patches = (shapely.set_precision(patch, 1e-3) for area in areas for patch in _without_holes(area))
    return tuple(
        tuple(part.exterior.coords[:-1]) for patch in patches for part in shapely.get_parts(patch) if part.area
    )
