"""Which fixed models are built into the walls: doors, windows, lintels, beams and pillars."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np
import shapely

from sim_export.building.footprint import Footprint
from sim_export.building.walls import JOINT

_THICKEST = 0.36  # metres, of what is set in a wall
_FRAME = 0.1  # metres: the most play between a fitting and its opening
_PILLAR, _SLIM = 0.81, 3  # metres across at most, and times as high at least
_MOST = 8  # leaves that are tried beside one; only a heap has more
_MAST = 2.8  # metres: no furniture as slim as a pillar is this high


def _fills_an_opening(piece: Footprint, walls: Sequence[Footprint], leaves: Iterable[Footprint]) -> bool:
    """Whether it has no wall in, before or behind its middle, and at each end a wall or the next of the `leaves`."""
    clear, ends = piece.width / 2 + _FRAME, piece.ends
    middle = ends.mean(axis=0)
    *at_ends, at_middle = np.min([wall.gaps(np.vstack([ends, middle]), 2 * clear) for wall in walls], axis=0)
    beyond = shapely.points((ends + (ends - middle) * 2 * JOINT / piece.length)[:, :2])
    held = np.less_equal(at_ends, _FRAME)
    if at_middle < clear:
        return False
    for leaf in leaves:
        if max(abs(leaf.top - piece.top), abs(leaf.bottom - piece.bottom)) <= JOINT:
            held |= shapely.dwithin(leaf.hull, beyond, JOINT / 2)
    return bool(held.all())


def _is_pillar(piece: Footprint, tops: Sequence[float]) -> bool:
    if piece.length > _PILLAR or piece.height < _SLIM * piece.length:
        return False
    return piece.height >= _MAST or any(abs(piece.top - top) <= JOINT / 2 for top in tops)


def find_fittings(fixed: Sequence[Footprint], walls: Sequence[Footprint]) -> list[Footprint]:
    known, tops = set(walls), sorted({wall.top for wall in walls})
    rest, wall_tree = [piece for piece in fixed if piece not in known], shapely.STRtree([wall.hull for wall in walls])
    thin = (piece for piece in rest if piece.width <= _THICKEST)
    near = {piece: [walls[index] for index in wall_tree.query(piece.hull, "dwithin", _FRAME)] for piece in thin}
    leaves = [piece for piece in near if any(wall.gaps(piece.ends, 2 * _FRAME).min() <= _FRAME for wall in near[piece])]
    leaf_tree = shapely.STRtree([leaf.hull for leaf in leaves])
    set_in = [
        piece
        for piece in near
        if near[piece]
        if _fills_an_opening(
            piece, near[piece], (leaves[i] for i in leaf_tree.query(piece.hull, "dwithin", JOINT)[:_MOST])
        )
    ]
    return set_in + [piece for piece in rest if _is_pillar(piece, tops)]
