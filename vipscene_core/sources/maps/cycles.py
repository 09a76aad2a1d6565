"""The cheapest polygon whose sides lie on some of a contour's candidate lines, in their order.

By Green's theorem a cost for each square metre inside a polygon is an integral along its sides, as a cost for each
metre of side is. So the cost of turning from one line into another depends on those two alone, and the best polygon is
a shortest cycle. Costs are counted in corners.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim_export.grid import Cells
from sim_export.pose import Array
from vipscene_core.sources.maps.lines import Line, candidate_lines, rotation
from vipscene_core.sources.maps.raster import Window

_OBLIQUE = 1.5  # the cost of a side that is not along the room's axes
_LEAST_TURN = math.radians(8)  # lines that are more nearly parallel cross too far away
_STRAY = 0.6  # metres
_LOOKAHEAD = 400  # lines that one corner may pass over, which keeps the time linear


class Costs(NamedTuple):
    """For each cell of a window."""

    area: Array
    """Of a square metre inside the polygon."""
    side: Array
    """Of a metre of side."""


def _crossings(lines: Sequence[Line]) -> tuple[Array, Array]:
    """Two (n, k): metres from a line's point on to where its k-th follower crosses it, and from there on to that one's.

    They are NaN where no outline can turn from the one into the other.
    """
    points, angles = np.array([line.point for line in lines]), np.array([line.angle for line in lines])
    later = _followers(len(lines))
    x, y = np.moveaxis(points[later] - points[:, None], -1, 0)
    first, second = angles[:, None], angles[later]
    sine = np.sin(second - first)
    sine[np.abs(sine) < math.sin(_LEAST_TURN)] = np.nan
    leaving = (x * np.sin(second) - y * np.cos(second)) / sine
    arriving = (y * np.cos(first) - x * np.sin(first)) / sine
    is_forward = np.minimum(leaving, arriving) > -1e-6
    return np.where(is_forward, leaving, np.nan), np.where(is_forward, arriving, np.nan)


def _strays(lines: Sequence[Line], contour: Array, direction: float, leaving: Array) -> Cells:
    """(n, k): whether a corner lies outside the box round the part of the contour that it stands for.

    Such a corner makes a spike, or lets the polygon go round its floor twice.
    """
    axes, later = rotation(direction), _followers(len(lines))
    points = np.array([line.point for line in lines])
    corners = (points[:, None] + leaving[..., None] * np.array([line.along for line in lines])[:, None]) @ axes
    starts, twice = [int(line.index) for line in lines], np.vstack([contour[:-1], contour]) @ axes
    bounds = []
    for extreme in (np.minimum, np.maximum):
        to_next = extreme.reduceat(twice, [*starts, starts[0] + len(contour) - 1])[:-1]
        bounds.append(extreme(extreme.accumulate(to_next[later - 1], axis=1), (points @ axes)[later]))
    return np.asarray(((corners < bounds[0] - _STRAY) | (corners > bounds[1] + _STRAY)).any(axis=-1))


def _followers(count: int) -> np.ndarray:
    """(n, k): the indices of the lines after each."""
    return (np.arange(count)[:, None] + np.arange(1, min(count, _LOOKAHEAD))) % count


def _turn_costs(lines: Sequence[Line], window: Window, fields: Costs) -> tuple[Array, Array]:
    """Two (n, k): the cost from each line's point to that of its k-th follower, and the metres to their corner."""
    (leaving, arriving), later = _crossings(lines), _followers(len(lines))
    costs, step = np.ones(later.shape), window.resolution / 2
    reach, steps = math.hypot(*window.shape) * window.resolution, np.arange(later.shape[1])
    to_the_left = (fields.area.cumsum(axis=1) - fields.area / 2) * window.resolution
    for index, line in enumerate(lines):
        earlier = (index - 1 - steps) % len(lines), steps
        back, on = (min(np.nanmax(each, initial=0), reach) for each in (arriving[earlier], leaving[index]))
        along = np.arange(-math.ceil(back / step), math.ceil(on / step) + 1) * step
        points = line.point + along[:, None] * line.along
        rate = window.sample(to_the_left, points, 1) * line.along[1] + window.sample(fields.side, points)
        total = (rate.cumsum() - rate / 2) * step
        total -= np.interp(0, along, total)
        costs[index] += np.interp(leaving[index], along, total, right=np.nan) + _OBLIQUE * line.is_oblique
        costs[earlier] -= np.interp(-arriving[earlier], along, total, left=np.nan)
    return np.where(np.isnan(costs + leaving), np.inf, costs), leaving


def _cheapest_cycle(costs: Array, start: int) -> tuple[float, list[int]]:
    """Once round, through the line `start`."""
    count = len(costs)
    best, before = np.full(count + 1, np.inf), np.zeros(count + 1, int)
    best[0] = 0
    for place in range(count):
        offers = best[place] + costs[(start + place) % count, : count - place]
        better = place + 1 + np.flatnonzero(offers < best[place + 1 : place + 1 + len(offers)])
        best[better], before[better] = offers[better - place - 1], place
    places = [before[count]]
    while places[-1]:
        places.append(before[places[-1]])
    return best[count], [(start + place) % count for place in reversed(places)]


def cheapest_polygon(contour: Array, direction: float, window: Window, fields: Costs) -> list[Array]:
    """Its corners, counter-clockwise. Empty if the lines close no polygon."""
    lines = candidate_lines(contour, direction, window.resolution / 2)  # a wall's face is in its cell, not before it
    if len(lines) < 3:
        return []
    costs, leaving = _turn_costs(lines, window, fields)
    costs[_strays(lines, contour, direction, leaving)] = np.inf
    longest = sorted(range(len(lines)), key=lambda index: -lines[index].length)[:3]
    _, cycle = min(_cheapest_cycle(costs, start) for start in longest)
    cost, cycle = _cheapest_cycle(costs, cycle[len(cycle) // 2])  # the longest line need not be a side at all
    if math.isinf(cost) or len(cycle) < 3:
        return []
    return [
        lines[own].point + leaving[own, (later - own - 1) % len(lines)] * lines[own].along
        for own, later in zip(cycle, [*cycle[1:], cycle[0]], strict=True)
    ]
