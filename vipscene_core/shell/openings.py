"""Doors and windows, set into their walls."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from sim_export.errors import BadInputError
from vipscene_core.assets.builtin.recipes.doors import CASING
from vipscene_core.assets.builtin.sketch import Span, about, inset, length, middle
from vipscene_core.layout import Opening, Room
from vipscene_core.shell.walls import THICKNESS, Edge, edges_of

_NEAR = 0.5  # metres: an opening further than this from every wall is a mistake
THROUGH = 0.4
"""Metres: an opening also cuts the wall of a room that is this near."""
_BOW = 0.2  # a round wall may bow inward by this share of an opening's width
_PARALLEL = 0.7  # the cosine down to which a wall counts as running along an opening
_CORNER = CASING + 0.02  # metres from a corner, which leaves room for a casing on each of its walls
_AT_CORNER = 0.01  # metres
_LISTED = 8


@dataclass(frozen=True)
class Gap:
    """An opening on the side of room number `room` that is nearest to it."""

    kind: str
    room: int
    edge: Edge
    along: Span
    z: Span
    swing: float | None = None
    """Radians from shut at which its door starts. None is wide open."""
    held: bool = False

    @cached_property
    def zone(self) -> shapely.Polygon:
        """Where it cuts walls."""
        return self.edge.rectangle(self.along, (-_BOW * length(self.along), THROUGH))

    def across(self, edge: Edge) -> Span | None:
        """Where it lies along another wall, or None if it does not cut that one."""
        (u0, v0), (u1, v1) = self.edge.to_local([edge.start, edge.end]).tolist()
        if abs(u1 - u0) < _PARALLEL * edge.length:
            return None
        first, last = sorted((u - u0) / (u1 - u0) for u in self.along)
        out = v0 + (v1 - v0) * middle((max(first, 0), min(last, 1)))
        inward = _BOW * length(self.along) if u1 > u0 else 0.01
        near = last > 0 and first < 1 and -inward <= out <= THROUGH
        return (first * edge.length, last * edge.length) if near else None


def _gap(opening: Opening, index: int, room: Room, edges: Sequence[Edge], lines: Sequence[shapely.LineString]) -> Gap:
    name = f"rooms[{index}]: the {opening.kind} at {list(opening.position)}"
    if room.outdoor:
        raise BadInputError(f"{name} is on no wall, since the room is outdoor; give it to the indoor room beside it")
    distances = shapely.distance(lines, shapely.Point(opening.position))
    order = np.argsort(distances, kind="stable")
    if distances[order[0]] > _NEAR:
        walls = ", ".join(f"{list(edges[i].start)} to {list(edges[i].end)}" for i in order[:_LISTED])
        raise BadInputError(f"{name} is on no wall; it must be within {_NEAR} m of one, and the nearest are {walls}")
    sill, top = opening.span
    top = min(top, room.height - CASING)
    if top - sill < 0.15:
        raise BadInputError(f"{name} has its sill at {sill} m, which leaves it no height in a {room.height} m wall")
    edge = edges[order[0]]
    centre, width = float(np.clip(edge.to_local(opening.position)[0], 0, edge.length)), opening.width
    if opening.kind == "doorway" and opening.span[1] >= room.height:  # an open side, which leaves no post at a corner
        first, last = about(centre, width)
        along = first - THICKNESS * (first < _AT_CORNER), last + THICKNESS * (last > edge.length - _AT_CORNER)
        return Gap(opening.kind, index, edge, along, (sill, top))
    if edge.length > 0.7 * width:  # it is this wall's alone, so it is kept clear of the corners
        width = max(min(width, edge.length - 2 * _CORNER), 0.1)
        first, last = inset((0, edge.length), _CORNER + width / 2)
        centre = min(max(centre, first), last)
    swing = 0.0 if opening.shut else opening.ajar
    return Gap(opening.kind, index, edge, about(centre, width), (sill, top), swing, opening.held)


def gaps_of(rooms: Sequence[Room]) -> list[Gap]:
    gaps = []
    for index, room in enumerate(rooms):
        if room.openings:
            edges = edges_of(room)
            lines = list(shapely.linestrings([(edge.start, edge.end) for edge in edges]))
            gaps += [_gap(opening, index, room, edges, lines) for opening in room.openings]
    return gaps


def remainder(along: Span, z: Span, holes: Sequence[tuple[Span, Span]]) -> Iterator[tuple[Span, Span]]:
    """The rectangles that are left of one when holes, which may overlap, are cut from it."""
    cuts = sorted({*along, *(u for hole, _ in holes for u in hole if along[0] < u < along[1])})
    for column in itertools.pairwise(cuts):
        low = z[0]
        for bottom, top in [*sorted(up for hole, up in holes if hole[0] < middle(column) < hole[1]), (z[1], z[1])]:
            if min(bottom, z[1]) > low:
                yield column, (low, min(bottom, z[1]))
            low = max(low, top)
