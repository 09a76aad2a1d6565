"""A world as separate models for a simulator to load, kept in a store so that they outlive their world folder.

They are not nested in one model, which would come and go in one request: removing that aborts Gazebo Harmonic.
"""

from __future__ import annotations

import hashlib
import json
import re
import secrets
import shutil
import xml.etree.ElementTree as ET
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from sim_export.errors import BadInputError
from vipscene_ros.placement import Placement
from vipscene_ros.spawning.simulator import SpawnedModel

MARKER = "vipscene_room_"
"""Begins the name of the model that holds a room's lights. By it a restarted node knows which models are its own."""
STORE = ".spawned"
"""The store's folder in the server's output_root."""
_MESHES = "models/_meshes/"
_STORED = re.compile(rb"[0-9a-f]{16}\.[a-z]{3}")
OURS = "{urn:vipscene:sdf:1}"


@dataclass(frozen=True)
class StoredRoom:
    marker: str
    parts: tuple[SpawnedModel, ...]
    """The marker first."""
    people: tuple[SpawnedModel, ...]
    """Actors, whose walks are in the world's frame."""
    robot_radius: float
    robot_height: float
    digest: str
    """Of the world.sdf that it came from."""

    @property
    def names(self) -> list[str]:
        return [part.name for part in self.parts]


def _models(world: ET.Element, marker: str) -> dict[str, ET.Element]:
    lights = ET.Element("model", name=marker)
    ET.SubElement(lights, "pose").text = "0 0 0 0 0 0"
    ET.SubElement(lights, "static").text = "1"
    ET.SubElement(lights, "link", name="lights").extend(world.findall("light"))
    models = {model.attrib["name"]: model for model in (lights, *world.findall("model"))}
    for joint in world.findall("joint"):  # each holds a fixed model with doors to the world
        child = joint.findall("child")[0]
        name, _, child.text = str(child.text).partition("::")
        models[name].append(joint)
    return models


def digest_of(folder: Path) -> str:
    """Meshes are named by their content, so world.sdf stands for the whole world."""
    try:
        return hashlib.sha256((folder / "world.sdf").read_bytes()).hexdigest()
    except OSError as error:
        raise BadInputError(f"{folder / 'world.sdf'}: {error.strerror}") from error


def store_room(folder: Path, store: Path) -> StoredRoom:
    """Gazebo keeps every mesh by its path, so the one store of files named by content also saves its memory."""
    marker = MARKER + secrets.token_hex(4)
    try:
        root = ET.parse(folder / "world.sdf").getroot()
        world = root.findall("world")[0]
        robot = [float(world.findtext(f"{OURS}robot/{OURS}{name}", "")) for name in ("radius", "height")]
        models = _models(world, marker)
    except (OSError, ET.ParseError, LookupError, ValueError) as error:
        raise BadInputError(f"{folder / 'world.sdf'} is not a world that vipscene wrote: {error}") from error
    (store / marker).mkdir(parents=True)
    for mesh in (folder / _MESHES).glob("*"):
        shutil.copyfile(mesh, store / "draft")
        (store / "draft").replace(store / mesh.name)
    poses, people = {}, {actor.attrib["name"]: actor for actor in world.findall("actor")}
    for name, model in models.items():
        model.remove(pose := model.findall("pose")[0])
        poses[name] = [float(value) for value in str(pose.text).split()]
    for number, model in enumerate([*models.values(), *people.values()]):
        for element in model.iter():
            if element.text and element.text.startswith(_MESHES):
                element.text = str(store / element.text.removeprefix(_MESHES))
        (file := ET.Element("sdf", root.attrib)).append(model)
        ET.ElementTree(file).write(store / marker / f"{number}.sdf", encoding="utf-8", xml_declaration=True)
    record = {"format": 1, "poses": poses, "people": list(people), "robot": robot, "digest": digest_of(folder)}
    (store / marker / "room.json").write_text(json.dumps(record))
    return stored_room(marker, store)


def stored_room(marker: str, store: Path) -> StoredRoom:
    try:
        record = json.loads((store / marker / "room.json").read_bytes())
    except FileNotFoundError:
        raise BadInputError("the simulator holds a room from a server with another output_root; restart it") from None
    except ValueError:
        raise BadInputError(f"{store / marker / 'room.json'} is damaged; restart the simulator") from None
    placements = {name: Placement.of(*pose) for name, pose in record["poses"].items()}
    count, (radius, height) = len(placements), record["robot"]
    named = [*placements.items(), *((name, Placement()) for name in record.get("people", ()))]
    every = tuple(SpawnedModel(name, store / marker / f"{number}.sdf", at) for number, (name, at) in enumerate(named))
    return StoredRoom(marker, every[:count], every[count:], radius, height, record.get("digest", ""))


def without_sensors(root: ET.Element) -> ET.Element:
    """An SDF file for a robot that loads the Sensors system itself, since two of them crash Gazebo."""
    for world in root.iterfind("world"):
        for plugin in world.findall("plugin[@name='gz::sim::systems::Sensors']"):
            world.remove(plugin)
    return root


def world_holding(room: StoredRoom, folder: Path, *, sensors: bool) -> ET.Element:
    """The world.sdf in `folder`, as if its room had been spawned from the store."""
    root = without_sensors(ET.parse(folder / "world.sdf").getroot())
    [world] = root.findall("world")
    world[:] = [child for child in world if child.tag not in ("model", "actor", "light", "joint")]
    if sensors:
        ET.SubElement(world, "plugin", filename="gz-sim-sensors-system", name="gz::sim::systems::Sensors")
    for part in (*room.parts, *room.people):
        include = ET.SubElement(world, "include")
        for tag, value in (("uri", part.sdf), ("name", part.name), ("pose", part.placement)):
            ET.SubElement(include, tag).text = str(value)
    return root


def _named_in(file: Path) -> set[str]:
    """The stored files that it refers to. A mesh names its material in its first line."""
    with file.open("rb") as stream:
        return {
            name.decode() for name in _STORED.findall(stream.readline() if file.suffix == ".obj" else stream.read())
        }


def keep_only(markers: Collection[str], store: Path) -> None:
    """Empty the store of all that these rooms do not need."""
    needed, unread = set(markers), [sdf for marker in markers for sdf in (store / marker).glob("*.sdf")]
    while unread:  # a mesh names its material, and that its texture
        named = _named_in(unread.pop()) - needed
        needed |= named
        unread += [store / name for name in named if name.endswith((".obj", ".mtl")) and (store / name).exists()]
    for entry in store.glob("*"):
        if entry.name not in needed:
            (shutil.rmtree if entry.is_dir() else Path.unlink)(entry)
