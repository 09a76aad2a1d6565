"""A Gazebo model: a folder with model.config, or an SDF file that holds one <model>."""

from __future__ import annotations

import re
import xml.etree.ElementTree as ET
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image
from transforms3d.quaternions import quat2mat

from sim_export.pose import Array, Pose, vec3
from vipscene_core.assets.formats.linkage import Connection, articulate, numbers, painted, parse, shape
from vipscene_core.assets.formats.reading import Reading
from vipscene_core.assets.formats.references import References, read_bytes
from vipscene_core.assets.formats.urdf import read_urdf
from vipscene_core.assets.geometry.surfaces import ModelError, Surface, affine, open_image

CONFIG = "model.config"


def _matrix(pose: ET.Element | None) -> Array:
    if pose is None:
        return np.eye(4)
    if pose.get("rotation_format") == "quat_xyzw":
        values = numbers(pose.text, "0 0 0 0 0 0 1")
        return affine(quat2mat(np.roll(values[3:], 1)), values[:3])
    values = numbers(pose.text, "0 0 0 0 0 0")
    angles = np.radians(values[3:]) if pose.get("degrees") in ("true", "1") else values[3:]
    return affine(Pose(rpy=vec3(angles)).rotation, values[:3])


class _Frames:
    """Where each named thing is in the model."""

    def __init__(self, model: ET.Element) -> None:
        self._named = {each.get("name", ""): each for tag in ("frame", "joint", "link") for each in model.iterfind(tag)}

    def named(self, name: str, depth: int = 0) -> Array:
        if name in ("", "__model__", "world"):
            return np.eye(4)
        if name not in self._named or depth > len(self._named):
            raise ModelError(f"its frame {name} is not defined, or is defined by itself")
        element = self._named[name]
        return self.of(element, element.get("attached_to") or element.findtext("child", "").strip(), depth + 1)

    def of(self, element: ET.Element, usual: str, depth: int = 0) -> Array:
        pose = element.find("pose")
        return self.named((pose is not None and pose.get("relative_to")) or usual, depth) @ _matrix(pose)


def _texture(visual: ET.Element, path: Path, references: References) -> Image.Image | None:
    """Of a physically based material, or of one in Gazebo Classic's scripts."""
    name = visual.findtext("material/pbr/*/albedo_map")
    if not name and (material := visual.findtext("material/script/name", "").strip()):
        for script in sorted(path.parent.glob("materials/scripts/*.material")):
            found = references.find(str(script.relative_to(path.parent)), path, (".material",))
            blocks = re.split(r"(?m)^\s*material\s+", read_bytes(found).decode(errors="replace")) if found else []
            for block in (block for block in blocks if block.split()[:1] == [material]):
                name = next(iter(re.findall(r"\btexture\s+(\S+)", block)), None)
    return open_image(references.fetch(name, path) or b"") if name else None


def read_sdf_model(path: Path, references: References) -> Reading:
    root = parse(path, references)
    models = root.findall("model") or root.findall("world/model")
    if len(models) != 1:
        raise ModelError(f"it holds {len(models)} models, and an asset is one")
    model = models[0]
    if model.find("model") is not None or model.find("include") is not None:
        raise ModelError("it is made of other models; add those one by one")
    frames, upright = _Frames(model), _matrix(model.find("pose"))

    def surfaces(link: ET.Element) -> list[Surface]:
        found = []
        for visual in link.findall("visual") or link.findall("collision"):
            colour = visual.findtext("material/diffuse") or visual.findtext("material/ambient")
            texture, place = _texture(visual, path, references), upright @ frames.of(visual, link.get("name", ""))
            for geometry in visual.findall("geometry/*")[:1]:
                parts = shape(geometry, geometry.findtext, path, references)
                found += [painted(part, colour, texture).moved(place) for part in parts]
        return found

    def connection(joint: ET.Element) -> Connection:
        parent, child = (joint.findtext(end, "").strip() for end in ("parent", "child"))
        frame, xyz = frames.of(joint, child), joint.find("axis/xyz")
        axis = numbers(joint.findtext("axis/xyz"), "0 0 1")
        in_model = joint.findtext("axis/use_parent_model_frame", "").strip() in ("true", "1")
        if basis := "__model__" if in_model else xyz is not None and xyz.get("expressed_in"):
            axis = frame[:3, :3].T @ frames.named(basis)[:3, :3] @ axis
        (lower,), (upper,) = (
            numbers(joint.findtext(f"axis/limit/{e}"), v) for e, v in (("lower", "-inf"), ("upper", "inf"))
        )
        return Connection(
            joint.get("name", ""), joint.get("type", ""), parent, child, upright @ frame, axis, lower, upper
        )

    links = {link.get("name", ""): surfaces(link) for link in model.iterfind("link")}
    pieces = articulate(links, [connection(joint) for joint in model.iterfind("joint")])
    # Furniture comes from modelling tools, which face it along -y; what has joints was made for a simulator.
    meshed = model.find("link/visual/geometry/mesh") is not None
    return Reading(pieces, "+z", "-y" if meshed and len(pieces) == 1 else "+x", kind=model.get("name", ""))


def read_model_folder(path: Path, references: References) -> Reading:
    """`path` is its model.config."""
    config = ET.fromstring(read_bytes(path).lstrip())
    listed = sorted(
        config.iterfind("sdf"), key=lambda sdf: [int(n) for n in re.findall(r"\d+", sdf.get("version", ""))]
    )
    name = (listed[-1].text or "") if listed else "model.sdf"
    if (file := references.find(name, path, (".sdf", ".urdf"))) is None:
        raise ModelError(f"{name.strip()} is missing")
    reading = (read_urdf if file.suffix.lower() == ".urdf" else read_sdf_model)(file, references)
    authors = (author.text.strip() for author in config.iterfind("author/name") if author.text)
    return replace(reading, title=config.findtext("name", ""), author=", ".join(filter(None, authors)))
