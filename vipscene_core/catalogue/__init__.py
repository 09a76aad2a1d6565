"""All that is known about kinds of objects and rooms. The data is in data/, and docs/catalogue.md explains it."""

from __future__ import annotations

import re
from collections.abc import Mapping

from sim_export.world import MAX_SEGMENTATION_LABEL
from vipscene_core.catalogue.entries import Category, Placement
from vipscene_core.catalogue.files import per_catalogue, refresh
from vipscene_core.catalogue.loading import read_categories

__all__ = [
    "TABLE_HEIGHT",
    "UNKNOWN",
    "Category",
    "categories",
    "coarse_number",
    "family",
    "find",
    "kinds_of",
    "nearest",
    "placement",
    "refresh",
    "role",
    "words",
]

UNKNOWN = "object"
"""The category that stands for whatever the catalogue does not know."""
TABLE_HEIGHT = 0.6
"""Metres: seats are pushed up to a top that is higher, and keep leg room from one that is lower."""


@per_catalogue
def categories() -> Mapping[str, Category]:
    """By name, in the order of their class numbers."""
    return read_categories()


def placement(category: str) -> Placement:
    return categories()[category].placement


def words(name: str) -> list[str]:
    """Lower-case words, so that "CoffeeTable_02" and "coffee table" are alike."""
    return re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


@per_catalogue
def _by_spelling() -> dict[str, Category]:
    names = {"".join(words(name)): c for c in categories().values() for name in c.synonyms}
    names |= {"".join(words(c.name)): c for c in reversed(list(categories().values()))}
    plurals = {
        plural: category
        for name, category in names.items()
        for plural in (name + "s", name + "es", re.sub("y$", "ies", name), re.sub("fe?$", "ves", name))
    }
    return plurals | names


def find(name: str) -> Category | None:
    """The category of that name or synonym, however it is spaced or capitalised, singular or plural."""
    return categories().get(name) or _by_spelling().get("".join(words(name)))


@per_catalogue
def nearest(name: str) -> Category:
    """The category that a name's head noun gives ("oak dining table with drawers"), or else `UNKNOWN`."""
    head = words(re.split(r"\s(?:with|of|for|in|on)\s|[(,]", name, maxsplit=1, flags=re.IGNORECASE)[0])
    endings = (name, *(" ".join(head[start:]) for start in range(len(head))))
    return next(filter(None, map(find, endings)), categories()[UNKNOWN])


@per_catalogue
def role(category: str) -> frozenset[str]:
    """The category and those that stand in for it."""
    shared = categories()[category].role
    return frozenset(
        kind.name for kind in categories().values() if kind.name == category or (shared and kind.role == shared)
    )


@per_catalogue
def kinds_of(category: str) -> tuple[str, ...]:
    """The categories that a broad one covers, such as the kinds of fruit."""
    return tuple(kind.name for kind in categories().values() if kind.kind_of == category)


def coarse_number(kind: Category) -> int:
    """The class number that stands for the category's own where only a byte is allowed."""
    broader = (categories()[name] for name in (kind.name, kind.segmented_as, kind.kind_of, UNKNOWN) if name)
    return next(each.number for each in broader if each.number <= MAX_SEGMENTATION_LABEL)


@per_catalogue
def family(word: str) -> frozenset[str]:
    """The categories that a general word covers: "lamp" is a floor lamp, a table lamp and so on."""

    def covers(name: str) -> bool:
        return name in (word, f"{word}s") or name.endswith(f" {word}")

    return frozenset(
        c.name
        for c in categories().values()
        if covers(c.name) or c.kind_of == word or (c.like == word and c.name.endswith(word))
    )
