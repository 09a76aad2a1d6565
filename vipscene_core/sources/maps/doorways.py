"""Doorways: where a room's wall runs over open floor, with another room behind it."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage

from vipscene_core.assets.builtin.sketch import length, middle, split
from vipscene_core.layout import MAX_SIDE, Opening
from vipscene_core.model.polygons import edges
from vipscene_core.shell.walls import Edge
from vipscene_core.sources.maps.floor import Floor
from vipscene_core.sources.maps.outlines import clear_of
from vipscene_core.sources.maps.raster import Labels

_NARROWEST = 0.35  # metres
_THICKEST = 0.35  # metres between two rooms that an opening cuts through
_LONGEST_PASSAGE = 2.5  # metres between two rooms over which the floor is carried on
_WIDEST_DOOR = 2.0  # metres: a wider opening has no lintel
_POST = 0.07  # metres: half of the longest piece of wall that is not left standing between two ways
_INSIDE = 0.05  # metres before the wall from which a way through it must be open


@dataclass(frozen=True)
class _Way:
    edge: Edge
    along: tuple[float, float]
    room: int
    """The index of the room behind the wall."""
    depth: float
    """Metres to that room, at the most."""


def _owners(floor: Floor, rooms: Sequence[shapely.Polygon]) -> Labels:
    """For each cell, the index of its room plus one."""
    labels = np.zeros(floor.window.shape, np.int32)
    for number, room in enumerate(rooms, 1):
        window = floor.window.around(room, 0)
        labels[window.index][window.inside(room)] = number
    return labels


def _ways(floor: Floor, owners: Labels, index: int, room: shapely.Polygon, reach: float) -> Iterator[_Way]:
    """Rays go out from each wall, until they meet another room or leave the floor."""
    step = floor.window.resolution / 2
    out = np.arange(-_INSIDE, reach + step, step)
    for end, start in edges(room).tolist():
        edge = Edge(tuple(start), tuple(end))
        along = np.arange(step / 2, edge.length, step)
        points = edge.to_world(np.stack(np.meshgrid(along, out, indexing="ij"), axis=-1))
        is_floor = floor.window.sample(floor.space, points) & ~floor.window.sample(floor.occupied, points)
        is_open = np.logical_and.accumulate(is_floor, axis=1)
        met = floor.window.sample(owners, points) * is_open
        met[met == index + 1] = 0
        first = (met > 0).argmax(axis=1)
        behind = met[np.arange(len(along)), first]
        for number in np.unique(behind[behind > 0]).tolist():
            for (run,) in ndimage.find_objects(ndimage.label(behind == number)[0]):
                if (run.stop - run.start) * step >= _NARROWEST:
                    span = run.start * step, min(run.stop * step, edge.length)
                    yield _Way(edge, span, number - 1, float(out[first[run]].max()))


def with_passages(floor: Floor, rooms: Sequence[shapely.Polygon]) -> list[shapely.Polygon]:
    """Where open floor lies between two rooms, as in a thick wall, the smaller room reaches over it."""
    rooms, owners = list(rooms), _owners(floor, rooms)
    tree = shapely.STRtree(rooms)
    for index in range(len(rooms)):
        for way in _ways(floor, owners, index, rooms[index], _LONGEST_PASSAGE):
            if way.room > index and way.depth > _THICKEST:
                passage = way.edge.rectangle(way.along, (0, way.depth + 2 * floor.window.resolution))
                near = tree.query(passage, "dwithin", _LONGEST_PASSAGE)
                longer = clear_of(rooms[way.room] | passage, [rooms[other] for other in near if other != way.room])
                rooms[way.room] = max(longer, rooms[way.room], key=shapely.area)
    return rooms


def _openings(ways: Iterable[_Way], height: float) -> Iterator[Opening]:
    """Ways that follow each other along a wall are one. A wide one, or one that takes a whole side, has no lintel."""
    for edge, own in itertools.groupby(ways, key=lambda way: way.edge):
        line = shapely.union_all([shapely.box(way.along[0] - _POST, 0, way.along[1] + _POST, 1) for way in own])
        for low, _, high, _ in shapely.bounds(shapely.get_parts(line)).tolist():
            first, last = 0 if low < 0 else low + _POST, edge.length if high > edge.length else high - _POST
            is_open = last - first > _WIDEST_DOOR or (first == 0 and last == edge.length)
            for span in split((first, last), math.ceil((last - first) / MAX_SIDE)):
                x, y = edge.to_world((middle(span), 0)).tolist()
                yield Opening(
                    kind="doorway", position=(x, y), width=round(length(span), 4), height=height if is_open else None
                )


def doorways(floor: Floor, rooms: Sequence[shapely.Polygon], height: float) -> list[list[Opening]]:
    """Each room's. Both rooms list the one between them. `height` is the rooms'."""
    owners = _owners(floor, rooms)
    return [list(_openings(_ways(floor, owners, index, room, _THICKEST), height)) for index, room in enumerate(rooms)]
