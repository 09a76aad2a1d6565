"""Where each kind of thing usually is. The data, and its keys, are in habits.yaml."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from sim_export.pose import Vec3
from vipscene_core.catalogue import categories

TABLE_HEIGHT = 0.6
"""Metres: seats are pushed up to a top that is higher, and keep leg room from one that is lower."""


@dataclass(frozen=True)
class Habit:
    place: str
    clear: float
    size: Vec3
    sizes: Mapping[str, Vec3] = field(default_factory=dict)
    ties: Sequence[tuple[str, Sequence[str], int]] = ()
    attached: bool = False
    aside: float = 0.0
    gap: float = 0.1
    seat: bool = False
    run: str | None = None
    level: float = 1.4
    rests_on: Sequence[str] = ()
    spot: str | None = None
    stacks: int = 1
    fill: float = 1.0
    top: Sequence[str] = ()
    shelves: Sequence[str] = ()
    inside: Sequence[str] = ()
    setting: Sequence[tuple[str, float, float]] = ()


@cache
def table(name: str) -> Any:
    """One of the catalogue's YAML files."""
    return yaml.load((files(__package__) / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def habit(category: str) -> Habit:
    kind = categories()[category]
    usual = {"place": "wall", "clear": 0.55} if kind.backs_to_wall else {"place": "edge", "clear": 0.0}
    return Habit(**{**usual, "size": kind.size, **table("habits").get(category, {})})
