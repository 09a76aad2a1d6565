"""From a track of masks to a thing: a cleaned cloud, with all that the models said about it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch
from scipy import ndimage

from sim_export.pose import Array, vec3
from vipscene_core.layout import Colour
from vipscene_core.model.boxes import OrientedBox, turning
from vipscene_core.model.detections import Detections, Masks, Track
from vipscene_core.perception.extent import measure
from vipscene_core.perception.segmentation.tracking import HIDDEN
from vipscene_core.reconstruction.lifting import DepthMaps, erode
from vipscene_core.reconstruction.views import View

MAX_POINTS = 4000
BORDER = 0.025
"""Of the image's width. Lens correction leaves a black rim, so a mask that ends in it is cut off."""
_EROSION = 0.025  # of the root of a mask's area
_SMEAR = 2.5  # times the depths' error
_MIN_POINTS = 30
_AGREEMENT = 0.5  # of the views that see a point and the object, this share must have the point in the mask
_GAP = 0.06  # metres: points further apart than about twice this are not connected
_MIN_PIECE = 0.25  # of the largest piece. Smaller ones are the background, seen through the mask.
_CLUTTER, _LEVEL = 0.35, 0.15  # metres of things on a top, and the least share of the points that lie in it
_FLOOR, _SHADOW = 0.05, (0.15, 0.6)  # metres, and the shares of a cloud between which such points are no part of it
_MAX_SPAN = 6.0  # metres along each axis
_OVER_TOP, _MOST_OVER = 0.03, 0.25  # metres above a level, and the share of the points that may lie there


@dataclass(frozen=True, eq=False)
class Instance:
    view_masks: Mapping[int, Masks]
    """Its mask in each view that found it, the best view first."""
    points: Array
    names: Array
    """(labels,): log-probabilities, by looks alone."""
    detected: Array
    """(labels,): the detector's support, from 0 to 1."""
    persistence: float
    """Of the views that look at it, the share that found it."""
    cut_top: bool
    cut_side: bool
    """Whether it runs out of the picture there, in every view."""
    depth_error: float
    """How far its points may be off, along the line of sight."""
    sight: Array
    """(3,): that line's direction, on average. It is short for a thing that was seen from all sides."""
    open_below: float = 1.0
    """The share of the space between it and the floor that was seen to be empty."""
    breadth: float = 0.0
    """Metres across its masks, or 0 if all are cut off."""
    colour: Colour = (0.5, 0.5, 0.5)
    standoff: float | None = None
    """Metres by which it stands out from the nearest wall, if that wall was seen."""
    doubts: Array | float = 0.0
    """(labels,): log-odds against those whose box was tried, and contradicted what was seen."""

    @cached_property
    def extent(self) -> OrientedBox:
        return measure(self.points)

    @cached_property
    def worktop(self) -> float:
        """The height of a level top on which a few things stand, or else that of its highest points."""
        heights, top = self.points[:, 2], float(self.extent.high[2])
        tried = np.arange(top, top - _CLUTTER, -0.01)[:, None]
        level = (np.abs(heights - tried) < 0.015 + self.depth_error / 3).mean(axis=1)
        best = float(tried[level.argmax(), 0])
        is_top = (
            level.max() > max(_LEVEL, 3 * level[0])
            and np.mean(heights > best + _OVER_TOP + self.depth_error) < _MOST_OVER
        )
        return best if is_top else top

    def smear(self, yaw: float) -> Array:
        """(2,): by how much the cloud may be too long, along x and y turned by `yaw`."""
        return _SMEAR * self.depth_error * (self.sight @ turning(yaw))[:2] ** 2

    def lifted(self, height: float) -> Instance:
        return replace(self, points=self.points + np.array([0, 0, height]))

    def scaled(self, scale: float) -> Instance:
        return replace(
            self, points=self.points * scale, depth_error=self.depth_error * scale, breadth=self.breadth * scale
        )


def thinned(points: Array, most: int = MAX_POINTS) -> Array:
    return points[np.sort(np.random.default_rng(0).permutation(len(points))[:most])]


def pieces(points: Array) -> np.ndarray:
    """(n,): the number of each point's connected piece, and 0 for a stray."""
    cells = tuple(((points - points.min(axis=0)) / _GAP).astype(int).T)
    counts = np.zeros(np.max(cells, axis=1) + 1, np.float32)
    np.add.at(counts, cells, 1)
    density = ndimage.uniform_filter(counts, 3, mode="constant")[cells]
    counts[cells] = density > 0.12 * np.median(density)
    return ndimage.label(counts, np.ones((3, 3, 3)))[0][cells]


def main_pieces(points: Array) -> Array | None:
    """Without stray points and small separate clusters. None if too little is left."""
    if len(points) >= _MIN_POINTS:
        points = points[(np.abs(points - np.median(points, axis=0)) < _MAX_SPAN / 2).all(axis=1)]
    if len(points) >= _MIN_POINTS:
        sizes = np.bincount(owners := pieces(points))
        sizes[0] = 0
        points = thinned(points[sizes[owners] > _MIN_PIECE * sizes.max()])
    return points if len(points) >= _MIN_POINTS else None


def _without_floor(points: Array, noise: float) -> Array:
    """A dark piece of furniture shares its mask with its shadow. A rug, which is all floor, stays."""
    on_floor = points[:, 2] < _FLOOR + 2 * noise
    return points[~on_floor] if len(points) and _SHADOW[0] < on_floor.mean() < _SHADOW[1] else points


