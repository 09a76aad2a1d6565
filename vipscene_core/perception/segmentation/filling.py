"""Depth for what the detector is sure of and the sensor is blind to: black chairs, screens, glossy tables."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy import ndimage

from sim_export.pose import Array
from vipscene_core.catalogue import Category
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR
from vipscene_core.model.detections import Detections, Masks
from vipscene_core.perception.segmentation.instances import at_border
from vipscene_core.reconstruction.views import View, pixel_rays

_SURE = 0.9  # the detector's score
_BLIND = 0.2  # a mask with less than this share of depth gets the rest guessed
_USUAL = 2.0  # the ratio of a kind's greatest height to its least, up to which its height gives a distance
_MIN_PIXELS = 150
_LOOKING_DOWN = 0.12  # the least slope of a ray whose meeting with a level gives a distance
_GLOSSY = 0.5  # and a table with less than this gets a level top
_LEG = 4  # pixels: half the width of what is no part of that
_RIM = 4  # pixels


def _standing(kind: Category, rays: Array, eye: float, is_cut: bool) -> float | None:
    """Its distance along the floor: from its foot, if that gives it a likely height, or else from its top."""
    foot, top = np.percentile(rays[:, 2] / np.hypot(rays[:, 0], rays[:, 1]), (0.5, 99.5))
    if not is_cut and foot < -_LOOKING_DOWN:
        distance = -eye / foot + kind.size[0] / 3
        if kind.min_size[2] < eye + top * distance < kind.max_size[2]:
            return float(distance)
    return float((kind.size[2] - eye) / top) if top < -_LOOKING_DOWN and eye > kind.max_size[2] else None


def _level_top(view: View, mask: Masks, kind: Category, rays: Array) -> Array:
    """Where its rays meet its top, at the height that the measured part has, or else the usual one."""
    eye, depths = view.position[2], view.depth[mask]
    heights = (eye + rays[:, 2] * depths)[depths > 0]
    heights = heights[(heights > kind.min_size[2]) & (heights < kind.max_size[2])]
    top = float(np.median(heights)) if len(heights) > _MIN_PIXELS else kind.size[2]
    is_top = ndimage.binary_opening(mask, iterations=_LEG)[mask] & (rays[:, 2] < -_LOOKING_DOWN) & (eye > top)
    return np.where(is_top, (top - eye) / np.minimum(rays[:, 2], -_LOOKING_DOWN), 0)


def _guess(view: View, mask: Masks, kind: Category, rays: Array) -> Array | float | None:
    known = np.mean(view.depth[mask] > 0)
    if kind.name in label_set().having("sat_at") and kind.name in label_set().having("hollow"):
        return _level_top(view, mask, kind, rays) if known < _GLOSSY else None
    if known >= _BLIND:
        return None
    if kind.supports[0] == FLOOR:
        if kind.max_size[2] > _USUAL * kind.min_size[2]:
            return None
        cut_top, _, cut_foot = at_border(mask)
        distance = None if cut_top else _standing(kind, rays, view.position[2], cut_foot)
        return distance and distance / np.hypot(rays[:, 0], rays[:, 1])
    rim = view.depth[ndimage.binary_dilation(mask, iterations=_RIM) & ~mask]
    return float(np.percentile(rim[rim > 0], 30)) if np.mean(rim > 0) > _BLIND else None


def filled(view: View, found: Detections) -> View:
    """The view is upright, and roughly in metres."""
    kinds, depth = label_set().objects, view.depth.copy()
    rays = pixel_rays([view])[0]
    for mask, names, detected in zip(found.masks, found.names, found.detected[:, : len(kinds)], strict=True):
        if detected.max() > _SURE and mask.sum() > _MIN_PIXELS:
            kind = kinds[int((np.exp(names[: len(kinds)]) * (detected > _SURE)).argmax())]
            if (guess := _guess(view, mask, kind, rays[mask])) is not None:
                depth[mask] = np.where(depth[mask] > 0, depth[mask], guess)
    return replace(view, depth=depth)
