"""A layout while it is being edited."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import shapely

from sim_export.pose import vec3
from sim_export.world import Robot
from vipscene_core.assets.library import Library
from vipscene_core.editing.references import EditError, References
from vipscene_core.layout import Item, Layout
from vipscene_core.model.draft import Change, SurfaceItem
from vipscene_core.model.ids import with_ids
from vipscene_core.prompt.edits import Edit

IN_PLACE, AT_SPOT, TO_MAKE_ROOM = 0.02, 0.15, 1.2
"""Metres by which refinement may shift an edited object before the edit counts as not made."""


class Editing:
    def __init__(self, layout: Layout, library: Library, robot: Robot, seed: int) -> None:
        self.library, self.robot, self.seed = library, robot, seed
        self.rooms = list(layout.rooms)
        self.items = {str(item.id): item for item in layout.objects}
        self.references = References(self.items, self.rooms)
        self.pending: dict[str, SurfaceItem] = {}
        """Those of the items that have a host, and wait for dressing to give them a spot on it."""
        self.touched: set[str] = set()
        """Those that refinement may still settle and shift."""
        self.changes: list[Change] = []
        self._every_item = list(layout.objects)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """An edit that fails part of the way leaves the layout as it found it."""
        items, rooms = dict(self.items), list(self.rooms)
        others = dict(self.pending), set(self.touched), list(self.changes)
        try:
            yield
        except EditError:
            self.items.clear()
            self.items.update(items)
            self.rooms[:], (self.pending, self.touched, self.changes) = rooms, others
            raise

    def room_of(self, item: Item) -> int:
        point = shapely.Point(item.position[:2])
        return min(range(len(self.rooms)), key=lambda index: self.rooms[index].polygon.distance(point))

    def load(self, key: str) -> list[str]:
        """All that rests on an object, directly or not."""
        above = [other for other, item in self.items.items() if item.support == key]
        return [each for other in above for each in (other, *self.load(other))]

    def others_in(self, room: int, leaving: Iterable[str]) -> list[Item]:
        gone = {each for key in leaving for each in (key, *self.load(key))}
        return [item for key, item in self.items.items() if key not in gone and self.room_of(item) == room]

    def named(self, item: Item) -> Item:
        """With an id that nothing has had, so that none stands for two things in the list of changes."""
        self._every_item = list(with_ids([*self._every_item, item]))
        return self._every_item[-1]

    def put(self, new: Item | SurfaceItem) -> None:
        """Add an object, or change one. What rests on it goes with it."""
        item = new.item if isinstance(new, SurfaceItem) else new
        key = str(item.id)
        if old := self.items.get(key):
            motion = item.pose @ old.pose.inverse()
            for each in self.load(key):
                carried = self.items[each]
                position = vec3(motion.apply(carried.position).round(6))
                self.items[each] = carried.but(position=position, yaw=round(carried.yaw + item.yaw - old.yaw, 6))
                if isinstance(new, SurfaceItem):
                    self.pending[each] = SurfaceItem(self.items[each])
        self.items[key] = item
        self.touched.update((key, *self.load(key)))
        if isinstance(new, SurfaceItem):
            self.pending[key] = new
        elif old and old.support != item.support:
            self.pending.pop(key, None)

    def change(self, edit: Edit, new: Item | SurfaceItem, what: str, leeway: float) -> None:
        """Put an object, and list that among the changes."""
        self.put(new)
        item = new.item if isinstance(new, SurfaceItem) else new
        self.changes.append(Change(edit.words, str(item.id), what, item, leeway))
