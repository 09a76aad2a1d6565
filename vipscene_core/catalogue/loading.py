"""From the rows of `categories:` to categories: their defaults, and their class numbers."""

from __future__ import annotations

import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from vipscene_core.catalogue.entries import WITH_BACKREST, Category
from vipscene_core.catalogue.files import DATA, packaged
from vipscene_core.catalogue.overlay import fault, section, validated

SMALL_USER_NUMBERS = range(247, 254)
"""Class numbers that are kept free for the user's categories that Gazebo's segmentation camera is to tell apart."""
USER_NUMBERS = range(1000, 2**16)
"""The others that the user's categories may have. They fit a 16-bit image."""
_WALL_CLEARANCE = 0.55  # metres kept free before what backs to a wall: room for a person
_RANGE = 1.5  # the factor by which a size may differ from the typical one, if no range is given


def number_from_name(name: str) -> int:
    """The same on every machine, whatever else the catalogue holds."""
    return USER_NUMBERS[zlib.crc32(name.encode()) % len(USER_NUMBERS)]


def _with_defaults(name: str, row: Mapping[str, Any]) -> dict[str, Any]:
    """With those that depend on other keys. A key of the wrong type gives none, and is refused later."""
    filled = {"name": name, "number": number_from_name(name)}
    filled |= {"offers": ["seat"] if row.get("seat") in WITH_BACKREST else [], **row}
    place, clearance = ("wall", _WALL_CLEARANCE) if row.get("backs_to_wall") else ("edge", 0.0)
    with suppress(KeyError, TypeError, ValueError):
        filled.setdefault("min_size", [float(side) / _RANGE for side in row["size"]])
        filled.setdefault("max_size", [float(side) * _RANGE for side in row["size"]])
        filled["placement"] = {"place": place, "clearance": clearance, "size": row["size"]} | row.get("placement", {})
    return filled


def _check_numbers(found: Mapping[str, Category]) -> None:
    ours, owners = packaged(DATA)["categories"], dict[int, str]()
    for name, kind in found.items():
        keys = "categories", name, "number"
        if name in ours and kind.number != ours[name]["number"]:
            raise fault(keys, f"cannot be changed from {ours[name]['number']}: labelled data depends on it")
        if name not in ours and kind.number not in SMALL_USER_NUMBERS and kind.number not in USER_NUMBERS:
            ranges = " or ".join(f"{free[0]} to {free[-1]}" for free in (SMALL_USER_NUMBERS, USER_NUMBERS))
            raise fault(keys, f"should be {ranges}, not {kind.number}; the others are vipscene's")
        if (owner := owners.setdefault(kind.number, name)) != name:
            raise fault(keys, f"is {kind.number}, as that of {owner!r} is; give one of them another `number`")


def _inheriting(kind: Category, found: Mapping[str, Category]) -> Category:
    """A banana rests where fruit does, unless it says otherwise."""
    if kind.kind_of is None or kind.kind_of not in found or kind.placement.rests_on:
        return kind
    return replace(kind, placement=replace(kind.placement, rests_on=found[kind.kind_of].placement.rests_on))


def read_categories() -> dict[str, Category]:
    rows = {name: _with_defaults(name, row) for name, row in section("categories").items()}
    found = validated(Category, ("categories",), rows)
    _check_numbers(found)
    return {kind.name: _inheriting(kind, found) for kind in sorted(found.values(), key=lambda kind: kind.number)}
