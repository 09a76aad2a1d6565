"""Keeps a large workplace cheap to simulate: of what nobody asked for, only a few things can move or open.

Gazebo pays at every step for each body, joint and collider, even for those that cannot move.
"""

from __future__ import annotations

import itertools
from collections.abc import Container, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import shapely

from vipscene_core.layout import CEILING, WALL, Room
from vipscene_core.model.asset import Asset
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.model.simplified import coarse, rigid
from vipscene_core.runtime.seeds import derive_seed

HEAVY = 15.0
"""Kilograms from which `mixed` fixes a piece of furniture: a small robot would not shift it."""
MOST_FREE = 12
MOST_OPENING = 4
MOST_HINGED = 10
"""In a whole workplace: of the light things and the furniture that nobody asked for, and of its doors."""
_MOST_FREE_COLLIDERS = 30  # each is a contact with what it rests on
_HANDY = 5  # kinds of thing of which one is left free for a gripper, so that there are pick and place episodes
_GRIP, _HANDY_HEIGHTS = 0.09, (0.5, 1.2)  # metres
_TOO_SMALL = 0.35  # square metres of a piece's floor, for a robot to drive under it
_LOW, _SOLID = 0.5, 0.4  # a piece is solid below if parts under this height in metres cover this share of its floor


def _is_light(placed: Placed) -> bool:
    is_mounted = placed.item.fixed or placed.item.support in (WALL, CEILING)
    return (
        not is_mounted and placed.category.collides and sum(link.inertial.mass for link in placed.asset.links) < HEAVY
    )


def _is_handy(placed: Placed) -> bool:
    """Whether a gripper could probably take it off its support."""
    (low, high), size = _HANDY_HEIGHTS, placed.item.size
    fits = min(size[:2]) < _GRIP and max(size) < 3 * _GRIP
    return fits and low < placed.item.position[2] < high and len(placed.asset.links[0].colliders) <= 3


def with_held_doors(rooms: Sequence[Room], seed: int) -> tuple[Room, ...]:
    """Most of those that stand wide open."""
    doors = [(i, each) for i, room in enumerate(rooms) for each in room.openings if each.kind == "door"]
    doors.sort(key=lambda door: derive_seed(seed, "held", door[0]))
    held = {door for door in doors[MOST_HINGED:] if not (door[1].shut or door[1].ajar)}
    return tuple(
        room.but(openings=tuple(each.but(held=(index, each) in held) for each in room.openings))
        for index, room in enumerate(rooms)
    )


def with_rigid_furniture(scene: Scene, kept: Container[str], seed: int) -> Scene:
    """Before it is dressed, so that nothing is put where it cannot be got at. What is `kept` stays as it is."""
    opening = [p for p in scene.objects.values() if p.asset.joints and not p.is_immovable and p.id not in kept]
    opening.sort(key=lambda placed: derive_seed(seed, "opening", placed.id))
    return scene.updated(replace(each.but(rigid=True), asset=rigid(each.asset)) for each in opening[MOST_OPENING:])


def with_fixed_things(scene: Scene, kept: Container[str], seed: int) -> Scene:
    """What rests on something that moves or opens stays free, and counts towards the limit."""
    light = [p for p in scene.objects.values() if _is_light(p) and not p.is_immovable and p.id not in kept]
    moving = [p.id for p in scene.objects.values() if p.asset.joints or (p.id in kept and _is_light(p))]
    free = {name for bearer in moving for name in scene.with_load(bearer)[1:]}

    def colliders(names: set[str]) -> int:
        return sum(len(link.colliders) for name in names for link in scene.objects[name].asset.links)

    light.sort(key=lambda placed: derive_seed(seed, "free", placed.id))
    handy = {placed.category.name: placed for placed in light if placed.id not in free and _is_handy(placed)}
    free |= {name for placed in itertools.islice(handy.values(), _HANDY) for name in scene.with_load(placed.id)}
    for placed in light:
        more = free.union(scene.with_load(placed.id))
        if len(more) <= MOST_FREE and colliders(more) <= _MOST_FREE_COLLIDERS:
            free = more
    return scene.updated(placed.but(fixed=True) for placed in light if placed.id not in free)


@lru_cache(maxsize=64)
def _is_solid_below(asset: Asset) -> bool:
    """As a cabinet or a bed is, or as good as that. A robot may drive under a table."""
    if asset.size[0] * asset.size[1] < _TOO_SMALL:
        return True
    corners = (link.model_from_link.apply(each.vertices) for link in asset.links for each in link.colliders)
    low = [shapely.multipoints(each[:, :2]).convex_hull for each in corners if each[:, 2].min() < _LOW]
    return bool(shapely.union_all(low).area >= _SOLID * asset.size[0] * asset.size[1])


def with_coarse_furniture(scene: Scene, kept: Container[str]) -> Scene:
    """What is fixed, carries nothing but on its very top, and has its box to itself."""
    things = [placed for placed in scene.objects.values() if placed.category.collides]
    boxes, changed = OrientedBox.of([placed.item for placed in things]), []
    own, other = shapely.STRtree(boxes.polygons()).query(boxes.polygons())
    is_cut = np.bincount(own[(own != other) & boxes[own].cuts(boxes[other])], minlength=len(things)) > 0
    for placed in itertools.compress(things, ~is_cut):
        stays = not (placed.is_immovable or placed.id in kept or placed.asset.joints or _is_light(placed))
        if stays and len(placed.asset.links[0].colliders) > 2 and _is_solid_below(placed.asset):
            changed.append(replace(placed.but(coarse=True, fixed=True), asset=coarse(placed.asset)))
    return scene.updated(changed)
