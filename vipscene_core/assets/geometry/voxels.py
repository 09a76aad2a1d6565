"""A model's solid on a grid whose planes lie on its large flat faces, so that cuts fall exactly on shelves and tops."""

from __future__ import annotations

import itertools
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array
from sim_export.solids import area_vectors
from vipscene_core.assets.geometry.rays import cast, crossings
from vipscene_core.assets.geometry.surfaces import bounds

_CELLS, _FEWEST_CELLS = 26, 8  # along the longest side, and along any
_PLANES = (12, 12, 30)  # the most flat faces that are kept along each axis
_PLANE_SHARE = 0.004  # of the box's cross-section: a smaller flat face gets no plane
_SNAP = 0.002  # metres: what is this close to a plane is moved onto it
_SOFT = 0.03  # metres: how far a cushion or a duvet may rise and dip, and still count as level
_SOFT_SHARE = 0.1  # of the footprint, which it must cover
_HARD_SHARE = 0.6  # of that stretch: if so much is flat already it is a board, whose underside must stay
_BULGE = 0.008  # metres: seams and studs on a board that are pressed flat
_CRACK = 0.012  # metres: the gap round a door does not open a cupboard
_HEADROOM = 0.3  # metres: covering a flat top wastes the space of what could have stood on it
_SPOKES = np.array([d for d in itertools.product((-1, -0.45, 0, 0.45, 1), repeat=3) if max(map(abs, d)) == 1])


@dataclass(frozen=True, eq=False)
class Voxels:
    triangles: Array
    """(m, 3, 3): the model, snapped to the planes."""
    ticks: tuple[Array, ...]
    """The cells' boundaries along each axis."""
    centres: Array
    """(nx, ny, nz, 3)."""
    hidden: NDArray[np.bool_]
    """Cells whose centre cannot be reached in a straight line from a side or from above."""
    solid: NDArray[np.bool_]
    """Those, and the cells that the surface passes through."""
    worth: Array
    """Cubic metres that are lost if a collider covers the cell. Outside the model's hull none ever does."""


def _middles(ticks: Array) -> Array:
    return (ticks[1:] + ticks[:-1]) / 2


