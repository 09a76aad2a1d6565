"""What the SDF and URDF writers share."""

from __future__ import annotations

import xml.etree.ElementTree as ET
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from lxml import etree

from sim_export.pose import Pose
from sim_export.world import Inertial

NAMESPACE = "urn:vipscene:sdf:1"
"""Of the elements that hold what SDF has no words for: room outlines and mounts."""
TENSOR_TERMS = {"ixx": (0, 0), "ixy": (0, 1), "ixz": (0, 2), "iyy": (1, 1), "iyz": (1, 2), "izz": (2, 2)}
JOINT_EFFORT, JOINT_VELOCITY = 200.0, 3.0
"""Both formats demand limits for an actuator that furniture lacks; these are a person's."""

_DECLARATION = b'<?xml version="1.0" encoding="utf-8"?>\n'

# Files are written with lxml, whose serialiser is six times as fast, and read into the standard library's trees.
Element: TypeAlias = etree._Element
_SUB_ELEMENT: dict[type, Any] = {Element: etree.SubElement, ET.Element: ET.SubElement}

Value = str | float | Iterable[float]


def ours(tag: str) -> str:
    return f"{{{NAMESPACE}}}{tag}"


@lru_cache(maxsize=1 << 16)
def _number(value: float) -> str:
    return f"{round(float(value), 9) + 0.0:.12g}"


@lru_cache(maxsize=1 << 14)
def _numbers(values: tuple[float, ...]) -> str:
    return " ".join(map(_number, values))


def text(value: Value) -> str:
    """Numbers to the nanometre, which drops the noise of arithmetic and the sign of zero."""
    if isinstance(value, str):
        return value
    return _numbers(tuple(value)) if hasattr(value, "__iter__") else _number(value)


def add(parent: Element, path: str, content: Value | None = None, /, **attributes: Value) -> Element:
    """Append a chain of elements such as "geometry/box/size", and fill and return the last."""
    sub_element = _SUB_ELEMENT[type(parent)]
    for tag in path.split("/"):
        parent = sub_element(parent, tag)
    for key, value in attributes.items():
        parent.set(key, text(value))
    if content is not None:
        parent.text = text(content)
    return parent


def pose_values(pose: Pose) -> tuple[float, ...]:
    return (*pose.xyz, *pose.rpy)


def tensor_terms(inertial: Inertial) -> dict[str, str]:
    """With significant digits, since a pen's inertia is below a nanometre's place."""
    noise = 1e-9 * inertial.tensor[0][0]
    values = {name: inertial.tensor[i][j] for name, (i, j) in TENSOR_TERMS.items()}
    return {name: "0" if abs(value) < noise else f"{value:.8g}" for name, value in values.items()}


def write_xml(root: Element, path: Path) -> None:
    """Indented, since PyBullet cannot parse a large file that is all on one line."""
    path.write_bytes(_DECLARATION + etree.tostring(root, encoding="utf-8", pretty_print=True))
