"""Styles and states of a room, from styles.yaml: what "Scandinavian", "messy" and "dark" change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from importlib.resources import files
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator, TypeAdapter

from sim_export.pose import Vec3
from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.request import Clutter

Colour = Annotated[Vec3, BeforeValidator(lambda text: [round(byte / 255, 3) for byte in bytes.fromhex(text)])]


@dataclass(frozen=True)
class Style:
    names: tuple[str, ...] = ()
    """The words for it, beside its own name."""
    opposite: str | None = None
    """The style that "not" makes of it."""
    room: str | None = None
    """The kind that it gives a room of no kind."""
    walls: tuple[str, Colour | None] | None = None
    floor: tuple[str, Colour | None] | None = None
    """Each a material and its colour."""
    wood: Colour | None = None
    fabrics: tuple[Colour, ...] = ()
    adds: tuple[str, ...] = ()
    """Categories that join the room's usual contents."""
    sparse: bool = False
    """What the room only sometimes holds is left out."""
    clutter: Clutter | None = None
    litter: bool = False
    """Small things lie on the floor."""
    scale: float = 1.0
    """On the room's area."""
    brightness: float | None = None


@cache
def _data() -> Any:
    return yaml.load((files(__package__) / "styles.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def styles() -> Mapping[str, Style]:
    return TypeAdapter(dict[str, Style]).validate_python(_data()["styles"])


def litter_of(room_kind: str) -> list[str]:
    """The categories that lie on the floor of such a room when it is messy. A repeated one is more frequent."""
    return list(_data()["litter"].get(room_kind) or _data()["litter"][ANY_ROOM])


@cache
def style_by_word() -> Mapping[str, str]:
    return {word.replace("-", " "): name for name, style in styles().items() for word in (name, *style.names)}


@cache
def combined(names: tuple[str, ...]) -> Style:
    """Several styles as one. What a later one sets replaces what an earlier one did, and their additions add up."""
    total = Style()
    for style in (styles()[name] for name in names):
        changes = {key.name: value for key in fields(style) if (value := getattr(style, key.name)) != key.default}
        changes["adds"] = total.adds + style.adds
        total = replace(total, **changes)
    return total