def _level_top(triangles: Array, low: Array, high: Array) -> list[float]:
    """Flatten, in place, the largest nearly level stretch that is seen from above, if any, and give its height."""
    heights = cast(triangles, *(_middles(np.linspace(low[axis], high[axis], 33)) for axis in (0, 1)))[1].depth
    seen, reach = np.sort(heights[np.isfinite(heights)]), min(_SOFT, 0.06 * (high[2] - low[2]))
    counts = np.searchsorted(seen, seen + 2 * reach, "right") - np.arange(len(seen))
    if counts.max(initial=0) < _SOFT_SHARE * heights.size:
        return []
    band = seen[counts.argmax() :][: counts.max()]
    level, z = float(band[len(band) * 2 // 3]), triangles[..., 2]
    if np.mean(np.abs(band - level) <= _SNAP) < _HARD_SHARE:
        z[np.abs(z - level) < reach] = level
    elif level + _BULGE < high[2]:
        z[(z > level) & (z < level + min(_BULGE, reach))] = level
    return [level] if low[2] + _SNAP < level < high[2] - _SNAP else []


def _planes(triangles: Array, axis: int, low: Array, high: Array, given: list[float]) -> Array:
    """The ends, the `given` planes and the largest flat faces across an axis. Corners snap to them in place."""
    along = triangles[..., axis]
    snap = min(_SNAP, (high[axis] - low[axis]) / 50)
    flat = np.flatnonzero(np.abs(along - np.roll(along, 1, axis=1)).max(axis=1) < snap)
    areas, places = np.abs(area_vectors(triangles[flat])[:, axis]), along[flat].mean(axis=1)
    _, bins = np.unique(np.round((places - low[axis]) / snap), return_inverse=True)
    totals = np.bincount(bins, areas)
    planes = [low[axis], high[axis], *given]
    for index in np.argsort(-totals, kind="stable"):
        if len(planes) > _PLANES[axis] + 1 or totals[index] < _PLANE_SHARE * np.delete(high - low, axis).prod():
            break
        place = places[bins == index][areas[bins == index].argmax()]
        if np.abs(np.array(planes) - place).min() > snap:
            planes.append(place)
    ordered = np.sort(planes)
    nearest = ordered[np.searchsorted(_middles(ordered), along)]
    np.copyto(along, nearest, where=np.abs(along - nearest) <= snap)
    return ordered


def _ticks(planes: Array, cell: float) -> Array:
    cell = min(cell, (planes[-1] - planes[0]) / _FEWEST_CELLS)
    spans = (np.linspace(a, b, max(round((b - a) / cell), 1) + 1)[1:] for a, b in itertools.pairwise(planes))
    return np.concatenate([planes[:1], *spans])


def _edge_points(triangles: Array, spacing: float) -> Array:
    """The corners, and points along the longer edges: rods and wires slip between rays."""
    starts = triangles.reshape(-1, 3)
    spans = np.roll(triangles, -1, axis=1).reshape(-1, 3) - starts
    counts = np.ceil(np.linalg.norm(spans, axis=1) / spacing).astype(int)
    edge = np.repeat(np.arange(len(starts)), counts)
    shares = (np.arange(len(edge)) - (np.cumsum(counts) - counts)[edge] + 0.5) / counts[edge]
    return starts[edge] + shares[:, None] * spans[edge]


def _sealed(reach: Array, wide: NDArray[np.bool_]) -> Array:
    """How far rays get, where one in a narrow row gets no further than those in the wide rows beside it."""
    rows = np.arange(len(wide))
    before = np.maximum.accumulate(np.where(wide, rows, -1))
    after = np.minimum.accumulate(np.where(wide, rows, len(wide))[::-1])[::-1]
    outside = np.vstack([reach, np.full(reach.shape[1], np.inf)])
    return np.minimum(reach, np.maximum(outside[before], outside[after]))


def _open_downwards(hidden: NDArray[np.bool_], triangles: Array, ticks: tuple[Array, ...]) -> None:
    """Free, in place, what a gap looks down into, as deep as that gap is tall: a frame of rails is not a shelf."""
    middles = [_middles(each) for each in ticks]
    floors = np.zeros((hidden[..., 0].size, hidden.shape[2] + 1), bool)
    for ray, height, _ in crossings(triangles, middles[0], middles[1]):
        floors[ray, np.searchsorted(middles[2], height)] = True
    credit = np.zeros(hidden.shape[:2])
    for layer, thickness in reversed(list(enumerate(np.diff(ticks[2])))):
        credit[floors[:, layer + 1].reshape(credit.shape)] = 0
        credit = np.where(hidden[..., layer], np.maximum(credit - thickness, 0), credit + thickness)
        hidden[..., layer] &= credit == 0


def _felt(solid: NDArray[np.bool_], widths: Array, axis: int, least: float) -> Array:
    """Each cell's width along an axis, but at least `least` in open space: a sheet there blocks like a board."""
    layers = np.pad(np.moveaxis(solid, axis, 2), ((0, 0), (0, 0), (1, 1)), constant_values=True)
    return np.moveaxis(np.where(layers[..., :-2] | layers[..., 2:], widths, np.maximum(widths, least)), 2, axis)


def voxelise(triangles: Array, low: Array, high: Array, *, holds_things: bool) -> Voxels:
    """Within the box from `low` to `high`, none of whose sides may be zero."""
    triangles = triangles.copy()
    tops = _level_top(triangles, low, high) if holds_things else []
    cell = float((high - low).max()) / _CELLS
    planes = [_planes(triangles, axis, low, high, tops if axis == 2 else []) for axis in range(3)]
    ticks = tuple(_ticks(each, cell) for each in planes)
    middles = [_middles(each) for each in ticks]
    centres = np.stack(np.meshgrid(*middles, indexing="ij"), axis=-1)
    hidden, crossed = np.ones(centres.shape[:3], bool), np.zeros(centres.shape[:3], bool)
    for axis in range(3):
        across = [other for other in range(3) if other != axis]
        ends = cast(triangles[..., [*across, axis]], *(middles[other] for other in across))
        for hits, inward in zip(ends, (1, -1), strict=True):
            if (axis, inward) != (2, 1):  # what is open only from below, like a sofa with no bottom, is solid
                reach = inward * hits.depth
                for other in across:
                    reach = _sealed(reach, np.diff(ticks[other]) > min(_CRACK, cell / 3)).T
                np.moveaxis(hidden, axis, 2)[inward * middles[axis] < reach[..., None]] = False
            row, column = np.nonzero(hits.face >= 0)
            layer = np.searchsorted(ticks[axis][1:-1], hits.depth[row, column] + inward * 1e-6)
            np.moveaxis(crossed, axis, 2)[row, column, layer] = True
    _open_downwards(hidden, triangles, ticks)
    points = _edge_points(triangles, max(cell, cell * len(triangles) / 50_000))
    before, after = ([np.searchsorted(ticks[a][1:-1], points[:, a] + e) for a in range(3)] for e in (-1e-6, 1e-6))
    clear = np.equal(before, after).all(axis=0)  # a point on a plane does not say on which side the solid is
    crossed[tuple(cells[clear] for cells in before)] = True
    solid = hidden | crossed

    widths = [np.diff(each) for each in ticks]
    spokes = (_SPOKES / (high - low)).astype(np.float32)
    reach = (spokes @ _outermost(triangles).T).max(axis=1)
    in_hull = (centres.reshape(-1, 3).astype(np.float32) @ spokes.T <= reach).all(axis=1).reshape(solid.shape)
    sides = [_felt(solid, each, axis, cell / 2) for axis, each in enumerate(widths)]
    heights = in_hull * sides[2]
    if holds_things:
        heights[..., 1:] += _HEADROOM * (hidden[..., :-1] & np.isin(ticks[2][1:-1], planes[2]))
    worth = ~solid * heights * sides[0] * sides[1]
    return Voxels(triangles, ticks, centres, hidden, solid, worth)


def _outermost(triangles: Array) -> Array:
    """One corner from each cell of a fine grid: enough to tell the hull by."""
    corners = triangles.reshape(-1, 3)
    low, high = bounds(triangles)
    cells = ((corners - low) / np.maximum(high - low, 1e-9) * 63).astype(np.int64) @ [1, 64, 4096]
    return corners[np.unique(cells, return_index=True)[1]].astype(np.float32)
