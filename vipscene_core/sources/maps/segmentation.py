"""Room segmentation: the floor is parted at its doorways, and corridors from the halls that they join."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy import ndimage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from sim_export.grid import Cells
from vipscene_core.sources.maps.floor import Floor
from vipscene_core.sources.maps.lines import rotation
from vipscene_core.sources.maps.raster import Labels, Window, components, grown

_DOORWAYS = np.geomspace(1.2, 0.2, 16)  # metres: the half-widths that are tried, the widest first
_WIDENING = 1.2  # a room is at least so many times wider than the doorway into it
_NO_NARROWING = 0.9  # the share of a region's usual width from which a way out of it is no doorway
_JUNCTION = 0.7  # the same share, of a junction that a corridor runs into
_LONG = 3.5  # a corridor's length over its width, at the least
_SMALLEST_ROOM = 1.5  # square metres
_CORRIDOR = 1.5  # metres: half the width of the widest
_SMALLEST_HALL, _SHORTEST_CORRIDOR = 16.0, 5.0  # square metres, and metres
_LARGEST_ISLAND = 2.0  # metres from its edge to its middle: a room's outline cannot hold a larger one

Region = tuple[Window, Cells]


def _joined(rooms: Labels, depth: np.ndarray, resolution: float) -> Labels:
    """Two regions are one where the way between them is as wide as both mostly are, or runs on as a corridor."""
    cells = np.bincount(rooms.ravel())
    half_widths = 2 * np.bincount(rooms.ravel(), depth.ravel()) / np.maximum(cells, 1)  # exact for a long strip
    is_long = cells * resolution**2 > _LONG * (2 * half_widths) ** 2
    links = []
    for labels, depths in ((rooms, depth), (rooms.T, depth.T)):
        meet = (labels[1:] != labels[:-1]) & (labels[1:] > 0) & (labels[:-1] > 0)
        pairs = np.stack([labels[1:][meet], labels[:-1][meet]])
        shares = depths[1:][meet] / half_widths[pairs]
        is_level = shares >= _NO_NARROWING
        runs_on = (is_level & is_long[pairs]).any(axis=0) & (shares.min(axis=0) >= _JUNCTION)
        links.append(pairs[:, is_level.all(axis=0) | runs_on])
    first, second = np.hstack(links)
    graph = coo_array((np.ones(len(first)), (first, second)), shape=(len(cells), len(cells)))
    return np.asarray(connected_components(graph, directed=False)[1][rooms], np.int32)


def _at_doorways(window: Window, space: Cells) -> Labels:
    """Each seed is a region that stands apart where the floor narrows, and is clearly wider than that."""
    depth = window.depth(space)
    seeds, count = np.zeros(space.shape, np.int32), 0
    for level in _DOORWAYS:
        labels = components(depth > level)
        is_new = np.bincount(labels[depth >= _WIDENING * level], minlength=labels.max() + 1) > 0
        is_new[labels[seeds > 0]] = False
        numbers = np.where(is_new, count + np.cumsum(is_new), 0).astype(np.int32)
        seeds, count = seeds + numbers[labels], count + int(is_new.sum())
    return _joined(grown(seeds, depth, space), depth, window.resolution)


def _parts(window: Window, labels: Labels) -> Iterator[Region]:
    return ((around, cells) for _, around, cells in window.regions(labels))


def _corridors_apart(window: Window, cells: Cells) -> Iterator[Region]:
    halls = components(window.opened(cells, _CORRIDOR))
    halls[(np.bincount(halls.ravel()) * window.resolution**2 < _SMALLEST_HALL)[halls]] = 0
    corridors = np.zeros_like(cells)
    for around, rest in _parts(window, components(cells & (halls == 0))):
        walkable = around.centres(around.opened(rest, 0.4))
        if len(walkable) and np.hypot(*np.ptp(walkable, axis=0)) >= _SHORTEST_CORRIDOR:
            corridors[around.within(window)] |= rest
    for kind in (corridors, cells & ~corridors):
        yield from _parts(window, components(kind))


def _without_loops(window: Window, cells: Cells, space: Cells, direction: float) -> Iterator[Region]:
    """A room that runs round other rooms, or round a core of the building, is cut in two along its walls' direction."""
    for around, island in _parts(window, components(ndimage.binary_fill_holes(cells) & ~cells)):
        depth = around.depth(island)
        if depth.max() >= _LARGEST_ISLAND or around.area(space[around.index] & island) >= _SMALLEST_ROOM:
            middle = around.centres(depth == depth.max())[0]
            offsets = (window.centres(cells) - middle) @ rotation(direction)
            shorter_cut = (np.abs(offsets) < window.resolution).sum(axis=0).argmin()
            side = np.zeros_like(cells)
            side[cells] = offsets[:, shorter_cut] > 0
            for half in (side, cells & ~side):
                for part in _parts(window, components(half)):
                    yield from _without_loops(*part, space, direction)
            return
    yield window, cells


def segment(floor: Floor, direction: float) -> Labels:
    """The rooms, numbered from the largest. `direction` is that of most walls."""
    window, space = floor.window, floor.space
    regions = [
        part
        for room in _parts(window, _at_doorways(window, space))
        for piece in _corridors_apart(*room)
        for part in _without_loops(*piece, space, direction)
    ]
    labels = np.zeros(space.shape, np.int32)
    for number, (around, cells) in enumerate(sorted(regions, key=lambda region: -region[1].sum()), 1):
        labels[around.index][cells] = number * (around.area(cells) >= _SMALLEST_ROOM or number == 1)
    return grown(labels, window.depth(space), space)
