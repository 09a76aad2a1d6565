"""What is done about a fault: nudge, try the next asset, shrink, move away and, last of all, drop."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from sim_export.certificate import Finding
from sim_export.pose import Array, Vec3, vec3
from vipscene_core.assembly.nudge import free_spot
from vipscene_core.assembly.refine import GAP, Pressure, Refined
from vipscene_core.assembly.regions import support_region
from vipscene_core.assembly.supports import rebuilt
from vipscene_core.assets.library import Library
from vipscene_core.layout import FLOOR, WALL
from vipscene_core.scene import Placed, Scene

_NUDGE = 0.2  # metres
_MOVE = 2.5  # metres: farther than this it would be another layout
_LEAST_SHARE = 0.7  # of a side's given length, to which it may shrink
_TRIES = 4  # of each remedy on one object


def _least_size(placed: Placed) -> Array:
    """How small an object may become: within its category's range, or as it is if it was given smaller."""
    given = np.array(placed.given.size)
    if (given[0] - given[1]) * (placed.item.size[0] - placed.item.size[1]) < 0:  # its front was turned
        given = given[[1, 0, 2]]
    share = _LEAST_SHARE if placed.category.collides else 0.0  # a rug is cut to its room
    return np.minimum(np.maximum(given * share, placed.category.min_size), placed.item.size)


