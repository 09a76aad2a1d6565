"""Worlds and models in SDF."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from typing import cast, get_args

import numpy as np
import shapely

from sim_export.inertia import inertial_of, moments
from sim_export.markup import ours
from sim_export.pose import Pose, Vec2, vec3
from sim_export.reading.bodies import WORLD, Body, Reading, Tie, assemble, ground, inertial_from, stand_on_ground
from sim_export.reading.elements import UnreadableError, child, field, is_true, number, numbers, words
from sim_export.reading.geometry import Geometries
from sim_export.reading.scopes import Opener, Scope, name_of, pose_of
from sim_export.shapes import DEFAULT_MASK, Collider, Visual
from sim_export.world import Area, Inertial, Link, Model, Mount, Obstacle, Robot, World

_DENSITY = 1000.0  # SDF's default, in kg/m³
_STOCK_SUN, _STOCK_GROUND = "model://sun", "model://ground_plane"  # Gazebo Classic came with these two


def _local(scope: Scope, link: ET.Element, element: ET.Element) -> Pose:
    """Of a collision, visual or inertial in its link."""
    pose, frame = pose_of(element)
    return scope.pose(link).inverse() @ scope.frame(frame) @ pose if frame else pose


def _inertial(scope: Scope, link: ET.Element, colliders: list[tuple[ET.Element, Collider]]) -> Inertial:
    element = child(link, "inertial")
    if is_true(element.get("auto")) and colliders:
        densities = [number(collision, "density", number(element, "density", _DENSITY)) for collision, _ in colliders]
        mass = sum(moments(each.shape)[0] * density for (_, each), density in zip(colliders, densities, strict=True))
        return inertial_of([each for _, each in colliders], mass, densities)
    return inertial_from(number(element, "mass", 1.0), child(element, "inertia"), _local(scope, link, element), 1.0)


def _visuals(scope: Scope, link: ET.Element, geometries: Geometries, wanted: bool) -> Iterator[Visual]:
    """Their files must be there even where they are not wanted."""
    for visual in link.iterfind("visual"):
        if (mesh := visual.find("geometry/mesh")) is not None:
            geometries.file(mesh, scope.file)
        albedo = words(visual, "material/pbr/metal/albedo_map")
        texture = geometries.resources.find(albedo, scope.file) if albedo else None
        if wanted:
            rgba = [*words(visual, "material/diffuse").split(), "1"][:4]
            colour = numbers(" ".join(rgba), "<diffuse>", 4) if len(rgba) == 4 else [1.0] * 4 if texture else None
            yield from geometries.visuals(visual, _local(scope, link, visual), scope.file, colour, texture)


def _mask(collision: ET.Element) -> int:
    text = words(collision, "surface/contact/collide_bitmask") or str(DEFAULT_MASK)
    try:
        return int(text, 16 if text.lower().startswith("0x") else 10) & 0xFFFF
    except ValueError:
        raise UnreadableError(f"<collide_bitmask> should hold a whole number, not {text[:80]!r}") from None


def _bodies(scope: Scope, geometries: Geometries) -> Iterator[Body]:
    element, mount = scope.element, scope.element.findtext(ours("mount"))
    if mount not in (None, *get_args(Mount)):
        raise UnreadableError(f"its mount is {mount!r}, not wall or ceiling")
    label = int(number(element, ours("label"), 0))
    owner = Model(scope.full_name, (), (), scope.world_from_model, scope.static, cast(Mount | None, mount), label)
    with_visuals = geometries.with_visuals or element.find("link/collision") is None
    for link in element.iterfind("link"):
        colliders = [
            (collision, replace(collider, mask=_mask(collision)))
            for collision in link.iterfind("collision")
            for collider in geometries.colliders(collision, _local(scope, link, collision), scope.file)
        ]
        read = Link(
            link.get("name", ""),
            _inertial(scope, link, colliders),
            tuple(collider for _, collider in colliders),
            tuple(_visuals(scope, link, geometries, with_visuals)),
            friction=number(link, "collision/surface/friction/ode/mu", 1.0),
            gravity=is_true(words(link, "gravity") or "true"),
        )
        yield Body(scope.key(link), read, scope.world_from_model @ scope.pose(link), owner)


def _tie(scope: Scope, joint: ET.Element) -> Tie:
    ends = scope.link_of(words(joint, "parent")), scope.link_of(words(joint, "child"))
    tie = Tie(joint.get("name", ""), joint.get("type", ""), *ends)
    if tie.kind == "fixed":
        return tie
    axis, model_from_joint = child(joint, "axis"), scope.pose(joint)
    direction, frame = np.array(field(axis, "xyz", 3, "0 0 1")), child(axis, "xyz").get("expressed_in")
    if frame or is_true(axis.findtext("use_parent_model_frame")) or scope.version in ("1.2", "1.3", "1.4"):
        direction = model_from_joint.rotation.T @ scope.frame(frame or "").rotation @ direction
    return replace(
        tie,
        world_from_joint=scope.world_from_model @ model_from_joint,
        axis=vec3(direction),
        limits=(number(axis, "limit/lower", -np.inf, finite=False), number(axis, "limit/upper", np.inf, finite=False)),
        damping=number(axis, "dynamics/damping", 0.0),
        friction=number(axis, "dynamics/friction", 0.0),
    )


def _outline(text: str, what: str) -> tuple[Vec2, ...]:
    corners = len(text.split()) // 2
    outline = np.reshape(numbers(text, what, 2 * corners), (corners, 2))
    if corners < 3 or not shapely.Polygon(outline).is_valid:
        raise UnreadableError(f"{what} is not a simple polygon")
    return tuple((x, y) for x, y in outline.tolist())


def _left_out(obstacle: ET.Element) -> Obstacle:
    low, high = numbers(words(obstacle, ours("span")), "an obstacle's span", 2)
    return Obstacle(_outline(words(obstacle, ours("outline")), "an obstacle's outline"), (low, high))


def _area(room: ET.Element) -> Area:
    doors = [numbers(door.text, "a room's door", 4) for door in room.iterfind(ours("door"))]
    return Area(
        _outline(words(room, ours("outline")), "a room's outline"),
        number(room, ours("height")),
        tuple(((x0, y0), (x1, y1)) for x0, y0, x1, y1 in doors),
        tuple(_outline(patch.text or "", "a room's unseen floor") for patch in room.iterfind(ours("unseen"))),
        tuple(map(_left_out, room.iterfind(ours("left_out")))),
    )


def _robot(robot: ET.Element) -> Robot:
    values = {name: number(robot, ours(name), float(value)) for name, value in asdict(Robot()).items()}
    return Robot(values["radius"], values["height"], values["lidar_height"], bool(values["require_access"]))


def _open_models(top: Scope, reading: Reading, opener: Opener) -> list[Model]:
    """Fill the world's scope. Gives the stock models that stand in for missing ones."""
    stock, states = [], {state.get("name"): state for state in top.element.iterfind("state/model")}
    for frame in top.element.iterfind("frame"):
        top.declare(frame.get("name", ""), (top, frame))
    for element in top.element:
        name, uri = name_of(element) or element.tag, words(element, "uri").rstrip("/")
        try:
            if element.tag in ("population", "actor"):
                raise UnreadableError(f"<{element.tag}> is not supported")
            if element.tag in ("model", "include") and (scope := opener.open(element, top, (top.file.resolve(),))):
                scope.state = states.get(scope.name)
        except UnreadableError as error:
            if uri == _STOCK_GROUND:
                stock.append(replace(ground(name), world_from_model=pose_of(element)[0]))
                reading.notes[name] = f"{uri} was not found, and is taken to be Gazebo's own: a plane"
            elif uri != _STOCK_SUN:
                reading.unread[name] = str(error)
    return stock


