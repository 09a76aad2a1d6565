"""Whether views show one room. A view with a wrong pose or scale sees through the surfaces of the others."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array
from vipscene_core.reconstruction.views import View, depth_maps

FEW_POINTS = 50
"""So many shared points prove nothing."""
_AGREES, _SEEN_THROUGH = 0.06, 0.15  # by what share of its depth another view finds a surface at or behind a point
_NEVER_BORNE = 0.2  # the share of a view's shared points that may be in conflict at most
_OUTLYING = 4  # times the conflict of the better views, which people, mirrors and drift raise for all


def shared_points(views: Sequence[View]) -> tuple[Array, Array]:
    """Both (v, v): the points of two views that lie on one surface, and those that one sees straight through."""
    sparse = np.diag([1 / 11, 1 / 11, 1])
    samples = depth_maps(
        [replace(v, depth=v.depth[5::11, 5::11], intrinsics=sparse @ v.intrinsics) for v in views], "cpu"
    )
    maps, counts = depth_maps(views, "cpu"), np.zeros((2, len(views), len(views)))
    for row in range(len(views)):
        beyond = np.asarray(maps.compare(samples.points[row][samples.depth[row] > 0])[1])
        counts[:, row] = (np.abs(beyond) < _AGREES).sum(axis=1), (beyond > _SEEN_THROUGH).sum(axis=1)
    agreeing, conflicting = (counts + counts.swapaxes(1, 2)) * (1 - np.eye(len(views)))
    return agreeing, conflicting


def without_conflict(agreeing: Array, conflicting: Array, borne: float) -> NDArray[np.bool_]:
    """(v,): the views that remain once the worst are taken out in turn. A share `borne` of conflict is always kept."""
    kept = np.ones(len(agreeing), bool)
    while True:
        shares = kept * (conflicting @ kept) / ((agreeing + conflicting) @ kept + FEW_POINTS)
        if shares.max() <= np.clip(_OUTLYING * np.percentile(shares[kept], 25), borne, _NEVER_BORNE):
            return kept
        kept[shares.argmax()] = False
