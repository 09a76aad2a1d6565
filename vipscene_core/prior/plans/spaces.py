"""How much floor each room of a plan needs, and in what proportions."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim_export.pose import Vec2
from sim_export.world import Robot
from vipscene_core.catalogue import categories
from vipscene_core.layout import FLOOR
from vipscene_core.prior.empty_rooms import sides_of
from vipscene_core.prior.furnishing import BESIDE_ROBOT, contents, usual_area
from vipscene_core.prior.measures import corridor_width, door_width
from vipscene_core.prior.pieces import USUAL
from vipscene_core.prior.plans.scheme import Scheme
from vipscene_core.prompt.brief import HALLWAY, Brief
from vipscene_core.shell.walls import THICKNESS

_SLACK = 1.08  # on a room's usual area, since the plan decides where its doors are
_NARROWEST = 1.7  # metres
_LEAST_OF_SQUARE = (0.68, 0.92)  # the range of a room's least side, as a share of its side if it were square
_BESIDE_DOOR = (0.4, 0.75)  # metres that a hallway is wider than its doors; the most has room for a shoe rack
_PASSED_THROUGH, _FOR_NO_HALLWAY = (1.05, 1.3), 0.2  # on the area of a room that others may open off, and that all do
_HALL_SHARE = 0.1  # of a building's stated area


@dataclass(frozen=True)
class Need:
    """Of a room, between its walls."""

    area: float
    least_side: float

    def times(self, factor: float) -> Need:
        """A smaller room gets squarer before it gets narrower, since its furniture does not shrink."""
        area = self.area * factor
        return Need(area, min(self.least_side * math.sqrt(max(factor, 1)), _LEAST_OF_SQUARE[1] * math.sqrt(area)))


@dataclass(frozen=True)
class Space:
    """Of a room, between the centre lines of its walls."""

    room: int
    area: float
    least_side: float
    """A hallway's is its width."""
    sides: Vec2 | None = None
    """Where they are fixed."""
    notch: bool = False
    """It is to be L-shaped."""


def need_of(brief: Brief, index: int, robot: Robot, seed: int) -> Need:
    """Its deepest piece leaves the robot a way past."""
    pieces, wish = contents(brief, index, seed), brief.rooms[index]
    area = wish.area or (math.prod(wish.size[:2]) if wish.size else _SLACK * usual_area(brief, index, pieces, robot))
    deepest = max((piece.size[0] for piece in pieces if piece.stands and piece.weight >= USUAL), default=0.0)
    low, high = (share * math.sqrt(area) for share in _LEAST_OF_SQUARE)
    return Need(area, min(max(deepest + 2 * robot.radius + BESIDE_ROBOT, low, _NARROWEST), high))


def shared_out(scheme: Scheme, needs: Sequence[Need]) -> list[Need]:
    """A building's stated area among those of its rooms that have none, in proportion to their needs."""
    if not (total := scheme.stated_area):
        return list(needs)
    rooms = {i: wish for i, wish in enumerate(scheme.brief.rooms[: len(needs)]) if not scheme.is_annexed(i)}
    stated = [index for index, wish in rooms.items() if wish.area or wish.size]
    free = [index for index, wish in rooms.items() if index not in stated and wish.kind != HALLWAY]
    left = total * (1 - _HALL_SHARE * scheme.has_hallway) - sum(needs[index].area for index in stated)
    factor = max(left, len(free) * _NARROWEST**2) / (sum(needs[index].area for index in free) or 1)
    return [need.times(factor) if index in free else need for index, need in enumerate(needs)]


def _hallway(brief: Brief, index: int, robot: Robot, growth: float, rng: np.random.Generator) -> Space:
    """Wide enough to pass the deepest thing that is asked for in it."""
    wish, door = brief.rooms[index], max(door_width(robot, wish) for wish in brief.rooms)
    asked = [categories()[want.category] for want in brief.wants if want.room == index and want.count]
    depths = [kind.placement.size[0] + kind.placement.clearance for kind in asked if kind.supports[0] == FLOOR]
    beside = max(*depths, _BESIDE_DOOR[1]) if depths else rng.uniform(*_BESIDE_DOOR)
    width = (
        min(wish.size[:2])
        if wish.size
        else wish.width or round(max(door + beside, corridor_width(brief, robot) or 0) * growth, 2)
    )
    length = max(wish.size[:2]) if wish.size else wish.length or (wish.area and wish.area / width)
    sides = (length + THICKNESS, width + THICKNESS) if length else None
    return Space(index, 0.0, width + THICKNESS, sides)


def spaces_of(
    scheme: Scheme, needs: Sequence[Need], robot: Robot, hall_growth: float, rng: np.random.Generator
) -> list[Space]:
    spaces = []
    for index, wish in enumerate(scheme.brief.rooms):
        if scheme.has_hallway and index in (scheme.spine, scheme.ring):
            spaces.append(_hallway(scheme.brief, index, robot, hall_growth, rng))
            continue
        need = needs[index]
        is_passed_through = scheme.kind(index).circulation and scheme.is_domestic and not wish.usual_area
        if is_passed_through and not (wish.area or scheme.stated_area):
            need = need.times(rng.uniform(*_PASSED_THROUGH) + _FOR_NO_HALLWAY * (index == scheme.spine))
        sides, is_stated = sides_of(scheme.brief, index, need.area, rng)
        fixed = (sides[0] + THICKNESS, sides[1] + THICKNESS) if is_stated or wish.shape else None
        area = (math.sqrt(need.area) + THICKNESS) ** 2
        spaces.append(Space(index, area, need.least_side + THICKNESS, fixed, notch=wish.shape == "L"))
    return spaces
