"""Parametric furniture that needs no download. The designs are data, in designs/*.yaml."""

from __future__ import annotations

from functools import partial

import numpy as np

from sim_export.errors import BadInputError
from sim_export.pose import Vec3, vec3
from vipscene_core.assets.builtin.assemble import Unpainted, assemble
from vipscene_core.assets.builtin.design import designs
from vipscene_core.assets.builtin.finishes import finishes, pick
from vipscene_core.assets.builtin.sketch import MAIN, Sketch
from vipscene_core.assets.licences import UNSTATED
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.model.asset import Asset, Entry
from vipscene_core.runtime.seeds import derive_seed

PLAIN_BOX = "builtin/object/box"


@per_catalogue
def entries() -> tuple[Entry, ...]:
    """Every design, at its natural size."""
    found = []
    for name, design in designs().items():
        size, title = design.size or design.kind.size, f"{design.kind.name}, {design.style}"
        credit = ("vipscene", "Apache-2.0") if design.is_packaged else (UNSTATED, UNSTATED)
        found.append(Entry(name, design.kind.name, size, title, *credit, design.joints, True))
    return tuple(found)


def is_stocked(entry: Entry) -> bool:
    return entry.parametric and designs()[entry.id].stock is not None


@per_catalogue
def entries_of(category: str, *, stocked: bool = False) -> tuple[Entry, ...]:
    """A stocked design holds nothing more, so it is taken only by name, or for a category that has no other."""
    own = [entry for entry in entries() if entry.category == category]
    chosen = [entry for entry in own if is_stocked(entry) == stocked]
    return tuple(chosen if chosen or stocked else own)


@partial(per_catalogue, most=256)
def _sketch(name: str, size: Vec3) -> Sketch:
    """One serves every finish of a thing."""
    return designs()[name].sketch(size)


@partial(per_catalogue, most=256)
def _unpainted(name: str, size: Vec3, tiles: tuple[tuple[str, float], ...]) -> Unpainted:
    """Things that differ only in their colours share their meshes."""
    return assemble(_sketch(name, size), size, designs()[name].physical_kind, dict(tiles))


def build(entry: Entry, size: Vec3, *, seed: int = 0, colour: Vec3 | None = None) -> Asset:
    """The entry at exactly `size`. `colour` is its main material's; `seed` picks the rest, and changes no shape."""
    if entry.id not in designs():
        raise BadInputError(f'"{entry.id}" is not a built-in asset; `vipscene assets list` names them')
    size = vec3(size)
    if not all(0 < side < np.inf for side in size):
        raise BadInputError(f'"{entry.id}" cannot be built at size {size}: each side must be a positive length')
    design, chosen, materials = designs()[entry.id], {}, {}
    for role in dict.fromkeys(role for body in _sketch(entry.id, size).bodies for role in body.looks):
        name, _, copy = role.partition("#")  # "cover#2" is a second draw from the finish "cover"
        finish = chosen[name] = finishes()[pick(design.finishes_for(name), seed, name)]
        materials[role] = finish.material(derive_seed(seed, copy) if copy else seed, colour if role == MAIN else None)
    friction = design.physical_kind.friction or chosen.get(MAIN, next(iter(chosen.values()))).friction
    shape = _unpainted(entry.id, size, tuple((role, chosen[role.partition("#")[0]].tile) for role in materials))
    return Asset(entry, size, shape.painted(materials, friction), shape.joints)
