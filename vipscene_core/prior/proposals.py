"""Where a piece might go, and how good each spot is before anything else is in the way."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import ArrayLike

from sim_export.pose import Array
from vipscene_core.assembly.regions import edges
from vipscene_core.layout import FLOOR, WALL
from vipscene_core.prior.boxes import Boxes, corners_of, middle_of
from vipscene_core.prior.pieces import Piece, Tie

SKIRTING = 0.02  # metres between furniture and the wall
IDEAL = 6.0  # the merit of just the spot that a tie means; the others are from -3 to 3
_JOINT = 0.004  # metres between the units of a run
_TUCK_HEIGHT = 0.6  # metres: seats are pushed up to what is higher, and keep leg room from what is lower
_LEG_ROOM = 0.45
_MOST_SPOTS = 400  # of one kind, however large the room


@dataclass(frozen=True)
class Spots:
    centre: Array
    yaw: Array
    merit: Array

    @classmethod
    def of(cls, centre: ArrayLike, yaw: ArrayLike, merit: ArrayLike) -> Spots:
        centre = np.reshape(centre, (-1, 2))
        return cls(centre, *(np.broadcast_to(np.asarray(each, float), len(centre)) for each in (yaw, merit)))


def along_walls(piece: Piece, room: shapely.Polygon, marks: Array, rng: np.random.Generator) -> Iterator[Spots]:
    """With its back to each wall: in its corners, at its middle, in line with each of (k, 2) marks, and all along."""
    gap = 0.0 if piece.support == WALL else SKIRTING
    depth, width = piece.size[0] / 2 + gap, piece.size[1] / 2 + SKIRTING
    base = {"centred": 2.0, "wall": 2.0, "corner": 2.0, "edge": 1.5, "middle": -2.0}[piece.habit.place]
    step, corners = max(0.1, room.length / _MOST_SPOTS), corners_of(room)
    for start, end in edges(room):
        length = math.dist(start, end)
        if length < 2 * width:
            continue
        along = (end - start) / length
        inwards = along[::-1] * (-1, 1)
        lined_up = (marks - start) @ along
        sweep = np.arange(width + step * rng.random(), length - width, step)
        offsets = np.clip(np.r_[lined_up, width, length - width, length / 2, sweep], width, length - width)
        centres = start + offsets[:, None] * along + depth * inwards
        cornered = np.linalg.norm(centres[:, None] - corners, axis=-1).min(axis=1) < math.hypot(depth, width) + 0.02
        merit = base + 1.5 * (np.arange(len(offsets)) < len(lined_up))
        if piece.habit.place == "centred" or piece.support == WALL:
            merit += 0.8 - 1.6 * np.abs(offsets - length / 2) / max(length / 2, 1)
        else:
            merit += cornered * (1.0 if piece.habit.place == "corner" or piece.habit.run else 0.3)
        yield Spots.of(centres, math.atan2(inwards[1], inwards[0]), merit)


def in_the_open(piece: Piece, room: shapely.Polygon, turn: float) -> Iterator[Spots]:
    """On a grid about the room's middle, squared to the direction `turn`."""
    step = max(0.25, math.sqrt(room.area / _MOST_SPOTS))
    reach = np.arange(-(count := int(shapely.minimum_bounding_radius(room) / step) + 1), count + 1) * step
    frame = Boxes.at(middle_of(room), turn, (1, 1, 1))[0]
    grid = frame.point(*(axis.ravel() for axis in np.meshgrid(reach, reach)))
    grid = grid[shapely.contains_xy(room, *grid.T)]
    off_centre = np.linalg.norm(grid - frame.centre, axis=1) / math.sqrt(room.area)
    merit = 3 - 5 * off_centre if piece.habit.place == "middle" else -3 + 2 * off_centre
    is_long = np.ptp(shapely.get_coordinates(room) @ frame.left) > np.ptp(shapely.get_coordinates(room) @ frame.front)
    for quarter in range(4 if piece.kind.has_front else 2):
        lengthwise = (quarter % 2 == 0) == (is_long == (piece.size[1] > piece.size[0]))
        yield Spots.of(grid, turn + quarter * math.pi / 2, merit + 0.6 * lengthwise)


