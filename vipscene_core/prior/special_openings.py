"""The openings that a kind of room has in its outer walls beside doors and windows: dock doors, a shop's entrance."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue import placement
from vipscene_core.layout import Opening, Room
from vipscene_core.model.boxes import Mask, OrientedBox
from vipscene_core.prior.patterns.units import layout_of
from vipscene_core.prior.programme import kind_of
from vipscene_core.prompt.brief import Brief

DOCK_HEIGHT, OVER_FRAME = 3.0, 0.1
"""Metres: of a dock's opening, and from there up to its shutter."""
_DOCK_WIDTH, _DOCK_PITCH = 2.7, 4.2  # metres: a lorry's width, and from one bay to the next
_LEAST_DOCK = (2.2, 2.4)  # the width and height in metres from which an opening is a dock's
_MOST_DOCKS = 0.6  # of a wall's length that docks take unasked, which leaves some for chargers and benches
_ENTRANCE_HEIGHT = 2.2
_FROM_CORNER, _FROM_DOOR = 1.6, 0.6  # metres beside such an opening: a corner may have a rack in it


def docks_among(doors: OrientedBox) -> Mask:
    return np.asarray((2 * doors.half[:, 1] >= _LEAST_DOCK[0]) & (doors.top >= _LEAST_DOCK[1]))


def _places(wall: Array, room: Room, width: float, pitch: float) -> Iterator[Array]:
    """The middles of openings at this pitch along a wall, clear of its corners and doors."""
    length = math.dist(*wall)
    for offset in np.arange(_FROM_CORNER + width / 2, length - _FROM_CORNER - width / 2 + 1e-6, pitch):
        point = wall[0] + offset / length * (wall[1] - wall[0])
        doors = (each for each in room.openings if each.kind != "window")
        if all(math.dist(point, door.position) > (width + door.width) / 2 + _FROM_DOOR for door in doors):
            yield point


def _with(room: Room, points: list[Array], width: float, height: float) -> Room:
    """Windows give way."""
    new = [Opening(kind="doorway", position=tuple(at.round(3)), width=width, height=height) for at in points]

    def is_clear(opening: Opening) -> bool:
        return all(math.dist(opening.position, at) > (width + opening.width) / 2 + _FROM_DOOR / 2 for at in points)

    return room.but(openings=(*filter(is_clear, room.openings), *new))


def _with_docks(room: Room, walls: list[Array], usual: int, asked: int, shutter: float) -> Room:
    """In the shortest wall that takes them all, so that the aisles run the length of the building."""
    places = [list(_places(wall, room, _DOCK_WIDTH, _DOCK_PITCH)) for wall in walls]
    count = max(usual, asked)
    roomy = [own for own in places if _MOST_DOCKS * len(own) >= count]
    chosen = min(roomy, key=len) if roomy else max(places, key=len)
    count = max(min(usual, math.ceil(_MOST_DOCKS * len(chosen))), asked)
    first = max(len(chosen) - count, 0) // 2
    further = [point for own in places if own is not chosen for point in own]
    height = round(min(DOCK_HEIGHT, room.height - OVER_FRAME - shutter), 2)
    return _with(room, [*chosen[first:], *further][:count], _DOCK_WIDTH, height) if height >= _LEAST_DOCK[1] else room


def with_special_openings(room: Room, outer_walls: Array, brief: Brief, index: int) -> Room:
    """`outer_walls` are the (n, 2, 2) ends of those that no other room is behind."""
    kind, wish, area = kind_of(brief, index), brief.rooms[index], room.polygon.area
    if room.outdoor or not (walls := sorted(outer_walls, key=lambda wall: -math.dist(*wall))):
        return room
    for docks in (each for each in layout_of(brief, index, kind, area) if each.pattern == "docks"):
        wants = [want for want in brief.wants if want.room == index and want.category == docks.category]
        asked = sum(want.count for want in wants) or int(docks.zone in wish.zones)
        is_open = all(want.bound == "at least" for want in wants)
        usual = round(area / docks.per) if is_open and docks.per else 0
        room = _with_docks(room, walls, usual, asked, placement(docks.category).size[2])
    if kind.entrance and area >= kind.layout_from and wish.doors is None:
        width = max(kind.entrance, wish.door_width or 0)
        points = [point for wall in walls for point in _places(wall, room, width, width)]
        room = _with(room, points[:1], width, _ENTRANCE_HEIGHT)
    return room
