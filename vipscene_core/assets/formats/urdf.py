"""URDF, with its joints."""

from __future__ import annotations

import math
import xml.etree.ElementTree as ET
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from sim_export.pose import Array, Pose, vec3
from vipscene_core.assets.formats.linkage import Connection, articulate, numbers, painted, parse, shape
from vipscene_core.assets.formats.reading import Reading
from vipscene_core.assets.formats.references import References
from vipscene_core.assets.geometry.surfaces import ModelError, Surface, affine, open_image


def _attribute(element: ET.Element | None, path: str, name: str) -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get(name)


def _origin(element: ET.Element) -> Array:
    xyz, rpy = (vec3(numbers(_attribute(element, "origin", name), "0 0 0")) for name in ("xyz", "rpy"))
    return affine(Pose(xyz, rpy).rotation, xyz)


def read_urdf(path: Path, references: References) -> Reading:
    robot = parse(path, references)
    if robot.tag != "robot":
        raise ModelError("it is not a URDF: it has no <robot>")
    materials = {material.get("name"): material for material in robot.iter("material") if len(material)}
    joints = {_attribute(joint, "child", "link") or "": joint for joint in robot.iterfind("joint")}

    def frame(link: str) -> Array:
        model_from_link = np.eye(4)
        for _ in joints:  # bounded, so that a loop is left for `articulate` to name
            if link in joints:
                model_from_link = _origin(joints[link]) @ model_from_link
                link = _attribute(joints[link], "parent", "link") or ""
        return model_from_link

    @cache
    def picture(name: str | None) -> Image.Image | None:
        return open_image(references.fetch(name, path) or b"") if name else None

    def surfaces(link: ET.Element) -> list[Surface]:
        found = []
        for visual in link.findall("visual") or link.findall("collision"):
            material = visual.find("material")
            material = material if material is None or len(material) else materials.get(material.get("name"))
            colour, texture = _attribute(material, "color", "rgba"), _attribute(material, "texture", "filename")
            place = frame(link.get("name", "")) @ _origin(visual)
            for geometry in visual.findall("geometry/*")[:1]:
                parts = shape(geometry, geometry.get, path, references)
                found += [painted(part, colour, picture(texture)).moved(place) for part in parts]
        return found

    def connection(joint: ET.Element) -> Connection:
        kind, child = joint.get("type", ""), _attribute(joint, "child", "link") or ""
        lower, upper = (float(numbers(_attribute(joint, "limit", end), "0")[0]) for end in ("lower", "upper"))
        limits = (-math.inf, math.inf) if kind == "continuous" else (lower, upper)
        parent, axis = _attribute(joint, "parent", "link") or "", numbers(_attribute(joint, "axis", "xyz"), "1 0 0")
        return Connection(joint.get("name", ""), kind, parent, child, frame(child), axis, *limits)

    links = {link.get("name", ""): surfaces(link) for link in robot.iterfind("link")}
    pieces = articulate(links, [connection(joint) for joint in robot.iterfind("joint")])
    return Reading(pieces, "+z", "+x", kind=robot.get("name", ""))
