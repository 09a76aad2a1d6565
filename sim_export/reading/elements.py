"""XML as Gazebo accepts it, and the numbers in it."""

from __future__ import annotations

import math
import re
import xml.etree.ElementTree as ET
from pathlib import Path
from xml.parsers import expat

from sim_export.errors import BadInputError
from sim_export.markup import NAMESPACE, ours

MAX_BYTES = 500_000_000
_COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)", re.DOTALL)
_DECLARATION = re.compile(rb"\A(?:\xef\xbb\xbf)?(\s*)(<\?xml[^>]*>)")


class UnreadableError(Exception):
    """Why one model cannot be read."""


def read_bytes(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise BadInputError(f"{path}: not a plain file")
    if path.stat().st_size > MAX_BYTES:
        raise BadInputError(f"{path}: larger than the limit of {MAX_BYTES // 10**6} MB")
    return path.read_bytes()


def parse(path: Path) -> ET.Element:
    """Lets through what Gazebo does: undeclared prefixes, "--" in comments, and space before the declaration."""

    def refuse_entities(*_: object) -> None:
        raise BadInputError(f"{path}: it declares XML entities, which are not read")

    content = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), read_bytes(path))
    builder, parser = ET.TreeBuilder(), expat.ParserCreate()
    parser.buffer_text, parser.EntityDeclHandler = True, refuse_entities
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(_DECLARATION.sub(rb"\2\1", content), True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise BadInputError(f"{path}: not valid XML: {error}") from error
    root, own = builder.close(), {"vipscene"}
    own |= {key.partition(":")[2] for key, value in root.attrib.items() if value == NAMESPACE}
    for element in root.iter():
        if ":" in element.tag:
            prefix, _, tag = element.tag.partition(":")
            if prefix == "xacro":
                raise BadInputError(f"{path}: it holds <{element.tag}>; expand it with xacro first")
            if prefix in own:
                element.tag = ours(tag)
    return root


def words(element: ET.Element, path: str) -> str:
    return (element.findtext(path) or "").strip()


def is_true(text: str | None) -> bool:
    return (text or "").strip().lower() in ("1", "true")


def numbers(text: str | None, what: str, count: int, default: str = "", *, finite: bool = True) -> list[float]:
    content = (text or "").strip() or default
    try:
        values = [float(word) for word in content.split()]
    except ValueError:
        values = []
    if len(values) != count or any(math.isnan(value) or (finite and math.isinf(value)) for value in values):
        raise UnreadableError(f"{what} should hold {count} finite number(s), not {content[:80]!r}")
    return values


def field(element: ET.Element, name: str, count: int, default: str = "", *, finite: bool = True) -> list[float]:
    """The numbers of an attribute, as URDF has them, or of a child, as SDF does."""
    return numbers(element.get(name) or element.findtext(name), f"<{name}>", count, default, finite=finite)


def number(element: ET.Element, name: str, default: float | None = None, *, finite: bool = True) -> float:
    return field(element, name, 1, "" if default is None else str(default), finite=finite)[0]


def child(element: ET.Element, path: str) -> ET.Element:
    """An empty element where there is none, so that defaults apply."""
    found = element.find(path)
    return ET.Element(path.rpartition("/")[2]) if found is None else found
