"""From links and joints, placed in the world, to models: what SDF and URDF have in common once they are parsed."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from sim_export.inertia import combined, inertia_fault, moved
from sim_export.markup import TENSOR_TERMS
from sim_export.pose import Pose, Vec3, vec3
from sim_export.reading.elements import UnreadableError, number
from sim_export.reading.geometry import placed, plane
from sim_export.world import MASSLESS, Inertial, Joint, Link, Model, World

WORLD = "world"
"""As a joint's parent."""
_NO_LIMIT = 1e15  # SDF writes 1e16 for none


@dataclass
class Reading:
    world: World
    path: Path
    unread: dict[str, str] = field(default_factory=dict)
    """The cause, by the name of each model that is not in `world`."""
    faults: dict[str, str] = field(default_factory=dict)
    """The cause, by the name of each model that is in `world` though a part of it is wrong or was not understood."""
    notes: dict[str, str] = field(default_factory=dict)
    """By model, what was assumed."""
    files: set[Path] = field(default_factory=set)
    """The file itself and every model, mesh and texture that it names."""


@dataclass(frozen=True, eq=False)
class Body:
    """A link as a file has it."""

    key: str
    """Unique in the world."""
    link: Link
    world_from_link: Pose
    owner: Model
    """The model that the file puts it in, without links."""


@dataclass(frozen=True, eq=False)
class Tie:
    """A joint as a file has it, between the keys of two bodies."""

    name: str
    kind: str
    parent: str
    child: str
    world_from_joint: Pose = Pose()
    axis: Vec3 = (0.0, 0.0, 1.0)
    limits: tuple[float, float] = (-np.inf, np.inf)
    damping: float = 0.0
    friction: float = 0.0


def inertial_from(mass: float, inertia: ET.Element, link_from_centre: Pose, diagonal: float) -> Inertial:
    """`diagonal` is the format's default for ixx, iyy and izz."""
    tensor = np.empty((3, 3))
    for term, (i, j) in TENSOR_TERMS.items():
        tensor[i, j] = tensor[j, i] = number(inertia, term, diagonal * (i == j))
    x, y, z = tensor
    return moved(Inertial(mass, (0.0, 0.0, 0.0), (vec3(x), vec3(y), vec3(z))), link_from_centre)


def _merged(name: str, bodies: Sequence[Body], world_from_link: Pose, world_from_model: Pose) -> Link:
    model_from_link = world_from_model.inverse() @ world_from_link
    if len(bodies) == 1 and bodies[0].world_from_link == world_from_link:
        return replace(bodies[0].link, name=name, model_from_link=model_from_link)
    posed = [(world_from_link.inverse() @ body.world_from_link, body.link) for body in bodies]
    return Link(
        name,
        combined([moved(link.inertial, pose) for pose, link in posed] or [MASSLESS]),
        tuple(replace(c, link_from_shape=pose @ c.link_from_shape) for pose, link in posed for c in link.colliders),
        tuple(placed(each, pose) for pose, link in posed for each in link.visuals),
        model_from_link,
        next((link.friction for _, link in posed if link.colliders), 1.0),
        any(link.gravity for _, link in posed),
    )


def _joint(tie: Tie, name: str, parent: str, child: str) -> Joint:
    if tie.kind not in ("revolute", "continuous", "prismatic"):
        raise UnreadableError(f"the joint {tie.name} is of type {tie.kind!r}, which is not supported")
    if not (length := np.linalg.norm(tie.axis)):
        raise UnreadableError(f"the joint {tie.name} has no axis")
    kind: Literal["revolute", "prismatic"] = "prismatic" if tie.kind == "prismatic" else "revolute"
    lower, upper = (-np.inf, np.inf) if tie.kind == "continuous" else tie.limits
    lower, upper = lower if lower > -_NO_LIMIT else -np.inf, upper if upper < _NO_LIMIT else np.inf
    return Joint(name, kind, parent, child, vec3(np.divide(tie.axis, length)), lower, upper, tie.damping, tie.friction)


def _unique(name: str, taken: Iterable[str]) -> str:
    used = set(taken)
    return next(each for count in range(len(used) + 1) if (each := name + "_" * count) not in used)


