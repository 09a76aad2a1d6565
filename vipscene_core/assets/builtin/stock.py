"""Goods that are drawn on a design's shelves as a part of it. The whole collides as one box."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field, with_config

from vipscene_core.assets.builtin.sketch import Sketch, Span, corners, fit, inset, length, middle, split
from vipscene_core.assets.builtin.solids import Solid
from vipscene_core.catalogue.entries import STRICT, Length, Size

_SHELF = (0.4, 0.5)  # of the design's depth and width, that a box spans to be a shelf
_LEAST_HEIGHT = 0.08  # metres over a shelf, for it to hold anything
_PLAY = 0.04  # of a lot's or an item's share, that is left between it and the next
_PALLET = 0.13  # metres high
_MOST_LOTS, _MOST_ITEMS = 9, 6  # along one shelf, and along each side of a lot


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class Stock:
    goods: str
    """The roles from which each lot draws one."""
    item: Size
    """About how large one item is."""
    lot: Length
    """Metres of shelf that hold one kind of item."""
    label: str | None = None
    """The role of a label on each item's front."""
    pallet: str | None = None
    """The role of a pallet under each lot. The lowest pallets stand on the floor."""
    tiers: Annotated[int, Field(ge=1, le=_MOST_ITEMS)] = 1
    """The most items on top of each other."""
    full: Annotated[float, Field(gt=0, le=1)] = 1.0
    """The chance that a lot above the lowest shelf is there."""
    seed: Annotated[int, Field(ge=0)] = 0


def _shelves(s: Sketch, *, from_floor: bool) -> Iterator[tuple[Span, Span, Span]]:
    """The space over each shelf, from the lowest up."""
    least = np.multiply(_SHELF, (s.depth, s.width))
    boards = [
        solid for solid in s.bodies[0].solids if solid.kind == "box" and ((solid.end - solid.start)[:2] >= least).all()
    ]
    boards.sort(key=lambda solid: solid.start[2])
    if boards and from_floor:
        boards.insert(0, Solid("box", boards[0].start * (1, 1, 0), boards[0].end * (1, 1, 0)))
    for board, ceiling in zip(boards, [*(each.start[2] for each in boards[1:]), s.height], strict=False):
        if ceiling - board.end[2] >= _LEAST_HEIGHT:
            x, y, z = zip(board.start.tolist(), board.end.tolist(), strict=True)
            yield inset(x, _PLAY * length(x)), inset(y, _PLAY * length(y)), (z[1], float(ceiling))


def _lot(s: Sketch, stock: Stock, x: Span, y: Span, z: Span, rng: np.random.Generator) -> None:
    if stock.pallet and length(z) > 2 * _PALLET:
        s.trim(stock.pallet, x, y, (z[0], z[0] + _PALLET))
        z = z[0] + _PALLET, z[1]
    role = str(rng.choice(stock.goods.split()))
    depth, width, height = (np.array(stock.item) * rng.uniform(0.65, 1.35, 3)).tolist()
    tiers = fit(length(z), height, stock.tiers)
    load = z[0], z[0] + min(tiers * height, (1 - 2 * _PLAY) * length(z))
    rows = split(x, fit(length(x), depth, _MOST_ITEMS), _PLAY * min(depth, length(x)))
    for across in split(y, fit(length(y), width, _MOST_ITEMS), 2 * _PLAY * min(width, length(y))):
        for up in split(load, tiers, _PLAY * length(load) / tiers):
            for row in rows:
                s.trim(role, row, across, up)
            if stock.label:
                patch = middle(up) - length(up) / 5, middle(up) + length(up) / 8
                s.panel(stock.label, (x[1], x[1] + 0.003), inset(across, length(across) / 5), patch)


def add_stock(s: Sketch, stock: Stock) -> None:
    rng = np.random.default_rng(stock.seed)
    for level, (x, y, z) in enumerate(list(_shelves(s, from_floor=bool(stock.pallet)))):
        for lot in split(y, fit(length(y), stock.lot, _MOST_LOTS), _PLAY * min(stock.lot, length(y))):
            if not level or rng.random() < stock.full:
                _lot(s, stock, x, lot, z, rng)
    s.bodies[0].solids = [Solid("box", *corners(s.x, s.y, s.z))]
