"""Where a round robot can be on a floor. Placing, the check Access and the map all ask here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from sim_export.pose import Array, Vec2
from sim_export.shapes import Box, Cylinder
from sim_export.world import Area, Door, Model

REACHABLE_SHARE = 0.95
"""Of the floor on which a robot fits, when access is demanded."""
STEP = 0.015
"""Metres: a wheel rolls over what is lower."""
THROUGH = 0.2
"""Metres past a door's inner face at which a robot is through the wall."""
_SLIVER = 1e-4  # square metres


def _between(vertices: Array, low: float, high: float) -> Array:
    """Points (n, 2) whose hull is the footprint of a convex solid's part between two heights."""
    z = vertices[:, 2]
    points = [vertices[(low <= z) & (z <= high), :2]]
    for level in (low, high):
        below, above = vertices[z < level], vertices[z > level]
        if len(below) and len(above):  # the solid's edges are among the lines from each below to each above
            share = (level - below[:, None, 2:]) / (above[:, 2:] - below[:, None, 2:])
            points.append((below[:, None, :2] + share * (above[:, :2] - below[:, None, :2])).reshape(-1, 2))
    return np.concatenate(points)


def sections(model: Model, low: float, high: float) -> list[shapely.Geometry]:
    """The convex footprint of what each of a model's collision shapes has between two heights."""
    found = []
    for (pose, collider), vertices in zip(model.colliders(), model.collider_vertices, strict=True):
        bottom, top = vertices[:, 2].min(), vertices[:, 2].max()
        if bottom < high and top > low:
            is_prism = isinstance(collider.shape, Box | Cylinder)
            upright = is_prism and not any((*pose.rpy[:2], *collider.link_from_shape.rpy[:2]))
            whole = upright or (low <= bottom and top <= high)
            found.append(shapely.linestrings(vertices[:, :2] if whole else _between(vertices, low, high)))
    return list(shapely.convex_hull(found))


def slices(models: Iterable[Model], low: float, high: float) -> dict[str, shapely.Geometry]:
    """By model, the footprint of its collision shapes between two heights."""
    return {model.name: shapely.union_all(parts) for model in models if (parts := sections(model, low, high))}


def unseen(areas: Sequence[Area]) -> list[shapely.Geometry]:
    return [shapely.Polygon(patch) for area in areas for patch in area.unseen]


def left_out(areas: Sequence[Area], low: float, high: float) -> list[shapely.Geometry]:
    """The convex footprints of what the real room has between two heights, and the world lacks."""
    obstacles = (obstacle for area in areas for obstacle in area.left_out)
    return [shapely.Polygon(each.outline) for each in obstacles if each.span[0] < high and each.span[1] > low]


def _across(door: Door, offset: float) -> shapely.Geometry:
    """The line across a doorway, `offset` metres to the outside."""
    return shapely.LineString(door).offset_curve(-offset)


def floor_of(areas: Sequence[Area], beyond_doors: float) -> shapely.Geometry:
    """The rooms, and the ground through each door to some metres past it."""
    doors = [door for area in areas for door in area.doors]
    sills = [_across(door, -0.01).union(_across(door, beyond_doors)).convex_hull for door in doors]
    return shapely.union_all(
        [*(shapely.Polygon(area.outline).buffer(1e-4, join_style="mitre") for area in areas), *sills]
    )


def grown(obstacle: shapely.Geometry, radius: float) -> shapely.Geometry:
    """Where a robot's centre cannot be."""
    return obstacle.buffer(radius, quad_segs=6)


@dataclass(frozen=True)
class Reach:
    """The floor as a robot's centre has it."""

    main: shapely.Geometry
    """The largest stretch, where the robot starts. Empty if it fits nowhere."""
    cut_off: tuple[shapely.Geometry, ...]
    shut_doors: tuple[Door, ...]

    @property
    def share(self) -> float:
        return self.main.area / max(self.main.area + sum(piece.area for piece in self.cut_off), _SLIVER)

    @property
    def is_open(self) -> bool:
        return self.share >= REACHABLE_SHARE and not self.shut_doors

    def start(self, shunned: Sequence[shapely.Geometry] = ()) -> tuple[Vec2, float]:
        """A position and yaw: the origin if it is free, since robots spawn there, or else the most open spot.

        It is in none of the `shunned` regions, unless they leave no other floor.
        """
        rest = self.main.difference(shapely.union_all(shunned)) if shunned else self.main
        floor = rest if rest.area > _SLIVER else self.main
        if floor.contains(shapely.Point(0, 0).buffer(0.05)):
            return (0.0, 0.0), 0.0
        x, y = shapely.maximum_inscribed_circle(floor, 0.01).coords[0]
        dx, dy = np.subtract(floor.centroid.coords[0], (x, y))
        return (round(x, 3), round(y, 3)), round(float(np.arctan2(dy, dx)), 3) if np.hypot(dx, dy) > 0.1 else 0.0


class Floor:
    """Rooms as they are to a robot of one radius."""

    def __init__(self, areas: Sequence[Area], radius: float) -> None:
        self.radius = radius
        self._doors = [door for area in areas for door in area.doors]
        self._rooms = floor_of([Area(area.outline, area.height) for area in areas], 0)
        self._empty = floor_of(areas, THROUGH + radius + 0.05).buffer(-radius, quad_segs=6)

    def reach(self, forbidden: Iterable[shapely.Geometry]) -> Reach:
        """Among obstacles that are `grown` by the radius."""
        free = shapely.get_parts(self._empty.difference(shapely.union_all(list(forbidden))))
        inside = shapely.intersection(free, self._rooms)
        order = [index for index in np.argsort(-shapely.area(inside), kind="stable") if inside[index].area > _SLIVER]
        if not order:
            return Reach(shapely.Polygon(), (), tuple(self._doors))
        shut = (d for d in self._doors if not free[order[0]].intersects([_across(d, 0), _across(d, THROUGH)]).all())
        return Reach(inside[order[0]], tuple(inside[order[1:]]), tuple(shut))

    def in_the_way(self, forbidden: Mapping[str, shapely.Geometry], movable: Sequence[str]) -> list[str]:
        """For each door and stretch that is cut off, the first of `movable` without which the robot gets further."""
        reach, blamed = self.reach(forbidden.values()), []
        lost = [] if reach.share >= REACHABLE_SHARE else list(reach.cut_off[:5])
        for place in (*map(shapely.LineString, reach.shut_doors), *lost):
            near = [name for name in movable if name in forbidden and forbidden[name].dwithin(place, self.radius + 0.4)]
            gains = (self.reach(g for other, g in forbidden.items() if other != name).main for name in near)
            opening = (name for name, main in zip(near, gains, strict=True) if main.dwithin(place, 1e-3))
            blamed += [name] if (name := next(opening, near[0] if near else None)) else []
        return list(dict.fromkeys(blamed))
