"""What is settled before a plan is drawn: the rooms that are added, the one that joins them, and what adjoins what."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from vipscene_core.catalogue import role
from vipscene_core.catalogue.rooms import RoomKind, room_kinds
from vipscene_core.prompt.brief import HALLWAY, Adjacency, Brief, RoomWish, Shape

DOMESTIC = 12
"""Rooms up to which a building is planned as a home is, and not along branching corridors."""
_DOMINANT = 0.55  # of the floor, from which a room needs no hallway beside it
_MOST_OFF_A_ROOM = 6  # rooms that a living room can serve with no hallway
_NO_HALLWAY = 0.2  # the chance of none, where a room can do its work
_RING = 0.25  # the chance that a large building's corridors form a loop
_LEAST_FOR_RING = 20  # rooms
_EN_SUITE, _SPARE_EN_SUITE = 0.25, 0.7  # the chance for a room that is the only one of its kind, and for a second one
_ROOMY = 17.0  # square metres a room, from which a building of a stated area may get a further one
_WITHIN_WALLS, _NOTCH = 0.96, 0.18  # of a building's sides' product: its rooms' floor, and what an L or a U lacks
_SHAPES: dict[Shape, tuple[float, float]] = {"rectangle": (0.58, 0.3), "L": (0.32, 0.4), "U": (0.1, 0.3)}
"""The chance of each, in a home and in a larger building."""


@dataclass(frozen=True)
class Scheme:
    brief: Brief
    """With the rooms that were added after its own."""
    spine: int
    """The hallway, or the room that the others open off."""
    shape: Shape
    adjacencies: tuple[Adjacency, ...]
    """Those of the brief, and some by chance."""
    ring: int | None = None
    """A second hallway, which joins the far ends of the first one's two branches."""

    def kind(self, room: int) -> RoomKind:
        return room_kinds()[self.brief.rooms[room].kind]

    @property
    def has_hallway(self) -> bool:
        return self.kind(self.spine).name == HALLWAY

    @property
    def is_domestic(self) -> bool:
        return len(self.brief.rooms) <= DOMESTIC

    @property
    def stated_area(self) -> float | None:
        return _stated_area(self.brief)

    def is_annexed(self, room: int) -> bool:
        """Whether it lies outside the footprint, as a patio does."""
        return self.kind(room).outdoor and not self.kind(self.spine).outdoor


def _stated_area(brief: Brief) -> float | None:
    size, is_notched = brief.plan.size, brief.plan.shape in ("L", "U")
    return brief.area or (size[0] * size[1] * (_WITHIN_WALLS - _NOTCH * is_notched) if size else None)


def with_optional_rooms(brief: Brief, rng: np.random.Generator) -> Brief:
    """None whose contents would add to something that the prompt counts, and no second bathroom for one bedroom."""
    counted, area = brief.counted(), _stated_area(brief)
    for name, chance in brief.plan.optional_rooms:
        is_roomy = area > _ROOMY * (len(brief.rooms) + 1) if area else brief.rooms[0].scale >= 1
        adds = any(role(category) & counted for category in room_kinds()[name].contents)
        kinds = Counter(room.kind for room in brief.rooms)
        is_needed = not kinds[name] or any(kinds[host] > kinds[name] for host in room_kinds()[name].opens_off)
        if rng.random() < chance and is_roomy and is_needed and not adds:
            brief = brief.with_room(RoomWish(name))
    return brief


def _spine(brief: Brief, areas: Sequence[float], rng: np.random.Generator, needs_hallway: bool) -> int | None:
    """None if a hallway is to be added."""
    kinds = [room_kinds()[wish.kind] for wish in brief.rooms]
    if hallways := [index for index, kind in enumerate(kinds) if kind.name == HALLWAY]:
        return hallways[0]
    indoor = [index for index, kind in enumerate(kinds) if not kind.outdoor] or list(range(len(kinds)))
    if needs_hallway and len(indoor) > 1:
        return None
    largest = max(indoor, key=lambda index: areas[index])
    best = max(indoor, key=lambda index: (kinds[index].circulation, areas[index]))
    if areas[largest] > _DOMINANT * sum(areas[index] for index in indoor) and areas[largest] > 2 * areas[best]:
        return largest
    if len(indoor) <= 2 or brief.plan.has_no_hallway or areas[best] > _DOMINANT * sum(areas[i] for i in indoor):
        return best
    can_serve = kinds[best].circulation and len(indoor) - 1 <= _MOST_OFF_A_ROOM
    return best if can_serve and rng.random() < _NO_HALLWAY else None


def _en_suites(brief: Brief, spine: int, rng: np.random.Generator) -> Iterator[Adjacency]:
    """The last bathroom is never one bedroom's own, unless that is the only bedroom."""
    kinds = [room_kinds()[wish.kind] for wish in brief.rooms]
    asked = [each for each in brief.plan.adjacencies if each.link != "beside"]
    taken = {room for each in asked for room in (each.room, each.other)}
    common = Counter(kind.name for index, kind in enumerate(kinds) if all(index != each.room for each in asked))
    for room, kind in reversed(list(enumerate(kinds))):
        hosts = [i for name in kind.opens_off for i, host in enumerate(kinds) if host.name == name and i not in taken]
        is_spare = common[kind.name] > 1
        hosts = [host for host in hosts if is_spare or common[kinds[host].name] == 1]
        is_free = room not in taken and room != spine and not kind.outdoor
        if hosts and is_free and rng.random() < (_SPARE_EN_SUITE if is_spare else _EN_SUITE):
            taken |= {room, hosts[0]}
            common[kind.name] -= 1
            yield Adjacency(room, hosts[0], "en suite")


def draw_scheme(brief: Brief, areas: Sequence[float], rng: np.random.Generator, *, is_plain: bool) -> Scheme:
    """A plain one leaves nothing to chance that could keep it from being drawn."""
    spine = _spine(brief, areas, rng, needs_hallway=is_plain)
    if spine is None:
        spine, brief = len(brief.rooms), brief.with_room(RoomWish(HALLWAY))
    is_large, wish = len(brief.rooms) > DOMESTIC, brief.rooms[spine]
    is_free = not (is_plain or brief.plan.shape or brief.plan.size or wish.size or wish.length)
    may_bend = is_free and len(brief.rooms) > 4 and (wish.kind == HALLWAY or not is_large)
    drawn = list(_SHAPES)[rng.choice(len(_SHAPES), p=[chances[is_large] for chances in _SHAPES.values()])]
    suites = () if is_plain or is_large else tuple(_en_suites(brief, spine, rng))
    shape = brief.plan.shape or (drawn if may_bend else "rectangle")
    scheme = Scheme(brief, spine, shape, (*brief.plan.adjacencies, *suites))
    if may_bend and len(brief.rooms) >= _LEAST_FOR_RING and rng.random() < _RING:
        ringed = brief.with_room(RoomWish(HALLWAY, width=wish.width))
        return replace(scheme, brief=ringed, shape="rectangle", ring=len(brief.rooms))
    return scheme
