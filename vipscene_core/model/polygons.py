"""Planar geometry on shapely polygons."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core.layout import Item

GRID = 1e-7
"""Metres to which polygons are snapped when they are merged; without it, edges that nearly coincide can break GEOS."""
_SEAM = 0.001  # metres: thinner slivers are rounding error
_LEAST_NOTCH, _RAGGED = 0.1, 0.05  # of its bounding rectangle: what an L or a U lacks at least, and a rectangle at most
_NARROW = 1.8  # length over width


_SLIVER = 0.1  # metres: half the width of the widest strip that is no part of a room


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


def length_and_width(polygon: shapely.Geometry) -> tuple[float, float]:
    """The length and width of the least rectangle round it."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(polygon))
    width, length = sorted(np.linalg.norm(np.diff(corners[:3], axis=0), axis=1))
    return length, width


def has_shape(polygon: shapely.Geometry, shape: str) -> bool:
    """Whether it is a "rectangle", "square", "narrow", "L" or "U". Its longest side gives the axes."""
    start, end = max(edges(polygon), key=lambda edge: math.dist(*edge))
    cos, sin = (end - start) / math.dist(start, end)
    upright = moved(polygon, lambda xy: xy @ np.array([[cos, -sin], [sin, cos]]))
    box = shapely.envelope(upright)
    length, width = length_and_width(box)
    lacking = shapely.get_parts(box.difference(upright.buffer(_SEAM, join_style="mitre")))
    notch = max(lacking, key=lambda part: part.area, default=shapely.Polygon())
    share, rest = notch.area / box.area, (sum(shapely.area(lacking)) - notch.area) / box.area
    if shape in ("L", "U"):
        corners = int(shapely.dwithin(notch, shapely.points(shapely.get_coordinates(box)[:-1]), _SEAM).sum())
        is_open = notch.dwithin(box.exterior, _SEAM)
        return share > _LEAST_NOTCH and rest < share / 3 and is_open and corners == (shape == "L")
    if shape == "narrow":
        return length / width >= _NARROW
    return share + rest < _RAGGED and (shape != "square" or length / width < 1 + _RAGGED)


def largest_part(shape: shapely.Geometry) -> shapely.Polygon:
    """As a room's outline: with no holes, slivers or corners where it runs straight."""
    trimmed = shape.buffer(-_SLIVER, join_style="mitre").buffer(_SLIVER, join_style="mitre") & shape
    parts = [part for part in shapely.get_parts(trimmed) if part.geom_type == "Polygon" and not part.is_empty]
    if not parts:
        return shapely.Polygon()
    return shapely.orient_polygons(shapely.Polygon(max(parts, key=shapely.area).exterior).simplify(0.005))
