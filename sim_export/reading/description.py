"""What an SDF or URDF file describes, with its includes opened and its frames resolved, before any mesh is loaded."""

from __future__ import annotations

import math
import xml.etree.ElementTree as ET
from dataclasses import dataclass, field
from pathlib import Path

from sim_export.people import Person
from sim_export.pose import Pose, Vec3
from sim_export.world import Frame, Model

WORLD = "world"
"""As a joint's parent."""


@dataclass(frozen=True, eq=False)
class ParsedShape:
    """A <collision> or <visual>."""

    element: ET.Element
    link_from_shape: Pose
    file: Path
    """The file that it stands in, from which its meshes and textures are looked for."""


@dataclass(frozen=True, eq=False)
class ParsedLink:
    """A <link>, placed in the world."""

    key: str
    """Its name with those of the models around it, which is unique in the world."""
    element: ET.Element
    world_from_link: Pose
    owner: Model
    """The model that the file puts it in, without links."""
    link_from_inertial: Pose
    collisions: tuple[ParsedShape, ...]
    visuals: tuple[ParsedShape, ...]
    frames: tuple[Frame, ...] = ()

    @property
    def name(self) -> str:
        return self.element.get("name", "")


@dataclass(frozen=True)
class JointAxis:
    """A unit `direction` in the joint's frame, and how the joint moves about or along it."""

    direction: Vec3 = (0.0, 0.0, 1.0)
    lower: float = -math.inf
    upper: float = math.inf
    damping: float = 0.0
    friction: float = 0.0


@dataclass(frozen=True, eq=False)
class ParsedJoint:
    """A <joint> of any type, between the keys of two links."""

    name: str
    kind: str
    parent: str
    child: str
    world_from_joint: Pose = Pose()
    axes: tuple[JointAxis, ...] = ()


@dataclass
class Description:
    """Links, and the joints that make trees of them."""

    name: str
    is_world: bool
    links: list[ParsedLink] = field(default_factory=list)
    joints: list[ParsedJoint] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    faults: list[tuple[str, str]] = field(default_factory=list)
    """What could not be read, each after the name of its model or the key of its link."""
    refusals: list[tuple[str, str]] = field(default_factory=list)
    """What could be read, but keeps Gazebo Harmonic from loading the file."""
    notes: list[tuple[str, str]] = field(default_factory=list)
    """What was assumed or passed over."""
