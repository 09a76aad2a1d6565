"""Tables and chairs, from the legs that are all that a lidar sees of them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from scipy.spatial import KDTree

from sim_export.pose import Array, vec3
from vipscene_core.layout import Item
from vipscene_core.sources.maps.fitting import Choice, designs_of, furniture, section

_THICKEST_LEG = 0.16  # metres
_SPAN = (0.28, 2.6)  # metres between two legs
_ASKEW = 0.08  # metres by which a leg may be off its corner
_NEIGHBOURS = 24  # legs near one, among which its fellows are sought
_OVERHANG = 0.08  # metres by which a top is first taken to be larger than its legs' rectangle
_WORST = 1.2  # the cost above which four legs stay as they are


def _rectangles(points: Array) -> Iterator[tuple[int, ...]]:
    """The indices, in order round it, of each four of (n, 2) points that form a rectangle."""
    tree, seen = KDTree(points), set()
    for first, point in enumerate(points):
        distances, near = tree.query(point, min(_NEIGHBOURS, len(points)))
        near = near[(distances >= _SPAN[0]) & (distances <= _SPAN[1])]
        sides = points[near] - point
        lengths = np.linalg.norm(sides, axis=1)
        for one, other in np.argwhere(np.abs(sides @ sides.T) < _ASKEW * np.maximum.outer(lengths, lengths)).tolist():
            miss, last = tree.query(point + sides[one] + sides[other])
            corners = first, int(near[one]), int(last), int(near[other])
            if miss <= _ASKEW and frozenset(corners) not in seen:
                seen.add(frozenset(corners))
                yield corners


def _options(corners: Array, choices: Sequence[Choice]) -> Iterator[tuple[float, Choice, Item]]:
    """Each item has the size of the legs' rectangle."""
    for turn in range(2):
        a, b, c, d = np.roll(corners, turn, axis=0)
        along, across = (b - a + c - d) / 2, (d - a + c - b) / 2
        depth, width = math.hypot(*along), math.hypot(*across)
        for choice in (each for each in choices if each.takes(depth + _OVERHANG, width + _OVERHANG)):
            item = furniture(
                choice, (depth, width, choice.size[2]), corners.mean(axis=0), math.atan2(along[1], along[0])
            )
            yield choice.cost(depth + _OVERHANG, width + _OVERHANG), choice, item


def _on_legs(choice: Choice, item: Item, lidar_height: float) -> Item | None:
    """In the first design that stands on four legs, at the size that puts those where the map has them."""
    guess = vec3(np.add(item.size, (_OVERHANG, _OVERHANG, 0)).round(2))
    for asset in designs_of(choice.category):
        legs = shapely.get_parts(section(asset, guess, lidar_height))
        if len(legs) == 4 and shapely.area(legs).max() < _THICKEST_LEG**2:
            spans = np.ptp(shapely.get_coordinates(shapely.centroid(legs)), axis=0)
            return item.but(asset=asset, size=vec3([*(np.add(guess[:2], item.size[:2]) - spans).round(2), guess[2]]))
    return None


def _facing_a_table(seat: Item, tables: Sequence[Item]) -> Item:
    if not tables:
        return seat
    table = min((each.footprint for each in tables), key=seat.footprint.centroid.distance)
    nearest = shapely.shortest_line(seat.footprint.centroid, table).coords[1]
    towards = np.subtract(
        table.centroid.coords[0] if table.contains(seat.footprint.centroid) else nearest, seat.position[:2]
    )
    quarters = round((math.atan2(towards[1], towards[0]) - seat.yaw) / (math.pi / 2))
    size = (seat.size[1], seat.size[0], seat.size[2]) if quarters % 2 else seat.size
    return seat.but(size=size, yaw=round(math.remainder(seat.yaw + quarters * math.pi / 2, math.tau), 6))


def on_legs(
    obstacles: Sequence[Item], choices: Sequence[Choice], room: shapely.Polygon, lidar_height: float
) -> list[Item]:
    """The obstacles, with furniture in place of each four legs that it fits. Only seats may reach under a table."""
    legs = [each for each in obstacles if max(each.size[:2]) <= _THICKEST_LEG]
    if len(legs) < 4:
        return list(obstacles)
    points = np.array([leg.position[:2] for leg in legs])
    choices = [each for each in choices if each.category.is_single_seat or "top" in each.category.offers]
    options = [(*each, four) for four in _rectangles(points) for each in _options(points[list(four)], choices)]
    options.sort(key=lambda option: (not option[1].category.is_single_seat, option[0]))
    left, tree = {each.id for each in obstacles}, shapely.STRtree([each.footprint for each in obstacles])
    seats: list[Item] = []
    tables: list[Item] = []
    for cost, choice, rectangle, four in options:
        own, is_seat = {legs[index].id for index in four}, choice.category.is_single_seat
        if cost > _WORST or not own <= left or not (item := _on_legs(choice, rectangle, lidar_height)):
            continue
        top, same = item.footprint, seats if is_seat else tables
        under = {obstacles[index].id for index in tree.query(top, "intersects")} & left
        is_clear = under <= own and not any(top.intersects(each.footprint) for each in same)
        if is_clear and room.covers(top) and not any(top.covers(each.footprint) for each in seats):
            same.append(item)
            left -= own
    return [
        *(each for each in obstacles if each.id in left),
        *tables,
        *(_facing_a_table(each, tables) for each in seats),
    ]
