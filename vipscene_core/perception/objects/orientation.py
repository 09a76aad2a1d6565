"""A thing with one of its four sides taken for the front, and the space that it has around it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR
from vipscene_core.model.boxes import OrientedBox, turning
from vipscene_core.perception.classification.labelling import LabelledInstance
from vipscene_core.perception.extent import around, in_any
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.segmentation.tracking import HIDDEN
from vipscene_core.perception.survey import Survey

SNAP = 0.3
"""Metres: a back this near a wall stands against it."""
_STEPS = np.arange(0.05, 1.6, 0.05)  # metres by which a face is tried further out
_EMPTY = 0.35  # the share of a face that must be seen through for the object to end there
_BESIDE = 0.6  # the share of its views that must show a place outside its mask
_BODY, _SEAT, _TOP = (0.2, 0.8), (0.25, 0.5), (0.93, 0.99)  # the shares of its height at which it is solid


@dataclass(frozen=True, eq=False)
class Orientation:
    """Each (2, 2) array holds metres from the lower x and y faces, and then from the upper."""

    labelled: LabelledInstance
    extent: OrientedBox
    """Of its cloud, with the front along +x."""
    free: Array
    """To space that was seen to be empty, or to be something else."""
    to_wall: Array
    """Infinite if it looks at none."""
    eyes: Array
    """(n, 3): the cameras that found it."""

    @property
    def spare(self) -> Array:
        return np.minimum(self.free, np.maximum(self.to_wall, 0))

    @property
    def is_high_backed(self) -> bool:
        return self.labelled.category.name in label_set().having("high_backed")

    @cached_property
    def lean(self) -> float:
        """How far its highest points lie towards the front, as a share of its depth."""
        points, top = self.extent.local(self.labelled.instance.points), self.extent.high[2]
        high = points[points[:, 2] >= min(0.8 * top, top), 0]
        return float((high.mean() - points[:, 0].mean()) / max(self.extent.size[0], 0.2))


def _reach(labelled: LabelledInstance, axis: int, side: int, seen: Survey, others: Sequence[OrientedBox]) -> Array:
    """How far a face can move outward: as `Stance.free`, and through anything but empty space and other objects."""
    extent, words, view_masks = labelled.instance.extent, label_set(), labelled.instance.view_masks
    span = (
        _SEAT
        if labelled.category.name in words.having("high_backed")
        else _TOP
        if labelled.category.name in words.having("hollow")
        else _BODY
    )
    bottom = 0.0 if labelled.support == FLOOR else extent.low[2]
    heights = bottom + (extent.high[2] - bottom) * np.linspace(*span, 4)
    across = extent.low[1 - axis] + extent.size[1 - axis] * np.linspace(0.15, 0.85, 5)
    out = extent.high[axis] + _STEPS if side else extent.low[axis] - _STEPS
    grid = np.stack(np.meshgrid(out, across, heights, indexing="ij"), axis=-1)
    points = grid[..., (axis, 1 - axis, 2)].reshape(-1, 3) @ turning(extent.yaw).T
    pixels, beyond, inside = seen.compare(points)
    margin, views = HIDDEN / 2 * seen.noise, list(view_masks)
    barred = (beyond > margin).sum(axis=0) > (np.abs(beyond) < margin).sum(axis=0)
    barred |= in_any(others, points)
    open_to_view = inside[views] & ~(beyond[views] < -margin)
    beside = open_to_view & ~np.array([mask.ravel()[pixels[view]] for view, mask in view_masks.items()])
    elsewhere = beside.sum(axis=0) > _BESIDE * open_to_view.sum(axis=0)
    ends = np.reshape([barred | elsewhere, barred], (2, len(_STEPS), -1)).mean(axis=2) > _EMPTY
    return np.where(ends.any(axis=1), _STEPS[ends.argmax(axis=1)] - _STEPS[0], _STEPS[-1])


def to_walls(extent: OrientedBox, room: Outline) -> Array:
    """As `Stance.to_wall`."""
    axes, middle = turning(extent.yaw)[:2, :2].T, extent.centroid[:2]
    ahead = [[room.ahead(middle, sign * axes[axis], extent.size[1 - axis]) for axis in (0, 1)] for sign in (-1, 1)]
    return np.array(ahead) - extent.size[:2] / 2


def orientations(
    labelled: LabelledInstance, seen: Survey, room: Outline, others: Sequence[OrientedBox]
) -> list[Orientation]:
    """`others` are the boxes that it cannot grow into."""
    instance, kind, options = labelled.instance, labelled.category, []
    reach = np.array([[_reach(labelled, axis, side, seen, others) for axis in (0, 1)] for side in (0, 1)])
    for quarter in range(4):
        extent = around(instance.points, instance.extent.yaw + quarter * math.pi / 2)
        free, to_wall = reach[..., 0].copy(), to_walls(extent, room)
        # Pillows, or things on its top, hide its rear part from its masks. A wall within reach says where it ends.
        if kind.backs_to_wall and to_wall[0, 0] < min(reach[0, 0, 1], max(kind.size[0] - extent.size[0], 0)) + SNAP:
            free[0, 0] = max(free[0, 0], to_wall[0, 0])
        options.append(Orientation(labelled, extent, free, to_wall, seen.eyes[list(instance.view_masks)]))
        reach = np.stack([reach[:, 1], reach[::-1, 0]], axis=1)
    return options
