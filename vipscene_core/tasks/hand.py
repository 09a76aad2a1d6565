"""The arm and the parallel gripper for which episodes are solvable, and the straight moves that they have room for."""

from __future__ import annotations

import itertools
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim_export.pose import Array
from sim_export.world import Robot
from vipscene_core.tasks.episode import Arm, Grasp
from vipscene_core.tasks.site import Site, rounded

FINGER, PALM = (0.06, 0.01, 0.02), (0.06, 0.13, 0.05)
"""Metres along the approach, along the closing, and across both."""
FINGERTIP = 0.008
"""Metres by which the fingers reach past the grasp's position."""
PLAY = 0.02
"""Metres by which the open fingers are further apart than the grasp is wide."""
STAND_OFF = 0.12
"""Metres from which the hand comes straight at a grasp."""
OPENING = 0.1
"""Metres, as a Fetch's gripper has."""
_REACH = 0.6  # metres past the base's edge
_MARGIN = 0.004  # metres that are kept round the hand
_MESH = 0.02  # metres between the rays that stand for a moving box
_SQUARE = math.cos(math.radians(20))  # a face that is turned further from a finger slips out


def arm_of(robot: Robot) -> Arm:
    """It stands on a lift in the middle of the base."""
    return {"reach": round(robot.radius + _REACH, 3), "lowest": 0.1, "highest": 1.5, "opening": OPENING, "payload": 2.0}


def box_points(low: ArrayLike, high: ArrayLike) -> Array:
    """(n, 3), all over a box's faces."""
    ticks = [np.linspace(a, b, 2 + int((b - a) / _MESH)) for a, b in np.transpose([np.asarray(low), np.asarray(high)])]
    points = np.stack(np.meshgrid(*ticks), axis=-1)
    is_on_face = np.ones(points.shape[:3], bool)
    is_on_face[1:-1, 1:-1, 1:-1] = False
    return points[is_on_face]


@dataclass(frozen=True, eq=False)
class Hand:
    """The open gripper at a grasp."""

    position: Array
    approach: Array
    closing: Array
    width: float = 0.0

    @property
    def before(self) -> Array:
        """Where its straight approach begins."""
        return self.position - STAND_OFF * self.approach

    @cached_property
    def points(self) -> Array:
        """(n, 3), on its fingers and palm, from its `position`."""
        inner, root = (self.width + PLAY) / 2, FINGERTIP - FINGER[0]
        finger = box_points((root, inner, -FINGER[2] / 2), (FINGERTIP, inner + FINGER[1] + _MARGIN, FINGER[2] / 2))
        half = np.array([PALM[0] / 2, PALM[1] / 2, PALM[2] / 2]) + _MARGIN
        palm = box_points(-half, half) + np.array([root - PALM[0] / 2, 0, 0])
        axes = np.array([self.approach, self.closing, np.cross(self.approach, self.closing)])
        return np.vstack([finger, finger * (1, -1, 1), palm]) @ axes

    def as_json(self) -> Grasp:
        position, approach, closing = rounded([self.position, self.approach, self.closing])
        return {"position": position, "approach": approach, "closing": closing, "width": round(self.width, 3)}


def pinched(site: Site, hand: Hand, name: str, span: float) -> Hand | None:
    """Centred on what its fingers meet as they close from `span` apart, if that is two opposite faces of the model."""
    ways = np.array([hand.closing, -hand.closing])
    distances, owners, normals = site.colliders.first_hits(hand.position - ways * span / 2, ways)
    width = span - distances.sum()
    if (owners != name).any() or not 0 < width <= OPENING - PLAY or np.abs(normals @ hand.closing).min() < _SQUARE:
        return None
    return replace(hand, position=hand.position + hand.closing * (distances[0] - distances[1]) / 2, width=width)


def are_clear(site: Site, starts: Array, moves: Array, ignored: Collection[str] = ()) -> NDArray[np.bool_]:
    """For (..., n, 3) points and their moves, whether all n meet no model but those that are `ignored`."""
    starts, moves = np.broadcast_arrays(starts, moves)
    shares, owners, _ = site.colliders.first_hits(starts.reshape(-1, 3), moves.reshape(-1, 3))
    is_free = shares >= 1
    for name in ignored:
        is_free |= owners == name
    return np.asarray(is_free.reshape(starts.shape[:-1]).all(axis=-1))


def can_follow(site: Site, points: Array, waypoints: Sequence[Array], ignored: Collection[str] = ()) -> bool:
    """Whether (n, 3) points, given from a position, can go with it from one waypoint to the next."""
    return all(are_clear(site, points + start, end - start, ignored) for start, end in itertools.pairwise(waypoints))


def standing_spots(site: Site, points: Array, grasp: Array, before: Array, ignored: Collection[str] = ()) -> Array:
    """(n, 2): from where the arm reaches a grasp, and can bring points level from over the base to `before`."""
    arm = arm_of(site.world.robot)
    if not arm["lowest"] <= grasp[2] <= arm["highest"]:
        return np.empty((0, 2))
    spots = site.spots_near(grasp, arm["reach"] - 0.001)  # the grasp is rounded later
    shoulders = np.c_[spots, np.full(len(spots), before[2])]
    # The line alone rules out most spots, and cheaply.
    shoulders = shoulders[are_clear(site, shoulders[:, None], before - shoulders[:, None], ignored)]
    return shoulders[are_clear(site, shoulders[:, None] + points, before - shoulders[:, None], ignored), :2]
