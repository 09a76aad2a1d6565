"""How near a robot comes to people over an episode."""

from __future__ import annotations

import math

import numpy as np

from sim_export.people import BODY_RADIUS
from sim_export.pose import Array

_ZONES = {"intimate": 0.45, "personal": 1.2, "social": 3.6}  # metres between bodies: the outer edges of Hall's zones


class Proxemics:
    def __init__(self, robot_radius: float) -> None:
        self._radii = robot_radius + BODY_RADIUS
        self.info = {"distance_to_person": math.inf, "min_distance_to_person": math.inf, "person_collisions": 0}
        self.info |= {f"time_in_{zone}_space": 0.0 for zone in _ZONES}

    def add(self, position: Array, people: Array, seconds: float) -> bool:
        """Count some seconds at a position, and say whether the robot touches somebody there."""
        if not len(people):
            return False
        info, gap = self.info, max(0.0, float(np.hypot(*(people[:, :2] - position).T).min()) - self._radii)
        info["distance_to_person"], info["min_distance_to_person"] = gap, min(gap, info["min_distance_to_person"])
        info["person_collisions"] += gap == 0
        if zone := next((zone for zone, edge in _ZONES.items() if gap < edge), None):
            info[f"time_in_{zone}_space"] += seconds
        return gap == 0
