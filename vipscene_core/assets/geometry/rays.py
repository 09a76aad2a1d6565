"""What a grid of parallel rays meets first, from either end. It needs no closed or well-wound mesh."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array

_BATCH = 1_000_000  # pairs of a triangle and a ray that are tested at once, which bounds the memory
_SEAM = 1e-9  # a ray along an edge that two triangles share must not slip between them
_GOLDEN_ANGLE = np.pi * (3 - np.sqrt(5))


@dataclass(frozen=True, eq=False)
class Hits:
    """One value a ray, each (len(us), len(vs))."""

    depth: Array
    """The third coordinate of the hit; infinite, at the far end, for a miss."""
    face: NDArray[np.int64]
    """The triangle that was hit, or -1."""


def crossings(triangles: Array, us: Array, vs: Array) -> Iterator[tuple[NDArray[np.int64], Array, NDArray[np.int64]]]:
    """Where rays along the third axis, through sorted us x vs, cross (m, 3, 3) triangles.

    In batches of the rays' flat indices, the third coordinates, and the triangles' indices.
    """
    first, count = [], []
    for axis, ticks in enumerate((us, vs)):
        a, b, c = triangles[:, :, axis].T
        first.append(np.searchsorted(ticks, np.minimum(np.minimum(a, b), c)))
        count.append(np.searchsorted(ticks, np.maximum(np.maximum(a, b), c), "right") - first[-1])
    pairs = count[0] * count[1]
    for batch in np.array_split(np.flatnonzero(pairs), 1 + int(pairs.sum()) // _BATCH):
        own = np.repeat(np.arange(len(batch)), pairs[batch])
        face = batch[own]
        row, column = np.divmod(np.arange(len(own)) - (np.cumsum(pairs[batch]) - pairs[batch])[own], count[1][face])
        row, column = row + first[0][face], column + first[1][face]
        corner = triangles[batch, 0].T
        one, two = triangles[batch, 1].T - corner, triangles[batch, 2].T - corner
        area = one[0] * two[1] - one[1] * two[0]
        area[np.abs(area) < 1e-16] = np.nan  # seen edge on
        du, dv = us[row] - corner[0][own], vs[column] - corner[1][own]
        s = du * (two[1] / area)[own] - dv * (two[0] / area)[own]
        t = dv * (one[0] / area)[own] - du * (one[1] / area)[own]
        hit = np.flatnonzero((s >= -_SEAM) & (t >= -_SEAM) & (s + t <= 1 + _SEAM))
        own = own[hit]
        yield row[hit] * len(vs) + column[hit], corner[2][own] + s[hit] * one[2][own] + t[hit] * two[2][own], face[hit]


def cast(triangles: Array, us: Array, vs: Array) -> tuple[Hits, Hits]:
    """The lowest and the highest of each ray's `crossings`."""
    shape = len(us), len(vs)
    lowest, highest = (Hits(np.full(shape, end), np.full(shape, -1)) for end in (np.inf, -np.inf))
    for ray, depth, face in crossings(triangles, us, vs):
        for hits, nearer in ((lowest, np.minimum), (highest, np.maximum)):
            nearer.at(hits.depth.ravel(), ray, depth)
            won = hits.depth.ravel()[ray] == depth
            hits.face.ravel()[ray[won]] = face[won]
    return lowest, highest


def sightings(triangles: Array, views: int, side: int) -> Iterator[tuple[Array, Array, NDArray[np.int64]]]:
    """From `views` pairs of opposite directions all round: the way to the eye, the (n, 3) points and the faces seen."""
    vertices = triangles.reshape(-1, 3)
    for view in range(views):
        rise, turn = (view + 0.5) / views, view * _GOLDEN_ANGLE + 0.3
        back = np.array([np.cos(turn) * np.sqrt(1 - rise**2), np.sin(turn) * np.sqrt(1 - rise**2), rise])
        right = np.array([-np.sin(turn), np.cos(turn), 0.0])
        axes = np.array([right, np.cross(back, right), back])
        local = vertices @ axes.T
        shares = (np.arange(side) + 0.5) / side
        us, vs = (local[:, axis].min() + shares * np.ptp(local[:, axis]) for axis in (0, 1))
        for sign, hits in zip((-1, 1), cast(local.reshape(-1, 3, 3), us, vs), strict=True):
            row, column = np.nonzero(hits.face >= 0)
            yield sign * back, np.c_[us[row], vs[column], hits.depth[row, column]] @ axes, hits.face[row, column]
