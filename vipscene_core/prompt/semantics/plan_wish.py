"""What a prompt asks of the floor plan of several rooms."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence

from vipscene_core.catalogue.rooms import building_kinds
from vipscene_core.prompt.brief import Adjacency, PlanWish
from vipscene_core.prompt.semantics.mentions import AdjacencyMention, Mentions, RoomMention
from vipscene_core.prompt.semantics.room_list import check_limits
from vipscene_core.prompt.syntax.lexicon import words

_LEAST_BUILDING = 25.0  # square metres


def count_en_suites(mentions: Mentions) -> None:
    """In "three bedrooms, each with an en-suite" there are three."""
    for said in (each for each in mentions.adjacencies if each.link == "en suite"):
        hosts = sum(room.count for room in said.others)
        if (
            len(said.rooms) == 1
            and said.rooms[0].count == 1
            and any(token.tag in ("EACH", "ALL") for token in said.tokens)
        ):
            said.rooms[0].count = hosts


def _adjacencies(said: AdjacencyMention, mine: Sequence[int], theirs: Sequence[int]) -> Iterator[Adjacency]:
    """Several rooms and several others are paired off. One that is en suite has one host."""
    is_paired = len(mine) > 1 < len(theirs) or said.link == "en suite"
    pairs = zip(mine, theirs, strict=False) if is_paired else itertools.product(mine, theirs)
    return (Adjacency(room, other, said.link) for room, other in pairs if room != other)


def _optional_rooms(mentions: Mentions, rooms: Sequence[RoomMention]) -> tuple[tuple[str, float], ...]:
    if not mentions.has_usual_rooms:
        return ()
    said = {room.kind for room in rooms if room in mentions.rooms}
    said |= {kind for room in rooms for kind in room.stated.get("also", ())}
    chances = building_kinds()[mentions.building.kind].optional_rooms
    return tuple((kind, chance) for kind, chance in chances.items() if kind not in said)


def _take_loose_measures(mentions: Mentions) -> None:
    """A large measure or a shape that was said of nothing known, as in "a 60 x 30 ft dream", is the building's."""
    stated, coverage = mentions.building.stated, mentions.coverage
    loose = [token for token in coverage.tokens if not coverage.is_claimed(token)]
    lengths = [token for token in loose if token.tag == "LENGTH" and token.value.axis in ("length", "width", "depth")]
    if "length" in stated and "width" in stated:
        stated["size"] = stated.pop("length"), stated.pop("width")
    said = [("size", tuple(token.value.sides[0] for token in lengths), lengths)] if len(lengths) == 2 else []
    said += [("size", token.value.sides[:2], [token]) for token in loose if token.tag == "SIZE"]
    said += [("area", token.value.sides[:1], [token]) for token in loose if token.tag == "AREA"]
    for key, numbers, tokens in said:
        if not {"size", "area"} & set(stated) and math.prod(numbers) >= _LEAST_BUILDING:
            stated[key] = numbers if key == "size" else numbers[0]
            coverage.claim(tokens)
    for token in (token for token in loose if words()["shapes"].get(token.text) in ("L", "U")):
        if "shape" not in stated and not any(token in thing.modifiers and thing.category for thing in mentions.things):
            stated["shape"] = words()["shapes"][token.text]
            coverage.claim([token])
    check_limits({key: stated[key] for key in ("size", "area") if key in stated})


def plan_wish(mentions: Mentions, rooms: Sequence[RoomMention]) -> PlanWish:
    """`rooms` are in the brief's order, each standing for as many as its count."""
    copies = [room for room in rooms for _ in range(room.count)]
    adjacencies: list[Adjacency] = []
    for said in mentions.adjacencies:
        mine, theirs = ([i for i, room in enumerate(copies) if room in side] for side in (said.rooms, said.others))
        if found := list(_adjacencies(said, mine, theirs)):
            adjacencies += found
            mentions.coverage.claim(said.tokens)
    _take_loose_measures(mentions)
    stated = mentions.building.stated
    size = stated["size"][:2] if "size" in stated else None
    return PlanWish(
        stated.get("shape"), size, tuple(adjacencies), mentions.has_no_hallway, _optional_rooms(mentions, rooms)
    )
