"""The few assets that might stand for an object, by its name, size and looks."""

from __future__ import annotations

import math

import numpy as np

from sim_export.errors import BadInputError
from sim_export.pose import Array, Vec3
from vipscene_core import catalogue
from vipscene_core.assets import looks
from vipscene_core.assets.builtin import PLAIN_BOX
from vipscene_core.assets.library import Library
from vipscene_core.catalogue.files import user_folder
from vipscene_core.layout import Item
from vipscene_core.model.asset import Entry
from vipscene_core.model.observation import Evidence
from vipscene_core.runtime.seeds import derive_seed

_SHORTLIST = 24  # meshes, by size, whose looks are then compared

# A candidate's cost is the log ratio of its size to the object's, plus these.
_PER_LOOK = 1.5  # for colours with nothing in common
_PARAMETRIC = 0.2  # it takes any size and colour, but a mesh that fits has more detail
_PER_DISTORTION = 3.0  # on a design's size gap beyond the best design's: a teaspoon is no ladle when it is stretched
_CANNOT_OPEN = 0.8  # a robot gets more from furniture that opens
_CANNOT_FILL = 2.0  # a mesh that would leave part of a layout's box empty
_CANNOT_TINT = 1.0  # a mesh, where a layout or a prompt names the colour
_UNSEEN = 0.35  # on the size gap where no footage says what the object is like, so that more meshes get a turn
_CHANCE = 0.6  # spread by the seed, so that worlds differ


def size_gap(first: Vec3, second: Vec3) -> float:
    """The sum of the sides' log ratios. A few centimetres on a thin side count for little."""
    return sum(abs(math.log((a + 0.03) / (b + 0.03))) for a, b in zip(first, second, strict=True))


def turned(size: Vec3) -> Vec3:
    return size[1], size[0], size[2]


def _of_nearest_kind(item: Item, library: Library, either_way: bool) -> list[Entry]:
    """Of its own category, or else of the first kind like it that the library has, or else a plain box."""
    kind: str | None = catalogue.nearest(item.category).name
    seen = {None, catalogue.UNKNOWN}
    while kind is not None and kind not in seen:
        sizes = [item.size, turned(item.size)] if either_way else [item.size]
        if entries := [entry for size in sizes for entry in library.shortlist(kind, size, _SHORTLIST // len(sizes))]:
            return list(dict.fromkeys(entries))
        seen.add(kind)
        kind = catalogue.categories()[kind].like
    return [named_entry(item.but(asset=PLAIN_BOX), library)]


def named_entry(item: Item, library: Library) -> Entry:
    entry = library.entry(str(item.asset))
    category = entry.category if entry else item.category
    mend = 'or remove the object\'s "asset"'
    if (entry and category not in catalogue.categories()) or (entry is None and not catalogue.find(category)):
        raise BadInputError(
            f"{item.id} names the asset {item.asset!r}, a {category!r}, and this catalogue has no such category; copy "
            f"its file to {user_folder()} or add its model (vipscene assets add --category), {mend}"
        )
    if entry is None:
        raise BadInputError(
            f"{item.id} names the asset {item.asset!r}, which this library lacks; "
            f"install or add it (vipscene assets --help), {mend}"
        )
    return entry


def _look(item: Item, evidence: Evidence | None) -> Array | None:
    if evidence is not None and evidence.crops:
        return looks.describe(evidence.crops)
    if item.colour is not None:
        return looks.describe([np.rint(np.array([[[*item.colour, 1]]]) * 255).astype(np.uint8)])
    return None


def candidates(
    item: Item, evidence: Evidence | None, library: Library, seed: int, *, exact: bool = True
) -> list[tuple[float, Entry]]:
    """Each with its cost, the best first. Objects of one kind and size get one order, so that chairs match.

    Unless `exact`, the size is only a guide, and a mesh need not fill it.
    """
    entries = _of_nearest_kind(item, library, either_way=evidence is not None)
    look, opens = _look(item, evidence), any(entry.joints for entry in entries)

    def gap(entry: Entry) -> float:
        return min(size_gap(entry.size, size) for size in (item.size, turned(item.size))[: 2 if evidence else 1])

    least_gap = min((gap(entry) for entry in entries if entry.parametric), default=0.0)

    def cost(entry: Entry) -> float:
        total = _CANNOT_OPEN * (opens and not entry.joints)
        if evidence is None:
            total += _CHANCE * derive_seed(seed, "asset", entry.id) / 2**31
            total += _CANNOT_FILL * (exact and library.fitted_size(entry, item.size) != item.size)
            total += _CANNOT_TINT * (item.colour is not None and not entry.parametric)
        if entry.parametric:
            distortion = _PER_DISTORTION * exact * (gap(entry) - least_gap)
            return total + _PARAMETRIC * (1 if evidence is None else 4) + distortion
        total += (1.0 if evidence else _UNSEEN) * gap(entry)
        return total + (0 if look is None else _PER_LOOK * looks.distance(look, library.look(entry)))

    return sorted(((cost(entry), entry) for entry in entries), key=lambda pair: (pair[0], pair[1].id))
