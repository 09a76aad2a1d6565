"""From links and joints to models: links that cannot move against each other merge, and the rest form trees."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from sim_export.inertia import combined, moved
from sim_export.pose import Pose, vec3
from sim_export.reading.description import WORLD, Description, JointAxis, ParsedJoint, ParsedLink
from sim_export.reading.elements import is_true
from sim_export.world import MASSLESS, Frame, Inertial, Joint, Link, Model

_MOVES_AS: dict[str, Literal["revolute", "prismatic", "ball"]] = {
    "revolute": "revolute",
    "continuous": "revolute",
    "universal": "revolute",
    "prismatic": "prismatic",
    "screw": "prismatic",
    "ball": "ball",
}
_WELDED = ("revolute2", "gearbox")  # Harmonic's engine lacks them, and makes them fixed
_CROSS_SHARE = 0.01  # of its child's mass, for the link between a universal joint's axes: engines need some


def unique_name(name: str, taken: Iterable[str]) -> str:
    used = set(taken)
    return next(each for count in range(len(used) + 1) if (each := name + "_" * count) not in used)


def _merged(name: str, parts: Sequence[tuple[Pose, Link]], world_from_link: Pose, world_from_model: Pose) -> Link:
    """One link at `world_from_link`, of links with their poses in the world."""
    model_from_link = world_from_model.inverse() @ world_from_link
    if len(parts) == 1 and parts[0][0] == world_from_link:
        return replace(parts[0][1], name=name, model_from_link=model_from_link)
    posed = [(world_from_link.inverse() @ pose, link) for pose, link in parts]
    return Link(
        name,
        combined([moved(link.inertial, pose) for pose, link in posed] or [MASSLESS]),
        tuple(replace(c, link_from_shape=pose @ c.link_from_shape) for pose, link in posed for c in link.colliders),
        tuple(each.moved(pose) for pose, link in posed for each in link.visuals),
        model_from_link,
        next((link.friction for _, link in posed if link.colliders), 1.0),
        any(link.gravity for _, link in posed),
        tuple(Frame(each.name, pose @ each.link_from_frame) for pose, link in posed for each in link.frames),
    )


def _reversed(joint: ParsedJoint) -> ParsedJoint:
    axes = tuple(replace(axis, direction=vec3(np.negative(axis.direction))) for axis in reversed(joint.axes))
    return replace(joint, parent=joint.child, child=joint.parent, axes=axes)


def _hang(joint: ParsedJoint, parent: Link, child: Link) -> Iterator[tuple[Joint, Link]]:
    """A joint for each axis, with the link that it holds."""
    axes = joint.axes or (JointAxis(),)
    links = [child]
    if len(axes) == 2:
        x, y, z = _CROSS_SHARE * np.array(child.inertial.tensor)
        light = Inertial(_CROSS_SHARE * child.inertial.mass, (0.0, 0.0, 0.0), (vec3(x), vec3(y), vec3(z)))
        links.insert(0, replace(child, name=f"{child.name}_cross", inertial=light, colliders=(), visuals=()))
    for axis, link in zip(axes, links, strict=True):
        limits = (-math.inf, math.inf) if joint.kind == "screw" else (axis.lower, axis.upper)
        made = Joint(joint.name, _MOVES_AS[joint.kind], parent.name, link.name, axis.direction, *limits)
        yield replace(made, damping=axis.damping, friction=axis.friction), link
        parent = link


def _model(name: str, parsed: Sequence[ParsedLink], joints: Sequence[ParsedJoint], loaded: Mapping[str, Link]) -> Model:
    """The tree of one set of joined links. It grows from the world if any of them is held by it."""
    rigid = DisjointSet([WORLD, *(link.key for link in parsed)])
    for joint in joints:
        if joint.kind not in _MOVES_AS:
            rigid.merge(joint.parent, joint.child)
    groups: dict[str, list[ParsedLink]] = defaultdict(list)
    for link in sorted(parsed, key=lambda link: not loaded[link.key].colliders):
        groups[rigid[link.key]].append(link)
    moving = [joint for joint in joints if not rigid.connected(joint.parent, joint.child)]
    below: dict[str, list[ParsedJoint]] = defaultdict(list)
    for joint in (*moving, *map(_reversed, moving)):  # a kinematic link can hold its parent
        below[rigid[joint.parent]].append(joint)
    fixed, held = any(joint.parent == WORLD for joint in joints), {rigid[joint.child] for joint in moving}
    root, owner = rigid[WORLD] if fixed else next(key for key in groups if key not in held), parsed[0].owner

    def merged(group: str, name: str, world_from_link: Pose) -> Link:
        parts = [(link.world_from_link, loaded[link.key]) for link in groups[group]]
        return _merged(name, parts, world_from_link, owner.world_from_model)

    base = (groups[root] or parsed)[0]
    made, order = {root: merged(root, base.name, base.world_from_link)}, [root]
    links, tree = {base.name: made[root]}, dict[str, Joint]()
    for key in order:
        for joint in below[key]:
            if (child := rigid[joint.child]) not in made:
                made[child] = merged(child, unique_name(groups[child][0].name, links), joint.world_from_joint)
                order.append(child)
                for each, hung in _hang(joint, made[key], made[child]):
                    each = replace(each, name=unique_name(each.name, tree))
                    tree[each.name], links[hung.name] = each, hung
    return replace(owner, name=name, links=tuple(links.values()), joints=tuple(tree.values()), fixed=fixed)


def _report_stand_ins(description: Description) -> None:
    for joint in description.joints:
        what = f"the joint {joint.name}, of type {joint.kind!r},"
        if joint.kind in _WELDED:
            description.notes.append((joint.child, f"{what} is taken as fixed, as in Gazebo Harmonic"))
        elif joint.kind == "screw":
            description.notes.append((joint.child, f"{what} is taken as a slider"))
        elif joint.kind not in ("fixed", *_MOVES_AS):
            description.faults.append((joint.child, f"{what} is not supported"))


def assemble(description: Description, loaded: Mapping[str, Link]) -> list[tuple[Model, list[ParsedLink]]]:
    """A model, with the links that went into it, for each set that joints or being fixed in one model hold together."""
    _report_stand_ins(description)
    anchored = (link for link in description.links if link.owner.fixed or is_true(link.element.findtext("kinematic")))
    joints = [*description.joints, *(ParsedJoint("anchor", "fixed", WORLD, link.key) for link in anchored)]
    owners = {link.key: link.owner.name for link in description.links}
    joined, first_held = DisjointSet(owners), dict[str, str]()
    for joint in joints:
        partner = first_held.setdefault(owners[joint.child], joint.child) if joint.parent == WORLD else joint.parent
        joined.merge(partner, joint.child)
    members: dict[str, list[ParsedLink]] = defaultdict(list)
    own_joints: dict[str, list[ParsedJoint]] = defaultdict(list)
    for link in description.links:
        members[joined[link.key]].append(link)
    for joint in joints:
        own_joints[joined[joint.child]].append(joint)
    models, named = [], set()
    for key, own in members.items():
        name = own[0].key if own[0].owner.name in named else own[0].owner.name
        named.add(name)
        models.append((_model(name, own, own_joints[key], loaded), own))
    return models
