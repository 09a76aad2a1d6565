"""The check Access: a robot has somewhere to start and, where that is demanded, can get about."""

from __future__ import annotations

import numpy as np
import shapely

from sim_export.certificate.verdict import Check, Finding
from sim_export.occupancy import REACHABLE_SHARE, STEP, Floor, grown, left_out, slices, unseen
from sim_export.pose import Pose
from sim_export.world import SHELL, Robot, World

_ARM = 0.8  # metres past its own edge that a robot is taken to reach


def check_access(world: World, robot: Robot) -> tuple[Check, Pose | None]:
    """The check, and a free pose to start from if there is one."""
    if not world.areas:
        return Check.skipped("the world gives no room outlines"), None
    floor, footprints = Floor(world.areas, robot.radius), slices(world.models, STEP, robot.height)
    forbidden = {name: grown(footprint, robot.radius) for name, footprint in footprints.items()}
    reach = floor.reach(forbidden.values())
    if reach.main.is_empty:
        nowhere = Finding((SHELL,), f"has no free spot for a robot of radius {robot.radius:g} m")
        return Check("failed", REACHABLE_SHARE, 0.0, "of the floor", (nowhere,)), None
    faults = [
        Finding((SHELL,), f"the robot cannot pass the door at {np.mean(door, axis=0).round(2).tolist()}")
        for door in reach.shut_doors
    ]
    if reach.share < REACHABLE_SHARE:
        faults.append(Finding((SHELL,), "the robot reaches too little of the floor", reach.share))
    if faults and robot.require_access:
        movable = [model.name for model in world.models if model.name in footprints and model.name != SHELL]
        movable.sort(key=lambda name: footprints[name].convex_hull.area)
        faults += [Finding((name,), "is in the robot's way") for name in floor.in_the_way(forbidden, movable)]
    within = reach.main.buffer(robot.radius + _ARM)
    shapely.prepare(within)
    far = [
        Finding((model.name,), "is out of the robot's reach")
        for model in world.models
        if model.collider_vertices and not model.mount and model.name != SHELL
        if not within.intersects(shapely.linestrings(np.vstack(model.collider_vertices)[:, :2]).convex_hull)
    ]
    offenders, notes = (faults, far) if robot.require_access else ([], faults + far)
    off_the_map = (*unseen(world.areas), *left_out(world.areas, STEP, robot.height))
    (x, y), yaw = reach.start([grown(region, robot.radius) for region in off_the_map])
    check = Check.from_findings(offenders, REACHABLE_SHARE, [reach.share], "of the floor", notes)
    return check, Pose((x, y, 0.0), (0.0, 0.0, yaw))
