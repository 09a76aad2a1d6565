"""Doors and windows: where the cameras saw through a wall, or the masks name one."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from sim_export.pose import Array
from vipscene_core.layout import Opening
from vipscene_core.perception.extent import Extent
from vipscene_core.perception.outline import Outline, Side
from vipscene_core.perception.survey import Survey
from vipscene_core.perception.things import Thing
from vipscene_core.perception.walls import STEP

_HEIGHTS = np.arange(0.15, 2.4, STEP)
_LOW, _BODY = _HEIGHTS < 0.9, (_HEIGHTS > 0.3) & (_HEIGHTS < 1.8)
_RECESS = 0.25  # metres: a surface less far behind a wall belongs to it
_NAMED = 0.35  # the mean probability, over the looks at a place, from which it is a door or a window
_DOOR_WIDTHS, _MIN_WINDOW = (0.55, 1.3), 0.4  # metres
_USUAL_DOOR, _USUAL_WINDOW = 0.8, 1.1  # the least width of one, and the least height of one whose top was not seen
_HINGE = 0.25  # metres between an open leaf's edge and its doorway
_LEAF = 0.07  # metres of thickness, with the handles


@dataclass(frozen=True, eq=False)
class _Face:
    """What is known of a wall's squares. Each is (columns, heights)."""

    through: np.ndarray
    solid: np.ndarray
    door: np.ndarray
    window: np.ndarray


def _face(seen: Survey, side: Side, columns: Array, hung: Sequence[Extent]) -> _Face:
    places = side.ends[0] + columns[:, None] * side.along
    points = np.column_stack([np.repeat(places, len(_HEIGHTS), axis=0), np.tile(_HEIGHTS, len(columns))])
    pixels, beyond, inside = seen.compare(points)
    distance = ((seen.eyes[:, :2] - side.ends[0]) @ side.inward)[:, None]
    behind, slack = beyond * distance, 3 * seen.noise * distance
    inside &= distance > 0
    through, solid = (inside & (behind > _RECESS + slack)).sum(axis=0), (inside & (np.abs(behind) < 0.08 + slack))
    looks = (inside & ~(behind < -0.15 - slack))[seen.looked]
    named = [
        (np.take_along_axis(seen.label_maps(label), pixels[seen.looked], axis=1) * looks).sum(axis=0)
        > _NAMED * np.maximum(looks.sum(axis=0), 1)
        for label in ("door", "window")
    ]
    bare = np.ones(len(points), bool)
    for box in hung:  # a mirror or a screen is no opening, whatever it shows
        bare &= ~box.holds(points, STEP)
    grids = (through > solid.sum(axis=0), solid.sum(axis=0) > through, *named)
    return _Face(*((grid & bare).reshape(len(columns), -1) for grid in grids))


def _runs(chosen: np.ndarray, least: float) -> list[slice]:
    joined = ndimage.binary_closing(np.pad(chosen, 2), np.ones(3))[2:-2]
    return [run for (run,) in ndimage.find_objects(ndimage.label(joined)[0]) if (run.stop - run.start) * STEP >= least]


def _on_side(seen: Survey, side: Side, height: float, hung: Sequence[Extent]) -> Iterator[Opening]:
    columns = np.arange(STEP / 2, side.length, STEP)
    face = _face(seen, side, columns, hung)

    def opening(run: slice, least: float, **fields: object) -> Opening:
        middle = side.ends[0] + columns[run].mean() * side.along
        width = round(max((run.stop - run.start) * STEP, least), 2)
        return Opening.model_validate({"position": middle.round(3).tolist(), "width": width, **fields})

    clear = (face.through[:, _LOW].sum(axis=1) >= 2) & ((face.solid & ~face.door)[:, _BODY].sum(axis=1) <= 1)
    shut = (face.door & ~face.window)[:, _BODY].sum(axis=1) > np.maximum((face.solid & ~face.door).sum(axis=1), 5)
    taken = np.zeros(len(columns), bool)
    for run in _runs(clear | shut, _DOOR_WIDTHS[0]):
        is_glazed = face.window[run][:, _LOW].mean() > 0.5
        is_narrow = (run.stop - run.start) * STEP < _DOOR_WIDTHS[1]
        if is_narrow or (clear[run].mean() > 0.5 and not is_glazed):
            taken[max(run.start - 2, 0) : run.stop + 2] = True
            yield opening(run, _USUAL_DOOR, kind="door" if is_narrow and shut[run].mean() > 0.5 else "doorway")
    glass = face.window | face.through
    for run in _runs(~taken & (face.window.sum(axis=1) >= 2) & (glass.sum(axis=1) >= 3), _MIN_WINDOW):
        shares = glass[run].mean(axis=0)
        rows = np.flatnonzero(shares > shares.max() / 2)
        sill, top = _HEIGHTS[rows[0]] - STEP / 2, _HEIGHTS[rows[-1]] + STEP / 2
        top = min(top if face.solid[run, rows[-1] + 1 :].any() else max(top, sill + _USUAL_WINDOW), height - 0.15)
        if top - sill >= _MIN_WINDOW:
            yield opening(run, _MIN_WINDOW, kind="window", sill=round(sill, 2), height=round(top - sill, 2))


def find_openings(seen: Survey, room: Outline, height: float, hung: Sequence[Extent]) -> list[Opening]:
    """`hung` are the boxes of what is on the walls."""
    walls = (side for side in room.sides if side.seen and side.length > _USUAL_DOOR)
    found = [opening for side in walls for opening in _on_side(seen, side, height, hung)]
    # A leaf that is opened flat against a wall looks like a second, shut door.
    for door, way in itertools.permutations(list(found), 2):
        is_near = math.dist(door.position, way.position) < door.width + way.width / 2 + _HINGE
        if (door.kind, way.kind) == ("door", "doorway") and is_near and door in found and way in found:
            found.remove(door)
            found[found.index(way)] = way.but(kind="door")
    return found


def _is_leaf(thing: Thing) -> bool:
    extent = thing.extent
    thickness, width = np.sort(extent.size[:2])
    is_tall = (thing.cut_top or extent.high[2] > 1.6) and extent.size[2] > 0.9
    return bool(is_tall and thickness < _LEAF + 3 * thing.blur and width < _DOOR_WIDTHS[1])


def is_leaf_of(thing: Thing, opening: Opening) -> bool:
    reach = np.linalg.norm(thing.points[:, :2] - opening.position, axis=1).min() - opening.width / 2
    return opening.kind != "window" and _is_leaf(thing) and bool(reach < _HINGE + thing.blur)


def open_leaves(things: Sequence[Thing], openings: Sequence[Opening]) -> list[Thing]:
    """The things that are room doors. Those look much like wardrobes, but stand at a doorway."""
    return [thing for thing in things if any(is_leaf_of(thing, opening) for opening in openings)]
