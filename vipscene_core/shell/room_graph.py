"""Which rooms each door joins."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import shapely

from sim_export.occupancy import STEP
from vipscene_core.assets.builtin.sketch import length, middle
from vipscene_core.layout import Opening, Room
from vipscene_core.shell.openings import THROUGH, gaps_of


@dataclass(frozen=True)
class Passage:
    room: int
    """The one that lists it."""
    beyond: int | None
    """None for an entrance."""
    opening: Opening
    """At the middle of the wall's far side, as the room beyond would list it."""


def passages_of(rooms: Sequence[Room]) -> Iterator[Passage]:
    """One that both its rooms list comes twice."""
    tree = shapely.STRtree([room.polygon for room in rooms])
    for gap in (gap for gap in gaps_of(rooms) if gap.kind != "window" and gap.z[0] < STEP):
        ray = shapely.LineString(gap.edge.to_world([(middle(gap.along), out) for out in (0, THROUGH)]))
        beyond = next((int(index) for index in tree.query(ray, "intersects") if index != gap.room), None)
        start = shapely.Point(ray.coords[0])
        position = start.coords[0] if beyond is None else shapely.shortest_line(rooms[beyond].polygon, start).coords[0]
        opening = Opening(kind="doorway", position=position, width=max(length(gap.along), 0.2))
        yield Passage(gap.room, beyond, opening)
