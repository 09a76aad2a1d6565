"""A world seen from above, as the preview and the report draw it."""

from __future__ import annotations

import colorsys
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely

from sim_export.building import building_of
from sim_export.pose import Array, Vec3
from sim_export.shapes import GROUND, Concave
from sim_export.world import Model, World

_CUT = 0.3  # metres above the floor at which walls are cut, which leaves doorways open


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
    cut = [shapely.linestrings(each[:, :2]) for each in convex if each[:, 2].min() < _CUT < each[:, 2].max()]
    return [shapely.get_coordinates(hull) for hull in shapely.convex_hull(cut)]


@lru_cache(maxsize=1)  # the preview and the report ask in turn
def plan_of(world: World) -> Plan:
    building, objects = building_of(world), []
    for model in world.models:
        parts = [part for part in _solids(model) or [model.visual_vertices()] if len(part)]
        if parts and model.name not in building:
            hulls = shapely.convex_hull([shapely.linestrings(part[:, :2]) for part in parts])
            objects.append(Footprint(model, shapely.union_all(hulls).simplify(0.002)))
    objects.sort(key=lambda each: (each.model.world_from_model.xyz[2], -each.outline.area))
    corners = [np.array([(x, y, z) for x, y in area.outline for z in (0, area.height)]) for area in world.areas]
    solids = [part for m in world.models if m.name not in building or not corners for part in _solids(m)]
    extent = np.vstack([*corners, *solids] or [np.array([(-1.0, -1, 0), (1, 1, 1)])])
    walls = [ring for m in world.models if m.name in building for ring in _walls(m)]
    return Plan(walls, objects, extent)
