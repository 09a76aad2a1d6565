"""The front of a room, from which its arrangements are laid out."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.polygons import edges
from vipscene_core.prior.site import Site
from vipscene_core.prior.special_openings import docks_among

APRON = 3.0
"""Metres before a dock door that are kept clear."""
_BESIDE_DOCK = 0.7  # and on each side of one
_ENDLESS = 1e4  # metres


@dataclass(frozen=True)
class Front:
    walls: Array
    """(n, 2, 2): the ends of the room's walls. The front one is first, and the others follow from the longest down."""
    entrance: Array
    """(2,): the middle of its docks or of its widest door."""
    docks: OrientedBox
    has_board: bool
    """Those who sit in its rows look at the front."""

    @classmethod
    def of(cls, site: Site, *, has_board: bool) -> Front:
        """The wall with the docks, or else with the widest door, or else the longest. A board is on the west one."""
        walls, docks = edges(site.room.polygon), site.doors[docks_among(site.doors)]
        walls = walls[np.argsort(-np.linalg.norm(walls[:, 1] - walls[:, 0], axis=1), kind="stable")]
        ways_in = docks if len(docks) else site.doors[np.argsort(-site.doors.half[:, 1], kind="stable")[:1]]
        points = ways_in.centre if len(ways_in) else walls[:1].mean(axis=1)
        nearest = shapely.distance(shapely.linestrings(walls), shapely.Point(points[0])).argmin()
        front = (walls[:, 0, 1] - walls[:, 1, 1]).argmax() if has_board else nearest
        return cls(
            np.r_[walls[front : front + 1], np.delete(walls, front, axis=0)], points.mean(axis=0), docks, has_board
        )

    @property
    def inwards(self) -> float:
        """The direction from the front wall into the room."""
        start, end = self.walls[0]
        return math.atan2(end[0] - start[0], start[1] - end[1])

    @property
    def aprons(self) -> OrientedBox:
        return self.docks.ahead(APRON, _BESIDE_DOCK)

    def strip(self, near: float, far: float) -> shapely.Polygon:
        """The floor between two distances from the line of the front wall."""
        wall = OrientedBox.at(self.walls[0, 0], self.inwards, (0, _ENDLESS, 1))
        return wall.part((near + far) / 2, 0, far - near, _ENDLESS).footprint
