"""Furniture that fits a map's obstacles: at the lidar's height it shows the outline that the map has."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from sim_export.pose import Array, Vec3, vec3
from vipscene_core import catalogue
from vipscene_core.assets import builtin
from vipscene_core.assets.candidates import size_gap
from vipscene_core.catalogue import Category
from vipscene_core.catalogue.arrangements import arrangements
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.catalogue.rooms import RoomKind
from vipscene_core.layout import FLOOR, Item
from vipscene_core.model.prisms import prisms_of

_NEAR = 0.15  # metres between a map's outline and the furniture's
_MATCHED = 0.8  # the share of an obstacle's outline that the furniture must show
_LEEWAY = 0.1  # by which a side may be outside its category's range
_BEAM = 0.01  # metres: half the thickness of the lidar's slice
_GAP = 0.01  # metres between the units of a run
_OPEN_FRONT = 0.6  # metres of free floor that a front needs
_PER_UNIT, _PER_RANK, _HIDDEN_FRONT = 0.1, 0.03, 1.0  # costs, beside the log ratio of a size to the usual one
_TALL = 1.2  # metres, from which furniture with shelves is shelving
_WORST = 1.6  # the cost above which an obstacle stays a plain box


@dataclass(frozen=True)
class Choice:
    """A category that a room may hold."""

    category: Category
    size: Vec3
    """Its usual one there."""
    rank: int
    """The room's main furniture comes first."""
    repeats: bool
    """Whether several stand side by side, as racks and kitchen units do."""

    def takes(self, depth: float, width: float) -> bool:
        low, high = (np.array(size[:2]) for size in (self.category.min_size, self.category.max_size))
        return bool(((low * (1 - _LEEWAY) <= (depth, width)) & ((depth, width) <= high * (1 + _LEEWAY))).all())

    def cost(self, depth: float, width: float) -> float:
        return size_gap((depth, width, self.size[2]), self.size) + _PER_RANK * self.rank


def _is_shelving(category: Category) -> bool:
    return "shelves" in category.offers and category.size[2] > _TALL


def choices_for(kind: RoomKind, height: float, barred: frozenset[str]) -> list[Choice]:
    """What stands on the floor of such a room. `height` is the most that it may have."""
    patterns = [arrangements()[name] for name in reversed(kind.layout) if arrangements()[name].pattern != "docks"]
    sizes = {**kind.sizes, **{each.category: each.size for each in reversed(patterns) if each.size}}
    names = [name for each in patterns for name in (each.category, *each.instead)]
    choices = []
    for rank, name in enumerate(dict.fromkeys([*names, *kind.contents])):
        category = catalogue.categories()[name]
        depth, width, usual = sizes.get(name, category.placement.size)
        if category.supports[0] == FLOOR and category.collides and name not in barred and category.min_size[2] < height:
            is_unit = bool(category.placement.run) and bool(np.max(kind.contents.get(name, 1)) > 1)
            repeats = name in names or is_unit or _is_shelving(category)
            choices.append(Choice(category, (depth, width, min(usual, height)), rank, repeats))
    return choices


@per_catalogue
def section(asset: str, size: Vec3, height: float) -> shapely.Geometry:
    """What a lidar at that height sees of a built-in asset, in its frame."""
    entry = next(entry for entry in builtin.entries() if entry.id == asset)
    return prisms_of(builtin.build(entry, size)).section(height - _BEAM, height + _BEAM)


def designs_of(category: Category) -> list[str]:
    """The stocked ones first, which are the more solid."""
    entries = (*builtin.entries_of(category.name, stocked=True), *builtin.entries_of(category.name))
    return list(dict.fromkeys(entry.id for entry in entries))


def _design(choice: Choice, size: Vec3, lidar_height: float) -> str | None:
    """The first that shows the box's outline. Open shelving does if it spans the box: the map shows its load."""
    outline = shapely.box(-size[0] / 2, -size[1] / 2, size[0] / 2, size[1] / 2).exterior
    points = outline.interpolate(np.linspace(0, 1, 40), normalized=True)
    for asset in designs_of(choice.category):
        seen = section(asset, size, lidar_height)
        seen = seen.convex_hull if _is_shelving(choice.category) else seen
        if shapely.dwithin(seen, points, _NEAR).mean() >= _MATCHED:
            return asset
    return None


def furniture(choice: Choice, size: Vec3, position: Array, yaw: float) -> Item:
    return Item(
        category=choice.category.name,
        size=size,
        position=vec3(np.round([*position[:2], 0], 4)),
        yaw=round(math.remainder(yaw, math.tau), 6),
        support=FLOOR,
        observed=True,
    )


def _runs(obstacle: Item, choice: Choice) -> Iterator[list[Item]]:
    """The ways to fill its box: with one piece, a row, or two rows back to back; facing each of its sides."""
    for quarter, rows in itertools.product(range(4), (1, 2) if choice.repeats else (1,)):
        depth, width = obstacle.size[quarter % 2], obstacle.size[1 - quarter % 2]
        count = max(round(width / choice.size[1]), 1) if choice.repeats else 1
        if choice.takes(depth / rows, width / count):
            pose = obstacle.but(yaw=obstacle.yaw + quarter * math.pi / 2).pose
            size = vec3(np.round([depth / rows - _GAP, width / count - _GAP, choice.size[2]], 3))
            spots = itertools.product(enumerate(depth / 4 * (rows - 1) * np.array([1, -1][:rows])), range(count))
            yield [
                furniture(
                    choice, size, pose.apply((x, width * ((index + 0.5) / count - 0.5), 0)), pose.rpy[2] + row * math.pi
                )
                for (row, x), index in spots
            ]


def _open_share(items: Sequence[Item], floor: shapely.Geometry) -> float:
    """Of the floor in front of them."""
    ahead = [(item.size[0] / 2 + reach, 0, 0) for item in items[:1] for reach in (_OPEN_FRONT / 3, _OPEN_FRONT)]
    return float(shapely.intersects_xy(floor, np.vstack([item.pose.apply(ahead)[:, :2] for item in items])).mean())


def options(
    obstacle: Item, choices: Sequence[Choice], floor: shapely.Geometry
) -> list[tuple[float, Choice, list[Item]]]:
    """By size and place alone, the cheapest first. `floor` is the room's free floor."""
    found = []
    for choice in choices:
        for items in _runs(obstacle, choice):
            cost = choice.cost(*items[0].size[:2]) + _PER_UNIT * math.log(len(items))
            cost += _HIDDEN_FRONT * (1 - _open_share(items, floor)) * choice.category.has_front
            back = items[0].pose.apply((-items[0].size[0] / 2 - 2 * _NEAR, 0, 0))
            cost += 0.2 * (choice.category.backs_to_wall and floor.contains(shapely.Point(back)))
            found.append((cost, choice, items))
    return sorted((each for each in found if each[0] <= _WORST), key=lambda each: each[0])


def fitted(obstacle: Item, choices: Sequence[Choice], floor: shapely.Geometry, lidar_height: float) -> list[Item]:
    """The furniture that takes an obstacle's place. Empty if none fits. What has no room to open is rigid."""
    for _, choice, items in options(obstacle, choices, floor):
        if asset := _design(choice, items[0].size, lidar_height):
            return [item.but(asset=asset, rigid=_open_share([item], floor) < 1) for item in items]
    return []
