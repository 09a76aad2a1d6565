"""SDF's models within models, its includes, and its graph of frames."""

from __future__ import annotations

import math
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from transforms3d.quaternions import quat2mat

from sim_export.errors import BadInputError
from sim_export.pose import Pose, vec3
from sim_export.reading.bodies import WORLD
from sim_export.reading.elements import UnreadableError, child, is_true, numbers, parse, words
from sim_export.reading.resources import Resources

MAX_MODELS = 20_000
_MAX_DEPTH = 32
_SELF = ("", "__model__")


def pose_of(element: ET.Element) -> tuple[Pose, str]:
    """An element's <pose>, and the frame that it names."""
    pose = element.find("pose")
    if pose is None:
        return Pose(), ""
    frame = pose.get("relative_to") or pose.get("frame", "")
    if pose.get("rotation_format") == "quat_xyzw":
        *xyz, x, y, z, w = numbers(pose.text, "<pose>", 7, "0 0 0 0 0 0 1")
        return Pose.from_rotation(xyz, quat2mat((w, x, y, z))), frame
    values = numbers(pose.text, "<pose>", 6, "0 0 0 0 0 0")
    angles = [math.radians(angle) for angle in values[3:]] if is_true(pose.get("degrees")) else values[3:]
    return Pose(vec3(values[:3]), vec3(angles)), frame


@dataclass(eq=False)
class Scope:
    """A world or a model, in which names are looked up."""

    element: ET.Element
    file: Path
    version: str
    name: str = ""
    parent: Scope | None = None
    include: ET.Element | None = None
    state: ET.Element | None = None
    """Where a saved <state> has the model, which counts for more than its own pose."""
    members: dict[str, Scope | tuple[Scope, ET.Element]] = field(default_factory=dict)
    """Each link, joint and frame comes with the scope that declares it, which differs after a merging include."""
    nested: list[Scope] = field(default_factory=list)
    _poses: dict[ET.Element, Pose | None] = field(default_factory=dict)

    @property
    def merged(self) -> bool:
        return self.include is not None and is_true(self.include.get("merge"))

    @cached_property
    def full_name(self) -> str:
        outer = self.parent.full_name if self.parent else ""
        return outer if self.merged and outer else f"{outer}::{self.name}".removeprefix("::")

    @property
    def static(self) -> bool:
        given = self.include is not None and self.include.find("static") is not None
        own = (self.include if given and self.include is not None else self.element).findtext("static")
        return is_true(own) or (self.parent is not None and self.parent.static)

    def walk(self) -> Iterator[Scope]:
        yield self
        for scope in self.nested:
            yield from scope.walk()

    def declare(self, name: str, member: Scope | tuple[Scope, ET.Element]) -> None:
        known = self.members.setdefault(name, member)
        # Before SDF 1.7 a joint could share a link's name, and many files still have that.
        if known is not member and not (isinstance(member, tuple) and member[1].tag == "joint"):
            raise UnreadableError(f"the name {name!r} is used twice")

    def _member(self, name: str) -> Scope | tuple[Scope, ET.Element]:
        if name in _SELF or (name == WORLD and self.parent is None):
            return self
        if name in self.members:
            return self.members[name]
        outer, _, inner = name.partition("::")
        if inner and isinstance(scope := self.members.get(outer), Scope):
            return scope._member(inner)
        raise UnreadableError(f"there is no link or frame named {name!r}")

    def frame(self, name: str, within: Scope | None = None) -> Pose:
        """The pose of a named frame in `within`, a scope around it, or in this scope."""
        member = self._member(name)
        scope, pose = (member, Pose()) if isinstance(member, Scope) else (member[0], member[0].pose(member[1]))
        while scope is not (within or self) and scope.parent is not None:
            scope, pose = scope.parent, scope.parent_from_model @ pose
        return pose

    def pose(self, element: ET.Element) -> Pose:
        """Of one of this scope's links, joints or frames, in this scope."""
        if element not in self._poses:
            self._poses[element] = None
            pose, frame = pose_of(element)
            usual = words(element, "child") if element.tag == "joint" else element.get("attached_to", "")
            self._poses[element] = self.frame(frame or usual) @ pose if frame or usual else pose
        if (known := self._poses[element]) is None:
            raise UnreadableError(f"the pose of {element.get('name')!r} is given relative to itself")
        return known

    @cached_property
    def parent_from_model(self) -> Pose:
        if self.parent is None:
            return Pose()
        givers = (each for each in (self.state, self.include) if each is not None and each.find("pose") is not None)
        pose, frame = pose_of(giver := next(givers, self.element))
        handle = words(giver, "placement_frame") or self.element.get("placement_frame", "")
        if self.element in self._poses:
            raise UnreadableError("its pose is given relative to itself")
        self._poses[self.element] = None
        pose = self.parent.frame(frame) @ pose
        return pose @ self.frame(handle).inverse() if handle and giver is not self.state else pose

    @cached_property
    def world_from_model(self) -> Pose:
        return self.parent.world_from_model @ self.parent_from_model if self.parent else Pose()

    def key(self, link: ET.Element) -> str:
        return f"{self.full_name}::{link.get('name', '')}"

    def link_of(self, name: str) -> str:
        """The key of the link that a frame is attached to."""
        member = self._member(name) if name != WORLD else None
        if member is None or (isinstance(member, Scope) and member.parent is None):
            return WORLD
        if isinstance(member, Scope):
            links = (key for key, each in member.members.items() if isinstance(each, Scope) or each[1].tag == "link")
            if canonical := member.element.get("canonical_link") or next(links, None):
                return member.link_of(canonical)
            raise UnreadableError(f"{member.name} has no link")
        scope, element = member
        if element.tag == "link":
            return scope.key(element)
        scope.pose(element)  # which refuses a loop
        return scope.link_of(words(element, "child") if element.tag == "joint" else element.get("attached_to", ""))


