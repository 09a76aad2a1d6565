"""Recognising a layout file that follows another tool's conventions, which would otherwise give an absurd world.

Each test needs most of the objects to agree, so that one odd object is still taken as it is given.
"""

from __future__ import annotations

import difflib
import math
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import numpy as np
from pydantic import BaseModel, ValidationError

from sim_export.pose import Array, Vec2, Vec3
from vipscene_core import catalogue
from vipscene_core.layout import FLOOR, MAX_SIDE, Item, Layout, Opening, Room

_UNITS = {"feet": 0.3048, "decimetres": 0.1, "inches": 0.0254, "centimetres": 0.01, "millimetres": 0.001}
_SIZE_SLACK = 1.3  # by which a believable size may lie outside its category's range
_FEW, _MOST = 1 / 3, 2 / 3  # shares of the objects
_ROOM_HEIGHTS = (2.0, 4.5)  # metres, of an ordinary room
_ON_FLOOR = 0.25  # metres: a scan's boxes float or sink by less
_EXACT = 0.03  # metres within which a coordinate follows a convention
_OUTSIDE = 1.0  # metres from every room, beyond which an object was not meant to be there
_SPELLING = 0.8  # difflib's ratio from which an unknown key is taken for a misspelt one
_OTHER_NAMES = {
    "rooms": {"outline", "walls"},
    "openings": {"door", "doors", "doorways", "window", "windows"},
    "height": {"ceiling", "ceiling_height", "wall_height"},
    "sill": {"sill_height", "elevation"},
}


class _Box(BaseModel):
    """An object's numbers, whatever their unit."""

    category: str
    size: Vec3
    position: Vec3
    yaw: float = 0.0
    support: Any = None


class _Outline(BaseModel):
    outline: list[Vec2]
    height: float | None = None


class _Numbers(BaseModel, allow_inf_nan=False):
    rooms: list[_Outline] = []
    objects: list[_Box]


def _misspelt(place: str, given: Any, known: Collection[str]) -> Iterator[str]:
    """Other tools' keys are let through, unless one seems to stand for a key of ours that is missing."""
    if isinstance(given, dict):
        missing = [key for key in known if key not in given]
        for key in (key for key in given if key not in known):
            meant = [ours for ours in missing if key.lower() in _OTHER_NAMES.get(ours, ())]
            for ours in meant or difflib.get_close_matches(key.lower(), missing, 1, _SPELLING):
                yield f'{place}"{key}" is not known; the key for that is "{ours}"'


def _members(given: Any, key: str) -> list[Any]:
    return members if isinstance(given, dict) and isinstance(members := given.get(key), list) else []


def _key_faults(data: dict[str, Any]) -> Iterator[str]:
    yield from _misspelt("", data, Layout.model_fields)
    rooms = _members(data, "rooms")
    if not any(_members(room, "openings") for room in rooms):
        for key in (key for key in ("openings", "doors", "windows") if data.get(key)):
            yield f'"{key}" stands beside the rooms; doors and windows go in the "openings" of their room'
    for index, room in enumerate(rooms):
        yield from _misspelt(f"rooms[{index}]: ", room, Room.model_fields)
        for number, opening in enumerate(_members(room, "openings")):
            yield from _misspelt(f"rooms[{index}].openings[{number}]: ", opening, Opening.model_fields)
    for index, item in enumerate(_members(data, "objects")):
        yield from _misspelt(f"objects[{index}]: ", item, Item.model_fields)


def _believable(sizes: Array, kinds: Sequence[catalogue.Category]) -> float:
    """The share of (n, 3) sizes that suit their categories, whichever way they face."""
    least, most = (np.array([getattr(kind, bound) for kind in kinds]) for bound in ("min_size", "max_size"))
    suits = [
        (each >= least / _SIZE_SLACK - _EXACT) & (each <= most * _SIZE_SLACK + _EXACT)
        for each in (sizes, sizes[:, [1, 0, 2]])
    ]
    return float(np.all(suits, axis=2).any(axis=0).mean())


