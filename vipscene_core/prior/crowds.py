"""Large numbers of one thing, set out all at once in blocks with aisles, where a search for each would take minutes."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from sim_export.pose import Array
from sim_export.world import Robot
from vipscene_core.catalogue.rooms import RoomKind
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.prior.pieces import ASKED_FOR, Piece

_LEAST = 20  # alike pieces from which they are a crowd; fewer look better along the walls
_LEAST_SCATTERED = 80  # and from which they are one although they were to lie about
_SIDE_GAP = 0.05  # metres between neighbours
_BESIDE_ROBOT = 0.4  # metres that an aisle is wider than the robot
_ROUND_BLOCKS = 0.45  # metres that the way along the walls is wider than an aisle, for doors and what stands there
_BLOCK_WIDTH = 7.0  # metres of a row after which an aisle crosses it
_DEEPEST = 6  # pieces that may stand one behind the other with no aisle, where the room is tight


@dataclass(frozen=True)
class Crowd:
    """Alike pieces that stand on the floor, and that no constraint ties to anything."""

    pieces: tuple[Piece, ...]
    aisle: float

    @property
    def area(self) -> float:
        """Square metres, with an aisle before each row."""
        depth, width, _ = self.pieces[0].size
        return len(self.pieces) * (depth + self.aisle) * (width + _SIDE_GAP) * (1 + self.aisle / _BLOCK_WIDTH)

    def columns(self, south: float, north: float) -> Array:
        width = self.pieces[0].size[1]
        return _spaced(north - south, width, max(int(_BLOCK_WIDTH / width), 1), self.aisle) + south

    def rows(self, length: float, deep: int) -> Array:
        """Only what needs no space before it may stand `deep` rows to an aisle."""
        first = self.pieces[0]
        is_used = first.placement.clearance > 0 or first.kind.seat is not None
        return _spaced(length, first.size[0], 1 if is_used else deep, self.aisle)


def _spaced(length: float, side: float, together: int, aisle: float) -> Array:
    """The middles of as many pieces as fit a length, with an aisle after each so many."""
    index = np.arange(max(int((length + _SIDE_GAP) / (side + _SIDE_GAP)), 0))
    middles = side / 2 + index * (side + _SIDE_GAP) + index // together * (aisle - _SIDE_GAP)
    return np.asarray(middles[middles + side / 2 <= length])


def crowds_of(pieces: Sequence[Piece], kind: RoomKind, robot: Robot) -> list[Crowd]:
    """Those that the room's kind sets in rows of its own are no crowd."""
    followed = {partner for piece in pieces for partner in piece.partners}
    alike = defaultdict(list)
    for piece in pieces:
        is_free = not (piece.given or piece.constraints or piece in followed or piece.category in kind.rows)
        if piece.stands and piece.weight >= ASKED_FOR and is_free:
            alike[piece.category, piece.size].append(piece)
    way = 2 * robot.radius + _BESIDE_ROBOT
    large = (group for group in alike.values() if len(group) >= (_LEAST_SCATTERED if group[0].scattered else _LEAST))
    return [Crowd(tuple(group), max(way, group[0].placement.clearance + _SIDE_GAP)) for group in large]


def area_for(crowds: Sequence[Crowd]) -> float:
    """Square metres of a room that holds them, with the way along its walls."""
    border = max((crowd.aisle + _ROUND_BLOCKS for crowd in crowds), default=0.0)
    return (math.sqrt(sum(crowd.area for crowd in crowds)) + 2 * border) ** 2


def blocks(crowds: Sequence[Crowd], room: shapely.Polygon) -> Iterator[tuple[Crowd, OrientedBox]]:
    """Each crowd's spots, the best first: its own band of the room, from west to east, and then the rest of it."""
    border = max((crowd.aisle + _ROUND_BLOCKS for crowd in crowds), default=0.0)
    west, south, east, north = np.add(room.bounds, (border, border, -border, -border))
    columns = [crowd.columns(south, north) for crowd in crowds]
    counts = [math.ceil(len(crowd.pieces) / max(len(ys), 1)) for crowd, ys in zip(crowds, columns, strict=True)]
    for deep in range(1, _DEEPEST + 1):
        rows = [crowd.rows(east - west, deep) for crowd in crowds]
        bands = [
            xs[count - 1] + xs[0] + crowd.aisle if count <= len(xs) else math.inf
            for crowd, xs, count in zip(crowds, rows, counts, strict=True)
        ]
        if (spare := east - west + border - _ROUND_BLOCKS - sum(bands)) >= 0:
            break
    start = west + max(spare, 0) / 2
    for crowd, xs, ys, band in zip(crowds, rows, columns, bands, strict=True):
        ahead = xs[start + xs + xs[:1] <= east + 1e-9] + start
        behind = start - crowd.aisle - xs[start - crowd.aisle - xs - xs[:1] >= west]
        across = ys + (north - ys[-1:] - (ys[:1] - south)) / 2
        centres = np.stack(np.meshgrid(np.r_[ahead, behind], across, indexing="ij"), axis=-1)
        yield crowd, OrientedBox.at(centres, 0.0, crowd.pieces[0].size)
        start += band if band < math.inf else 0.0
