"""A world as simulators see it. Metres, radians, kilograms; z is up."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np
from transforms3d.axangles import axangle2mat

from sim_export.lighting import Daylight, Light
from sim_export.people import Person
from sim_export.pose import Array, Pose, Vec2, Vec3, vec3
from sim_export.shapes import BuildingPart, Collider, Visual

SHELL = "shell"
"""The name of the model that holds the floors and walls."""
BUILDING_CLASSES: dict[BuildingPart, int] = {"outside": 0, "wall": 1, "floor": 244, "ceiling": 245, "window": 246}
"""The class numbers of its parts."""
GRAVITY = 9.81
DEFAULT_FRICTION = 0.6
_DOOR_OPEN, _DRAWER_OUT = math.radians(60), 0.2  # radians and metres

Mount = Literal["wall", "ceiling"]
Door = tuple[Vec2, Vec2]
"""The ends of a doorway on its room's outline, counter-clockwise: the room is on the left."""


@dataclass(frozen=True)
class Inertial:
    """Mass, its centre in the link's frame, and the tensor about that centre on the link's axes."""

    mass: float
    centre: Vec3
    tensor: tuple[Vec3, Vec3, Vec3]


MASSLESS = Inertial(0.0, (0, 0, 0), ((0, 0, 0), (0, 0, 0), (0, 0, 0)))
"""PyBullet holds a root link fixed if it has this."""


@dataclass(frozen=True)
class Frame:
    """A named pose on a link. A handle's is in the middle of its bar, with x out of the front and z along the bar."""

    name: str
    link_from_frame: Pose


@dataclass(frozen=True)
class Link:
    """One rigid part. Its colliders and visuals are given in its own frame."""

    name: str
    inertial: Inertial
    colliders: tuple[Collider, ...] = ()
    visuals: tuple[Visual, ...] = ()
    model_from_link: Pose = Pose()
    friction: float = DEFAULT_FRICTION
    gravity: bool = True
    """Whether gravity pulls on it."""
    frames: tuple[Frame, ...] = ()


@dataclass(frozen=True)
class Joint:
    """A joint at the origin of its child link, with `axis` in that link's frame.

    Links are posed as they stand at position 0, which lies within the limits. A ball joint, which only worlds that
    were read have, turns freely about every axis.
    """

    name: str
    kind: Literal["revolute", "prismatic", "ball"]
    parent: str
    child: str
    axis: Vec3
    lower: float
    upper: float
    damping: float = 1.0
    friction: float = 0.5

    @property
    def open_position(self) -> float:
        """Towards its further limit, and no more than a hand needs to reach in."""
        travel = max(self.lower, self.upper, key=abs)
        return math.copysign(min(abs(travel), _DRAWER_OUT if self.kind == "prismatic" else _DOOR_OPEN), travel)

    def motion(self, position: float) -> Pose:
        """The child link at that position, in its own frame at position 0."""
        axis = np.array(self.axis) / np.linalg.norm(self.axis)
        if self.kind == "prismatic":
            return Pose(vec3(axis * position))
        return Pose.from_rotation((0, 0, 0), axangle2mat(axis, position))


MAX_SEGMENTATION_LABEL = 255
"""The highest class number that Gazebo's segmentation camera shows."""


@dataclass(frozen=True)
class Model:
    """One object. The first link is its base, and a joint's parent comes before its child."""

    name: str
    links: tuple[Link, ...]
    joints: tuple[Joint, ...] = ()
    world_from_model: Pose = Pose()
    fixed: bool = False
    mount: Mount | None = None
    label: int = 0
    """The category's class number."""
    coarse_label: int = 0
    """A broader class, for a `label` above `MAX_SEGMENTATION_LABEL`."""
    class_name: str = ""

    @property
    def likeness(self) -> object:
        """Equal for models that share their links and differ only in name and pose, so that writers can copy."""
        return id(self.links), self.joints, self.fixed, self.mount, self.label, self.coarse_label, self.class_name

    def colliders(self) -> list[tuple[Pose, Collider]]:
        """Every collider, with the pose of its link in the world."""
        posed = ((self.world_from_model @ link.model_from_link, link) for link in self.links)
        return [(pose, collider) for pose, link in posed for collider in link.colliders]

    @cached_property
    def collider_vertices(self) -> list[Array]:
        """(n, 3) for each of `colliders`, in the world."""
        return [pose.apply(collider.vertices) for pose, collider in self.colliders()]

    def without(self, part: BuildingPart) -> Model:
        """With the visuals of that part of the building left out."""
        links = (replace(link, visuals=tuple(v for v in link.visuals if v.part != part)) for link in self.links)
        return replace(self, links=tuple(links))

    def visual_vertices(self) -> Array:
        """(n, 3), in the world."""
        posed = ((self.world_from_model @ link.model_from_link, link) for link in self.links)
        return np.vstack([np.empty((0, 3)), *(pose.apply(v.vertices) for pose, link in posed for v in link.visuals)])


@dataclass(frozen=True)
class Obstacle:
    """A convex prism that stands in the real room, but not in the world."""

    outline: tuple[Vec2, ...]
    span: Vec2
    """The heights of its underside and its top."""


@dataclass(frozen=True)
class Area:
    """Where objects may be: a room's outline along its walls' inner faces, and its height."""

    outline: tuple[Vec2, ...]
    height: float
    doors: tuple[Door, ...] = ()
    unseen: tuple[tuple[Vec2, ...], ...] = ()
    """The outlines of floor that no camera saw."""
    left_out: tuple[Obstacle, ...] = ()


@dataclass(frozen=True)
class Robot:
    """The upright cylinder that a world is meant for. The default holds a TurtleBot with a mast."""

    radius: float = 0.22
    height: float = 1.0
    lidar_height: float = 0.2
    require_access: bool = False
    """It must be able to pass every door, reach the floor, and open every door and drawer."""
    loads_sensors: bool = False
    """It loads Gazebo's Sensors system itself. The world then must not, since two of them crash Gazebo."""


@dataclass(frozen=True)
class World:
    models: tuple[Model, ...]
    areas: tuple[Area, ...] = ()
    lights: tuple[Light, ...] = ()
    name: str = "vipscene"
    robot: Robot = Robot()
    ambient: float = 1.0
    """The strength of the light that comes from everywhere, against the usual."""
    gravity: Vec3 = (0.0, 0.0, -GRAVITY)
    daylight: Daylight = Daylight()
    people: tuple[Person, ...] = ()
