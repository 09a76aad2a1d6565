"""What each relation between boxes, or of a box to a place, means. The solver and the check both ask here."""

from __future__ import annotations

import math
from typing import Literal

import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core.model.boxes import Mask, OrientedBox

Kind = Literal[
    "on", "inside", "under", "above", "beside", "left_of", "right_of", "flanks", "near", "in_front_of", "behind",
    "facing", "around", "at", "between", "against", "away_from", "covers",
]  # fmt: skip
Place = Literal["wall", "corner", "middle", "floor", "ceiling", "window", "door", "north", "south", "east", "west"]
SIDES = {"east": (1, 0), "north": (0, 1), "west": (-1, 0), "south": (0, -1)}
"""The directions of a room's sides. A generated room has its door in the south."""

# Metres between boxes up to which each word still fits.
BESIDE, NEAR, AHEAD, AWAY, AT_WALL, IN_CORNER = 0.6, 1.3, 3.5, 0.5, 0.2, 0.6
_FACING = math.radians(32)


def _faces(subject: OrientedBox, target: OrientedBox) -> Mask:
    x, y, _, reach_y = target.seen_from(subject)
    return np.asarray((x > 0) & ((np.abs(y) < reach_y) | (np.abs(y) < x * math.tan(_FACING))))


def related(kind: Kind, subject: OrientedBox, target: OrientedBox, *, has_front: bool = True) -> Mask:
    """Left and right are those of someone who looks at the target's front. `has_front` is the subject's."""
    if kind == "facing":
        return _faces(subject, target) if has_front else _faces(target, subject)
    gap = subject.gap(target)
    match kind:
        case "beside":
            return gap < BESIDE
        case "near":
            return gap < NEAR
        case "away_from":
            return gap > AWAY
        case "around" | "at":
            return (gap < (BESIDE if kind == "at" else NEAR)) & (_faces(subject, target) | (not has_front))
    x, y, reach_x, reach_y = subject.seen_from(target)
    depth, width = target.half[..., 0], target.half[..., 1]
    at_side = (np.abs(y) > width) & (np.abs(x) - reach_x - depth < 0.2)
    astray = np.abs(y) - np.maximum(width, reach_y)
    over = (astray < 0) & (gap < 0.25)
    match kind:
        case "flanks":
            return at_side & (gap < BESIDE)
        case "left_of" | "right_of":
            return at_side & (gap < NEAR) & ((y < 0) == (kind == "left_of"))
        case "in_front_of":
            return (x > depth * 0.8) & (astray < 0.1) & (gap < AHEAD)
        case "behind":
            return (x < -depth * 0.8) & (np.abs(y) - reach_y - width < 0.1) & (gap < NEAR)
        case "above":
            return over & (subject.bottom > target.top - 0.15)
        case "under":
            is_beneath = (np.abs(x) < np.maximum(depth, reach_x)) | (target.bottom > 0.25)  # or before what hangs
            return over & is_beneath & (subject.top < np.maximum(target.bottom + 0.25, target.top - 0.02))
        case "covers":
            return over
        case _:  # on a rug
            return np.asarray((np.abs(x) < depth) & (np.abs(y) < width))


def is_between(subject: OrientedBox, first: OrientedBox, second: OrientedBox) -> Mask:
    line, offset = second.centre - first.centre, subject.centre - first.centre
    share = (offset * line).sum(-1) / np.maximum((line * line).sum(-1), 1e-9)
    astray = np.linalg.norm(offset - share[..., None] * line, axis=-1)
    return np.asarray((share > 0) & (share < 1) & (astray < np.maximum(first.half.max(-1), second.half.max(-1)) + 0.2))


def _at_side(kind: Kind, outwards: Array, subject: OrientedBox, room: shapely.Polygon) -> Mask:
    """With its back to that side's wall, or else in that half of the room."""
    if kind != "against":
        return np.asarray((subject.centre - middle_of(room)) @ outwards > 0)
    beyond = subject.centre + (subject.half[..., :1] + AT_WALL) * outwards
    return np.asarray((subject.front @ outwards < -math.cos(_FACING)) & ~shapely.contains_xy(room, *beyond.T))


def at_place(kind: Kind, place: str, subject: OrientedBox, room: shapely.Polygon) -> Mask:
    """Against or away from a wall, at one side, in a corner, in the middle, or facing the middle or a wall."""
    if place in SIDES:
        return _at_side(kind, np.array(SIDES[place]), subject, room)
    if kind == "facing":
        faces_middle = ((middle_of(room) - subject.centre) * subject.front).sum(-1) > 0
        return np.asarray(faces_middle == (place == "middle"))
    if place == "middle":
        radius = max(0.22 * math.sqrt(room.area), 0.6)
        return np.asarray(np.linalg.norm(subject.centre - middle_of(room), axis=-1) < radius)
    if place == "corner":
        return np.asarray(shapely.distance(subject.polygons(), shapely.multipoints(corners_of(room))) < IN_CORNER)
    return np.asarray((shapely.distance(subject.polygons(), room.exterior) < AT_WALL) == (kind != "away_from"))


def middle_of(room: shapely.Polygon) -> Array:
    return np.array(room.centroid.coords[0])


def corners_of(room: shapely.Polygon) -> Array:
    """(n, 2): those that do not jut into a counter-clockwise outline."""
    ring = shapely.get_coordinates(room.exterior)[:-1]
    before, after = ring - np.roll(ring, 1, axis=0), np.roll(ring, -1, axis=0) - ring
    return np.asarray(ring[before[:, 0] * after[:, 1] > before[:, 1] * after[:, 0]])
