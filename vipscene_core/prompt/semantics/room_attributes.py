"""What adjectives and measures say of a room, and of its walls, floor, doors and windows."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import get_args

from vipscene_core.catalogue.overlay import is_given_by_user
from vipscene_core.catalogue.rooms import ANY_ROOM, FloorMaterial, WallMaterial, building_kinds, room_kinds
from vipscene_core.prompt.brief import HALLWAY
from vipscene_core.prompt.semantics.mentions import Mentions, RoomMention
from vipscene_core.prompt.semantics.thing_attributes import colour_of
from vipscene_core.prompt.styles import style_by_word, styles
from vipscene_core.prompt.syntax.lexicon import Token, words
from vipscene_core.prompt.syntax.measures import FOOT
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase
from vipscene_core.prompt.syntax.quantities import quantity_of

_SETTING = {"ROOM", "BUILDING", "PERSON", "SCENE"}  # as in "a hotel lobby": they say whose room it is
_CEILINGS = {"high": 3.5, "tall": 3.5, "low": 2.2}  # metres
AISLE = "aisle"
_WIDE_DOOR = 1.2  # metres
_AISLES = {"narrow": 0.7, "tight": 0.7, "wide": 1.35, "broad": 1.35}  # of their usual width
_NARROWEST_AISLE = 0.9  # metres, of one that is only called narrow
_HOME_CORRIDOR = 1.4  # metres
_WIDEST_CORRIDOR = 5.0  # metres: "a 2 m corridor" is so wide, and "a 20 m corridor" so long
_AREA_POWER = 1.5  # a "small" room is smaller by its adjective's scale to this power
_FEET_FROM = 7  # a size with no unit and a shorter side is in metres
_FEET_IF_LARGER = 7.0  # times the kind's usual area: read in metres, "10 x 12" would be no bedroom
_MOST_FEET_AREA = 20  # square metres: kinds that are usually larger are measured in metres


def _note_size(mentions: Mentions, room: RoomMention, token: Token) -> None:
    sides, usual = token.value.sides, room_kinds().get(room.kind)
    may_be_feet = not token.value.has_unit and min(sides) >= _FEET_FROM
    is_domestic = usual and usual.contents and usual.area < _MOST_FEET_AREA
    if usual and may_be_feet and is_domestic and math.prod(sides[:2]) > _FEET_IF_LARGER * usual.area:
        sides = tuple(round(side * FOOT, 3) for side in sides)
        mentions.matched[token.text] = "feet"
    room.stated["size"] = sides


def _note_colour(room: RoomMention, modifiers: Sequence[Token]) -> Sequence[Token]:
    """A room's colour is its walls', and its wood is its furniture's."""
    colour, used = colour_of(modifiers)
    key = "wood_colour" if any(token.text in words()["woods"] for token in used) else "wall_colour"
    return used if colour and room.stated.setdefault(key, colour) == colour else ()


def _noted(mentions: Mentions, room: RoomMention, token: Token) -> bool:
    """Whether the word says something that a room can be, which is then noted."""
    text, stated = token.text, room.stated
    if token.tag == "SIZE":
        _note_size(mentions, room, token)
    elif token.tag == "AREA":
        stated["area"] = token.value.sides[0]
    elif token.tag == "LENGTH" and room.kind == HALLWAY and not token.value.axis:
        stated["width" if token.value.sides[0] <= _WIDEST_CORRIDOR else "length"] = token.value.sides[0]
    elif token.tag == "LENGTH":
        stated[token.value.axis if token.value.axis in ("width", "height") else "length"] = token.value.sides[0]
    elif room.kind == HALLWAY and text in ("wide", "broad"):
        building = building_kinds().get(mentions.building.kind)
        usual = building.corridor.width if building and building.corridor else _HOME_CORRIDOR
        stated.setdefault("width", round(usual * _AISLES[text], 1))
    elif text in style_by_word():
        stated["styles"] = (*stated.get("styles", ()), style_by_word()[text])
    elif text in words()["scales"]:
        stated["scale"] = words()["scales"][text] ** _AREA_POWER
    elif text in words()["shapes"]:
        stated["shape"] = words()["shapes"][text]
    elif text in words()["bare"]:
        stated["bare"] = True
    elif text == "windowless":
        stated["windows"] = 0
    elif text in words()["open plan"]:
        mentions.is_open_plan = True
    elif text.endswith("ed") and text in words()["materials"]:  # "a carpeted room"
        return bool(list(_note_finish(room, "floor", [token])))
    elif text == "outdoor":
        return room.kind in room_kinds() and room_kinds()[room.kind].outdoor
    else:
        return token.tag in _SETTING or text in words()["room labels"]
    return True


