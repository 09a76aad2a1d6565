"""Telling a building's floors and walls from its furniture, in a world that we did not make."""

from __future__ import annotations

import re

import numpy as np

from sim_export.world import SHELL, Model, World

_PARTS = re.compile(
    r"(shell|world|scene|building|house|apartment|room|wall|floor|ground|plane|terrain|ceiling|roof|partition"
    r"|pillar|column|beam|stair|staircase|window|door|doorway|doorframe|lintel|skirting|baseboard)s?"
)
_QUALIFIERS = re.compile(r".|north|south|east|west|left|right|front|back|inner|outer|link|clone|copy|model|neg|pos")
_SPAN = 3.0  # metres: few pieces of furniture are this long, and none this long both ways
_THIN, _TALL = 0.35, 1.8  # metres, of a wall


def names_a_building(name: str) -> bool:
    """By its last noun, so that "wall_north_2" and "RoomWall_01" do, and "wall_shelf" does not."""
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    nouns = [word for word in words if not _QUALIFIERS.fullmatch(word)]
    return bool(nouns and _PARTS.fullmatch(nouns[-1]))


def _is_built_like_one(model: Model) -> bool:
    if not model.collider_vertices:
        return False
    extent = np.ptp(model.world_from_model.inverse().apply(np.vstack(model.collider_vertices)), axis=0)
    narrow, long = sorted(extent[:2])
    return bool(long >= _SPAN and (narrow >= _SPAN or (narrow <= _THIN and extent[2] >= _TALL)))


def is_building(model: Model) -> bool:
    return names_a_building(model.name) or _is_built_like_one(model)


def building_of(world: World) -> set[str]:
    """The names of the fixed models that are the building itself."""
    if world.areas:
        return {SHELL}
    return {m.name for m in world.models if m.fixed and is_building(m)}
