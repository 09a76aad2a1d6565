"""Which candidate, turned which way, fits an object's cloud best (Eq. 1)."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
import torch

from sim_export.pose import Array, Vec3, vec3
from vipscene_core import catalogue
from vipscene_core.assembly import icp
from vipscene_core.assembly.candidates import size_gap, turned
from vipscene_core.assets.asset import Entry
from vipscene_core.assets.library import Library
from vipscene_core.layout import Item
from vipscene_core.observation import Evidence

_MESHES = 8  # of an object's candidates, beside the parametric ones
_COARSE, _FINE = (96, 256, 6), (384, 1024, 8)  # cloud points, asset points, iterations
_FINALISTS = 10  # of an object's starts, which go on from the coarse fit to the fine one
_REACH = 0.15  # of the box's diagonal: farther points are strays
_BEFORE_FRONT = 0.3  # metres: a wall any nearer is being faced
_LEAST_GROWTH = 0.15  # size gap below which a mesh's own proportions are no other guess than the box

# The RMSE decides. What else is known scales it by 1 + these, which settles near ties such as a box's four sides.
_PER_COST = 0.12
_PER_SIZE_GAP = 0.1
_PER_ODD_PROPORTION = 0.25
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
    kind, quarters = catalogue.nearest(item.category), _quarters(item, floor)
    meshes = [pair for pair in ranked if not pair[1].parametric][:_MESHES]
    for cost, entry in (*meshes, *(pair for pair in ranked if pair[1].parametric)):
        for quarter in quarters:
            yaw, box = item.yaw + quarter * math.pi / 2, turned(item.size) if quarter % 2 else item.size
            handicap = 1 + _PER_COST * cost + _TURNED * (quarter > 0 and kind.has_front)
            size = library.fitted_size(entry, box)
            oddness = abs(math.log(size[0] / size[1] * entry.size[1] / entry.size[0]))
            extra = _PER_SIZE_GAP * size_gap(size, box) + _PER_ODD_PROPORTION * oddness * kind.has_front
            yield Fit(entry, size, item.position, yaw, handicap + extra, whole=False)
            own = vec3(np.multiply(entry.size, box[2] / entry.size[2]))
            believable = np.less_equal(own, kind.max_size).all() and np.greater(own, np.multiply(box, 0.75)).all()
            if not entry.parametric and believable and size_gap(own, size) > _LEAST_GROWTH:
                extra = _PER_SIZE_GAP * size_gap(own, box)
                yield Fit(entry, own, _start(item, evidence, own, yaw), yaw, handicap + extra, whole=True)


def best_fits(
    objects: Sequence[tuple[Item, Evidence, Sequence[tuple[float, Entry]]]],
    library: Library,
    floor: shapely.Geometry,
    device: str,
    tick: Callable[[], None] = lambda: None,
) -> list[list[Fit]]:
    """For each box, cloud and ranked candidates, the finalists from the best down. All are fitted in one batch."""
    starts, owners, samples = [], [], []
    for owner, (item, evidence, ranked) in enumerate(objects):
        for fit in _starts(item, evidence, ranked, library, floor):
            starts.append(fit)
            owners.append(owner)
            samples.append(library.points(fit.entry, fit.size))
        tick()

    def tensor(values: Array | Sequence[object]) -> torch.Tensor:
        return torch.as_tensor(np.array(values), dtype=torch.float32, device=device)

    # Each cloud is taken about its box, where single precision is ample.
    origins = np.array([item.position for item, *_ in objects])
    rng = np.random.default_rng(0)
    picks = [np.resize(rng.permutation(len(evidence.points)), _FINE[0]) for _, evidence, _ in objects]
    clouds = tensor([e.points[pick] - origin for (_, e, _), pick, origin in zip(objects, picks, origins, strict=True)])
    reach = tensor([_REACH * math.hypot(*item.size) for item, *_ in objects])
    assets, handicaps = tensor(samples), np.array([fit.handicap for fit in starts])
    yaw, translation = tensor([f.yaw for f in starts]), tensor([f.position for f in starts] - origins[owners])
    owner_of, alive = np.array(owners), np.arange(len(starts))
    for points, asset_points, iterations in (_COARSE, _FINE):
        mine = owner_of[alive]
        seen, sampled = clouds[mine, :points], assets[alive, :asset_points]
        found = icp.align(seen, sampled, yaw, translation, reach[mine], iterations)
        rmse = icp.surface_rmse(seen, sampled, found, reach[mine])
        order = np.lexsort((rmse.cpu().numpy() * handicaps[alive], mine))
        order = order[np.arange(len(order)) - np.searchsorted(mine[order], mine[order]) < _FINALISTS]
        alive, yaw, translation = alive[order], found.yaw[order], found.translation[order]
        tick()

    results: list[list[Fit]] = [[] for _ in objects]
    for index, angle, shift in zip(alive, yaw.tolist(), translation.tolist(), strict=True):
        fit, item = starts[index], objects[owners[index]][0]
        # The box's yaw is squared to the walls, which is surer than a fit to one side of the object.
        quarters = round((angle - item.yaw) / (math.pi / 2))
        if fit.whole or quarters % 2 == round((fit.yaw - item.yaw) / (math.pi / 2)) % 2:
            squared = item.yaw + quarters * math.pi / 2
        else:
            squared = fit.yaw
        keeps_box = abs(math.remainder(angle - squared, math.tau)) < math.radians(12) or not fit.whole
        position = vec3(np.add(item.position, (*shift[:2], 0)).round(4)) if fit.whole else item.position
        final = math.remainder(squared if keeps_box else round(angle, 3), math.tau)
        results[owners[index]].append(Fit(fit.entry, fit.size, position, final, fit.handicap, fit.whole))
    return results
