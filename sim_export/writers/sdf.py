"""Models and worlds as SDF."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import asdict
from pathlib import Path

from lxml import etree

from sim_export.people import PERSON_CLASS
from sim_export.people.figure import figure
from sim_export.pose import Pose
from sim_export.shapes import MAPS, Box, Collider, Cylinder, Sphere, Visual
from sim_export.world import (
    BUILDING_CLASSES,
    GRAVITY,
    MAX_SEGMENTATION_LABEL,
    Inertial,
    Joint,
    Link,
    Model,
    World,
)
from sim_export.writers.actors import add_actor
from sim_export.writers.markup import (
    JOINT_EFFORT,
    JOINT_VELOCITY,
    NAMESPACE,
    Element,
    add,
    ours,
    pose_values,
    tensor_terms,
    text,
)
from sim_export.writers.meshfiles import MeshFiles
from sim_export.writers.sdf_contacts import ScaledHull, with_fewer_contacts
from sim_export.writers.sdf_looks import add_lighting, add_material

VERSION = "1.10"  # the first with joints between models
STEP_SIZE = 0.004
"""Seconds a step in Gazebo."""
# A world that names one system gets none of Gazebo's defaults, so all that a robot needs are listed.
_SYSTEMS = ("Physics", "UserCommands", "SceneBroadcaster", "Contact", "Imu")
_SHADOWLESS = ("ceiling", "floor", "outside")
# PyBullet warns of a cylinder's size unless it is three words. To it a tab is a word, and to all others white space.
_TWO_MORE_WORDS = " \t \t"
_FILE_TAGS = ("uri", *(f"{name}_map" for name in (*MAPS, "emissive", "environment")))
ANCHOR = "anchor"
"""The massless link by which a fixed model with joints is held."""
_WEIGHTLESS = Inertial(0.0, (0, 0, 0), ((1e-6, 0, 0), (0, 1e-6, 0), (0, 0, 1e-6)))


def _system(parent: Element, name: str) -> Element:
    words = "-".join(re.findall("[A-Z][a-z]+", name)).lower()
    return add(parent, "plugin", filename=f"gz-sim-{words}-system", name=f"gz::sim::systems::{name}")


def _physics(world: Element) -> None:
    physics = add(world, "physics", name="vipscene.physics", type="dart")  # no model's name has a dot
    add(physics, "max_step_size", STEP_SIZE)
    add(physics, "real_time_factor", 1)
    add(physics, "max_contacts", -1)  # the detector keeps four a pair anyway, and a limit copies them all each step
    add(physics, "dart/collision_detector", "bullet")


def _visual(element: Element, visual: Visual, meshes: MeshFiles, prefix: str) -> None:
    mesh = add(element, "geometry/mesh")
    add(mesh, "uri", prefix + meshes.visual(visual))
    if visual.scale != (1, 1, 1):
        add(mesh, "scale", visual.scale)
    add_material(element, visual.material, meshes, prefix)
    if visual.part in _SHADOWLESS:
        add(element, "cast_shadows", 0)
    if visual.part:
        add(element, ours("part"), visual.part)
        add(_system(element, "Label"), "label", BUILDING_CLASSES[visual.part])


def _collision(element: Element, collider: Collider, friction: float, meshes: MeshFiles, prefix: str) -> None:
    add(element, "pose", pose_values(collider.link_from_shape))
    shape = collider.shape
    if isinstance(shape, Box):
        add(element, "geometry/box/size", shape.size)
    elif isinstance(shape, Cylinder):
        cylinder = add(element, "geometry/cylinder")
        add(cylinder, "radius", text(shape.radius) + _TWO_MORE_WORDS)
        add(cylinder, "length", text(shape.length) + _TWO_MORE_WORDS)
    elif isinstance(shape, Sphere):
        add(element, "geometry/sphere/radius", shape.radius)
    elif isinstance(shape, ScaledHull):
        mesh = add(element, "geometry/mesh")
        add(mesh, "uri", prefix + meshes.collider(shape.original))
        add(mesh, "scale", shape.scale)
    else:
        add(element, "geometry/mesh/uri", prefix + meshes.collider(shape))
    ode = add(element, "surface/friction/ode")
    add(ode, "mu", collider.friction or friction)
    add(ode, "mu2", collider.friction or friction)


def _link(model: Element, link: Link, meshes: MeshFiles, prefix: str) -> None:
    element = add(model, "link", name=link.name)
    add(element, "pose", pose_values(link.model_from_link))
    inertial = add(element, "inertial")
    add(inertial, "pose", pose_values(Pose(link.inertial.centre)))
    add(inertial, "mass", link.inertial.mass)
    tensor = add(inertial, "inertia")
    for term, value in tensor_terms(link.inertial).items():
        add(tensor, term, value)
    for index, collider in enumerate(link.colliders):
        _collision(add(element, "collision", name=f"collision_{index}"), collider, link.friction, meshes, prefix)
    for index, visual in enumerate(link.visuals):
        _visual(add(element, "visual", name=f"visual_{index}"), visual, meshes, prefix)
    for frame in link.frames:
        add(add(model, "frame", name=frame.name, attached_to=link.name), "pose", pose_values(frame.link_from_frame))


def _connect(model: Element, name: str, kind: str, parent: str, child: str) -> Element:
    element = add(model, "joint", name=name, type=kind)
    add(element, "parent", parent)
    add(element, "child", child)
    return element


def _joint(model: Element, joint: Joint) -> None:
    axis = add(_connect(model, joint.name, joint.kind, joint.parent, joint.child), "axis")
    add(axis, "xyz", joint.axis)
    limit = add(axis, "limit")
    add(limit, "lower", joint.lower)
    add(limit, "upper", joint.upper)
    add(limit, "effort", JOINT_EFFORT)
    add(limit, "velocity", JOINT_VELOCITY)
    dynamics = add(axis, "dynamics")
    add(dynamics, "damping", joint.damping)
    add(dynamics, "friction", joint.friction)


def _model(model: Model, meshes: MeshFiles, prefix: str) -> Element:
    """With no name, at the origin."""
    element = add(_root(), "model")
    add(element, "pose", pose_values(Pose()))
    add(element, "static", int(model.fixed and not model.joints))  # PyBullet reads "true" as false
    add(element, ours("label"), model.label, name=model.class_name)
    label = model.label if model.label <= MAX_SEGMENTATION_LABEL else model.coarse_label
    if label and not any(visual.part for visual in model.links[0].visuals):  # it would overwrite the parts' own
        add(_system(element, "Label"), "label", label)
    if model.mount:
        add(element, ours("mount"), model.mount)
    for link in with_fewer_contacts(model):
        _link(element, link, meshes, prefix)
    if model.fixed and model.joints:
        # Gazebo freezes the doors of a static model, and PyBullet refuses a model with a joint to the world.
        # But PyBullet holds a massless root fixed, and skips a joint that stands outside the model.
        _link(element, Link(ANCHOR, _WEIGHTLESS, model_from_link=model.links[0].model_from_link), meshes, prefix)
        _connect(element, f"{ANCHOR}_joint", "fixed", ANCHOR, model.links[0].name)
    for joint in model.joints:
        _joint(element, joint)
    return element


def _add_models(world: Element, models: Sequence[Model], meshes: MeshFiles, prefix: str) -> None:
    built: dict[object, Element] = {}
    for model in models:
        first = built.get(model.likeness)
        element = built[model.likeness] = _model(model, meshes, prefix) if first is None else copy(first)
        world.append(element)
        element.set("name", model.name)
        element.find("pose").text = text(pose_values(model.world_from_model))
        if model.fixed and model.joints:
            _connect(world, f"{model.name}.{ANCHOR}", "fixed", "world", f"{model.name}::{ANCHOR}")


def _root() -> Element:
    return etree.Element("sdf", version=VERSION, nsmap={"vipscene": NAMESPACE})


def split_models(world_file: Path, old_prefix: str, new_prefix: str) -> Iterator[tuple[str, Element]]:
    """By name, each model of a file from `world_sdf`, alone and at the origin. The prefixes lead to the meshes."""
    world = etree.parse(world_file, etree.XMLParser(remove_blank_text=True)).find("world")
    anchored = {joint.findtext("child") for joint in world.iterchildren("joint")}
    for model in world.findall("model"):
        (root := _root()).append(model)
        model.find("pose").text = text(pose_values(Pose()))
        for file in model.iter(*_FILE_TAGS):
            file.text = new_prefix + file.text.removeprefix(old_prefix)
        if f"{model.get('name')}::{ANCHOR}" in anchored:
            _connect(model, f"{ANCHOR}_to_world", "fixed", "world", ANCHOR)
        yield model.get("name"), root


def model_config(name: str) -> Element:
    """The model.config that lets Gazebo include a model's folder."""
    root = etree.Element("model")
    add(root, "name", name)
    add(root, "version", "1.0")
    add(root, "sdf", "model.sdf", version=VERSION)
    return root


