"""Batched ICP for upright objects (Eq. 1), on the device of its arguments. Imports only numpy and torch.

It differs from the paper in two ways. The rotation is about z alone, since furniture stands upright. And the sum runs
over the observed points, each matched to the asset: footage sees one side of an object, and summing over the asset's
points would pull the asset towards that side.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from vipscene_core.runtime.arrays import Values, library_of, on_device, on_host

COARSE, FINE = (96, 256, 6), (384, 1024, 8)
"""Cloud points, asset points and iterations."""
_FINALISTS = 10  # of a cloud's starts, which go on from the coarse fit to the fine one
_IN_CACHE, _ON_A_CARD = 2**16, 2**28  # distances that are worked out at once
_BEYOND = 0.7  # of the samples' spacing: a point that is farther from the nearest lies past the surface's edge
_PER_LIFT = 0.7  # the RMSE of a vertical shift, for a cloud of which half lies on level surfaces


@dataclass(frozen=True)
class Alignment:
    """cloud ≈ Rz(yaw) · asset + translation."""

    yaw: Values
    """(b,) radians."""
    translation: Values
    """(b, 3) metres."""
    rmse: Values
    """(b,) metres, to the nearest of the asset's points."""
    surface_rmse: Values
    """(b,) metres, to the surface that those points sample."""


@dataclass(frozen=True)
class Starts:
    """b ways to begin fitting an asset to one of several clouds."""

    cloud: np.ndarray
    """(b,): the index of its cloud."""
    points: np.ndarray
    """(b, m, 3): the asset's, in random order."""
    yaw: np.ndarray
    translation: np.ndarray
    handicap: np.ndarray
    """(b,): the factor on its RMSE when it is ranked."""


def _turned(points: Values, yaw: Values) -> Values:
    """(b, n, 3) points about z by (b,) angles."""
    xp = library_of(points)
    cos, sin, x, y = xp.cos(yaw)[:, None], xp.sin(yaw)[:, None], points[..., 0], points[..., 1]
    return xp.stack([cos * x - sin * y, sin * x + cos * y, points[..., 2]], -1)


def _length(vectors: Values) -> Values:
    return library_of(vectors).einsum("...i,...i->...", vectors, vectors) ** 0.5


def _nearest(points: Values, targets: Values, factors: Values, count: int) -> list[Values]:
    """For each of (b, n, 3) points, the `count` nearest of (b, m, 3) targets, the nearest first."""
    xp, (batch, n, _), m = library_of(points), points.shape, targets.shape[1]
    rows = max(1, (_IN_CACHE if xp is np else _ON_A_CARD) // m)
    clouds = max(1, rows // n)
    padded = xp.concatenate([points, xp.ones_like(points[..., :1])], -1)
    index = xp.empty((count, batch, n), dtype=xp.int64, device=points.device)
    for first, row in itertools.product(range(0, batch, clouds), range(0, n, rows)):
        block = slice(first, first + clouds), slice(row, row + rows)
        products = padded[block] @ factors[block[0]]
        distances = products.reshape(-1, m)
        for rank in range(count):
            index[rank][block] = (found := distances.argmin(-1)).reshape(products.shape[:2])
            if rank + 1 < count:
                distances[xp.arange(len(found), device=points.device), found] = xp.inf
    return list(targets.reshape(-1, 3)[index + m * xp.arange(batch, device=points.device)[:, None]])


def _to_surface(points: Values, a: Values, b: Values, c: Values) -> Values:
    """(b, n): the distance to the plane through the three nearest samples, or more where a point lies beyond them.

    The distance to the nearest sample is mostly the samples' spacing, which favours assets of little area.
    """
    xp = library_of(points)
    normals = xp.linalg.cross(b - a, c - a)
    height = abs(((points - a) * normals).sum(-1)) / _length(normals).clip(min=1e-12)
    return xp.maximum(height, _length(points - a) - _BEYOND * xp.quantile(_length(b - a), 0.5, 1)[:, None])


def align(
    clouds: Values, assets: Values, yaw: Values, translation: Values, reach: Values, iterations: int
) -> Alignment:
    """Fit (b, m, 3) asset points to (b, n, 3) clouds, from (b,) yaws and (b, 3) translations.

    A point farther than its (b,) `reach` from the asset pulls on nothing, and counts in the RMSE as that far.
    """
    xp, reach = library_of(clouds), reach[:, None]
    # (p, 1) times these is |p - q|² less |p|², which is the same for every q
    factors = xp.stack([*(-2 * assets[..., axis] for axis in range(3)), _length(assets) ** 2], 1)
    for _ in range(iterations):
        local = _turned(clouds - translation[:, None], -yaw)
        (matched,) = _nearest(local, assets, factors, 1)
        weights = xp.asarray(_length(local - matched) < reach, dtype=clouds.dtype, device=clouds.device) + 1e-9
        weights = (weights / weights.sum(1)[:, None])[:, None]
        cloud_mean, asset_mean = weights @ clouds, weights @ matched
        moment = (weights * (matched - asset_mean).mT) @ (clouds - cloud_mean)
        yaw = xp.arctan2(moment[:, 0, 1] - moment[:, 1, 0], moment[:, 0, 0] + moment[:, 1, 1])
        translation = (cloud_mean - _turned(asset_mean, yaw))[:, 0]
    local = _turned(clouds - translation[:, None], -yaw)
    near = _nearest(local, assets, factors, 3)
    distances = _length(local - near[0]), _to_surface(local, *near)
    return Alignment(yaw, translation, *((xp.minimum(each, reach) ** 2).mean(1) ** 0.5 for each in distances))


def finalists(
    clouds: np.ndarray, reach: np.ndarray, starts: Starts, device: str, tick: Callable[[], None] = lambda: None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Fit all starts coarsely, and each cloud's best finely. The (c, n, 3) clouds are in random order, near the origin.

    Gives the finalists' indices, by cloud and from the best down, with their yaws and translations.
    """
    alive, yaw, translation = np.arange(len(starts.cloud)), starts.yaw, starts.translation
    for points, asset_points, iterations in (COARSE, FINE):
        cloud = starts.cloud[alive]
        batch = clouds[cloud, :points], starts.points[alive, :asset_points], yaw, translation, reach[cloud]
        seen, sampled, yaw, translation, within = (on_device(each.astype(np.float32), device) for each in batch)
        found = align(seen, sampled, yaw, translation, within, iterations)
        # The asset will stand on its support, however far the fit has raised or sunk it.
        lift = on_host(found.translation)[:, 2] - starts.translation[alive, 2]
        errors = np.hypot(on_host(found.surface_rmse), _PER_LIFT * lift)
        order = np.lexsort((errors * starts.handicap[alive], cloud))
        order = order[np.arange(len(order)) - np.searchsorted(cloud[order], cloud[order]) < _FINALISTS]
        alive, yaw, translation = alive[order], on_host(found.yaw)[order], on_host(found.translation)[order]
        tick()
    return alive, yaw, translation
