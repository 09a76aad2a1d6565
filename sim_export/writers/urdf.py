"""Models, and snapshots of worlds, as URDF."""

from __future__ import annotations

import math
from collections.abc import Sequence

from lxml import etree

from sim_export.pose import Pose
from sim_export.shapes import Box, Concave, Cylinder, Sphere
from sim_export.world import MASSLESS, Inertial, Link, Model, World
from sim_export.writers.markup import JOINT_EFFORT, JOINT_VELOCITY, Element, add, tensor_terms
from sim_export.writers.meshfiles import MeshFiles

_MAX_LINKS = 120  # PyBullet crashes on a URDF of more than 128
_UNLIMITED = 1e6


def _origin(parent: Element, pose: Pose) -> None:
    if any(pose.xyz) or any(pose.rpy):
        add(parent, "origin", xyz=pose.xyz, rpy=pose.rpy)


def _link(robot: Element, name: str, inertial: Inertial) -> Element:
    link = add(robot, "link", name=name)
    element = add(link, "inertial")
    _origin(element, Pose(inertial.centre))
    add(element, "mass", value=inertial.mass)
    add(element, "inertia", **tensor_terms(inertial))
    return link


def _shapes(element: Element, link: Link, name: str, pose: Pose, meshes: MeshFiles, prefix: str) -> None:
    """Put a link's visuals and colliders, at `pose`, into a <link>."""
    for index, visual in enumerate(link.visuals):
        child = add(element, "visual", name=f"{name}_visual_{index}")
        _origin(child, pose)
        file = meshes.visual(visual)
        add(child, "geometry/mesh", filename=prefix + file, scale=visual.scale)
        add(add(child, "material", name=file.removesuffix(".obj")), "color", rgba=visual.material.colour)
    for index, collider in enumerate(link.colliders):
        child, shape = add(element, "collision", name=f"{name}_collision_{index}"), collider.shape
        _origin(child, pose @ collider.link_from_shape)
        if isinstance(shape, Box):
            add(child, "geometry/box", size=shape.size)
        elif isinstance(shape, Cylinder):
            add(child, "geometry/cylinder", radius=shape.radius, length=shape.length)
        elif isinstance(shape, Sphere):
            add(child, "geometry/sphere", radius=shape.radius)
        else:
            if isinstance(shape, Concave):
                child.set("concave", "yes")  # or PyBullet takes the hull
            add(child, "geometry/mesh", filename=prefix + meshes.collider(shape))


def _joint(robot: Element, name: str, kind: str, parent: str, child: str, parent_from_child: Pose) -> Element:
    element = add(robot, "joint", name=name, type=kind)
    add(element, "parent", link=parent)
    add(element, "child", link=child)
    _origin(element, parent_from_child)
    return element


def _add_frames(robot: Element, frames: Sequence[tuple[str, str, Pose]]) -> None:
    """A massless link for each name, on its parent at its pose, unless PyBullet could then not load the file."""
    if len(robot.findall("link")) + len(frames) <= _MAX_LINKS:
        for name, parent, parent_from_frame in frames:
            _link(robot, name, MASSLESS)
            _joint(robot, f"{name}_fixed", "fixed", parent, name, parent_from_frame)


def model_urdf(model: Model, meshes: MeshFiles, prefix: str = "") -> Element:
    """A <robot> in the frame of its base link. `prefix` leads from the file's folder to the meshes."""
    robot = etree.Element("robot", name=model.name)
    for link in model.links:
        element = _link(robot, link.name, link.inertial)
        add(element, "contact/lateral_friction", value=link.friction)
        _shapes(element, link, link.name, Pose(), meshes, prefix)
    poses = {link.name: link.model_from_link for link in model.links}
    for joint in model.joints:
        parent_from_child = poses[joint.parent].inverse() @ poses[joint.child]
        limited = math.isfinite(joint.upper - joint.lower)
        kind: str = joint.kind if limited or joint.kind == "prismatic" else "continuous"
        if joint.kind == "ball":
            kind = "spherical"  # PyBullet's addition to URDF
        element = _joint(robot, joint.name, kind, joint.parent, joint.child, parent_from_child)
        add(element, "axis", xyz=joint.axis)
        lower, upper = max(joint.lower, -_UNLIMITED), min(joint.upper, _UNLIMITED)
        add(element, "limit", lower=lower, upper=upper, effort=JOINT_EFFORT, velocity=JOINT_VELOCITY)
        add(element, "dynamics", damping=joint.damping, friction=joint.friction)
    _add_frames(robot, [(each.name, link.name, each.link_from_frame) for link in model.links for each in link.frames])
    return robot


def world_urdf(world: World, meshes: MeshFiles, prefix: str = "") -> Element:
    """All of a world, fixed as it stands: a link a model, or several models a link where there are too many."""
    robot = etree.Element("robot", name=world.name)
    _link(robot, "world", MASSLESS)
    frames = []
    per_link = math.ceil(len(world.models) / _MAX_LINKS)
    for start in range(0, len(world.models), per_link):
        group = world.models[start : start + per_link]
        first = group[0]
        element = _link(robot, first.name, MASSLESS)
        add(element, "contact/lateral_friction", value=first.links[0].friction)
        _joint(robot, f"{first.name}_fixed", "fixed", "world", first.name, first.world_from_model)
        for model in group:
            first_from_model = first.world_from_model.inverse() @ model.world_from_model
            for link in model.links:
                pose = first_from_model @ link.model_from_link
                _shapes(element, link, f"{model.name}_{link.name}", pose, meshes, prefix)
                frames += [(f"{model.name}_{f.name}", first.name, pose @ f.link_from_frame) for f in link.frames]
    _add_frames(robot, frames)
    return robot
