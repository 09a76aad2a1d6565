"""The designs of the built-in assets: rows of designs/*.yaml and of the user's catalogue. See docs/furniture.md."""

from __future__ import annotations

import importlib
import inspect
import itertools
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import Field, InstanceOf, with_config

from sim_export.pose import Vec3, vec3
from vipscene_core.assets.builtin.finishes import finishes
from vipscene_core.assets.builtin.sketch import Sketch
from vipscene_core.assets.builtin.stock import Stock, add_stock
from vipscene_core.catalogue import Category, categories
from vipscene_core.catalogue.entries import STRICT, Size
from vipscene_core.catalogue.files import packaged, per_catalogue
from vipscene_core.catalogue.overlay import Keys, check_known, fault, is_given_by_user, section, validated
from vipscene_core.runtime.validation import suggestion

_FOLDER = Path(__file__).parent / "designs"
_REACH = 1e-6  # metres by which the colliding parts may fall short of the box


@with_config(STRICT)
@dataclass(frozen=True, kw_only=True)
class Design:
    kind: InstanceOf[Category]
    style: str
    is_packaged: bool
    options: Mapping[str, Any]
    """The recipe's arguments: all keys but those below."""
    recipe: str = "parts.parts"
    materials: Mapping[str, str] = field(default_factory=dict)
    size: Size | None = None
    least: Size | None = None
    joints: int = 0
    mass: Annotated[float, Field(gt=0)] | None = None
    """At its natural size, if that does not follow from the category's."""
    friction: Annotated[float, Field(gt=0, le=2)] | None = None
    stock: Stock | None = None

    @cached_property
    def physical_kind(self) -> Category:
        """The category, with this design's own mass and friction."""
        weighed = replace(self.kind, mass=self.mass, size=self.size or self.kind.size) if self.mass else self.kind
        return replace(weighed, friction=self.friction or self.kind.friction)

    @property
    def draw(self) -> Callable[..., None]:
        module, _, function = self.recipe.partition(".")
        recipe: Callable[..., None] = getattr(importlib.import_module(f"{__package__}.recipes.{module}"), function)
        return recipe

    def finishes_for(self, role: str) -> list[str]:
        return self.materials.get(role, role).split()

    def sketch(self, size: Vec3) -> Sketch:
        """At the nearest size in its range."""
        least, most = (self.least, np.inf) if self.least else (self.kind.min_size, self.kind.max_size)
        sketch = Sketch(vec3(np.clip(size, least, most)))
        self.draw(sketch, **self.options)
        if self.stock:
            add_stock(sketch, self.stock)
        return sketch


_KEYS = [each.name for each in fields(Design)][4:]


def _row(name: str, row: Mapping[str, Any]) -> dict[str, Any]:
    category, _, style = name.replace("_", " ").partition("/")
    if not style or "/" in style:
        raise fault(("designs", name), "should be named CATEGORY/STYLE")
    check_known(("designs", name), [category], categories(), "category")
    own = {"kind": categories()[category], "style": style, "is_packaged": name in packaged(_FOLDER)["designs"]}
    options = {key: value for key, value in row.items() if key not in _KEYS}
    return own | {"options": options} | {key: row[key] for key in _KEYS if key in row}


def _trials(keys: Keys, design: Design) -> list[Sketch]:
    """At its natural size, and then at the corners of its range."""
    try:
        arguments = list(inspect.signature(design.draw).parameters.values())[1:]
    except (ImportError, AttributeError) as error:
        raise fault((*keys, "recipe"), f"names {design.recipe!r:.60}, which is no recipe") from error
    names = [each.name for each in arguments]
    for key in design.options.keys() - names:
        raise fault((*keys, key), f"is not known{suggestion(key, [*names, *_KEYS])}")
    for each in arguments:
        if each.default is each.empty and each.name not in design.options:
            raise fault((*keys, each.name), "is missing")
    try:
        corners = itertools.product(*zip(design.kind.min_size, design.kind.max_size, strict=True))
        return [design.sketch(vec3(size)) for size in (design.size or design.kind.size, *corners)]
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise fault(keys, f"cannot be drawn: {error}") from error


def _check(keys: Keys, design: Design) -> None:
    """Draw it now, so that a fault is told as one of the file and not in the middle of a world."""
    sketch, *others = _trials(keys, design)
    roles = {role.partition("#")[0] for each in (sketch, *others) for body in each.bodies for role in body.looks}
    if not roles:
        raise fault(keys, "has no part that is seen")
    for role in sorted(roles):
        check_known((*keys, "materials", role), design.finishes_for(role) or [""], finishes(), "finish")
    solids = [solid for body in sketch.bodies for solid in body.solids]
    if any(solid.weight <= 0 for solid in solids):
        raise fault(keys, "has a colliding part with no volume, `wall` or `density`")
    corners = np.array([corner for solid in solids for corner in (solid.start, solid.end)]).reshape(-1, 3)
    gaps = corners[:, 0].min(initial=1), corners[:, 2].min(initial=1), sketch.height - corners[:, 2].max(initial=0)
    if max(gaps) > _REACH:
        raise fault(keys, "needs colliding parts (marked +) that reach its back, its underside and its top")
    if design.joints != len(sketch.bodies) - 1:
        raise fault((*keys, "joints"), f"should be {len(sketch.bodies) - 1}, as its recipe gives")


@per_catalogue
def designs() -> Mapping[str, Design]:
    """By asset id."""
    rows = {name: _row(name, row) for name, row in section("designs", _FOLDER).items()}
    found: dict[str, Design] = {}
    for name, design in validated(Design, ("designs",), rows).items():
        if is_given_by_user(("designs", name)):
            _check(("designs", name), design)
        if found.setdefault(f"builtin/{name.replace(' ', '_')}", design) is not design:
            raise fault(("designs", name), f"is {name.replace(' ', '_')!r} again; spell it so to change that design")
    return found
