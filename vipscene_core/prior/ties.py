"""Tying pieces to each other: as the prompt says, and then as is usual."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from sim_export.pose import vec3
from vipscene_core.catalogue.habits import habit
from vipscene_core.catalogue.rooms import RoomKind
from vipscene_core.layout import CEILING, FLOOR, WALL
from vipscene_core.prior.brief import Brief, Kind, Relation
from vipscene_core.prior.pieces import ASKED_FOR, OPTIONAL, SAID, SURFACE, USUAL, Piece, Tie

_PLACE_AT_TABLE = 0.62  # metres of edge for each seat
_SPARE = 2.2  # a surface is this many times the footprints of what it must hold
_SHELF_PITCH = 0.4  # metres
_PLANT_POT = 0.35  # metres: the most that something floor-sized is across when it is put on furniture

Maker = Callable[[str], Piece | None]


def _pairs(
    relation: Relation, members: dict[int, list[Piece]], used: Counter[int]
) -> Iterator[tuple[Piece, Piece | str]]:
    """Each subject with its target: shared out evenly, or each with the one before it among things of one kind."""
    subjects = members[relation.subject]
    if relation.count:
        start = used[relation.subject] % len(subjects)
        subjects, used[relation.subject] = subjects[start : start + relation.count], start + relation.count
    if isinstance(relation.target, str):
        yield from ((subject, relation.target) for subject in subjects)
    elif relation.target == relation.subject:
        yield from list(zip(subjects[1:], subjects, strict=False))[:: 2 if relation.kind == "facing" else 1]
    elif targets := members[relation.target]:
        yield from ((subject, targets[index * len(targets) // len(subjects)]) for index, subject in enumerate(subjects))


def _rest_on(piece: Piece, host: Piece, *, inside: bool = False) -> None:
    if (
        piece.kind.supports[0] == FLOOR
        and not piece.given
        and max(piece.size[:2]) > _PLANT_POT
        and host.kind.offers != ("top",)
        or piece.kind.supports[0] == FLOOR
        and piece.habit.rests_on
    ):
        shrunk = np.multiply(piece.size, min(0.8 * min(_PLANT_POT, *host.size[:2]) / max(piece.size[:2]), 1))
        piece.size = vec3(np.maximum(shrunk, piece.kind.min_size).round(3)) if piece.habit.rests_on else piece.size
    piece.support, piece.host, piece.inside = SURFACE, host, inside


def _tie(subject: Piece, kind: Kind, target: Piece | str) -> None:
    if isinstance(target, str):
        mounts = kind == "on" and (target == FLOOR or target in subject.kind.supports)
        if mounts:
            subject.support = target
        elif target not in (FLOOR, CEILING):
            subject.ties.append(Tie("against" if kind == "on" else kind, target, SAID))  # type: ignore[arg-type]
    elif kind in ("on", "inside") and target.kind.collides:
        _rest_on(subject, target, inside=kind == "inside")
    elif kind == "under" and target.kind.supports[0] in (WALL, CEILING):
        target.ties.append(Tie("above", subject, SAID))
    elif kind == "on":
        subject.support = FLOOR
        target.ties.append(Tie("under", subject, SAID))
    else:
        if kind == "above":
            mounts = [each for each in subject.kind.supports if each in (WALL, CEILING)]
            if not mounts:
                return _rest_on(subject, target)
            subject.support = mounts[0]
        subject.support = FLOOR if kind == "under" else subject.support
        subject.ties.append(Tie(kind, target, SAID))


def tie_as_said(pieces: Sequence[Piece], relations: Sequence[Relation]) -> None:
    members: dict[int, list[Piece]] = defaultdict(list)
    for piece in pieces:
        if piece.want is not None:
            members[piece.want].append(piece)
    used: Counter[int] = Counter()
    for relation in (relation for relation in relations if members[relation.subject]):
        if relation.kind == "between" and isinstance(relation.target, int):
            sides = members[relation.target] + ([] if relation.second is None else members[relation.second])
            middle = members[relation.subject][0]
            if (
                len(sides) > 1
                and any(kind == "in_front_of" for kind, *_ in middle.habit.ties)
                or len(sides) > 1
                and not all(s.kind.backs_to_wall for s in sides[:2])
            ):
                _tie(middle, "in_front_of", sides[0])
                _tie(sides[0], "facing", sides[1])
            elif len(sides) > 1:
                _tie(middle, "right_of", sides[0])
                _tie(sides[1], "right_of", middle)
            continue
        for subject, target in _pairs(relation, members, used):
            if not subject.given:
                _tie(subject, relation.kind, target)


def _capacity(host: Piece) -> float:
    """Square metres of surface, roughly."""
    levels = max(host.size[2] // _SHELF_PITCH, 1) if "shelves" in host.kind.offers and host.size[2] > 1 else 1
    return host.size[0] * host.size[1] * levels * bool(host.kind.offers)


def _find_host(piece: Piece, pieces: list[Piece], loads: Counter[Piece], make: Maker) -> Piece | None:
    """Beside its partner, or on what it usually rests on, or on any top; what was asked for gets a table if need be."""
    need = _SPARE * piece.size[0] * piece.size[1]
    if partner := next((p for p in piece.partners if p.host), None):
        return partner.host

    def has_room(host: Piece) -> bool:
        fits = host.size[0] >= 0.7 * piece.size[0] and host.size[1] >= 0.8 * piece.size[1]
        return host.support != SURFACE and fits and _capacity(host) - loads[host] >= min(need, _capacity(host))

    def alike(host: Piece) -> int:
        return sum(other.host is host and other.category == piece.category for other in pieces)

    usual = [*piece.habit.rests_on, *(p.category for p in pieces if piece.category in (*p.habit.top, *p.habit.shelves))]
    hosts = [host for name in usual for host in pieces if host.category == name and has_room(host)]
    if piece.ties:  # it is to be somewhere in particular, and so then is its host
        hosts = [h for h in hosts if any(p in h.partners or p is h for p in piece.partners) or not (h.ties or h.given)]
    if hosts and (piece.weight >= ASKED_FOR or not min(map(alike, hosts))):
        return min(hosts, key=alike)
    if piece.weight < ASKED_FOR and not (piece.weight >= USUAL and WALL in piece.kind.supports and not hosts):
        return None
    if WALL in piece.kind.supports and piece.habit.place == "centred" and piece.weight < ASKED_FOR:
        return None
    tops = [
        p
        for p in pieces
        if "top" in p.kind.offers and p.habit.top and p.size[2] < 1.2 and has_room(p) and not piece.ties
    ]
    if tops and piece.habit.place != "centred":
        return min(tops, key=lambda host: loads[host] / _capacity(host))
    for name in (*piece.habit.rests_on, "side table", "table", "shelf", "cabinet"):
        if not habit(name).attached and (made := make(name)) and has_room(made):
            made.weight = piece.weight
            pieces.append(made)
            return made
    return None


def _house(pieces: list[Piece], make: Maker) -> None:
    """Give each small thing a host, or another support, and hand its ties to that."""
    loads: Counter[Piece] = Counter()
    small = [piece for piece in pieces if piece.support == SURFACE and not piece.given]
    for piece in sorted(small, key=lambda p: (p.host is None, bool(p.partners), -p.weight, -p.size[0] * p.size[1])):
        piece.host = piece.host or _find_host(piece, pieces, loads, make)
        if piece.host:
            loads[piece.host] += _SPARE * piece.size[0] * piece.size[1]  # type: ignore[assignment]
        elif others := [s for s in piece.kind.supports if s != SURFACE and (piece.weight >= ASKED_FOR or s == WALL)]:
            piece.support = others[0]
        elif piece.weight >= ASKED_FOR:
            piece.support = FLOOR

    def bearer(piece: Piece) -> Piece:
        seen = {piece}
        while piece.host and piece.host not in seen:
            seen.add(piece := piece.host)
        return piece

    for piece in pieces:
        for tie in list(piece.ties):
            target = bearer(tie.target) if isinstance(tie.target, Piece) else tie.target
            if target is not bearer(piece):
                piece.ties.remove(tie)
                bearer(piece).ties.append(Tie(tie.kind, target, tie.weight))
    for host, load in loads.items():  # a host grows, within reason, to take what it is given
        if load > _capacity(host) > 0 and not host.given and not host.habit.run:
            width = host.size[1] * load / _capacity(host)
            host.size = (
                host.size[0],
                round(max(min(width, host.kind.max_size[1], 1.6 * host.size[1]), host.size[1]), 3),
                host.size[2],
            )


def _seat_all(table: Piece, seats: int, kind: Kind) -> None:
    """Make a table long enough for its seats."""
    depth, width, height = table.size
    if kind == "at":
        width = max(width, _PLACE_AT_TABLE * seats * (seats > 1))
    elif depth == width:
        depth = width = max(width, 1.15 * _PLACE_AT_TABLE * seats / math.pi)
    else:
        width = max(width, _PLACE_AT_TABLE * math.ceil((seats - 2 * (seats > 4)) / 2) + 0.3)
    longest = 1.6 * table.kind.max_size[1]
    table.size = (round(min(depth, longest), 3), round(min(width, longest), 3), height)


def _usual_tie(piece: Piece, pieces: Sequence[Piece], taken: Counter[tuple[Piece, str]], kind: RoomKind) -> Tie | None:
    for name, targets, most in piece.habit.ties:
        if targets[0] in ("window", "door"):
            return Tie(name, targets[0], OPTIONAL)  # type: ignore[arg-type]
        found = [p for category in targets for p in pieces if p.category == category and p.support != SURFACE]
        found = [p for p in found if taken[p, name] < most and not p.depends_on(piece)]
        if piece.weight < ASKED_FOR and name == "around":  # a table that is not made larger for them
            found = [
                p
                for p in found
                if p.weight < ASKED_FOR or taken[p, name] < 2 * sum(p.size[:2]) // (1.15 * _PLACE_AT_TABLE) // 2 * 2
            ]
        if found:
            return Tie(name, min(found, key=lambda target: taken[target, name]), USUAL)  # type: ignore[arg-type]
    return None


def tie_by_habit(pieces: list[Piece], kind: RoomKind, brief: Brief, make: Maker) -> list[Piece]:
    """Finish the ties, and leave out the defaults that have nothing to belong to."""
    _house(pieces, make)
    taken = Counter(
        (t.target, "at" if t.kind == "in_front_of" and p.habit.seat else str(t.kind))
        for p in pieces
        for t in p.ties
        if isinstance(t.target, Piece)
    )
    kept, runs = [], {}
    for piece in pieces:
        is_free = not piece.given and not piece.partners and piece.support != SURFACE
        if is_free and (not piece.ties or piece.habit.attached) and (tie := _usual_tie(piece, pieces, taken, kind)):
            piece.ties.append(tie)
            taken.update([(tie.target, tie.kind)] if isinstance(tie.target, Piece) else [])
        if piece.habit.run and piece.support == FLOOR:
            first = runs.setdefault(piece.habit.run, piece)
            if first is not piece and not piece.given and not first.depends_on(piece):
                piece.ties.append(Tie("near", first, OPTIONAL))
        homeless = piece.support == SURFACE and piece.host is None and not piece.given
        if piece.weight >= ASKED_FOR or not (homeless or (piece.habit.attached and not piece.ties)):
            kept.append(piece)
    shared = defaultdict(list)
    for piece in kept:
        for tie in piece.ties:
            shared[tie.target, tie.kind, piece.habit.seat].append(tie)
    for (target, name, are_seats), ties in shared.items():
        for slot, tie in enumerate(ties):
            tie.slot, tie.slots = slot, len(ties)
        if (
            are_seats
            and name in ("around", "at")
            and isinstance(target, Piece)
            and not target.given
            and target.size[2] > 0.6
        ):
            _seat_all(target, len(ties), name)
    return kept
