"""What a prompt asks of the floor plan of several rooms."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from vipscene_core.catalogue.rooms import building_kinds
from vipscene_core.prompt.brief import Adjacency, PlanWish
from vipscene_core.prompt.semantics.mentions import AdjacencyMention, Mentions, RoomMention


def count_en_suites(mentions: Mentions) -> None:
    """In "three bedrooms, each with an en-suite" there are three."""
    for said in (each for each in mentions.adjacencies if each.link == "en suite"):
        hosts = sum(room.count for room in said.others)
        if len(said.rooms) == 1 and said.rooms[0].count == 1 and any(token.tag == "EACH" for token in said.tokens):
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


def plan_wish(mentions: Mentions, rooms: Sequence[RoomMention]) -> PlanWish:
    """`rooms` are in the brief's order, each standing for as many as its count."""
    copies = [room for room in rooms for _ in range(room.count)]
    adjacencies: list[Adjacency] = []
    for said in mentions.adjacencies:
        mine, theirs = ([i for i, room in enumerate(copies) if room in side] for side in (said.rooms, said.others))
        if found := list(_adjacencies(said, mine, theirs)):
            adjacencies += found
            mentions.coverage.claim(said.tokens)
    stated = mentions.building.stated
    size = stated["size"][:2] if "size" in stated else None
    return PlanWish(
        stated.get("shape"), size, tuple(adjacencies), mentions.has_no_hallway, _optional_rooms(mentions, rooms)
    )
