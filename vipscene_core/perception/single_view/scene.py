"""Depth maps for views that have none, drawn from a room of boxes that is fitted to their masks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL
from vipscene_core.model.detections import Detections, Masks, Recogniser
from vipscene_core.perception.room.scale import USUAL_CAMERA_HEIGHT
from vipscene_core.perception.segmentation.tracking import Tracker
from vipscene_core.perception.single_view import shell as shells
from vipscene_core.perception.single_view.blocks import Block
from vipscene_core.perception.single_view.regions import (
    Region,
    furniture_among,
    in_all,
    missed_in,
    regions_of,
)
from vipscene_core.perception.single_view.registration import moved
from vipscene_core.perception.single_view.standing import Setting, Silhouette, stand
from vipscene_core.reconstruction.views import View, pixel_rays
from vipscene_core.runtime.progress import Progress

_MOST = 24  # boxes that are fitted
_MISFIT, _DETECTED_MISFIT = 13.0, 30.0  # the cost from which a mask is not what it is called
_HIDING, _UNCLAIMED = 0.05, 0.5  # how much it counts that a box covers nearer furniture, and pixels with no mask
_EYE_SPREAD, _HEIGHT_ERROR = 0.15, 0.07  # log ratios: of the camera's height, and of a box's as it is measured
_HIGHEST_FOOT = -0.05  # the slope of the ray to the lowest that shows of something standing
_PIECE = 0.015  # of a picture: a smaller mask may be a drawer or a shelf of something with none
_SET_BACK = 0.15  # metres between a top's edge and what stands on it
_BAND = 6  # pixels under a mask that show what it stands on
_ON_FLOOR, _ON_HOST, _ON_TOP = 0.3, 0.4, 0.3  # of those: on the floor, in furniture's hull, and with furniture's depth
_LIVING = 0.5  # the probability from which a mask is a person or a pet
_RIM = 2  # pixels round furniture, in which a line is its own and not the room's
_STANDOFF, _NEAREST = 0.4, 0.3  # metres: at most from its wall, and at least from the camera, of something raised
_SLANTS = (0.6, 1.6)  # of a hung thing's depth at its middle, between which that of its ends lies


@dataclass(frozen=True, eq=False)
class Sketch:
    """What one standpoint shows, with the floor at 0 and about in metres."""

    views: Sequence[View]
    furniture: Sequence[Region]
    blocks: Mapping[Region, Block]
    """Of the furniture that stands."""


def _foot(region: Region, rays: Array) -> float:
    """The slope of its lowest rays. Of two things on a floor, the one with the steeper foot is nearer."""
    own = rays[region.masks]
    return float(np.percentile(own[:, 2] / np.hypot(own[:, 0], own[:, 1]), 0.5))


def pixels_below(masks: Masks) -> Masks:
    """The pixels just under their lower ends."""
    last = masks.shape[1] - 1 - np.argmax(masks[:, ::-1].any(axis=2), axis=1)
    end = masks & (np.arange(masks.shape[1]) > last[:, None] - _BAND)[..., None]
    shifted = np.zeros_like(end)
    shifted[:, _BAND:] = end[:, :-_BAND]
    return shifted & ~masks


def _stands(region: Region, furniture: Sequence[Region], rays: Array, parts: np.ndarray) -> bool:
    """Whether it is on the floor. What may be elsewhere is told by what shows under it."""
    supports, below = region.kind.supports, pixels_below(region.masks)
    if FLOOR not in supports or _foot(region, rays) > _HIGHEST_FOOT:
        return False
    if len(supports) == 1 or np.sum(parts[below] == shells.ON_FLOOR) > _ON_FLOOR * below.sum():
        return True
    hosts = (other for other in furniture if other.kind.offers and other is not region)
    return supports[0] == FLOOR and not any((other.hulls & below).sum() > _ON_HOST * below.sum() for other in hosts)


def _better_eye(blocks: Sequence[Block], eye: float) -> float:
    """The camera height at which the boxes have their usual heights."""
    spreads = np.array([np.log(b.kind.max_size[2] / b.kind.min_size[2]) / 4 for b in blocks])
    ratios = np.log([USUAL_CAMERA_HEIGHT / eye, *(block.kind.size[2] / block.box.size[2] for block in blocks)])
    weights = 1 / np.r_[_EYE_SPREAD**2, spreads**2 + _HEIGHT_ERROR**2]
    weights /= 1 + ratios**2 * weights / 4
    return eye * float(np.exp(ratios @ weights / weights.sum()))


def _fitted(
    views: Sequence[View], rays: Array, regions: Sequence[Region], eye: float | None, progress: Progress
) -> tuple[Array, np.ndarray, dict[Region, Block], list[Region]]:
    """The shell, the part of it that each pixel shows, the standing furniture from near to far, and the rest."""
    furniture = [region for region in regions if region.is_furniture]
    background = [region for region in regions if not region.is_furniture]
    parts = shells.parts_shown(background, rays)
    standing = [region for region in furniture if _stands(region, furniture, rays, parts)][:_MOST]
    raised = [region for region in furniture if region not in standing and region.kind.supports != (FLOOR,)]
    openness = np.where(parts > 0, 1.0, _UNCLAIMED)
    for region in (*raised, *(each for each in background if each.chance(label_set().having("living")) > _LIVING)):
        openness[region.masks] = _HIDING
    silhouettes = []
    for region in sorted(standing, key=lambda region: _foot(region, rays)):
        silhouettes.append(Silhouette(region, rays, openness))
        openness[region.masks] = _HIDING
    height, walls = eye or USUAL_CAMERA_HEIGHT, np.full(4, 1e3)
    blocks: dict[Region, Block] = {}
    for turn in range(2):
        earlier, blocks = blocks, {}
        for silhouette in silhouettes:
            progress("depth", (turn + len(blocks) / len(silhouettes)) / 2)
            region = silhouette.region
            block = stand(silhouette, Setting(height, walls, list(blocks.values())), earlier.get(region))
            if block.cost < (_DETECTED_MISFIT if region.is_detected else _MISFIT):
                blocks[region] = block
        bare = ~np.any([np.zeros_like(parts), *(region.grown(_RIM) for region in (*blocks, *raised))], axis=0)
        shell = shells.fit_shell(
            rays, parts * bare, shells.level_lines(views, rays, bare), list(blocks.values()), height
        )
        if turn == 0:
            better = eye or _better_eye(list(blocks.values()), height)
            height, walls = better, shell[:4] * better / height
            silhouettes = [each for each in silhouettes if each.region in blocks]
    return shell, parts, blocks, raised


def _raised(region: Region, rays: Array, shell: Array, furnished: Array) -> Array:
    """The depths of something that is not on the floor: flat, parallel to the wall behind it."""
    kind, own = region.kind, rays[region.masks]
    middle = own.mean(axis=0)
    wall = float(shells.meet(np.r_[shell[:4], np.inf, np.inf], middle)[0])
    axis = int(np.argmax(np.abs(middle[:2]) / np.where(middle[:2] > 0, shell[:2], shell[2:4])))
    host = furnished[pixels_below(region.masks)]
    depth = wall - min(kind.size[0], _STANDOFF) / abs(middle[axis])
    if SURFACE in kind.supports and np.sum(host > 0) > _ON_TOP * len(host):
        depth = min(depth, float(np.median(host[host > 0])) + _SET_BACK)
    elif kind.supports[0] != WALL:
        span = np.ptp(own[:, 2] / np.hypot(own[:, 0], own[:, 1])) * np.hypot(*middle[:2])
        depth = min(depth, kind.size[2] / max(span, 1e-3))
    if CEILING in kind.supports:
        depth = min(depth, shell[4] / max(own[:, 2].max(), 1e-3))
    depth = max(depth, _NEAREST)
    slant = (abs(middle[axis]) / np.maximum(np.abs(own[:, axis]), 1e-3)).clip(*_SLANTS)
    return depth * (slant if WALL in kind.supports else np.ones(len(own)))


def _drawn(
    views: Sequence[View], regions: Sequence[Region], eye: float | None, progress: Progress
) -> tuple[list[View], dict[Region, Block]]:
    rays = pixel_rays(views)
    shell, parts, blocks, raised = _fitted(views, rays, regions, eye, progress)
    depth, met = shells.meet(shell, rays)
    depth[(met == shells.ON_FLOOR) & (parts != shells.ON_FLOOR)] = 0
    unclaimed, furnished = parts == shells.UNKNOWN, np.zeros_like(depth)
    for block in blocks.values():  # a headboard that no mask took is no hole through to the wall
        if block.kind.name not in label_set().having("hollow"):
            enter = block.hits(rays[unclaimed])
            depth[unclaimed] = np.where(enter < depth[unclaimed], enter, depth[unclaimed])
    for region in sorted(blocks, key=lambda region: (region.is_detected, -region.area)):
        furnished[region.masks] = blocks[region].depths(rays[region.masks])
    tops = furnished.copy()
    for region in sorted(raised, key=lambda region: -region.area):
        furnished[region.masks] = _raised(region, rays, shell, tops)
    depth = np.where(furnished > 0, furnished, depth).astype(np.float32)
    lifted = np.array([0, 0, shell[5]])
    drawn = [replace(view.moved(np.eye(3), lifted), depth=each) for view, each in zip(views, depth, strict=True)]
    return drawn, {region: moved(block, 0.0, lifted) for region, block in blocks.items()}


def sketch(
    views: Sequence[View],
    found: Sequence[Detections],
    recogniser: Recogniser,
    tracker: Tracker,
    camera_height: float | None,
    device: str,
    progress: Progress,
) -> Sketch:
    regions = regions_of(views, found, recogniser, tracker, device, progress)
    claimed = shells.parts_shown([region for region in regions if not region.is_furniture], pixel_rays(views)) > 0
    for region in regions:  # a piece of what is unexplained belongs to the hole that it lies in
        claimed |= region.masks & (region.is_detected or (region.is_furniture and region.area > _PIECE))
    pieces = [region for region in regions if region.is_furniture] + missed_in(views, claimed, recogniser, progress)
    furniture = furniture_among(sorted((in_all(views, piece) for piece in pieces), key=lambda piece: -piece.area))
    regions = [*furniture, *(region for region in regions if not region.is_furniture)]
    drawn, blocks = _drawn(views, regions, camera_height, progress)
    return Sketch(drawn, furniture, blocks)
