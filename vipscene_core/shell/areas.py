"""Rooms and their openings as plain geometry, for placing, Access and the maps."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from sim_export.occupancy import STEP
from sim_export.world import Area
from vipscene_core.layout import Room
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.shell.openings import gaps_of


def areas_of(rooms: Sequence[Room]) -> tuple[Area, ...]:
    doors = defaultdict(list)
    for gap in gaps_of(rooms):
        if gap.kind != "window" and gap.z[0] < STEP:
            (x0, y0), (x1, y1) = gap.edge.to_world([(along, 0) for along in reversed(gap.along)]).tolist()
            doors[gap.room].append(((x0, y0), (x1, y1)))
    return tuple(Area(room.outline, room.height, tuple(doors[index])) for index, room in enumerate(rooms))


def opening_boxes(room: Room, *, windows: bool) -> OrientedBox:
    """Its windows, or else its doors, as thin boxes on the wall, facing into the room."""
    gaps = [gap for gap in gaps_of([room]) if (gap.kind == "window") == windows]
    centres = [gap.edge.to_world((sum(gap.along) / 2, -0.005)) for gap in gaps]
    sizes = np.reshape([(0.01, gap.along[1] - gap.along[0], gap.z[1] - gap.z[0]) for gap in gaps], (-1, 3))
    return OrientedBox.at(
        centres, [gap.edge.pose.rpy[2] - math.pi / 2 for gap in gaps], sizes, [gap.z[0] for gap in gaps]
    )
