"""What is seen through a window or an entrance: the building's outer faces, its grounds, trees and neighbours."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from sim_export.shapes import Mesh
from vipscene_core.assets.builtin import meshes
from vipscene_core.assets.builtin.sketch import about, corners, fit, inset, split
from vipscene_core.layout import Room
from vipscene_core.shell.faces import Looks, level, outer_edges, upright
from vipscene_core.shell.openings import Gap, remainder
from vipscene_core.shell.walls import THICKNESS, Edge

GROUNDS = 10.0
"""Metres round the building on which a robot can drive. Nav2's launch files spawn one up to 8 m from the origin."""

_SUNK = 0.004  # metres below the floors at which the ground is drawn, which is under the thresholds too
_APRON = 2.0  # metres of paving round the walls
_HEDGE = 2.0  # metres
_STREET = 11.0  # metres from the hedge to the neighbours' fronts
_CANOPY = 1.6  # metres out from the wall
_STOREY = 3.0  # metres, which is also the side of the pattern "windows"
_TREE_PITCH, _HOUSE_WIDTH = 7.0, 9.0  # metres
_MOST_A_SIDE = 5  # trees, and half as many as houses, so that a large building's surroundings cost no more
_CROWN = ((0, 0), (0.75, 0.12), (1, 0.42), (0.7, 0.8), (0, 1))


def _facades(rooms: Sequence[Room], gaps: Sequence[Gap]) -> Iterator[Mesh]:
    """In bands between the rooms' heights, so that a high room rises over its neighbours."""
    indoor = [room for room in rooms if not room.outdoor]
    open_ground = shapely.union_all([room.polygon for room in rooms if room.outdoor])
    gap_tree = shapely.STRtree([gap.zone for gap in gaps])
    for band in itertools.pairwise(sorted({0.0, *(room.height for room in indoor)})):
        reaching = [room.polygon for room in indoor if room.height >= band[1]]
        envelope = shapely.union_all(shapely.buffer(reaching, THICKNESS, join_style="mitre", mitre_limit=1.5))
        for edge in outer_edges(envelope.difference(open_ground).simplify(1e-3)):
            near = (gaps[index] for index in sorted(gap_tree.query(shapely.LineString([edge.start, edge.end]))))
            holes = [(along, gap.z) for gap in near if (along := gap.across(edge))]
            yield from (upright(edge, *piece) for piece in remainder((0, edge.length), band, holes))


def _canopies(gaps: Sequence[Gap], floors: shapely.Geometry) -> Iterator[Mesh]:
    """One over each entrance, through which a camera would otherwise see mostly sky."""
    for gap in (gap for gap in gaps if gap.kind != "window"):
        along, out = inset(gap.along, -_CANOPY / 3), (THICKNESS, THICKNESS + _CANOPY)
        if not floors.intersects(gap.edge.rectangle(along, out)):
            yield meshes.box(*corners(along, out, about(gap.z[1] + 0.15, 0.1))).moved(gap.edge.pose)


def _trees(looks: Looks, side: Edge, rng: np.random.Generator) -> None:
    for plot in split((0, side.length), fit(side.length, _TREE_PITCH, _MOST_A_SIDE)):
        x, y = side.to_world((rng.uniform(*plot), rng.uniform(1, 4))).tolist()
        width, height = rng.uniform(3, 5), rng.uniform(5, 8)
        looks["trunk"].append(meshes.box(*corners(about(x, 0.3), about(y, 0.3), (0, height / 2))))
        crown = corners(about(x, width), about(y, width), (0.3 * height, height))
        looks["crown"].append(meshes.fitted(meshes.turned(_CROWN, 7), *crown))


def _neighbours(looks: Looks, side: Edge, rng: np.random.Generator) -> None:
    """Only their fronts, so that they hide nothing from a viewer who stands behind them."""
    for plot in split(
        (-_STREET, side.length + _STREET), fit(side.length + 2 * _STREET, _HOUSE_WIDTH, 2 * _MOST_A_SIDE)
    ):
        front = upright(side, plot, (0, _STOREY * int(rng.integers(2, 5))), _STREET)
        bays = (fit(plot[1] - plot[0], _STOREY, 100) * _STOREY / (plot[1] - plot[0]), 1)
        uv = (np.asarray(front.uv) - (plot[0], 0)) * bays
        looks[f"neighbour#{rng.integers(3)}"].append(Mesh(front.vertices, front.faces, front.normals, uv))


def outside_of(rooms: Sequence[Room], gaps: Sequence[Gap], ground: shapely.Polygon, seed: int) -> Looks:
    """`ground` is the rectangle that can be driven on. Nothing stands within it, and nothing here collides."""
    rng, floors = np.random.default_rng(seed), shapely.union_all([room.polygon for room in rooms])
    apron = floors.convex_hull.buffer(_APRON, join_style="mitre", mitre_limit=1.5)
    looks: Looks = defaultdict(list)
    looks["facade"] += _facades(rooms, gaps)
    looks["facade"] += _canopies(gaps, floors)
    looks["apron"].append(level(apron.difference(floors), -_SUNK))
    looks["lawn"].append(level(ground.buffer(_STREET, join_style="mitre").difference(apron), -_SUNK))
    for edge in outer_edges(ground):
        side = Edge(edge.end, edge.start)
        looks["hedge"].append(upright(side, (0, side.length), (0, _HEDGE)))
        _trees(looks, side, rng)
        _neighbours(looks, side, rng)
    return looks
