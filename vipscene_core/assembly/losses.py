"""The losses of Eq. 2 and their minimiser, batched. Imports only torch.

    L = Σ |shift|² + 10 Σ overlap + 10 Σ boundary

The paper measures overlap and boundary as areas of footprints, which have no gradient when one box lies inside another
and which forbid a chair under a table. Here each is a depth: how far things must move to be clear, part against part.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import torch
from torch import Tensor

WEIGHT = 10.0
"""λ_o and λ_b. It outweighs the position loss of any shift under 5 m, so an overlap that can end does end."""
_AXES = 16  # in each object's frame: exact for boxes, and within 0.5% of the radius for round things
_CONVERGED = 2e-5  # metres


def fan(yaws: Tensor, count: int, arc: float) -> Tensor:
    """(m, k * count, 2): unit vectors spread over `arc` from each of (m, k) yaws."""
    angles = yaws[..., None] + torch.arange(count, dtype=yaws.dtype, device=yaws.device) * (arc / count)
    return torch.stack([angles.cos(), angles.sin()], -1).flatten(1, 2)


@dataclass(frozen=True)
class Slabs:
    """For m pairs of convex outlines: the first, shifted by s, overlaps the second where low < axes · s < high."""

    axes: Tensor
    """(m, k, 2)."""
    low: Tensor
    high: Tensor
    """(m, k) metres."""

    @classmethod
    def between(cls, first: Tensor, second: Tensor, yaws: Tensor) -> Slabs:
        """From (m, v, 2) corners and the (m, 2) yaws of the two parts' objects."""
        across = first.amax(1) + first.amin(1) - second.amax(1) - second.amin(1)
        axes = torch.cat([fan(yaws, _AXES, math.pi), fan(across[:, 1:].atan2(across[:, :1]), 1, 0)], 1)
        a, b = first @ axes.transpose(1, 2), second @ axes.transpose(1, 2)
        return cls(axes, b.amin(1) - a.amax(1), b.amax(1) - a.amin(1))

    def depth(self) -> Tensor:
        """(m,): how deep each pair overlaps; negative where it is apart."""
        return torch.minimum(-self.low, self.high).amin(1)

    def blocked(self, directions: Tensor, slack: float) -> tuple[Tensor, Tensor]:
        """(m, d) twice: between which distances along (m, d, 2) directions each pair overlaps by more than `slack`."""
        rate = directions @ self.axes.transpose(1, 2)
        rate = torch.where(rate.abs() < 1e-12, 1e-12, rate)
        a, b = (self.low + slack)[:, None] / rate, (self.high - slack)[:, None] / rate
        return torch.minimum(a, b).amax(2), torch.maximum(a, b).amin(2)


def escapes(enter: Tensor, leave: Tensor, owner: Tensor, owners: int) -> Tensor:
    """(owners, d): how far to go in each direction to be in none of the (m, d) blocked spans of that (m,) owner."""
    distance = enter.new_zeros(owners, enter.shape[1])
    index = owner[:, None].expand_as(enter)
    while (inside := (enter <= distance[owner]) & (distance[owner] < leave)).any():
        distance = distance.scatter_reduce(0, index, torch.where(inside, leave, 0), "amax")
    return distance


def minimise(
    index: Tensor, gradient: Tensor, demand: Tensor, objects: int, forces: Tensor, iterations: int = 600
) -> tuple[Tensor, Tensor]:
    """The (objects, 2) shifts that minimise Σ |shift|² + WEIGHT · Σ max(0, demand - Σ gradient · shift[index]).

    Each of the c terms is an overlap or boundary loss that is linear in the shifts of a few objects: `index` is (c, w),
    `gradient` (c, w, 2) and `demand` (c,). The kinks make plain descent rattle, so this takes accelerated gradient
    steps on the dual, whose variables are the (c,) `forces` on the terms, from 0 to WEIGHT. They are returned too:
    a term that cannot be met is at WEIGHT.
    """
    flat = index.flatten()

    def gathered(values: Tensor) -> Tensor:
        return values.new_zeros(objects, 2).index_add_(0, flat, values.flatten(0, 1))

    def shifts(at: Tensor) -> Tensor:
        return gathered(gradient * at[:, None, None]) / 2

    step = 2 / (gathered(gradient.abs())[index] * gradient.abs()).sum((1, 2)).clamp(min=1e-9)
    ahead, age = forces, 0
    for iteration in range(iterations):
        shortfall = demand - (shifts(ahead)[index] * gradient).sum((1, 2))
        stepped = (ahead + step * shortfall).clamp(0, WEIGHT)
        age += 1
        if iteration % 10 == 9:
            if ((stepped - ahead).abs() / step).max() < _CONVERGED:
                return shifts(stepped), stepped
            if ((stepped - ahead) * (stepped - forces)).sum() < 0:  # the momentum has overshot
                age = 0
        ahead, forces = stepped + age / (age + 3) * (stepped - forces), stepped
    return shifts(forces), forces
