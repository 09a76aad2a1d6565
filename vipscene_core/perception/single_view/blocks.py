"""Furniture as one or two blocks, and where rays from the eye meet them. The eye is at the origin."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue import Category
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.boxes import OrientedBox, turning

# Opposite corners of each block, as shares of the whole box, whose front is +x.
_WHOLE = np.array([[(0, 0, 0), (1, 1, 1.0)]])
_TOP = np.array([[(0, 0, 0.9), (1, 1, 1)]])
_SEAT = 0.6  # of the height
_BACK = 0.22, 0.25  # a back's thickness, as a share of the depth and in metres: the lesser holds


@cache
def shape_of(kind: Category) -> Array:
    """(blocks, 2, 3): what holds all of it."""
    if kind.name not in label_set().having("high_backed") or kind.name in label_set().having("hollow"):
        return _WHOLE
    return np.array([[(0, 0, 0), (1, 1, _SEAT)], [(0, 0, 0), (min(_BACK[0], _BACK[1] / kind.size[0]), 1, 1)]])


def core_of(kind: Category) -> Array:
    """(blocks, 2, 3): what its mask is sure to cover."""
    return _TOP if kind.name in label_set().having("hollow") else shape_of(kind)


def passage(low: Array, size: Array, shape: Array, rays: Array) -> tuple[Array, Array]:
    """(n, blocks, r) twice: where (r, 3) rays enter and leave the blocks of n boxes. A ray that misses leaves first."""
    corners = (low[:, None, None] + size[:, None, None] * shape).astype(np.float32)
    slopes = np.ascontiguousarray(1 / np.where(rays == 0, 1e-9, rays).T, np.float32)
    enter, leave = np.float32(0), np.float32(np.inf)
    for axis in range(3):
        one, other = (corners[:, :, side, axis, None] * slopes[axis] for side in (0, 1))
        enter, leave = np.maximum(enter, np.minimum(one, other)), np.minimum(leave, np.maximum(one, other))
    return np.asarray(enter), np.asarray(leave)


@dataclass(frozen=True, eq=False)
class Block:
    kind: Category
    box: OrientedBox
    cost: float = 0.0
    """How badly it fits its mask and its category."""

    @property
    def bounds(self) -> Array:
        """(2, 3), in the room's axes."""
        middle, half = self.box.centroid, np.abs(turning(self.box.yaw)) @ self.box.size / 2
        return np.array([middle - half, middle + half])

    def _passage(self, rays: Array) -> tuple[Array, Array]:
        enter, leave = passage(self.box.low[None], self.box.size[None], shape_of(self.kind), self.box.local(rays))
        return enter[0], leave[0]

    def hits(self, rays: Array) -> Array:
        """(r,): where each ray meets it, in lengths of the ray. Infinite for one that misses."""
        enter, leave = self._passage(rays)
        return np.where(enter <= leave, enter, np.inf).min(axis=0)

    def depths(self, rays: Array) -> Array:
        """Like `hits`, but a ray that misses gets the depth at which it passes."""
        hit, (enter, leave) = self.hits(rays), self._passage(rays)
        known = hit[np.isfinite(hit)]
        passing = np.take_along_axis(enter, (enter - leave).argmin(axis=0)[None], axis=0)[0]
        return np.where(np.isfinite(hit), hit, passing.clip(known.min(), known.max()) if len(known) else 0)
