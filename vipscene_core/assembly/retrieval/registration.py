"""Which candidate, turned which way, fits an object's cloud best (Eq. 1)."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from sim_export.pose import Array, Vec3, vec3
from vipscene_core import catalogue
from vipscene_core.assembly.retrieval import icp
from vipscene_core.assets.candidates import size_gap, turned
from vipscene_core.assets.library import Library
from vipscene_core.layout import WALL, Item
from vipscene_core.model.asset import Entry
from vipscene_core.model.observation import Evidence
from vipscene_core.runtime.cache import Arrays, cached_arrays

_VERSION = 2  # of the cached fits: raise it when ICP, or the shape of a built-in design, changes
_MESHES = 8  # of an object's candidates, beside the parametric ones
_REACH = 0.15  # of the box's diagonal: farther points are strays
_BEFORE_FRONT = 0.3  # metres: a wall any nearer is being faced
_SURE_FRONT = 0.8  # log-odds from which perception's front is surer than a fit to a noisy cloud
_SQUARE = math.radians(12)  # a whole mesh that ICP turns by less is squared to the box
_OWN_SIZES, _HIDDEN = (0.75, 1.3), 0.1  # of the box, and metres more, for a mesh as it is. A larger one jams.
_LEAST_GROWTH = 0.15  # size gap below which a mesh's own proportions are no other guess than the box

# The RMSE decides. What else is known scales it by 1 + these, which settles near ties such as a box's four sides.
_PER_COST = 0.12
_PER_SIZE_GAP = 0.1
_PER_ODD_PROPORTION = 0.25
_UNFILLED, _MOST_SHRINKING = 3.0, 0.2  # for a mesh that falls this far short of the box, which was measured
_ON_A_STAND = 1.2  # the odd proportion from which a mesh for something hung has a stand, and costs as much
_TURNED = 0.12  # from the front that perception guessed from the walls


@dataclass(frozen=True)
class Fit:
    entry: Entry
    size: Vec3
    position: Vec3
    yaw: float
    handicap: float
    whole: bool
    """It is the mesh's own proportions, of which the box may be only a part; otherwise it fills the box."""


def _start(item: Item, evidence: Evidence, size: Vec3, yaw: float) -> Vec3:
    """A larger asset reaches from the box's seen sides away from the cameras."""
    if evidence.seen_from is None:
        return item.position
    across = round((yaw - item.yaw) / (math.pi / 2)) % 2
    growth = np.maximum(np.subtract(turned(size) if across else size, item.size), 0) * (1, 1, 0)
    away = -item.pose.inverse().apply(evidence.seen_from.mean(axis=0))
    return vec3(item.pose.apply(np.clip(away / item.size, -1, 1) * growth / 2))


def _quarters(item: Item, floor: shapely.Geometry) -> list[int]:
    """The turns that are worth trying. Nothing that has its back to a wall by habit has its front to one."""
    x, y = item.size[0] / 2 + _BEFORE_FRONT, item.size[1] / 2 + _BEFORE_FRONT
    ahead = item.pose.apply([(x, 0, 0), (0, y, 0), (-x, 0, 0), (0, -y, 0)])
    is_open = shapely.contains_xy(floor, *ahead[:, :2].T) | (not catalogue.nearest(item.category).backs_to_wall)
    return np.flatnonzero(is_open | ~is_open.any()).tolist()