def read_sdf(root: ET.Element, path: Path, geometries: Geometries) -> Reading:
    worlds = root.findall("world")
    element = worlds[0] if worlds else root
    if not worlds and root.find("model") is None:
        raise UnreadableError("it holds neither a <world> nor a <model>")
    areas, robot = tuple(map(_area, element.iterfind(ours("room")))), _robot(child(element, ours("robot")))
    gravity = vec3(field(element, "gravity", 3, words(element, "physics/gravity") or "0 0 -9.8"))
    reading = Reading(World((), areas, name=element.get("name", ""), robot=robot, gravity=gravity), path)
    for other in (*worlds[1:], *root.iterfind("model")) if worlds else ():
        reading.unread[name_of(other)] = "it stands outside the file's first world"
    top = Scope(element, path, root.get("version", ""))
    models = _open_models(top, reading, Opener(geometries.resources))
    bodies: list[Body] = []
    ties: list[Tie] = []
    for outer in top.nested:
        try:
            own = [body for scope in outer.walk() for body in _bodies(scope, geometries)]
            if not own:
                raise UnreadableError("it has no links")
            ties += [_tie(scope, joint) for scope in outer.walk() for joint in scope.element.iterfind("joint")]
            ties += [
                Tie("kinematic", "fixed", WORLD, scope.key(link))
                for scope in outer.walk()
                for link in scope.element.iterfind("link")
                if is_true(link.findtext("kinematic"))
            ]
            bodies += own
        except UnreadableError as error:
            reading.unread[outer.name] = str(error)
    keys = {body.key for body in bodies} | {top.link_of("")}
    for joint in element.iterfind("joint"):
        if not any(words(joint, end).partition("::")[0] in reading.unread for end in ("parent", "child")):
            try:
                ties.append(_tie(top, joint))
            except UnreadableError as error:
                reading.unread[joint.get("name", "joint")] = str(error)
    models += assemble(bodies, [tie for tie in ties if {tie.parent, tie.child} <= keys], reading.unread, reading.faults)
    reading = replace(reading, world=replace(reading.world, models=tuple(models)), files=geometries.resources.files)
    return reading if worlds or len(top.nested) > 1 else stand_on_ground(reading)
