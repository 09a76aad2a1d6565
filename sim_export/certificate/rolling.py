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


def with_flat_side(part: Part, link: Link, probe: Probe) -> list[Collider]:
    """The collider with a narrow box through it to stand on, if it lies balanced on the level; else nothing."""
    axis, centre = part.pose.rotation[:, 2], np.array(part.pose.xyz)
    if abs(axis @ probe.up) > _LYING or (radius := _radius(part)) is None:
        return []
    forward = np.cross(axis, probe.up)
    pressing = [contact.other for contact in probe.against([part], TOUCH) if abs(contact.rise) > _LYING]
    slopes = [_normal(other, centre, probe) @ forward for other in pressing]
    imbalance = (part.world_from_link.apply(link.inertial.centre) - centre) @ forward / radius
    if not slopes or np.abs([*slopes, imbalance]).max() > _LEVEL:
        return []
    shape, (x, y, _) = part.collider.shape, probe.up @ part.pose.rotation
    widest = shape.vertices[np.linalg.norm(shape.vertices[:, :2], axis=1) > radius * (1 - 1e-9), 2]
    flat = min(max(_FLAT * radius, _LEAST_FLAT), 2 * radius)
    sole = Box((2 * radius, flat, max(float(np.ptp(widest)), flat)))
    shape_from_sole = Pose((0.0, 0.0, float(widest.min() + widest.max()) / 2), (0.0, 0.0, math.atan2(y, x)))
    shrink = max(1 - 2 * HULL_MARGIN / radius, 0.5)  # so that only the box bears
    inner = replace(shape, radius=radius * shrink) if isinstance(shape, Cylinder) else Hull(shape.vertices * shrink)
    return [
        replace(part.collider, shape=inner),
        replace(part.collider, shape=sole, link_from_shape=part.collider.link_from_shape @ shape_from_sole),
    ]


def as_flywheel(wheel: Link, model: Model) -> Inertial:
    """With the whole vehicle's mass at its rim. The engine's solver rattles a light wheel under a heavy load."""
    radius = max(float(np.linalg.norm(collider.vertices, axis=1).max()) for collider in wheel.colliders)
    x, y, z = np.array(wheel.inertial.tensor) + np.eye(3) * sum(link.inertial.mass for link in model.links) * radius**2
    return replace(wheel.inertial, tensor=(vec3(x), vec3(y), vec3(z)))
