"""A layout on its way to a scene, with all that the later stages need to know about it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from vipscene_core.layout import Item, Layout
from vipscene_core.model.observation import Evidence
from vipscene_core.model.record import SourceRecord
from vipscene_core.request import Clutter


@dataclass(frozen=True)
class SurfaceItem:
    """A small object for the one that its `support` names. It gets its position once that has real surfaces."""

    item: Item
    inside: bool = False
    near: str | None = None
    """The id of another small object that it should be close to."""


@dataclass(frozen=True)
class Origin:
    """Where a draft came from."""

    source: SourceRecord = field(default_factory=lambda: SourceRecord(kind="layout prior"))
    models: Mapping[str, str] = field(default_factory=dict)
    """What ran, by role."""
    given: Layout | None = None
    """The layout as it was perceived or read, before a prompt added to it. None if the layout prior made it."""
    frames: tuple[bytes, ...] = ()
    """JPEG files of the source, for the report."""
    files: Mapping[str, Path] = field(default_factory=dict)
    """What the world folder keeps, by its name there."""


@dataclass(frozen=True)
class Draft:
    layout: Layout
    surface_items: tuple[SurfaceItem, ...] = ()
    wants: Mapping[str, int] = field(default_factory=dict)
    """By object id, the index of the want in the brief that it answers."""
    needed: frozenset[str] = frozenset()
    """The ids of what was asked for, and of what carries that: they are dropped last."""
    added: frozenset[str] = frozenset()
    """The ids of what the prompt added to a given layout."""
    evidence: Mapping[str, Evidence] = field(default_factory=dict)
    """What footage showed of each object, by id."""
    clutter: Clutter = "none"
    barred: Mapping[int, frozenset[str]] = field(default_factory=dict)
    """By room, the categories that clutter may not add: the prompt excluded them, or said how many."""
    origin: Origin = Origin()

    @property
    def items(self) -> tuple[Item, ...]:
        """The layout's objects, then the surface items."""
        return (*self.layout.objects, *(each.item for each in self.surface_items))
