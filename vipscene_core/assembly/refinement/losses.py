"""The losses of Eq. 2 and their minimiser, batched, on the device of their arguments. Imports only numpy and torch.

    L = Σ |shift|² + 10 Σ overlap + 10 Σ boundary

The paper measures overlap and boundary as areas of footprints, which have no gradient when one box lies inside another
and which forbid a chair under a table. Here each is a depth: how far things must move to be clear, part against part.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

from vipscene_core.runtime.arrays import Values, library_of, raise_to, sums_by

WEIGHT = 10.0
"""λ_o and λ_b. It outweighs the position loss of any shift under 5 m, so an overlap that can end does end."""
_AXES = 16  # in each object's frame: exact for boxes, and within 0.5% of the radius for round things
_CONVERGED = 2e-5  # metres


def fan(yaws: Values, count: int, arc: float) -> Values:
    """(m, k * count, 2): unit vectors spread over `arc` from each of (m, k) yaws."""
    xp = library_of(yaws)
    angles = yaws[..., None] + xp.arange(count, dtype=yaws.dtype, device=yaws.device) * (arc / count)
    return xp.stack([xp.cos(angles), xp.sin(angles)], -1).reshape(len(yaws), yaws.shape[1] * count, 2)


@dataclass(frozen=True)
class Slabs:
    """For m pairs of convex outlines: the first, shifted by s, overlaps the second where low < axes · s < high."""

    axes: Values
    """(m, k, 2)."""
    low: Values
    high: Values
    """(m, k) metres."""

    @classmethod
    def between(cls, first: Values, second: Values, yaws: Values) -> Slabs:
        """From (m, v, 2) corners and the (m, 2) yaws of the two parts' objects."""
        xp = library_of(first)
        across = xp.amax(first, 1) + xp.amin(first, 1) - xp.amax(second, 1) - xp.amin(second, 1)
        axes = xp.concatenate([fan(yaws, _AXES, math.pi), fan(xp.arctan2(across[:, 1:], across[:, :1]), 1, 0)], 1)
        a, b = first @ axes.mT, second @ axes.mT
        return cls(axes, xp.amin(b, 1) - xp.amax(a, 1), xp.amax(b, 1) - xp.amin(a, 1))

    def depth(self) -> Values:
        """(m,): how deep each pair overlaps; negative where it is apart."""
        xp = library_of(self.low)
        return xp.amin(xp.minimum(-self.low, self.high), 1)

    def blocked(self, directions: Values, slack: float) -> tuple[Values, Values]:
        """(m, d) twice: between which distances along (m, d, 2) directions each pair overlaps by more than `slack`."""
        xp, rate = library_of(directions), directions @ self.axes.mT
        rate = xp.where(abs(rate) < 1e-12, 1e-12, rate)
        a, b = (self.low + slack)[:, None] / rate, (self.high - slack)[:, None] / rate
        return xp.amax(xp.minimum(a, b), 2), xp.amin(xp.maximum(a, b), 2)


def escapes(enter: Values, leave: Values, owner: Values, owners: int) -> Values:
    """(owners, d): how far to go in each direction to be in none of the (m, d) blocked spans of that (m,) owner."""
    xp = library_of(enter)
    distance = xp.zeros((owners, enter.shape[1]), dtype=enter.dtype, device=enter.device)
    while (inside := (enter <= distance[owner]) & (distance[owner] < leave)).any():
        raise_to(distance, owner, xp.where(inside, leave, 0))
    return distance


def minimise(
    index: Values, gradient: Values, demand: Values, objects: int, forces: Values, iterations: int = 600
) -> tuple[Values, Values]:
    """The (objects, 2) shifts that minimise Σ |shift|² + WEIGHT · Σ max(0, demand - Σ gradient · shift[index]).

    Each of the c terms is an overlap or boundary loss that is linear in the shifts of a few objects: `index` is (c, w),
    `gradient` (c, w, 2) and `demand` (c,). The kinks make plain descent rattle, so this takes accelerated gradient
    steps on the dual, whose variables are the (c,) `forces` on the terms, from 0 to WEIGHT. They are returned too:
    a term that cannot be met is at WEIGHT.
    """
    flat = index.flatten()

    def gathered(values: Values) -> Values:
        return sums_by(flat, values.reshape(-1, 2), objects)

    def shifts(at: Values) -> Values:
        return gathered(gradient * at[:, None, None]) / 2

    step = 2 / (gathered(abs(gradient))[index] * abs(gradient)).sum((1, 2)).clip(min=1e-9)
    ahead, age = forces, 0
    for iteration in range(iterations):
        shortfall = demand - (shifts(ahead)[index] * gradient).sum((1, 2))
        stepped = (ahead + step * shortfall).clip(0, WEIGHT)
        age += 1
        if iteration % 10 == 9:
            if (abs(stepped - ahead) / step).max() < _CONVERGED:
                return shifts(stepped), stepped
            if ((stepped - ahead) * (stepped - forces)).sum() < 0:  # the momentum has overshot
                age = 0
        ahead, forces = stepped + age / (age + 3) * (stepped - forces), stepped
    return shifts(forces), forces
