"""Settling: each object gets its support, and is brought to touch it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import shapely

from sim_export.pose import Vec2, vec3
from vipscene_core.assembly.refinement.regions import surface_region
from vipscene_core.assembly.refinement.walls import hung
from vipscene_core.assets.library import Library
from vipscene_core.assets.rebuilding import rebuilt
from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL
from vipscene_core.model.prisms import SupportSurface, prisms_of
from vipscene_core.model.scene import Placed, Scene

# A support costs the metres that the object must move to reach it, plus these.
_SECOND_CHOICE = 0.03
_UNUSUAL = 0.35  # a support that the catalogue does not list, or a surface that it does not offer
_HUNG_INSTEAD = 0.27  # what usually stands is hung only when it floats by more than a scan's error
_HIDDEN = 0.2  # behind a door or in a drawer
_EXACT = 0.01  # metres: what is this close to resting on something was meant to
_SEARCH = 0.4  # metres, sideways, within which surfaces are considered

Option = tuple[float, Callable[[], Placed]]
"""A cost, and how to get the object on that support. Only the cheapest is worked out."""


def _at_height(placed: Placed, height: float, support: str) -> Placed:
    return placed.but(position=(*placed.item.position[:2], height), support=support)


def _on_surface(placed: Placed, at: Vec2, parent: Placed, surface: SupportSurface, *, is_exact: bool) -> Placed:
    if not is_exact:
        way = shapely.shortest_line(shapely.Point(at), surface_region(placed, parent, surface))
        at = way.coords[1] if way.length > _EXACT else at
    return placed.but(position=vec3((*at, parent.item.position[2] + surface.height)), support=parent.id)


def _on_surfaces(placed: Placed, parent: Placed, before: Placed) -> Iterator[Option]:
    """Onto the best surface of a parent that has been settled, and was `before` when the position was given."""
    item = placed.item
    x, y, _ = np.add(item.position, parent.item.position) - before.item.position
    sole = prisms_of(placed.asset).feet.convex_hull.area
    on_parent = shapely.Point(parent.item.pose.inverse().apply((x, y, 0))[:2])

    def cost_of(surface: SupportSurface) -> float:
        # Either the parent's height was wrong and the object's right, or they were wrong together.
        drop = min(abs(item.position[2] - each.item.position[2] - surface.height) for each in (parent, before))
        cost = drop + 2 * surface.polygon.distance(on_parent)
        if cost > _EXACT:
            cost += _UNUSUAL * (SURFACE not in placed.category.supports) + _UNUSUAL * (not parent.category.offers)
            cost += _HIDDEN * (bool(parent.asset.joints) and surface.clearance < math.inf)
        return float(cost)

    surfaces = prisms_of(parent.asset).surfaces
    if roomy := [each for each in surfaces if each.clearance >= item.size[2] and each.polygon.area >= sole / 4]:
        cost, surface = min(((cost_of(each), each) for each in roomy), key=lambda pair: pair[0])
        yield cost, partial(_on_surface, placed, (x, y), parent, surface, is_exact=cost <= _EXACT)


def _on_building(placed: Placed, scene: Scene) -> Iterator[Option]:
    """Anything may stand on the floor. Only the catalogue or the layout lets an object be mounted."""
    item, allowed = placed.item, placed.category.supports
    index = scene.room_at(item.position)
    room, bottom = scene.rooms[index], item.position[2]
    highest = max(room.height - item.size[2], 0.0)

    def rank(support: str) -> float:
        return 0.0 if support == allowed[0] else _SECOND_CHOICE if support in allowed else _UNUSUAL

    def permitted(support: str) -> bool:
        return not room.outdoor and (item.support == support or (item.support is None and support in allowed))

    if item.support in (None, FLOOR):
        yield (
            max(bottom, 0.0) + rank(FLOOR) * (abs(bottom) > _EXACT or FLOOR in allowed),
            partial(_at_height, placed, 0.0, FLOOR),
        )
    if permitted(WALL):
        cost, on_wall = hung(item, scene.polygons[index])
        height = min(max(bottom, 0.0), highest)
        usual = allowed[0] == WALL or (allowed[0] != FLOOR and cost < _EXACT)
        cost += abs(height - bottom) + (rank(WALL) if usual else _HUNG_INSTEAD)
        yield cost, partial(_at_height, replace(placed, item=on_wall), height, WALL)
    if permitted(CEILING):
        yield abs(highest - bottom) / 2 + rank(CEILING), partial(_at_height, placed, highest, CEILING)


def _bottom_up(scene: Scene) -> Iterator[str]:
    """Lowest first, and each after the object that it is said to rest on."""
    done: set[str] = set()
    for placed in sorted(scene.objects.values(), key=lambda p: (p.item.position[2], -math.prod(p.item.size))):
        chain = [name for name in scene.bearers(placed.id) if name not in done]
        done.update(chain)
        yield from reversed(chain)


def settle(scene: Scene, library: Library) -> Scene:
    """Rest or mount every object, on the support that it names or else on the one that moves it least."""
    names = list(scene.objects)
    tree = shapely.STRtree([placed.item.footprint for placed in scene.objects.values()])
    settled: dict[str, Placed] = {}
    for name in _bottom_up(scene):
        placed = scene.objects[name]
        if placed.is_immovable:
            settled[name] = placed
            continue
        if (parent := placed.parent) is not None:
            options = list(_on_surfaces(placed, settled[parent], scene.objects[parent]))
        else:
            options = list(_on_building(placed, scene)) if placed.item.support else []
        if not options:
            free = placed.but(support=None)
            options = list(_on_building(free, scene))
            if prisms_of(placed.asset).outlines and min(cost for cost, _ in options) > _EXACT:
                near = sorted(tree.query(shapely.Point(placed.item.position[:2]), "dwithin", _SEARCH))
                for other in (names[index] for index in near if names[index] in settled):
                    options += _on_surfaces(free, settled[other], scene.objects[other])
        best = min(options, key=lambda option: option[0])[1]()
        settled[name] = best if best.item.size == best.asset.size else rebuilt(best, library)
    return scene.updated(settled.values())
