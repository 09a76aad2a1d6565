"""The floor of a map: its free cells without the outdoors, and without rays that leak through doors and glass."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage
from skimage import measure

from sim_export.grid import Cells
from sim_export.pose import Pose
from vipscene_core.sources.maps.map_file import OccupancyMap, refuse_over
from vipscene_core.sources.maps.raster import Window, components, on_border

_FINEST = 0.025  # metres a cell: a finer map shows no more of a building, and only costs more
_MOST_CELLS = 20_000_000  # which bounds the memory; a larger map gets larger cells
_MOST_SPECKS = 50_000  # ten for each obstacle that a layout can hold, so that sheer noise is refused at once
_MARGIN = 1.5  # metres of unknown cells that are put round the map
_ENTRANCE = 1.25  # metres: half the width of the widest gap in a drawn plan's outer wall
_ON_PAPER = 0.25  # the share of its border that is free, from which a map may be a drawn plan
_SPECK = 0.1  # square metres: a leg or a stray cell, which does not narrow a way
_RAY = 0.2  # metres: half the width of the widest bundle of rays that is no floor
_CLOSED_ROOM = 4.0  # square metres: less floor that no way leads to is the inside of a piece of furniture
_THIN, _WALL_LENGTH = 0.2, 1.5  # metres: an island that is nowhere deeper, and is this long, is a wall
_CORE = 2.0  # metres: an island that is deeper is a part of the building that was not entered


@dataclass(frozen=True, eq=False)
class Floor:
    window: Window
    """Of the whole map."""
    map_from_image: Pose
    free: Cells
    """The free cells that are joined to the floor."""
    occupied: Cells
    space: Cells
    """The floor, and what stands free on it. Walls and rays are left out."""


def _cropped(grid: OccupancyMap) -> tuple[Window, Pose, list[Cells]]:
    """The free, occupied and unexplored cells round all that is known, at a resolution that is fit to work on."""
    known = grid.occupied | (grid.free & ~grid.unexplored)
    rows, columns = ndimage.find_objects((known if known.any() else grid.free).astype(np.uint8))[0]
    layers = [each[rows, columns] for each in (grid.free, grid.occupied, grid.unexplored)]
    factor = math.ceil(max(_FINEST / grid.resolution, math.sqrt(layers[0].size / _MOST_CELLS)) - 1e-6)
    if factor > 1:
        free, occupied, unexplored = (measure.block_reduce(each, factor, np.any) for each in layers)
        layers = [free & ~occupied, occupied, unexplored]
    resolution = grid.resolution * factor
    pad = math.ceil(_MARGIN / resolution)
    layers = [np.pad(each, pad) for each in layers]
    x, y = (each.start * grid.resolution - pad * resolution for each in (columns, rows))
    height, width = layers[0].shape
    return Window(resolution, slice(0, height), slice(0, width)), grid.map_from_image @ Pose((x, y, 0.0)), layers


def _margin(window: Window) -> Cells:
    pad, margin = math.ceil(_MARGIN / window.resolution), np.ones(window.shape, bool)
    margin[pad:-pad, pad:-pad] = False
    return margin


def _explored(window: Window, free: Cells, unexplored: Cells) -> Cells:
    """Without the unexplored cells that lie round the building. Those that its walls enclose stay free."""
    if window.area(free & ~unexplored) < _CLOSED_ROOM:
        return free
    labels = components(unexplored | _margin(window))
    return np.asarray(free & (labels != labels[0, 0]))


def _indoors(window: Window, free: Cells, occupied: Cells) -> Cells:
    """Without the paper round a drawn plan. If the walls enclose little, the map is open ground, and all is kept."""
    clean = _without_specks(window, free, np.zeros_like(free))  # dust and lettering
    labels = components(window.depth(clean | _margin(window)) > _ENTRANCE)
    indoors = free & ~window.dilated(labels == labels[0, 0], _ENTRANCE + window.resolution)
    walls = shapely.multipoints(window.centres(occupied & ~clean & window.dilated(free, window.resolution))).convex_hull
    return indoors if window.area(indoors) > max(walls.area / 3, _CLOSED_ROOM) else free


def _without_specks(window: Window, free: Cells, unexplored: Cells) -> Cells:
    labels = components(~free | unexplored, diagonal=True)
    return np.asarray(free | (np.bincount(labels.ravel()) * window.resolution**2 < _SPECK)[labels])


def _rooms_only(window: Window, wide: Cells, unexplored: Cells) -> Cells:
    """The largest region, and each other one that is a room behind a shut door."""
    labels = components(wide)
    areas = np.bincount(labels[wide & ~unexplored], minlength=labels.max() + 1) * window.resolution**2
    is_room = areas >= _CLOSED_ROOM
    is_room[np.bincount(labels[wide]).argmax()] = True
    return np.asarray(is_room[labels])


def _with_furniture(window: Window, floor: Cells) -> Cells:
    """With the islands in it, but for those that are parts of the building."""
    labels, space = components(~floor, diagonal=True), floor.copy()
    labels[np.isin(labels, np.unique(on_border(labels)))] = 0
    for _, around, cells in window.regions(labels):
        depth, length = around.depth(cells).max(), math.hypot(*np.ptp(around.centres(cells), axis=0))
        is_wall = length >= _WALL_LENGTH and around.area(around.opened(cells, _THIN)) < around.area(cells) / 2
        if not is_wall and depth < _CORE:
            space[around.index] |= cells
    return space


def floor_of(grid: OccupancyMap) -> Floor:
    """Raises ValueError for a map that has none."""
    if not grid.free.any():
        raise ValueError("it has no free cell; check negate, mode and free_thresh")
    window, map_from_image, (free, occupied, unexplored) = _cropped(grid)
    refuse_over(_MOST_SPECKS, components(occupied, diagonal=True).max(), "separate occupied spots")
    free = _explored(window, free, unexplored)
    if on_border(grid.free & ~grid.unexplored).mean() > _ON_PAPER:
        free = _indoors(window, free, occupied)
    wide = window.opened(_without_specks(window, free, unexplored), _RAY)
    if window.area(wide) < 1:
        raise ValueError("it has less than 1 square metre of open floor; check resolution and negate")
    floor = _rooms_only(window, wide, unexplored)
    free &= ~unexplored | window.dilated(floor, window.resolution)
    labels = components(free)
    joined = np.bincount(labels[floor & free], minlength=labels.max() + 1) > 0
    return Floor(window, map_from_image, joined[labels], occupied, _with_furniture(window, floor))
