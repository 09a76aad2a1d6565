"""A world as one model with the others nested in it, which arrives and leaves in one step of the simulator."""

from __future__ import annotations

import re
import shutil
import xml.etree.ElementTree as ET
from dataclasses import dataclass
from pathlib import Path

from sim_export.errors import BadInputError

ROOM = "vipscene_room"
"""The model's name. It is how a node that was restarted finds the room before."""
_MESHES = "models/_meshes/"
_STORED = re.compile(rb"[0-9a-f]{16}\.[a-z]{3}")
_OURS = "{urn:vipscene:sdf:1}"


@dataclass(frozen=True)
class Room:
    sdf: Path
    parts: frozenset[str]
    robot_radius: float
    robot_height: float


def _with_lights(room: ET.Element, lights: list[ET.Element]) -> None:
    holder = ET.SubElement(room, "model", name="_lights")  # no object's id starts with an underscore
    ET.SubElement(holder, "static").text = "1"
    ET.SubElement(holder, "link", name="lights").extend(lights)


def _copy_meshes(room: ET.Element, folder: Path, store: Path) -> None:
    """Gazebo keeps every mesh by its path, so one store of files named by content keeps its memory from growing."""
    for mesh in (folder / _MESHES).glob("*"):
        shutil.copyfile(mesh, draft := store / "draft")
        draft.replace(store / mesh.name)
    for element in room.iter():
        if element.text and element.text.startswith(_MESHES):
            element.text = str(store / element.text.removeprefix(_MESHES))


def write_room(folder: Path, sdf: Path) -> Room:
    """Write the model to `sdf`, with copies of its meshes beside it, so that it outlives its world folder."""
    try:
        root = ET.parse(folder / "world.sdf").getroot()
        world = root.findall("world")[0]
        radius, height = (float(world.findtext(f"{_OURS}robot/{_OURS}{name}", "")) for name in ("radius", "height"))
    except (OSError, ET.ParseError, IndexError, ValueError) as error:
        raise BadInputError(f"{folder / 'world.sdf'} is not a world that vipscene wrote: {error}") from error
    root.remove(world)
    room, models = ET.SubElement(root, "model", name=ROOM), {m.attrib["name"]: m for m in world.findall("model")}
    room.extend(models.values())
    _with_lights(room, world.findall("light"))
    for joint in world.findall("joint"):  # each holds fixed furniture with doors to the world
        child = joint.findall("child")[0]
        name, _, child.text = str(child.text).partition("::")
        models[name].append(joint)
    _copy_meshes(room, folder, sdf.parent)
    ET.indent(root)
    ET.ElementTree(root).write(sdf, encoding="utf-8", xml_declaration=True)
    return Room(sdf, frozenset(models), radius, height)


def remove_all_but(sdf: Path) -> None:
    """Empty the folder of all that this room, if it exists, does not need."""
    needed, unread = {sdf.name}, [sdf] if sdf.exists() else []
    while unread:  # a mesh names its material, and that its texture
        named = {name.decode() for name in _STORED.findall(unread.pop().read_bytes())} - needed
        needed |= named
        unread += [sdf.parent / name for name in named if name.endswith((".obj", ".mtl"))]
    for file in sdf.parent.iterdir():
        if file.name not in needed:
            file.unlink()
