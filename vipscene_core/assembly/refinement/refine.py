"""Refinement (Eq. 2): the least shifts that end all overlap and bring everything inside its room.

Each round finds what still overlaps, adds its loss along the shortest way out, and minimises the sum. An object's
shift is counted from its support's, so a lamp rides on its table, and a hung object can only slide along its wall.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely

from sim_export.pose import Array, vec3
from vipscene_core.assembly.refinement import losses
from vipscene_core.assembly.refinement.overlap import SLACK, Obstacles, positions_of
from vipscene_core.assembly.refinement.regions import room_region, stands_firm, support_region
from vipscene_core.layout import WALL
from vipscene_core.model.polygons import in_world, moved
from vipscene_core.model.prisms import prisms_of
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.runtime.arrays import on_device, on_host

GAP = 0.002
"""Metres left between things that are moved apart: the engine's margins on two hulls."""
_ROUNDS = 24
_OFF_SUPPORT = 0.002  # metres


@dataclass(frozen=True)
class Pressure:
    """A loss that could not be ended, or that is passed on from one: its objects are pressed along `direction`."""

    objects: tuple[str, ...]
    direction: Array
    """(2,), or zero for an object that fits nowhere in its room."""
    excess: float
    """Metres still lacking."""


@dataclass(frozen=True)
class Refined:
    scene: Scene
    faults: tuple[tuple[str, ...], ...]
    """The pairs that still overlap, and the single objects that are still outside their room or off their support."""
    pressures: tuple[Pressure, ...]


@dataclass(frozen=True)
class _Term:
    """The loss max(0, demand - direction · (shift of `mover` - shift of `other`))."""

    mover: int
    other: int | None
    direction: Array
    demand: float


def freedom(placed: Placed) -> Array:
    """(2, 2): the projection on the shifts that an object can make by itself."""
    if placed.is_immovable:
        return np.zeros((2, 2))
    along = placed.item.pose.rotation[:2, 1]
    return np.outer(along, along) if placed.item.support == WALL else np.eye(2)


