"""Planar geometry on shapely polygons."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core.layout import Item

GRID = 1e-7
"""Metres to which polygons are snapped when they are merged; without it, edges that nearly coincide can break GEOS."""


def moved(geometry: shapely.Geometry, motion: Callable[[Array], Array]) -> shapely.Geometry:
    """Rounding can make edges that touched cross, which GEOS refuses to work on; such a shape is mended."""
    result = shapely.transform(geometry, motion)
    if shapely.is_valid(result).all():
        return result
    return shapely.make_valid(result, method="structure", keep_collapsed=False)


def in_world(geometry: shapely.Geometry, item: Item) -> shapely.Geometry:
    """From an object's frame."""
    pose = item.pose
    return moved(geometry, lambda xy: xy @ pose.rotation[:2, :2].T + pose.xyz[:2])


def edges(polygon: shapely.Geometry) -> Array:
    """(e, 2, 2): each edge's ends, those of holes included."""
    corners, ring = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(polygon)), return_index=True)
    return np.stack([corners[:-1], corners[1:]], 1)[ring[:-1] == ring[1:]]
