"""Doors and windows: where the cameras saw through a wall, or the masks name one."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import Opening
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.perception.extent import in_any
from vipscene_core.perception.room.elevation import stretches
from vipscene_core.perception.room.outline import Outline, Side
from vipscene_core.perception.room.walls import STEP
from vipscene_core.perception.segmentation.instances import Instance
from vipscene_core.perception.survey import Survey

_HEIGHTS = np.arange(0.15, 2.4, STEP)
_FOOT, _LOW, _BODY = _HEIGHTS < 0.55, _HEIGHTS < 0.9, (_HEIGHTS > 0.3) & (_HEIGHTS < 1.8)
_RECESS = 0.25  # metres: a surface less far behind a wall belongs to it
_NAMED = 0.22  # the mean probability, over the looks at a place, from which it is a door or a window
_DOOR_WIDTHS, _MIN_WINDOW = (0.55, 1.3), 0.4  # metres
_USUAL_WIDTH, _USUAL_WINDOW = 0.8, 1.1  # metres: the least side of any, and height of a window whose top was not seen
_LINTEL, _TALL = 0.15, 1.6  # metres over a window, and up to which a door must be seen
_SHUT = 5  # squares above each other that are called a door
_HINGE = 0.25  # metres between an open leaf's edge and its doorway
_LEAF = (0.07, 1.05)  # metres of thickness and of width
_AJAR = 0.4  # metres by which an open leaf stands out from its wall
_LIKE_A_DOOR = 0.15  # the probability by its looks
_SHOWN, _WALLED = 0.7, 0.9  # the shares of its doorway that must have been in view, and that may have seemed a wall
_BY_LEAF = 0.0  # how open such a doorway counts: more than a shut door, and less than one that was seen through
_MOVED = 1.0  # metres by which an opening follows its wall
_NOISES = 3.0  # times the depths' error, that any limit on a distance is widened by
_IN_WALL, _BEFORE_WALL = 0.08, 0.15  # metres: a surface this near a wall is that wall, and one further out hides it
_HOLE = 3  # columns: a narrower gap does not part two openings
_CLEAR_SQUARES, _WALL_SQUARES = 2, 1  # of a passage's column: the least seen through, low down, and the most of wall
_WINDOW_SQUARES, _GLASS_SQUARES = 2, 3  # of a window's column: the least called a window, and that or seen through
_FRAME = 2  # columns beside a passage in which no window is sought, and by which a leaf's doorway may be narrow
_MOSTLY = 0.5  # of a passage's squares, or of a leaf's points
_ON_LEAF = 0.05  # metres outside a leaf's box, within which a point is the leaf's


@dataclass(frozen=True, eq=False)
class _Face:
    """What is known of a wall's squares. Each is (columns, heights)."""

    through: np.ndarray
    solid: np.ndarray
    door: np.ndarray
    window: np.ndarray
    shown: np.ndarray


def _named(seen: Survey, label: str, pixels: np.ndarray, shown: np.ndarray) -> np.ndarray:
    """Which squares of a wall the looks call so. `pixels` and `shown` are (looks, squares)."""
    votes = np.zeros(shown.shape)
    for look, found in enumerate(seen.detections):
        for mask, likely in zip(found.masks, np.exp(found.names) @ label_set().among([label]), strict=True):
            squares = (mask.ravel()[pixels[look]] & shown[look]).reshape(-1, len(_HEIGHTS))
            # A bare wall takes the name of the door or the window in it.
            is_wall = squares[:, _FOOT].any() and squares.any(axis=1).sum() * STEP > _DOOR_WIDTHS[1]
            if not is_wall:
                votes[look] = np.maximum(votes[look], likely * squares.ravel())
    return votes.sum(axis=0) > _NAMED * np.maximum(shown.sum(axis=0), 1)