class _Problem:
    def __init__(self, scene: Scene, device: str) -> None:
        self.scene, self.device = scene, device
        self.objects = list(scene.objects.values())
        number = {name: index for index, name in enumerate(scene.objects)}
        self.bearers = [[number[each] for each in scene.bearers(name)] for name in scene.objects]
        self.freedoms = np.array([freedom(placed) for placed in self.objects])
        self.start = positions_of(self.objects)
        self.obstacles = Obstacles(self.objects, device)
        self.rooms = [scene.room_at(self.objects[chain[-1]].item.position) for chain in self.bearers]
        self.insides = np.array([polygon.buffer(SLACK, join_style="mitre") for polygon in scene.polygons])
        shapely.prepare(self.insides)
        self.footprints = [in_world(prisms_of(placed.asset).footprint, placed.item) for placed in self.objects]
        self.room_regions: dict[int, shapely.Geometry] = {}
        self.support_regions: dict[int, shapely.Geometry | None] = {}

    def _towards(self, index: int, other: int | None, region: shapely.Geometry, shift: Array, gap: float) -> _Term:
        if region.is_empty:
            return _Term(index, other, np.zeros(2), 0.0)
        here, there = shapely.get_coordinates(shapely.shortest_line(shapely.Point(self.start[index] + shift), region))
        direction = (there - here) / max(np.linalg.norm(there - here), 1e-12)
        return _Term(index, other, direction, direction @ (there - self.start[index]) + gap)

    def violations(self, shifts: Array, suspects: np.ndarray) -> Iterator[_Term]:
        """A term for each loss of the suspects that is not zero at these shifts."""
        positions = self.start + shifts
        pairs = self.obstacles.neighbours(positions)
        pairs = pairs[suspects[pairs].any(axis=1)]
        pairs = pairs[self.obstacles.depths(pairs, positions) > SLACK]
        directions, distances = self.obstacles.escapes(pairs, positions)
        mobility = np.linalg.norm(directions[:, None] @ self.freedoms[pairs], axis=-1).max(axis=1)
        for row, best in enumerate((distances / np.maximum(mobility, 1e-3)).argmin(axis=1)):
            (first, second), direction = pairs[row].tolist(), directions[row, best]
            demand = direction @ (shifts[first] - shifts[second]) + distances[row, best] + SLACK + GAP
            yield _Term(first, second, direction, demand)
        for index in np.flatnonzero(suspects).tolist():
            placed, shift, room = self.objects[index], shifts[index], self.rooms[index]
            footprint = moved(self.footprints[index], shift.__add__)
            if not placed.is_immovable and not self.insides[room].covers(footprint):
                if index not in self.room_regions:
                    self.room_regions[index] = room_region(placed, self.scene.polygons[room])
                yield self._towards(index, None, self.room_regions[index], shift, GAP / 2)
            if not placed.is_immovable:
                yield from self._off_support(index, shifts)

    def _off_support(self, index: int, shifts: Array) -> Iterator[_Term]:
        placed = self.objects[index]
        parent = self.bearers[index][1] if placed.parent else None
        own = shifts[index] if parent is None else shifts[index] - shifts[parent]
        if index not in self.support_regions:
            if not own.any() and stands_firm(placed, self.scene):
                return
            self.support_regions[index] = support_region(placed, self.scene)
        region = self.support_regions[index]
        if region is not None and region.distance(shapely.Point(self.start[index] + own)) > _OFF_SUPPORT:
            yield self._towards(index, parent, region, own, 0.0)

    def solve(self, terms: list[_Term], forces: Array) -> tuple[Array, Array]:
        """Each object's whole shift, its bearers' included, and the force on each term."""
        rows = []
        for term in terms:
            plus, minus = set(self.bearers[term.mover]), set(() if term.other is None else self.bearers[term.other])
            rows.append([(index, 1 if index in plus else -1) for index in sorted(plus ^ minus)])
        width = max(map(len, rows))
        index, sign = np.array([row + [(0, 0)] * (width - len(row)) for row in rows]).transpose(2, 0, 1)
        gradient = np.einsum("cw,cwij,cj->cwi", sign, self.freedoms[index], [term.direction for term in terms])
        demand = [term.demand for term in terms]
        sent = partial(on_device, device=self.device)
        start = sent(np.pad(forces, (0, len(terms) - len(forces))))
        found = losses.minimise(sent(index), sent(gradient), sent(np.array(demand)), len(self.objects), start)
        own, forces = map(on_host, found)
        return np.array([own[chain].sum(axis=0) for chain in self.bearers]), forces

    def names(self, term: _Term) -> tuple[str, ...]:
        return tuple(self.objects[index].id for index in (term.mover, term.other) if index is not None)


def _shortfall(term: _Term, shifts: Array) -> float:
    return float(
        term.demand - term.direction @ (shifts[term.mover] - (0 if term.other is None else shifts[term.other]))
    )


def refine(scene: Scene, device: str = "cpu", tick: Callable[[], None] = lambda: None) -> Refined:
    """Shift the objects of a settled scene. A sound one comes back as it is. `tick` is called every round."""
    if not scene.objects:
        return Refined(scene, (), ())
    problem = _Problem(scene, device)
    shifts, forces = np.zeros_like(problem.start), np.zeros(0)
    terms: list[_Term] = []
    suspects = np.ones(len(shifts), bool)
    for remaining in reversed(range(_ROUNDS)):
        tick()
        violations = list(problem.violations(shifts, suspects))
        # A loss that is pressed with the full weight already gains nothing from a second term.
        stuck = {(t.mover, t.other) for t, force in zip(terms, forces, strict=True) if force > losses.WEIGHT - 1e-6}
        fresh = [term for term in violations if (term.mover, term.other) not in stuck and term.direction.any()]
        if not fresh or not remaining:
            break
        terms += fresh
        before = shifts
        shifts, forces = problem.solve(terms, forces)
        suspects = np.abs(shifts - before).max(axis=1) > 1e-6
        suspects[[term.mover for term in violations]] = True
    pressed = [term for term, force in zip(terms, forces, strict=True) if force > losses.WEIGHT / 4]
    pressed += [term for term in violations if not term.direction.any()]
    shifted = (
        placed.but(position=vec3(np.round(np.add(placed.item.position, (*shift, 0)), 6)))
        for placed, shift in zip(problem.objects, shifts, strict=True)
        if np.abs(shift).max() > 1e-6
    )
    return Refined(
        scene.updated(shifted),
        tuple(problem.names(term) for term in violations),
        tuple(Pressure(problem.names(t), t.direction, max(_shortfall(t, shifts), 0.0)) for t in pressed),
    )
