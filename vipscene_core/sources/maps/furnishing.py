"""What a prompt makes of a map: its rooms get kinds, and its obstacles become furniture where some fits."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import shapely

from sim_export.world import Robot
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import Item, Layout, Room
from vipscene_core.model.ids import with_ids
from vipscene_core.prior.measures import ceiling_height
from vipscene_core.prompt.brief import Brief
from vipscene_core.runtime.seeds import derive_seed
from vipscene_core.sources.maps.fitting import Choice, choices_for, fitted, options
from vipscene_core.sources.maps.kinds import kinds_of
from vipscene_core.sources.maps.legs import on_legs

_HEADROOM = 0.4  # metres between the tallest furniture and the ceiling
_GUEST = 10  # places by which another room's furniture ranks lower
_TELLING = 6  # of a room's largest obstacles, which tell its kind
_LEAST_EVIDENCE = 3.0  # square metres of obstacles, from which they count in full


def _free_floor(room: Room, obstacles: Sequence[Item]) -> shapely.Geometry:
    floor = room.floor - shapely.union_all([each.footprint for each in obstacles])
    shapely.prepare(floor)
    return floor


def _explained(obstacles: Sequence[Item], choices: Sequence[Choice], floor: shapely.Geometry) -> float:
    """The share of the obstacles' area that the choices fit, each by how well it does."""
    largest = sorted(obstacles, key=lambda each: -each.size[0] * each.size[1])[:_TELLING]
    areas = np.array([each.size[0] * each.size[1] for each in largest])
    costs = [min((cost for cost, *_ in options(each, choices, floor)), default=np.inf) for each in largest]
    return float(areas @ np.exp(np.negative(costs)) / max(areas.sum(), _LEAST_EVIDENCE))


def _with_guests(kind: str, brief: Brief, choices: Mapping[str, list[Choice]]) -> list[Choice]:
    """An open plan is one room on a map, so it may also hold the furniture of rooms that usually adjoin it."""
    named = [room_kinds()[wish.kind] for wish in brief.rooms]
    others = [
        each.name for each in named if each.circulation or (room_kinds()[kind].circulation and kind in each.opens_off)
    ]
    guests = [replace(each, rank=each.rank + _GUEST) for other in others for each in choices[other]]
    return list({each.category.name: each for each in reversed([*choices[kind], *guests])}.values())[::-1]


def _of_kind(room: Room, kind: str | None, height: float, seed: int) -> Room:
    """An opening with no lintel keeps none."""
    openings = tuple(each.but(height=each.height and height) for each in room.openings)
    if kind is None:
        return room.but(height=height, openings=openings)
    looks = {"floor_material": room_kinds()[kind].floors, "wall_material": room_kinds()[kind].walls}
    chosen = {key: names[derive_seed(seed, key, kind) % len(names)] for key, names in looks.items()}
    return room.but(kind=kind, height=height, openings=openings, wall_colour=None, **chosen)


def interpreted(layout: Layout, brief: Brief, robot: Robot, seed: int) -> Layout:
    """Of a map's layout. All its rooms get the height that the prompt's main room has."""
    tree, obstacles = shapely.STRtree([room.polygon for room in layout.rooms]), defaultdict(list)
    for item in layout.objects:
        obstacles[int(tree.nearest(shapely.Point(item.position)))].append(item)
    floors = [_free_floor(room, obstacles[index]) for index, room in enumerate(layout.rooms)]
    height = ceiling_height(brief, 0, max(room.polygon.area for room in layout.rooms))
    height = height if brief.rooms[0].height else max(height, layout.rooms[0].height)
    excluded = frozenset().union(*({want.category, *want.covers} for want in brief.wants if not want.count))
    choices = {
        name: choices_for(kind, height - _HEADROOM, excluded | brief.counted()) for name, kind in room_kinds().items()
    }
    kinds = kinds_of(layout.rooms, brief, lambda room, kind: _explained(obstacles[room], choices[kind], floors[room]))
    items: list[Item] = []
    for index, room in enumerate(layout.rooms):
        own = _with_guests(kinds[index], brief, choices) if index in kinds else []
        for item in on_legs(obstacles[index], own, room.floor, robot.lidar_height):
            items += (item.fixed and fitted(item, own, floors[index], robot.lidar_height)) or [item]
    rooms = (_of_kind(room, kinds.get(index), height, seed) for index, room in enumerate(layout.rooms))
    return Layout(rooms=tuple(rooms), objects=with_ids(items))
