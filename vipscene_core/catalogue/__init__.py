"""All that is known about kinds of objects. The data, and its keys, are in categories.yaml."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from sim_export.pose import Vec3, vec3

UNKNOWN = "object"
"""The category that stands for whatever the catalogue does not know."""


@dataclass(frozen=True)
class Category:
    name: str
    number: int
    size: Vec3
    min_size: Vec3
    max_size: Vec3
    mass: float
    supports: tuple[str, ...]
    offers: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()
    like: str | None = None
    friction: float = 0.6
    stretch: float = 1.3
    backs_to_wall: bool = False
    has_front: bool = True
    collides: bool = True

    def mass_at(self, size: Vec3) -> float:
        """Kilograms. Furniture is boards and frames, so its mass grows more slowly than its box."""
        return max(self.mass * math.pow(math.prod(size) / math.prod(self.size), 0.75), 0.01)


@cache
def categories() -> Mapping[str, Category]:
    rows = yaml.load((files(__name__) / "categories.yaml").read_bytes(), yaml.CSafeLoader)
    for row in rows.values():
        row.update({key: tuple(value) for key, value in row.items() if isinstance(value, list)})
        row.update({key: vec3(row[key]) for key in ("size", "min_size", "max_size")})
    return {name: Category(name, **row) for name, row in rows.items()}


def words(name: str) -> list[str]:
    """Lower-case words, so that "CoffeeTable_02" and "coffee table" are alike."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


@cache
def _by_spelling() -> dict[str, Category]:
    names = {"".join(words(name)): c for c in categories().values() for name in (*c.synonyms, c.name)}
    plurals = {
        plural: category
        for name, category in names.items()
        for plural in (name + "s", name + "es", re.sub("y$", "ies", name), re.sub("fe?$", "ves", name))
    }
    return plurals | names


def find(name: str) -> Category | None:
    """The category of that name or synonym, however it is spaced or capitalised, singular or plural."""
    return _by_spelling().get("".join(words(name)))


@cache
def nearest(name: str) -> Category:
    """The category that a name's head noun gives ("oak dining table with drawers"), or else `UNKNOWN`."""
    head = words(re.split(r"\s(?:with|of|for|in|on)\s|[(,]", name, maxsplit=1, flags=re.IGNORECASE)[0])
    endings = (name, *(" ".join(head[start:]) for start in range(len(head))))
    return next(filter(None, map(find, endings)), categories()[UNKNOWN])
