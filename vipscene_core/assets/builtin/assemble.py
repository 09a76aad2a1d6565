"""From a sketch to links and joints at the size asked for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from sim_export.inertia import inertial_of
from sim_export.pose import Array, Pose, Vec3, unit, vec3
from sim_export.shapes import Material, Mesh, Visual
from sim_export.world import Joint, Link
from vipscene_core.assets.builtin.meshes import merged
from vipscene_core.assets.builtin.sketch import BASE, LinkSketch, Sketch, corners
from vipscene_core.assets.builtin.solids import Solid
from vipscene_core.catalogue import Category
from vipscene_core.model.mechanisms import braked, counterweighted

_THINNEST = 0.002  # metres, PyBullet's margin twice over: a thing squashed until a part is thinner collides as its box
_MOVING_WEIGHT = 0.5  # doors and drawers are light for their bulk, so that opening them tips nothing over


@dataclass(frozen=True)
class Unpainted:
    links: tuple[Link, ...]
    joints: tuple[Joint, ...]
    roles: tuple[tuple[str, ...], ...]
    """Of each link's visuals."""

    def painted(self, materials: Mapping[str, Material], friction: float) -> tuple[Link, ...]:
        """Its links, with the material of each role."""
        links = []
        for link, roles in zip(self.links, self.roles, strict=True):
            visuals = (Visual(each.mesh, materials[role]) for each, role in zip(link.visuals, roles, strict=True))
            links.append(replace(link, visuals=tuple(visuals), friction=friction))
        return tuple(links)


def _fused(bodies: Sequence[LinkSketch]) -> LinkSketch:
    whole = LinkSketch()
    for body in bodies:
        whole.solids += body.solids
        for role, looks in body.looks.items():
            whole.looks[role] += looks
    return whole


def _stretched(mesh: Mesh, sketch: Sketch, scale: Array, origin: Array) -> Visual:
    """What passes the box, such as the slanted end of a tube, is pressed flat against it."""
    vertices = np.clip(mesh.vertices, *corners(sketch.x, sketch.y, sketch.z)) * scale - origin
    return Visual(Mesh(vertices, mesh.faces, unit(mesh.normals / scale), mesh.uv), Material())


def assemble(sketch: Sketch, size: Vec3, kind: Category, tiles: Mapping[str, float]) -> Unpainted:
    """`tiles` has, for each role, the metres after which its texture repeats.

    A sketch drawn at another size is stretched, and loses its joints, whose play would not survive that.
    """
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
        meshes = (merged(looks, tiles[role]) for role, looks in body.looks.items())
        visuals = tuple(_stretched(mesh, sketch, scale, origin) for mesh in meshes)
        link = Link(BASE, inertial, colliders if kind.collides else (), visuals, Pose(vec3(origin - centre)))
        if joint := body.joint:
            link = replace(link, name=joint.child, inertial=counterweighted(inertial, joint), frames=tuple(body.frames))
            joints.append(braked(joint, link))
        links.append(link)
    return Unpainted(tuple(links), tuple(joints), tuple(tuple(body.looks) for body in bodies))
