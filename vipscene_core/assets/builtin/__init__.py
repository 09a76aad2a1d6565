"""Parametric furniture that needs no download. The designs are data, in designs/*.yaml."""

from __future__ import annotations

import importlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
import yaml

from sim_export.errors import BadInputError
from sim_export.pose import Vec3, vec3
from sim_export.shapes import Mesh, Visual
from vipscene_core.assets.builtin.assemble import assemble
from vipscene_core.assets.builtin.finishes import finishes, pick
from vipscene_core.assets.builtin.sketch import MAIN, Sketch
from vipscene_core.catalogue import categories
from vipscene_core.model.asset import Asset, Entry
from vipscene_core.runtime.seeds import derive_seed

PLAIN_BOX = "builtin/object/box"


@dataclass(frozen=True)
class _Design:
    """The keys are explained in docs/furniture.md."""

    recipe: str = "parts.parts"
    materials: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, Any] = field(default_factory=dict)
    size: Vec3 | None = None
    least: Vec3 | None = None
    joints: int = 0


@cache
def _designs() -> dict[str, _Design]:
    designs = {}
    for file in sorted((files(__name__) / "designs").iterdir(), key=lambda file: file.name):
        for name, row in yaml.load(file.read_bytes(), yaml.CSafeLoader).items():
            options = dict(row)
            known = {key: options.pop(key) for key in _Design.__annotations__ if key in row}
            designs[f"builtin/{name}"] = _Design(**known, options=options)
    return designs


@cache
def entries() -> tuple[Entry, ...]:
    """Every design, at its natural size."""
    found = []
    for name, design in _designs().items():
        category, style = name.replace("_", " ").split("/")[1:]
        size = vec3(design.size or categories()[category].size)
        found.append(Entry(name, category, size, f"{category}, {style}", "vipscene", "Apache-2.0", design.joints, True))
    return tuple(found)


def build(entry: Entry, size: Vec3, *, seed: int = 0, colour: Vec3 | None = None) -> Asset:
    """The entry at exactly `size`. `colour` is its main material's; `seed` picks the rest, and changes no shape."""
    if entry.id not in _designs():
        raise BadInputError(f'"{entry.id}" is not a built-in asset; `vipscene assets list` names them')
    size = vec3(size)
    if not all(0 < side < np.inf for side in size):
        raise BadInputError(f'"{entry.id}" cannot be built at size {size}: each side must be a positive length')
    design, kind = _designs()[entry.id], categories()[entry.category]
    least, most = (design.least, np.inf) if design.least else (kind.min_size, kind.max_size)
    sketch = Sketch(vec3(np.clip(size, least, most)))
    module, recipe = design.recipe.split(".")
    getattr(importlib.import_module(f"{__name__}.recipes.{module}"), recipe)(sketch, **design.options)

    def paint(role: str, looks: Sequence[Mesh]) -> Visual:
        name, _, copy = role.partition("#")  # "cover#2" is a second draw from the finish "cover"
        finish = finishes()[pick(design.materials.get(name, name).split(), seed, name)]
        return finish.visual(looks, derive_seed(seed, copy) if copy else seed, colour if role == MAIN else None)

    return Asset(entry, size, *assemble(sketch, size, kind, paint))
