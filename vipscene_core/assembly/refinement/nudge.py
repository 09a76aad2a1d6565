"""The nearest free spot for one object, with all the others where they are."""

from __future__ import annotations

import math

import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core.assembly.refinement import losses
from vipscene_core.assembly.refinement.overlap import Obstacles, positions_of
from vipscene_core.assembly.refinement.refine import GAP
from vipscene_core.assembly.refinement.regions import room_region, support_region
from vipscene_core.layout import WALL
from vipscene_core.model.scene import Placed, Scene
from vipscene_core.runtime.arrays import on_device, on_host

_STEP = 0.01  # metres


def free_spot(placed: Placed, scene: Scene, reach: float, device: str) -> Array | None:
    """The shortest (2,) shift, within `reach`, at which the object is clear, inside and still on its support."""
    load = set(scene.with_load(placed.id))
    here = np.array(placed.item.position[:2])

    def is_near(other: Placed) -> bool:
        radii = (math.hypot(*placed.item.size[:2]) + math.hypot(*other.item.size[:2])) / 2
        return other.id not in load and math.dist(here, other.item.position[:2]) < reach + radii

    objects = [placed, *filter(is_near, scene.objects.values())]
    directions = losses.fan(
        np.array([[placed.item.yaw + math.pi / 2]]), 2 if placed.item.support == WALL else 32, math.tau
    )
    pairs = np.array([(0, other) for other in range(1, len(objects))], np.intp).reshape(-1, 2)
    enter, leave, _ = Obstacles(objects, device).blocked(
        pairs, positions_of(objects), on_device(directions.repeat(len(pairs), axis=0), device), reach
    )
    distances = np.arange(0, reach, _STEP)
    shifts = distances[:, None, None] * directions[0]
    points = shapely.points(here + shifts)
    allowed = shapely.dwithin(room_region(placed, scene.polygons[scene.room_at(placed.item.position)]), points, 1e-4)
    if (region := support_region(placed, scene)) is not None:
        allowed &= shapely.dwithin(region, points, 1e-4)
    for row in np.flatnonzero(allowed.any(axis=1)):
        struck = ((enter < leave) & (enter - GAP < distances[row]) & (distances[row] < leave + GAP)).any(0)
        if len(free := np.flatnonzero(allowed[row] & ~on_host(struck))):
            return np.asarray(shifts[row, free[0]])
    return None
