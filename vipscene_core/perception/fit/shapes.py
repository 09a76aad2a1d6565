"""What each kind of object fills of its box, from its traits in the catalogue."""

from __future__ import annotations

import itertools
from dataclasses import dataclass

import numpy as np

from sim_export.pose import Array, Vec3
from vipscene_core.catalogue import Category
from vipscene_core.catalogue.labels import label_set

Block = tuple[Vec3, Vec3]
"""Opposite corners, in shares of a box's depth (from its back), width and height."""

_WHOLE: Block = ((0, 0, 0), (1, 1, 1))
_SAMPLES = (3, 3, 2)  # along each side of a block


@dataclass(frozen=True)
class Shape:
    """The fields are those of `problem.Shapes`."""

    blocks: tuple[Block, Block]
    """Its solid parts."""
    bounds: Block = _WHOLE
    air: tuple[float, float] = (2.0, 2.0)
    is_boxy: bool = True
    is_opaque: bool = True

    @property
    def hull(self) -> Array:
        return np.array(list(itertools.product(*zip(*self.bounds, strict=True))))

    @property
    def solid(self) -> Array:
        grids = (itertools.product(*map(np.linspace, low, high, _SAMPLES)) for low, high in self.blocks)
        return np.array(list(itertools.chain(*grids)))


_CASE = Shape((((0.02, 0.02, 0.2), (0.98, 0.98, 0.45)), ((0.02, 0.02, 0.7), (0.98, 0.98, 0.98))))
_TABLE = Shape((((0.05, 0.03, 0.95), (0.95, 0.35, 0.99)), ((0.05, 0.65, 0.95), (0.95, 0.97, 0.99))))
_BACKREST: Block = ((0.05, 0.12, 0.6), (0.15, 0.88, 0.95))
_SEAT = Shape((((0.1, 0.06, 0.4), (0.94, 0.94, 0.48)), _BACKREST), air=(0.42, 0.76), is_boxy=False)
_CORNER_SEAT = Shape((((0.1, 0.06, 0.3), (0.4, 0.94, 0.48)), _BACKREST), air=(0.42, 0.9), is_boxy=False)
# A square of these shares is, on average over all directions, as wide as the circle in the box.
_ROUND = Shape(
    (((0.2, 0.2, 0.3), (0.8, 0.8, 0.5)), ((0.13, 0.13, 0.6), (0.87, 0.87, 0.97))),
    bounds=((0.1, 0.1, 0), (0.9, 0.9, 1)),
    is_boxy=False,
    is_opaque=False,
)
_OPEN = Shape(_CASE.blocks, is_boxy=False, is_opaque=False)


def shape_of(kind: Category) -> Shape:
    labels = label_set()
    is_hollow = kind.name in labels.having("hollow")
    if kind.name in labels.having("round"):
        return _ROUND
    if kind.name in labels.having("high_backed"):
        return _CORNER_SEAT if is_hollow else _SEAT
    if is_hollow:
        return _TABLE
    is_closed = kind.collides and kind.backs_to_wall and kind.name not in labels.having("see_through")
    return _CASE if is_closed else _OPEN
