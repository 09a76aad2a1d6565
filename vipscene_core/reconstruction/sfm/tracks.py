"""Where the same points of the room appear in several frames."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array

Rows = NDArray[np.int64]
_CELL = 80  # pixels


def _ranks(groups: Rows) -> Rows:
    """Each one's place among its equals, in a sorted array."""
    return np.arange(len(groups)) - np.searchsorted(groups, groups)


@dataclass(frozen=True, eq=False)
class Tracks:
    """One row for each sighting of a point."""

    frame: Rows
    point: Rows
    pixel: Array
    """(n, 2)."""
    depth: Array
    """Metres by a sensor, or 0."""

    def __len__(self) -> int:
        return len(self.frame)

    def __getitem__(self, rows: Rows | NDArray[np.bool_]) -> Tracks:
        return Tracks(self.frame[rows], self.point[rows], self.pixel[rows], self.depth[rows])

    @classmethod
    def stacked(cls, parts: Sequence[Tracks]) -> Tracks:
        return cls(*map(np.concatenate, zip(*((p.frame, p.point, p.pixel, p.depth) for p in parts), strict=True)))

    def __add__(self, other: Tracks) -> Tracks:
        """The other's points are different ones."""
        return Tracks.stacked([self, replace(other, point=other.point + self.point.max(initial=-1) + 1)])

    @cached_property
    def _by_frame(self) -> tuple[Rows, Rows]:
        order = np.argsort(self.frame, kind="stable")
        return order, self.frame[order]

    def within(self, frames: list[int]) -> Tracks:
        order, sorted_frames = self._by_frame
        spans = np.searchsorted(sorted_frames, np.add.outer(frames, (0, 1)))
        return self[np.concatenate([order[start:end] for start, end in spans])]

    def cut_at(self, frames: Sequence[int]) -> Tracks:
        """From each of those frames on, every point is a new one."""
        return replace(self, point=self.point * (len(frames) + 1) + np.searchsorted(frames, self.frame, "right"))

    def common(self, first: int, second: int) -> tuple[Array, Array]:
        """(n, 2) twice: the pixels of the points that both frames see."""
        one, other = self.within([first]), self.within([second])
        _, here, there = np.intersect1d(one.point, other.point, return_indices=True)
        return one.pixel[here], other.pixel[there]

    def thinned(self, most: int) -> Tracks:
        """Long tracks from all over the image, such that each frame keeps `most` points, or all that it has.

        One busy thing, which may be a person passing, then cannot outvote the room.
        """
        _, point, lengths = np.unique(self.point, return_inverse=True, return_counts=True)
        cells = (self.pixel // _CELL).astype(int) @ (1, 100) + 10_000 * self.frame
        order = np.lexsort((point, -lengths[point], cells))
        turn = np.where(lengths[point[order]] > 1, _ranks(cells[order]), len(order))
        order = order[np.lexsort((-lengths[point[order]], turn, self.frame[order]))]
        rank = _ranks(self.frame[order])
        kept = np.zeros(len(lengths), bool)
        kept[point[order[rank < most]]] = True
        return self[(kept & (lengths > 1))[point]]


@dataclass(frozen=True, eq=False)
class Located:
    world_from_camera: Array
    ids: Rows
    """Of the sparse points that it sees."""
    points: Array
    """(n, 3): those points, in the camera."""
