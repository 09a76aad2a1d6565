"""Tiny worlds, built by hand."""

import io
from dataclasses import replace

import numpy as np
from PIL import Image

from sim_export import certify
from sim_export.folder import write_sdf
from sim_export.inertia import inertial_of
from sim_export.lighting import Light
from sim_export.pose import Pose
from sim_export.shapes import Box, Collider, Cylinder, Hull, Material, Mesh, Visual
from sim_export.solids import drawn
from sim_export.world import SHELL, Area, Frame, Joint, Link, Model, Robot, World

SHAPES = {
    "box": lambda x, y, z: Box((x, y, z)),
    "cylinder": lambda x, y, z: Cylinder(x / 2, z),
    "hull": lambda x, y, z: Hull(Box((x, y, z)).vertices),
}
ROOM = Area(((0.0, 0.0), (4.0, 0.0), (4.0, 3.0), (0.0, 3.0)), 2.5)


def slab(low, high):
    return Collider(Box(tuple(np.subtract(high, low).tolist())), Pose(tuple((np.add(high, low) / 2).tolist())))


def link(*colliders, name="base", mass=2.0, at=(0.0, 0.0, 0.0)):
    looks = tuple(drawn(collider, Material((0.2, 0.4, 0.8, 1.0))) for collider in colliders)
    return Link(name, inertial_of(colliders, mass), colliders, looks, Pose(at), 0.7)


def thing(name, at, size=(0.3, 0.3, 0.3), shape="box", rpy=(0.0, 0.0, 0.0), **more):
    collider = Collider(SHAPES[shape](*size), Pose((0.0, 0.0, size[2] / 2)))
    return Model(name, (link(collider),), (), Pose(at, rpy), **more)


def shell():
    walls = [((-0.1, 0, 0), (0, 3, 2.5)), ((4, 0, 0), (4.1, 3, 2.5))]
    walls += [((-0.1, -0.1, 0), (4.1, 0, 2.5)), ((-0.1, 3, 0), (4.1, 3.1, 2.5))]
    parts = [slab((-0.2, -0.2, -0.2), (4.2, 3.2, 0)), *(slab(*wall) for wall in walls)]
    return Model(SHELL, (link(*parts, mass=1000),), fixed=True, label=1)


def cabinet(name, at, axis=(0.0, 0.0, 1.0), limits=(0.0, 1.5), yaw=0.0, **more):
    """0.4 m deep, with a door on its front and a drawer on its top."""
    base = link(slab((-0.2, -0.25, 0), (0.2, 0.25, 0.6)), mass=20)
    door = link(slab((0, -0.5, 0.05), (0.02, 0, 0.55)), name="door", at=(0.205, 0.25, 0.0))
    door = replace(door, frames=(Frame("door_handle", Pose((0.05, -0.45, 0.3))),))
    drawer = link(slab((-0.15, -0.2, 0), (0.15, 0.2, 0.05)), name="drawer", at=(0.0, 0.0, 0.61))
    joints = (
        Joint("hinge", "revolute", "base", "door", axis, *limits, 0.05, 0.01),
        Joint("slide", "prismatic", "base", "drawer", (1.0, 0.0, 0.0), 0.0, 0.25, 2.0, 0.1),
    )
    return Model(name, (base, door, drawer), joints, Pose(at, (0.0, 0.0, yaw)), **more)


def rug(at):
    """Flat, textured, and with no collision."""
    png = io.BytesIO()
    Image.fromarray(np.arange(48, dtype=np.uint8).reshape(4, 4, 3) * 5).save(png, "PNG")
    corners = np.array([(-0.5, -0.4, 0.003), (0.5, -0.4, 0.003), (0.5, 0.4, 0.003), (-0.5, 0.4, 0.003)])
    mesh = Mesh(corners, np.array([(0, 1, 2), (0, 2, 3)]), np.tile((0, 0, 1.0), (4, 1)), corners[:, :2])
    flat = replace(thing("rug", at).links[0], colliders=(), visuals=(Visual(mesh, Material(texture=png.getvalue())),))
    return Model("rug", (flat,), (), Pose(at), fixed=True, label=9)


def table(name, at):
    legs = [slab((x - 0.015, y - 0.015, 0), (x + 0.015, y + 0.015, 0.7)) for x in (-0.4, 0.4) for y in (-0.3, 0.3)]
    return Model(
        name,
        (link(*legs, slab((-0.5, -0.4, 0.7), (0.5, 0.4, 0.74)), mass=10),),
        (),
        Pose(at),
        label=7,
        class_name="table",
    )


def room(*models, area=ROOM, **robot):
    return World((shell(), *models), (area,), (Light("light_1", (2.0, 1.5, 2.2), 8.0),), robot=Robot(**robot))


def furnished():
    """One of everything that a writer has to get right."""
    return room(
        table("table", (3.0, 2.2, 0.0)),
        thing("can", (2.8, 2.2, 0.74), (0.08, 0.08, 0.12), "cylinder", label=20),
        thing("stone", (3.2, 2.3, 0.74), (0.2, 0.1, 0.1), "hull", (0.0, 0.0, 0.7), label=21),
        cabinet("chest", (3.0, 0.3, 0.0), yaw=1.5, label=3),
        cabinet("wall_cabinet", (0.2, 1.5, 1.4), fixed=True, mount="wall", label=4),
        thing("crate", (0.5, 0.5, 0.0), fixed=True, label=5),
        rug((1.5, 1.5, 0.0)),
    )


def judged(world, folder, **options):
    write_sdf(world, folder)
    return certify(folder, **options)


def blamed(certificate, check):
    return {name for finding in certificate.checks[check].offenders for name in finding.models}