def _model(name: str, bodies: Sequence[Body], ties: Sequence[Tie]) -> Model:
    """Links that are fixed to each other, or to the world, become one."""
    rigid = DisjointSet([WORLD, *(body.key for body in bodies)])
    for pair in [(t.parent, t.child) for t in ties if t.kind == "fixed"] + [
        (WORLD, b.key) for b in bodies if b.owner.fixed
    ]:
        rigid.merge(*pair)
    groups: dict[str, list[Body]] = defaultdict(list)
    for body in sorted(bodies, key=lambda body: not body.link.colliders):
        groups[rigid[body.key]].append(body)
    moving = [tie for tie in ties if not rigid.connected(tie.parent, tie.child)]
    fixed = rigid[WORLD] in groups or any(tie.parent == WORLD for tie in moving)
    roots = [rigid[WORLD]] if fixed else [key for key in groups if all(rigid[tie.child] != key for tie in moving)]
    if not roots:
        raise UnreadableError("its joints form a loop")
    owner, order = bodies[0].owner, roots[:1]
    base = (groups[roots[0]] or bodies)[0]
    links = {roots[0]: _merged(base.link.name, groups[roots[0]], base.world_from_link, owner.world_from_model)}
    joints: list[Joint] = []
    for key in order:
        for tie in (tie for tie in moving if rigid[tie.parent] == key and rigid[tie.child] not in links):
            group = groups[child := rigid[tie.child]]
            link = _unique(group[0].link.name, (each.name for each in links.values())) if group else WORLD
            links[child] = _merged(link, group, tie.world_from_joint, owner.world_from_model)
            joints.append(_joint(tie, _unique(tie.name, (each.name for each in joints)), links[key].name, link))
            order.append(child)
    if len(joints) != len(moving):
        raise UnreadableError("its joints do not form one tree")
    return replace(owner, name=name, links=tuple(links.values()), joints=tuple(joints), fixed=fixed)


def assemble(
    bodies: Sequence[Body], ties: Sequence[Tie], unread: dict[str, str], faults: dict[str, str]
) -> list[Model]:
    """A model for each set of links that joints, or being fixed in one model, hold together. Adds to `unread`."""
    joined = DisjointSet([body.key for body in bodies])
    for tie in ties:
        if WORLD not in (tie.parent, tie.child):
            joined.merge(tie.parent, tie.child)
    grounded = {tie.child for tie in ties if tie.parent == WORLD}
    first_fixed: dict[str, str] = {}
    for body in bodies:
        if body.owner.fixed or body.key in grounded:
            joined.merge(first_fixed.setdefault(body.owner.name, body.key), body.key)
    members: dict[str, list[Body]] = defaultdict(list)
    own_ties: dict[str, list[Tie]] = defaultdict(list)
    for body in bodies:
        members[joined[body.key]].append(body)
    for tie in ties:
        own_ties[joined[tie.parent if tie.child == WORLD else tie.child]].append(tie)
    models, named = [], set()
    for key, own in members.items():
        name = own[0].key if own[0].owner.name in named else own[0].owner.name
        named.add(name)
        for body in own:
            if fault := inertia_fault(body.link.inertial, moves=False):
                faults[name] = f"link {body.link.name}: {fault}"
        try:
            models.append(_model(name, own, own_ties[key]))
        except UnreadableError as error:
            unread[name] = str(error)
    return models


def ground(name: str, height: float = 0.0) -> Model:
    return Model(name, (Link("plane", MASSLESS, (plane(),), friction=1.0),), (), Pose((0.0, 0.0, height)), fixed=True)


def stand_on_ground(reading: Reading) -> Reading:
    """A file of one free model has no floor, so it is given one under its lowest point."""
    models = reading.world.models
    heights = [vertices[:, 2].min() for model in models for vertices in model.collider_vertices]
    if not heights or any(model.fixed for model in models):
        return reading
    floor = ground(_unique("ground", (model.name for model in models)), min(heights))
    notes = reading.notes | {floor.name: "the file holds a model and no world, so it was stood on a plane"}
    return replace(reading, world=replace(reading.world, models=(floor, *models)), notes=notes)
