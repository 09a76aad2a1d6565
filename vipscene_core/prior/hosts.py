"""What each small thing stands on."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable

import numpy as np

from sim_export.pose import vec3
from vipscene_core.catalogue import placement
from vipscene_core.catalogue.rooms import ANY_ROOM, room_kinds
from vipscene_core.layout import FLOOR, SURFACE, WALL
from vipscene_core.prior.pieces import ASKED_FOR, Constraint, Piece

_SPARE = 2.2  # a surface is this many times the footprints of what it must hold
_SHELF_PITCH = 0.4  # metres
_POT = 0.28  # metres across, of a plant or the like that is put on furniture
_WITHIN_REACH = 1.2  # metres: the highest top that takes a stray thing
_MOST_GROWTH = 1.6
_VESSEL_FLOOR = 0.6  # of its width, that is flat

Maker = Callable[[str], Piece | None]
"""A new piece of a category, unless the prompt has ruled that out."""


def rest_on(piece: Piece, host: Piece, *, inside: bool = False) -> None:
    """What comes in floor and table sizes takes the smaller."""
    if piece.placement.surface_size and piece.size == piece.placement.size:
        piece.size = piece.placement.surface_size
    elif piece.kind.supports[0] == FLOOR and piece.placement.rests_on and not piece.kind.offers:
        share = min(min(_POT, 0.8 * min(host.size[:2])) / max(piece.size[:2]), 1)
        piece.size = vec3(np.maximum(np.multiply(piece.size, share), piece.kind.min_size).round(3))
    piece.support, piece.host, piece.inside = SURFACE, host, inside


def _capacity(host: Piece) -> float:
    """Square metres of surface, roughly."""
    levels = host.size[2] // _SHELF_PITCH if "shelves" in host.kind.offers and host.size[2] > 1 else 1
    return host.size[0] * host.size[1] * levels * bool(host.kind.offers)


def _need(piece: Piece) -> float:
    return _SPARE * piece.size[0] * piece.size[1]


def bearer(piece: Piece) -> Piece:
    """What it finally stands on: itself, if that is the floor or a wall."""
    return bearer(piece.host) if piece.host else piece


class _Housing:
    def __init__(self, pieces: list[Piece], make: Maker) -> None:
        self.pieces, self._make = pieces, make
        self.guests: dict[Piece, list[Piece]] = defaultdict(list)

    def load(self, host: Piece) -> float:
        return sum(map(_need, self.guests[host]))

    def _takes(self, host: Piece, piece: Piece) -> bool:
        """A piece that is to be somewhere in particular needs a host that is there, or can go there."""
        fits = host.size[0] >= 0.7 * piece.size[0] and host.size[1] >= 0.8 * piece.size[1]
        has_space = not self.guests[host] or self.load(host) + _need(piece) <= _capacity(host)
        is_there = any(partner is host or partner in host.partners for partner in piece.partners)
        suits = not piece.constraints or is_there or not (host.constraints or host.given)
        return bool(host.kind.offers) and fits and has_space and suits

    def host_for(self, piece: Piece) -> Piece | None:
        """Its partner's, or what it usually rests on. What was asked for may take any top, or get a table."""
        if partner := next((each for each in piece.partners if each.host and not each.rests_on(piece)), None):
            return partner.host

        def alike(host: Piece) -> int:
            return sum(guest.category == piece.category for guest in self.guests[host])

        free = [host for host in self.pieces if host.support != SURFACE and self._takes(host, piece)]
        usual = [host for name in piece.placement.rests_on for host in free if host.category == name]
        names = {piece.category, piece.kind.kind_of}
        usual += [host for host in free if names.intersection((*host.kind.clutter.top, *host.kind.clutter.shelves))]
        if piece.weight < ASKED_FOR:
            return next((host for host in usual if not alike(host)), None)
        if usual:
            return min(usual, key=alike)
        tops = [host for host in free if host.kind.clutter.top and host.size[2] < _WITHIN_REACH]
        if tops and not piece.constraints and piece.placement.place != "centred":
            return min(tops, key=lambda host: self.load(host) / _capacity(host))
        for name in (*piece.placement.rests_on, *room_kinds()[ANY_ROOM].fallback_hosts):
            if not placement(name).dependent and (made := self._make(name)) and self._takes(made, piece):
                made.weight = piece.weight
                self.pieces.append(made)
                return made
        return None


def _hand_on_constraints(piece: Piece) -> None:
    """To what it finally stands on. Two things on one host keep theirs, for dressing."""
    for constraint in list(piece.constraints):
        target = bearer(constraint.target) if isinstance(constraint.target, Piece) else constraint.target
        if target is not bearer(piece) or not piece.host:
            piece.constraints.remove(constraint)
        if target is not bearer(piece):
            bearer(piece).constraints.append(Constraint(constraint.kind, target, constraint.weight))


def _widen(host: Piece, load: float) -> None:
    """Within reason, to take what it is given."""
    if load > _capacity(host) > 0 and not host.given and not host.placement.run:
        depth, width, height = host.size
        growth = min(load / _capacity(host), _MOST_GROWTH, max(host.kind.max_size[1] / width, 1))
        host.size = (depth, round(width * growth, 3), height)


def _enlarge(vessel: Piece, guests: list[Piece]) -> None:
    """A bowl or a tray, as far as its kind goes, so that its floor takes what it is given."""
    needed = max(max(max(guest.size[:2]) for guest in guests), math.sqrt(sum(map(_need, guests)))) / _VESSEL_FLOOR
    most = min(np.divide(vessel.kind.max_size, vessel.size)[:2])
    growth = float(np.clip(needed / min(vessel.size[:2]), 1, max(most, 1)))
    if not vessel.given:
        vessel.size = (round(vessel.size[0] * growth, 3), round(vessel.size[1] * growth, 3), vessel.size[2])


def assign_hosts(pieces: list[Piece], make: Maker) -> None:
    """Give each small thing a host, or another support, and hand its constraints to that. New hosts join `pieces`."""
    housing = _Housing(pieces, make)
    small = [piece for piece in pieces if piece.support == SURFACE and not piece.given]
    for piece in sorted(small, key=lambda p: (p.host is None, bool(p.partners), -p.weight, -_need(p))):
        piece.host = piece.host or housing.host_for(piece)
        others = [support for support in piece.kind.supports if support != SURFACE]
        if piece.host:
            housing.guests[piece.host].append(piece)
            if piece.weight >= ASKED_FOR:
                bearer(piece).weight = max(bearer(piece).weight, ASKED_FOR)
        elif piece.weight >= ASKED_FOR:
            piece.support = [*others, FLOOR][0]
        elif others[:1] == [WALL] and piece.placement.place == "centred":
            piece.support = WALL
    for piece in pieces:
        _hand_on_constraints(piece)
    for host, guests in housing.guests.items():
        if host.support == SURFACE and guests and guests[0].category != host.category:
            _enlarge(host, guests)
        else:
            _widen(host, housing.load(host))
