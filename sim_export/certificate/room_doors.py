"""Room doors that start shut or ajar, swung open as a robot with an arm would."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import shapely

from sim_export.certificate.parts import child_of, is_limited
from sim_export.world import Model, World

_IN_DOORWAY = 0.2  # metres from a doorway's side within which its door is hinged
_MOVED = 0.01  # radians


def _opened(model: Model, doorways: shapely.STRtree) -> Model | None:
    """With its leaf at the limit that is further from the doorway's middle. None if it is no door, or stands so."""
    if model.mount != "wall" or len(model.joints) != 1:
        return None
    (joint,) = model.joints
    leaf = child_of(model, joint)
    hinge = model.world_from_model @ leaf.model_from_link
    near = doorways.query_nearest(shapely.Point(hinge.xyz[:2]), _IN_DOORWAY)
    if joint.kind != "revolute" or not is_limited(joint) or not len(near):
        return None
    middle = shapely.get_coordinates(doorways.geometries[near[0]]).mean(axis=0)

    def clearance(position: float) -> float:
        return float(np.linalg.norm((hinge @ joint.motion(position)).apply(leaf.inertial.centre)[:2] - middle))

    position = max(joint.lower, joint.upper, key=clearance)
    if abs(position) < _MOVED:
        return None
    swung = replace(leaf, model_from_link=leaf.model_from_link @ joint.motion(position))
    return replace(model, links=tuple(swung if link is leaf else link for link in model.links))


def opened_doors(world: World) -> list[Model]:
    """Each room door that does not stand wide open, as it would if it did."""
    doorways = shapely.STRtree([shapely.LineString(door) for area in world.areas for door in area.doors])
    return [opened for model in world.models if (opened := _opened(model, doorways))]
