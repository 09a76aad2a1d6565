"""The unknowns and the data of the fit, as tensors. Imports only torch.

There are n objects, each with h hypotheses of its box, k neighbours and m walls. Lengths are in metres.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

_THINNEST = 1e-3  # metres: a size is divided by, and has its logarithm taken


@dataclass(frozen=True, eq=False)
class Boxes:
    """Each face is an unknown of its own, so that a hidden one can move while those that were seen stay."""

    origin: Tensor
    """(n, 1, 3): the point on the floor about which each turns."""
    yaw: Tensor
    """(n, h)."""
    low: Tensor
    high: Tensor
    """(n, h, 3): opposite corners in the box's own axes, whose +x is its front."""

    @cached_property
    def size(self) -> Tensor:
        return (self.high - self.low).clamp(min=_THINNEST)

    @cached_property
    def axes(self) -> Tensor:
        """(n, h, 3, 3): rows for its front, its left and up."""
        cos, sin, zero = self.yaw.cos(), self.yaw.sin(), torch.zeros_like(self.yaw)
        return torch.stack([cos, sin, zero, -sin, cos, zero, zero, zero, zero + 1], dim=-1).unflatten(-1, (3, 3))

    @property
    def front(self) -> Tensor:
        return self.axes[:, :, 0]

    @cached_property
    def centre(self) -> Tensor:
        """(n, h, 3)."""
        return self.at(self.low.new_full((1, 1, 3), 0.5))[:, :, 0]

    def at(self, shares: Tensor) -> Tensor:
        """(n, h, p, 3): the points at (n, p, 3) shares of each box's sides, from its low corner."""
        return (self.low[:, :, None] + shares[:, None] * self.size[:, :, None]) @ self.axes + self.origin[:, :, None]

    def local(self, points: Tensor) -> Tensor:
        """(n, h, p, 3): (n, p, 3) points in each box's own axes."""
        return (points - self.origin)[:, None] @ self.axes.mT

    def reach(self, directions: Tensor) -> Tensor:
        """(n, h, p): how far each reaches from its centre along (n, h, p, 3) unit directions, or any that broadcast."""
        return ((directions @ self.axes.mT).abs() * self.size[:, :, None]).sum(dim=-1) / 2


@dataclass(frozen=True, eq=False)
class Measurements:
    points: Tensor
    """(n, p, 3): on the object's surface."""
    point_error: Tensor
    """(n,): along the line of sight."""
    cameras: Tensor
    """(n, v, 3): the positions of those that found it."""
    planes: Tensor
    """(n, e, 4): each passes through a camera and touches one end of a mask. Its unit normal points away from that."""
    plane_error: Tensor
    """(n, e)."""
    plane_weights: Tensor
    """(n, e, 3): how surely each says that the object reaches it, ends at it, and meets the floor in it."""
    emptiness: Tensor
    """(n, 2, z, y, x): how deep each place round the object lies in space that was seen through, and off its masks."""
    emptiness_bounds: Tensor
    """(n, 2, 3): the middles of that grid's first and last cells."""


@dataclass(frozen=True, eq=False)
class Shapes:
    """What each kind of object fills of its box, in shares of the box's sides."""

    hull: Tensor
    """(n, 8, 3): corners that enclose it."""
    solid: Tensor
    """(n, s, 3): points that are surely in it."""
    air: Tensor
    """(n, 2): it is empty ahead of the first share of its depth, above the second of its height."""
    is_boxy: Tensor
    """(n,): whether what is seen of it lies on the box's faces."""
    is_opaque: Tensor
    """(n,): whether its solid parts cannot be seen through."""


@dataclass(frozen=True, eq=False)
class Priors:
    sizes: Tensor
    """(n, 3, 3): the least, the usual and the greatest."""
    is_round: Tensor
    is_held: Tensor
    """(n,): whether the height of its underside is known."""
    on_wall: Tensor
    square: Tensor
    facing: Tensor
    """(n,): log-odds for having its back on a wall, standing square to the room, and facing a camera."""
    overlap_allowed: Tensor
    """(n, k): how deep it may reach into each neighbour."""
    sits_at: Tensor
    """(n, k): whether it is a seat for that neighbour."""
    matches: Tensor
    """(n, k): whether both are of one set."""


@dataclass(frozen=True, eq=False)
class Walls:
    middle: Tensor
    inward: Tensor
    """(m, 3)."""
    length: Tensor
    error: Tensor
    """(m,): of its place."""
    is_seen: Tensor
    """(m,)."""
    bounds: Tensor
    """(n, m): whether each object is on its inner side, and so may not pass it."""


@dataclass(frozen=True, eq=False)
class Problem:
    measured: Measurements
    shapes: Shapes
    priors: Priors
    walls: Walls
    neighbours: Boxes | None = None
    """Boxes that stay where they are, while each hypothesis is fitted by itself. None in the joint fit."""
    scale_error: float = 0.0
    """The deviation of the first estimate of the scale, as a share. With 0 the scale is known."""


@dataclass(frozen=True, eq=False)
class State:
    boxes: Boxes
    wall_shifts: Tensor
    """(m,): inward."""
    log_scale: Tensor
    """(): of the factor that turns all these lengths into true metres."""
