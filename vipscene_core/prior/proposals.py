"""Where a piece might go, and how good each spot is before anything else is in the way."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import ArrayLike

from sim_export.pose import Array, Vec3
from vipscene_core.layout import WALL
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.polygons import edges
from vipscene_core.model.relations import corners_of, middle_of
from vipscene_core.prior.pieces import Piece

SKIRTING = 0.02  # metres between furniture and the wall
IDEAL, FAIR, ODD = 6.0, 3.8, -0.5
"""Merits: of just the spot that a constraint means, of the least that does, and below which a person would wonder."""
_JOINT = 0.004  # metres between the units of a run
_AISLE = 1.15  # metres between the rows' ends and the walls, less what gaps in the rows give
_MOST_SPOTS = 400  # of one kind, however large the room


@dataclass(frozen=True)
class Spots:
    table: Array
    """(n, 4): x, y, yaw and merit."""

    @classmethod
    def of(cls, centre: ArrayLike, yaw: ArrayLike, merit: ArrayLike) -> Spots:
        """(n, 2) centres, with one value or n of each of the rest."""
        centres = np.asarray(centre).reshape(-1, 2)
        table = np.empty((len(centres), 4))
        table[:, :2], table[:, 2], table[:, 3] = centres, yaw, merit
        return cls(table)

    @classmethod
    def joined(cls, sets: Iterable[Spots]) -> Spots:
        return cls(np.concatenate([np.empty((0, 4)), *(each.table for each in sets)]))

    @property
    def centre(self) -> Array:
        return self.table[:, :2]

    @property
    def yaw(self) -> Array:
        return self.table[:, 2]

    @property
    def merit(self) -> Array:
        return self.table[:, 3]

    def turned_about(self) -> Spots:
        return Spots.of(self.centre, self.yaw + math.pi, self.merit)


def along_walls(piece: Piece, room: shapely.Polygon, marks: Array, rng: np.random.Generator) -> Iterator[Spots]:
    """With its back to each wall: in its corners, at its middle, in line with each of (k, 2) marks, and all along."""
    gap = 0.0 if piece.support == WALL else SKIRTING
    depth, width = piece.size[0] / 2 + gap, piece.size[1] / 2 + SKIRTING
    base = {"centred": 2.0, "wall": 2.0, "corner": 2.0, "edge": 1.5, "middle": -2.0}[piece.placement.place]
    step, corners = max(0.1, room.length / _MOST_SPOTS), corners_of(room)
    for start, end in edges(room):
        length = math.dist(start, end)
        if length < 2 * width:
            continue
        along = (end - start) / length
        inwards = along[::-1] * (-1, 1)
        lined_up = (marks - start) @ along
        sweep = np.arange(width + step * rng.random(), length - width, step)
        offsets = np.concatenate([lined_up, (width, length - width, length / 2), sweep]).clip(width, length - width)
        centres = start + offsets[:, None] * along + depth * inwards
        cornered = np.linalg.norm(centres[:, None] - corners, axis=-1).min(axis=1) < math.hypot(depth, width) + 0.02
        merit = base + 0.9 * (np.arange(len(offsets)) < len(lined_up))
        if piece.placement.place == "centred" or piece.support == WALL:
            merit += 0.8 - 1.6 * np.abs(offsets - length / 2) / max(length / 2, 1)
        else:
            merit += cornered * (1.0 if piece.placement.place == "corner" or piece.placement.run else 0.3)
        yield Spots.of(centres, math.atan2(inwards[1], inwards[0]), merit)


def in_the_open(piece: Piece, room: shapely.Polygon, turn: float) -> Iterator[Spots]:
    """On a grid about the room's middle, squared to the direction `turn`."""
    step = max(0.25, math.sqrt(room.area / _MOST_SPOTS))
    reach = np.arange(-(count := int(shapely.minimum_bounding_radius(room) / step) + 1), count + 1) * step
    frame = OrientedBox.at(middle_of(room), turn, (1, 1, 1))[0]
    grid = frame.point(*(axis.ravel() for axis in np.meshgrid(reach, reach)))
    grid = grid[shapely.contains_xy(room, *grid.T)]
    off_centre = np.linalg.norm(grid - frame.centre, axis=1) / math.sqrt(room.area)
    merit = 3 - 5 * off_centre if piece.placement.place == "middle" else -3 + 2 * off_centre
    is_long = np.ptp(shapely.get_coordinates(room) @ frame.left) > np.ptp(shapely.get_coordinates(room) @ frame.front)
    for quarter in range(4 if piece.kind.has_front else 2):
        lengthwise = (quarter % 2 == 0) == (is_long == (piece.size[1] > piece.size[0]))
        yield Spots.of(grid, turn + quarter * math.pi / 2, merit + 0.6 * lengthwise)


def at_random(room: shapely.Polygon, rng: np.random.Generator) -> Spots:
    """Anywhere on the floor, at any angle."""
    points = rng.uniform(room.bounds[:2], room.bounds[2:], (_MOST_SPOTS, 2))
    points = points[shapely.contains_xy(room, *points.T)]
    return Spots.of(points, rng.uniform(-math.pi, math.pi, len(points)), FAIR)


def sides_for_rows(rows: int, columns: int, size: Vec3, gaps: tuple[float, float]) -> tuple[float, float]:
    """The least length, and the width, of a room in which `in_rows` sets out just so many rows and columns."""
    aisle, side = gaps
    width = (columns + 0.6) * (size[1] + side) + 2 * max(_AISLE - side, 0.3) - side
    return rows * (size[0] + aisle) + 2 * _AISLE, width


def in_rows(piece: Piece, count: int, gaps: tuple[float, float], room: shapely.Polygon, head: float) -> Spots:
    """A block of `count` with their backs to the west wall, `head` metres from it or more. Its first spots are best."""
    west, south, east, north = room.bounds
    aisle, side = gaps
    pitch = piece.size[0] + aisle, piece.size[1] + side
    most = max(int((north - south - 2 * max(_AISLE - side, 0.3) + side) // pitch[1]), 1)
    rows = math.ceil(count / most)
    columns = math.ceil(count / rows)
    first = west + max(head, (east - west - rows * pitch[0] + aisle / 3) / 2) + piece.size[0] / 2
    row, column = np.divmod(np.arange((rows + 1) * columns), columns)
    centres = np.c_[first + row * pitch[0], (south + north) / 2 + (column - (columns - 1) / 2) * pitch[1]]
    return Spots.of(centres, 0.0, IDEAL + 3 - 2 * row / (rows + 1))


def in_a_run(piece: Piece, run: OrientedBox) -> Iterator[Spots]:
    """Side to side with each unit that is placed."""
    depth, width = piece.size[0] / 2, piece.size[1] / 2
    for side in (-1, 1):
        yield Spots.of(run.point(depth - run.half[:, 0], side * (run.half[:, 1] + width + _JOINT)), run.yaw, IDEAL + 2)
