"""How right a layout's furniture is: python -m benchmarks.accuracy LAYOUT.json TRUTH.json

Against true boxes it gives F1. A hit is a box of the right group with a 3D IoU of at least 0.25, one to one, after the
layout was turned and shifted on the floor to where it has most hits. It is never scaled. In the truth, `optional` marks
an object that is neither owed nor punished, `has_front` one whose yaw is its front, and `groups` what was labelled.

Against an inventory, whose `counts` give each group's least and greatest number, it counts and ignores positions.
"""

from __future__ import annotations

import itertools
import json
import math
import sys
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import shapely
from scipy.optimize import linear_sum_assignment

from sim_export.pose import Array
from vipscene_core.model.boxes import OrientedBox, turning

Json = Mapping[str, Any]

HIT_IOU = 0.25
_THINNEST = 0.15  # metres: a screen is padded to this, or a few centimetres would decide its IoU
_RIGHT_FRONT = math.radians(30)
_COUNTED_PLANT = 0.4  # metres of height: inventories leave lower ones out
_ENDINGS = {
    "storage": (
        *("armoire", "bedside table", "bookcase", "cabinet", "closet", "counter", "credenza", "cupboard", "drawers"),
        *("dresser", "night stand", "nightstand", "shelf", "shelves", "shoe rack", "sideboard", "tv stand", "tv unit"),
        "wardrobe",
    ),
    "table": ("desk", "table"),
    "chair": ("chair", "stool"),
    "sofa": ("couch", "loveseat", "sofa"),
    "bed": ("bed",),
    "screen": ("monitor", "television", "tv"),
    "refrigerator": ("fridge", "refrigerator"),
    "toilet": ("toilet",),
    "bathtub": ("bath", "bathtub"),
    "plant": ("plant",),
    "bin": ("bin", "trash can"),
}
"""A category is of the first group that has the end of its name. Other categories are not scored."""


@dataclass(frozen=True)
class _Counts:
    """Counts of several rooms are pooled by adding them."""

    def __add__(self, other: Self) -> Self:
        return type(self)(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


@dataclass(frozen=True)
class BoxScore(_Counts):
    hits: int = 0
    extra: int = 0
    missed: int = 0
    fronts: int = 0
    fronts_right: int = 0

    @property
    def f1(self) -> float:
        return 2 * self.hits / max(2 * self.hits + self.extra + self.missed, 1)


@dataclass(frozen=True)
class InventoryScore(_Counts):
    found: int = 0
    owed: int = 0
    invented: int = 0


def group_of(category: str) -> str | None:
    spaced = category.lower().replace("_", " ").replace("-", " ")
    return next((group for group, endings in _ENDINGS.items() if spaced.endswith(endings)), None)


def _boxes(objects: Sequence[Json]) -> OrientedBox:
    positions, sizes = (np.reshape([each[key] for each in objects], (-1, 3)) for key in ("position", "size"))
    padded = np.maximum(sizes, _THINNEST)
    bottoms = positions[:, 2] - (padded - sizes)[:, 2] / 2
    return OrientedBox.at(positions[:, :2], [each["yaw"] for each in objects], padded, bottoms)


def _ious(found: OrientedBox, true: OrientedBox, pairs: tuple[np.ndarray, np.ndarray]) -> Array:
    """(found, true), and 0 but for the given pairs."""
    ours, theirs = found[pairs[0]], true[pairs[1]]
    near = np.flatnonzero(ours.cuts(theirs))
    ours, theirs = ours[near], theirs[near]
    rise = np.minimum(ours.top, theirs.top) - np.maximum(ours.bottom, theirs.bottom)
    shared = rise * shapely.area(shapely.intersection(ours.polygons(), theirs.polygons()))
    ious = np.zeros((len(found), len(true)))
    ious[pairs[0][near], pairs[1][near]] = shared / (ours.size.prod(axis=1) + theirs.size.prod(axis=1) - shared)
    return ious


def _laid_on(found: OrientedBox, anchor: int, target: OrientedBox, quarter: int) -> OrientedBox:
    """All the boxes, moved together so that one of them stands on the target."""
    turn = target.yaw + quarter * math.pi / 2 - found.yaw[anchor]
    centres = (found.centre - found.centre[anchor]) @ turning(turn)[:2, :2].T + target.centre
    return OrientedBox.at(centres, found.yaw + turn, found.size, found.bottom)


def _of_groups(layout: Json, groups: Collection[str]) -> list[Json]:
    return [each for each in layout["objects"] if group_of(each["category"]) in groups]


def score_boxes(layout: Json, truth: Json) -> BoxScore:
    ours, theirs = (_of_groups(each, truth.get("groups", _ENDINGS)) for each in (layout, truth))
    found, true = _boxes(ours), _boxes(theirs)
    owed = np.array([not each.get("optional") for each in theirs], bool)
    has_front = np.array([bool(each.get("has_front")) for each in theirs], bool)
    alike = [group_of(a["category"]) == group_of(b["category"]) for a, b in itertools.product(ours, theirs)]
    anchors, targets = np.nonzero(np.reshape(alike, (len(ours), len(theirs))))

    best_rank, best = (0, 0.0), BoxScore(extra=len(ours), missed=int(owed.sum()))
    for (anchor, target), quarter in itertools.product(zip(anchors, targets, strict=True), range(4)):
        moved = _laid_on(found, anchor, true[target], quarter)
        ious = _ious(moved, true, (anchors, targets))
        # One more hit outweighs any sum of IoUs.
        rows, columns = linear_sum_assignment(np.where(ious >= HIT_IOU, len(theirs) + ious, 0), maximize=True)
        is_hit = ious[rows, columns] >= HIT_IOU
        rows, columns = rows[is_hit], columns[is_hit]
        hits = int(owed[columns].sum())
        if (rank := (hits, float(ious[rows, columns].sum()))) > best_rank:
            cosines = np.cos(moved.yaw[rows] - true.yaw[columns])[(owed & has_front)[columns]]
            right = int(np.sum(cosines >= math.cos(_RIGHT_FRONT)))
            best_rank, best = rank, BoxScore(hits, len(ours) - len(rows), int(owed.sum()) - hits, len(cosines), right)
    return best


def score_inventory(layout: Json, inventory: Json) -> InventoryScore:
    held: Counter[str | None] = Counter()
    for each in layout["objects"]:
        group = group_of(each["category"])
        held[group] += group != "plant" or each["size"][2] >= _COUNTED_PLANT
    total = InventoryScore()
    for group, (least, most) in inventory["counts"].items():
        total += InventoryScore(found=min(held[group], least), owed=least, invented=max(held[group] - most, 0))
    return total


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    layout, truth = (json.loads(Path(name).read_bytes()) for name in sys.argv[1:])
    if "counts" in truth:
        print(json.dumps(vars(score_inventory(layout, truth))))
    else:
        score = score_boxes(layout, truth)
        print(json.dumps(vars(score) | {"f1": round(score.f1, 3)}))


if __name__ == "__main__":
    main()
