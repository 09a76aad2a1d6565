"""Which kind each of a map's rooms is, by a prompt, the room's size and shape, and what stands in it."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from vipscene_core.catalogue.rooms import ANY_ROOM, building_kinds, room_kinds
from vipscene_core.layout import Room
from vipscene_core.prompt.brief import HALLWAY, Brief

_SMALLEST = 3.0  # square metres: a smaller room gets no kind
_ROOMY = 2.0  # times its usual floor that a room may have at no cost
_PER_EVIDENCE = 2.0  # where a kind's furniture explains all the obstacles, against the log ratio of two areas
_CROWDING = 0.5  # for a kind that is already more frequent than is usual
_MAIN = 4.0  # how much more frequent than the others a workplace's main room is


def _misfit(brief: Brief, name: str, area: float) -> float:
    """A main room that patterns fill can have any size."""
    kind, building = room_kinds()[name], building_kinds().get(str(brief.building))
    usual = max(kind.area, building.areas.get(name, 0) if building else 0)
    too_large = max(math.log(area / (_ROOMY * usual)), 0) * (0.1 if kind.layout and name == brief.rooms[0].kind else 1)
    return 2 * max(math.log(kind.area / area), 0) + too_large + 0.1 * abs(math.log(area / usual))


def _frequencies(brief: Brief) -> Counter[str]:
    """Of the kinds that further rooms may be: a building's, or a workplace's. One kitchen makes no second."""
    building = building_kinds().get(str(brief.building))
    names = [wish.kind for wish in brief.rooms if building or room_kinds()[wish.kind].layout]
    weights = Counter(dict.fromkeys([*names, *(building.rooms if building else ())], 1.0))
    if building:
        weights.update(building.optional_rooms)
        weights.update({building.rooms[0]: _MAIN * bool(building.holds)})
    return Counter(
        {name: n for name, n in weights.items() if name not in (ANY_ROOM, HALLWAY) and not room_kinds()[name].outdoor}
    )


def kinds_of(rooms: Sequence[Room], brief: Brief, evidence: Callable[[int, str], float]) -> dict[int, str]:
    """By room. `evidence` gives the share of a room's obstacles that a kind's furniture would explain."""
    weights, areas = _frequencies(brief), [room.polygon.area for room in rooms]
    kinds = {index: HALLWAY for index, room in enumerate(rooms) if room.kind == HALLWAY}
    free = sorted((i for i, area in enumerate(areas) if i not in kinds and area >= _SMALLEST), key=lambda i: -areas[i])
    named = [wish.kind for wish in brief.rooms if wish.kind != ANY_ROOM and not (kinds and wish.kind == HALLWAY)]
    names = dict.fromkeys([*named, *weights])
    costs = {
        (i, name): _misfit(brief, name, areas[i]) - _PER_EVIDENCE * evidence(i, name) for i in free for name in names
    }
    if free and named:
        main = np.outer(np.log([areas[index] for index in free]), np.arange(len(named)) == 0)  # which is the largest
        matched = linear_sum_assignment(np.array([[costs[index, name] for name in named] for index in free]) - main)
        kinds |= {free[row]: named[column] for row, column in zip(*matched, strict=True)}
    counts = Counter(kinds.values())
    for index in (index for index in free if weights and index not in kinds):
        kinds[index] = min(weights, key=lambda n: costs[index, n] + _CROWDING * math.log1p(counts[n] / weights[n]))
        counts[kinds[index]] += 1
    return kinds