def at_border(mask: Masks) -> tuple[bool, bool, bool]:
    """Whether it is cut off by the image's top, by one of its sides, and by its bottom."""
    rim = round(BORDER * max(mask.shape))
    return bool(mask[:rim].any()), bool(mask[:, :rim].any() or mask[:, -rim:].any()), bool(mask[-rim:].any())


def worth(mask: Masks) -> float:
    """How well it shows its thing."""
    return float(np.count_nonzero(mask) * 0.4 ** sum(at_border(mask)))


def _open_below(points: Array, maps: DepthMaps, noise: float) -> float:
    bottom = np.percentile(points[:, 2], 2)
    under = thinned(points, 120).copy()
    under[:, 2] = np.linspace(0.15, 0.85, len(under)) * bottom
    beyond = maps.compare(maps.depth.new_tensor(under))[1]
    through, there = beyond > HIDDEN * noise, beyond.abs() < HIDDEN * noise
    return float((through.sum(dim=0) > there.sum(dim=0)).float().mean())


def outlined(
    points: Array,
    view_masks: Mapping[int, Masks],
    maps: DepthMaps,
    noise: float,
    names: Array,
    detected: Array,
    persistence: float,
) -> Instance:
    """The thing, with all that follows from where its views were."""
    cut_top, cut_side, _ = np.all([at_border(mask) for mask in view_masks.values()], axis=0).tolist()
    rays = points.mean(axis=0) - maps.positions[list(view_masks)].double().cpu().numpy()
    distances = np.linalg.norm(rays, axis=1, keepdims=True)
    # Two views cannot outvote each other's errors.
    depth_error = 0.9 * noise * float(np.median(distances)) * (2 if len(view_masks) <= 2 else 1)
    sight, below = np.mean(rays / distances, axis=0), _open_below(points, maps, noise)
    depths = maps[list(view_masks)].project(maps.depth.new_tensor(points.mean(axis=0)[None]))[1][:, 0].tolist()
    breadths = [
        np.ptp(np.percentile(np.nonzero(mask)[1], (0.5, 99.5))) * depth / float(maps.intrinsics[view, 0, 0])
        for (view, mask), depth in zip(view_masks.items(), depths, strict=True)
        if mask.any() and not at_border(mask)[1]
    ]
    breadth = float(np.median(breadths or [0]))
    return Instance(
        view_masks, points, names, detected, persistence, cut_top, cut_side, depth_error, sight, below, breadth
    )


def gather(
    track: Track, maps: DepthMaps, looked: Sequence[int], detections: Sequence[Detections], noise: float
) -> Instance | None:
    """None if too little of it has depth. The detections are those of the `looked` views among `maps`."""
    track = sorted(track, key=lambda sighting: -worth(detections[sighting[0]].masks[sighting[1]]))
    views = [looked[look] for look, _ in track]
    masks = np.array([detections[look].masks[row] for look, row in track])
    own, whole = maps[views], torch.from_numpy(masks).to(maps.depth.device)
    points = maps.points[views][erode(whole, _EROSION) & (own.depth > 0)]
    points = points[:: len(points) // (2 * MAX_POINTS) + 1]
    pixels, beyond, inside = own.compare(points)
    in_mask = whole.flatten(1).gather(1, pixels) & inside
    voters = in_mask | (inside & ~(beyond < -HIDDEN * noise))
    agreed = points[in_mask.sum(dim=0) >= _AGREEMENT * voters.sum(dim=0)].double().cpu().numpy()
    if (cloud := main_pieces(_without_floor(agreed, noise))) is None:
        return None

    _, beyond, inside = maps.compare(points.new_tensor(thinned(cloud, 200)))
    looking = ((inside & ~(beyond < -HIDDEN * noise)).float().mean(dim=1) > 0.5).cpu().numpy()
    looking[views] = True
    view_masks: dict[int, Masks] = {}
    for view, mask in zip(views, masks, strict=True):
        view_masks[view] = mask | view_masks.get(view, False)
    weights = np.sqrt([worth(mask) + 1 for mask in masks])
    names = np.average([detections[look].names[row] for look, row in track], axis=0, weights=weights)
    detected = np.sum([detections[look].detected[row] for look, row in track], axis=0) / max(len(view_masks), 2)
    persistence = len(view_masks) / looking[list(looked)].sum()
    return outlined(cloud, view_masks, maps, noise, names, np.minimum(detected, 1), persistence)


def joined(first: Instance, second: Instance) -> Instance:
    """Two parts as one thing. The first has the last word on what it is."""
    view_masks = dict(first.view_masks)
    for view, mask in second.view_masks.items():
        view_masks[view] = mask | view_masks.get(view, False)
    points = thinned(np.vstack([first.points, second.points]))
    detected, cut_side = np.maximum(first.detected, second.detected), first.cut_side or second.cut_side
    return replace(first, view_masks=view_masks, points=points, detected=detected, cut_side=cut_side)


def coloured(instance: Instance, views: Sequence[View]) -> Instance:
    """With the median colour of its best masks."""
    pixels = [views[view].rgb[::2, ::2][mask] for view, mask in list(instance.view_masks.items())[:3]]
    return replace(instance, colour=vec3((np.median(np.vstack(pixels), axis=0) / 255).round(3)))
