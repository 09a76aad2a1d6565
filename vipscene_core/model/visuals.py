"""An object's visible triangles, for keeping other objects out of what does not collide: a tap's spout, a cushion."""

from __future__ import annotations

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from sim_export.pose import Array, Pose, Vec3
from sim_export.shapes import Box
from vipscene_core.model.asset import Asset
from vipscene_core.model.scene import Placed

VISUAL_TOLERANCE = 0.01
"""Metres by which two objects' visuals may cut each other."""


@dataclass(frozen=True)
class _Triangles:
    corners: Array
    """(n, 3, 3), in the asset's frame."""
    low: Array
    high: Array
    """(3, n): each one's bounds."""


_by_asset: WeakKeyDictionary[Asset, _Triangles] = WeakKeyDictionary()


def _triangles(asset: Asset) -> _Triangles:
    if asset not in _by_asset:
        meshes = (link.model_from_link.apply(v.vertices)[v.mesh.faces] for link in asset.links for v in link.visuals)
        corners = np.vstack([np.empty((0, 3, 3)), *meshes])
        by_corner = np.ascontiguousarray(corners.transpose(1, 2, 0))
        _by_asset[asset] = _Triangles(corners, by_corner.min(axis=0), by_corner.max(axis=0))
    return _by_asset[asset]


def triangles_near(placed: Placed, world_from_box: Pose, size: Vec3, margin: float) -> Array:
    """(n, 3, 3), in the object's frame: those that may come within `margin` of a box, or reach -`margin` into it."""
    corners = Box(size).vertices + np.array([0, 0, size[2] / 2])
    local, own = placed.item.pose.inverse().apply(world_from_box.apply(corners)), _triangles(placed.asset)
    low, high = local.min(axis=0)[:, None] - margin, local.max(axis=0)[:, None] + margin
    return np.asarray(own.corners[((own.high > low) & (own.low < high)).all(axis=0)])


def reaches_into(placed: Placed, other: Placed) -> bool:
    """Whether its visuals may cut the other's: they enter the other's box by more than half the tolerance."""
    return bool(len(triangles_near(placed, other.item.pose, other.item.size, -VISUAL_TOLERANCE / 2)))
