"""Drawing plans until one is good: its rooms have their floor, proportions and daylight, and it is what was asked."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vipscene_core.prior.plans.access import Door, Walls, doors_of
from vipscene_core.prior.plans.cells import (
    Cell,
    bounds_of,
    flipped,
    mirrored,
    rounded,
    stretched,
    transposed,
    walls_of,
)
from vipscene_core.prior.plans.costs import UNMET, door_cost, floor_cost, inner_area, shape_cost, wall_cost
from vipscene_core.prior.plans.division import divide
from vipscene_core.prior.plans.patios import with_patio
from vipscene_core.prior.plans.scheme import Scheme
from vipscene_core.prior.plans.spaces import Space
from vipscene_core.shell.walls import THICKNESS

_GOOD = 0.15  # cost for each room, under which the search ends
_ROOMS_DRAWN, _LEAST_DRAWS = 1500, 25  # in all the plans that are tried, so that time grows no faster than the building
_PATIENCE = 80  # draws with no better plan, after which one that is as asked will do


@dataclass(frozen=True)
class Plan:
    scheme: Scheme
    cells: Sequence[Cell]
    walls: Walls
    doors: Sequence[Door]
    cost: float


def _to_size(cells: list[Cell], scheme: Scheme, spaces: Sequence[Space]) -> list[Cell]:
    """To the building's stated sides or area. Hallways keep their widths, and rooms their stated sides."""
    size, area, sides = scheme.brief.plan.size, scheme.brief.area, bounds_of(cells).sides
    if size:
        targets = [side + THICKNESS for side in sorted(size, reverse=sides[0] > sides[1])]
    elif area:
        targets = [side * math.sqrt(area / inner_area(cells)) for side in sides]
    else:
        return cells
    for target in targets:
        halls = [c for c in cells if not spaces[c.room].area and math.isclose(c.sides[0], spaces[c.room].least_side)]
        kept = [cell.span(0) for cell in (*halls, *(cell for cell in cells if spaces[cell.room].sides))]
        cells = transposed(stretched(cells, target, kept))
    return cells


def _turned(cells: list[Cell], scheme: Scheme, rng: np.random.Generator) -> list[Cell]:
    """Any way round, but with a stated length along x."""
    for change in (flipped, mirrored, transposed):
        cells = change(cells) if rng.random() < 0.5 else cells
    size, sides = scheme.brief.plan.size, bounds_of(cells).sides
    return transposed(cells) if size and (size[0] - size[1]) * (sides[0] - sides[1]) < 0 else cells


def _draw(
    scheme: Scheme, spaces: Sequence[Space], widths: Sequence[float], bound: float, rng: np.random.Generator
) -> Plan | None:
    """Given up once it costs `bound`, so the cheap terms come first."""
    cells = rounded(_turned(_to_size(divide(scheme, spaces, rng), scheme, spaces), scheme, rng))
    if (cost := floor_cost(scheme, spaces, cells)) >= bound or (cost := cost + shape_cost(scheme, cells)) >= bound:
        return None
    walls: Walls = walls_of(cells)
    for space in (space for space in spaces if scheme.is_annexed(space.room)):
        cells, walls = with_patio(scheme, space, cells, walls)
    if (cost := cost + wall_cost(scheme, walls)) >= bound:
        return None
    doors = doors_of(scheme, walls, widths, [cell for cell in cells if scheme.is_annexed(cell.room)], rng)
    if doors is None or (cost := cost + door_cost(scheme, cells, doors)) >= bound:
        return None
    return Plan(scheme, cells, walls, doors, cost)


def is_good(plan: Plan | None, leniency: float = 1.0) -> bool:
    return plan is not None and plan.cost < min(leniency * _GOOD * len(plan.scheme.brief.rooms), UNMET)


def best_plan(
    scheme: Scheme, spaces: Sequence[Space], widths: Sequence[float], rng: np.random.Generator
) -> Plan | None:
    """The first that is good, and not the best of many, which would make all plans alike. `widths` are the doors'."""
    best, improved = None, 0
    for draw in range(max(_ROOMS_DRAWN // len(spaces), _LEAST_DRAWS)):
        if plan := _draw(scheme, spaces, widths, best.cost if best else math.inf, rng):
            best, improved = plan, draw
        if is_good(best) or (best and best.cost < UNMET and draw - improved > _PATIENCE):
            break
    return best
