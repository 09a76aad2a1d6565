"""Covers a voxel solid with a few boxes that waste little: it is cut into many, which are then joined in pairs.

Cutting alone does not find a shelf, since no single cut of a bookcase frees any space.
"""

from __future__ import annotations

import heapq
import itertools

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array
from vipscene_core.assets.geometry.voxels import Voxels

Cells = NDArray[np.int64]
"""(..., 2, 3): a box's first cell, and the one past its last."""

_CUTS_PER_PART = 7  # more change little, and joining takes their square
_TRIFLE = 1e-4  # cubic metres: never worth another part
_AMPLE = 0.03  # cubic metres: always worth one, even under a tree
_PAD = 0.04  # of the model's longest side: about the size of what might pass between its parts
_ACROSS = (1, 2), (0, 2), (0, 1)
_ENDS = np.array(list(itertools.product((0, 1), repeat=3)))


def _waste(sums: Array, boxes: Cells) -> Array:
    """The worth of the cells in each box, from a summed-volume table."""
    return sums[tuple(boxes[..., _ENDS[:, axis], axis] for axis in range(3))] @ (-1.0) ** (_ENDS.sum(axis=1) + 1)


def region(box: Cells) -> tuple[slice, ...]:
    return tuple(map(slice, *box.tolist()))


def _tightened(solid: NDArray[np.bool_], box: Cells) -> Cells:
    inside = solid[region(box)]
    used = [np.flatnonzero(inside.any(axis=across)) for across in _ACROSS]
    return box[0] + np.array([[cells[0] for cells in used], [cells[-1] + 1 for cells in used]])


def _halves(voxels: Voxels, box: Cells) -> list[Cells]:
    """Cut where the cross-section changes most, and rather near the middle."""
    inside = voxels.solid[region(box)]
    ticks = [each[first : last + 1] for each, first, last in zip(voxels.ticks, *box, strict=True)]
    best = (-1.0, 0, 0)
    for axis in (axis for axis in range(3) if inside.shape[axis] > 1):
        layers = np.moveaxis(inside, axis, 0)
        us, vs = (np.diff(ticks[other]) for other in range(3) if other != axis)
        change = (layers[1:] != layers[:-1]) @ vs @ us
        room = np.minimum(ticks[axis][1:-1] - ticks[axis][0], ticks[axis][-1] - ticks[axis][1:-1])
        scores = change * np.sqrt(room)
        best = max(best, (float(scores.max()), axis, int(scores.argmax()) + 1))
    _, axis, cut = best
    lower, upper = box.copy(), box.copy()
    lower[1, axis] = upper[0, axis] = box[0, axis] + cut
    return [_tightened(voxels.solid, half) for half in (lower, upper)]


def _joined(a: Cells, b: Cells) -> Cells:
    return np.stack([np.minimum(a[..., 0, :], b[..., 0, :]), np.maximum(a[..., 1, :], b[..., 1, :])], axis=-2)


def _pad(voxels: Voxels) -> float:
    return _PAD * max(float(each[-1] - each[0]) for each in voxels.ticks)


def _urgency(voxels: Voxels, box: Cells) -> float:
    """A box's waste, and what it bridges where whole layers of it are empty."""
    cells, pad = region(box), _pad(voxels)
    widths = [np.diff(each)[span] for each, span in zip(voxels.ticks, cells, strict=True)]
    total = float(voxels.worth[cells].sum())
    for axis, across in enumerate(_ACROSS):
        gap = widths[axis][~voxels.solid[cells].any(axis=across)].sum()
        total += gap * pad * (pad + widths[across[0]].sum() + widths[across[1]].sum())
    return total


def _bridging(voxels: Voxels, a: Cells, b: Cells) -> Array:
    """What joining boxes that lie apart takes from things that have a size: a thin bar stops a chair like a wall."""
    pad = _pad(voxels)

    def skin(boxes: Cells) -> Array:
        x, y, z = (each[boxes[..., 1, axis]] - each[boxes[..., 0, axis]] for axis, each in enumerate(voxels.ticks))
        return (x + pad) * (y + pad) * (z + pad) - x * y * z

    return np.maximum(skin(_joined(a, b)) - skin(a) - skin(b), 0)


def partition(voxels: Voxels, most: int, trifle_share: float) -> Cells:
    """At most `most` boxes, which may overlap, that hold every solid cell.

    A box is spared where that wastes less than `trifle_share` of the model's own box.
    """
    sums = np.pad(voxels.worth.cumsum(0).cumsum(1).cumsum(2), ((1, 0),) * 3)
    trifle = min(_TRIFLE + trifle_share * float(np.prod([np.ptp(each) for each in voxels.ticks])), _AMPLE)
    whole = _tightened(voxels.solid, np.array([(0, 0, 0), voxels.solid.shape]))
    queue, serial = [(-_urgency(voxels, whole), 0, whole)], itertools.count(1)
    while len(queue) < _CUTS_PER_PART * most and -queue[0][0] > trifle / 20:
        for half in _halves(voxels, heapq.heappop(queue)[2]):
            heapq.heappush(queue, (-_urgency(voxels, half), next(serial), half))

    def cost(a: Cells, b: Cells) -> Array:
        return _waste(sums, _joined(a, b)) - _waste(sums, a) - _waste(sums, b) + _bridging(voxels, a, b)

    boxes = np.array([box for _, _, box in queue])
    alive, costs = np.ones(len(boxes), bool), cost(boxes[:, None], boxes)
    np.fill_diagonal(costs, np.inf)
    while alive.sum() > 1:
        kept, gone = np.unravel_index(costs.argmin(), costs.shape)
        if alive.sum() <= most and costs[kept, gone] > trifle:
            break
        boxes[kept], alive[gone] = _joined(boxes[kept], boxes[gone]), False
        costs[kept] = costs[:, kept] = np.where(alive, cost(boxes[kept], boxes), np.inf)
        costs[gone] = costs[:, gone] = costs[kept, kept] = np.inf
    return boxes[alive]