def in_rows(piece: Piece, count: int, gaps: tuple[float, float], room: shapely.Polygon, head: float) -> Spots:
    """A block of `count` with their backs to the west wall, `head` metres from it or more. Its first spots are best."""
    west, south, east, north = room.bounds
    aisle, side = gaps
    pitch = piece.size[0] + aisle, piece.size[1] + side
    most = max(int((north - south - 2 * min(aisle, 1.3) * (side < 0.5) - 0.6 + side) // pitch[1]), 1)
    rows = math.ceil(count / most)
    columns = math.ceil(count / rows)
    first = west + max(head, (east - west - rows * pitch[0] + aisle / 3) / 2) + piece.size[0] / 2
    row, column = np.divmod(np.arange((rows + 1) * columns), columns)
    centres = np.c_[first + row * pitch[0], (south + north) / 2 + (column - (columns - 1) / 2) * pitch[1]]
    return Spots.of(centres, 0.0, IDEAL + 3 - 2 * row / (rows + 1))


def in_a_run(piece: Piece, run: Boxes) -> Iterator[Spots]:
    """Side to side with each unit that is placed, and round the corner from it."""
    depth, width = piece.size[0] / 2, piece.size[1] / 2
    for side in (-1, 1):
        yield Spots.of(run.point(depth - run.half[:, 0], side * (run.half[:, 1] + width + _JOINT)), run.yaw, IDEAL + 2)


def _sides(piece: Piece, target: Boxes, gap: float, signs: Sequence[int], merit: float) -> Iterator[Spots]:
    """Beside the target with their backs in line, then nearer its front, then farther off."""
    depth, width = piece.size[0] / 2, piece.size[1] / 2
    back = depth - target.half[0] + (SKIRTING if target.span[0] > 0 and piece.support == FLOOR else 0.0)
    back -= SKIRTING if target.span[0] == 0 and piece.support == WALL else 0.0
    for sign in signs:
        for ahead, further, less in (
            (back, 0, 0),
            (0, 0, 1.5),
            (back, 0.2, 1),
            (back, 0.4, 2),
            (target.half[0] - depth, 0, 2),
        ):
            if ahead == back or piece.support != WALL:
                yield Spots.of(
                    target.point(ahead, sign * (target.half[1] + width + gap + further)), target.yaw, merit - less
                )


def _ring(piece: Piece, target: Boxes, gap: float, angles: Array, merit: ArrayLike) -> Spots:
    """Round a round target, turned to it."""
    away = target.half.max() + gap + piece.size[0] / 2
    return Spots.of(target.point(away * np.cos(angles), away * np.sin(angles)), target.yaw + angles + math.pi, merit)


def _at_side(piece: Piece, target: Boxes, gap: float, side: int, offsets: ArrayLike, merit: ArrayLike) -> Spots:
    """Turned to the target's front (0), left (1), back (2) or right (3), at offsets along it."""
    turned = Boxes(target.centre, target.yaw + side * math.pi / 2, np.roll(target.half, side), target.span)
    offsets = np.asarray(offsets, float)
    return Spots.of(
        turned.point(np.full_like(offsets, turned.half[0] + gap + piece.size[0] / 2), offsets),
        turned.yaw + math.pi,
        merit,
    )


def _share(length: float, slot: int, slots: int) -> list[float]:
    """The middle of a seat's share of an edge, clear of the legs."""
    return [((slot + 0.5) / slots - 0.5) * (length - 0.2)]


def _around(piece: Piece, tie: Tie, target: Boxes, gap: float, is_round: bool) -> Iterator[Spots]:
    """Its own place first: the long sides are filled, and from five seats on the ends too."""
    if is_round:
        yield _ring(piece, target, gap, np.array([math.tau * (tie.slot + 0.5) / tie.slots]), IDEAL + 1)
        yield _ring(piece, target, gap, np.arange(16) * math.tau / 16, IDEAL - 2)
        return
    long = int(target.half[0] > target.half[1])
    if target.span[1] < _TUCK_HEIGHT:  # the long sides of a coffee table are the sofa's and the view's
        ends = tie.slots if piece.size[1] < 1.3 else 0
    else:
        ends = (
            tie.slots
            if tie.slots == 4 and np.ptp(target.half) < 0.05
            else 2 * (tie.slots > 4) - (tie.slots > 4 and tie.slots % 2)
        )
        ends = min(ends, 2)
    along = tie.slots - ends
    if tie.slot < along:
        count = (along + 1 - tie.slot % 2) // 2
        yield _at_side(
            piece,
            target,
            gap,
            long + 2 * (tie.slot % 2),
            _share(2 * target.half.max(), tie.slot // 2, count),
            IDEAL + 1,
        )
    else:
        yield _at_side(piece, target, gap, 1 - long + 2 * ((tie.slot - along) % 2), [0.0], IDEAL + 1)
    for side in range(4):
        shares = np.linspace(-1, 1, 9)
        yield _at_side(piece, target, gap, side, shares * target.half[1 - side % 2] * 0.8, IDEAL - 1.5 - np.abs(shares))


def by_tie(piece: Piece, tie: Tie, target: Boxes) -> Iterator[Spots]:
    """The spots that a tie means, about one target."""
    partner = tie.target if isinstance(tie.target, Piece) else None
    gap, seat = max(piece.habit.gap, 0.03), piece.habit.seat
    is_table = (
        partner is not None
        and "top" in partner.kind.offers
        and not partner.kind.offers == ("top", "inside")
        or seat
        and tie.kind == "at"
    )
    seat_gap = piece.habit.gap if target.span[1] > _TUCK_HEIGHT and is_table else max(gap, _LEG_ROOM * seat)
    is_round = partner is not None and not partner.kind.has_front and target.half[0] == target.half[1]
    depth = piece.size[0] / 2
    match tie.kind:
        case "flanks":
            yield from _sides(piece, target, min(gap, 0.3), [1 - 2 * (tie.slot % 2)], IDEAL)
        case "beside" | "near" | "left_of" | "right_of":
            signs = {"left_of": [-1], "right_of": [1]}.get(tie.kind, [-1, 1])
            yield from _sides(piece, target, min(gap, 0.3), signs, IDEAL - 2.5 * (tie.kind == "near"))
            if seat and is_table and tie.kind in ("beside", "near"):
                yield _at_side(piece, target, seat_gap, 0, _share(2 * target.half[1], tie.slot, tie.slots), IDEAL + 1)
            yield (
                _ring(piece, target, 0.2, np.arange(12) * math.tau / 12, 0.0)
                if not piece.kind.backs_to_wall
                else Spots.of([], 0, 0)
            )
        case "around":
            yield from _around(piece, tie, target, seat_gap, is_round)
        case "at" | "in_front_of":
            offsets = _share(2 * target.half[1], tie.slot, tie.slots)
            for further, less in (
                ((0, 0), (0.15, 1), (0.5, 2), (1.0, 2.5), (1.6, 3)) if tie.kind == "in_front_of" else ((0, 0),)
            ):
                room_to_open = (
                    partner.habit.clear + 0.02
                    if partner
                    and not (seat and is_table)
                    and partner.kind.offers[-1:] == ("inside",)
                    and piece.kind.collides
                    else 0
                )
                spots = _at_side(
                    piece,
                    target,
                    max(seat_gap if seat else gap, room_to_open or -1) + further,
                    0,
                    offsets,
                    IDEAL - less,
                )
                yield Spots(spots.centre, spots.yaw + math.pi * (not seat), spots.merit)
            if tie.kind == "at":
                yield _at_side(piece, target, seat_gap, 2, offsets, IDEAL - 3)
        case "behind":
            offsets = np.array([0, -0.8, 0.8]) * target.half[1]
            yield _at_side(piece, target, 0.05, 2, offsets, IDEAL - np.abs(offsets))
        case "facing":
            distances = np.array([2.3, 1.9, 2.8, 1.4, 1.0]) if not is_table else np.array([seat_gap, 0.5, 1.2])
            for rank, distance in enumerate(distances):
                offsets = _share(tie.slots * (piece.size[1] + 0.5), tie.slot, tie.slots)
                yield _at_side(piece, target, distance, 0, offsets, 2.8 - 0.4 * rank + 3 * (is_table and rank == 0))
            for distance in (0.5, 1.4, 2.2) if not piece.kind.backs_to_wall else ():
                angles = np.radians([30, -30, 45, -45, 60, -60, 90, -90, 180])
                yield _ring(piece, target, distance, angles, 2.2 - np.abs(angles))
        case "under" | "above" | "covers":
            backed = partner is None or partner.kind.backs_to_wall
            ahead = (
                depth
                - target.half[0]
                + (SKIRTING * (target.span[0] > 0) if piece.support == FLOOR else -SKIRTING * (target.span[0] == 0))
            )
            if not piece.kind.collides:  # a rug shows in front of what stands at a wall
                aheads = np.array([0.55, 0.35, 0.8, 1.2]) * backed + np.array([0, 0.2, -0.2, 0.4]) * (not backed)
                for quarter in (0, 1):
                    yield Spots.of(
                        target.point(aheads, np.zeros(4)),
                        target.yaw + quarter * math.pi / 2,
                        IDEAL - quarter - np.arange(4) / 2,
                    )
            else:
                aside = _share(2 * target.half[1], tie.slot, tie.slots) if tie.slots > 1 else [0.0]
                offsets = np.array([*aside, -0.5 * target.half[1], 0.5 * target.half[1]])
                at_wall = piece.support == WALL or (backed and piece.support == FLOOR)
                yield Spots.of(
                    target.point(np.full(3, ahead * at_wall), offsets), target.yaw, IDEAL - np.array([0, 1, 1])
                )
