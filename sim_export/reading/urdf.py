"""Worlds and models in URDF.

A file whose root link is a part of a building, or only a frame for several links, is a world: the root is fixed,
and each link that is fixed to it or to another part of the building is a model. Any other file is one free model.
A floating joint always begins a free model.
"""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from sim_export.building import is_building
from sim_export.pose import Pose, vec3
from sim_export.reading.bodies import WORLD, Body, Reading, Tie, assemble, inertial_from, stand_on_ground
from sim_export.reading.elements import UnreadableError, child, field, number
from sim_export.reading.geometry import Geometries
from sim_export.shapes import Visual
from sim_export.world import MASSLESS, Link, Model, World


def _origin(element: ET.Element) -> Pose:
    origin = child(element, "origin")
    return Pose(vec3(field(origin, "xyz", 3, "0 0 0")), vec3(field(origin, "rpy", 3, "0 0 0")))


def _visuals(link: ET.Element, robot: ET.Element, path: Path, geometries: Geometries) -> Iterator[Visual]:
    for visual in link.iterfind("visual"):
        if (mesh := visual.find("geometry/mesh")) is not None:
            geometries.file(mesh, path)
        if geometries.with_visuals:
            own = child(visual, "material")
            named = [own, *(each for each in robot.iterfind("material") if each.get("name") == own.get("name"))]
            colour = next((field(c, "rgba", 4) for each in named for c in each.iterfind("color")), None)
            yield from geometries.visuals(visual, _origin(visual), path, colour, None)


def _link(link: ET.Element, robot: ET.Element, path: Path, geometries: Geometries) -> Link:
    inertial = child(link, "inertial")
    return Link(
        link.get("name", ""),
        inertial_from(number(child(inertial, "mass"), "value", 0), child(inertial, "inertia"), _origin(inertial), 0),
        tuple(each for c in link.iterfind("collision") for each in geometries.colliders(c, _origin(c), path)),
        tuple(_visuals(link, robot, path, geometries)),
        friction=number(child(link, "contact/lateral_friction"), "value", 0.5),
    )


def _end(joint: ET.Element, which: str) -> str:
    return child(joint, which).get("link", "")


def _tie(joint: ET.Element, world_from_joint: Pose) -> Tie:
    limit, dynamics = child(joint, "limit"), child(joint, "dynamics")
    return Tie(
        joint.get("name", ""),
        joint.get("type", ""),
        f"::{_end(joint, 'parent')}",
        f"::{_end(joint, 'child')}",
        world_from_joint,
        vec3(field(child(joint, "axis"), "xyz", 3, "1 0 0")),
        (number(limit, "lower", 0, finite=False), number(limit, "upper", 0, finite=False)),
        number(dynamics, "damping", 0),
        number(dynamics, "friction", 0),
    )


def _tree(robot: ET.Element) -> tuple[dict[str, ET.Element], list[ET.Element]]:
    """The links by name, and the joints, each after its parent's."""
    links, joints = {link.get("name", ""): link for link in robot.iterfind("link")}, robot.findall("joint")
    below = defaultdict(list)
    for joint in joints:
        below[_end(joint, "parent")].append(joint)
    children = {_end(joint, "child") for joint in joints}
    if unknown := sorted((children | set(below)) - set(links)):
        raise UnreadableError(f"a joint names the link {unknown[0]!r}, which is not there")
    names, ordered = [name for name in links if name not in children][:1], []
    for name in names:
        ordered += below[name]
        names += [_end(joint, "child") for joint in below.pop(name)]
    if not names or len(children) != len(joints) or len(names) != len(robot.findall("link")):
        raise UnreadableError("its links and joints do not form one tree")
    return {name: links[name] for name in names}, ordered


def read_urdf(robot: ET.Element, path: Path, geometries: Geometries) -> Reading:
    elements, joints = _tree(robot)
    root, links, unread = next(iter(elements)), {}, {}
    for name, element in elements.items():
        try:
            links[name] = _link(element, robot, path, geometries)
        except UnreadableError as error:
            unread[name], links[name] = str(error), Link(name, MASSLESS)
    grounds = {name for name, link in links.items() if is_building(Model(name, (link,)))}
    hung = [j for j in joints if _end(j, "parent") == root and j.get("type") in ("fixed", "floating")]
    is_world = root in grounds or (not links[root].colliders and (len(hung) > 1 or bool(grounds)))
    mass = elements[root].find("inertial/mass")
    is_fixed = mass is not None and not number(mass, "value", 0)  # as PyBullet takes it
    owners = {root: Model(root if is_world else robot.get("name", root), ())}
    poses, ties = {root: Pose()}, [Tie(root, "fixed", WORLD, f"::{root}")] * (is_world or is_fixed)
    building = {root} if is_world else set()
    for joint in joints:
        parent, name = _end(joint, "parent"), _end(joint, "child")
        poses[name], owners[name] = poses[parent] @ _origin(joint), owners[parent]
        tie = _tie(joint, poses[name])
        if tie.kind == "floating" or (tie.kind == "fixed" and parent in building):
            owners[name], tie = Model(name, (), world_from_model=poses[name]), replace(tie, parent=WORLD)
            building |= {name} & grounds if tie.kind == "fixed" else set()
        ties += [tie] * (tie.kind != "floating")
    bodies = [Body(f"::{name}", link, poses[name], owners[name]) for name, link in links.items()]
    faults: dict[str, str] = {}
    models = [m for m in assemble(bodies, ties, unread, faults) if m.name not in building or m.collider_vertices]
    reading = Reading(
        World(tuple(models), name=robot.get("name", "")), path, unread, faults, files=geometries.resources.files
    )
    return reading if is_world else stand_on_ground(reading)
