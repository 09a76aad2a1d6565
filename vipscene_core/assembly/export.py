"""From a scene to a world."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from sim_export.world import Area, Model, Mount, Obstacle, Robot, World
from vipscene_core import catalogue
from vipscene_core.dressing.scenery import HEAVY
from vipscene_core.layout import CEILING, WALL
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.request import Bodies
from vipscene_core.shell import room_lights
from vipscene_core.shell.areas import areas_of
from vipscene_core.shell.lights import ambient_of, daylight_of

_MOUNTS: dict[str | None, Mount] = {WALL: "wall", CEILING: "ceiling"}


def _is_fixed(placed: Placed, scene: Scene, bodies: Bodies) -> bool:
    links = placed.asset.links
    is_held = placed.item.fixed or placed.item.support in _MOUNTS
    if bodies == "static" or is_held or not any(link.colliders for link in links):
        return True
    heavy = bodies == "mixed" and sum(link.inertial.mass for link in links) >= HEAVY
    return heavy and (placed.parent is None or _is_fixed(scene.objects[placed.parent], scene, bodies))


def _areas_as_seen(scene: Scene) -> tuple[Area, ...]:
    """With what the map must know of the real room."""
    left_out = defaultdict(list)
    for item in (dropped.item for dropped in scene.dropped):
        if item.observed and catalogue.nearest(item.category).collides:
            span = (item.position[2], item.position[2] + item.size[2])
            left_out[scene.room_at(item.position)].append(Obstacle(tuple(item.footprint.exterior.coords[:-1]), span))
    return tuple(
        replace(area, unseen=scene.rooms[index].unseen, left_out=tuple(left_out[index]))
        for index, area in enumerate(areas_of(scene.rooms))
    )


def world_of(scene: Scene, shell: Model, bodies: Bodies, robot: Robot) -> World:
    models = [
        Model(
            placed.id,
            placed.asset.links,
            placed.asset.joints,
            placed.item.pose,
            _is_fixed(placed, scene, bodies),
            _MOUNTS.get(placed.item.support),
            placed.category.number,
            catalogue.coarse_number(placed.category),
            placed.category.name,
        )
        for placed in scene.objects.values()
    ]
    return World(
        (shell, *models),
        _areas_as_seen(scene),
        room_lights(scene.rooms),
        robot=robot,
        ambient=ambient_of(scene.rooms),
        daylight=daylight_of(scene.rooms),
    )