class Repairer:
    """Mends scenes, and remembers what it has tried on each object so that it always gets further."""

    def __init__(self, library: Library, device: str) -> None:
        self._library, self._device = library, device
        self._tried: Counter[tuple[str, str]] = Counter()

    def _may(self, placed: Placed, remedy: str, times: int = _TRIES) -> bool:
        self._tried[placed.id, remedy] += 1
        return self._tried[placed.id, remedy] <= times

    def _resized(self, placed: Placed, size: Vec3) -> Placed:
        """Its back stays where it was if that is against a wall."""
        smaller = rebuilt(placed, self._library, size=size)
        if placed.item.support != WALL and not placed.category.backs_to_wall:
            return smaller
        back = (smaller.item.size[0] - placed.item.size[0]) / 2
        return smaller.but(position=vec3(placed.item.pose.apply((back, 0, 0))))

    def lower(self, scene: Scene) -> Scene:
        """Shrink or drop what reaches through the ceiling."""
        for name in list(scene.objects):
            placed = scene.objects[name]
            spare = scene.rooms[scene.room_at(placed.item.position)].height - placed.item.position[2]
            if placed.item.size[2] > spare + 1e-4 and not placed.pinned:
                if spare >= _least_size(placed)[2]:
                    scene = scene.updated([self._resized(placed, (*placed.item.size[:2], spare))])
                elif placed.parent:
                    scene = scene.updated([placed.but(support=FLOOR)])
                else:
                    scene = scene.without(name, "it is taller than the room")
        return scene

    def _squeezed(self, scene: Scene, pressures: Sequence[Pressure]) -> list[Placed]:
        """The objects of a jam, each giving up its share of what lacks; none if they cannot give it all."""
        sides: dict[str, Array] = {}
        for pressure in pressures:
            for placed in (scene.objects[name] for name in pressure.objects):
                local = np.abs(pressure.direction @ placed.item.pose.rotation[:2, :2])
                sides[placed.id] = sides.get(placed.id, np.zeros(2, bool)) | (local >= local.max() / 2)
        objects = [scene.objects[name] for name in sides if not scene.objects[name].pinned]
        give = np.reshape([(p.item.size - _least_size(p))[:2] * sides[p.id] for p in objects], (-1, 2))
        lacking = sum(pressure.excess for pressure in pressures) + GAP * len(pressures)
        if not all(pressure.direction.any() for pressure in pressures):
            lacking = max(lacking, give.sum() / 8)
        if lacking > give.sum() or not all(self._may(placed, "shrink", 3 * _TRIES) for placed in objects):
            return []
        cuts = np.pad(give * min(1.1 * lacking / give.sum(), 1), ((0, 0), (0, 1)))
        return [
            self._resized(p, vec3((p.item.size - c).round(4))) for p, c in zip(objects, cuts, strict=True) if c.any()
        ]

    def _move(self, scene: Scene, now: Scene, placed: Placed, reach: float) -> Scene | None:
        """To the nearest spot that is free in the refined scene, `now`, if there is one."""
        shift = free_spot(placed, now, reach, self._device)
        if shift is None:
            return None
        anchor = scene.objects[placed.id].item.position
        shifted = scene.shifted(placed.id, vec3(np.add(placed.item.position, (*shift, 0)) - anchor))
        return shifted.updated([placed.shifted(vec3((*shift, 0)))])

    def _relieve(self, scene: Scene, now: Scene, names: Iterable[str], pressures: Sequence[Pressure]) -> Scene:
        suspects = sorted(
            (now.objects[n] for n in names if not now.objects[n].pinned), key=lambda p: math.prod(p.item.size)
        )
        if not suspects:
            return scene
        for placed in suspects[:2]:
            if self._may(placed, "nudge", 2) and (moved := self._move(scene, now, placed, _NUDGE)):
                return moved
        least = suspects[0]
        if least.given.asset is None and self._may(least, "restyle", 1):
            for entry in (entry for entry in least.options if entry.parametric):
                if moved := self._move(scene, now, rebuilt(least, self._library, entry), _NUDGE):
                    return moved
        if squeezed := self._squeezed(scene, pressures):
            return scene.updated(squeezed)
        for placed in suspects[:2]:
            if self._may(placed, "move", 2) and (moved := self._move(scene, now, placed, _MOVE)):
                return moved
        if least.item.support != FLOOR and FLOOR in least.category.supports:
            return scene.updated([scene.objects[least.id].but(support=FLOOR)])
        if self._may(least, "least", 1):
            smallest = self._resized(least, vec3((*_least_size(least)[:2], least.item.size[2])))
            if moved := self._move(scene, now, smallest, _MOVE):
                return moved
        others = ", ".join(placed.id for placed in suspects[1:3])
        return scene.without(
            least.id, f"there is no room for it beside {others}" if others else "it does not fit the room"
        )

    def relieve(self, scene: Scene, refined: Refined) -> Scene:
        """Take one step on each jam that refinement of `scene` could not end."""
        jams = DisjointSet(scene.objects)
        for names in (*refined.faults, *(pressure.objects for pressure in refined.pressures)):
            jams.merge(names[0], names[-1])
        faulty: dict[str, dict[str, None]] = {}
        for names in refined.faults:
            faulty.setdefault(jams[names[0]], {}).update(dict.fromkeys(names))
        for jam, members in faulty.items():
            pressures = [pressure for pressure in refined.pressures if jams[pressure.objects[0]] == jam]
            scene = self._relieve(scene, refined.scene, members, pressures)
        return scene

    def _mend(self, scene: Scene, placed: Placed, reason: str) -> Scene:
        region = support_region(placed, scene)
        if region is not None and self._may(placed, "centre", 1):
            inwards = np.subtract(region.representative_point().coords[0], placed.item.position[:2])
            if (distance := np.linalg.norm(inwards)) > GAP:
                return scene.shifted(placed.id, vec3((*inwards * min(1, _NUDGE / distance), 0)))
        # A parametric asset is the surest, so it comes before the other meshes.
        for each in [placed, *(scene.objects[name] for name in scene.bearers(placed.id)[1:2])]:
            options = sorted(each.options, key=lambda entry: not entry.parametric)
            if options and each.given.asset is None and self._may(each, "asset", 2):
                return scene.updated([rebuilt(each, self._library, options[0])])
        if placed.item.support != FLOOR and FLOOR in placed.category.supports:
            return scene.updated([placed.but(support=FLOOR)])
        squat = vec3((*placed.item.size[:2], _least_size(placed)[2]))
        if squat != placed.item.size and self._may(placed, "squat", 1):
            return scene.updated([self._resized(placed, squat)])
        return scene.without(placed.id, f"it {reason}")

    def mend(self, scene: Scene, findings: Iterable[Finding]) -> Scene:
        """Take one step on each object that the certificate of `scene` faults. A load is not blamed for its bearer."""
        blamed: dict[str, str] = {}
        for finding in findings:
            movable = [scene.objects[n] for n in finding.models if n in scene.objects and not scene.objects[n].pinned]
            if movable:
                blamed.setdefault(min(movable, key=lambda placed: math.prod(placed.item.size)).id, finding.reason)
        for name in [name for name in blamed if not any(under in blamed for under in scene.bearers(name)[1:])]:
            scene = self._mend(scene, scene.objects[name], f"failed the certificate: {blamed[name]}")
        return scene
