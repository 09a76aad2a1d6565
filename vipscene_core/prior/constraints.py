"""Constraints between pieces: as the prompt says, and then as is usual."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import cast

from vipscene_core.catalogue import TABLE_HEIGHT
from vipscene_core.catalogue.rooms import RoomKind
from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL
from vipscene_core.model.relations import Kind, Place
from vipscene_core.prior.hosts import rest_on
from vipscene_core.prior.pieces import ASKED_FOR, OPTIONAL, SAID, USUAL, Constraint, Piece
from vipscene_core.prompt.brief import Relation

_SEATS = "any seat"
_LONGEST_ROW = 8  # of things side by side
_PLACE_AT_TABLE = 0.62  # metres of edge for each seat


def _pairs(
    relation: Relation, members: dict[int, list[Piece]], used: Counter[int]
) -> Iterator[tuple[Piece, Piece | Place]]:
    """Each subject with its target: shared out evenly, or each with the one before it among things of one kind."""
    subjects = members[relation.subject]
    if relation.count:
        start = used[relation.subject] % len(subjects)
        subjects, used[relation.subject] = subjects[start : start + relation.count], start + relation.count
    if isinstance(relation.target, str):
        yield from ((subject, relation.target) for subject in subjects)
    elif relation.target == relation.subject:
        longest = 2 if relation.kind == "facing" else _LONGEST_ROW
        row = relation.group if relation.kind == "on" and relation.group else longest
        yield from ((subject, subjects[index - 1]) for index, subject in enumerate(subjects) if index % row)
    elif targets := members[relation.target]:
        yield from ((subject, targets[index * len(targets) // len(subjects)]) for index, subject in enumerate(subjects))


def _constrain(subject: Piece, kind: Kind, target: Piece | Place) -> None:
    mounts = [support for support in subject.kind.supports if support in (WALL, CEILING)]
    if isinstance(target, str):
        if kind == "on" and (target == FLOOR or target in mounts or (target == WALL and subject.kind.can_hang)):
            subject.support = target
        elif target not in (FLOOR, CEILING):
            subject.constraints.append(Constraint("against" if kind == "on" else kind, target, SAID))
    elif kind in ("on", "inside") and not target.kind.collides:
        subject.support = FLOOR
        if SURFACE in subject.kind.supports:  # small things go to the rug, and the rug goes to furniture
            subject.constraints.append(Constraint("on", target, SAID))
        else:
            target.constraints.append(Constraint("under", subject, SAID))
    elif kind in ("on", "inside") or (kind == "above" and not mounts):
        if not target.rests_on(subject):
            rest_on(subject, target, inside=kind == "inside")
    elif kind == "under" and target.kind.supports[0] != FLOOR and subject.kind.collides:
        _constrain(
            target, "above" if target.kind.supports[0] != SURFACE or WALL in target.kind.supports else "on", subject
        )
    else:
        stands_by = subject.support == SURFACE and FLOOR in subject.kind.supports and target.stands
        subject.support = mounts[0] if kind == "above" else FLOOR if kind == "under" or stands_by else subject.support
        subject.constraints.append(Constraint(kind, target, SAID))
        target.stands_free |= kind == "behind" and subject.stands and target.stands


def _constrain_between(middle: Piece, first: Piece, second: Piece) -> None:
    """In a row along a wall, or else across the gap between two that face each other."""
    if middle.kind.backs_to_wall or not any(kind == "in_front_of" for kind, *_ in middle.placement.constraints):
        _constrain(middle, "right_of", first)
        _constrain(second, "right_of", middle)
    else:
        _constrain(middle, "in_front_of", first)
        _constrain(first, "facing", second)


def constrain_as_said(pieces: Sequence[Piece], relations: Sequence[Relation]) -> None:
    members: dict[int, list[Piece]] = defaultdict(list)
    for piece in pieces:
        if piece.want is not None:
            members[piece.want].append(piece)
    used: Counter[int] = Counter()
    stacks_last = sorted(relations, key=lambda relation: relation.target == relation.subject and relation.kind == "on")
    for relation in (relation for relation in stacks_last if members[relation.subject]):
        if relation.kind != "between":
            for subject, target in _pairs(relation, members, used):
                if not subject.given:
                    _constrain(subject, relation.kind, target)
        elif isinstance(relation.target, int):
            sides = members[relation.target] + ([] if relation.second is None else members[relation.second])
            if len(sides) > 1:
                _constrain_between(members[relation.subject][0], sides[0], sides[-1])


def _seat_all(table: Piece, seats: int, kind: Kind) -> None:
    """Make a table long enough for its seats. A counter that people sit at stands free."""
    depth, width, height = table.size
    table.stands_free |= "inside" in table.kind.offers
    if kind == "at":
        width = max(width, _PLACE_AT_TABLE * seats * (seats > 1))
    elif depth == width:
        depth = width = max(width, 1.15 * _PLACE_AT_TABLE * seats / math.pi)
    else:
        width = max(width, _PLACE_AT_TABLE * math.ceil((seats - 2 * (seats > 4)) / 2) + 0.3)
    longest = 1.6 * table.kind.max_size[1]
    table.size = (round(min(depth, longest), 3), round(min(width, longest), 3), height)


def _group(piece: Piece) -> str:
    """Those that share a target's places: all seats, or else things of one category."""
    return _SEATS if piece.kind.is_facing_seat else piece.category


