"""A world seen from above, as the preview and the report draw it."""

from __future__ import annotations

import colorsys
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely

from sim_export.building import building_of
from sim_export.occupancy import outermost, plan_hulls
from sim_export.pose import Array, Vec2, Vec3
from sim_export.shapes import GROUND, Concave
from sim_export.world import Model, World

_CUT = 0.3  # metres above the floor at which walls are cut, which leaves doorways open
_LETTER = 0.58  # the width of a letter over the height of its font
_LEGIBLE = 0.016  # of a plan's longer side: a name that would be lower runs up its place, if that is the longer way
_CLEAR = 0.35  # metres round a spot of bare floor, for a name to go there


@dataclass(frozen=True, eq=False)
class Footprint:
    model: Model
    outline: shapely.Geometry

    @property
    def rings(self) -> list[Array]:
        """(n, 2) for each piece."""
        return [shapely.get_coordinates(getattr(each, "exterior", each)) for each in shapely.get_parts(self.outline)]

    @property
    def front(self) -> Array:
        """(3, 2): an arrowhead at its front edge."""
        pose = self.model.world_from_model
        local = (shapely.get_coordinates(self.outline) - pose.xyz[:2]) @ pose.rotation[:2, :2]
        x, side = local[:, 0].max(), min(0.05, np.ptp(local[:, 0]) / 6)
        return pose.apply([(x, 0, 0), (x - side, side, 0), (x - side, -side, 0)])[:, :2]

    @property
    def colour(self) -> Vec3:
        return colorsys.hsv_to_rgb(0.1 + (self.model.label * 97 + 150) % 256 / 350, 0.35, 0.88)  # red is for faults


@dataclass(frozen=True, eq=False)
class Plan:
    walls: list[Array]
    """Convex rings, (n, 2)."""
    objects: list[Footprint]
    """In the order to draw them: the lowest and largest first."""
    extent: Array
    """(n, 3) points that span all there is to see."""


def _solids(model: Model) -> list[Array]:
    pairs = zip(model.colliders(), model.collider_vertices, strict=True)
    return [vertices for (_, collider), vertices in pairs if collider.shape != GROUND]


def _walls(model: Model) -> list[Array]:
    convex: list[Array] = []
    for (_, collider), vertices in zip(model.colliders(), model.collider_vertices, strict=True):
        convex.extend(vertices[collider.shape.faces] if isinstance(collider.shape, Concave) else [vertices])
    cut = [each for each in convex if each[:, 2].min() < _CUT < each[:, 2].max()]
    return [shapely.get_coordinates(hull) for hull in plan_hulls(cut)]


@lru_cache(maxsize=1)  # the preview and the report ask in turn
def plan_of(world: World) -> Plan:
    building, objects = building_of(world), []
    for model in world.models:
        parts = [part for part in _solids(model) or [model.visual_vertices()] if len(part)]
        if parts and model.name not in building:
            objects.append(Footprint(model, shapely.union_all(outermost(plan_hulls(parts))).simplify(0.002)))
    objects.sort(key=lambda each: (each.model.world_from_model.xyz[2], -each.outline.area))
    corners = [np.array([(x, y, z) for x, y in area.outline for z in (0, area.height)]) for area in world.areas]
    solids = [part for m in world.models if m.name not in building or not corners for part in _solids(m)]
    extent = np.vstack([*corners, *solids] or [np.array([(-1.0, -1, 0), (1, 1, 1)])])
    walls = [ring for m in world.models if m.name in building for ring in _walls(m)]
    return Plan(walls, objects, extent)


@dataclass(frozen=True)
class Place:
    """A room, or a zone of one."""

    name: str
    outline: Sequence[Sequence[float]]
    is_zone: bool = False


@dataclass(frozen=True)
class Label:
    place: Place
    position: Vec2
    size: float
    """Metres: the height of the largest font in which the name stays within its place."""
    is_upright: bool
    span: tuple[float, float]
    """Along the name, where its place begins and ends."""

    def centre(self, size: float) -> Vec2:
        """As near to `position` as lets the name, in a font of that height, stay within its place."""
        half, centre = _LETTER * len(self.place.name) * min(size, self.size) / 2, list(self.position)
        centre[self.is_upright] = min(max(centre[self.is_upright], self.span[0] + half), self.span[1] - half)
        return centre[0], centre[1]


def _chord(polygon: shapely.Polygon, point: shapely.Point, axis: int) -> tuple[float, float]:
    """Where a line along an axis through a point enters and leaves a polygon."""
    ends = np.array([point.coords[0]] * 2)
    ends[:, axis] = polygon.bounds[axis::2]
    parts = shapely.get_parts(shapely.LineString(ends) & polygon)
    low, high = min(parts, key=point.distance, default=point).bounds[axis::2]
    return low, high


def _label(place: Place, taken: Sequence[shapely.Geometry], legible: float) -> Label:
    polygon = shapely.Polygon(place.outline)
    inner = shapely.STRtree(taken).query(taken, "contains_properly")[1] if taken else []  # what stands on other things
    bare = polygon - shapely.union_all(np.delete(np.array(taken, object), inner), grid_size=0.01)
    tolerance = math.sqrt(polygon.area) / 50
    circle = shapely.maximum_inscribed_circle(polygon if bare.is_empty else bare, tolerance)
    if circle.length < _CLEAR:
        circle = shapely.maximum_inscribed_circle(polygon, tolerance)
    spot = shapely.Point(circle.coords[0])
    if bare.contains(middle := polygon.centroid) and bare.boundary.distance(middle) > 0.8 * circle.length:
        spot = middle
    (west, east), (south, north) = _chord(polygon, spot, 0), _chord(polygon, spot, 1)
    level, upright = (
        min(0.9 * run / (_LETTER * len(place.name)), 0.8 * across)
        for run, across in itertools.permutations([east - west, north - south])
    )
    is_upright = bool(level < min(upright, legible))
    size = upright if is_upright else level
    return Label(place, (spot.x, spot.y), size, is_upright, ((west, east), (south, north))[is_upright])


def labels_of(plan: Plan, places: Sequence[Place]) -> Iterator[Label]:
    """The largest first. A room's name stands on its largest bare floor, and off its zones."""
    zones = [shapely.Polygon(place.outline) for place in places if place.is_zone]
    things = [*zones, *(each.outline.envelope for each in plan.objects if each.model.collider_vertices)]
    tree = shapely.STRtree(things)
    for place in sorted(places, key=lambda place: -shapely.Polygon(place.outline).area):
        near = [] if place.is_zone else tree.query(shapely.Polygon(place.outline), "intersects")
        yield _label(place, [things[index] for index in near], _LEGIBLE * np.ptp(plan.extent[:, :2], axis=0).max())
