"""What repair has to work with, and its memory of what it has tried."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

import numpy as np

from sim_export.pose import Array, Vec3, vec3
from sim_export.world import Robot
from vipscene_core.assets.library import Library
from vipscene_core.assets.rebuilding import rebuilt
from vipscene_core.layout import WALL
from vipscene_core.model.scene import CLUTTER, Placed, Scene

NUDGE = 0.2
"""Metres: a shift that leaves an object in its place."""
_LEAST_SHARE = 0.7  # of a side's given length, to which it may shrink


def least_size(placed: Placed) -> Array:
    """How small an object may become: within its category's range, or as it is if it was given smaller."""
    given = np.array(placed.given.size)
    if (given[0] - given[1]) * (placed.item.size[0] - placed.item.size[1]) < 0:  # its front was turned
        given = given[[1, 0, 2]]
    share = _LEAST_SHARE if placed.category.collides else 0.0  # a rug is cut to its room
    return np.minimum(np.maximum(given * share, placed.category.min_size), placed.item.size)


def least_missed(objects: Iterable[Placed]) -> list[Placed]:
    """Those that can change, in the order in which they give way: small before large, what was asked for last."""
    return sorted(
        (placed for placed in objects if not placed.is_immovable), key=lambda p: (p.needed, math.prod(p.item.size))
    )


@dataclass(frozen=True)
class Remedies:
    """Each remedy is tried on each object a bounded number of times, so repair always gets further."""

    library: Library
    robot: Robot = field(default_factory=Robot)
    device: str = "cpu"
    _tried: Counter[tuple[str, str]] = field(default_factory=Counter)
    _originals: dict[str, Placed] = field(default_factory=dict)
    _rivals: dict[str, set[str]] = field(default_factory=dict)
    """By object, those that it has given way to."""

    def remember(self, scene: Scene) -> None:
        """Keep each new object as it is now, before any remedy."""
        self._originals.update({name: placed for name, placed in scene.objects.items() if name not in self._originals})

    def note_conflict(self, before: Scene, after: Scene, names: Collection[str]) -> None:
        """Those of the named objects that a step changed or dropped have given way to the others."""
        for name in names:
            placed = before.objects.get(name)
            if placed is not None and placed.added != CLUTTER and after.objects.get(name) is not placed:
                self._rivals.setdefault(name, set()).update(other for other in names if other != name)

    def gave_way_to(self, gone: set[str]) -> list[Placed]:
        return [self._originals[name] for name, rivals in self._rivals.items() if rivals & gone]

    def original_load(self, name: str) -> list[Placed]:
        return [placed for placed in self._originals.values() if placed.parent == name]

    def forget(self, placed: Placed) -> None:
        """It is as it was at first, so it may have each remedy again."""
        del self._rivals[placed.id]
        for key in [key for key in self._tried if key[0] == placed.id and key[1] != "take back"]:
            del self._tried[key]

    def may(self, placed: Placed, remedy: str, times: int = 1) -> bool:
        self._tried[placed.id, remedy] += 1
        return self._tried[placed.id, remedy] <= times

    def resized(self, placed: Placed, size: Vec3) -> Placed:
        """Its back stays where it was if that is against a wall."""
        smaller = rebuilt(placed, self.library, size=size)
        if placed.item.support != WALL and not placed.category.backs_to_wall:
            return smaller
        back = (smaller.item.size[0] - placed.item.size[0]) / 2
        return smaller.but(position=vec3(placed.item.pose.apply((back, 0, 0))))
