"""A wall as a kitchen fitter draws it: how far things stand out from it, along its length and at each height."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from sim_export.pose import Array
from vipscene_core.model.boxes import OrientedBox, turning
from vipscene_core.perception.cloud import Cloud
from vipscene_core.perception.extent import in_any
from vipscene_core.perception.room.outline import Side

Span = tuple[float, float]
"""Metres from and to: along a wall, out from it, or above the floor."""

_COLUMN = 0.05  # metres
_REACH = (-0.35, 0.85)  # metres out from the wall: what lies further stands free of it
_EDGE_ON = 0.6  # the cosine between a normal and the wall
_FEWEST = 4  # points that a column needs in a band
_HOLE = 5  # columns


def _axes(side: Side) -> Array:
    return np.array([[*side.along, 0], [*side.inward, 0], [0, 0, 1]])


def between(values: Array, span: Span) -> np.ndarray:
    return (values > span[0]) & (values < span[1])


def stretches(chosen: np.ndarray, hole: int) -> list[slice]:
    """Of chosen columns. Each goes on across fewer than `hole` others."""
    joined = ndimage.binary_closing(np.pad(chosen, hole), np.ones(hole))[hole:-hole]
    return [run for (run,) in ndimage.find_objects(ndimage.label(joined)[0])]


def runs(chosen: np.ndarray, least: float) -> list[Span]:
    """The stretches of an elevation's columns that are at least so long."""
    spans = [(run.start * _COLUMN, run.stop * _COLUMN) for run in stretches(chosen, _HOLE)]
    return [span for span in spans if span[1] - span[0] >= least]


@dataclass(frozen=True, eq=False)
class Elevation:
    side: Side
    points: Array
    """(n, 3): along the wall, out from it, and up."""

    @classmethod
    def of(cls, side: Side, points: Array) -> Elevation:
        """Of those among the room's points that are near that side."""
        local = (points - (*side.ends[0], 0)) @ _axes(side).T
        return cls(side, local[between(local[:, 0], (0, side.length)) & between(local[:, 1], _REACH)])

    @classmethod
    def of_cloud(cls, side: Side, cloud: Cloud) -> Elevation:
        """Without what it shows edge on, such as the next wall."""
        return cls.of(side, cloud.points[np.abs(cloud.normals[:, :2] @ side.along) < _EDGE_ON])

    @property
    def columns(self) -> Array:
        """Where the middle of each lies."""
        return (np.arange(int(self.side.length / _COLUMN)) + 0.5) * _COLUMN

    def within(self, along: Span, out: Span, up: Span) -> Array:
        inside = [between(values, span) for values, span in zip(self.points.T, (along, out, up), strict=True)]
        return self.points[np.all(inside, axis=0)]

    def relief(self, heights: Span) -> Array:
        """(columns,): how far the surface stands out between those heights, or NaN where too little was seen."""
        band = self.points[between(self.points[:, 2], heights)]
        own = (band[np.abs(band[:, 0] - column) < _COLUMN / 2 + 0.01, 1] for column in self.columns)
        return np.array([np.median(out) if len(out) >= _FEWEST else np.nan for out in own])

    def covered(self, boxes: Sequence[OrientedBox], out: float, up: float) -> np.ndarray:
        """(columns,): whether the place at that distance and height is in one of the boxes."""
        return in_any(boxes, self._in_room(np.column_stack(np.broadcast_arrays(self.columns, out, up))))

    def _in_room(self, local: Array) -> Array:
        return local @ _axes(self.side) + (*self.side.ends[0], 0)

    def box(self, along: Span, depth: float, up: Span) -> OrientedBox:
        """With its back on the wall and its front along +x."""
        yaw = math.atan2(self.side.inward[1], self.side.inward[0])
        corners = self._in_room(np.column_stack([along, (0, depth), up]))
        return OrientedBox.between(yaw, *np.sort(corners @ turning(yaw), axis=0))
