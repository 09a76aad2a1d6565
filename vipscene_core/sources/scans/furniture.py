"""A capture's objects as a layout's."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

import numpy as np
import shapely
import yaml

from sim_export.pose import vec3
from vipscene_core import catalogue
from vipscene_core.layout import FLOOR, MAX_SIDE, SURFACE, Item
from vipscene_core.model.ids import with_ids
from vipscene_core.sources.scans.capture import Element

_OFF_THE_FLOOR = 0.3  # metres: more than a scan's error
_SET_IN = 0.6  # the share of its footprint that lies in a unit's, for an object to be built into that
_NARROWEST_UNIT = 0.2  # metres


@cache
def _candidates() -> dict[str, list[str]]:
    return dict(yaml.safe_load(files(__package__).joinpath("categories.yaml").read_text(encoding="utf-8")))


def _misfit(name: str, element: Element) -> float:
    """How far a box is outside a category's sizes, and whether it is where that cannot be."""
    kind, size = catalogue.nearest(name), np.maximum(element.size, 0.01)
    is_raised = element.position[2] > _OFF_THE_FLOOR
    is_usual = kind.supports[0] != FLOOR if is_raised else FLOOR in kind.supports
    return float(np.abs(np.log(size / np.clip(size, kind.min_size, kind.max_size))).sum()) + (not is_usual)


def _item(element: Element) -> Item:
    keys = [*(f"{element.category} {word}" for word in sorted(element.attributes)), element.category]
    names = next((_candidates()[key] for key in keys if key in _candidates()), [element.category or catalogue.UNKNOWN])
    return Item(
        category=min(names, key=lambda name: _misfit(name, element)),
        size=vec3(np.clip(element.size, 0.01, MAX_SIDE).round(4)),
        position=vec3(np.round(element.position, 4)),
        yaw=round(element.yaw, 6),
        observed=True,
    )


def _is_in(small: Item, large: Item) -> bool:
    low, high = (each.position[2] + np.array([0, each.size[2]]) for each in (small, large))
    is_level = low[0] < high[1] and high[0] < low[1]
    own, other = small.footprint, large.footprint
    return bool(is_level and own.area < other.area * 1.2 and (own & other).area > _SET_IN * own.area)


def _round_appliances(unit: Item, others: Sequence[Item]) -> Iterator[Item]:
    """A run of cabinets is one box in a scan, with its appliances in it. It becomes the units between them."""
    run = catalogue.nearest(unit.category)
    standing = (each for each in others if each.position[2] < _OFF_THE_FLOOR and each.category != unit.category)
    appliances = [each for each in standing if catalogue.nearest(each.category).placement.run and _is_in(each, unit)]
    if "inside" not in run.offers or not appliances:
        yield unit
        return
    rest, half = shapely.box(0, -unit.size[1] / 2, 1, unit.size[1] / 2), math.hypot(*unit.size[:2])
    for appliance in appliances:
        along = unit.pose.inverse().apply(np.pad(shapely.get_coordinates(appliance.footprint), ((0, 0), (0, 1))))[:, 1]
        rest -= shapely.box(-half, along.min(), half, along.max())
    for _, first, _, last in shapely.bounds(shapely.get_parts(rest)).tolist():
        if last - first >= _NARROWEST_UNIT:
            position = vec3(unit.pose.apply((0, (first + last) / 2, 0)).round(4))
            yield unit.but(size=(unit.size[0], round(last - first, 4), unit.size[2]), position=position)


def _on_its_unit(item: Item, others: Sequence[Item]) -> Item:
    """A basin or a hob is sunk into a top. No asset has a hole for it, so it stands on that."""
    if item.position[2] < _OFF_THE_FLOOR or SURFACE not in catalogue.nearest(item.category).supports:
        return item
    for other in others:
        top = other.position[2] + other.size[2]
        is_top = abs(top - item.position[2] - item.size[2]) < _OFF_THE_FLOOR and other.position[2] < _OFF_THE_FLOOR
        if is_top and "top" in catalogue.nearest(other.category).offers and _is_in(item, other):
            return item.but(position=(*item.position[:2], round(top, 4)), support=other.id)
    return item


def _with_neighbours(items: Sequence[Item]) -> Iterator[tuple[Item, list[Item]]]:
    tree = shapely.STRtree([item.footprint for item in items])
    for index, item in enumerate(items):
        yield item, [items[other] for other in sorted(tree.query(item.footprint)) if other != index]


def furniture_of(objects: Sequence[Element]) -> tuple[Item, ...]:
    """The objects' heights are from the floor."""
    scanned = [_item(each) for each in objects]
    items = with_ids(part for each in _with_neighbours(scanned) for part in _round_appliances(*each))
    return tuple(_on_its_unit(*each) for each in _with_neighbours(items))