def _starts(
    item: Item, evidence: Evidence, ranked: Sequence[tuple[float, Entry]], library: Library, floor: shapely.Geometry
) -> Iterator[Fit]:
    kind = catalogue.nearest(item.category)
    quarters = [0] if evidence.front_margin > _SURE_FRONT else _quarters(item, floor)
    meshes = [pair for pair in ranked if not pair[1].parametric][:_MESHES]
    for cost, entry in (*meshes, *(pair for pair in ranked if pair[1].parametric)):
        for quarter in quarters:
            yaw, box = item.yaw + quarter * math.pi / 2, turned(item.size) if quarter % 2 else item.size
            handicap = 1 + _PER_COST * cost + _TURNED * (quarter > 0 and kind.has_front)
            size = library.fitted_size(entry, box)
            oddness = abs(math.log(size[0] / size[1] * entry.size[1] / entry.size[0]))
            extra = _PER_SIZE_GAP * size_gap(size, box) + _PER_ODD_PROPORTION * oddness * kind.has_front
            extra += _UNFILLED * (item.support == WALL and oddness > _ON_A_STAND and not entry.parametric)
            extra += _UNFILLED * (size_gap(size, box) > _MOST_SHRINKING)
            yield Fit(entry, size, item.position, yaw, handicap + extra, whole=False)
            own = vec3(np.multiply(entry.size, box[2] / entry.size[2]))
            least, most = np.multiply.outer(_OWN_SIZES, box)
            believable = ((least < own) & (own <= np.minimum(most + _HIDDEN, kind.max_size))).all()
            if not entry.parametric and believable and size_gap(own, size) > _LEAST_GROWTH:
                extra = _PER_SIZE_GAP * size_gap(own, box)
                yield Fit(entry, own, _start(item, evidence, own, yaw), yaw, handicap + extra, whole=True)


def _final(fit: Fit, item: Item, angle: float, shift: Array) -> Fit:
    """Where ICP left it. But the box's yaw is squared to the walls, which is surer than a fit to one side."""
    quarters, first = (round((yaw - item.yaw) / (math.pi / 2)) for yaw in (angle, fit.yaw))
    squared = item.yaw + quarters * math.pi / 2
    if not fit.whole:  # it fills the box, which it no longer would after a quarter turn
        return replace(fit, yaw=math.remainder(squared if quarters % 2 == first % 2 else fit.yaw, math.tau))
    yaw = squared if abs(math.remainder(angle - squared, math.tau)) < _SQUARE else round(angle, 3)
    position = vec3(np.add(item.position, (*shift[:2], 0)).round(4))
    return replace(fit, position=position, yaw=math.remainder(yaw, math.tau))


def best_fits(
    objects: Sequence[tuple[Item, Evidence, Sequence[tuple[float, Entry]]]],
    library: Library,
    floor: shapely.Geometry,
    device: str,
    tick: Callable[[], None] = lambda: None,
) -> list[list[Fit]]:
    """For each box, cloud and ranked candidates, the finalists from the best down.

    All are fitted in one batch. No seed has a part in that, so it is cached for the next world from the same footage.
    """
    items = [item for item, *_ in objects]
    by_object = [list(_starts(*each, library, floor)) for each in objects]
    fits = [fit for own in by_object for fit in own]
    owners = np.repeat(np.arange(len(items)), [len(own) for own in by_object])
    # Each cloud is taken about its box, where single precision is ample.
    origins, rng = np.array([item.position for item in items]), np.random.default_rng(0)
    picked = [seen.points[np.resize(rng.permutation(len(seen.points)), icp.FINE[0])] for _, seen, _ in objects]
    clouds, reach = picked - origins[:, None], np.array([_REACH * math.hypot(*item.size) for item in items])

    def fitted() -> Arrays:
        points = []
        for own in by_object:
            points += [library.points(fit.entry, fit.size).astype(np.float32) for fit in own]
            tick()
        yaws, handicaps = np.array([(fit.yaw, fit.handicap) for fit in fits]).T
        starts = icp.Starts(owners, np.array(points), yaws, [f.position for f in fits] - origins[owners], handicaps)
        index, yaw, translation = icp.finalists(clouds, reach, starts, device, tick)
        return {"index": index, "yaw": yaw, "translation": translation}

    key = _VERSION, library.fingerprint, device, repr(fits), owners, origins, clouds, reach
    found = cached_arrays("fits", key, fitted)
    results: list[list[Fit]] = [[] for _ in items]
    for index, angle, shift in zip(found["index"], found["yaw"].tolist(), found["translation"], strict=True):
        results[owners[index]].append(_final(fits[index], items[owners[index]], angle, shift))
    return results
