"""A layout on its way to a scene, with all that the later stages need to know about it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sim_export.world import Robot
from vipscene_core.layout import Item, Layout
from vipscene_core.model.observation import Evidence, PosedFrame
from vipscene_core.model.record import SourceRecord
from vipscene_core.model.relations import Kind
from vipscene_core.request import Bodies, Clutter


@dataclass(frozen=True)
class SurfaceItem:
    """A small object for the one that its `support` names. It gets its position once that has real surfaces."""

    item: Item
    inside: bool = False
    near: str | None = None
    """The id of another small object that it should be close to."""
    relation: Kind = "near"
    """To that object."""


@dataclass(frozen=True)
class Origin:
    """Where a draft came from."""

    source: SourceRecord = field(default_factory=lambda: SourceRecord(kind="layout prior"))
    models: Mapping[str, str] = field(default_factory=dict)
    """What ran, by role."""
    given: Layout | None = None
    """The layout as it was perceived or read, before a prompt added to it. None if the layout prior made it."""
    frames: tuple[PosedFrame, ...] = ()
    """Of the source, for the report."""
    files: Mapping[str, Path] = field(default_factory=dict)
    """What the world folder keeps, by its name there."""


@dataclass(frozen=True)
class WorldSettings:
    """What decides a world beside its layout. An edit keeps those of the world that it starts from."""

    bodies: Bodies = "mixed"
    robot: Robot = Robot()
    shell_seed: int = 0
    """Of the walls' and doors' materials, and of the lights."""
    light_variation: float = 0.0
    people: int = 0


@dataclass(frozen=True, eq=False)
class Change:
    """What one clause of an edit did to one object, or why it did nothing."""

    words: str
    id: str
    what: str
    item: Item | None = None
    """The object as it is to be. None if it was removed, or is a part of the building."""
    leeway: float = 0.0
    """Metres by which refinement may shift it from there."""
    fault: str | None = None
    binding: bool = True
    """Whether a fault fails the world. One in an adjective does not."""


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
    locked: frozenset[str] = frozenset()
    """The ids of what an edit leaves exactly as it is."""
    changes: tuple[Change, ...] = ()
    kept_empty: frozenset[str] = frozenset()
    """The ids of the furniture that gets no clutter."""
    is_mostly_fixed: bool = False
    """It is a large workplace, so it gets little clutter, and few of the things that nobody asked for move."""
    origin: Origin = Origin()
    settings: WorldSettings = WorldSettings()

    @property
    def items(self) -> tuple[Item, ...]:
        """The layout's objects, then the surface items."""
        return (*self.layout.objects, *(each.item for each in self.surface_items))
