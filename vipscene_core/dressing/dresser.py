"""A scene while small things are being put into it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import replace

import shapely

from vipscene_core.assets.builtin import is_stocked
from vipscene_core.assets.library import Library
from vipscene_core.dressing.spaces import Space, spaces_of
from vipscene_core.model.ids import identifier
from vipscene_core.model.scene import Placed, Scene

_AROUND = 0.6  # metres within which other furniture can reach over a surface, or sit at it


class Dresser:
    def __init__(
        self, scene: Scene, library: Library, seed: int, reserved: Iterable[str], kept_empty: Container[str] = ()
    ) -> None:
        """`reserved` are ids that are spoken for, though not in the scene."""
        self.scene, self.library, self.seed = scene, library, seed
        self.objects = dict(scene.objects)
        self._taken = {name.lower() for name in (*reserved, *scene.objects)}
        self._furniture = list(scene.objects.values())
        self._tree = shapely.STRtree([placed.item.footprint for placed in self._furniture])
        self._spaces: dict[str, list[Space]] = {}
        self._numbers = Counter[str]()
        self.by_room: dict[int, list[Placed]] = {}
        """The furniture that offers a surface."""
        for placed in self._furniture:
            is_full = placed.id in kept_empty or is_stocked(placed.asset.entry)
            if placed.category.offers and not (placed.pinned or is_full):
                self.by_room.setdefault(self.room_of(placed), []).append(placed)

    def room_of(self, placed: Placed) -> int:
        return self.scene.room_at(placed.item.position)

    def _neighbours(self, host: Placed) -> list[Placed]:
        near = (self._furniture[index] for index in sorted(self._tree.query(host.item.footprint, "dwithin", _AROUND)))
        return [placed for placed in near if placed.id != host.id]

    def spaces(self, host: Placed) -> list[Space]:
        if host.id not in self._spaces:
            room = self.scene.polygons[self.room_of(host)]
            self._spaces[host.id] = list(spaces_of(host, self._neighbours(host), room))
        return self._spaces[host.id]

    def seats(self, host: Placed) -> list[Placed]:
        return [placed for placed in self._neighbours(host) if placed.category.is_facing_seat]

    def add(self, placed: Placed) -> Placed:
        """It gets an id if it has none, and counts as given where it is put."""
        name, stem = placed.item.id, identifier(placed.item.category)
        while name is None or (placed.item.id is None and name.lower() in self._taken):
            self._numbers[stem] += 1
            name = f"{stem}_{self._numbers[stem]}"
        item = placed.item.but(id=name)
        self.objects[name] = replace(placed, item=item, given=item.but(asset=None, finish=None))
        return self.objects[name]
