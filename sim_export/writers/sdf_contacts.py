"""Fewer contacts for Gazebo to solve: point feet for free models, and a clearance round fixed ones.

DART never lets a resting body sleep. It finds four contacts under each flat shape, and solves those of a piece and of
all that lies on it together, at a cost that grows with their square. Four small spheres within the shapes carry the
same weight with four contacts in all. The undersides are raised just clear, and take over if the model tips.

It also makes contacts wherever boxes stand flush, as a wall and a cabinet do, though these carry nothing.
"""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import shapely

from sim_export.pose import Pose, Vec3, vec3
from sim_export.shapes import Box, Collider, Cylinder, Hull, Sphere
from sim_export.world import Link, Model

RELIEF = 0.0003
"""Metres by which an underside is raised: twice what a body sinks in Gazebo's first step."""
CLEARANCE = 0.00001
"""Metres by which a fixed box's sides and underside are set back: more than single precision rounds within 100 m."""
_LARGEST_RADIUS = 0.002  # metres: a foot stays near the corner that it stands for
_LEAST_SOLE = 1e-6  # square metres: a hull that touches with less, as on an edge, has no room for a foot
_LEVEL = 1e-6  # metres within which points count as one plane
_LEAST_REACH = 0.5  # of the way from the centre of mass to the undersides' outline, that the feet's must lie
_DIAGONALS = np.array(list(itertools.product((-1, 1), repeat=2)))


@dataclass(frozen=True, eq=False)
class ScaledHull(Hull):
    """A hull that shares another's mesh file."""

    original: Hull
    scale: Vec3


def _underside(collider: Collider, floor: float) -> shapely.Geometry:
    """The outline of what it has at that height."""
    return shapely.multipoints(collider.vertices[collider.vertices[:, 2] < floor + _LEVEL, :2]).convex_hull


def _raised(sole: Collider) -> Collider | None:
    """With its underside `RELIEF` higher and its top where it was. None unless it is upright, and no sphere."""
    shape, pose = sole.shape, sole.link_from_shape
    if any(pose.rpy[:2]) or np.ptp(sole.vertices[:, 2]) < 2 * RELIEF:
        return None
    higher = replace(sole, link_from_shape=pose @ Pose((0, 0, RELIEF / 2)))
    if isinstance(shape, Box):
        return replace(higher, shape=Box(vec3(np.subtract(shape.size, (0, 0, RELIEF)))))
    if isinstance(shape, Cylinder):
        return replace(higher, shape=Cylinder(shape.radius, shape.length - RELIEF))
    if isinstance(shape, Hull):
        heights = shape.vertices[:, 2]
        share = RELIEF / float(np.ptp(heights))
        scale, lift = (1.0, 1.0, 1 - share), Pose((0, 0, share * heights.max()))
        return replace(sole, shape=ScaledHull(shape.vertices * scale, shape, scale), link_from_shape=pose @ lift)
    return None


def _feet(soles: Sequence[Collider], floor: float) -> list[Collider]:
    """One for each diagonal, within the corner of an underside that lies furthest along it."""
    corners, hosts = [], []
    for sole in soles:
        underside = _underside(sole, floor)
        if underside.area < _LEAST_SOLE:
            continue
        radius = min(_LARGEST_RADIUS, float(np.ptp(sole.vertices[:, 2])) / 2, underside.area / underside.length)
        inset = shapely.get_coordinates(underside.buffer(-radius)).tolist()
        corners += inset
        hosts += [(sole, radius)] * len(inset)
    if not corners:
        return []
    directions = _DIAGONALS * np.ptp(corners, axis=0)[::-1]
    feet = []
    for index in np.unique((corners @ directions.T).argmax(axis=0)):
        (x, y), (sole, radius) = corners[index], hosts[index]
        feet.append(replace(sole, shape=Sphere(radius), link_from_shape=Pose((x, y, floor + radius))))
    return feet


def _reach(parts: Sequence[shapely.Geometry], centre: Vec3) -> float:
    """How far inside the outline round them the centre lies, seen from above; 0 if it is outside."""
    outline, plumb = shapely.GeometryCollection(parts).convex_hull, shapely.Point(centre[:2])
    return float(outline.boundary.distance(plumb)) if outline.contains(plumb) else 0.0


@lru_cache(maxsize=1024)
def on_feet(colliders: tuple[Collider, ...], centre_of_mass: Vec3) -> tuple[Collider, ...]:
    """A link's colliders on at most four feet; unchanged if it stands on one shape, or would stand badly on feet."""
    lows = [float(each.vertices[:, 2].min()) for each in colliders]
    floor = min(lows, default=0.0)
    soles = [each for each, low in zip(colliders, lows, strict=True) if low < floor + _LEVEL]
    raised = {sole: higher for sole in soles if (higher := _raised(sole))}
    if len(soles) < 2 or len(raised) < len(soles):
        return colliders
    feet = _feet(soles, floor)
    before = _reach([_underside(sole, floor) for sole in soles], centre_of_mass)
    if _reach([shapely.Point(foot.link_from_shape.xyz[:2]) for foot in feet], centre_of_mass) <= _LEAST_REACH * before:
        return colliders
    return (*(raised.get(each, each) for each in colliders), *feet)


def _set_back(collider: Collider) -> Collider:
    """An upright box's top stays where it was, for what rests on it. Other shapes are unchanged."""
    shape, pose = collider.shape, collider.link_from_shape
    if not isinstance(shape, Box) or any(pose.rpy[:2]) or min(shape.size) < RELIEF:
        return collider
    (length, width, height), (x, y, z) = shape.size, pose.xyz
    smaller = Box((length - 2 * CLEARANCE, width - 2 * CLEARANCE, height - CLEARANCE))
    return Collider(smaller, Pose((x, y, z + CLEARANCE / 2), pose.rpy), collider.mask, collider.friction)


def with_fewer_contacts(model: Model) -> tuple[Link, ...]:
    """Its links as SDF has them."""
    base, *others = model.links
    colliders = tuple(map(_set_back, base.colliders)) if model.fixed else on_feet(base.colliders, base.inertial.centre)
    return replace(base, colliders=colliders), *others
