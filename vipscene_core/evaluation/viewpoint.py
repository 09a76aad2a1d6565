"""Where to stand in anybody's world: the middle of its room, or the nearest spot that is free."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely

from sim_export.building import building_of
from sim_export.occupancy import sections
from sim_export.pose import Array, Vec3, vec3
from sim_export.shapes import Concave
from sim_export.world import Model, World

CAMERA_HEIGHT = 1.5
_KNEE, _HEAD = 0.25, 1.8  # metres above the floor between which a thing is in the way
_ELBOW_ROOM = 0.4  # metres: a wardrobe any nearer fills a third of the views
_GRID = 61  # spots tried along each side; odd, so that the middle is one
_MARGIN = 1.0  # metres around furniture that stands in no room


@dataclass(frozen=True, eq=False)
class Viewpoint:
    position: Vec3
    floor: float
    """Its height."""
    extent: Array
    """(n, 3) points that span what a view from above should hold."""


def _in_the_way(model: Model, low: float, high: float) -> Iterator[shapely.Geometry]:
    """Footprints between two heights. A concave shape, which may be a whole house, counts by its triangles."""
    links = (
        replace(link, colliders=tuple(each for each in link.colliders if not isinstance(each.shape, Concave)))
        for link in model.links
    )
    yield from sections(replace(model, links=tuple(links)), low, high)
    for link in model.links:
        surfaces = [each.vertices[each.shape.faces] for each in link.colliders if isinstance(each.shape, Concave)]
        if not model.colliders():
            surfaces = [each.vertices[each.mesh.faces] for each in link.visuals]
        for corners in surfaces:
            posed = (model.world_from_model @ link.model_from_link).apply(corners.reshape(-1, 3)).reshape(-1, 3, 3)
            crossing = posed[(posed[..., 2].min(axis=1) < high) & (posed[..., 2].max(axis=1) > low)]
            yield from shapely.convex_hull(shapely.linestrings(crossing[..., :2]))


def _floor_height(world: World, building: set[str]) -> float:
    """Where the lowest of the furniture stands."""
    furniture = [model.visual_vertices()[:, 2] for model in world.models if model.name not in building]
    bottoms = [heights.min() for heights in furniture if len(heights)]
    return float(np.quantile(bottoms, 0.25, method="lower")) if bottoms and not world.areas else 0.0


def viewpoint_of(world: World) -> Viewpoint:
    """Of several rooms, the largest. A world that gives no outline is bounded by its walls, or else its furniture."""
    building = building_of(world)
    floor = _floor_height(world, building)
    by_name = {model.name: list(_in_the_way(model, floor + _KNEE, floor + _HEAD)) for model in world.models}
    obstacles = [part for parts in by_name.values() for part in parts]
    if world.areas:
        rooms = [shapely.Polygon(area.outline) for area in world.areas]
        room, whole = max(rooms, key=shapely.area), shapely.GeometryCollection(rooms)
    else:
        walls = shapely.GeometryCollection([part for name in building for part in by_name[name]]).convex_hull
        seen = [model.visual_vertices()[:, :2] for model in world.models if model.name not in building]
        furniture = shapely.multipoints(np.vstack([np.empty((0, 2)), *seen])).envelope
        if furniture.is_empty and walls.is_empty:
            furniture = shapely.Point(0, 0)
        is_enclosed = not walls.is_empty and (furniture.is_empty or walls.contains(furniture.centroid))
        room = walls if is_enclosed and walls.area else furniture.union(walls).convex_hull.buffer(_MARGIN)
        whole = room.union(furniture)

    left, bottom, right, top = room.bounds
    grid = np.stack(np.meshgrid(np.linspace(left, right, _GRID), np.linspace(bottom, top, _GRID)), -1).reshape(-1, 2)
    spots = shapely.points(np.vstack([shapely.get_coordinates([room.centroid, room.representative_point()]), grid]))
    spots = spots[shapely.contains(room, spots)]
    tree = shapely.STRtree([*obstacles, room.boundary])
    clearance = tree.query_nearest(spots, return_distance=True, all_matches=False)[1]
    free = spots[clearance >= min(_ELBOW_ROOM, clearance.max())]
    spot = free[shapely.distance(free, room.centroid).argmin()]
    corners = shapely.get_coordinates(whole.envelope)
    extent = np.array([(x, y, floor + z) for x, y in corners for z in (0, _HEAD)])
    return Viewpoint(vec3((spot.x, spot.y, floor + CAMERA_HEIGHT)), floor, extent)
