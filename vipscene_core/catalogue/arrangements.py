"""Arrangements: the patterns in which a workplace's floor is filled, such as rack rows, checkouts or docks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, with_config

from vipscene_core.catalogue.entries import STRICT, Distance, Names, Size
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.catalogue.overlay import section, validated


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class Arrangement:
    """Units of one category, each with its companions, repeated in one pattern."""

    name: str
    pattern: Literal["rows", "wall", "docks"]
    category: str
    instead: Names = ()
    """Categories that take its place if a prompt asks for them."""
    size: Size | None = None
    """Of a unit, if not its category's. Under a low ceiling it is lower."""
    longer_every: Annotated[float, Field(gt=0)] | None = None
    """Square metres of the room for which a unit has one more bay, so that a large one has fewer to simulate."""
    companions: Mapping[str, Annotated[int, Field(ge=1, le=20)]] = field(default_factory=dict)
    """What each unit has at it or on it."""
    per: Annotated[float, Field(gt=0)] | None = None
    """Square metres of the room for each unit. With none, there are as many as fit."""
    least_area: Annotated[float, Field(ge=0)] = 0.0
    """Square metres of a room under which it is there only if it is asked for."""
    chance: Annotated[float, Field(gt=0, le=1)] = 1.0
    """That a place is taken."""
    gap: Distance = 0.02
    """Between neighbours, side to side."""
    behind: Distance | None = None
    """Between two rows that stand back to back, or a unit and its wall. With none, rows all face one way."""
    between: Distance | None = None
    """From one row to the next, where that is less than an aisle, as in a classroom."""
    run: Annotated[int, Field(ge=1)] = 1000
    """The most units of a row between two cross aisles."""
    band: tuple[Distance, Distance] | None = None
    """Rows keep between these distances from the front wall, which has the docks or the widest door."""
    wall: Literal["front", "others", "any"] = "any"
    """Which walls the pattern `wall` lines."""
    spread: bool = False
    """Its units are spread along those, and do not stand together."""
    zone: str | None = None
    """The kind of zone that the units form."""
    names: Names = ()
    """What prompts call that zone before "area" or "zone". Any room may then be given it."""


@per_catalogue
def arrangements() -> Mapping[str, Arrangement]:
    rows = {name: {"name": name, **row} for name, row in section("arrangements").items()}
    return validated(Arrangement, ("arrangements",), rows)