def _face(seen: Survey, side: Side, columns: Array, hung: Sequence[OrientedBox]) -> _Face:
    places = side.ends[0] + columns[:, None] * side.along
    points = np.column_stack([np.repeat(places, len(_HEIGHTS), axis=0), np.tile(_HEIGHTS, len(columns))])
    pixels, beyond, inside = seen.compare(points)
    distance = ((seen.eyes[:, :2] - side.ends[0]) @ side.inward)[:, None]
    behind, slack = beyond * distance, _NOISES * seen.noise * distance
    inside &= distance > 0
    through, solid = (inside & (behind > _RECESS + slack)).sum(axis=0), (inside & (np.abs(behind) < _IN_WALL + slack))
    looks = (inside & ~(behind < -_BEFORE_WALL - slack))[seen.looked]
    named = [_named(seen, label, pixels[seen.looked], looks) for label in ("door", "window")]
    bare = ~in_any(hung, points, STEP)  # a mirror or a screen is no opening, whatever it shows
    grids = (through > solid.sum(axis=0), solid.sum(axis=0) > through, *named, looks.any(axis=0))
    return _Face(*((grid & bare).reshape(len(columns), -1) for grid in grids))


def _runs(chosen: np.ndarray, least: float) -> list[slice]:
    return [run for run in stretches(chosen, _HOLE) if (run.stop - run.start) * STEP >= least]


def _opening(side: Side, run: slice, least: float, **fields: object) -> Opening:
    middle = side.ends[0] + (run.start + run.stop) / 2 * STEP * side.along
    width = round(max((run.stop - run.start) * STEP, least), 2)
    return Opening.model_validate({"position": middle.round(3).tolist(), "width": width, **fields})


def _passages(face: _Face) -> list[slice]:
    wall = face.solid & ~face.door
    clear = (face.through[:, _LOW].sum(axis=1) >= _CLEAR_SQUARES) & (wall[:, _BODY].sum(axis=1) <= _WALL_SQUARES)
    shut = (face.door & ~face.window)[:, _BODY].sum(axis=1) > np.maximum(wall.sum(axis=1), _SHUT)

    def is_passage(run: slice) -> bool:
        is_gap = clear[run].mean() > _MOSTLY and face.window[run][:, _LOW].mean() < _MOSTLY
        return bool(is_gap or (run.stop - run.start) * STEP < _DOOR_WIDTHS[1])

    return list(filter(is_passage, _runs(clear | shut, _DOOR_WIDTHS[0])))


def _windows(face: _Face, side: Side, passages: Sequence[slice], height: float) -> Iterator[Opening]:
    glass = face.window | face.through
    glazed = (face.window.sum(axis=1) >= _WINDOW_SQUARES) & (glass.sum(axis=1) >= _GLASS_SQUARES)
    for run in passages:
        glazed[max(run.start - _FRAME, 0) : run.stop + _FRAME] = False
    for run in _runs(glazed, _MIN_WINDOW):
        shares = glass[run].mean(axis=0)
        rows = np.flatnonzero(shares > shares.max() / 2)
        sill, top = _HEIGHTS[rows[0]] - STEP / 2, _HEIGHTS[rows[-1]] + STEP / 2
        least = _USUAL_WIDTH if face.solid[run, rows[-1] + 1 :].any() else _USUAL_WINDOW
        if (tall := min(max(top - sill, least), height - _LINTEL - sill)) >= _MIN_WINDOW:
            yield _opening(side, run, _USUAL_WIDTH, kind="window", sill=round(sill, 2), height=round(tall, 2))


def _may_be_leaf(instance: Instance) -> bool:
    extent = instance.extent
    thickness, width = np.sort(extent.size[:2])
    is_tall = (instance.cut_top or extent.high[2] > _TALL) and extent.size[2] > _TALL / 2
    return bool(is_tall and thickness < _LEAF[0] + _NOISES * instance.depth_error and width < _LEAF[1])


