"""Mass properties of convex shapes."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from sim_export.pose import Array, Pose, Vec3, vec3
from sim_export.shapes import Box, Collider, Cylinder, Hull, Shape, Sphere
from sim_export.solids import outward_triangles
from sim_export.world import Inertial


def moments(shape: Shape) -> tuple[float, Array, Array]:
    """A solid shape's volume, centroid (3,) and covariance (3, 3), in its own frame."""
    if isinstance(shape, Box):
        return float(np.prod(shape.size)), np.zeros(3), np.diag(np.square(shape.size) / 12)
    if isinstance(shape, Cylinder):
        across = shape.radius**2 / 4
        return np.pi * shape.radius**2 * shape.length, np.zeros(3), np.diag([across, across, shape.length**2 / 12])
    if isinstance(shape, Sphere):
        return 4 / 3 * np.pi * shape.radius**3, np.zeros(3), np.eye(3) * shape.radius**2 / 5
    apex = shape.vertices.mean(axis=0)
    corners = outward_triangles(shape if isinstance(shape, Hull) else Hull(shape.vertices)) - apex
    volumes = np.abs(np.linalg.det(corners)) / 6
    share, sums = volumes / volumes.sum(), corners.sum(axis=1)
    centroid = share @ sums / 4
    second = (np.einsum("t,tki,tkj->ij", share, corners, corners) + np.einsum("t,ti,tj->ij", share, sums, sums)) / 20
    return float(volumes.sum()), apex + centroid, second - np.outer(centroid, centroid)


def inertial_of(colliders: Sequence[Collider], mass: float, densities: Sequence[float] | None = None) -> Inertial:
    """Spread `mass` over the colliders by their volumes, times their relative `densities` if given."""
    volumes, centres, covariances = [], [], []
    for collider in colliders:
        volume, centroid, covariance = moments(collider.shape)
        pose = collider.link_from_shape
        volumes.append(volume)
        centres.append(pose.apply(centroid))
        covariances.append(pose.rotation @ covariance @ pose.rotation.T)
    weights = np.array(volumes) * (1.0 if densities is None else np.array(densities))
    weights /= weights.sum()
    centre = weights @ np.array(centres)
    offsets = np.array(centres) - centre
    second = mass * (np.einsum("p,pij->ij", weights, covariances) + np.einsum("p,pi,pj->ij", weights, offsets, offsets))
    x, y, z = np.trace(second) * np.eye(3) - second
    return Inertial(mass, vec3(centre), (vec3(x), vec3(y), vec3(z)))


def moved(inertial: Inertial, new_from_old: Pose) -> Inertial:
    """The same body in another frame."""
    x, y, z = new_from_old.rotation @ inertial.tensor @ new_from_old.rotation.T
    return Inertial(inertial.mass, vec3(new_from_old.apply(inertial.centre)), (vec3(x), vec3(y), vec3(z)))


def enlarged(inertial: Inertial, factor: float = 1.0, moment: float = 0.0) -> Inertial:
    """So many times as heavy, and with a further moment of inertia about every axis."""
    x, y, z = factor * np.array(inertial.tensor) + moment * np.eye(3)
    return Inertial(factor * inertial.mass, inertial.centre, (vec3(x), vec3(y), vec3(z)))


def combined(parts: Sequence[Inertial]) -> Inertial:
    """Bodies that are given in one frame, as one."""
    masses, centres = np.array([part.mass for part in parts]), np.array([part.centre for part in parts])
    if len(parts) == 1 or not masses.sum():
        return parts[0]
    centre = masses @ centres / masses.sum()
    second = np.einsum("p,pi,pj->ij", masses, centres - centre, centres - centre)
    x, y, z = np.sum([part.tensor for part in parts], axis=0) + np.trace(second) * np.eye(3) - second
    return Inertial(float(masses.sum()), vec3(centre), (vec3(x), vec3(y), vec3(z)))


def principal(inertial: Inertial) -> tuple[Vec3, Pose]:
    """The principal moments, and the frame at the centre of mass whose axes they are about."""
    tensor = np.array(inertial.tensor)
    if np.abs(tensor - np.diag(tensor.diagonal())).max() <= 1e-9 * tensor.max():
        return vec3(tensor.diagonal()), Pose(inertial.centre)
    values, axes = np.linalg.eigh(tensor)
    return vec3(values), Pose.from_rotation(inertial.centre, axes * np.sign(np.linalg.det(axes)))


def inertia_fault(inertial: Inertial, *, moves: bool = True) -> str | None:
    """Why no real body could have these mass properties, or None if one could. What never moves may have none."""
    tensor = np.array(inertial.tensor)
    if not np.isfinite(inertial.mass) or inertial.mass < 0 or (moves and inertial.mass == 0):
        return f"its mass is {inertial.mass}"
    if not np.isfinite(tensor).all() or not np.isfinite(inertial.centre).all():
        return "its inertia is not finite"
    least, middle, most = np.linalg.eigvalsh(tensor)
    if least < 0 or (moves and least == 0):
        return "its inertia is not positive definite"
    if least + middle < most * (1 - 1e-5):  # a thin plate is at equality, less what the file's digits lose
        return "its inertia breaks the triangle inequality"
    return None
