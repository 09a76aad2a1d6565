"""From a capture to a layout: its rooms, their doors and windows, and the furniture."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
import shapely

from sim_export.errors import BadInputError
from sim_export.pose import vec3
from vipscene_core.catalogue import words
from vipscene_core.catalogue.rooms import ANY_ROOM, kind_named
from vipscene_core.layout import MAX_SIDE, Item, Layout, Opening, Outline, Room
from vipscene_core.model.observation import Observation
from vipscene_core.model.polygons import largest_part
from vipscene_core.model.record import SourceRecord
from vipscene_core.shell.doors import open_leaves
from vipscene_core.sources.scans.capture import DOOR, MAX_ELEMENTS, OPENING, WALL, WINDOW, Capture, Element
from vipscene_core.sources.scans.enclosure import enclosed
from vipscene_core.sources.scans.furniture import furniture_of

MAX_WALLS = 1_000
_STOREY = 1.5  # metres between the feet of two walls that are on different storeys
_HALF_WALL = 0.03  # metres. A scan has one plane for a wall between two rooms, and furniture stands close to it.
_ON_WALL = 0.25  # metres between an opening and the outline of a room that has it
_STEP = 0.2  # metres: a door whose sill is lower reaches the floor
_KINDS: dict[str, Literal["door", "doorway", "window"]] = {DOOR: "door", OPENING: "doorway", WINDOW: "window"}


def _main_storey(capture: Capture) -> tuple[Capture, int]:
    """The one with the most wall, with its floor at 0; and how many storeys there are."""
    walls = sorted(capture.of(WALL), key=lambda wall: wall.position[2])
    feet, lengths = np.array([(wall.position[2], wall.size[1]) for wall in walls]).T
    storeys = np.cumsum(np.diff(feet, prepend=feet[0]) > _STOREY)
    floors = np.array([np.median(feet[storeys == each]) for each in range(storeys[-1] + 1)])
    main = int(np.bincount(storeys, lengths).argmax())

    def is_on_it(z: float) -> bool:
        return max(np.searchsorted(floors, z + 2 * _STEP) - 1, 0) == main

    elements = (each for each in capture.elements if is_on_it(each.position[2] + each.size[2] / 4))
    lowered = (replace(each, position=vec3(np.subtract(each.position, (0, 0, floors[main])))) for each in elements)
    sections = (each for each in capture.sections if len(floors) == 1 or is_on_it(each.position[2] - 2 * _STEP))
    return Capture(tuple(lowered), tuple(sections)), len(floors)


def _outline(polygon: shapely.Polygon) -> Outline:
    return tuple((x, y) for x, y in shapely.get_coordinates(polygon.exterior)[:-1].round(4).tolist())


def _floors(capture: Capture) -> list[shapely.Polygon]:
    """A face with nothing in it and no way into it is a shaft, or the inside of a wall."""
    walls = [wall.line for wall in capture.of(WALL)]
    indoors = [shapely.Point(each.position[:2]) for each in capture.sections]
    indoors += [shapely.Point(each.position[:2]) for each in capture.objects]
    faces = enclosed(walls, indoors or [shapely.multilinestrings(walls).centroid])
    faces = [face for face in faces if not face.buffer(-_ON_WALL).is_empty]
    ways = [shapely.Point(each.position[:2]) for each in capture.of(DOOR, OPENING)]
    used = [f for f in faces if shapely.intersects(f, indoors).any() or shapely.dwithin(f, ways, _HALF_WALL).any()]
    whole = sorted((shapely.Polygon(face.exterior) for face in used or faces), key=lambda face: -face.area)
    return [
        face for index, face in enumerate(whole) if not shapely.contains(whole[:index], face.point_on_surface()).any()
    ]


def _room(floor: shapely.Polygon, others: Sequence[shapely.Polygon], capture: Capture) -> Room:
    """A wall that stands in it, and bounds no room, is a pillar."""
    near = [other for other in others if other is not floor and other.dwithin(floor, _HALF_WALL)]
    polygon = largest_part(floor - shapely.union_all(shapely.buffer(near, _HALF_WALL, join_style="mitre")))
    walls = [wall for wall in capture.of(WALL) if wall.line.dwithin(floor, _HALF_WALL)]
    inner = [wall.line & polygon for wall in walls if not floor.exterior.buffer(_ON_WALL).covers(wall.line)]
    ways = shapely.union_all([each.line.buffer(0.1, cap_style="flat") for each in capture.of(DOOR, OPENING)])
    inner = [line - ways for line in inner if (line - floor.exterior.buffer(_HALF_WALL)).length > _ON_WALL]
    pillars = shapely.get_parts(
        shapely.union_all(shapely.buffer(inner, _HALF_WALL, cap_style="flat", join_style="mitre"))
    )
    kinds = (
        kind_named(" ".join(words(each.label)))
        for each in capture.sections
        if floor.intersects(shapely.Point(each.position[:2]))
    )
    tops = [wall.position[2] + wall.size[2] for wall in walls]
    return Room(
        kind=next((kind for kind in kinds if kind != ANY_ROOM), None),
        outline=_outline(polygon),
        height=round(float(np.clip(np.median(tops), 2.0, MAX_SIDE)), 3),
        pillars=tuple(_outline(pillar) for pillar in pillars if not pillar.is_empty),
    )


def _opening(element: Element) -> Opening:
    (x, y, bottom), (_, width, height) = element.position, element.size
    sill = 0.0 if bottom < _STEP and element.category != WINDOW else max(bottom, 0.0)
    width, height = np.clip([width, bottom + height - sill], 0.2, MAX_SIDE).round(3).tolist()
    fields = {"position": (round(x, 4), round(y, 4)), "width": width, "height": height, "sill": round(sill, 3)}
    return Opening(kind=_KINDS[element.category], shut="shut" in element.attributes, **fields)


def _in_the_way(room: Room, items: Sequence[Item]) -> float:
    """The square metres of furniture in the sweep of its last door. Infinite if that cannot open in the room."""
    try:
        open_leaves(room)
    except BadInputError:
        return np.inf
    sweep = shapely.Point(room.openings[-1].position).buffer(room.openings[-1].width) & room.polygon
    return sum((item.footprint & sweep).area for item in items)


def _with_openings(rooms: list[Room], capture: Capture, items: Sequence[Item]) -> list[Room]:
    """A scan does not say which way a door opens, so it opens where the least furniture stands."""
    tree = shapely.STRtree([room.polygon.exterior for room in rooms])
    for opening in map(_opening, capture.of(DOOR, OPENING, WINDOW)):
        beside = sorted(tree.query(shapely.Point(opening.position), "dwithin", _ON_WALL).tolist())
        options = {index: rooms[index].but(openings=(*rooms[index].openings, opening)) for index in beside}
        costs = {index: _in_the_way(room, items) if opening.kind == "door" else 0 for index, room in options.items()}
        if beside and opening.span[0] < rooms[beside[0]].height - 2 * _STEP:
            best = min(beside, key=costs.__getitem__)
            fitting = opening if costs[best] < np.inf else opening.but(kind="doorway", shut=False)
            rooms[best] = rooms[best].but(openings=(*rooms[best].openings, fitting))
    return rooms


def observe_scan(capture: Capture) -> Observation:
    """Raises ValueError for a capture with no room, or one that is too large."""
    walls = len(capture.of(WALL))
    if walls > MAX_WALLS or len(capture.elements) > MAX_ELEMENTS:
        raise ValueError(f"the scan is over the limit of {MAX_WALLS:,} walls and {MAX_ELEMENTS:,} elements in all")
    if not walls:
        raise ValueError("the scan has no walls")
    storey, storeys = _main_storey(capture)
    if not (floors := _floors(storey)):
        raise ValueError("the scan's walls enclose no room")
    items = furniture_of(storey.objects)
    rooms = _with_openings([_room(floor, floors, storey) for floor in floors], storey, items)
    lost = len(storey.of(DOOR, OPENING, WINDOW)) - sum(len(room.openings) for room in rooms)
    notes = [f"the scan has {storeys} storeys, of which this is the largest"] * (storeys > 1)
    notes += [f"{lost} of its doors and windows are in no room's outline"] * (lost > 0)
    source = SourceRecord(kind="scan", partial="; ".join(notes)) if notes else SourceRecord(kind="scan")
    return Observation(Layout(rooms=tuple(rooms), objects=items), source)
