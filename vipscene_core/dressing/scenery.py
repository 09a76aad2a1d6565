"""Keeps a large workplace cheap to simulate: of what nobody asked for, only a few things can move or open.

A free body costs Gazebo about twenty times what a fixed one does, and a joint three times.
"""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from vipscene_core.layout import CEILING, WALL
from vipscene_core.model.articulation import as_set
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.runtime.seeds import derive_seed

HEAVY = 15.0
"""Kilograms from which `mixed` fixes a piece of furniture: a small robot would not shift it."""
MOST_FREE = 16
MOST_OPENING = 6
"""Of the things that nobody asked for, in a whole workplace."""


def _is_light(placed: Placed) -> bool:
    is_mounted = placed.item.fixed or placed.item.support in (WALL, CEILING)
    return (
        not is_mounted and placed.category.collides and sum(link.inertial.mass for link in placed.asset.links) < HEAVY
    )


def with_rigid_furniture(scene: Scene, kept: Container[str], seed: int) -> Scene:
    """Before it is dressed, so that nothing is put where it cannot be got at. What is `kept` stays as it is."""
    opening = [p for p in scene.objects.values() if p.asset.joints and not p.is_immovable and p.id not in kept]
    opening.sort(key=lambda placed: derive_seed(seed, "opening", placed.id))
    rigid = (placed.but(rigid=True) for placed in opening[MOST_OPENING:])
    return scene.updated(replace(placed, asset=as_set(placed.asset, placed.item.but(open=False))) for placed in rigid)


def with_fixed_things(scene: Scene, kept: Container[str], seed: int) -> Scene:
    """What rests on something that moves or opens stays free, and counts towards the limit."""
    light = [p for p in scene.objects.values() if _is_light(p) and not p.is_immovable and p.id not in kept]
    moving = [p.id for p in scene.objects.values() if p.asset.joints or (p.id in kept and _is_light(p))]
    free = {name for bearer in moving for name in scene.with_load(bearer)[1:]}
    for placed in sorted(light, key=lambda placed: derive_seed(seed, "free", placed.id)):
        if len(more := free.union(scene.with_load(placed.id))) <= MOST_FREE:
            free = more
    return scene.updated(placed.but(fixed=True) for placed in light if placed.id not in free)
