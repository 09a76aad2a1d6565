"""An empty room, as the solver needs it: its outline, its doors and windows, and what must stay clear."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim_export.pose import Array, Vec2
from sim_export.world import Door
from vipscene_core.catalogue.rooms import RoomKind
from vipscene_core.layout import Opening, Room
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.polygons import edges
from vipscene_core.prompt.brief import RoomWish, Shape
from vipscene_core.shell.areas import opening_boxes

_DOOR_SPACE = 0.25  # metres beyond the leaf's sweep
_WINDOW_SPACE, _OVER_SILL = 0.5, 0.1  # metres: nothing this near a window rises more than this above its sill
_TRIM = 0.09  # metres beside an opening that its frame takes
FROM_CORNER = 0.16
"""Metres between a door and the corner beside it."""
_WINDOW_WALL = 1.1  # metres of wall that a window needs
_DOORWAY_SPACE = 1.0  # metres before a doorway, however wide
_CUT_CORNER = 0.35  # the chance that a room which is large enough is not a rectangle
L_NOTCH = 0.42
"""Of each side, that an L-shaped room lacks."""
_U_NOTCH = (0.32, 0.5)  # of its length and width, that a U-shaped room lacks
_LEAST_FOR_CUT, _LEAST_FOR_U = 11.0, 40.0  # square metres


@dataclass(frozen=True)
class Site:
    room: Room
    doors: OrientedBox
    windows: OrientedBox

    @classmethod
    def of(cls, room: Room, neighbours: Sequence[Opening] = ()) -> Site:
        """`neighbours` are the doors that other rooms list in its walls."""
        doors = opening_boxes(room.but(openings=(*room.openings, *neighbours), outdoor=False), windows=False)
        return cls(room, doors, opening_boxes(room, windows=True))

    @property
    def passages(self) -> tuple[Door, ...]:
        ends = [self.doors.point(-self.doors.half[:, 0], side * self.doors.half[:, 1]).tolist() for side in (1, -1)]
        return tuple(((a[0], a[1]), (b[0], b[1])) for a, b in zip(*ends, strict=True))

    @property
    def zones(self) -> OrientedBox:
        leaves = max((each.width for each in self.room.openings if each.kind == "door"), default=0.0)
        depths = np.minimum(2 * self.doors.half[:, 1], max(leaves, _DOORWAY_SPACE))
        sweeps = self.doors.ahead(depths + _DOOR_SPACE, _TRIM)
        light = self.windows.ahead(_WINDOW_SPACE, 0.02)
        return OrientedBox.joined(
            [sweeps.spanning(sweeps.bottom, sweeps.top + _TRIM), light.spanning(light.bottom + _OVER_SILL, light.top)]
        )


def lacking_share(shape: Shape | None, area: float) -> float:
    """Of its bounding rectangle. A small room is given no U, whose arms would be too narrow to furnish."""
    return L_NOTCH**2 if shape == "L" else math.prod(_U_NOTCH) if shape == "U" and area >= _LEAST_FOR_U else 0.0


def outline(length: float, width: float, rng: np.random.Generator, shape: Shape | None) -> tuple[Vec2, ...]:
    """A rectangle from the origin. With no `shape`, a far corner may be cut out or cut off."""
    corners = [(0.0, 0.0), (length, 0.0), (length, width), (0.0, width)]
    if shape == "L":
        x, y = round(length * (1 - L_NOTCH), 2), round(width * (1 - L_NOTCH), 2)
        corners[2:3] = [(length, y), (x, y), (x, width)]
    elif lacking_share(shape, length * width):
        x, y = round(length * (1 - _U_NOTCH[0]) / 2, 2), round(width * (1 - _U_NOTCH[1]), 2)
        corners[3:3] = [(length - x, width), (length - x, y), (x, y), (x, width)]
    elif shape is None and length * width > _LEAST_FOR_CUT and rng.random() < _CUT_CORNER:
        x, y = (round(side * rng.uniform(0.2, 0.32), 2) for side in (length, width))
        notch = [(length - x, width - y)] if rng.random() < 0.75 else []
        corners[2:3] = [(length, width - y), *notch, (length - x, width)]
        if rng.random() < 0.5:
            corners = [(length - x, y) for x, y in reversed(corners)]
    return tuple((round(x, 3), round(y, 3)) for x, y in corners)


def windows_in(
    room: Room, walls: Sequence[Array], wish: RoomWish, kind: RoomKind, rng: np.random.Generator
) -> list[Opening]:
    """In the longer of some (2, 2) stretches of outer wall, but not in the west one if rows look at that."""
    walls = [wall for wall in walls if math.dist(*wall) > _WINDOW_WALL and not (kind.front and not wall[:, 0].any())]
    walls.sort(key=lambda wall: -math.dist(*wall) * rng.uniform(0.7, 1.3))
    usual = min(kind.windows, 1 + int(room.polygon.area * rng.uniform(0.6, 1.4) // 16))
    windows, openings = usual if wish.windows is None else wish.windows, []
    for index, (start, end) in enumerate(walls[:windows]):
        count, span = len(range(index, windows, len(walls))), math.dist(start, end)
        usual_width = rng.uniform(1.1, 1.6) * (0.6 if kind.sill > 1.2 else 1)
        width = round(min(usual_width * wish.window_scale, 0.6 * span / count), 2)
        height = round(min(2.15, room.height - 0.25) - kind.sill, 2)
        for share in (np.arange(count) + 0.5) / count if width >= 0.3 and height >= 0.3 else ():
            position = tuple((start + share * (end - start)).round(3))
            openings.append(Opening(kind="window", position=position, width=width, sill=kind.sill, height=height))
    return openings


def with_openings(room: Room, wish: RoomWish, kind: RoomKind, door_width: float, rng: np.random.Generator) -> Room:
    """A door near one end of the south wall, any further ones in the shortest walls, and windows in the others."""
    if room.outdoor:
        return room
    length = max(x for x, _ in room.outline)
    near = min(FROM_CORNER + door_width / 2 + rng.choice([0, 0, 0.65]) * (length > 3.5), length / 2)
    first = length - near if kind.front or rng.random() < 0.5 else near
    doors = 1 if wish.doors is None else wish.doors
    openings = [Opening(kind="door", position=(round(first, 3), 0), width=door_width)][:doors]
    walls = [wall for wall in edges(room.polygon) if wall[:, 1].any() and math.dist(*wall) > _WINDOW_WALL]
    walls = [wall for wall in walls if wall[:, 0].any() or not kind.front]
    walls.sort(key=lambda wall: -math.dist(*wall))
    for start, end in [walls.pop() for _ in range(min(doors - 1, len(walls) - 1))]:
        openings.append(Opening(kind="door", position=tuple(((start + end) / 2).round(3)), width=door_width))
    return room.but(openings=(*openings, *windows_in(room, walls, wish, kind, rng)))
