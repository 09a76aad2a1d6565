"""From SDF or URDF to a description of links and joints, as Gazebo Harmonic would load them."""

from __future__ import annotations

import math
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import cast, get_args

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from sim_export.errors import ModelError
from sim_export.pose import Pose, vec3
from sim_export.reading.conformance import check_conformance
from sim_export.reading.description import WORLD, Description, JointAxis, ParsedJoint, ParsedLink, ParsedShape
from sim_export.reading.elements import URDF, child, field, is_true, number, pose_of, words
from sim_export.reading.includes import Opener, name_of
from sim_export.reading.resources import Resources
from sim_export.reading.scopes import Scope
from sim_export.reading.urdf import urdf_as_model
from sim_export.world import Frame, Model, Mount
from sim_export.writers.markup import ours

_AXES = {"universal": ("axis", "axis2")} | dict.fromkeys(("revolute", "continuous", "prismatic", "screw"), ("axis",))
_AXES_IN_MODEL_FRAME = ("1.2", "1.3", "1.4")  # versions of SDF
_NO_LIMIT = 1e15  # SDF writes 1e16 for none
_SAME_PLACE = 0.001  # metres and radians: a saved state differs by less from a pose that it only rounds
_POPULATION = "Gazebo Harmonic ignores a <population>, so it is not checked; Gazebo Classic would add its models"


def _local(scope: Scope, link: ET.Element, element: ET.Element) -> Pose:
    """Of a collision, visual or inertial in its link."""
    pose, frame = pose_of(element)
    return scope.pose(link).inverse() @ scope.frame(frame) @ pose if frame else pose


def _links(scope: Scope) -> Iterator[ParsedLink]:
    element, mount = scope.element, scope.element.findtext(ours("mount"))
    if mount not in (None, *get_args(Mount)):
        raise ModelError(f"its mount is {mount!r}, not wall or ceiling")
    if not scope.static and all(element.find(tag) is None for tag in ("link", "model", "include")):
        raise ModelError("it has no links")
    label = int(number(element, ours("label"), 0))
    owner = Model(scope.full_name, (), (), scope.world_from_model, scope.static, cast(Mount | None, mount), label)
    owner = replace(owner, class_name=child(element, ours("label")).get("name", ""))
    handles = element.findall("frame") if label else []  # only our own models' frames mean anything to us
    for link in element.iterfind("link"):
        collisions, visuals = (
            tuple(ParsedShape(shape, _local(scope, link, shape), scope.file) for shape in link.iterfind(tag))
            for tag in ("collision", "visual")
        )
        world_from_link, inertial = scope.world_from_model @ scope.pose(link), child(link, "inertial")
        attached = (each for each in handles if each.get("attached_to") == link.get("name"))
        frames = tuple(Frame(each.get("name", ""), _local(scope, link, each)) for each in attached)
        yield ParsedLink(
            scope.key(link), link, world_from_link, owner, _local(scope, link, inertial), collisions, visuals, frames
        )


def _axis(scope: Scope, joint: ET.Element, axis: ET.Element) -> JointAxis:
    direction, frame = np.array(field(axis, "xyz", 3, "0 0 1")), child(axis, "xyz").get("expressed_in")
    if frame or is_true(axis.findtext("use_parent_model_frame")) or scope.version in _AXES_IN_MODEL_FRAME:
        direction = scope.pose(joint).rotation.T @ scope.frame(frame or "").rotation @ direction
    if not (length := np.linalg.norm(direction)):
        raise ModelError("its axis has no direction")
    limit = ET.Element("limit") if joint.get("type") == "continuous" else child(axis, "limit")
    lower, upper = number(limit, "lower", -math.inf, finite=False), number(limit, "upper", math.inf, finite=False)
    return JointAxis(
        vec3(direction / length),
        lower if lower > -_NO_LIMIT else -math.inf,
        upper if upper < _NO_LIMIT else math.inf,
        number(child(axis, "dynamics"), "damping", 0.0),
        number(child(axis, "dynamics"), "friction", 0.0),
    )


