"""One random division of a footprint into rooms.

A wing is a spine, which is a hallway or a room, with a row of rooms on each side and one across each end. A branch is a
wing that stands in another's row. An open bay in a row makes a small building an L or a U, and branches a large one.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from vipscene_core.prior.plans.cells import OUTSIDE, Cell, bounds_of, flipped, mirrored, shifted, transposed
from vipscene_core.prior.plans.rows import Bay, fixed_cells, length_of, row
from vipscene_core.prior.plans.scheme import Scheme
from vipscene_core.prior.plans.spaces import Space

Group = list[Bay]
"""Rooms that stay side by side."""

_PROPORTIONS = (0.9, 1.3)  # of a row's depth to the side of its middling room
_HUB_ASPECTS = (1.0, 1.8)  # of a room that is the spine
_END_ROOMS = (0.35, 0.35, 0.3)  # the chance of no, one and two groups across the end of a hallway
_ONE_SIDED = 0.12  # the chance that a home's hallway has rooms on one side alone
_STUB = 0.4  # the chance that it bends or branches, through a row, to the outer wall
_OPEN_SHARE = (0.17, 0.3)  # of the rooms' floor, that an L or a U leaves open
_LEAST_OPEN = 2.4  # metres across that
_LEAST_ALCOVE = 1.8  # metres of a short row's front, from which the room that is the spine takes what is left
_BRANCH_SHARES = {"L": (0.35,), "U": (0.24, 0.24), "ring": (0.14, 0.14, 0.24)}  # of the rooms


def _groups(scheme: Scheme, spaces: Sequence[Space], rng: np.random.Generator) -> list[Group]:
    """In a random order. Rooms that are to adjoin are chained, as far as a row allows."""
    apart = (scheme.spine, scheme.ring)
    chains = {each.room: [each.room] for each in spaces if each.room not in apart and not scheme.is_annexed(each.room)}
    for link in (scheme.adjacencies[index] for index in rng.permutation(len(scheme.adjacencies))):
        first, second = chains.get(link.room, []), chains.get(link.other, [])
        if first is not second and link.room in first[:1] + first[-1:] and link.other in second[:1] + second[-1:]:
            joined = first[:: 1 if first[-1] == link.room else -1] + second[:: 1 if second[0] == link.other else -1]
            chains |= dict.fromkeys(joined, joined)
    distinct = [chain for room, chain in chains.items() if chain[0] == room]
    ordered = (distinct[index][:: rng.choice([1, -1])] for index in rng.permutation(len(distinct)))
    return [[Bay.of(spaces[room], is_turned=rng.random() < 0.5) for room in chain] for chain in ordered]


def _bays(groups: Sequence[Group]) -> list[Bay]:
    return [bay for group in groups for bay in group]


def _two_sides(groups: Sequence[Group], head_start: float = 0.0) -> tuple[list[Group], list[Group]]:
    """About equally long, where the second has `head_start` metres of something else already."""
    sides: tuple[list[Group], list[Group]] = [], []
    lengths = [0.0, head_start]
    for group in groups:
        shorter = int(lengths[1] < lengths[0])
        sides[shorter].append(group)
        lengths[shorter] += length_of(group, 1.0)
    return sides


def _filled(cells: list[Cell], length: float, filler: int | None) -> list[Cell]:
    """What a short row leaves of its front goes to the `filler`."""
    if filler is None or not cells or length - (end := bounds_of(cells)).east < _LEAST_ALCOVE:
        return cells
    return [*cells, Cell(filler, end.east, 0, length, end.north)]


def _body(
    spine: Space, south: Sequence[Bay], north: Sequence[Bay], length: float, filler: int | None = None
) -> list[Cell]:
    """The spine lies along x from the origin, and is as long as its rows unless its sides are fixed."""
    rows = [_filled(row(bays, length), length, filler) if bays else [] for bays in (south, north)]
    if spine.sides:
        length, width = max(spine.sides), min(spine.sides)
    else:
        length = max([length * bool(spine.area), *(cell.east for cells in rows for cell in cells)]) or length
        alcoves = sum(cell.area for cells in rows for cell in cells if cell.room == filler)
        width = max((spine.area - alcoves) / length, spine.least_side)
    return [*fixed_cells(spine, length, width), *flipped(rows[0]), *shifted(rows[1], 0, width)]


def _capped(cells: list[Cell], bays: Sequence[Bay], filler: int | None = None) -> list[Cell]:
    """With a row across the east end, and then mirrored, so that the other end is next."""
    if bays:
        whole = bounds_of(cells)
        end = bounds_of([cell for cell in cells if math.isclose(cell.east, whole.east, abs_tol=1e-6)])
        across = _filled(row(bays, end.sides[1]), end.sides[1], filler)
        cells = [*cells, *shifted(transposed(across), whole.east, end.south)]
    return mirrored(cells)


def _with_open_bay(scheme: Scheme, side: list[Group], spaces: Sequence[Space], rng: np.random.Generator) -> list[Group]:
    if scheme.shape not in ("L", "U"):
        return side
    floor = sum(space.area for space in spaces if not scheme.is_annexed(space.room))
    place = 0 if scheme.shape == "L" else (len(side) + rng.integers(2)) // 2
    return [*side[:place], [Bay(OUTSIDE, floor * rng.uniform(*_OPEN_SHARE), _LEAST_OPEN)], *side[place:]]


def _length(spine: Space, sides: Sequence[Sequence[Bay]], proportion: float) -> float:
    """Between those that its rows would have by themselves."""
    if spine.sides:
        return max(spine.sides)
    lengths = [length_of(bays, proportion) for bays in sides if bays] or [2 * spine.least_side]
    return max(sum(lengths) / len(lengths), *(sum(bay.sides(1)[0] for bay in bays if bay.ready) for bays in sides))


def _along_hallway(
    scheme: Scheme, spaces: Sequence[Space], groups: list[Group], rng: np.random.Generator
) -> list[Cell]:
    spine, ends = spaces[scheme.spine], []
    for _ in range(2):
        count = min(rng.choice(len(_END_ROOMS), p=_END_ROOMS), len(groups) - 1)
        ends.append(_bays(groups[:count]))
        groups = groups[count:]
    south, north = (groups, []) if rng.random() < _ONE_SIDED else _two_sides(groups, rng.uniform(-3, 3))
    if not spine.sides and rng.random() < _STUB:
        south.insert(rng.integers(len(south) + 1), [Bay(spine.room, least_side=spine.least_side)])
    sides = _bays(south), _bays(_with_open_bay(scheme, north, spaces, rng))
    body = _body(spine, *sides, _length(spine, sides, rng.uniform(*_PROPORTIONS)))
    return _capped(_capped(body, ends[0]), ends[1])


def _round_a_room(scheme: Scheme, spaces: Sequence[Space], groups: list[Group], rng: np.random.Generator) -> list[Cell]:
    """Its sides are filled one after the other."""
    spine, proportion = spaces[scheme.spine], rng.uniform(*_PROPORTIONS)
    length = max(spine.sides) if spine.sides else math.sqrt(spine.area * rng.uniform(*_HUB_ASPECTS))
    fronts = np.array([length, length, spine.area / length, spine.area / length]) * rng.uniform(0.8, 1.6, 4)
    order, sides = rng.permutation(4), [list[Group]() for _ in range(4)]
    for group in groups:
        front = length_of(group, proportion)
        side = next((side for side in order if fronts[side] >= front), fronts.argmax())
        sides[side].append(group)
        fronts[side] -= front
    sides[1] = _with_open_bay(scheme, sides[1], spaces, rng)
    south, north, east, west = map(_bays, sides)
    filler = None if spine.sides else spine.room
    return _capped(_capped(_body(spine, south, north, length, filler), east, filler), west, filler)


def _branch(spine: Space, groups: Sequence[Group], length: float) -> Bay:
    left, right = map(_bays, _two_sides(groups))
    cells = transposed(_body(spine, left, right, length))
    return Bay(spine.room, ready=tuple(shifted(cells, -bounds_of(cells).west, 0)))


def _along_corridors(
    scheme: Scheme, spaces: Sequence[Space], groups: list[Group], rng: np.random.Generator
) -> list[Cell]:
    spine, proportion, parts = spaces[scheme.spine], rng.uniform(*_PROPORTIONS), []
    total = len(groups)
    for share in _BRANCH_SHARES.get(scheme.shape if scheme.ring is None else "ring", ()):
        count = round(total * share * rng.uniform(0.85, 1.15))
        parts.append(groups[:count])
        groups = groups[count:]
    lengths = [_length(spine, list(map(_bays, _two_sides(part))), proportion) for part in parts[:2]]
    lengths = lengths if scheme.ring is None else [sum(lengths) / 2] * 2
    branches = [_branch(spine, part, length) for part, length in zip(parts, lengths, strict=False)]
    south, north = map(_bays, _two_sides(groups, length_of(branches, 1.0)))
    north = [*branches[:1], *north, *branches[1:]]
    length = _length(spine, (south, north), proportion)
    cells = _body(spine, south, north, length)
    if scheme.ring is None:
        return cells
    far = _body(spaces[scheme.ring], (), _bays(parts[2]), length)
    return [*cells, *shifted(far, 0, bounds_of(cells).north)]


def divide(scheme: Scheme, spaces: Sequence[Space], rng: np.random.Generator) -> list[Cell]:
    """The cells never overlap. Whether the rooms can be reached, and are any good, is left to the caller."""
    groups = _groups(scheme, spaces, rng)
    if not scheme.has_hallway:
        cells = _round_a_room(scheme, spaces, groups, rng)
    else:
        cells = (_along_hallway if scheme.is_domestic else _along_corridors)(scheme, spaces, groups, rng)
    return [cell for cell in cells if cell.room != OUTSIDE]
