"""URDF, restated as an SDF <model> so that one reader serves both. Gazebo does likewise."""

from __future__ import annotations

import xml.etree.ElementTree as ET

from sim_export.errors import ModelError
from sim_export.reading.description import WORLD
from sim_export.reading.elements import child, field, words
from sim_export.writers.markup import TENSOR_TERMS, add

_FRICTION = "0.5"  # PyBullet's default


def _end(joint: ET.Element, which: str) -> str:
    return child(joint, which).get("link", "")


def _add_pose(target: ET.Element, source: ET.Element, relative_to: str = "") -> None:
    origin = child(source, "origin")
    values = (*field(origin, "xyz", 3, "0 0 0"), *field(origin, "rpy", 3, "0 0 0"))
    add(target, "pose", " ".join(map(repr, values)), relative_to=relative_to)


def _add_inertial(link: ET.Element, source: ET.Element) -> None:
    inertial = add(link, "inertial")
    _add_pose(inertial, source)
    add(inertial, "mass", child(source, "mass").get("value", "0"))
    add(inertial, "inertia", **{term: child(source, "inertia").get(term, "0") for term in TENSOR_TERMS})


def _add_link(model: ET.Element, source: ET.Element, materials: dict[str | None, ET.Element]) -> ET.Element:
    link = add(model, "link", name=source.get("name", ""))
    _add_inertial(link, child(source, "inertial"))
    for original in (*source.iterfind("collision"), *source.iterfind("visual")):
        shape = add(link, original.tag, name=original.get("name", ""))
        _add_pose(shape, original)
        shape.append(child(original, "geometry"))
        if original.tag == "collision":
            add(shape, "surface/friction/ode/mu", child(source, "contact/lateral_friction").get("value", _FRICTION))
        else:
            own = child(original, "material")
            material = own if len(own) else materials.get(own.get("name"), own)
            add(shape, "material/diffuse", child(material, "color").get("rgba", ""))
            add(shape, "material/pbr/metal/albedo_map", child(material, "texture").get("filename", ""))
    return link


def _add_joint(model: ET.Element, source: ET.Element) -> None:
    kind = source.get("type", "")
    joint = add(model, "joint", name=source.get("name", ""), type="ball" if kind == "spherical" else kind)
    add(joint, "parent", _end(source, "parent"))
    add(joint, "child", _end(source, "child"))
    axis, limit = add(joint, "axis", xyz=child(source, "axis").get("xyz", "1 0 0")), child(source, "limit")
    add(axis, "limit", lower=limit.get("lower", "0"), upper=limit.get("upper", "0"))
    axis.append(child(source, "dynamics"))


def urdf_as_model(robot: ET.Element) -> ET.Element:
    """The <model> that a <robot> amounts to. Its roots come first among its links, and parents before children."""
    sources, joints = {link.get("name", ""): link for link in robot.iterfind("link")}, robot.findall("joint")
    holders = {_end(joint, "child"): joint for joint in joints}
    children: dict[str, list[str]] = {name: [] for name in (WORLD, *sources)}
    for name, joint in holders.items():
        if (parent := _end(joint, "parent")) not in children or name not in sources:
            raise ModelError(f"a joint names the link {parent if name in sources else name!r}, which is not there")
        children[parent].append(name)
    order = [name for name in sources if name not in holders] + ([] if WORLD in sources else children[WORLD])
    for name in order:
        order += children[name]
    if len(holders) != len(joints) or len(order) != len(robot.findall("link")):
        raise ModelError("its links and joints do not form one tree")

    model = ET.Element("model", name=robot.get("name", "robot"))
    add(model, "static", words(robot, "gazebo/static"))
    materials = {material.get("name"): material for material in robot.iter("material") if len(material)}
    for name in order:
        link, mass = _add_link(model, sources[name], materials), sources[name].find("inertial/mass")
        if name in holders:
            parent = _end(holders[name], "parent")
            _add_pose(link, holders[name], parent if parent in sources else "")
        elif name == WORLD or (mass is not None and field(mass, "value", 1, "0") == [0]):
            add(link, "kinematic", "true")  # Gazebo's way, and PyBullet's, to say that the root is fixed
    for joint in joints:
        _add_joint(model, joint)
    return model
