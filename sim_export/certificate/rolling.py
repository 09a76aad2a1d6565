"""Keeps wheels, logs and cans that lie on the level from creeping in PyBullet.

Nothing holds such a body back, so the noise in the engine's contact normals rolls it away, where in Gazebo it lies
still. Where geometry shows that gravity cannot roll it, it is given a flat side to lie on.
"""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from sim_export.certificate.contacts import TOUCH, Probe
from sim_export.certificate.parts import Part
from sim_export.inertia import enlarged
from sim_export.pose import Array, Pose, vec3
from sim_export.shapes import HULL_MARGIN, Box, Collider, Cylinder, Hull
from sim_export.world import Inertial, Link, Model

_RING = Cylinder(1.0, 0.0).vertices[:32, :2]  # the directions in which round shapes have their vertices
_FLAT, _LEAST_FLAT = 0.6, 0.01  # the width of the flat side in radii, and in metres: on less the engine jitters
_LYING = 0.1  # the greatest slope of an axis, or of a normal that bears no weight
_LEVEL = 1e-4  # the slope down which a body rolls the limit in the time


def _radius(part: Part) -> float | None:
    """Of a shape that is round about its z axis, such as a cylinder or a capsule."""
    if not isinstance(part.collider.shape, Cylinder | Hull):
        return None
    across = part.collider.shape.vertices[:, :2]
    radius = float(np.linalg.norm(across, axis=1).max())
    return radius if np.allclose((across @ _RING.T).max(axis=0), radius, rtol=1e-9, atol=0) else None


def _normal(part: Part, point: Array, probe: Probe) -> Array:
    """Of a part's surface, where that is nearest to a point outside it."""
    if part.is_plane:
        return part.pose.rotation[:, 2]
    away = point - probe.volumes.nearest(part, point[None])[0]
    return away / max(float(np.linalg.norm(away)), 1e-12)


def _is_balanced(part: Part, link: Link, radius: float, probe: Probe) -> bool:
    """Whether all that presses on it, and its own weight, act through its axis and along gravity."""
    centre, forward = np.array(part.pose.xyz), np.cross(part.pose.rotation[:, 2], probe.up)
    pressing = [contact.other for contact in probe.against([part], TOUCH) if abs(contact.rise) > _LYING]
    slopes = [_normal(other, centre, probe) @ forward for other in pressing]
    imbalance = (part.world_from_link.apply(link.inertial.centre) - centre) @ forward / radius
    return bool(slopes and np.abs([*slopes, imbalance]).max() <= _LEVEL)


def with_true_rim(part: Part, link: Link, probe: Probe) -> list[Collider]:
    """A round collider that lies on its side, shrunk, and a rim to bear it; nothing for any other collider.

    The rim is a narrow box under it if it is balanced, and else a true cylinder, on which it rolls as facets would not.
    """
    if abs(part.pose.rotation[:, 2] @ probe.up) > _LYING or (radius := _radius(part)) is None:
        return []
    shape, (x, y, _) = part.collider.shape, probe.up @ part.pose.rotation
    widest = shape.vertices[np.linalg.norm(shape.vertices[:, :2], axis=1) > radius * (1 - 1e-9), 2]
    flat = min(max(_FLAT * radius, _LEAST_FLAT), 2 * radius)
    length = max(float(np.ptp(widest)), flat)
    balanced = _is_balanced(part, link, radius, probe)
    if isinstance(shape, Cylinder) and not balanced:
        return []
    upright = Pose((0.0, 0.0, float(widest.min() + widest.max()) / 2), (0.0, 0.0, math.atan2(y, x)))  # x is up
    rim, sunk = (Box((radius, flat, length)), radius / 2) if balanced else (Cylinder(radius, length), 0.0)
    shrink = max(1 - 2 * HULL_MARGIN / radius, 0.5)
    inner = replace(shape, radius=radius * shrink) if isinstance(shape, Cylinder) else Hull(shape.vertices * shrink)
    raised = Pose(vec3(np.array([x, y, 0.0]) * radius * (1 - shrink) * balanced))  # so that its top stays where it was
    pose = part.collider.link_from_shape
    return [
        replace(part.collider, shape=inner, link_from_shape=pose @ raised),
        replace(part.collider, shape=rim, link_from_shape=pose @ upright @ Pose((-sunk, 0.0, 0.0))),
    ]


def as_flywheel(wheel: Link, model: Model) -> Inertial:
    """With the whole vehicle's mass at its rim. The engine's solver rattles a light wheel under a heavy load."""
    radius = max(float(np.linalg.norm(collider.vertices, axis=1).max()) for collider in wheel.colliders)
    return enlarged(wheel.inertial, moment=sum(link.inertial.mass for link in model.links) * radius**2)