def _joint(scope: Scope, joint: ET.Element, faults: list[tuple[str, str]]) -> ParsedJoint:
    """One whose motion cannot be read still holds its links together."""
    name, kind = joint.get("name", ""), joint.get("type", "")
    ends = scope.link_of(words(joint, "parent")), scope.link_of(words(joint, "child"))
    if ends[1] in (WORLD, ends[0]):
        raise ModelError(f"the joint {name} has {'the world' if ends[1] == WORLD else 'its parent'} as its child")
    if kind == "fixed":
        return ParsedJoint(name, kind, *ends)
    try:
        axes = tuple(_axis(scope, joint, child(joint, tag)) for tag in _AXES.get(kind, ()))
        return ParsedJoint(name, kind, *ends, scope.world_from_model @ scope.pose(joint), axes)
    except ModelError as error:
        faults.append((ends[1], f"joint {name}: {error}"))
        return ParsedJoint(name, "fixed", *ends)


def _add_joints(top: Scope, description: Description) -> None:
    """As in Harmonic's engine, a joint that gives a link a second parent or closes a loop is left out."""
    keys, faulty = {WORLD, *(link.key for link in description.links)}, {name for name, _ in description.faults}
    trees, held = DisjointSet(keys), set()
    for scope in (*list(top.walk())[1:], top):
        for element in scope.element.iterfind("joint"):
            try:
                joint = _joint(scope, element, description.faults)
            except ModelError as error:
                if not any(words(element, end).partition("::")[0] in faulty for end in ("parent", "child")):
                    description.faults.append((scope.full_name or element.get("name", "joint"), str(error)))
                continue
            if not {joint.parent, joint.child} <= keys:
                continue
            if joint.child not in held and trees.merge(joint.parent, joint.child):
                held.add(joint.child)
                description.joints.append(joint)
            else:
                note = f"the joint {joint.name} closes a loop, so it is left out, as in Gazebo Harmonic"
                description.notes.append((joint.child, note))


def _saved_elsewhere(scope: Scope, state: ET.Element) -> bool:
    change = scope.world_from_model.inverse() @ pose_of(state)[0] if state.find("pose") is not None else Pose()
    scale = np.array(field(state, "scale", 3, "1 1 1"))
    return bool(np.abs([*change.xyz, *change.rpy, *(scale - 1)]).max() > _SAME_PLACE)


def _note_what_is_ignored(top: Scope, description: Description) -> None:
    for element in top.element.iterfind("population"):
        description.notes.append((name_of(element) or element.tag, _POPULATION))
    for state in top.element.iterfind("state/model"):
        scope = top.members.get(state.get("name", ""))
        try:
            if isinstance(scope, Scope) and _saved_elsewhere(scope, state):
                note = "Gazebo Classic would take another pose or scale from the saved <state>, which Harmonic ignores"
                description.notes.append((scope.name, note))
        except ModelError:
            continue  # a state that cannot be read does not keep the world from loading


def top_element(root: ET.Element) -> ET.Element:
    """The element whose children are a file's models: its first <world>, or the <sdf> itself."""
    if root.tag == "robot":
        top = ET.Element("sdf")
        top.append(urdf_as_model(root))
        return top
    if root.tag not in ("sdf", "gazebo"):
        raise ModelError(f"neither SDF nor URDF: its root is <{root.tag}>")
    if root.find("world") is None and root.find("model") is None:
        raise ModelError("it holds neither a <world> nor a <model>")
    return next(root.iterfind("world"), root)


def describe(element: ET.Element, version: str, path: Path, resources: Resources) -> Description:
    """Read the models under a file's `top_element`. `version` is the file's `version_of`."""
    top = Scope(element, path, version)
    description = Description(element.get("name", ""), element.tag == "world")
    Opener(resources, description).fill(top, (path.resolve(),))
    for scope in list(top.walk())[1:]:
        try:
            description.links += list(_links(scope))
        except ModelError as error:
            description.faults.append((scope.full_name, str(error)))
        if scope.version != URDF:
            check_conformance(scope, resources, description)
    _add_joints(top, description)
    _note_what_is_ignored(top, description)
    return description
