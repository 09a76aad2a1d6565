"""The floors that a scan's walls enclose. Where the scan has left a room open, the shortest lines close it."""

from __future__ import annotations

import bisect
from collections.abc import Sequence

import numpy as np
import shapely

_JOINT = 0.2  # metres: a wall that ends this near to another meets it
_OVERSHOOT = 1e-3  # metres past a joint, so that rounding cannot leave it open
_GRID = 1e-4  # metres


def _faces(lines: Sequence[shapely.Geometry]) -> list[shapely.Polygon]:
    return list(shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.union_all(lines, grid_size=_GRID)))))


def _joints(walls: Sequence[shapely.LineString]) -> list[shapely.LineString]:
    """From each wall's end to the other walls that are near."""
    tree, joints = shapely.STRtree(walls), []
    for index, wall in enumerate(walls):
        for end in shapely.points([wall.coords[0], wall.coords[-1]]):
            for other in sorted(set(tree.query(end, "dwithin", _JOINT).tolist()) - {index}):
                here, there = shapely.get_coordinates(shapely.shortest_line(end, walls[other]))
                if (length := np.linalg.norm(there - here)) > 0:
                    joints.append(shapely.LineString([here, there + (there - here) * _OVERSHOOT / length]))
    return joints


def _holds(lines: Sequence[shapely.Geometry], point: shapely.Point) -> bool:
    return bool(shapely.intersects(_faces(lines), point).any())


def _closing(
    lines: list[shapely.LineString], chords: list[shapely.LineString], point: shapely.Point
) -> list[shapely.LineString]:
    """The shortest of the chords that enclose a point, less those that only divide its room."""
    count = bisect.bisect_left(range(len(chords) + 1), True, key=lambda n: _holds([*lines, *chords[:n]], point))
    if count > len(chords):
        return []
    needed = chords[:count]
    for chord in chords[:count]:
        others = [each for each in needed if each is not chord]
        if _holds([*lines, *others], point):
            needed = others
    return needed


def enclosed(walls: Sequence[shapely.LineString], indoors: Sequence[shapely.Point]) -> list[shapely.Polygon]:
    """`indoors` are points that are known to lie in a room."""
    lines, solid = [*walls, *_joints(walls)], shapely.union_all(walls)
    corners = shapely.multipoints(shapely.get_coordinates(walls))
    chords = sorted(shapely.get_parts(shapely.delaunay_triangles(corners, only_edges=True)), key=shapely.length)
    near_walls = solid.buffer(0.01)
    chords = [chord for chord in chords if not (near_walls.covers(chord) or chord.crosses(solid))]
    faces = _faces(lines)
    for point in indoors:
        if not shapely.dwithin(faces, point, _JOINT).any():
            outside = [each for each in chords if not shapely.contains(faces, each.centroid).any()]
            lines += _closing(lines, outside, point)
            faces = _faces(lines)
    return faces
