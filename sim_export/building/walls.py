"""Which fixed models are walls: those too thin and tall for furniture, and those that join up round a space.

The more a piece is proportioned like a bookcase, the more of a room it and its neighbours must make.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import shapely
from scipy.cluster.hierarchy import DisjointSet

from sim_export.building.footprint import Footprint

JOINT = 0.05
"""Metres by which parts of a building may miss each other, or differ in height, and still meet."""
_PARTITION = 0.21  # metres thick: no furniture as high as a door is thinner
_DOOR_HIGH, _DOOR_WIDE = 1.99, 1.2  # metres
_STOREY = 2.39  # metres: little furniture is higher
_SLENDER, _SLENDER_STOREY, _THICKEST = 0.26, 0.36, 1.05  # metres thick; the second if it is a storey high
_LOWEST = 0.1  # metres: a kerb round an arena
_SPAN = 1.5  # metres: the least length of a lone wall, and the least width of what walls stand round
_ALIKE = 1.25  # the ratio within which two thicknesses are those of one wall
_CORNER, _THREE_SIDES = 0.4, 0.65  # of a group's convex outline, along which it runs
_MAZE = 4  # slender pieces, that are walls in any arrangement once they join
_MOST_NEIGHBOURS = 24  # of a piece, that are tried; only a heap has more


def _is_partition(piece: Footprint) -> bool:
    return piece.height >= _DOOR_HIGH and piece.length >= _SPAN and piece.width <= _PARTITION


def _is_strip(piece: Footprint) -> bool:
    if piece.height < _LOWEST or piece.length < 2 * piece.width < 2 * _SPAN:
        return False
    return 0 < piece.thickness <= _THICKEST and piece.section.area >= piece.thickness * piece.length / 2


def _is_slender(piece: Footprint) -> bool:
    return piece.thickness <= (_SLENDER_STOREY if piece.height >= _STOREY else _SLENDER)


def _are_alike(first: Footprint, second: Footprint) -> bool:
    thin, thick = sorted((first.thickness, second.thickness))
    return abs(first.top - second.top) <= JOINT and thick <= _ALIKE * thin


def _abut(first: Footprint, second: Footprint) -> bool:
    """Whether two that touch are one wall's pieces. A bookcase along a wall is not."""
    if _are_alike(first, second):
        return True
    level = abs(first.top - second.top) <= JOINT or min(first.height, second.height) >= _STOREY
    if not (level and _is_slender(first) and _is_slender(second)):
        return False
    short, long = sorted((first.section, second.section), key=shapely.length)
    return bool(short.boundary.intersection(long.buffer(JOINT)).length < short.length / 3)


def _groups(
    strips: Sequence[Footprint], gap: float, joined: Callable[[Footprint, Footprint], bool]
) -> Iterator[list[Footprint]]:
    tree, sets = shapely.STRtree([strip.section for strip in strips]), DisjointSet(range(len(strips)))
    for one, strip in enumerate(strips):
        near = tree.query(shapely.box(*(np.array(strip.section.bounds) + np.array([-gap, -gap, gap, gap]))))
        for other in near[: None if strip.width >= _SPAN else max(_MOST_NEIGHBOURS, int(4 * strip.length))].tolist():
            if sets.connected(one, other) or not shapely.dwithin(strip.section, strips[other].section, gap):
                continue
            if joined(strip, strips[other]):
                sets.merge(one, other)
    return ([strips[index] for index in sorted(group)] for group in sets.subsets())


def _plan(group: Sequence[Footprint]) -> shapely.Geometry:
    return shapely.union_all([piece.section for piece in group])


def _encloses(group: Sequence[Footprint]) -> bool:
    """Whether it stands all round some floor, but for doorways."""
    shut = _plan(group).buffer(_DOOR_WIDE / 2, quad_segs=2)
    return bool(shapely.get_num_interior_rings(shapely.get_parts(shut)).any())


def _shelters(group: Sequence[Footprint]) -> bool:
    """Whether it makes enough of a room for pieces of its proportions."""
    plan = _plan(group)
    hull = plan.convex_hull
    if shapely.minimum_clearance(shapely.oriented_envelope(hull)) < _SPAN:
        return False
    share = hull.boundary.intersection(plan.buffer(2 * JOINT)).length / hull.length
    if all(map(_is_slender, group)):
        return bool(share >= _CORNER or len(group) >= _MAZE)
    return bool(share >= _THREE_SIDES and all(piece.height >= _STOREY for piece in group))


def _stands_indoors(group: Sequence[Footprint], groups: Sequence[Sequence[Footprint]]) -> bool:
    """Whether it is lower than walls round it, and thick enough to be counters or shelves."""
    if all(piece.thickness <= _PARTITION or piece.height >= _STOREY for piece in group):
        return False
    top, middle = max(piece.top for piece in group), _plan(group).centroid
    higher = [piece.hull for other in groups for piece in other if piece.bottom < top < piece.top - JOINT]
    return bool(shapely.geometrycollections(higher).convex_hull.contains(middle)) if higher else False


def find_walls(fixed: Sequence[Footprint]) -> list[Footprint]:
    strips = [piece for piece in fixed if _is_strip(piece)]
    groups = [[piece] for piece in fixed if _is_partition(piece)]
    groups += filter(_shelters, _groups(strips, JOINT, _abut))
    groups += filter(_encloses, _groups(strips, _DOOR_WIDE, _are_alike))
    return list(dict.fromkeys(piece for group in groups if not _stands_indoors(group, groups) for piece in group))
