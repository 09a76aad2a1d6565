"""What the catalogue, with the habits that the layout prior follows, says of each object and of each pair."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.cluster.hierarchy import fclusterdata

from vipscene_core.catalogue import Category
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, SURFACE, WALL
from vipscene_core.perception.classification.labelling import LabelledInstance

# Log-odds.
_HUNG, _BACKED = 10.0, 5.0  # for a wall behind what hangs, and behind what usually stands at one
_SQUARE, _SQUARE_SEAT = 4.0, 1.0  # a chair is often left askew
_FACING, _FACING_SEAT = 0.8, 0.2  # people film fronts, but walk round seats
_TUCKED = 0.3  # metres by which a chair may be pushed under a table
_ANY_DEPTH = 100.0
_SAME_COLOUR = 0.35  # in RGB, on average between two sets. Light and shade alone make up most of it.


def are_exclusive(one: LabelledInstance, other: LabelledInstance) -> bool:
    """Whether their boxes cannot share space."""
    if (one.support == SURFACE) != (other.support == SURFACE) or one.category.collides != other.category.collides:
        return False
    return not any(label_set().tucks(a.category.name, b.category.name) for a, b in ((one, other), (other, one)))


def sits_at(seat: Category, table: Category) -> bool:
    """Whether the layout prior would draw the first up to the second, or to what that stands in for."""
    targets = (each.targets for each in seat.placement.constraints if each.relation in ("at", "around"))
    return seat.is_single_seat and any(table.name in names for names in targets)


def _overlap_allowed(one: LabelledInstance, other: LabelledInstance) -> float:
    if one.instance is other.instance:
        return _ANY_DEPTH
    if are_exclusive(one, other):
        return 0.0
    return _TUCKED if sits_at(one.category, other.category) and one.category.seat != "backless" else _ANY_DEPTH


def matching_sets(found: Sequence[LabelledInstance]) -> np.ndarray:
    """(n,): a number for each, which those of a kind that comes in sets share if they have about one colour."""
    colours = np.reshape([each.instance.colour for each in found], (-1, 3))
    numbers = np.arange(len(found))
    for kind in dict.fromkeys(each.category for each in found):
        rows = np.flatnonzero([each.category is kind for each in found])
        if len(rows) > 1 and (kind.is_single_seat or kind.placement.run or kind.placement.dependent):
            clusters = fclusterdata(colours[rows], _SAME_COLOUR, "distance", method="average")
            numbers[rows] = rows[(clusters[:, None] == clusters).argmax(axis=1)]
    return numbers


def priors_of(
    labelled: LabelledInstance, neighbours: Sequence[LabelledInstance], *, jointly: bool
) -> dict[str, object]:
    """One object's row of each field of `Priors`. Unless `jointly`, the neighbours are only their clouds' boxes."""
    kind, footprint = labelled.category, labelled.instance.extent.footprint
    sizes = np.array([kind.min_size, kind.size, kind.max_size])
    if not kind.has_front:  # any side may have been seen whole, so none is expected to be longer than the longest
        sizes[1, :2] = np.clip(labelled.instance.extent.size[:2].max(), sizes[0, :2], sizes[1, :2])
    if not (kind.has_front or labelled.support == FLOOR or labelled.instance.cut_top):
        sizes[1, 2] = np.clip(labelled.instance.extent.size[2], sizes[0, 2], sizes[1, 2])
    if not kind.collides and labelled.support == FLOOR:
        sizes[:, 2] = kind.size[2]
    allowed = [_overlap_allowed(labelled, other) for other in neighbours]
    if not jointly:  # a cloud that overlaps its own may be its top or its door under another name
        is_apart = [not footprint.intersects(other.instance.extent.footprint) for other in neighbours]
        allowed = np.where(is_apart, allowed, _ANY_DEPTH).tolist()
    sets = matching_sets(neighbours)
    matches = (sets == sets[neighbours.index(labelled)]) & [other is not labelled for other in neighbours]
    has_back = kind.name in label_set().having("high_backed")
    return {
        "sizes": sizes,
        "is_round": kind.name in label_set().having("round"),
        "is_held": labelled.support == FLOOR or labelled.rests_at is not None,
        "on_wall": _HUNG if labelled.support == WALL else _BACKED * kind.backs_to_wall,
        "square": _SQUARE_SEAT if kind.is_single_seat else _SQUARE,
        "facing": (_FACING_SEAT if has_back else _FACING) * kind.has_front,
        "overlap_allowed": allowed,
        "sits_at": [sits_at(kind, other.category) for other in neighbours],
        "matches": np.multiply(matches, jointly and kind.is_single_seat),
    }
