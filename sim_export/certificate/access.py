"""The check Access: on the keep-out mask that Nav2 gets, a robot has somewhere to start and can get about."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np
import shapely
from scipy import ndimage

from sim_export.certificate.room_doors import opened_doors
from sim_export.certificate.verdict import Check, Finding
from sim_export.grid import Cells, Indices
from sim_export.occupancy import STEP, off_limits, sections
from sim_export.pose import Pose
from sim_export.reachability import REACHABLE_SHARE, Floor, Reach
from sim_export.world import SHELL, Robot, World

_ARM = 0.8  # metres past its own edge that a robot is taken to reach
_NEAR = 0.4  # metres past its own edge within which an object can be what shuts it out of a place
_POCKETS = 5  # the largest regions that are cut off, for each of which an object is blamed
_ROOMY = 0.05  # metres to spare at the origin, for it to be the start


def _lost_places(floor: Floor, reach: Reach) -> Iterator[Indices]:
    """The cells of each door that is shut, and of the largest regions that are cut off."""
    for door in reach.shut_doors:
        yield floor.grid.centred_in(shapely.LineString(door).buffer(floor.grid.resolution))
    if reach.share < REACHABLE_SHARE:
        pockets = np.argsort(-reach.sizes, kind="stable")[1 : 1 + _POCKETS]
        yield from (np.flatnonzero(reach.regions == number) for number in pockets if reach.sizes[number])


def _in_the_way(floor: Floor, reach: Reach, taken: Mapping[str, Indices], fixed: Cells) -> list[str]:
    """For each lost place, the smallest object near it without which the robot gets there, or else the smallest."""
    grid, blamed = floor.grid, []
    movable = sorted((name for name in taken if name != SHELL and len(taken[name])), key=lambda n: len(taken[n]))
    for place in _lost_places(floor, reach):
        distance = ndimage.distance_transform_edt(~grid.marked([place]), grid.resolution)
        near = [name for name in movable if distance.flat[taken[name]].min() < 2 * floor.radius + _NEAR]
        for name in near:
            others = grid.marked(cells for other, cells in taken.items() if other != name)
            if floor.reach(floor.fits(fixed | others)).main.flat[place].any():
                blamed.append(name)
                break
        else:
            blamed += near[:1]
    return list(dict.fromkeys(blamed))


def _start(floor: Floor, main: Cells, occupied: Cells) -> Pose:
    """The origin if it is free, since robots spawn there, or else the most open spot, facing the rest of the floor."""
    clearance = np.where(main & floor.rooms, floor.clearance(occupied), 0)
    origin = floor.grid.indices_at((0, 0))
    if len(origin) and clearance.flat[origin[0]] >= floor.radius + _ROOMY:
        return Pose()
    best = floor.grid.centres(np.flatnonzero(clearance == clearance.max()))
    x, y = best[np.linalg.norm(best - best.mean(axis=0), axis=1).argmin()].round(3).tolist()
    dx, dy = floor.grid.centres(np.flatnonzero(clearance)).mean(axis=0) - (x, y)
    return Pose((x, y, 0.0), (0.0, 0.0, round(float(np.arctan2(dy, dx)), 3) if np.hypot(dx, dy) > 0.1 else 0.0))


def _out_of_reach(world: World, floor: Floor, main: Cells) -> Iterator[Finding]:
    within = ndimage.distance_transform_edt(~main, floor.grid.resolution) <= floor.radius + _ARM
    for model in world.models:
        if model.collider_vertices and not model.mount and model.name != SHELL:
            corners = np.vstack(model.collider_vertices)[:, :2]
            if within.flat[floor.grid.indices_at(corners)].any():
                continue
            if not within.flat[floor.grid.touched_by([shapely.linestrings(corners).convex_hull])].any():
                yield Finding((model.name,), "is out of the robot's reach")


def check_access(world: World, robot: Robot) -> tuple[Check, Pose | None]:
    """The check, with the room doors opened; and a free pose to start from as they stand, if there is one."""
    if not world.areas:
        return Check.skipped("the world gives no room outlines"), None
    floor = Floor(world.areas, robot.radius)
    taken = {model.name: floor.grid.touched_by(sections(model, STEP, robot.height)) for model in world.models}
    at_start = floor.grid.marked(taken.values())
    opened = opened_doors(world)
    taken |= {door.name: floor.grid.touched_by(sections(door, STEP, robot.height)) for door in opened}
    solid, masked = floor.grid.marked(taken.values()), off_limits(floor.grid, world.areas, robot.height)
    occupied, faults = solid | masked, []
    reach = floor.reach(floor.fits(occupied))
    if not reach.share and masked.any():  # a glimpse of a room: the simulator has more free floor than the map
        faults.append(Finding((SHELL,), "too little floor was seen for the robot to start on the map"))
        occupied, masked = solid, np.zeros_like(masked)
        reach = floor.reach(floor.fits(occupied))
    if not reach.share:
        nowhere = Finding((SHELL,), f"has no free spot for a robot of radius {robot.radius:g} m")
        return Check("failed", REACHABLE_SHARE, 0.0, "of the floor", (nowhere,)), None
    for door in reach.shut_doors:
        faults.append(Finding((SHELL,), f"the robot cannot pass the door at {np.mean(door, axis=0).round(2).tolist()}"))
    if reach.share < REACHABLE_SHARE:
        faults.append(Finding((SHELL,), "the robot reaches too little of the floor", reach.share))
    if faults and robot.require_access:
        faults += [Finding((name,), "is in the robot's way") for name in _in_the_way(floor, reach, taken, masked)]
    far = list(_out_of_reach(world, floor, reach.main))
    offenders, notes = (faults, far) if robot.require_access else ([], faults + far)
    notes += [Finding((door.name,), "starts shut or ajar, and is taken as open") for door in opened]
    check = Check.from_findings(offenders, REACHABLE_SHARE, [reach.share], "of the floor", notes)
    if opened and (unopened := floor.reach(floor.fits(at_start | masked))).share:
        return check, _start(floor, unopened.main, at_start | masked)
    return check, _start(floor, reach.main, occupied)
