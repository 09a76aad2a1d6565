"""Spots for new or moved objects among those that stay, by the layout prior's own ranking."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from sim_export.pose import vec3
from sim_export.world import Robot
from vipscene_core import catalogue
from vipscene_core.catalogue.rooms import ANY_ROOM, room_kinds
from vipscene_core.editing.references import EditError
from vipscene_core.layout import CEILING, FLOOR, WALL, Item, Room
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.draft import SurfaceItem
from vipscene_core.model.relations import AT_WALL, Kind, Place
from vipscene_core.prior.constraints import constrain_as_said, constrain_as_usual
from vipscene_core.prior.hosts import assign_hosts
from vipscene_core.prior.occupied import Occupied
from vipscene_core.prior.pieces import ASKED_FOR, SAID, Piece
from vipscene_core.prior.ranking import SpotRanking
from vipscene_core.prior.site import Site
from vipscene_core.prompt.brief import Relation

_SPOTS = 400  # that are looked at for one object, from the best down
_SURVEYS = 12  # of those, for whether the robot still gets about
_FLAT, _LOW = 0.13, 0.5  # metres deep, and from the floor, of such a thing as a radiator


def anywhere(box: OrientedBox) -> bool:
    return True


@dataclass(frozen=True)
class Destination:
    room: int
    relation: Kind | None = None
    target: tuple[str, ...] | Place = ()
    """Ids, or a place."""
    accepts: Callable[[OrientedBox], bool] = anywhere


def _as_piece(item: Item) -> Piece:
    support = item.support if item.support in (WALL, CEILING) else FLOOR
    return Piece(catalogue.nearest(item.category).name, item.size, support, math.inf, given=item)


def _constrain(new: list[Piece], staying: Mapping[str, Piece], where: Destination, room: Room) -> list[Piece]:
    pieces = [*staying.values(), *new]
    if where.relation:
        for key in () if isinstance(where.target, str) else where.target:
            staying[key].want = 1
        constrain_as_said(pieces, [Relation(where.relation, 0, where.target if isinstance(where.target, str) else 1)])
    assign_hosts(pieces, lambda category: None)
    return constrain_as_usual(pieces, room_kinds().get(str(room.kind), room_kinds()[ANY_ROOM]))


def _states(empty: Occupied, placed: Mapping[Piece, OrientedBox]) -> Iterator[Occupied]:
    """Ever tighter, since the user asked: with all the space kept clear, with only the doors', and with no margin."""
    state = empty
    for piece, box in placed.items():
        state = state.plus(piece, box)
    yield (state := state.surveyed())
    doors = empty.zones[empty.zones.bottom == 0]
    yield (state := replace(state, zones=doors, keepers=(None,) * len(doors)))
    # Last, with no space of its own, and before what hangs flat on a wall: refinement sets it off by that much.
    kept = [
        not (each.support == WALL and each.size[0] < _FLAT and each.given and each.given.position[2] < _LOW)
        for each in state.owners
    ]
    owners = tuple(itertools.compress(state.owners, kept))
    yield replace(state, solids=state.solids[np.array(kept, bool)], owners=owners, counted=len(owners), is_tight=True)


def _spot(piece: Piece, ranking: SpotRanking, states: Iterator[Occupied], where: Destination) -> OrientedBox:
    """The best that keeps the robot's way open, or else the best."""
    first, needs_a_wall = None, where.target == WALL and where.relation != "away_from" and piece.kind.backs_to_wall
    for state in states:
        spots = itertools.islice(ranking.free_spots(piece, state), _SPOTS)
        fitting = (box for box, loss in spots if loss < SAID and where.accepts(box[0]))
        fitting = (box for box in fitting if not needs_a_wall or state.has_wall_behind(box, AT_WALL)[0])
        for box in itertools.islice(fitting, _SURVEYS):
            first = first or box
            if state.plus(piece, box).surveyed().shut_off <= state.shut_off + 1e-9:
                return box
    if first is None:
        raise EditError(f"there is no free spot for the {piece.category} there")
    return first


def place(
    new: Sequence[Item], others: Sequence[Item], room: Room, where: Destination, robot: Robot, seed: int
) -> list[Item | SurfaceItem]:
    """Each at its spot in the room that holds the `others`, or on a host whose real surfaces dressing will search."""
    staying = {str(item.id): _as_piece(item) for item in others}
    kinds = [catalogue.nearest(item.category) for item in new]
    pieces = [Piece(k.name, item.size, k.supports[0], ASKED_FOR, want=0) for k, item in zip(kinds, new, strict=True)]
    site, everything = Site.of(room), _constrain(pieces, staying, where, room)
    ranking = SpotRanking(site, room_kinds()[ANY_ROOM], everything, np.random.default_rng(seed))
    empty = Occupied.empty(site, replace(robot, require_access=True))
    placed = {piece: OrientedBox.of([item]) for item, piece in zip(others, staying.values(), strict=True)}
    results: list[Item | SurfaceItem] = []
    for item, piece in zip(new, pieces, strict=True):
        if piece.host and piece.host.given:
            host, near = piece.host.given, next((each.given for each in piece.partners if each.given), None)
            size = item.size if item.asset else piece.size
            on_host = item.but(size=size, position=host.position, support=host.id)
            results.append(SurfaceItem(on_host, piece.inside, near.id if near else None))
            continue
        placed[piece] = box = _spot(piece, ranking, _states(empty, placed), where)
        position, yaw = vec3(np.round([*box.centre[0], box.bottom[0]], 4)), math.remainder(box.yaw[0], math.tau)
        results.append(item.but(position=position, yaw=round(yaw, 6), support=piece.support))
    return results
