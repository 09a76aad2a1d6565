"""The box on the floor that best explains a mask.

Where its foot shows, the floor gives its distance. Where that is hidden, its category's usual size does.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.special import logsumexp

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.boxes import OrientedBox, turning
from vipscene_core.perception.single_view.blocks import Block, core_of, passage, shape_of
from vipscene_core.perception.single_view.regions import Region

_INSIDE, _AROUND = 200, 400  # rays
_OUTLINE = 30.0  # the cost of an outline that is wrong by the mask's own area
_AIR = 0.2  # the weight of the parts of a box that may be air
_ASKEW = 1.5  # the cost of not standing square to the walls, and twice that for what likes one behind it
_SLACK = 0.15  # metres by which a box may pass through a wall or another box at a cost of 1
_OFF_WALL = 1.5  # the greatest cost of standing free, for what likes a wall behind it
_SAMPLES, _ELITE, _ROUNDS = 128, 16, (3, 9)  # of the cross-entropy search: for every yaw, and for the finalists
_FINALISTS = 3  # yaws
_YAW_STEP, _SQUARE = 30, 0.01  # degrees between those that are tried, and quarter turns within which one is square
_REACH, _LEAST_REACH, _INNER_RING = 1.5, 4, 5  # of the rays round a mask: in its own sides, in pixels, and a divisor
_RIM, _RIM_WEIGHT = 5, 0.5  # pixels of a mask's edge, and what they add against all of it
_KINDS = 4  # the likeliest, whose sizes are tried
_RANGE_IN_DEVIATIONS, _LEAST_DEVIATION = 4.0, 0.04  # of a category's sizes, as log ratios
_FREEDOM = 7  # degrees, of the Student's t distribution of those
_LEAST_SLOPE = 0.05  # of a ray to the floor, and between a mask's top and its foot
_TALLEST, _HALF_DEPTH = 1.2, 0.5  # the first distance is that of so many usual heights, and these metres more
_FIRST_BEARING, _FIRST_SCATTER = 0.04, (0.2, 0.2, 0.25, 0.15)  # deviations: radians at least, and of the logarithms


@dataclass(frozen=True, eq=False)
class Setting:
    eye: float
    """Its height above the floor."""
    walls: Array
    """(4,): the distances of those towards +x, +y, -x and -y."""
    others: Sequence[Block]


class Silhouette:
    """Rays through a region and around it, each with what it costs if a box misses or meets it."""

    def __init__(self, region: Region, rays: Array, openness: Array) -> None:
        """`openness` is 1 where the region would show if it were there, and near 0 where something may hide it."""
        rng, self.region = np.random.default_rng(0), region
        reach = round(np.sqrt(region.area * rays[0, ..., 0].size) * _REACH) + _LEAST_REACH
        rim = region.masks & np.array([cv2.erode(m.view(np.uint8), np.ones((_RIM, _RIM))) == 0 for m in region.masks])
        near = region.grown(reach // _INNER_RING) & ~region.hulls
        area = region.hulls.sum()

        def drawn(pixels: np.ndarray, count: int, weights: Array | float, total: float) -> tuple[Array, Array]:
            rows = np.flatnonzero(pixels)
            rows = rng.choice(rows, count) if len(rows) else rows
            return rays.reshape(-1, 3)[rows], np.broadcast_to(weights, pixels.shape).flat[rows] * total / count

        inside = drawn(region.masks, _INSIDE // 2, 1.0, 1.0), drawn(rim, _INSIDE // 2, 1.0, _RIM_WEIGHT)
        rings = near, region.grown(reach) & ~region.hulls & ~near
        around = [drawn(ring, _AROUND // 2, openness, ring.sum() / area) for ring in rings]
        self.inside, self._missed = map(np.concatenate, zip(*inside, strict=True))
        self._around, self._met = map(np.concatenate, zip(*around, strict=True))
        kinds = label_set().objects
        likely = np.argsort(-region.odds[: len(kinds)], kind="stable")[:_KINDS]
        least, self.usual, most = np.log(
            [[getattr(kinds[k], s) for k in likely] for s in ("min_size", "size", "max_size")]
        )
        self._spread, self._odds = (
            (most - least) / _RANGE_IN_DEVIATIONS + _LEAST_DEVIATION,
            np.log(region.odds[likely] / region.odds[likely[0]] + 1e-9),
        )

    def costs(self, low: Array, size: Array, yaw: float, setting: Setting) -> Array:
        """(n,), for boxes in axes turned by `yaw`."""
        kind, turn = self.region.kind, turning(yaw)

        def hits(shape: Array, rays: Array) -> np.ndarray:
            return np.asarray(np.less_equal(*passage(low, size, shape, rays @ turn)).any(axis=1))

        met = hits(shape_of(kind), self._around)
        if core_of(kind) is not shape_of(kind):
            met = np.maximum(_AIR * met, hits(core_of(kind), self._around))
        cost = _OUTLINE * (~hits(shape_of(kind), self.inside) @ self._missed + met @ self._met)
        misfit = ((np.log(size)[:, None] - self.usual) / self._spread) ** 2
        cost -= logsumexp(self._odds - (_FREEDOM + 1) / 2 * np.log1p(misfit / _FREEDOM).sum(axis=2), axis=1)
        middle, half = (low + size / 2) @ turn.T, size @ np.abs(turn).T / 2
        gaps = setting.walls - np.hstack([middle[:, :2] + half[:, :2], half[:, :2] - middle[:, :2]])
        cost += np.log1p((np.minimum(gaps, 0) / _SLACK) ** 2).sum(axis=1) * 2
        quarter = yaw / (np.pi / 2)
        if abs(quarter - round(quarter)) > _SQUARE:
            cost += _ASKEW * (1 + kind.backs_to_wall)
        elif kind.backs_to_wall:
            cost += np.minimum(np.abs(gaps[:, (round(quarter) + 2) % 4]) / _SLACK / 2, _OFF_WALL)
        if kind.backs_to_wall:  # so the eye is not behind it
            cost += _OFF_WALL * (low[:, 0] > 0)
        for other in setting.others:
            if (other.kind.name in label_set().having("hollow")) == (kind.name in label_set().having("hollow")):
                overlap = np.minimum(middle + half, other.bounds[1]) - np.maximum(middle - half, other.bounds[0])
                cost += np.log1p((np.maximum(overlap.min(axis=1), 0) / _SLACK) ** 2)
        return np.asarray(cost)


class _Search:
    """At one yaw, over the nearest corner's bearing and distance, and the size, the last four as logarithms."""

    def __init__(self, silhouette: Silhouette, yaw: float, setting: Setting) -> None:
        self._silhouette, self._yaw, self._setting = silhouette, yaw, setting
        rays, usual = silhouette.inside @ turning(yaw), silhouette.usual[0]
        level = np.hypot(rays[:, 0], rays[:, 1])
        bottom, top = np.percentile(rays[:, 2] / level, (1, 99))
        # Its foot is no further than where its lowest ray meets the floor.
        distance = min(
            setting.eye / max(-bottom, _LEAST_SLOPE),
            _TALLEST * np.exp(usual[2]) / max(top - bottom, _LEAST_SLOPE) + _HALF_DEPTH,
        )
        heading = (rays[:, 0] / level).mean() + 1j * (rays[:, 1] / level).mean()
        self._mean = np.array([np.angle(heading), np.log(distance), *usual])
        self._scatter = np.diag([_FIRST_BEARING + np.sqrt(max(1 - abs(heading), 0)) / 2, *_FIRST_SCATTER])
        self._rng = np.random.default_rng(0)
        self.best = Block(silhouette.region.kind, OrientedBox.between(yaw, np.zeros(3), np.ones(3)), np.inf)

    def run(self, rounds: int) -> _Search:
        for _ in range(rounds):
            tried = self._mean + self._rng.standard_normal((_SAMPLES, len(self._scatter))) @ self._scatter
            size, heading = np.exp(tried[:, 2:]), np.column_stack([np.cos(tried[:, 0]), np.sin(tried[:, 0])])
            distance = np.exp(tried[:, 1]) + (np.abs(heading) * size[:, :2]).sum(axis=1) / 2
            low = np.column_stack(
                [heading * distance[:, None] - size[:, :2] / 2, np.full(_SAMPLES, -self._setting.eye)]
            )
            costs = self._silhouette.costs(low, size, self._yaw, self._setting)
            elite = np.argsort(costs, kind="stable")[:_ELITE]
            if costs[elite[0]] < self.best.cost:
                box = OrientedBox.between(self._yaw, low[elite[0]], low[elite[0]] + size[elite[0]])
                self.best = Block(self.best.kind, box, float(costs[elite[0]]))
            # Scattered about the old mean, so that the search keeps its stride while it travels.
            self._scatter, self._mean = (tried[elite] - self._mean) / np.sqrt(_ELITE), tried[elite].mean(axis=0)
        return self


def stand(silhouette: Silhouette, setting: Setting, earlier: Block | None = None) -> Block:
    """With an `earlier` fit, only its yaw and the square ones are tried."""
    kind = silhouette.region.kind
    degrees = range(0, 360 if kind.has_front else 180, 90 if earlier else _YAW_STEP)
    yaws = sorted({*degrees, round(np.degrees(earlier.box.yaw)) if earlier else 0})
    searches = [_Search(silhouette, float(yaw), setting).run(_ROUNDS[0]) for yaw in np.radians(yaws)]
    searches.sort(key=lambda search: search.best.cost)
    return min((search.run(_ROUNDS[1]).best for search in searches[:_FINALISTS]), key=lambda block: block.cost)