def _hinged(leaf: Instance, side: Side, face: _Face) -> slice | None:
    """The doorway of a leaf that stands out from that wall. A blank view through it gets the depth of its frame."""
    corners = shapely.get_coordinates(leaf.extent.footprint) - side.ends[0]
    along, out = corners @ side.along, corners @ side.inward
    if abs(out.min()) > _HINGE + leaf.depth_error or out.max() < _AJAR or np.ptp(out) < _AJAR:
        return None
    hinge, count = (
        round(along[out < out.min() + _LEAF[0] + _NOISES * leaf.depth_error].mean() / STEP),
        round(_USUAL_WIDTH / STEP),
    )
    sides = (slice(max(start, 0), min(start + count, len(face.solid))) for start in (hinge - count, hinge))
    wide = [
        run for run in sides if run.stop - run.start >= count - _FRAME and face.shown[run][:, _BODY].mean() > _SHOWN
    ]

    def walled(run: slice) -> float:
        return float((face.solid & ~face.door)[run][:, _BODY].mean())

    return min((run for run in wide if walled(run) < _WALLED), key=walled, default=None)


def _one_each(passages: Sequence[tuple[float, Opening]]) -> list[Opening]:
    """Each comes with how open it is. A leaf that stands along a wall looks like a second, shut door."""
    kept: list[Opening] = []
    for _, passage in sorted(passages, key=lambda pair: -pair[0]):
        reach = [math.dist(passage.position, each.position) - each.width / 2 for each in kept]
        if passage.kind == "door" and min(reach, default=np.inf) < passage.width + _HINGE:
            kept[int(np.argmin(reach))] = kept[int(np.argmin(reach))].but(kind="door")
        elif min(reach, default=np.inf) >= 0:
            kept.append(passage)
    return kept


def find_openings(seen: Survey, room: Outline, height: float, hung: Sequence[OrientedBox]) -> list[Opening]:
    """`hung` are the boxes of what is on the walls."""
    passages, windows = [], list[Opening]()
    slabs = (
        instance
        for instance in seen.instances
        if _may_be_leaf(instance) and instance.extent.size[:2].max() > _DOOR_WIDTHS[0]
    )
    leaves = [slab for slab in slabs if np.exp(slab.names) @ label_set().among(["door"]) > _LIKE_A_DOOR]
    for side in (side for side in room.sides if side.seen and side.length > _USUAL_WIDTH):
        face = _face(seen, side, np.arange(STEP / 2, side.length, STEP), hung)
        for run in (runs := _passages(face)):
            has_leaf = face.door[run].sum(axis=1).mean() > _SHUT and (run.stop - run.start) * STEP < _DOOR_WIDTHS[1]
            openness = float(face.through[run].mean() - face.solid[run].mean())
            passages.append((openness, _opening(side, run, _USUAL_WIDTH, kind="door" if has_leaf else "doorway")))
        doorways = filter(None, (_hinged(leaf, side, face) for leaf in leaves))
        passages += [(_BY_LEAF, _opening(side, run, _USUAL_WIDTH, kind="door")) for run in doorways]
        windows += _windows(face, side, runs, height)
    return [*_one_each(passages), *windows]


def _is_leaf_of(instance: Instance, opening: Opening, room: Outline) -> bool:
    extent = instance.extent
    if opening.kind == "window" or not _may_be_leaf(instance):
        return False
    way = room.polygon.exterior & shapely.Point(opening.position).buffer(opening.width / 2)
    return bool(way.distance(extent.footprint) < _HINGE + instance.depth_error)


def open_leaves(instances: Sequence[Instance], opening: Opening, room: Outline) -> list[Instance]:
    """The things that are that passage's door. It looks much like a wardrobe, and a wardrobe may stand beside it."""
    slabs = [instance for instance in instances if _is_leaf_of(instance, opening, room)]
    leaf = max(slabs, key=lambda instance: float(instance.names @ label_set().among(["door"])), default=None)
    return [
        slab for slab in slabs if leaf and leaf.extent.holds(slab.points, _ON_LEAF + slab.depth_error).mean() > _MOSTLY
    ]


def moved_onto(room: Outline, opening: Opening) -> Opening | None:
    """In the nearest side that is long enough. None if that is far."""
    place = shapely.Point(opening.position)
    lines = [shapely.LineString(side.ends) for side in room.sides if side.length > opening.width]
    line = min(lines, key=place.distance, default=None)
    if line is None or line.distance(place) > _MOVED:
        return None
    return opening.but(position=tuple(np.round(line.interpolate(line.project(place)).coords[0], 3).tolist()))
