"""A scene: a layout whose objects have their assets and supports."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import shapely
from numpy.typing import ArrayLike

from sim_export.pose import Vec3, vec3
from vipscene_core import catalogue
from vipscene_core.layout import CEILING, FLOOR, WALL, Item, Room
from vipscene_core.model.asset import Asset, Entry

CLUTTER = "clutter"


@dataclass(frozen=True, eq=False)
class Placed:
    item: Item
    """Where it is now. Its size is the asset's."""
    asset: Asset
    given: Item
    """As the layout had it."""
    options: tuple[Entry, ...] = ()
    """The assets to try next, the best first."""
    pinned: bool = False
    """Part of the building, such as a door: nothing moves it."""
    locked: bool = False
    """An edit did not name it, so it stays exactly as it is."""
    needed: bool = False
    """A prompt asked for it, so it is dropped last."""
    added: str | None = None
    """Why it is there though the layout did not have it: "prompt" or "clutter"."""

    @property
    def id(self) -> str:
        return str(self.item.id)

    @property
    def is_immovable(self) -> bool:
        return self.pinned or self.locked

    @property
    def category(self) -> catalogue.Category:
        return catalogue.nearest(self.item.category)

    @property
    def parent(self) -> str | None:
        """The id of the object that it rests on."""
        return None if self.item.support in (FLOOR, WALL, CEILING) else self.item.support

    def but(self, **changes: Any) -> Placed:
        """A copy with some fields of its item changed."""
        return replace(self, item=self.item.but(**changes))

    def shifted(self, shift: Vec3) -> Placed:
        return self.but(position=vec3([at + by for at, by in zip(self.item.position, shift, strict=True)]))


@dataclass(frozen=True)
class Dropped:
    item: Item
    reason: str


@dataclass(frozen=True)
class Scene:
    rooms: tuple[Room, ...]
    objects: Mapping[str, Placed]
    dropped: tuple[Dropped, ...] = ()

    @cached_property
    def polygons(self) -> list[shapely.Polygon]:
        """Of the rooms' floors, with holes for their pillars."""
        return [room.floor for room in self.rooms]

    @cached_property
    def _room_tree(self) -> shapely.STRtree:
        return shapely.STRtree(self.polygons)

    def room_at(self, position: ArrayLike) -> int:
        """The index of the room that holds a position, or else is nearest to it."""
        return int(self._room_tree.nearest(shapely.Point(vec3(position)[:2])))

    @cached_property
    def _children(self) -> dict[str | None, list[str]]:
        children = defaultdict(list)
        for placed in self.objects.values():
            children[placed.parent].append(placed.id)
        return children

    def with_load(self, name: str) -> list[str]:
        """An object and all that rests on it, directly or not."""
        names = [name]
        for each in names:
            names.extend(self._children.get(each, ()))
        return names

    def bearers(self, name: str) -> list[str]:
        """An object and all that it rests on, downwards."""
        names = [name]
        while (parent := self.objects[names[-1]].parent) is not None:
            names.append(parent)
        return names

    def updated(self, objects: Iterable[Placed]) -> Scene:
        return replace(self, objects={**self.objects, **{placed.id: placed for placed in objects}})

    def shifted(self, name: str, shift: Vec3) -> Scene:
        """Move an object. What it supports moves with it."""
        return self.updated(self.objects[each].shifted(shift) for each in self.with_load(name))

    def without(self, name: str, reason: str) -> Scene:
        """Drop an object. What rested on it is left to find another support.

        Clutter goes with what it was on, and is not recorded as dropped: nobody asked for it.
        """
        if litter := {each for each in self.with_load(name) if self.objects[each].added == CLUTTER}:
            tidy = replace(self, objects={key: placed for key, placed in self.objects.items() if key not in litter})
            return tidy if name in litter else tidy.without(name, reason)
        orphans = self.updated(self.objects[child].but(support=None) for child in self._children.get(name, ()))
        kept = {key: placed for key, placed in orphans.objects.items() if key != name}
        return replace(self, objects=kept, dropped=(*self.dropped, Dropped(self.objects[name].given, reason)))
