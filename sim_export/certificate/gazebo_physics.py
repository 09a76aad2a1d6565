"""Friction, masses and contact stiffness under which PyBullet moves others' worlds as Gazebo's engine, DART, does."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
import shapely

from sim_export.certificate.contacts import Contact
from sim_export.certificate.parts import Part, child_of
from sim_export.certificate.verdict import TOLERANCE
from sim_export.inertia import enlarged
from sim_export.pose import Array
from sim_export.shapes import Hull
from sim_export.solids import plan_axes
from sim_export.world import Joint, Link, Model

STEP = 1 / 240
"""Seconds: PyBullet's default, which users get."""
ITERATIONS = 400
"""Of PyBullet's solver, at most. With its default of 50 a tall stack sways and falls, which DART solves exactly."""
_MASS_RATIO = 15  # of a load to what carries it; past it PyBullet's solver squeezes the carrier out
_LEAST_GYRATION = 0.02  # of mass times length squared; a rod has four times as much inertia
_ON_END = 1.05  # times as high as it is wide: more than a faceted ball is
_LEAST_FRICTION = 8e-5  # stops the solver's noise; on a slope that it holds, nothing would slide 1 cm in 5 s
_RECOVERY = 0.001  # metres a second, at which DART pushes penetrating bodies apart

_Stacks = Sequence[tuple[Part, Part]]


def contact_recovery(contacts: Sequence[Contact], movable: Collection[str]) -> float | None:
    """The share of a penetration to undo in a step, so that a sunk body is not shot out; None if nothing is sunk."""
    gaps = [contact.gap for contact in contacts if contact.part.model in movable or contact.other.model in movable]
    depth = -min(gaps, default=0.0)
    return _RECOVERY * STEP / depth if depth > TOLERANCE else None


def needs_a_nudge(model: Model, up: Array) -> bool:
    """Whether it is a mesh that stands on end. DART's facets are never so even that one stays balanced on a point."""
    if not any(isinstance(collider.shape, Hull) for collider in model.links[0].colliders):
        return False
    vertices = np.vstack(model.collider_vertices)
    plan = shapely.linestrings((vertices - vertices[0]) @ plan_axes(up)).convex_hull
    return bool(np.ptp(vertices @ up) > _ON_END * shapely.minimum_clearance(shapely.oriented_envelope(plan)))


def _frictions(models: Sequence[Model], stacks: _Stacks) -> dict[tuple[str, str], float]:
    """By model and link. PyBullet multiplies two links' coefficients, where DART takes the lesser.

    So each link that rests on another is given what makes that product right, from the ground up.
    """
    given = {(model.name, link.name): max(link.friction, _LEAST_FRICTION) for model in models for link in model.links}
    done = {(model.name, model.links[0].name) for model in models if model.fixed}
    found = given | dict.fromkeys(done, 1.0)
    for lower, upper in stacks:
        below, above = (lower.model, lower.link), (upper.model, upper.link)
        if above in given and below in given and above not in done and found[below]:
            found[above] = min(given[above], given[below]) / found[below]
            done.add(above)
    return found


def _mass_factors(models: Sequence[Model], stacks: _Stacks) -> dict[str, float]:
    """By free model, how many times as heavy it must be to bear its load. Its weight hardly counts beside that load."""
    masses = {model.name: sum(link.inertial.mass for link in model.links) for model in models if not model.fixed}
    bearers: dict[str, set[str]] = defaultdict(set)
    for lower, upper in reversed(stacks):
        bearers[upper.model].add(lower.model)
    loads: dict[str, float] = defaultdict(float)
    for name in filter(masses.__contains__, bearers):
        for bearer in bearers[name]:
            loads[bearer] += (masses[name] + loads[name]) / len(bearers[name])
    return {name: max(1.0, loads[name] / (_MASS_RATIO * mass)) for name, mass in masses.items()}


def _added_moment(model: Model, link: Link) -> float:
    """What keeps a link from blowing up: from too little inertia for its size, or from the damping of its hinges.

    PyBullet damps explicitly. DART does so implicitly, which acts as added inertia.
    """
    hinges = [joint for joint in model.joints if joint.kind != "prismatic" and link.name in (joint.parent, joint.child)]
    size = np.ptp(np.vstack([each.vertices for each in link.colliders]), axis=0).max() if link.colliders else 0.0
    lacking = _LEAST_GYRATION * link.inertial.mass * size**2 - np.max(link.inertial.tensor)
    return max(float(lacking), 0.0) + 2 * STEP * sum(joint.damping for joint in hinges)


def _steadied(model: Model, joint: Joint) -> Joint:
    """With no more damping than stops a slide in one step."""
    most = child_of(model, joint).inertial.mass / STEP / 2
    return replace(joint, damping=min(joint.damping, most)) if joint.kind == "prismatic" else joint


def like_gazebo(models: Sequence[Model], contacts: Sequence[Contact], up: Array) -> list[Model]:
    """The models with their friction, masses and damping adjusted. None of that changes what is in balance."""
    stacks = sorted((c.stacked for c in contacts if c.stacked), key=lambda stack: (stack[1].vertices @ up).min())
    frictions, factors = _frictions(models, stacks), _mass_factors(models, stacks)

    def adjusted(model: Model, link: Link) -> Link:
        inertial = enlarged(enlarged(link.inertial, moment=_added_moment(model, link)), factors.get(model.name, 1.0))
        return replace(link, inertial=inertial, friction=frictions[model.name, link.name])

    return [
        replace(
            model,
            links=tuple(adjusted(model, link) for link in model.links),
            joints=tuple(_steadied(model, joint) for joint in model.joints),
        )
        for model in models
    ]
