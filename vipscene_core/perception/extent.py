"""The upright box around a cloud."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from sim_export.pose import Array
from vipscene_core.model.boxes import OrientedBox, turning

_TRIM = 1.5  # per cent of the points, left out at each end of each axis
_ANGLES = np.radians(np.arange(-45, 45, 3))
_LONG = 1.2  # metres: a shorter cloud is not cut
_BODY = 0.3  # metres that any part has behind its seen face
_WORTH_A_CUT = 0.75  # of the whole's footprint, that its parts may take
_ASKEW = 0.75  # furniture stands square to the walls, unless another angle fits it this much better


_TURNS = np.array([turning(angle)[:2, :2].T for angle in _ANGLES])


def in_any(boxes: Iterable[OrientedBox], points: Array, margin: Array | float = 0.0) -> np.ndarray:
    """(n,): whether each point lies in one of the boxes."""
    return np.any([np.zeros(len(points), bool), *(box.holds(points, margin) for box in boxes)], axis=0)


def _trimmed(points: Array) -> int:
    return round(_TRIM / 100 * (len(points) - 1))


def around(points: Array, yaw: float) -> OrientedBox:
    ordered, trimmed = np.sort(turning(yaw).T @ points.T), _trimmed(points)
    return OrientedBox.between(yaw, ordered[:, trimmed], ordered[:, -1 - trimmed])


def measure(points: Array) -> OrientedBox:
    """At the yaw where the footprint is small and the points hug its edges.

    The paper takes the principal axis, but that runs diagonally across a cupboard of which two faces were seen.
    """
    some = points[:: len(points) // 600 + 1]
    flat, trimmed = _TURNS @ some[:, :2].T, _trimmed(some)
    ordered = np.sort(flat)
    low, high = ordered[..., trimmed, None], ordered[..., -1 - trimmed, None]
    to_edge = np.minimum(np.abs(flat - low), np.abs(flat - high)).min(axis=1).mean(axis=1)
    cost = np.sqrt((to_edge + 0.02) * (high - low + 0.05).prod(axis=1)[:, 0])
    return around(points, float(_ANGLES[(cost * np.where(_ANGLES == 0, _ASKEW, 1)).argmin()]))


def straight_parts(points: Array, yaw: float) -> list[Array]:
    """A cloud in parts whose boxes at that yaw hold little air, as the two runs of a corner."""
    whole = around(points, yaw)
    if whole.size[:2].max() < _LONG:
        return [points]

    def area(part: Array) -> float:
        return float(np.prod(around(part, yaw).size[:2] + _BODY)) if len(part) else 0.0

    flat = whole.local(points)
    cuts = [flat[:, axis] < at for axis in (0, 1) for at in np.linspace(whole.low[axis], whole.high[axis], 22)[1:-1]]
    cut = min(cuts, key=lambda cut: area(points[cut]) + area(points[~cut]))
    if area(points[cut]) + area(points[~cut]) > _WORTH_A_CUT * area(points):
        return [points]
    return [part for half in (cut, ~cut) for part in straight_parts(points[half], yaw)]
