"""Where an edit's words send an object: beside another, to the other wall, into the kitchen, a metre to the left."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import cast, get_args

import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core import catalogue
from vipscene_core.editing.placing import Destination
from vipscene_core.editing.references import EditError, opening_positions, room_named
from vipscene_core.editing.state import Editing
from vipscene_core.layout import FLOOR, SURFACE, WALL, Item
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.polygons import edges
from vipscene_core.model.relations import Kind, Place, middle_of
from vipscene_core.prompt.edits import Edit
from vipscene_core.prompt.edits.tagging import names_a_thing

_PLACES = r"\b(wall|corner|middle|cent(?:re|er)|floor|ground|ceiling|window|door|doorway|entrance)s?\b"
_SAME_PLACE = {"centre": "middle", "center": "middle", "ground": "floor", "doorway": "door", "entrance": "door"}
_ELSEWHERE = 1.0  # metres from where it was
_NOTICED = 0.2  # metres by which a gap must change, for a thing to be closer or further
_ON_THE_PLAN = {"east": (1, 0), "north": (0, 1), "west": (-1, 0), "south": (0, -1)}
_AS_IT_FACES = {"forward": (1, 0), "right": (0, 1), "back": (-1, 0), "backward": (-1, 0), "left": (0, -1)}
DIRECTIONS = {*_ON_THE_PLAN, *_AS_IT_FACES, "forwards", "backwards"}


def place_in(phrase: str) -> Place | None:
    """The first that it names, unless that is of an object: "the middle of the table", "the wall cabinet"."""
    found = re.search(_PLACES, phrase)
    whole = re.match(r" of (.+)", phrase[found.end() :]) if found else None
    is_a_name = (
        found and catalogue.find(" ".join(phrase[found.start() :].split()[:2])) and " " in phrase[found.start() :]
    )
    if not found or is_a_name or (whole and names_a_thing(whole[1])):
        return None
    return cast(Place, _SAME_PLACE.get(found[1], found[1]))


def point_of(phrase: str, item: Item, state: Editing) -> Array:
    """(2,): the nearest point that a phrase means."""
    room, here = state.rooms[state.room_of(item)], shapely.Point(item.position[:2])
    if (place := place_in(phrase)) == WALL:
        walls = shapely.linestrings(edges(room.polygon))
        gaps = shapely.distance(walls, item.footprint)
        nearest = shapely.shortest_line(walls[gaps < gaps.min() + _NOTICED], here)  # in a corner, two
        return np.asarray(shapely.get_coordinates(nearest)[::2].mean(axis=0))
    if place == "middle" or phrase == "the room":
        return middle_of(room.polygon)
    points = opening_positions(phrase, [room]) or [
        state.items[key].position[:2] for key in state.references.resolve(phrase, remember=False, any_of=True)
    ]
    others = [point for point in points if point != item.position[:2]]
    if not others:
        raise EditError(f'"{phrase}" is the {item.category} itself')
    return np.array(min(others, key=lambda point: math.dist(point, item.position[:2])))


def directions(edit: Edit, item: Item, state: Editing) -> Iterator[Array]:
    """(2,) unit vectors for a move by a distance. Left and right are those of someone who looks at its front."""
    turn, way = item.pose.rotation[:2, :2], (edit.relation or "").removesuffix("s")
    if way in _ON_THE_PLAN:
        yield np.array(_ON_THE_PLAN[way], float)
    elif way in _AS_IT_FACES:
        yield turn @ _AS_IT_FACES[way]
    elif edit.target:
        towards = point_of(edit.target, item, state) - item.position[:2]
        yield towards / np.linalg.norm(towards) * (-1 if edit.relation == "away_from" else 1)
    else:
        yield from (turn @ _AS_IT_FACES[each] for each in ("left", "right", "forward", "back"))


def _leaving(edit: Edit, item: Item | None) -> Callable[[OrientedBox], bool]:
    """What "the other wall", "the opposite corner" or no destination at all asks of the new spot."""
    if item is None or (edit.target and not re.search(r"other|opposite|far\b|different", edit.target)):
        return lambda box: True
    turned = -0.5 if "opposite" in edit.target else 0.5 if "wall" in edit.target else math.inf
    return lambda box: math.dist(box.centre, item.position[:2]) > _ELSEWHERE and math.cos(box.yaw - item.yaw) < turned


def _changing_gap(edit: Edit, item: Item, there: OrientedBox) -> Callable[[OrientedBox], bool]:
    """Closer to something than it is now, or further from it."""
    gap, sign = OrientedBox.of([item])[0].gap(there), 1 if edit.relation == "away_from" else -1
    return lambda box: bool(sign * (box.gap(there) - gap) > _NOTICED)


def _to_place(edit: Edit, place: Place, room: int, item: Item | None) -> Destination:
    relation = edit.relation
    if place in ("window", "door"):
        kind = relation if relation in ("under", "above", "beside", "in_front_of", "facing", "away_from") else "near"
    else:
        is_on = place in (FLOOR, "ceiling") or (place == WALL and relation in ("on", "to"))
        kind = "on" if is_on else "away_from" if relation == "away_from" else "against"
    return Destination(room, cast(Kind, kind), place, _leaving(edit, item))


def _to_objects(edit: Edit, category: str, item: Item | None, state: Editing) -> Destination:
    phrases = re.sub(r"^the (?:middle|cent(?:re|er)|top) of ", "", edit.target).split(" and ")
    keys = [key for phrase in phrases for key in state.references.resolve(phrase, remember=False, any_of=bool(item))]
    if item:  # of several, the first that it is not already on
        keys = [key for key in keys if key != item.id and key not in state.load(str(item.id))]
        keys = keys if edit.relation == "between" else sorted(keys, key=lambda key: key == item.support)[:1]
    if not keys:
        raise EditError(f"the {category} cannot go by itself")
    target, kind, relation = state.items[keys[0]], catalogue.nearest(category), edit.relation
    room, offers = state.room_of(target), catalogue.nearest(target.category).offers
    if relation in ("closer_to", "away_from") and item:
        way: Kind = "away_from" if relation == "away_from" else "near"
        return Destination(room, way, tuple(keys), _changing_gap(edit, item, OrientedBox.of([target])[0]))
    if relation == "to":
        is_small = kind.supports[0] == SURFACE
        relation = ("on" if offers else "inside") if is_small else "at" if kind.is_single_seat else "beside"
    relation = "near" if relation == "closer_to" else "beside" if relation == "against" else relation
    if relation not in get_args(Kind):
        raise EditError(f'"{edit.words}" names no place')
    return Destination(room, cast(Kind, relation), tuple(keys))


def destination(edit: Edit, category: str, item: Item | None, state: Editing) -> Destination:
    """For a new object of a category, or for one that is moved."""
    room = state.room_of(item) if item else max(range(len(state.rooms)), key=lambda i: state.rooms[i].polygon.area)
    if re.search(r"\bcent(?:re|er) ", edit.words) and edit.target in ("", "the room"):
        return Destination(room, "against", "middle")
    if not edit.target or re.fullmatch(r"(?:the|this) (?:\w+ side of the )?(?:room|scene|world)", edit.target):
        return Destination(room, accepts=_leaving(edit, item))
    if (named := room_named(edit.target, state.rooms)) is not None:
        return Destination(named)
    if place := place_in(edit.target):
        where = _to_place(edit, place, room, item)
        if item and edit.relation in ("closer_to", "away_from") and place in ("window", "door", "middle"):
            there = OrientedBox.at(point_of(edit.target, item, state), 0.0, (0, 0, 0))[0]
            return replace(where, accepts=_changing_gap(edit, item, there))
        return where
    return _to_objects(edit, category, item, state)
