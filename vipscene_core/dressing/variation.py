"""Variation: the same room with other assets, materials, lights, doors and poses. An amount of 0 changes nothing."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sim_export.pose import vec3
from sim_export.world import Light
from vipscene_core.assets.candidates import candidates
from vipscene_core.assets.library import Library
from vipscene_core.assets.rebuilding import rebuilt
from vipscene_core.layout import FLOOR, WALL, Opening, Room
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.runtime.seeds import derive_seed

# At an amount of 1.
_SHIFT, _TURN = 0.12, math.radians(14)  # of what stands free
_SLIDE = 0.1  # metres along a wall
_LIGHT_SHIFT = 0.5  # metres
_DIMMEST = 0.55
_WARM, _COOL = np.array([1.0, 0.8, 0.58]), np.array([0.84, 0.92, 1.0])
_SWUNG = 0.5  # of the room doors
_AJAR = (0.25, 1.1)  # radians from shut
_CHOICES = 5  # of the best assets


def _rng(seed: int, *purpose: str | int) -> np.random.Generator:
    return np.random.default_rng(derive_seed(seed, "variation", *purpose))


def _swung(opening: Opening, amount: float, rng: np.random.Generator) -> Opening:
    """A door that stands wide open may start shut or ajar instead."""
    if opening.kind != "door" or opening.shut or opening.ajar or rng.random() >= amount * _SWUNG:
        return opening
    return opening.but(shut=True) if rng.random() < 0.5 else opening.but(ajar=round(rng.uniform(*_AJAR), 2))


def vary_doors(rooms: Sequence[Room], amount: float, seed: int) -> tuple[Room, ...]:
    def varied(index: int, room: Room) -> Room:
        openings = (_swung(each, amount, _rng(seed, "door", index, n)) for n, each in enumerate(room.openings))
        return room.but(openings=tuple(openings))

    return tuple(varied(index, room) for index, room in enumerate(rooms))


def vary_rooms(rooms: Sequence[Room], amount: float, seed: int) -> tuple[Room, ...]:
    """A material or colour that is taken away is drawn from the seed when the shell is built."""

    def varied(index: int, room: Room) -> Room:
        parts = [part for part in ("floor", "wall") if _rng(seed, part, index).random() < amount]
        return room.but(**{f"{part}_{key}": None for part in parts for key in ("material", "colour")})

    return tuple(varied(index, room) for index, room in enumerate(rooms))


def vary_lights(lights: Sequence[Light], amount: float, seed: int) -> tuple[Light, ...]:
    def varied(light: Light) -> Light:
        rng = _rng(seed, light.name)
        colour = (_WARM + _rng(seed, "warmth").random() * (_COOL - _WARM)) * rng.uniform(_DIMMEST, 1)
        shift = rng.uniform(-1, 1, 3) * (_LIGHT_SHIFT, _LIGHT_SHIFT, 0) * amount
        mixed = np.add(light.colour, amount * (colour - light.colour))
        return replace(light, position=vec3((light.position + shift).round(3)), colour=vec3(mixed.round(3)))

    return tuple(map(varied, lights)) if amount else tuple(lights)


def _restyled(placed: Placed, amount: float, library: Library, seed: int) -> Placed:
    """Things of one kind change alike, so that chairs and kitchen units still match."""
    item, rng = placed.item, _rng(seed, "style", placed.category.name)
    if _rng(seed, "finish", item.finish or 0).random() < amount and not (placed.needed and item.colour):
        item = item.but(finish=derive_seed(seed, "finish", item.finish or 0), colour=None)
    entry, options = placed.asset.entry, placed.options
    if rng.random() < amount and not (placed.needed and item.colour):
        ranked = [
            e for _, e in candidates(item.but(colour=None), None, library, seed) if bool(e.joints) >= bool(entry.joints)
        ]
        options = tuple(e for e in ranked if library.fitted_size(e, item.size) == item.size)[:_CHOICES] or (entry,)
        entry = options[int(rng.integers(len(options)))]
    return rebuilt(replace(placed, item=item, options=options, given=placed.given.but(asset=None)), library, entry)


def vary(scene: Scene, amount: float, library: Library, seed: int) -> Scene:
    """Of a settled scene. What stands at a wall only slides along it, and what an object carries goes with it."""
    if not amount:
        return scene
    scene = scene.updated(_restyled(p, amount, library, seed) for p in scene.objects.values() if not p.pinned)
    moved = {}
    for placed in scene.objects.values():
        if placed.pinned or placed.item.support not in (FLOOR, WALL) or placed.category.placement.run:
            continue
        x, y, turn = _rng(seed, "pose", placed.id).uniform(-1, 1, 3) * amount
        at_wall = placed.item.support == WALL or placed.category.backs_to_wall
        step = (0.0, y * _SLIDE, 0.0) if at_wall else (x * _SHIFT, y * _SHIFT, 0.0)
        turn = 0.0 if at_wall else turn * _TURN / max(1, 2 * placed.item.size[1])
        after = placed.item.but(position=vec3(placed.item.pose.apply(step)), yaw=placed.item.yaw + turn).pose
        motion = after @ placed.item.pose.inverse()
        for name in scene.with_load(placed.id):
            item = scene.objects[name].item
            moved[name] = scene.objects[name].but(
                position=vec3(motion.apply(item.position).round(6)), yaw=round(item.yaw + turn, 6)
            )
    return scene.updated(moved.values())
