"""RoomPlan's JSON: a CapturedRoom or a CapturedStructure, as Swift's JSONEncoder writes it."""

from __future__ import annotations

import itertools
import math
from dataclasses import replace
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from sim_export.pose import vec3
from vipscene_core.layout import Number
from vipscene_core.sources.scans.capture import MAX_ELEMENTS, Capture, Element, Section, element, z_up

_ARC_STEP = math.radians(15)  # of each straight piece of a curved wall
_Length = Annotated[Number, Field(ge=0)]


def _flattened(matrix: Any) -> Any:
    """Some apps write a list for each column."""
    is_nested = isinstance(matrix, list) and all(isinstance(column, list) for column in matrix)
    return list(itertools.chain.from_iterable(matrix)) if is_nested else matrix


def _case(category: Any) -> Any:
    """Swift writes an enum's case as the one key of an object."""
    return {category: {}} if isinstance(category, str) else category


def _radians(angle: Any) -> Any:
    """Swift writes a measurement as a value with its unit."""
    if isinstance(angle, dict) and isinstance(angle.get("value"), int | float):
        is_radians = isinstance(unit := angle.get("unit"), dict) and unit.get("symbol") == "rad"
        return angle["value"] if is_radians else math.radians(angle["value"])
    return angle


class _Model(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


_Angle = Annotated[float, BeforeValidator(_radians), Field(ge=-2 * math.tau, le=2 * math.tau)]


class _Curve(_Model):
    start: Annotated[_Angle, Field(alias="startAngle")]
    end: Annotated[_Angle, Field(alias="endAngle")]
    radius: Annotated[_Length, Field(le=100)]
    center: tuple[Number, Number] = (0.0, 0.0)


class _Element(_Model):
    category: Annotated[dict[str, dict[str, Any]], BeforeValidator(_case), Field(min_length=1, max_length=1)]
    dimensions: tuple[_Length, _Length, _Length]
    transform: Annotated[tuple[Number, ...], BeforeValidator(_flattened), Field(min_length=16, max_length=16)]
    attributes: Any = None
    curve: _Curve | None = None


class _Section(_Model):
    label: str
    center: tuple[Number, Number, Number]


_Elements = Annotated[tuple[_Element, ...], Field(max_length=MAX_ELEMENTS)]


class _Room(_Model):
    walls: _Elements = ()
    doors: _Elements = ()
    windows: _Elements = ()
    openings: _Elements = ()
    objects: _Elements = ()
    sections: Annotated[tuple[_Section, ...], Field(max_length=MAX_ELEMENTS)] = ()


class _Structure(_Room):
    rooms: tuple[_Room, ...] = ()


def is_scan(content: Any) -> bool:
    """Whether a JSON file's content is RoomPlan's, and no layout: it has walls, and nothing in it has an outline."""
    if not isinstance(content, dict):
        return False
    rooms = content["rooms"] if isinstance(content.get("rooms"), list) else []
    parts = [content, *(room for room in rooms if isinstance(room, dict))]
    walls = [part["walls"] for part in parts if isinstance(part.get("walls"), list)]
    is_transformed = any(isinstance(wall, dict) and "transform" in wall for each in walls for wall in each)
    return is_transformed or (bool(walls) and {"doors", "windows", "openings"} <= content.keys())


def _element(given: _Element) -> Element:
    ((category, details),) = given.category.items()
    attributes = given.attributes.values() if isinstance(given.attributes, dict) else ()
    words = {str(each).lower() for each in attributes} | ({"shut"} if details.get("isOpen") is False else set())
    transform = np.reshape(given.transform, (4, 4)).T
    straight = element(category, np.array(given.dimensions), transform, frozenset(words))
    if (curve := given.curve) is None:
        return straight
    angles = np.linspace(curve.start, curve.end, 2 + int(abs(curve.end - curve.start) / _ARC_STEP))
    x, z = curve.center[0] + curve.radius * np.cos(angles), curve.center[1] + curve.radius * np.sin(angles)
    path = z_up(np.c_[x, np.zeros_like(x), z] @ transform[:3, :3].T + transform[:3, 3])
    return replace(straight, path=tuple((x, y) for x, y, _ in path.tolist()))


def capture_of_json(content: Any) -> Capture:
    """A structure has its rooms both merged and one by one. The merged ones are taken, if they are there."""
    structure = _Structure.model_validate(content)
    parts = [structure] if structure.walls else structure.rooms
    given = [each for p in parts for each in (*p.walls, *p.doors, *p.windows, *p.openings, *p.objects)]
    sections = structure.sections or [each for room in structure.rooms for each in room.sections]
    return Capture(
        tuple(map(_element, given)), tuple(Section(each.label, vec3(z_up(np.array(each.center)))) for each in sections)
    )
