"""XML as Gazebo accepts it, and the numbers and poses in it."""

from __future__ import annotations

import math
import re
import xml.etree.ElementTree as ET
from xml.parsers import expat

from transforms3d.quaternions import quat2mat

from sim_export.errors import ModelError
from sim_export.pose import Pose, vec3
from sim_export.text import decode_text
from sim_export.writers.markup import NAMESPACE, ours

URDF = "urdf"
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_DECLARATION = re.compile(r"<\?xml\s[^>]*>")
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")


def _refuse_entities(*_: object) -> None:
    raise ModelError("it declares XML entities, which are not read")


def parse(content: bytes, skipped: re.Pattern[str] | None = None) -> ET.Element:
    """Parse XML, less the text that matches `skipped`.

    Gazebo lets through undeclared prefixes, a bare &, "--" in comments, a wrong encoding, a misplaced
    declaration and a closing NUL, so files have them.
    """
    text = decode_text(content).rstrip("\0")
    for pattern in filter(None, (_COMMENT, _DECLARATION, skipped)):
        text = pattern.sub(lambda match: "\n" * match[0].count("\n"), text)  # errors keep their line numbers
    builder, parser = ET.TreeBuilder(), expat.ParserCreate()
    parser.buffer_text, parser.EntityDeclHandler = True, _refuse_entities
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(_BARE_AMPERSAND.sub("&amp;", text), True)
    except expat.ExpatError as error:
        raise ModelError(f"not valid XML: {error}") from error
    root, own = builder.close(), {"vipscene"}
    own |= {key.partition(":")[2] for key, value in root.attrib.items() if value == NAMESPACE}
    for element in root.iter():
        if ":" in element.tag:
            prefix, _, tag = element.tag.partition(":")
            if prefix == "xacro":
                raise ModelError(f"it holds <{element.tag}>; expand it with xacro first")
            if prefix in own:
                element.tag = ours(tag)
    return root


def version_of(root: ET.Element) -> str:
    """A file's version of SDF, or "urdf"."""
    return URDF if root.tag == "robot" else root.get("version", "")


def words(element: ET.Element, path: str) -> str:
    return (element.findtext(path) or "").strip()


def is_true(text: str | None) -> bool:
    return (text or "").strip().lower() in ("1", "true")


def numbers(text: str | None, what: str, count: int, default: str = "", *, finite: bool = True) -> list[float]:
    """Read `count` numbers. Simulators pass over commas between them and spare ones after them, so files have those."""
    content = (text or "").strip() or default
    listed = content.replace(",", " ").split()
    try:
        values = [float(word) for word in (listed if "," in content else listed[:count])]  # "0,5" is not read as 0
    except ValueError:
        values = []
    if len(values) != count or any(math.isnan(value) or (finite and math.isinf(value)) for value in values):
        raise ModelError(f"{what} should hold {count} finite number(s), not {content[:80]!r}")
    return values


def value_of(element: ET.Element, name: str) -> str:
    """The text of an attribute, as URDF has it, or of a child, as SDF does."""
    return element.get(name) or words(element, name)


def field(element: ET.Element, name: str, count: int, default: str = "", *, finite: bool = True) -> list[float]:
    return numbers(value_of(element, name), f"<{name}>", count, default, finite=finite)


def number(element: ET.Element, name: str, default: float | None = None, *, finite: bool = True) -> float:
    return field(element, name, 1, "" if default is None else str(default), finite=finite)[0]


def child(element: ET.Element, path: str) -> ET.Element:
    """An empty element where there is none, so that defaults apply."""
    found = element.find(path)
    return ET.Element(path.rpartition("/")[2]) if found is None else found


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
