"""SDF's models within models, and its graph of frames."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from sim_export.errors import ModelError
from sim_export.pose import Pose
from sim_export.reading.description import WORLD
from sim_export.reading.elements import is_true, pose_of, words

_SELF = ("", "__model__")


@dataclass(eq=False)
class Scope:
    """A world or a model, in which names are looked up."""

    element: ET.Element
    file: Path
    version: str
    """Of SDF, or "urdf"."""
    name: str = ""
    parent: Scope | None = None
    include: ET.Element | None = None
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
            raise ModelError(f"the name {name!r} is used twice")

    def _member(self, name: str) -> Scope | tuple[Scope, ET.Element]:
        if name in _SELF or (name == WORLD and self.parent is None):
            return self
        if name in self.members:
            return self.members[name]
        outer, _, inner = name.partition("::")
        if inner and isinstance(scope := self.members.get(outer), Scope):
            return scope._member(inner)
        raise ModelError(f"there is no link or frame named {name!r}")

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
            pose, frame = pose_of(element)
            self._poses[element] = None
            usual = words(element, "child") if element.tag == "joint" else element.get("attached_to", "")
            self._poses[element] = self.frame(frame or usual) @ pose if frame or usual else pose
        if (known := self._poses[element]) is None:
            raise ModelError(f"the pose of {element.get('name')!r} is given relative to itself")
        return known

    @cached_property
    def parent_from_model(self) -> Pose:
        if self.parent is None:
            return Pose()
        giver = self.include if self.include is not None and self.include.find("pose") is not None else self.element
        pose, frame = pose_of(giver)
        handle = words(giver, "placement_frame") or self.element.get("placement_frame", "")
        if self.element in self._poses:
            raise ModelError("its pose is given relative to itself")
        self._poses[self.element] = None
        try:
            pose = self.parent.frame(frame) @ pose
            return pose @ self.frame(handle).inverse() if handle else pose
        finally:
            del self._poses[self.element]

    @cached_property
    def world_from_model(self) -> Pose:
        return self.parent.world_from_model @ self.parent_from_model if self.parent else Pose()

    def key(self, link: ET.Element) -> str:
        return f"{self.full_name}::{link.get('name', '')}"

    def link_of(self, name: str) -> str:
        """The key of the link that a frame is attached to."""
        member = self._member(name) if name != WORLD or name in self.members else None  # URDF has such a link
        if member is None or (isinstance(member, Scope) and member.parent is None):
            return WORLD
        if isinstance(member, Scope):
            links = (key for key, each in member.members.items() if isinstance(each, Scope) or each[1].tag == "link")
            if canonical := member.element.get("canonical_link") or next(links, None):
                return member.link_of(canonical)
            raise ModelError(f"{member.name} has no link")
        scope, element = member
        if element.tag == "link":
            return scope.key(element)
        scope.pose(element)  # which refuses a loop
        return scope.link_of(words(element, "child") if element.tag == "joint" else element.get("attached_to", ""))
