"""Variation: the same room with other assets, materials, lights, doors and poses. An amount of 0 changes nothing."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sim_export.lighting import Daylight, Light
from sim_export.pose import Array, Pose, Vec3, vec3
from sim_export.world import World
from vipscene_core.assets.builtin import is_stocked
from vipscene_core.assets.candidates import candidates
from vipscene_core.assets.library import Library
from vipscene_core.assets.rebuilding import rebuilt
from vipscene_core.layout import FLOOR, WALL, Opening, Room
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.runtime.seeds import derive_seed

# At an amount of 1.
_SHIFT, _TURN = 0.12, math.radians(14)  # of what stands free
_SLIDE = 0.1  # metres along a wall
_LOWEST_SUN, _HIGHEST_SUN = math.radians(5), math.radians(45)
_OVERCAST = 0.7  # of the sunlight, that cloud may take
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


def _mixed(colour: Vec3, other: Array, amount: float) -> Vec3:
    return vec3(np.add(colour, amount * (other - colour)).round(3))


def _varied_daylight(day: Daylight, amount: float, rng: np.random.Generator) -> Daylight:
    """The sun stands elsewhere, is redder when it is low, and may be behind cloud."""
    x, y, z = day.direction
    azimuth = math.atan2(y, x) + amount * rng.uniform(-math.pi, math.pi)
    height, cloud = rng.random(2)
    elevation = (1 - amount) * math.asin(-z) + amount * (_LOWEST_SUN + height * (_HIGHEST_SUN - _LOWEST_SUN))
    direction = Pose(rpy=(0.0, elevation, azimuth)).rotation[:, 0].round(3)
    sun = (_WARM + height * (1 - _WARM)) * (1 - _OVERCAST * cloud) * max(day.sun)
    sky = np.add(np.multiply(day.sky, 1 - cloud), cloud * np.mean(day.sky)) * (1 + height) / 2
    return Daylight(vec3(direction), _mixed(day.sun, sun, amount), _mixed(day.sky, sky, amount))


def vary_lighting(world: World, amount: float, seed: int) -> World:
    """The lamps share one warmth, and each has its own strength."""
    if not amount:
        return world
    warmth = _WARM + _rng(seed, "warmth").random() * (_COOL - _WARM)

    def varied(light: Light) -> Light:
        colour = warmth * _rng(seed, light.name).uniform(_DIMMEST, 1) * max(light.colour)
        return replace(light, colour=_mixed(light.colour, colour, amount))

    ambient = round(world.ambient * (1 - amount * _rng(seed, "ambient").uniform(0, 1 - _DIMMEST)), 3)
    daylight = _varied_daylight(world.daylight, amount, _rng(seed, "daylight"))
    return replace(world, lights=tuple(map(varied, world.lights)), ambient=ambient, daylight=daylight)


def _restyled(placed: Placed, amount: float, library: Library, seed: int) -> Placed:
    """Things of one kind change alike, so that chairs and kitchen units still match."""
    item, rng = placed.item, _rng(seed, "style", placed.category.name)
    if _rng(seed, "finish", item.finish or 0).random() < amount and not (placed.needed and item.colour):
        item = item.but(finish=derive_seed(seed, "finish", item.finish or 0), colour=None)
    entry, options = placed.asset.entry, placed.options
    if rng.random() < amount and not (is_stocked(entry) or (placed.needed and item.colour)):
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
    scene = scene.updated(_restyled(p, amount, library, seed) for p in scene.objects.values() if not p.is_immovable)
    moved = {}
    for placed in scene.objects.values():
        if placed.is_immovable or placed.item.support not in (FLOOR, WALL) or placed.category.placement.run:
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
