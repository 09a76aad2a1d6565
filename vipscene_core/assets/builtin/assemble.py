"""From a sketch to links and joints at the size asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from sim_export.inertia import inertial_of
from sim_export.pose import Array, Pose, Vec3, vec3
from sim_export.shapes import Mesh, Visual
from sim_export.world import Joint, Link
from vipscene_core.assets.builtin.meshes import unit
from vipscene_core.assets.builtin.sketch import BASE, LinkSketch, Sketch, corners
from vipscene_core.assets.builtin.solids import Solid
from vipscene_core.catalogue import Category
from vipscene_core.model.mechanisms import braked, counterweighted

_THINNEST = 0.002  # metres, PyBullet's margin twice over: a thing squashed until a part is thinner collides as its box
_MOVING_WEIGHT = 0.5  # doors and drawers are light for their bulk, so that opening them tips nothing over

Paint = Callable[[str, Sequence[Mesh]], Visual]
"""Gives a role's meshes their material."""


def _fused(bodies: Sequence[LinkSketch]) -> LinkSketch:
    whole = LinkSketch()
    for body in bodies:
        whole.solids += body.solids
        for role, looks in body.looks.items():
            whole.looks[role] += looks
    return whole


def _stretched(visual: Visual, sketch: Sketch, scale: Array, origin: Array) -> Visual:
    """What passes the box, such as the slanted end of a tube, is pressed flat against it."""
    mesh = visual.mesh
    vertices = np.clip(mesh.vertices, *corners(sketch.x, sketch.y, sketch.z)) * scale - origin
    return Visual(Mesh(vertices, mesh.faces, unit(mesh.normals / scale), mesh.uv), visual.material)


def assemble(
    sketch: Sketch, size: Vec3, kind: Category, friction: float, paint: Paint
) -> tuple[tuple[Link, ...], tuple[Joint, ...]]:
    """A sketch drawn at another size is stretched, and loses its joints, whose play would not survive that."""
    scale = np.divide(size, (sketch.depth, sketch.width, sketch.height))
    bodies = sketch.bodies
    if (scale != 1).any():
        bodies = [_fused(bodies)]
    if len(bodies) == 1 and min(solid.thinnest(scale) for solid in bodies[0].solids) < _THINNEST:
        bodies = [replace(bodies[0], solids=[Solid("box", *corners(sketch.x, sketch.y, sketch.z))])]
    centre = np.array([size[0] / 2, 0, 0])
    weights = [sum(solid.weight for solid in body.solids) * (_MOVING_WEIGHT if body.joint else 1) for body in bodies]
    whole = kind.mass_at((sketch.shut_depth * scale[0], size[1], size[2]))
    links, joints = [], []
    for body, weight in zip(bodies, weights, strict=True):
        origin = np.array(body.origin) if body.joint else centre
        colliders = tuple(solid.collider(scale, origin) for solid in body.solids)
        inertial = inertial_of(colliders, whole * weight / sum(weights), [solid.density for solid in body.solids])
        visuals = tuple(_stretched(paint(role, looks), sketch, scale, origin) for role, looks in body.looks.items())
        link = Link(BASE, inertial, colliders if kind.collides else (), visuals, Pose(vec3(origin - centre)), friction)
        if joint := body.joint:
            link = replace(link, name=joint.child, inertial=counterweighted(inertial, joint), frames=tuple(body.frames))
            joints.append(braked(joint, link))
        links.append(link)
    return tuple(links), tuple(joints)