def _usual_constraint(
    piece: Piece, standing: dict[str, list[Piece]], taken: Counter[object], kind: RoomKind
) -> Constraint | None:
    """`taken` counts the constraints so far, by target and group."""
    is_asked_seat = piece.kind.is_single_seat and piece.want is not None
    for name, targets, most in piece.placement.constraints:
        if targets[0] in ("window", "door"):
            return Constraint(cast(Kind, name), cast(Place, targets[0]), OPTIONAL)
        in_rows = [c for c in targets if c in kind.rows and len(standing[c]) > 2 and not piece.kind.is_facing_seat]
        found = [target for category in targets if category not in in_rows for target in standing[category]]
        found = [each for each in found if not each.is_unit or (is_asked_seat and not each.repeats)]
        for target in sorted(found, key=lambda each: taken[each, _group(piece)]):
            # A default does not make a table that was asked for grow.
            is_fixed = name == "around" and piece.weight < ASKED_FOR <= target.weight
            places = min(most, 2 * (sum(target.size[:2]) // 0.8)) if is_fixed else most
            is_seated_as_said = piece.weight < ASKED_FOR and taken[target, _group(piece), SAID]
            if taken[target, _group(piece)] < places and not is_seated_as_said and not target.depends_on(piece):
                return Constraint(cast(Kind, name), target, USUAL if piece.stands else OPTIONAL)
    return None


def _share_places(pieces: Sequence[Piece]) -> None:
    """Number the pieces that have one constraint to one target, and make each table long enough for its seats."""
    shared = defaultdict(list)
    for piece in pieces:
        for constraint in piece.constraints:
            shared[constraint.target, constraint.kind, _group(piece)].append(constraint)
    for (target, name, who), constraints in shared.items():
        for slot, constraint in enumerate(constraints):
            constraint.slot, constraint.slots = slot, len(constraints)
        is_sat_at = who == _SEATS and name in ("around", "at")
        if is_sat_at and isinstance(target, Piece) and not target.given and target.size[2] > TABLE_HEIGHT:
            _seat_all(target, len(constraints), name)


def _join_runs(pieces: Sequence[Piece]) -> None:
    """Tie each unit of a run to its first, at no cost: that only makes them one group."""
    firsts: dict[str, Piece] = {}
    for piece in (piece for piece in pieces if piece.placement.run and piece.stands and not piece.is_unit):
        first = firsts.setdefault(str(piece.placement.run), piece)
        if not piece.given and not first.depends_on(piece):
            piece.constraints.append(Constraint("near", first, 0.0))


def constrain_as_usual(pieces: Sequence[Piece], kind: RoomKind) -> list[Piece]:
    """Finish the constraints, and leave out the defaults that have nothing to belong to."""
    taken = Counter[object]((partner, _group(piece)) for piece in pieces for partner in piece.partners)
    taken.update((partner, _SEATS, SAID) for piece in pieces if piece.kind.is_single_seat for partner in piece.partners)
    standing: dict[str, list[Piece]] = defaultdict(list)
    kept = []
    for piece in pieces:
        standing[piece.category] += [piece] if piece.support != SURFACE else []
    for piece in pieces:
        is_open = not (piece.given or piece.is_unit or piece.partners or piece.support == SURFACE)
        if (
            is_open
            and (not piece.constraints or piece.placement.dependent)
            and (constraint := _usual_constraint(piece, standing, taken, kind))
        ):
            piece.constraints.append(constraint)
            taken[constraint.target, _group(piece)] += 1
        is_lost = not piece.host if piece.support == SURFACE else piece.placement.dependent and not piece.constraints
        if piece.weight >= ASKED_FOR or piece.is_unit or not is_lost:
            kept.append(piece)
    _share_places(kept)
    _join_runs(kept)
    return kept
