"""Which objects overlap, and how they could part: the geometry that the losses run on."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import shapely
from numpy.typing import NDArray

from sim_export.pose import Array
from vipscene_core.assembly.refinement import losses
from vipscene_core.model.prisms import prisms_of
from vipscene_core.model.scene import Placed
from vipscene_core.runtime.arrays import Values, library_of, on_device, on_host

SLACK = 0.0004
"""Metres of overlap that are let be: the rounding in a layout file, and well inside the certificate's millimetre."""
_PARTS_AT_ONCE = 4096  # pairs of parts; bounds the memory

Indices = NDArray[np.intp]


class Obstacles:
    """The prisms of some objects, turned and at their heights. Methods take the objects' (n, 2) positions."""

    def __init__(self, objects: Sequence[Placed], device: str) -> None:
        self._sent = partial(on_device, device=device)
        bodies = [prisms_of(placed.asset) for placed in objects]
        self.yaws = np.array([placed.item.yaw for placed in objects])
        self._counts = np.array([len(body.spans) for body in bodies], np.intp)
        self._starts = np.cumsum(self._counts) - self._counts
        owners = np.repeat(np.arange(len(objects)), self._counts)
        rings = [ring for body in bodies for ring in body.corners]
        self._sides = np.array([len(ring) for ring in rings], np.intp)
        # Every ring is filled to the longest with copies of its last corner.
        picks = np.minimum(np.arange(self._sides.max(initial=1)), self._sides[:, None] - 1)
        local = np.vstack([np.empty((0, 2)), *rings])[(np.cumsum(self._sides) - self._sides)[:, None] + picks]
        cos, sin = np.cos(self.yaws)[owners, None], np.sin(self.yaws)[owners, None]
        x, y = local[..., 0], local[..., 1]
        self._corners = np.stack([cos * x - sin * y, sin * x + cos * y], -1)
        self._boxes = np.stack([self._corners.min(axis=1), self._corners.max(axis=1)], 1)
        heights = np.array([placed.item.position[2] for placed in objects])
        self._spans = np.vstack([np.empty((0, 2)), *(body.spans for body in bodies)]) + heights[owners, None]
        self._low, self._high = np.full((len(objects), 3), np.inf), np.full((len(objects), 3), -np.inf)
        np.minimum.at(self._low, owners, np.c_[self._boxes[:, 0], self._spans[:, 0]])
        np.maximum.at(self._high, owners, np.c_[self._boxes[:, 1], self._spans[:, 1]])

    def neighbours(self, positions: Array) -> Indices:
        """(c, 2): the pairs whose bounding boxes meet."""
        solid = np.flatnonzero(self._counts)
        boxes = shapely.box(*(self._low[solid, :2] + positions[solid]).T, *(self._high[solid, :2] + positions[solid]).T)
        first, second = solid[shapely.STRtree(boxes).query(boxes)]
        rise = np.minimum(self._high[first, 2], self._high[second, 2]) - np.maximum(*self._low[[first, second], 2])
        return np.unique(np.c_[first, second][(first < second) & (rise > SLACK)], axis=0)

    def _slabs(self, pairs: Indices, positions: Array, reach: float) -> Iterator[tuple[Indices, Array, losses.Slabs]]:
        """In batches, for the pairs of parts at one height and within `reach`: their pair, rise and slabs."""
        sizes = self._counts[pairs].prod(axis=1)
        for group in np.split(np.arange(len(pairs)), np.flatnonzero(np.diff(np.cumsum(sizes) // 500_000)) + 1):
            pair = np.repeat(group, sizes[group])
            ordinal = np.arange(len(pair)) - np.repeat(np.cumsum(sizes[group]) - sizes[group], sizes[group])
            first, second = pairs[pair].T
            a, b = self._starts[[first, second]] + np.divmod(ordinal, self._counts[second])
            rise = np.minimum(*self._spans[[a, b], 1]) - np.maximum(*self._spans[[a, b], 0])
            offset = positions[first] - positions[second]
            gaps = np.maximum(
                self._boxes[a, 0] + offset - self._boxes[b, 1], self._boxes[b, 0] - offset - self._boxes[a, 1]
            )
            sides = np.maximum(self._sides[a], self._sides[b])
            kept = np.flatnonzero((rise > SLACK) & (gaps < reach).all(axis=1))
            kept = kept[np.argsort(sides[kept], kind="stable")]  # so that a batch of boxes needs four corners
            for start in range(0, len(kept), _PARTS_AT_ONCE):
                batch = kept[start : start + _PARTS_AT_ONCE]
                corners = self._corners[:, : sides[batch[-1]]]
                slabs = losses.Slabs.between(
                    self._sent(corners[a[batch]] + offset[batch, None]),
                    self._sent(corners[b[batch]]),
                    self._sent(self.yaws[pairs[pair[batch]]]),
                )
                yield pair[batch], rise[batch], slabs

    def depths(self, pairs: Indices, positions: Array) -> Array:
        """(c,): the overlap of each pair's deepest parts, in metres."""
        deepest = np.zeros(len(pairs))
        for pair, rise, slabs in self._slabs(pairs, positions, 0.0):
            np.maximum.at(deepest, pair, np.minimum(rise, on_host(slabs.depth())))
        return deepest

    def blocked(
        self, pairs: Indices, positions: Array, directions: Values, reach: float
    ) -> tuple[Values, Values, Values]:
        """Where parts meet as the first of each pair moves along its (c, d, 2) directions.

        Gives, for m pairs of parts, the (m, d) distances at which they meet and part, and their (m,) pair.
        """
        xp, none = library_of(directions), directions[:0, :, 0]
        enter, leave, owner = [none], [none], [np.empty(0, np.intp)]
        for pair, _, slabs in self._slabs(pairs, positions, reach):
            meet, part = slabs.blocked(directions[self._sent(pair)], SLACK)
            enter.append(meet)
            leave.append(part)
            owner.append(pair)
        return xp.concatenate(enter), xp.concatenate(leave), self._sent(np.concatenate(owner))

    def escapes(self, pairs: Indices, positions: Array) -> tuple[Array, Array]:
        """(c, d, 2) directions, and the (c, d) distances that the first of each pair must go along them to be clear."""
        directions = losses.fan(self._sent(self.yaws[pairs]), 8, 2 * math.pi)
        distances = losses.escapes(*self.blocked(pairs, positions, directions, math.inf), len(pairs))
        return on_host(directions), on_host(distances)


def positions_of(objects: Sequence[Placed]) -> Array:
    return np.reshape([placed.item.position[:2] for placed in objects], (-1, 2))


def overlaps(objects: Sequence[Placed], device: str) -> dict[tuple[str, ...], float]:
    """The overlap loss, in metres, of each pair that has any. No pair is exempt."""
    obstacles, positions = Obstacles(objects, device), positions_of(objects)
    pairs = obstacles.neighbours(positions)
    depths = obstacles.depths(pairs, positions)
    return {(objects[i].id, objects[j].id): float(d) for (i, j), d in zip(pairs, depths, strict=True) if d > 0}
