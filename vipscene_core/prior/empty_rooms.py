"""A new room before it is furnished: its sides, its height, its looks and its openings."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import shapely

from sim_export.pose import Vec2
from sim_export.world import Robot
from vipscene_core.catalogue import placement
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import Room
from vipscene_core.model.polygons import edges
from vipscene_core.prior.measures import ceiling_height, door_width
from vipscene_core.prior.patterns.units import layout_of
from vipscene_core.prior.programme import kind_of
from vipscene_core.prior.proposals import sides_for_rows
from vipscene_core.prior.site import Site, lacking_share, outline, with_openings
from vipscene_core.prior.special_openings import with_special_openings
from vipscene_core.prompt.brief import Brief, RoomWish
from vipscene_core.prompt.styles import combined

_ASPECTS = {"square": (1.0, 1.0), "narrow": (2.2, 2.8)}

SiteMaker = Callable[[float, np.random.Generator], Site]
"""From the area that a room needs to the empty room."""


def stated_looks(wish: RoomWish) -> dict[str, Any]:
    """The fields of a room that the prompt sets outright."""
    keys = ("floor_material", "floor_colour", "wall_material", "wall_colour", "lights")
    stated = {key: getattr(wish, key) for key in keys if getattr(wish, key) is not None}
    return ({"wall_material": "paint"} if wish.wall_colour else {}) | stated


def _style_looks(wish: RoomWish) -> dict[str, Any]:
    """Those that its style sets. A tiled room stays tiled, and a stated material has its own colour."""
    style, kind = combined(wish.styles), room_kinds()[wish.kind]
    looks: dict[str, Any] = {"brightness": style.brightness}
    for part, finish, is_open in (
        ("floor", style.floor, "wood" in kind.floors),
        ("wall", style.walls, kind.walls[0] == "paint"),
    ):
        if finish and is_open and not getattr(wish, f"{part}_material"):
            looks[f"{part}_material"], looks[f"{part}_colour"] = finish
    return looks


def empty_room(brief: Brief, index: int, corners: tuple[Vec2, ...], rng: np.random.Generator) -> Room:
    wish, kind = brief.rooms[index], kind_of(brief, index)
    room = Room(
        kind=kind.name,
        outline=corners,
        height=ceiling_height(brief, index, shapely.Polygon(corners).area),
        outdoor=kind.outdoor,
        floor_material=str(rng.choice(kind.floors)),
        wall_material=str(rng.choice(kind.walls)),
    )
    return room.but(**_style_looks(wish) | stated_looks(wish))


def _stated_sides(brief: Brief, index: int, area: float) -> tuple[float, float] | None:
    """The length and width, where the prompt gives one or both, or a number of rows."""
    wish, kind = brief.rooms[index], kind_of(brief, index)
    if wish.size:
        return wish.size[0], wish.size[1]
    if wish.width or wish.length:
        width = wish.width or area / (wish.length or 1)
        return round(area / width, 2), round(width, 2)
    in_patterns = {each.category for each in layout_of(brief, index, kind, area)}
    for want in brief.wants:
        if want.room == index and want.rows and want.category not in in_patterns:
            size = want.size or kind.sizes.get(want.category) or placement(want.category).size
            length, width = sides_for_rows(want.rows, math.ceil(want.count / want.rows), size, kind.rows[want.category])
            return round(max(length, area / width), 2), round(width, 2)
    return None


def sides_of(brief: Brief, index: int, area: float, rng: np.random.Generator) -> tuple[Vec2, bool]:
    """The length and width of a room of that floor, and whether the prompt has fixed them."""
    wish = brief.rooms[index]
    area = (wish.area or area) / (1 - lacking_share(wish.shape, wish.area or area))
    aspect = _ASPECTS.get(str(wish.shape), kind_of(brief, index).aspect)
    width = math.sqrt(area / rng.uniform(*aspect))
    if aspect[0] < 2 and rng.random() < 0.5:
        width = area / width
    stated = _stated_sides(brief, index, area)
    return stated or (round(area / width, 2), round(width, 2)), bool(stated)


def own_site(brief: Brief, index: int, robot: Robot) -> SiteMaker:
    """A room that is a building by itself, of the size that was stated or else of the area needed."""
    wish, kind = brief.rooms[index], kind_of(brief, index)

    def make(area: float, rng: np.random.Generator) -> Site:
        sides, is_stated = sides_of(brief, index, area, rng)
        shape = wish.shape or (
            "rectangle" if is_stated or wish.area or kind.rows or area >= kind.layout_from > 0 else None
        )
        room = empty_room(brief, index, outline(*sides, rng, shape), rng)
        room = with_openings(room, wish, kind, door_width(robot, wish), rng)
        return Site.of(with_special_openings(room, edges(room.polygon), brief, index))

    return make
