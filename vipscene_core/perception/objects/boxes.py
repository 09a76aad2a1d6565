"""A believable box for a half-seen object: it grows to a usual size where nobody saw empty space."""

from __future__ import annotations

import math

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, WALL
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.perception.objects.orientation import SNAP, Orientation

_ERODED = np.array([0.015, 0.015, 0])  # metres that erosion and trimming take off each side
_UPRIGHT = 0.15  # with less lean, the masks missed a headboard or backrest
_BACKREST = 0.25  # metres: a seat's cloud that is no deeper is its backrest alone
_BROADER = 2.0  # times its cloud: a mask that is broader still took in something else
_SLIM = 0.8  # of its usual proportions: a mask that is narrower still missed some of it
_MOST_SMEAR = 0.4  # of a side


def _wanted(stance: Orientation, axis: int, size: float) -> float:
    """The length of a side, of which `size` was seen."""
    instance, kind, extent = stance.labelled.instance, stance.labelled.category, stance.extent
    if kind.name in label_set().having("round") and instance.breadth:
        slimmest = (
            _SLIM * kind.size[axis] * min(stance.labelled.top / kind.size[2], 1) * (stance.labelled.support == FLOOR)
        )
        return max(min(instance.breadth, _BROADER * extent.size[:2].max()), slimmest)
    usual = kind.size[axis] if kind.has_front else min(kind.size[axis], extent.size[:2].max())
    if axis == 0 and stance.is_high_backed and size < _BACKREST + 2 * instance.depth_error:
        return usual
    if axis == 0 and stance.labelled.support == WALL and instance.standoff is not None:
        return min(size, instance.standoff + instance.depth_error, kind.max_size[0] if kind.offers else usual)
    smear = min(instance.smear(extent.yaw)[axis], _MOST_SMEAR * size)
    return float(np.clip(usual, size - smear, size + stance.spare[:, axis].sum()))


def _shares(stance: Orientation, axis: int, growth: float) -> Array:
    """Of the growth, for the lower and the upper face."""
    extent = stance.extent
    has_back = extent.size[0] < _BACKREST or (stance.lean < -_UPRIGHT and 2 * stance.spare[1, 0] > growth)
    if axis == 0 and stance.is_high_backed and has_back:
        return np.array([0.05, 0.95])  # its back was seen
    to_wall = stance.to_wall[0, 0]
    reaches_wall = growth > 0 and 0 <= to_wall <= min(stance.free[0, 0], growth + SNAP)
    if axis == 0 and stance.labelled.category.backs_to_wall and reaches_wall:
        return np.array([back := min(to_wall / growth, 1), 1 - back])
    # A face that was hidden takes it. Between equals, that is the one away from the camera.
    eye = extent.local(stance.eyes)[:, axis].mean()
    shares = stance.spare[:, axis] + 0.02 * np.array([eye > extent.low[axis], eye < extent.high[axis]])
    shares = np.minimum(shares, max(growth, 0)) + 1e-6
    return shares / shares.sum()


def _against_wall(stance: Orientation, low: Array, high: Array) -> tuple[Array, Array]:
    kind, extent = stance.labelled.category, stance.extent
    through = np.array([extent.low - low, high - extent.high])[:, :2] - stance.to_wall
    back = np.where(through < SNAP, np.maximum(through, 0), 0)  # a little way through a wall is noise
    low, high = (corner + np.array([*(back[0] - back[1]), 0]) for corner in (low, high))
    gap = stance.to_wall[0, 0] - (extent.low[0] - low[0])
    if stance.labelled.support == WALL and abs(gap) < 2 * SNAP:
        low[0], high[0] = low[0] - gap, high[0] - gap
    elif kind.backs_to_wall and abs(gap) < SNAP:
        low[0] -= gap
        high[0] = np.clip(high[0], low[0] + kind.min_size[0], low[0] + kind.max_size[0])
    return low, high


def _heights(stance: Orientation) -> tuple[float, float]:
    labelled, kind = stance.labelled, stance.labelled.category
    bottom = 0 if labelled.support == FLOOR else labelled.rests_at or max(stance.extent.low[2], 0)
    backless = stance.is_high_backed and stance.extent.size[0] > 2 * SNAP and stance.lean > -_UPRIGHT
    height = max(labelled.top - bottom, kind.size[2] if labelled.instance.cut_top or backless else 0)
    return bottom, bottom + (np.clip(height, kind.min_size[2], kind.max_size[2]) if kind.collides else kind.size[2])


def completed(stance: Orientation) -> OrientedBox:
    """The object's box, with its front along +x."""
    kind, low, high = stance.labelled.category, stance.extent.low - _ERODED, stance.extent.high + _ERODED
    for axis in (0, 1):
        size = high[axis] - low[axis]
        growth = np.clip(_wanted(stance, axis, size), kind.min_size[axis], kind.max_size[axis]) - size
        lower, upper = growth * _shares(stance, axis, growth)
        low[axis], high[axis] = low[axis] - lower, high[axis] + upper
    low, high = _against_wall(stance, low, high)
    low[2], high[2] = _heights(stance)
    return OrientedBox.between(math.remainder(stance.extent.yaw, math.tau), low, high)
