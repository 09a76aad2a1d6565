"""Where a photo was taken, by the furniture that it shares with others. Both are square to the walls already."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from sim_export.pose import Array
from vipscene_core.model.boxes import OrientedBox, turning
from vipscene_core.perception.classification.labelling import are_kin
from vipscene_core.perception.single_view.blocks import Block

_PLACE_ERROR = 0.5  # metres between one piece's places in two photos
_SAME = 0.3  # the likeness from which two are one piece
_SEAT = 0.5  # the worth of a single seat, of which rooms have many alike
_OTHER_FRONT = 0.5  # of the likeness, that stays where the fronts differ
_CLASH = 0.3  # of the smaller footprint, that two different pieces may share
_ENOUGH, _LEAD = 1.3, 0.4  # the least score, which one piece alone cannot reach, and its lead over any other turn


@dataclass(frozen=True, eq=False)
class Registration:
    yaw: float
    shift: Array
    """(3,): after the turn."""
    score: float
    shared: list[int]
    """The rows of the photo's blocks that are known already."""


def moved(block: Block, yaw: float, shift: Array) -> Block:
    box = block.box
    middle = turning(yaw) @ box.centroid + shift
    return replace(block, box=OrientedBox.at(middle[:2], box.yaw + yaw, box.size, box.bottom + shift[2])[0])


def _likeness(one: Block, other: Block) -> float:
    if not are_kin(one.kind, other.kind):
        return 0.0
    nearness = math.exp(-((math.dist(one.box.centre, other.box.centre) / _PLACE_ERROR) ** 2) / 2)
    is_turned = one.kind.has_front and math.cos(one.box.yaw - other.box.yaw) < math.cos(math.pi / 4)
    return nearness * (_OTHER_FRONT if is_turned else 1)


def _clashes(one: Block, other: Block) -> bool:
    first, second = one.box.footprint, other.box.footprint
    may_be_tucked = one.kind.is_single_seat or other.kind.is_single_seat
    return not may_be_tucked and (first & second).area > _CLASH * min(first.area, second.area)


def _scored(own: Sequence[Block], known: Sequence[Block], yaw: float, shift: Array) -> Registration:
    """The shift is first brought to the mean of the pairs that it makes."""
    for _ in range(2):
        placed = [moved(block, yaw, shift) for block in own]
        likeness = np.array([[_likeness(one, other) for other in known] for one in placed])
        assigned = zip(*linear_sum_assignment(likeness, maximize=True), strict=True)
        pairs = [pair for pair in assigned if likeness[pair] > _SAME]
        offsets = [known[column].box.centre - placed[row].box.centre for row, column in pairs]
        shift = shift + np.r_[np.mean(offsets or [(0, 0)], axis=0), 0]
    shared = [int(row) for row, _ in pairs]
    score = sum(likeness[row, column] * (_SEAT if own[row].kind.is_single_seat else 1) for row, column in pairs)
    others = (block for row, block in enumerate(placed) if row not in shared)
    return Registration(yaw, shift, score - sum(any(_clashes(e, each) for each in known) for e in others), shared)


def register(own: Sequence[Block], known: Sequence[Block]) -> Registration | None:
    """Each pair of one kind is tried at each quarter turn. None unless one turn is clearly right."""
    best = []
    for yaw in np.arange(4) * math.pi / 2:
        pairs = ((one, other) for one, other in itertools.product(own, known) if are_kin(one.kind, other.kind))
        shifts = ((other.box.centroid - turning(yaw) @ one.box.centroid) * (1, 1, 0) for one, other in pairs)
        best += sorted((_scored(own, known, float(yaw), shift) for shift in shifts), key=lambda each: -each.score)[:1]
    if not best:
        return None
    first, second, *_ = sorted(best, key=lambda each: -each.score)
    return first if first.score > max(_ENOUGH, second.score + _LEAD) else None
