"""From a scene to a world, and to the record of it that scene.json holds."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from sim_export.occupancy import STEP
from sim_export.world import Area, Model, Mount, Obstacle, Robot, World
from vipscene_core import catalogue
from vipscene_core.assembly.candidates import turned
from vipscene_core.assets.builtin import PLAIN_BOX
from vipscene_core.layout import CEILING, WALL, Layout, Room
from vipscene_core.layout_file import as_json
from vipscene_core.request import Bodies
from vipscene_core.scene import Placed, Scene
from vipscene_core.shell import room_lights
from vipscene_core.shell.openings import gaps_of

HEAVY = 15.0
"""Kilograms from which `mixed` fixes a piece of furniture: a small robot would not shift it."""
_NOTICED = 0.005  # metres: smaller changes are not listed
_MOUNTS: dict[str | None, Mount] = {WALL: "wall", CEILING: "ceiling"}


def _is_fixed(placed: Placed, scene: Scene, bodies: Bodies) -> bool:
    links = placed.asset.links
    if bodies == "static" or placed.item.support in _MOUNTS or not any(link.colliders for link in links):
        return True
    heavy = bodies == "mixed" and sum(link.inertial.mass for link in links) >= HEAVY
    return heavy and (placed.parent is None or _is_fixed(scene.objects[placed.parent], scene, bodies))


def areas_of(rooms: Sequence[Room]) -> tuple[Area, ...]:
    doors = defaultdict(list)
    for gap in gaps_of(rooms):
        if gap.kind != "window" and gap.z[0] < STEP:
            (x0, y0), (x1, y1) = gap.edge.to_world([(along, 0) for along in reversed(gap.along)]).tolist()
            doors[gap.room].append(((x0, y0), (x1, y1)))
    return tuple(Area(room.outline, room.height, tuple(doors[index])) for index, room in enumerate(rooms))


def _areas_as_seen(scene: Scene) -> tuple[Area, ...]:
    """With what the map must know of the real room. An object that has a confidence was seen in footage."""
    left_out = defaultdict(list)
    for item in (dropped.item for dropped in scene.dropped):
        if item.confidence is not None and catalogue.nearest(item.category).collides:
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
        )
        for placed in scene.objects.values()
    ]
    return World((shell, *models), _areas_as_seen(scene), room_lights(scene.rooms), robot=robot)


def _substitutions(scene: Scene) -> Iterator[dict[str, Any]]:
    for placed in scene.objects.values():
        entry, known = placed.asset.entry, catalogue.find(placed.item.category)
        if known is None or known.name != entry.category:
            used = "a plain box of its size" if entry.id == PLAIN_BOX else f"the nearest kind, {entry.category}"
            yield {"id": placed.id, "category": placed.item.category, "asset": entry.id, "used": used}


def _adjustments(scene: Scene) -> Iterator[dict[str, Any]]:
    for placed in scene.objects.values():
        item, given, change = placed.item, placed.given, {}
        if (shift := math.dist(item.position, given.position)) > _NOTICED:
            change["shift"] = round(shift, 3)
        if abs(turn := math.remainder(item.yaw - given.yaw, math.tau)) > 2 * _NOTICED:
            change["turn"] = round(turn, 3)
        resized = min(math.dist(item.size, size) for size in (given.size, turned(given.size))) > _NOTICED
        if change or resized:
            yield {"id": placed.id, **change, **({"given_size": given.size} if resized else {})}


def scene_record(scene: Scene) -> dict[str, Any]:
    """The scene as a layout, and all in which it differs from the one that was given."""
    loose, doors = ([p.item for p in scene.objects.values() if p.pinned == pinned] for pinned in (False, True))
    return as_json(Layout(rooms=scene.rooms, objects=tuple(loose))) | {
        "doors": as_json(Layout(objects=tuple(doors)))["objects"],
        "substituted": list(_substitutions(scene)),
        "added": [{"id": placed.id, "for": placed.added} for placed in scene.objects.values() if placed.added],
        "adjusted": list(_adjustments(scene)),
        "dropped": [{"id": d.item.id, "category": d.item.category, "reason": d.reason} for d in scene.dropped],
    }
