"""Which of the things that a brief says of the rooms themselves the final scene meets."""

from __future__ import annotations

from collections.abc import Iterator

from vipscene_core.layout import Room
from vipscene_core.model.polygons import has_shape, length_and_width
from vipscene_core.prompt.brief import HALLWAY, RoomWish
from vipscene_core.prompt.request_check import RequestCheck

AREA_TOLERANCE = 0.15
SIDE_TOLERANCE = 0.05


def within(request: str, asked: float, found: float, tolerance: float = 0.0) -> RequestCheck:
    met = abs(found - asked) <= tolerance * asked
    return RequestCheck(request, "room", met, found=None if met else f"{found:.3g}")


def _dimensions(wish: RoomWish, room: Room, name: str) -> Iterator[RequestCheck]:
    length, width = length_and_width(room.polygon)
    if wish.size:
        asked = wish.size[0] * wish.size[1]
        yield within(f"a {name} of {asked:.3g} square metres", asked, length * width, AREA_TOLERANCE)
    elif wish.area:
        yield within(f"a {name} of {wish.area:.3g} square metres", wish.area, room.polygon.area, AREA_TOLERANCE)
    for side, word in ((wish.length, "long"), (wish.width if wish.kind != HALLWAY else None, "wide")):
        if side:
            nearest = min(length, width, key=lambda found: abs(found - side))
            yield within(f"a {name} {side:g} m {word}", side, nearest, SIDE_TOLERANCE)
    if wish.shape:
        yield RequestCheck(f"the {name}'s shape: {wish.shape}", "room", has_shape(room.polygon, wish.shape))


def _openings(wish: RoomWish, room: Room, name: str) -> Iterator[RequestCheck]:
    for kind, count in (("window", wish.windows), ("door", wish.doors)):
        if count is not None:
            yield within(f"{count or 'no'} {kind} in the {name}", count, sum(o.kind == kind for o in room.openings))


def _looks(wish: RoomWish, room: Room, name: str, is_sampled: bool) -> Iterator[RequestCheck]:
    for key in ("floor_material", "floor_colour", "wall_material", "wall_colour", "lights"):
        if (asked := getattr(wish, key)) is not None:
            is_absent = room.outdoor and key.startswith("wall")
            yield RequestCheck(
                f"the {name}'s {key.replace('_', ' ')}", "room", getattr(room, key) == asked and not is_absent
            )
    found = None if is_sampled else "a room that is given keeps its furniture"
    for style in (*wish.styles, *(["wood colour"] if wish.wood_colour else [])):
        yield RequestCheck(f"the {name}'s style: {style}", "style", is_sampled, found=found)


def check_room(wish: RoomWish, room: Room, *, is_sampled: bool) -> Iterator[RequestCheck]:
    name = wish.kind
    yield from _dimensions(wish, room, name)
    yield from _openings(wish, room, name)
    yield from _looks(wish, room, name, is_sampled)
