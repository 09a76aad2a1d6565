"""What a room is to hold: the things asked for, and those usual in its kind that the prompt leaves open."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np

from sim_export.pose import Vec3, vec3
from vipscene_core import catalogue
from vipscene_core.catalogue import placement, role
from vipscene_core.catalogue.rooms import RoomKind, room_kinds
from vipscene_core.layout import FLOOR, SURFACE, Item
from vipscene_core.prior.constraints import constrain_as_said, constrain_as_usual
from vipscene_core.prior.hosts import assign_hosts
from vipscene_core.prior.pieces import ASKED_FOR, OPTIONAL, USUAL, Piece
from vipscene_core.prompt.brief import Brief

_SPREAD = 0.08  # of each side of the usual size, from seed to seed


def _usual_size(category: str, kind: RoomKind, rng: np.random.Generator) -> Vec3:
    known, usual = catalogue.categories()[category], placement(category)
    size, spread = kind.sizes.get(category, usual.size), rng.uniform(1 - _SPREAD, 1 + _SPREAD, 3)
    if known.stretch == 1:  # a cube stays a cube
        return vec3(size)
    if (
        usual.run or known.is_facing_seat or usual.dependent or known.supports[0] == SURFACE
    ):  # must suit each other, or a person
        return vec3(size)
    spread[0] = spread[1] if size[0] == size[1] else spread[0]
    spread[2] = 1 if "top" in known.offers and size[2] < 1 else spread[2]
    return vec3(np.clip(np.multiply(size, spread), np.minimum(known.min_size, size), known.max_size).round(3))


def _defaults(kinds: Sequence[RoomKind], rng: np.random.Generator) -> Iterator[tuple[str, float]]:
    """A category and weight for each thing that a room of these kinds holds this time."""
    seen: set[str] = set()
    for category, amount in (entry for kind in kinds for entry in kind.contents.items()):
        if isinstance(amount, tuple):
            least, count = amount[0], int(rng.integers(amount[0], amount[1] + 1))
            count += (
                count % 2 * (catalogue.categories()[category].is_facing_seat and least % 2 == 0)
            )  # chairs come in pairs
        else:
            least, count = int(amount), int(amount) or int(rng.random() < amount)
        if count and not seen & role(category):
            seen.add(category)
            yield from ((category, USUAL if index < least else OPTIONAL) for index in range(count))


def programme(
    brief: Brief, room: int, rng: np.random.Generator, *, usual: float = OPTIONAL, given: Sequence[Item] = ()
) -> list[Piece]:
    """The pieces of one room, with their constraints. Defaults that weigh less than `usual` are left out.

    What is `given` is there already, and counts towards what was asked for.
    """
    wish = brief.rooms[room]
    kinds = [room_kinds()[name] for name in (wish.kind, *wish.also)]
    sizes: dict[str, Vec3] = {}

    def piece(category: str, weight: float) -> Piece:
        if category not in sizes:  # things of one kind match
            sizes[category] = _usual_size(category, kinds[0], rng)
        return Piece(category, sizes[category], catalogue.categories()[category].supports[0], weight)

    pieces = [Piece(catalogue.nearest(i.category).name, i.size, i.support or FLOOR, math.inf, given=i) for i in given]
    for index, want in enumerate(brief.wants):
        if want.room == room and want.count:
            mine = [p for p in pieces if p.given and p.want is None and p.category in {want.category, *want.covers}]
            mine = mine[: want.count] + [piece(want.category, ASKED_FOR) for _ in range(want.count - len(mine))]
            for each in mine:
                each.want = index
                if not each.given:
                    each.colour, each.size = want.colour, want.size or each.size
                    each.weight = OPTIONAL if want.bound == "at most" else ASKED_FOR
                    pieces.append(each)
    barred = brief.barred(room) | {c for p in pieces for c in role(p.category)}
    if not wish.bare:
        defaults = list(_defaults(kinds, rng))
        pieces += [
            piece(category, weight) for category, weight in defaults if category not in barred and weight >= usual
        ]
        # "with chairs" is at least two, and as many as the room usually has.
        for want in (want for want in brief.wants if want.room == room and want.bound == "at least" and usual <= USUAL):
            like = [p for p in pieces if p.want is not None and brief.wants[p.want] is want]
            more = sum(category in role(want.category) for category, weight in defaults if weight >= usual) - len(like)
            pieces += [
                Piece(want.category, like[0].size, like[0].support, OPTIONAL, like[0].want, want.colour)
                for _ in range(more)
            ]
    constrain_as_said(pieces, [relation for relation in brief.relations if brief.wants[relation.subject].room == room])
    assign_hosts(pieces, lambda category: None if category in brief.barred(room) else piece(category, USUAL))
    return constrain_as_usual(pieces, kinds[0])
