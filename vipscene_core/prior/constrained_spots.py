"""The spots that a constraint means: beside, around, in front of, above."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from sim_export.pose import Array
from vipscene_core.catalogue import TABLE_HEIGHT
from vipscene_core.layout import FLOOR, WALL
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.prior.pieces import Constraint, Piece
from vipscene_core.prior.proposals import IDEAL, SKIRTING, Spots

_LEG_ROOM = 0.45
_VIEWING = (2.3, 1.9, 2.8, 1.4, 1.0)  # metres from what is looked at, the best first
_FRONT, _BACK = 0, 2


@dataclass(frozen=True)
class _Pair:
    piece: Piece
    constraint: Constraint
    target: OrientedBox

    @property
    def partner(self) -> Piece | None:
        return self.constraint.target if isinstance(self.constraint.target, Piece) else None

    @property
    def is_sat_at(self) -> bool:
        partner = self.partner
        has_top = partner is not None and "top" in partner.kind.offers and not partner.placement.side_clearance
        return self.piece.kind.is_facing_seat and has_top and float(self.target.top) > TABLE_HEIGHT

    @property
    def has_doors(self) -> bool:
        return self.partner is not None and "inside" in self.partner.kind.offers

    @property
    def at_a_wall(self) -> bool:
        return self.partner is None or self.partner.kind.backs_to_wall

    @property
    def gap(self) -> float:
        placement = self.piece.placement
        if self.is_sat_at:
            return max(placement.gap, 0.03) if self.has_doors else placement.gap
        return max(placement.gap, _LEG_ROOM if self.piece.kind.is_facing_seat else 0.03)

    @property
    def backs_in_line(self) -> float:
        """How far ahead of the target's centre. What hangs touches the wall, and what stands keeps off the skirting."""
        own, other = self.piece.support == FLOOR, self.target.bottom == 0
        return self.piece.size[0] / 2 - self.target.half[0] + SKIRTING * (int(own) - int(other))

    def share(self, length: float, slot: int | None = None, slots: int | None = None) -> list[float]:
        """The middle of its share of an edge, clear of the legs."""
        slot, slots = self.constraint.slot if slot is None else slot, slots or self.constraint.slots
        return [((slot + 0.5) / slots - 0.5) * (length - 0.2)]

    def at_side(self, side: int, gap: float, offsets: ArrayLike, merit: ArrayLike) -> Spots:
        """Turned to the target's front (0), left (1), back (2) or right (3), at offsets along it."""
        turn, along = side * math.pi / 2, np.asarray(offsets)
        away, cos, sin = self.target.half[side % 2] + gap + self.piece.size[0] / 2, math.cos(turn), math.sin(turn)
        centres = self.target.point(away * cos - along * sin, away * sin + along * cos)
        return Spots.of(centres, self.target.yaw + turn + math.pi, merit)

    def ring(self, gap: float, angles: Array, merit: ArrayLike) -> Spots:
        """Round the target, turned to it."""
        away = self.target.half.max() + gap + self.piece.size[0] / 2
        centres = self.target.point(away * np.cos(angles), away * np.sin(angles))
        return Spots.of(centres, self.target.yaw + angles + math.pi, merit)

    def sides(self, signs: Sequence[int], merit: float) -> Spots:
        """With their backs in line, close or farther off; what needs no wall may also stand further forward."""
        piece, target, back = self.piece, self.target, self.backs_in_line
        ways = [(back, 0.0, 0.0), (back, 0.2, 1.0), (back, 0.4, 2.0)]
        if piece.support != WALL and not (piece.kind.backs_to_wall and self.at_a_wall):
            ways += [(0.0, 0.0, 1.5), (target.half[0] - piece.size[0] / 2, 0.0, 2.0)]
        reach = target.half[1] + piece.size[1] / 2 + min(max(piece.placement.gap, 0.03), 0.3)
        rows = [(ahead, sign * (reach + further), merit - less) for ahead, further, less in ways for sign in signs]
        aheads, asides, merits = np.array(rows).T
        return Spots.of(target.point(aheads, asides), target.yaw, merits)

    def beside(self) -> Iterator[Spots]:
        kind = self.constraint.kind
        signs = {"left_of": [-1], "right_of": [1], "flanks": [1 - 2 * (self.constraint.slot % 2)]}.get(kind, [-1, 1])
        yield self.sides(signs, IDEAL - 2.5 * (kind == "near" and self.partner is not None))
        if self.is_sat_at and kind in ("beside", "near") and not self.has_doors:
            yield self.at_side(_FRONT, self.gap, self.share(2 * self.target.half[1]), IDEAL + 1)
        if not self.piece.kind.backs_to_wall:
            yield self.ring(0.2, np.arange(12) * math.tau / 12, 0.0)

    def _seats_at_the_ends(self) -> int:
        slots = self.constraint.slots
        if not self.is_sat_at:  # the long sides of a coffee table are the sofa's and the view's
            return 0 if self.piece.kind.backs_to_wall else slots
        if slots == 4 and np.ptp(self.target.half) < 0.05:
            return 2
        return 2 - slots % 2 if slots > 4 else 0

    def around(self) -> Iterator[Spots]:
        """Its own place first: the long sides are filled, and from five seats on the ends too."""
        half, slot, gap = self.target.half, self.constraint.slot, self.gap
        if self.partner is not None and not self.partner.kind.has_front and half[0] == half[1]:
            yield self.ring(gap, np.array([math.tau * (slot + 0.5) / self.constraint.slots]), IDEAL + 1)
            yield self.ring(gap, np.arange(16) * math.tau / 16, IDEAL - 2)
            return
        long, along = int(half[0] > half[1]), self.constraint.slots - self._seats_at_the_ends()
        if slot < along:
            offsets = self.share(2 * half.max(), slot // 2, (along + 1 - slot % 2) // 2)
            yield self.at_side(long + 2 * (slot % 2), gap, offsets, IDEAL + 1)
        else:
            yield self.at_side(1 - long + 2 * ((slot - along) % 2), gap, [0.0], IDEAL + 1)
        shares = np.linspace(-0.8, 0.8, 9)
        for side in range(4):
            yield self.at_side(side, gap, shares * half[1 - side % 2], IDEAL - 1.2 - np.abs(shares))

    def at(self) -> Iterator[Spots]:
        """People sit on the side that has no doors."""
        offsets = self.share(2 * self.target.half[1])
        yield self.at_side(_BACK if self.has_doors else _FRONT, self.gap, offsets, IDEAL)
        if not self.has_doors:
            yield self.at_side(_BACK, self.gap, offsets, IDEAL - 3)

    def in_front(self) -> Iterator[Spots]:
        """A seat turns to the target; anything else faces the same way."""
        blocks_doors = self.has_doors and self.piece.kind.collides and self.partner is not None
        gap = self.partner.placement.clearance + 0.02 if blocks_doors and self.partner else self.gap
        for further, less in ((0, 0), (0.15, 1), (0.5, 2), (1.0, 2.5), (1.6, 3)):
            spots = self.at_side(_FRONT, gap + further, self.share(2 * self.target.half[1]), IDEAL - less)
            yield spots if self.piece.kind.is_facing_seat else spots.turned_about()

    def behind(self) -> Iterator[Spots]:
        offsets = np.array([0, -0.8, 0.8]) * self.target.half[1]
        spots = self.at_side(_BACK, 0.05, offsets, IDEAL - np.abs(offsets))
        yield spots if self.piece.kind.is_facing_seat else spots.turned_about()  # back to back

    def facing(self) -> Iterator[Spots]:
        """At a distance, where a spot at a wall may do as well."""
        offsets = self.share(self.constraint.slots * (self.piece.size[1] + 0.5))
        if self.is_sat_at:
            yield from self.at()
        for rank, distance in enumerate(_VIEWING):
            yield self.at_side(_FRONT, distance, offsets, 2.8 - 0.4 * rank)
        angles = np.radians([30, -30, 45, -45, 60, -60, 90, -90, 180])
        for distance in () if self.piece.kind.backs_to_wall else (0.5, 1.4, 2.2):
            yield self.ring(distance, angles, 2.2 - np.abs(angles))

    def on_a_rug(self) -> Iterator[Spots]:
        shares = np.linspace(-0.8, 0.8, 7)
        ahead, aside = (
            axis.ravel() for axis in np.meshgrid(shares * self.target.half[0], shares * self.target.half[1])
        )
        yield Spots.of(self.target.point(ahead, aside), self.target.yaw + np.arange(len(ahead)), IDEAL)

    def over_or_under(self) -> Iterator[Spots]:
        target = self.target
        if not self.piece.kind.collides:  # a rug shows in front of what stands at a wall
            aheads = np.array([0.55, 0.35, 0.8, 1.2] if self.at_a_wall else [0, 0.2, -0.2, 0.4])
            for quarter in (0, 1):
                merit = IDEAL - quarter - np.arange(4) / 2
                yield Spots.of(target.point(aheads, np.zeros(4)), target.yaw + quarter * math.pi / 2, merit)
            return
        offsets = np.array([*self.share(2 * target.half[1] + 0.2), -0.5 * target.half[1], 0.5 * target.half[1]])
        is_backed = self.piece.support == WALL or (self.at_a_wall and self.piece.support == FLOOR)
        centres = target.point(np.full(3, self.backs_in_line * is_backed), offsets)
        yield Spots.of(centres, target.yaw, IDEAL - np.array([0, 2.5, 2.5]))


_WAYS = {
    **dict.fromkeys(("beside", "near", "left_of", "right_of", "flanks"), _Pair.beside),
    **dict.fromkeys(("under", "above", "covers"), _Pair.over_or_under),
    "on": _Pair.on_a_rug,
    "around": _Pair.around,
    "at": _Pair.at,
    "in_front_of": _Pair.in_front,
    "behind": _Pair.behind,
    "facing": _Pair.facing,
}


def by_constraint(piece: Piece, constraint: Constraint, target: OrientedBox) -> Iterator[Spots]:
    """About one target."""
    return _WAYS[constraint.kind](_Pair(piece, constraint, target)) if constraint.kind in _WAYS else iter(())
