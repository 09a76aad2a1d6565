"""A layout on its way to a scene, with what a prompt still has to say about it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from vipscene_core.layout import Item, Layout


@dataclass(frozen=True)
class Order:
    """A small thing for the object that its `support` names. It gets its position once that has real surfaces."""

    item: Item
    inside: bool = False
    near: str | None = None
    """The id of another small thing that it should be close to."""


@dataclass(frozen=True)
class Draft:
    layout: Layout
    orders: tuple[Order, ...] = ()
    wants: Mapping[str, int] = field(default_factory=dict)
    """By object id, the index of the want in the brief that it answers."""
    needed: frozenset[str] = frozenset()
    """The ids of what was asked for, and of what carries that: they are dropped last."""
