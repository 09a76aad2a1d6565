"""Where an object's position may be: within its room, on its surface, along its wall."""

from __future__ import annotations

import numpy as np
import shapely

from sim_export.certificate.statics import reach_beyond
from sim_export.pose import Array
from vipscene_core.layout import WALL
from vipscene_core.model.polygons import GRID, edges, in_world, moved
from vipscene_core.model.prisms import SupportSurface, prisms_of
from vipscene_core.model.scene import Placed, Scene

_ON_WALL = 0.003  # metres between a back and the wall that it hangs on
_SOLE = 0.7  # the share of a solid base that must be on its surface; separate feet must all be


def _offsets(geometry: shapely.Geometry, placed: Placed) -> Array:
    """The corners of a shape's hull, from the object's position, on the world's axes."""
    return shapely.get_coordinates(geometry.convex_hull) @ placed.item.pose.rotation[:2, :2].T


def _fitting(polygon: shapely.Polygon, offsets: Array) -> shapely.Geometry:
    """The positions at which the hull of the offsets lies within the polygon."""
    swept = (edges(polygon)[:, :, None] - offsets).reshape(-1, 2 * len(offsets), 2)
    centre = offsets.mean(axis=0)
    inside = moved(polygon, lambda xy: xy - centre)
    barred = shapely.convex_hull(shapely.linestrings(swept.round(7)))
    return inside.difference(shapely.union_all(barred[shapely.area(barred) > 0], grid_size=GRID), grid_size=GRID)


def room_region(placed: Placed, room: shapely.Polygon) -> shapely.Geometry:
    """Empty where the object is too large for the room."""
    return _fitting(room.buffer(1e-4, join_style="mitre"), _offsets(prisms_of(placed.asset).footprint, placed))


def _sole(feet: shapely.Geometry) -> float:
    return _SOLE if feet.geom_type == "Polygon" else 1.0


def surface_region(placed: Placed, parent: Placed, surface: SupportSurface) -> shapely.Geometry:
    """Where an object stands firmly on a surface; its middle alone if the surface is too small for that."""
    polygon, feet = in_world(surface.polygon, parent.item), prisms_of(placed.asset).feet
    offsets = _offsets(feet, placed)
    for share in (_sole(feet), 0.4):
        if not (region := _fitting(polygon, offsets * share)).is_empty:
            return region
    return polygon.centroid if polygon.contains(polygon.centroid) else polygon.representative_point()


def _wall_region(placed: Placed, room: shapely.Polygon) -> shapely.Geometry:
    """The stretch along which a hung object's back stays on its wall. On a curved wall it stays where it is."""
    depth, width, _ = placed.item.size
    ends = (edges(room) - placed.item.position[:2]) @ placed.item.pose.rotation[:2, :2]
    for start, end in ends[(np.abs(ends[:, :, 0] + depth / 2) < _ON_WALL).all(axis=1)]:
        if end[1] < 0 < start[1] and start[1] - end[1] > width:
            return in_world(shapely.LineString([(0, end[1] + width / 2), (0, start[1] - width / 2)]), placed.item)
    return shapely.Point(placed.item.position[:2])


def _surfaces_under(placed: Placed, parent: Placed) -> list[SupportSurface]:
    height = placed.item.position[2] - parent.item.position[2]
    return [surface for surface in prisms_of(parent.asset).surfaces if abs(surface.height - height) < 1e-4]


def stands_firm(placed: Placed, scene: Scene) -> bool:
    """Whether its feet are on a surface of its parent, which is much quicker to see than its `support_region`."""
    if placed.parent is None or placed.item.support == WALL:
        return False
    parent, feet = scene.objects[placed.parent], prisms_of(placed.asset).feet
    pose = parent.item.pose
    corners = _offsets(feet, placed) * _sole(feet) + np.subtract(placed.item.position[:2], pose.xyz[:2])
    sole = shapely.polygons(corners @ pose.rotation[:2, :2])
    return any(surface.polygon.covers(sole) for surface in _surfaces_under(placed, parent))


def support_region(placed: Placed, scene: Scene) -> shapely.Geometry | None:
    """Where a settled object keeps its support, with its parent where that is now. None for anywhere."""
    if placed.item.support == WALL:
        return _wall_region(placed, scene.polygons[scene.room_at(placed.item.position)])
    if placed.parent is None:
        return None
    parent, here = scene.objects[placed.parent], shapely.Point(placed.item.position[:2])
    if not (level := _surfaces_under(placed, parent)):
        return here
    return surface_region(placed, parent, min(level, key=lambda s: in_world(s.polygon, parent.item).distance(here)))


def boundary_losses(scene: Scene) -> dict[tuple[str, ...], float]:
    """How far, in metres, each object's collision parts reach beyond the rooms. A door is in its doorway."""
    solid = [placed for placed in scene.objects.values() if prisms_of(placed.asset).outlines and not placed.pinned]
    footprints = np.array([in_world(prisms_of(placed.asset).footprint, placed.item) for placed in solid], object)
    reach = reach_beyond(footprints, shapely.union_all(scene.polygons))
    return {(placed.id,): float(out) for placed, out in zip(solid, reach, strict=True)}
