"""Kinds of room, and which things stand in for each other. The data, and its keys, are in rooms.yaml."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from sim_export.pose import Vec3
from vipscene_core.catalogue import categories
from vipscene_core.catalogue.habits import table

ANY_ROOM = "room"
"""The kind that stands for every unknown one. It holds nothing by default."""


@dataclass(frozen=True)
class RoomKind:
    name: str
    names: Sequence[str]
    area: float
    floors: Sequence[str]
    walls: Sequence[str] = ("paint", "paint", "paint", "wallpaper")
    height: float = 2.6
    aspect: tuple[float, float] = (1.05, 1.45)
    windows: int = 2
    sill: float = 0.9
    outdoor: bool = False
    contents: Mapping[str, float | list[int]] = field(default_factory=dict)
    sizes: Mapping[str, Vec3] = field(default_factory=dict)
    rows: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    front: str | None = None
    meanings: Mapping[str, str] = field(default_factory=dict)
    clutter: Mapping[str, Sequence[str]] = field(default_factory=dict)


@cache
def room_kinds() -> Mapping[str, RoomKind]:
    return {name: RoomKind(name, **row) for name, row in table("rooms")["kinds"].items()}


@cache
def role(category: str) -> frozenset[str]:
    """The category and those that stand in for it."""
    return frozenset(next((group for group in table("rooms")["roles"] if category in group), [category]))


@cache
def family(word: str) -> frozenset[str]:
    """The categories that a general word covers: "lamp" is a floor lamp, a table lamp and so on."""

    def covers(name: str) -> bool:
        return name in (word, f"{word}s") or name.endswith(f" {word}")

    return frozenset(
        c.name for c in categories().values() if covers(c.name) or (c.like == word and c.name.endswith(word))
    )
