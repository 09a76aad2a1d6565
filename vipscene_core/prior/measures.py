"""The widths of doors, corridors and aisles, and the ceiling's height: as stated, or as suits building and robot."""

from __future__ import annotations

from dataclasses import replace

from sim_export.errors import BadInputError
from sim_export.reachability import PLANNER_MARGIN
from sim_export.world import Robot
from vipscene_core.catalogue.rooms import RoomKind, building_kinds
from vipscene_core.prior.patterns.units import layout_of
from vipscene_core.prior.programme import kind_of
from vipscene_core.prior.special_openings import DOCK_HEIGHT
from vipscene_core.prompt.brief import HALLWAY, Brief, RoomWish

_DOOR = 0.9  # metres
_BESIDE_ROBOT = {"door": 0.4, "aisle": 0.55, "corridor": 1.0}  # metres by which each is wider than the robot by default
_CORRIDOR_LENGTH = 18.0  # metres, of a building's that is asked for by itself
_LEAF = 0.1  # metres of a door's width that its open leaf takes
_OVER_DOCK = 0.6  # metres of wall, for its shutter


def _usual(what: str, width: float, robot: Robot) -> float:
    return round(max(width, 2 * robot.radius + _BESIDE_ROBOT[what]), 2)


def door_width(robot: Robot, wish: RoomWish) -> float:
    return wish.door_width or _usual("door", _DOOR, robot)


def aisle_width(robot: Robot, wish: RoomWish, kind: RoomKind) -> float:
    return wish.aisle or _usual("aisle", kind.aisle, robot)


def narrowest_aisle(robot: Robot) -> float:
    return _usual("aisle", 0, robot)


def corridor_width(brief: Brief, robot: Robot) -> float | None:
    """Where the prompt gives none. A home's follows from its doors."""
    building = building_kinds().get(str(brief.building))
    return _usual("corridor", building.corridor.width, robot) if building and building.corridor else None


def ceiling_height(brief: Brief, index: int, area: float) -> float:
    """A larger hall is higher, and so is a room with docks."""
    wish, kind = brief.rooms[index], kind_of(brief, index)
    if stated := wish.size[2] if wish.size and len(wish.size) > 2 else wish.height:
        return stated
    heights = [kind.height, *(height for least, height in kind.heights if area >= least)]
    heights += [building_kinds()[brief.building].height] if brief.building else []
    has_docks = any(each.pattern == "docks" for each in layout_of(brief, index, kind, area))
    return max(*heights, (DOCK_HEIGHT + _OVER_DOCK) * has_docks)


def _refuse_if_too_narrow(wish: RoomWish, robot: Robot) -> None:
    least = 2 * (robot.radius + PLANNER_MARGIN)
    corridor = wish.width if wish.kind == HALLWAY else None
    for name, width, lost in (
        ("doors", wish.door_width, _LEAF),
        ("aisles", wish.aisle, 0),
        ("a corridor", corridor, 0),
    ):
        if width and width < least + lost - 1e-9:
            raise BadInputError(
                f"a robot of radius {robot.radius:g} m cannot pass {name} {width:g} m wide; ask for "
                f"{least + lost:.2f} m or more, give a smaller --robot-radius, or pass --no-require-access"
            )


def with_usual_measures(brief: Brief, robot: Robot) -> Brief:
    """With the widths of doors that the kinds of room and building have, where the prompt gives none."""
    building = building_kinds().get(str(brief.building))

    def measured(index: int, wish: RoomWish) -> RoomWish:
        if robot.require_access:
            _refuse_if_too_narrow(wish, robot)
        usual = max(kind_of(brief, index).door_width, building.door_width if building else 0)
        wish = replace(wish, door_width=wish.door_width or _usual("door", usual, robot))
        is_bare_corridor = len(brief.rooms) == 1 and wish.kind == HALLWAY and not (wish.size or wish.area)
        if is_bare_corridor and (width := wish.width or corridor_width(brief, robot)) and brief.building:
            return replace(wish, size=(wish.length or _CORRIDOR_LENGTH, width))
        return wish

    return replace(brief, rooms=tuple(measured(index, wish) for index, wish in enumerate(brief.rooms)))