def name_of(element: ET.Element) -> str:
    """Of a <model> or <include>, before any file has been opened."""
    return element.get("name") or words(element, "name") or words(element, "uri").rstrip("/").rpartition("/")[2]


class Opener:
    """Opens models and all that they include."""

    def __init__(self, resources: Resources) -> None:
        self._resources, self._count = resources, 0
        self._roots: dict[Path, ET.Element] = {}

    def _included(self, include: ET.Element, parent: Scope, chain: tuple[Path, ...]) -> Scope | None:
        file = self._resources.find(words(include, "uri"), parent.file, model=True)
        if file.resolve() in chain:
            ring = " includes ".join(map(str, (*chain[chain.index(file.resolve()) :], file.resolve())))
            raise BadInputError(f"{chain[0]}: its includes form a cycle: {ring}")
        if file not in self._roots:
            self._roots[file] = parse(file)
        root = self._roots[file]
        if root.tag == "robot":
            raise UnreadableError(f"{file.name} is URDF, which is not read inside SDF; convert it with `gz sdf -p`")
        if include.find("experimental:params") is not None:
            raise UnreadableError("<experimental:params> is not supported")
        if [each.tag for each in root] == ["light"]:
            return None
        if len(root.findall("model")) != 1:
            raise UnreadableError(f"{file.name} does not hold exactly one <model>")
        model = child(root, "model")
        return Scope(model, file, root.get("version", ""), words(include, "name") or name_of(model), parent, include)

    def open(self, element: ET.Element, parent: Scope, chain: tuple[Path, ...]) -> Scope | None:
        """Add a <model> or <include> to a scope. `chain` holds the files that led here."""
        self._count += 1
        if self._count > MAX_MODELS or len(chain) > _MAX_DEPTH:
            raise BadInputError(f"{chain[0]}: past the limit of {MAX_MODELS} models, or {_MAX_DEPTH} deep")
        scope: Scope | None = Scope(element, parent.file, parent.version, name_of(element), parent)
        if element.tag == "include" and (scope := self._included(element, parent, chain)):
            chain = (*chain, scope.file.resolve())
        if scope is None:
            return None
        for tag in ("link", "frame"):
            for member in scope.element.iterfind(tag):
                scope.declare(member.get("name", ""), (scope, member))
        for member in scope.element:
            if member.tag in ("model", "include"):
                self.open(member, scope, chain)
        for member in scope.element.iterfind("joint"):
            scope.declare(member.get("name", ""), (scope, member))
        for name, declared in scope.members.items() if scope.merged else [(scope.name, scope)]:
            parent.declare(name, declared)
        parent.nested.append(scope)
        return scope
