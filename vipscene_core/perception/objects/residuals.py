"""What stands in the room and no object explains. Masks miss open shelves, low cabinets and things with no name."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np
import shapely
from scipy import ndimage
from scipy.special import log_softmax

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import CEILING, FLOOR, WALL
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.detections import Masks, Recogniser
from vipscene_core.perception.cloud import CELL, Cloud
from vipscene_core.perception.extent import measure, straight_parts
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.segmentation.instances import Instance, coloured, outlined, pieces, worth
from vipscene_core.perception.segmentation.tracking import HIDDEN
from vipscene_core.perception.survey import Survey

_OFF_FLOOR, _OFF_WALL, _OFF_BOX, _OFF_CEILING = 0.08, 0.08, 0.03, 0.25  # metres, besides a point's own error
_SLIP = 8  # times its error: a point no further from a wall or the floor belongs to that, if its mask does
_MIN_AREA = 0.1  # square metres of surface
_MIN_SIDE = 0.2  # metres
_WELL_SHOWN, _GLIMPSE = 0.01, 0.6  # with less than this share of a picture, its looks weigh only so much
_FEWEST = 10  # points
_MOST = 8  # each costs two closer looks
_SAME_MASK = 0.4  # IoU
_BUILDING, _NO_BUILDING = (WALL, FLOOR, CEILING), 3.0  # labels, and the log-odds against them for what has a body


def _passing(seen: Survey) -> Array:
    """(looks, pixels): whether a mask calls it a person, a pet or a curtain."""
    chosen = label_set().among(label_set().having("transient"))
    likely = (np.maximum(np.exp(found.names) @ chosen, found.detected @ chosen) for found in seen.detections)
    return np.array(
        [found.masks[p > 0.5].any(axis=0).ravel() for found, p in zip(seen.detections, likely, strict=True)]
    )


def _building(seen: Survey, room: Outline) -> Array:
    """(looks, pixels): whether the smallest mask over each pixel lies mostly in a wall or the floor."""
    maps = []
    for view, found in zip(seen.looked, seen.detections, strict=True):
        points, depth = (each[view, ::3, ::3].cpu().numpy() for each in (seen.maps.points, seen.maps.depth))
        gap = np.minimum(room.clearance(points[depth > 0]), points[depth > 0, 2])
        is_flush = gap < 0.03 + 2 * seen.noise * depth[depth > 0]
        flush = np.zeros(found.masks.shape[1:], bool)
        for mask in sorted(found.masks, key=np.count_nonzero, reverse=True):
            flush[mask] = 2 * np.count_nonzero(own := is_flush[mask[::3, ::3][depth > 0]]) > len(own)
        maps.append(flush.ravel())
    return np.array(maps)


def _unexplained(seen: Survey, room: Outline, ceiling: float, boxes: Sequence[OrientedBox]) -> Cloud:
    cloud = seen.cloud
    heights = cloud.points[:, 2]
    cloud = cloud[(heights > _OFF_FLOOR + cloud.error) & (heights < ceiling - _OFF_CEILING)]
    cloud = cloud[shapely.contains_xy(room.polygon.buffer(-_OFF_WALL), cloud.points[:, :2])]
    cloud = cloud[room.clearance(cloud.points) > _OFF_WALL + 1.5 * cloud.error]
    for box in boxes:
        cloud = cloud[~box.holds(cloud.points, _OFF_BOX + 1.5 * cloud.error[:, None])]
    # What other views saw through has moved, or is a slip of the depth.
    pixels, beyond, _ = seen.compare(cloud.points)
    there, margin = np.abs(beyond) < HIDDEN / 2 * seen.noise, HIDDEN * seen.noise
    steady = (there.sum(axis=0) >= min(2, len(seen.views))) & (there.sum(axis=0) > (beyond > margin).sum(axis=0) / 2)

    def votes(maps: Array) -> Array:
        return (np.take_along_axis(maps, pixels[seen.looked], axis=1) * there[seen.looked]).sum(axis=0)

    half = there[seen.looked].sum(axis=0) / 2
    may_be_slip = np.minimum(room.clearance(cloud.points), cloud.points[:, 2]) < _SLIP * cloud.error
    return cloud[steady & (votes(_passing(seen)) <= half) & ~(may_be_slip & (votes(_building(seen, room)) >= half))]


def _has_body(points: Array) -> bool:
    """Whether it is upright and broad, or else a top."""
    size = measure(points).size
    return bool(np.sort(size)[1] > _MIN_SIDE and size[:2].max() > _MIN_SIDE)


def _masks(seen: Survey, points: Array) -> dict[int, Masks]:
    """Where each view shows the points, the best view first."""
    pixels, beyond, inside = seen.compare(points)
    shown = inside & ~(beyond < -HIDDEN * seen.noise)
    masks = {}
    for index in np.flatnonzero(shown.mean(axis=1) > 0.4 * shown.mean(axis=1).max()).tolist():
        view = seen.views[index]
        dots = np.zeros(view.depth.shape, np.uint8)
        dots.flat[pixels[index, shown[index]]] = 1
        gap = round(2 * CELL * view.intrinsics[0, 0] / np.linalg.norm(points.mean(axis=0) - view.position))
        masks[index] = ndimage.binary_fill_holes(cv2.morphologyEx(dots, cv2.MORPH_CLOSE, np.ones((gap | 1,) * 2)))
    return dict(sorted(masks.items(), key=lambda pair: -worth(pair[1])))


def unnamed(seen: Survey, points: Array) -> Instance | None:
    """Some of the cloud as a thing of which the models have said nothing. None if too little of it shows."""
    if len(points) < _FEWEST or not (masks := _masks(seen, points)):
        return None
    silence = label_set().among([])
    return coloured(outlined(points, masks, seen.maps, seen.noise, log_softmax(silence), silence, 1.0), seen.views)


def _detections_of(instance: Instance, seen: Survey) -> Array:
    """(labels,): the detector's support, from its masks that are mostly the instance's."""
    votes = []
    for view, found in zip(seen.looked, seen.detections, strict=True):
        if (own := instance.view_masks.get(view)) is not None:
            shared = found.masks[:, own].sum(axis=1)
            is_same = shared > _SAME_MASK * (found.masks.sum(axis=(1, 2)) + own.sum() - shared)
            votes.append(found.detected[is_same].max(axis=0, initial=0))
    return np.asarray(np.sum([instance.detected, *votes], axis=0) / max(len(votes), 2))


def _named(instance: Instance, seen: Survey, recogniser: Recogniser) -> Instance:
    """By close looks from two sides. It stands clear of the building, which a plain face from near by resembles."""
    views = list(instance.view_masks)[: len(instance.view_masks) // 2 + 1]
    furthest = max(views, key=lambda view: math.dist(seen.eyes[view], seen.eyes[views[0]]))
    looks = []
    for view in dict.fromkeys((views[0], furthest)):
        mask = instance.view_masks[view]
        weight = _GLIMPSE if worth(mask) < _WELL_SHOWN * mask.size else 1
        looks.append(weight * recogniser.name(seen.views[view].rgb, mask))
    has_body = instance.extent.size[:2].min() > _MIN_SIDE + 2 * instance.depth_error
    names = np.mean(looks, axis=0) - _NO_BUILDING * has_body * label_set().among(_BUILDING)
    return replace(instance, names=log_softmax(names), detected=_detections_of(instance, seen))


def residual_instances(
    seen: Survey, room: Outline, ceiling: float, boxes: Sequence[OrientedBox], recogniser: Recogniser
) -> Iterator[Instance]:
    """The largest clusters of surface outside all `boxes`."""
    points = _unexplained(seen, room, ceiling, boxes).points
    if len(points) * CELL**2 < _MIN_AREA:
        return
    owners = pieces(points)
    large = np.flatnonzero(np.bincount(owners)[1:] * CELL**2 > _MIN_AREA) + 1
    wholes = (points[owners == owner] for owner in large)
    parts = (part for whole in wholes for part in straight_parts(whole, measure(whole).yaw))
    clusters = (part for part in parts if len(part) * CELL**2 > _MIN_AREA)
    for cluster in sorted(filter(_has_body, clusters), key=len, reverse=True)[:_MOST]:
        if instance := unnamed(seen, cluster):
            yield _named(instance, seen, recogniser)
