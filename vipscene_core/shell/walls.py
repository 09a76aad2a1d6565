"""Where walls stand, and how thick each can be without entering a room."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from numpy.typing import ArrayLike

from sim_export.pose import Array, Pose, Vec2
from vipscene_core.assets.builtin.sketch import Span, inset, length, middle
from vipscene_core.layout import Room

THICKNESS = 0.1
FILM = 0.00009
"""The thickness where rooms touch: it parts them, and enters neither by 0.1 mm."""

_HAIR = 1e-6  # metres: what rounding may leave of two lines that are the same
_SHORTEST = 0.01  # metres: a tapering wall is not cut into shorter steps
_ALIKE = 0.8  # neighbouring stretches whose thicknesses are within this ratio become one box


@dataclass(frozen=True)
class Edge:
    """One side of a room. In its frame x runs along it from `start`, and y points out of the room."""

    start: Vec2
    end: Vec2

    @cached_property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    @cached_property
    def pose(self) -> Pose:
        """world_from_edge."""
        return Pose(
            (*self.start, 0.0), (0.0, 0.0, math.atan2(self.end[1] - self.start[1], self.end[0] - self.start[0]))
        )

    def to_world(self, points: ArrayLike) -> Array:
        """(n, 2)."""
        return np.asarray(points) @ self.pose.rotation[:2, :2].T + self.start

    def to_local(self, points: ArrayLike) -> Array:
        """(n, 2)."""
        return (np.asarray(points) - self.start) @ self.pose.rotation[:2, :2]

    def rectangle(self, along: Span, out: Span) -> shapely.Polygon:
        return shapely.Polygon(self.to_world([(along[i], out[j]) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]))


@dataclass(frozen=True)
class Stretch:
    """A piece of wall of one thickness."""

    along: Span
    thickness: float


def edges_of(room: Room) -> list[Edge]:
    """Clockwise, so that the outside is on the left."""
    return [Edge(start, end) for start, end in itertools.pairwise(room.polygon.exterior.coords[::-1])]


def _mitre(before: Edge, after: Edge) -> float:
    """How far two walls run past their corner to close it on the outside."""
    turn = math.remainder(before.pose.rpy[2] - after.pose.rpy[2], math.tau)
    return THICKNESS * min(math.tan(max(turn, 0) / 2), 1)


def _steps(along: Span, first: float, last: float) -> Iterator[Stretch]:
    """Boxes that fit in a space which tapers from `first` to `last`."""
    thin, thick = sorted((first, last))
    if thin >= thick / 2 or thick < _SHORTEST or length(along) < 2 * _SHORTEST:
        yield Stretch(along, max(thin, FILM))
    else:
        yield from _steps((along[0], middle(along)), first, (first + last) / 2)
        yield from _steps((middle(along), along[1]), (first + last) / 2, last)


def _squeezed(edge: Edge, reach: Span, intruders: shapely.Geometry) -> Iterator[Stretch]:
    rings = [edge.to_local(ring.coords) for ring in shapely.get_rings(shapely.get_parts(intruders))]
    sides = np.vstack([np.empty((0, 4)), *(np.c_[ring[:-1], ring[1:]] for ring in rings)])
    for along in itertools.pairwise(np.unique([*reach, 0, edge.length, *sides[:, 0]]).tolist()):
        if length(along) > 3 * _HAIR:
            u0, v0, u1, v1 = sides[(sides[:, 0] < middle(along)) != (sides[:, 2] < middle(along))].T
            first, last = (np.min(v0 + (u - u0) / (u1 - u0) * (v1 - v0), initial=THICKNESS) for u in along)
            yield from _steps(along, float(first), float(last))


def _joined(stretches: Sequence[Stretch]) -> list[Stretch]:
    joined: list[Stretch] = []
    for stretch in stretches:
        if joined and stretch.along[0] - joined[-1].along[1] < FILM / 10:
            thin, thick = sorted((stretch.thickness, joined[-1].thickness))
            if thin >= _ALIKE * thick:
                stretch = Stretch((joined.pop().along[0], stretch.along[1]), thin)
        joined.append(stretch)
    return joined


def walls_of(room: Room, neighbours: Sequence[shapely.Polygon]) -> Iterator[tuple[Edge, list[Stretch]]]:
    """Each side with its wall, which is left out where the side runs through one of the neighbouring rooms."""
    edges = edges_of(room)
    rooms = shapely.union_all([room.polygon, *neighbours])
    interiors = shapely.union_all(shapely.buffer(neighbours, -5 * _HAIR, join_style="mitre"))
    shapely.prepare(rooms)
    for before, edge, after in zip([edges[-1], *edges], edges, [*edges[1:], edges[0]], strict=False):
        reach = (-_mitre(before, edge), edge.length + _mitre(edge, after))
        strip = edge.rectangle(inset(reach, _HAIR), (_HAIR, THICKNESS - _HAIR))
        stretches = [Stretch(reach, THICKNESS)]
        if rooms.intersects(strip):
            stretches = []
            for stretch in _squeezed(edge, reach, strip.intersection(rooms)):
                centre = middle(stretch.along)
                beside = shapely.Point(edge.to_world((centre, 0)))
                if stretch.thickness > FILM or (0 < centre < edge.length and not interiors.contains(beside)):
                    stretches.append(stretch)
        yield edge, _joined(stretches)