def world_sdf(world: World, meshes: MeshFiles, prefix: str = "") -> Element:
    """A world with its models inline, since PyBullet drops an <include> in silence."""
    root = _root()
    element = add(root, "world", name=world.name)
    _physics(element)
    for name in (*_SYSTEMS, *([] if world.robot.loads_sensors else ["Sensors"])):
        _system(element, name)
    add(element, "gravity", (0, 0, -GRAVITY))
    for area in world.areas:
        room = add(element, ours("room"))
        add(room, ours("outline"), [value for corner in area.outline for value in corner])
        add(room, ours("height"), area.height)
        for start, end in area.doors:
            add(room, ours("door"), (*start, *end))
        for patch in area.unseen:
            add(room, ours("unseen"), [value for corner in patch for value in corner])
        for obstacle in area.left_out:
            left_out = add(room, ours("left_out"))
            add(left_out, ours("outline"), [value for corner in obstacle.outline for value in corner])
            add(left_out, ours("span"), obstacle.span)
    robot = add(element, ours("robot"))
    for name, value in asdict(world.robot).items():
        add(robot, ours(name), value)
    add_lighting(element, world)
    _add_models(element, world.models, meshes, prefix)
    for person in world.people:
        actor = add_actor(element, person, prefix + meshes.visual(figure(person.name)))
        add(_system(actor, "Label"), "label", PERSON_CLASS)
    return root
