"""From a track of masks to a thing: a cleaned cloud, with all that the models said about it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import torch
from scipy import ndimage

from sim_export.pose import Array
from vipscene_core.perception.extent import Extent, measure, turning
from vipscene_core.perception.roles import Detections, Masks, Sighting, Track
from vipscene_core.perception.tracking import HIDDEN
from vipscene_core.reconstruction.lifting import DepthMaps, erode

MAX_POINTS = 4000
_EROSION = 0.025  # of the root of a mask's area
_SMEAR = 2.5  # times the depths' error
_MIN_POINTS = 30
_AGREEMENT = 0.5  # of the views that see a point and the object, this share must have the point in the mask
_GAP = 0.06  # metres: points further apart than about twice this are not connected
_MIN_PIECE = 0.25  # of the largest piece. Smaller ones are the background, seen through the mask.
_MAX_CELLS = 100  # along each axis of the grid in which pieces are found


@dataclass(frozen=True, eq=False)
class Thing:
    track: Track
    """Its best view first."""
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
    blur: float
    """How far its points may be off, along the line of sight."""
    sight: Array
    """(3,): that line's direction, on average. It is short for a thing that was seen from all sides."""

    @cached_property
    def extent(self) -> Extent:
        return measure(self.points)

    def smear(self, yaw: float) -> Array:
        """(2,): by how much the cloud may be too long, along x and y turned by `yaw`."""
        return _SMEAR * self.blur * (self.sight @ turning(yaw))[:2] ** 2

    def scaled(self, scale: float) -> Thing:
        return replace(self, points=self.points * scale, blur=self.blur * scale)


def thinned(points: Array, most: int = MAX_POINTS) -> Array:
    return points[np.sort(np.random.default_rng(0).permutation(len(points))[:most])]


def _main_pieces(points: Array) -> Array:
    """Without stray points and small separate clusters."""
    points = points[(np.abs(points - np.median(points, axis=0)) < _GAP * _MAX_CELLS / 2).all(axis=1)]
    if len(points) < _MIN_POINTS:
        return points
    cells = tuple(((points - points.min(axis=0)) / _GAP).astype(int).T)
    counts = np.zeros(np.max(cells, axis=1) + 1, np.float32)
    np.add.at(counts, cells, 1)
    density = ndimage.uniform_filter(counts, 3, mode="constant")[cells]
    counts[cells] = density > 0.12 * np.median(density)
    pieces = ndimage.label(counts, np.ones((3, 3, 3)))[0][cells]
    sizes = np.bincount(pieces)
    sizes[0] = 0
    return points[sizes[pieces] > _MIN_PIECE * sizes.max()]


def _at_border(mask: Masks) -> tuple[bool, bool, bool]:
    """Whether it touches the picture's top, one of its sides, and its bottom."""
    return bool(mask[:2].any()), bool(mask[:, :2].any() or mask[:, -2:].any()), bool(mask[-2:].any())


def gather(track: Track, maps: DepthMaps, detections: Sequence[Detections], noise: float) -> Thing | None:
    """None if too little of it has depth."""

    def worth(sighting: Sighting) -> float:
        mask = detections[sighting[0]].masks[sighting[1]]
        return float(mask.sum() * 0.4 ** sum(_at_border(mask)))

    track = sorted(track, key=worth, reverse=True)
    views = [view for view, _ in track]
    masks = np.array([detections[view].masks[row] for view, row in track])
    own, whole = maps[views], torch.from_numpy(masks).to(maps.depth.device)
    inner = erode(whole, _EROSION) & (own.depth > 0)
    points = maps.points[views][inner]
    points = points[:: len(points) // (3 * MAX_POINTS) + 1]
    pixels, beyond, inside = own.compare(points)
    in_mask = whole.flatten(1).gather(1, pixels) & inside
    judges = in_mask | (inside & ~(beyond < -HIDDEN * noise))
    cloud = points[in_mask.sum(dim=0) >= _AGREEMENT * judges.sum(dim=0)].double().cpu().numpy()
    if len(cloud) < _MIN_POINTS or len(cloud := thinned(_main_pieces(cloud))) < _MIN_POINTS:
        return None

    _, beyond, inside = maps.compare(points.new_tensor(thinned(cloud, 200)))
    looking = ((inside & ~(beyond < -HIDDEN * noise)).float().mean(dim=1) > 0.5).cpu().numpy()
    looking[views] = True
    weights = np.sqrt([worth(sighting) + 1 for sighting in track])
    names = np.average([detections[view].names[row] for view, row in track], axis=0, weights=weights)
    detected = np.sum([detections[view].detected[row] for view, row in track], axis=0) / max(len(set(views)), 2)
    cut_top, cut_side, _ = np.all([_at_border(mask) for mask in masks], axis=0).tolist()
    # Two views cannot outvote each other's errors.
    blur = noise * float(own.depth[inner].median()) * (2 if len(set(views)) <= 2 else 1)
    rays = cloud.mean(axis=0) - own.positions.double().cpu().numpy()
    sight = np.mean(rays / np.linalg.norm(rays, axis=1, keepdims=True), axis=0)
    return Thing(
        track, cloud, names, np.minimum(detected, 1), len(set(views)) / looking.sum(), cut_top, cut_side, blur, sight
    )


def joined(first: Thing, second: Thing) -> Thing:
    """Two parts as one thing. The first has the last word on what it is."""
    return replace(
        first,
        track=[*first.track, *second.track],
        points=thinned(np.vstack([first.points, second.points])),
        cut_side=first.cut_side or second.cut_side,
    )
