"""What the masks of one standpoint show: each piece of furniture once, and the floor, the walls and the ceiling."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
from scipy import ndimage
from scipy.special import log_softmax

from sim_export.pose import Array
from vipscene_core.catalogue import Category
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.detections import Detections, Masks, Recogniser
from vipscene_core.perception.classification.labelling import appearance, are_kin
from vipscene_core.perception.segmentation.instances import worth
from vipscene_core.perception.segmentation.tracking import Tracker
from vipscene_core.reconstruction.views import View, depth_maps, pixel_rays
from vipscene_core.runtime.progress import Progress

_MIN_AREA, _MIN_DETECTED_AREA = 0.004, 0.001  # of a picture
_MIN_HOLE, _MOST_HOLES = 0.012, 8  # the same for a hole between masks, and how many get a look
_DETECTED = 0.6
_CLOSE_LOOKS, _CLOSE_WEIGHT = 40, 0.75  # a whole view's name for a mask is often its neighbour's
# The probabilities from which a region is furniture. A wall or floor is often named for what stands before it.
_DETECTED_FURNITURE, _FURNITURE, _CUT_FURNITURE = 0.5, 0.75, 0.96
_COMPACT = 0.82  # of its convex hull
PART = 0.7  # the share of a part that lies in its whole
_BORDER = 4  # pixels: a mask that comes nearer to an image's edge runs out of it
_SPECK = 0.04  # of a mask: a smaller piece of it is noise
_SAME_REGION = 0.8  # IoU
_SPHERE_NOISE = 0.1  # for the tracker: so much that nothing on one sphere hides anything else
_CRACK = 7  # pixels: a narrower gap between masks is no hole
_OVERLAPPING = 0.5  # the least cosine between the axes of two views that may share a mask
_TOUCHING = 2  # pixels between two parts


@dataclass(frozen=True, eq=False)
class Region:
    masks: Masks
    """(views, h, w): empty in a view that did not find it."""
    names: Array
    detected: Array

    @cached_property
    def odds(self) -> Array:
        """(labels,): probabilities."""
        return np.exp(appearance(self))

    def chance(self, labels: Sequence[str]) -> float:
        return float(self.odds @ label_set().among(labels))

    @cached_property
    def kind(self) -> Category:
        """If it is furniture."""
        kinds = label_set().objects
        return kinds[int(self.odds[: len(kinds)].argmax())]

    @property
    def is_detected(self) -> bool:
        return bool(self.detected.max() > _DETECTED)

    @property
    def is_furniture(self) -> bool:
        needed = _DETECTED_FURNITURE if self.is_detected else _CUT_FURNITURE if self.is_cut else _FURNITURE
        return self.kind.collides and bool(self.odds[: len(label_set().objects)].sum() > needed)

    @cached_property
    def is_cut(self) -> bool:
        """Whether it runs out of every picture that shows it, as floors and walls do."""
        inner = self.masks[:, _BORDER:-_BORDER, _BORDER:-_BORDER].sum(axis=(1, 2))
        return not np.any((inner == self.masks.sum(axis=(1, 2))) & (inner > 0))

    @cached_property
    def area(self) -> float:
        """The share of its best picture."""
        return float(self.masks.mean(axis=(1, 2)).max())

    @cached_property
    def hulls(self) -> Masks:
        hulls = np.zeros(self.masks.shape, np.uint8)
        for mask, hull in zip(self.masks, hulls, strict=True):
            if mask.any():
                cv2.fillConvexPoly(hull, cv2.convexHull(cv2.findNonZero(mask.view(np.uint8))), (1,))
        return hulls.view(bool)

    @property
    def is_compact(self) -> bool:
        """If not, it runs round the things before it."""
        return bool(self.masks.sum() > _COMPACT * self.hulls.sum())

    def grown(self, pixels: int) -> Masks:
        return np.array([cv2.dilate(mask.view(np.uint8), np.ones((2 * pixels + 1,) * 2)) for mask in self.masks]) > 0


def _solid(mask: Masks) -> Masks:
    """Without the specks that a segmenter strews about."""
    _, pieces, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    sizes = stats[:, cv2.CC_STAT_AREA]
    return mask & (sizes > _SPECK * mask.sum())[pieces]


def regions_of(
    views: Sequence[View],
    found: Sequence[Detections],
    recogniser: Recogniser,
    tracker: Tracker,
    device: str,
    progress: Progress,
) -> list[Region]:
    """The largest first. From one spot every depth is as good as another for telling which masks are the same."""
    sphere = [replace(v, depth=1 / np.linalg.norm(r, axis=2)) for v, r in zip(views, pixel_rays(views), strict=True)]
    if len(views) > 1:
        tracks = tracker([view.rgb for view in views], depth_maps(sphere, device), found, _SPHERE_NOISE, progress)
    else:
        tracks = [[(0, row)] for row in range(len(found[0].masks))]
    regions: list[Region] = []
    for track in tracks:
        masks = np.zeros((len(views), *views[0].depth.shape), bool)
        for view, row in track:
            masks[view] |= _solid(found[view].masks[row])
        names = log_softmax(np.mean([found[view].names[row] for view, row in track], axis=0))
        region = Region(masks, names, np.max([found[view].detected[row] for view, row in track], axis=0))
        is_new = all((masks & other.masks).sum() < _SAME_REGION * (masks | other.masks).sum() for other in regions)
        if is_new and region.area > (_MIN_DETECTED_AREA if region.is_detected else _MIN_AREA):
            regions.append(region)
    regions.sort(key=lambda region: -region.area)
    sure = [region for region in regions if region.is_detected and region.is_furniture]
    doubtful = [row for row, region in enumerate(regions) if not any(_is_within(region, each) for each in sure)]
    for done, row in enumerate(doubtful[:_CLOSE_LOOKS]):
        progress("name", done / len(doubtful))
        names = (
            _CLOSE_WEIGHT * _close_look(views, regions[row].masks, recogniser)
            + (1 - _CLOSE_WEIGHT) * regions[row].names
        )
        regions[row] = replace(regions[row], names=log_softmax(names))
    return regions


def _close_look(views: Sequence[View], masks: Masks, recogniser: Recogniser) -> Array:
    view = int(np.argmax([worth(mask) for mask in masks]))
    return recogniser.name(views[view].rgb, masks[view])


def missed_in(views: Sequence[View], claimed: Masks, recogniser: Recogniser, progress: Progress) -> list[Region]:
    """Furniture with no mask, by the compact holes that it leaves among the others. Each is in one view."""
    holes, nothing = [], np.zeros(len(label_set().labels))
    for view, taken in enumerate(claimed):
        pieces = ndimage.label(ndimage.binary_opening(~taken, np.ones((_CRACK, _CRACK))))[0]
        for number in np.flatnonzero(np.bincount(pieces.ravel())[1:] > _MIN_HOLE * taken.size) + 1:
            masks = np.zeros_like(claimed)
            masks[view] = ndimage.binary_fill_holes(pieces == number)
            holes.append(Region(masks, nothing, nothing))
    named = []
    for hole in sorted((each for each in holes if each.is_compact), key=lambda each: -each.area)[:_MOST_HOLES]:
        progress("name", 1.0)
        named.append(replace(hole, names=_close_look(views, hole.masks, recogniser)))
    return [region for region in named if region.is_furniture]


def in_all(views: Sequence[View], region: Region) -> Region:
    """With its mask carried into the views that did not find it. From one spot, that is a homography."""
    to_pixels = [
        (view.intrinsics - [[0, 0, 0.5], [0, 0, 0.5], [0, 0, 0]]) @ view.world_from_camera[:3, :3].T for view in views
    ]
    masks, found = region.masks.copy(), region.masks.any(axis=(1, 2))
    for source, target in itertools.product(np.flatnonzero(found).tolist(), np.flatnonzero(~found).tolist()):
        if views[source].world_from_camera[:3, 2] @ views[target].world_from_camera[:3, 2] > _OVERLAPPING:
            warp, mask = to_pixels[target] @ np.linalg.inv(to_pixels[source]), region.masks[source].view(np.uint8)
            masks[target] |= cv2.warpPerspective(mask, warp, mask.shape[::-1], flags=cv2.INTER_NEAREST) > 0
    return replace(region, masks=masks)


def _is_within(part: Region, whole: Region) -> bool:
    return bool((part.masks & whole.masks).sum() > PART * part.masks[whole.masks.any(axis=(1, 2))].sum() > 0)


def _belongs(part: Region, whole: Region) -> bool:
    """As a drawer to its chest, or a door to the next one."""
    if not are_kin(part.kind, whole.kind):
        return not part.is_detected and _is_within(part, whole)
    if whole.is_detected:
        return bool((part.masks & whole.hulls).sum() > PART * part.masks.sum())
    return bool((part.grown(_TOUCHING) & whole.masks).any())


def furniture_among(regions: Sequence[Region]) -> list[Region]:
    """Each piece with its parts."""
    wholes: list[Region] = []
    for region in sorted(regions, key=lambda each: not each.is_detected):
        row = next((row for row, whole in enumerate(wholes) if _belongs(region, whole)), None)
        if row is None:
            wholes.append(region)
        else:
            wholes[row] = replace(wholes[row], masks=wholes[row].masks | region.masks)
    return wholes
