"""What is done where refinement cannot make room: nudge, try the next asset, shrink, move away and, last, drop."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from sim_export.pose import Array, vec3
from vipscene_core.assembly.refinement.nudge import free_spot
from vipscene_core.assembly.refinement.refine import GAP, Pressure, Refined
from vipscene_core.assembly.repair.remedies import NUDGE, Remedies, least_missed, least_size
from vipscene_core.assets.rebuilding import rebuilt
from vipscene_core.layout import FLOOR
from vipscene_core.model.scene import CLUTTER, Placed, Scene

_MOVE = 2.5  # metres: farther than this it would be another layout
_SHRINKS = 12  # times that one object may take part in shrinking
_FIT_STEPS = 8  # in which an object that is too large for its room goes down to its least size


def lower(scene: Scene, remedies: Remedies) -> Scene:
    """Shrink, take down or drop what reaches through the ceiling."""
    for placed in list(scene.objects.values()):
        spare = scene.rooms[scene.room_at(placed.item.position)].height - placed.item.position[2]
        if placed.item.size[2] > spare + 1e-4 and not placed.is_immovable and placed.id in scene.objects:
            placed = scene.objects[placed.id]
            if spare >= least_size(placed)[2]:
                scene = scene.updated([remedies.resized(placed, (*placed.item.size[:2], spare))])
            elif placed.item.position[2] > 0:
                scene = scene.updated([placed.but(support=FLOOR)])
            else:
                scene = scene.without(placed.id, "it is taller than the room")
    return scene


def _squeezed(scene: Scene, pressures: Sequence[Pressure], remedies: Remedies) -> list[Placed]:
    """The objects of a jam, each giving up its share of what lacks; none if they cannot give it all."""
    sides: dict[str, Array] = {}
    for pressure in pressures:
        for placed in (scene.objects[name] for name in pressure.objects):
            local = np.abs(pressure.direction @ placed.item.pose.rotation[:2, :2])
            sides[placed.id] = sides.get(placed.id, np.zeros(2, bool)) | (local >= local.max() / 2)
    objects = [scene.objects[name] for name in sides if not scene.objects[name].is_immovable]
    give = np.reshape([(placed.item.size - least_size(placed))[:2] * sides[placed.id] for placed in objects], (-1, 2))
    lacking = sum(pressure.excess + GAP for pressure in pressures)
    if not all(pressure.direction.any() for pressure in pressures):
        lacking = max(lacking, give.sum() / _FIT_STEPS)
    if not 0 < lacking <= give.sum() or not all(remedies.may(placed, "shrink", _SHRINKS) for placed in objects):
        return []
    cuts = np.pad(give * min(1.1 * lacking / give.sum(), 1), ((0, 0), (0, 1)))
    pairs = zip(objects, cuts, strict=True)
    return [remedies.resized(placed, vec3((placed.item.size - cut).round(4))) for placed, cut in pairs if cut.any()]


def _moved(placed: Placed, reach: float, scene: Scene, now: Scene, device: str) -> Scene | None:
    """`scene` with the object at the nearest spot that is free in `now`, if there is one."""
    shift = free_spot(placed, now, reach, device)
    if shift is None:
        return None
    there = placed.shifted(vec3((*shift, 0)))
    way = np.subtract(there.item.position, scene.objects[placed.id].item.position)
    return scene.shifted(placed.id, vec3(way)).updated([there])


def _steps(
    scene: Scene, now: Scene, suspects: Sequence[Placed], pressures: Sequence[Pressure], remedies: Remedies
) -> Iterator[Scene | None]:
    """The mildest first; None for one that does not work. `now` is `scene` as refinement left it."""
    least, moved = suspects[0], partial(_moved, scene=scene, now=now, device=remedies.device)
    if least.added == CLUTTER:
        yield scene.without(least.id, "")
    yield from (moved(placed, NUDGE) for placed in suspects[:2] if remedies.may(placed, "nudge", 2))
    if least.given.asset is None and remedies.may(least, "restyle"):
        yield from (moved(rebuilt(least, remedies.library, e), NUDGE) for e in least.options if e.parametric)
    if squeezed := _squeezed(scene, pressures, remedies):
        yield scene.updated(squeezed)
    yield from (moved(placed, _MOVE) for placed in suspects[:2] if remedies.may(placed, "move", 2))
    if least.item.support != FLOOR and FLOOR in least.category.supports:
        yield scene.updated([scene.objects[least.id].but(support=FLOOR)])
    if remedies.may(least, "least"):
        yield moved(remedies.resized(least, vec3((*least_size(least)[:2], least.item.size[2]))), _MOVE)
    others = ", ".join(placed.id for placed in suspects[1:3])
    yield scene.without(least.id, f"there is no room for it beside {others}" if others else "it does not fit the room")


def resolve_conflicts(scene: Scene, refined: Refined, remedies: Remedies) -> Scene:
    """Take one step on each jam that refinement of `scene` could not end."""
    jams = DisjointSet(scene.objects)
    for names in (*refined.faults, *(pressure.objects for pressure in refined.pressures)):
        jams.merge(names[0], names[-1])
    faulty: dict[str, dict[str, None]] = {}
    for names in refined.faults:
        faulty.setdefault(jams[names[0]], {}).update(dict.fromkeys(names))
    for jam, members in faulty.items():
        pressures = [pressure for pressure in refined.pressures if jams[pressure.objects[0]] == jam]
        involved = {*members, *(name for pressure in pressures for name in pressure.objects)}
        suspects = least_missed(refined.scene.objects[name] for name in members)
        if suspects and involved <= scene.objects.keys():
            before, scene = scene, next(filter(None, _steps(scene, refined.scene, suspects, pressures, remedies)))
            remedies.note_conflict(before, scene, sorted(involved))
    return scene
