"""Which of the things that a brief asks of the floor plan as a whole the final scene meets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import shapely

from vipscene_core.layout import Room
from vipscene_core.model.polygons import has_shape, length_and_width
from vipscene_core.prompt.brief import HALLWAY, Brief
from vipscene_core.prompt.request_check import RequestCheck
from vipscene_core.prompt.room_check import AREA_TOLERANCE, SIDE_TOLERANCE, within
from vipscene_core.shell.openings import THROUGH
from vipscene_core.shell.room_graph import passages_of

_SHARED_WALL = 0.5  # metres from which two rooms are side by side, and not corner to corner
_WORDS = {"beside": "next to", "door": "with a door to", "open": "open to", "en suite": "en suite to"}


def _footprint(rooms: Sequence[Room]) -> shapely.Geometry:
    """Within the outer walls."""
    grown = shapely.buffer([room.polygon for room in rooms], THROUGH / 2, join_style="mitre")
    return shapely.union_all(grown).buffer(-THROUGH / 2, join_style="mitre")


def _as_a_whole(brief: Brief, rooms: Sequence[Room]) -> Iterator[RequestCheck]:
    indoor, plan = [room for room in rooms if not room.outdoor] or rooms, brief.plan
    if area := brief.area:
        yield within(
            f"{area:.3g} square metres in all", area, sum(room.polygon.area for room in indoor), AREA_TOLERANCE
        )
    if plan.size:
        for asked, found in zip(sorted(plan.size, reverse=True), length_and_width(_footprint(indoor)), strict=True):
            yield within(f"a side of the building of {asked:g} m", asked, found, SIDE_TOLERANCE)
    if plan.shape:
        yield RequestCheck(f"the building's shape: {plan.shape}", "room", has_shape(_footprint(indoor), plan.shape))
    if plan.has_no_hallway:
        yield RequestCheck("no hallway", "room", all(room.kind != HALLWAY for room in rooms))


def _adjacencies(brief: Brief, rooms: Sequence[Room], homes: Sequence[int]) -> Iterator[RequestCheck]:
    doors = {frozenset((passage.room, passage.beyond)) for passage in passages_of(rooms)}
    for asked in brief.plan.adjacencies:
        room, other = homes[asked.room], homes[asked.other]
        if asked.link == "beside":
            near = rooms[other].polygon.buffer(THROUGH, join_style="mitre")
            met = rooms[room].polygon.exterior.intersection(near).length > _SHARED_WALL + 2 * THROUGH
        else:
            met = {room, other} in doors
        text = f"the {brief.rooms[asked.room].kind} {_WORDS[asked.link]} the {brief.rooms[asked.other].kind}"
        yield RequestCheck(text, "room", met and room != other)


def check_plan(brief: Brief, rooms: Sequence[Room], homes: Sequence[int]) -> Iterator[RequestCheck]:
    """`homes` has the index among `rooms` of each of the brief's."""
    yield from _as_a_whole(brief, rooms)
    if brief.plan.adjacencies:
        yield from _adjacencies(brief, rooms, homes)
