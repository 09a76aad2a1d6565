"""Which resting models are in stable equilibrium, and which might yet topple.

Toppling grows exponentially from any size, so that a body has hardly moved so far says nothing of where it will be
in a few seconds. Only how it stands does.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import shapely

from sim_export.certificate.contacts import Contact
from sim_export.certificate.parts import Part, child_of, world_axis
from sim_export.native import Bullet
from sim_export.pose import Array
from sim_export.solids import plan_axes
from sim_export.world import Joint, Model

_LEVEL = 0.9995  # the cosine of 1.8 degrees: on less of a slope nothing slides
_BEARING = 0.0005  # metres of gap, up to which a point of contact would take weight if the body leant on it
_FLAT = 0.0001  # metres, within which a face is level
_MARGIN = 0.001  # metres by which the centre of pressure lies within the support polygon, at least
_ON_AXIS = 1e-8  # metres: the rounding of a file's numbers
_PARALLEL = 1e-4  # radians: a door that hangs this true turns by less than the limit


def _is_balanced(model: Model, joint: Joint) -> bool:
    """Whether all that a hinge carries has its centre of mass on the axis, as a sprung oven door has."""
    off_axis = np.cross(child_of(model, joint).inertial.centre, joint.axis) / np.linalg.norm(joint.axis)
    return np.abs(off_axis).max() < _ON_AXIS and all(other.parent != joint.child for other in model.joints)


def _is_neutral(model: Model, joint: Joint, up: Array) -> bool:
    """Whether gravity does no work on it, as on an upright or balanced hinge, or a level slide."""
    if joint.kind == "ball":
        return False
    if joint.kind == "revolute" and _is_balanced(model, joint):
        return True
    axis = world_axis(model, joint)
    return bool((abs(axis @ up) if joint.kind == "prismatic" else np.linalg.norm(np.cross(axis, up))) < _PARALLEL)


def _flat_side(part: Part, towards: Array, plan: Array) -> shapely.Geometry:
    """In plan, the face, edge or corner of a convex part that lies farthest in a direction."""
    heights = part.vertices @ towards
    points = part.vertices[heights >= heights.max() - _FLAT] @ plan
    return shapely.linestrings(np.vstack([points, points[:1]])).convex_hull


def _patch(lower: Part, upper: Part, up: Array, plan: Array) -> Array:
    """(n, 2): the corners of the level area in which two convex parts touch. The engine keeps four points at most."""
    foot = _flat_side(upper, -up, plan)
    return shapely.get_coordinates(foot if lower.is_plane else foot.intersection(_flat_side(lower, up, plan)))


def _closest(stacks: Sequence[tuple[float, tuple[Part, Part]]]) -> list[tuple[Part, Part]]:
    """Of the pairs under one model, each with its gap, those on which it comes to rest."""
    least = min((gap for gap, _ in stacks), default=0.0)
    return [stack for gap, stack in stacks if gap <= least + _FLAT]


def _stands_firm(bearing: Array, stacks: Iterable[tuple[Part, Part]], up: Array, plan: Array) -> bool:
    """Whether a body's centre of pressure lies well within its support polygon.

    `bearing` is (n, 5), of the engine's contacts that carry it: the position, the rise of the normal, and the force.
    """
    level = bearing[bearing[:, 3] > _LEVEL]
    if level[:, 4].sum() <= bearing[:, 4].sum() / 2:
        return False
    points = level[:, :3] @ plan
    pressure = shapely.Point(np.average(points, axis=0, weights=level[:, 4])).buffer(_MARGIN, quad_segs=2)
    if shapely.multipoints(points).convex_hull.contains(pressure):
        return True
    points = np.vstack([points, *(_patch(lower, upper, up, plan) for lower, upper in stacks)])
    return bool(shapely.multipoints(points).convex_hull.contains(pressure))


def precarious(client: Bullet, models: Mapping[int, Model], contacts: Iterable[Contact], up: Array) -> set[int]:
    """Of the engine's bodies, those whose balance is not sure to last, and those that they carry."""
    plan = plan_axes(up)
    stacks = defaultdict(list)
    for contact in contacts:
        if abs(contact.rise) > _LEVEL and (stack := contact.stacked) and not any(part.is_concave for part in stack):
            stacks[stack[1].model].append((contact.gap, stack))
    bearing: dict[int, list[Any]] = defaultdict(list)
    carried: dict[int, set[int]] = defaultdict(set)
    for body in (body for body, model in models.items() if not model.fixed):
        # Asked for all at once, PyBullet garbles the points that overflow its buffer.
        for _, _, other, _, _, position, _, normal, gap, force, *_ in client.getContactPoints(bodyA=body):
            if (gap < _BEARING or force) and (rise := float(up @ normal)) > 0:
                bearing[body].append((*position, rise, force))
                if force:
                    carried[other].add(body)
    doubtful = [
        body
        for body, model in models.items()
        if not all(_is_neutral(model, joint, up) for joint in model.joints)
        or not (model.fixed or _stands_firm(np.reshape(bearing[body], (-1, 5)), _closest(stacks[model.name]), up, plan))
    ]
    for body in doubtful:
        doubtful += sorted(carried.pop(body, ()))
    return set(doubtful)