def describe_room(mentions: Mentions, room: RoomMention, modifiers: Sequence[Token]) -> None:
    room.adjectives += [token.text for token in modifiers]
    of_colour = _note_colour(room, modifiers)
    mentions.coverage.claim([token for token in modifiers if token in of_colour or _noted(mentions, room, token)])


def deny_of_room(mentions: Mentions, room: RoomMention, modifiers: Sequence[Token]) -> bool:
    """ "Not too big" and "no clutter". Whether they are all understood."""
    for token in modifiers:
        style = style_by_word().get(token.text)
        if style and (opposite := styles()[style].opposite):
            room.stated["styles"] = (*room.stated.get("styles", ()), opposite)
        elif not (style or token.text in words()["scales"]):
            return False
        mentions.coverage.claim([token])
    return True


def _note_finish(room: RoomMention, place: str, modifiers: Sequence[Token]) -> Iterator[Token]:
    """Yields the words that it took."""
    known = get_args(FloorMaterial if place == "floor" else WallMaterial)
    for token in modifiers:
        is_users = is_given_by_user(("finishes", token.text))
        material = token.text if is_users else words()["materials"].get(token.text)
        if (is_users or material in known) and room.stated.setdefault(f"{place}_material", material) == material:
            yield token
    colour, used = colour_of(modifiers)
    if colour and [token.text for token in used] not in (["wood"], ["wooden"]):
        room.stated[f"{place}_colour"] = colour
        yield from used


def _note_dimension(room: RoomMention, place: str, token: Token) -> bool:
    length = token.value.sides[0] if token.tag == "LENGTH" else None
    if place == "ceiling" and (height := length or _CEILINGS.get(token.text)):
        room.stated["height"] = height
    elif place == "wall" and length and token.value.axis == "height":
        room.stated["height"] = length
    elif place == "door" and (token.text == "wide" or (length and token.value.axis in (None, "width"))):
        room.stated["door_width"] = length or _WIDE_DOOR
    elif place == AISLE and length and token.value.axis in (None, "width"):
        room.stated["aisle"] = length
    elif place == AISLE and token.text in _AISLES:
        usual = room_kinds()[room.kind or ANY_ROOM].aisle
        room.stated.setdefault("aisle", round(max(usual * _AISLES[token.text], _NARROWEST_AISLE), 1))
    elif place == "window" and token.text in words()["scales"]:
        room.stated["window_scale"] = words()["scales"][token.text] ** 2
    else:
        return False
    return True


def describe_place(mentions: Mentions, room: RoomMention, place: str, modifiers: Sequence[Token]) -> None:
    """ "A tiled floor", "doors 1.2 m wide"."""
    if place in ("floor", "wall") and modifiers:
        mentions.coverage.claim(_note_finish(room, place, modifiers))
    mentions.coverage.claim([token for token in modifiers if _note_dimension(room, place, token)])


def count_place(
    mentions: Mentions, room: RoomMention, phrase: NounPhrase, *, is_negated: bool, is_target: bool
) -> bool:
    """ "Two windows". Whether the room will have as many as the phrase says."""
    assert phrase.head
    place, quantity = phrase.head.value, quantity_of(phrase)
    key = {"window": "windows", "door": "doors"}.get(place)
    if key is None:
        return not is_negated and "ANOTHER" not in phrase.marks and (phrase.number in (None, 1, 4) or is_target)
    if is_negated:
        room.stated[key] = 0
    elif phrase.number is not None and quantity.bound == "exactly":
        room.stated[key] = quantity.count
    elif place == "window" or phrase.marks & {"NUMBER", "ANOTHER"}:
        least = quantity.count + ("ANOTHER" in phrase.marks)
        room.stated[f"least_{key}"] = max(least, room.stated.get(f"least_{key}", 0))
    return True
