"""Moving one object out of a robot's way."""

from __future__ import annotations

import math

import shapely

from sim_export.occupancy import STEP
from sim_export.pose import Vec3, vec3
from sim_export.reachability import PLANNER_MARGIN, Floor
from sim_export.world import Robot
from vipscene_core.assembly.refinement.refine import freedom
from vipscene_core.model.polygons import in_world, moved
from vipscene_core.model.prisms import prisms_of
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.shell.areas import areas_of

_DISTANCES = (0.08, 0.2, 0.45, 0.9)  # metres


def step_aside(placed: Placed, scene: Scene, robot: Robot) -> Vec3 | None:
    """The shortest of a few shifts that lets the robot further and runs into nothing."""
    floor, room = (
        Floor(areas_of(scene.rooms), robot.radius + PLANNER_MARGIN),
        scene.polygons[scene.room_at(placed.item.position)],
    )

    def footprint(each: Placed) -> shapely.Geometry:
        bottom = each.item.position[2]
        return in_world(prisms_of(each.asset).section(STEP - bottom, robot.height - bottom), each.item)

    load = scene.with_load(placed.id)
    others = shapely.union_all([footprint(each) for each in scene.objects.values() if each.id not in load])
    own, fits = footprint(placed), floor.without(floor.fits_when_empty(), shapely.get_parts(others))

    def openness(shape: shapely.Geometry) -> tuple[bool, int, float]:
        reach = floor.reach(floor.without(fits, [shape]))
        return reach.is_open, -len(reach.shut_doors), round(reach.share, 1)

    before = openness(own)
    for distance in _DISTANCES:
        for eighth in range(8):
            angle = placed.item.yaw + eighth * math.pi / 4
            shift = freedom(placed) @ (distance * math.cos(angle), distance * math.sin(angle))
            there = moved(own, shift.__add__)
            is_clear = there.intersection(others).area <= own.intersection(others).area + 1e-6 and room.covers(there)
            if shift.any() and is_clear and openness(there) > before:
                return vec3((*shift, 0))
    return None