def _size_faults(numbers: _Numbers) -> Iterator[str]:
    known = [(box.size, kind) for box in numbers.objects if (kind := catalogue.find(box.category))]
    known = [(size, kind) for size, kind in known if kind.name != catalogue.UNKNOWN]
    sizes, kinds = np.array([size for size, _ in known]), [kind for _, kind in known]
    heights = [room.height for room in numbers.rooms if room.height]
    if known and _believable(sizes, kinds) <= _FEW:
        unit = max(_UNITS, key=lambda unit: _believable(sizes * _UNITS[unit], kinds))
        room_agrees = any(_ROOM_HEIGHTS[0] < height * _UNITS[unit] < _ROOM_HEIGHTS[1] for height in heights)
        if _believable(sizes * _UNITS[unit], kinds) >= _MOST and (
            len(known) > 1 or room_agrees or sizes.max() > MAX_SIDE
        ):
            yield f"its sizes seem to be in {unit}; give metres (multiply by {_UNITS[unit]:g})"
        if len(known) > 2 and _believable(sizes[:, [0, 2, 1]], kinds) >= _MOST:
            yield "its sizes seem to have y up; give depth, width and then height"
    if (sides := [*heights, *(max(box.size) for box in numbers.objects)]) and min(sides) > MAX_SIDE:
        yield "its sizes seem to be in centimetres or millimetres; give metres"


def _axis_faults(numbers: _Numbers) -> Iterator[str]:
    """What stands on the floor shows which coordinate is the height, and of which point of the box."""
    standing = [box for box in numbers.objects if box.support in (None, FLOOR)]
    standing = [box for box in standing if (kind := catalogue.find(box.category)) and kind.supports == (FLOOR,)]
    if not standing:
        return
    sizes, (_, y, z) = np.array([box.size for box in standing]), np.array([box.position for box in standing]).T
    if np.mean(np.abs(z) > _ON_FLOOR) < 0.5:
        return
    if np.mean((np.abs(y) < _EXACT) | (np.abs(y[:, None] - sizes[:, 1:] / 2) < _EXACT).any(axis=1)) >= _MOST:
        yield "its positions seem to have y up; give z up, with the floor at z = 0"
    if len(standing) > 1 and np.mean(np.abs(z - sizes[:, 2] / 2) < _EXACT) >= _MOST:
        yield "its positions seem to be the boxes' centres; give the centre of each box's underside"


def _angle_faults(numbers: _Numbers) -> Iterator[str]:
    """Radians that were added up may pass a full turn, but are then no whole number, and seldom pass two."""
    for index, yaw in enumerate(box.yaw for box in numbers.objects):
        is_square = abs(math.remainder(yaw, math.pi / 2)) < 0.005
        if abs(yaw) > math.tau and (yaw.is_integer() or (abs(yaw) > 2 * math.tau and not is_square)):
            yield f"objects[{index}].yaw is {yaw:g}, which seems to be in degrees; give radians"


def _frame_faults(numbers: _Numbers) -> Iterator[str]:
    corners = np.reshape([corner for room in numbers.rooms for corner in room.outline], (-1, 2))
    if len(corners) and len(numbers.objects) > 1:
        places = np.array([box.position[:2] for box in numbers.objects])
        outside = ((places < corners.min(axis=0) - _OUTSIDE) | (places > corners.max(axis=0) + _OUTSIDE)).any(axis=1)
        if outside.mean() >= _MOST:
            yield f"{outside.sum()} of {len(outside)} objects lie outside the rooms; give both in one frame and unit"


def convention_fault(data: Any) -> str | None:
    """The likeliest reason why a file's JSON does not mean what it would be read as."""
    if not isinstance(data, dict):
        return None
    if fault := next(_key_faults(data), None):
        return fault
    try:
        numbers = _Numbers.model_validate(data)
    except ValidationError:  # the layout's own validation names the cause
        return None
    tests = (_axis_faults, _size_faults, _angle_faults, _frame_faults)
    return next((fault for test in tests for fault in test(numbers)), None)
