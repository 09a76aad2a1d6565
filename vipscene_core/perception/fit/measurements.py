"""What the views measured of one instance, in the form that the objective takes."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy import ndimage
from torch import Tensor

from sim_export.pose import Array
from vipscene_core.layout import FLOOR
from vipscene_core.model.detections import Masks
from vipscene_core.perception.classification.labelling import LabelledInstance
from vipscene_core.perception.classification.size_likelihood import has_worktop
from vipscene_core.perception.segmentation.instances import BORDER, Instance, thinned
from vipscene_core.perception.segmentation.tracking import HIDDEN
from vipscene_core.perception.survey import Survey
from vipscene_core.reconstruction.views import View

_POINTS, _VIEWS = 128, 6
_ENDS = ((-1, 0), (1, 0), (0, -1), (0, 1))  # of a mask, as steps in x and y: left, right, top and bottom
_STRAY = 0.5  # per cent of a mask's pixels, left out at each end
_BAND, _LOOK_PAST = 3, 4  # pixels: of a mask's end, and beyond it
_PLANE_ERROR, _PER_DEPTH_ERROR = 0.008, 0.5  # radians, and what the poses add, as a share of the depths' error
_UNSURE_END = 0.3  # the weight of an end beyond which the surface has no depth, or runs on
_FOOT = 0.15  # metres above the floor
_LEAST_OWN = 0.6  # the share of a mask that must be the instance's, for its ends to say anything
_LEAST_VOTE = 0.7  # views
_CELLS = (20, 20, 10)
_LEAST_MARGIN = 0.25  # metres round the cloud, in which emptiness is known
_EMPTINESS_VIEWS = 24


def _is_own(view: View, mask: Masks, labelled: LabelledInstance, points: Array) -> bool:
    """Whether the mask shows this instance alone. One that runs round a corner, or took in a wall, does not."""
    instance, measured = labelled.instance, points[mask & (view.depth > 0)][::4]
    margin = _FOOT + 3 * instance.depth_error
    return not len(measured) or bool(instance.extent.holds(measured, margin).mean() > _LEAST_OWN)


def _mask_ends(view: View, mask: Masks, points: Array, noise: float) -> Iterator[tuple[Array, tuple[float, ...]]]:
    """For each end of a mask: the plane through it and the camera, and its weights as in `Measurements`."""
    pixels, limits = np.argwhere(mask)[:, ::-1], np.array(mask.shape[::-1])
    border = BORDER * limits.max()
    is_cut = bool((pixels < border).any() or (pixels >= limits - border).any())
    for step in np.array(_ENDS):
        end = np.percentile(pixels @ step, 100 - _STRAY)
        band = pixels[pixels @ step > end - _BAND]
        past = band + _LOOK_PAST * step
        at_border = ((past < border) | (past >= limits - border)).any()
        within, without = (tuple(each.clip(0, limits - 1).T[::-1]) for each in (band - _BAND * step, past))
        inner, outer = view.depth[within], view.depth[without]
        ratio = np.median(outer[outer > 0]) / np.median(inner[inner > 0]) - 1 if inner.any() and outer.any() else 0.0
        ends = 0.0 if at_border or ratio < -HIDDEN / 2 * noise else 1.0 if ratio > HIDDEN / 2 * noise else _UNSURE_END
        # The image shows only part of an object that it cuts, and the rest may reach further.
        ends *= _UNSURE_END if is_cut else 1.0
        below = points[without][outer > 0, 2]
        is_foot = not (at_border or is_cut) and step[1] > 0 and len(below) > 0 and np.median(below) < _FOOT
        is_foot = is_foot and (not inner.any() or np.median(points[within][inner > 0, 2]) < 2 * _FOOT)
        normal = view.world_from_camera[:3, :3] @ view.intrinsics.T @ (*step, -end - 0.5 * (1 + step.sum()))
        normal /= np.linalg.norm(normal)
        yield np.r_[normal, -normal @ view.position], (1.0, ends, float(is_foot))


def _planes(labelled: LabelledInstance, seen: Survey) -> dict[str, Array]:
    instance, count = labelled.instance, _VIEWS * len(_ENDS)
    planes, errors, weights = np.zeros((count, 4)), np.zeros(count), np.zeros((count, 3))
    row = 0
    for index, mask in list(instance.view_masks.items())[:_VIEWS]:
        view, points = seen.views[index], seen.maps.points[index].cpu().numpy()
        if has_worktop(labelled.category):  # what stands on it is in its mask, and no part of it
            mask = mask & ~((view.depth > 0) & (points[..., 2] > labelled.top + _FOOT / 2))
        if mask.any() and _is_own(view, mask, labelled, points):
            distance = np.linalg.norm(instance.extent.centroid - view.position)
            for planes[row], weights[row] in _mask_ends(view, mask, points, seen.noise):
                errors[row] = _PLANE_ERROR * distance + _PER_DEPTH_ERROR * instance.depth_error
                row += 1
    weights[:, 2] *= labelled.support == FLOOR
    # The views of one object share their errors, so that each counts for less.
    return {"planes": planes, "plane_error": errors, "plane_weights": weights / np.sqrt(max(row / len(_ENDS), 1))}


def _off_masks(instance: Instance, places: Tensor, seen: Survey) -> np.ndarray:
    """(n,): whether most of its views that have a place in plain sight show something else there."""
    views = list(instance.view_masks)[:_VIEWS]
    pixels, beyond, inside = (each.cpu().numpy() for each in seen.maps[views].compare(places))
    on_mask = np.array([instance.view_masks[view].ravel()[where] for view, where in zip(views, pixels, strict=True)])
    # Where there is no depth, something may be in front.
    in_sight = np.where(np.isnan(beyond), _UNSURE_END * inside, beyond > -HIDDEN / 2 * seen.noise)
    return np.asarray((in_sight * ~on_mask).sum(axis=0) > (inside & on_mask).sum(axis=0) + _LEAST_VOTE)


def _emptiness(labelled: LabelledInstance, seen: Survey) -> dict[str, Array]:
    """Distance transforms of the space round it that most views saw through, and of that outside its masks."""
    instance, usual = labelled.instance, np.array(labelled.category.size)
    growth = np.maximum([*[usual[:2].max() - instance.extent.size[:2].min()] * 2, usual[2] / 2], _LEAST_MARGIN)
    first, last = instance.points.min(axis=0) - growth, instance.points.max(axis=0) + growth
    first[2] = 0 if labelled.support == FLOOR else max(first[2], 0)
    last[2] = max(last[2], first[2] + usual[2])
    cell = (last - first) / np.subtract(_CELLS, 1)
    places = seen.maps.depth.new_tensor(first + cell * np.indices(_CELLS).reshape(3, -1).T)
    shown = seen.maps.project(seen.maps.depth.new_tensor(thinned(instance.points, 16)))[2].sum(dim=1).cpu().numpy()
    best = np.argsort(-shown, kind="stable")[:_EMPTINESS_VIEWS].tolist()
    beyond, margin = seen.maps[best].compare(places)[1], HIDDEN / 2 * seen.noise
    is_empty = ((beyond > margin).sum(dim=0) > (beyond.abs() < margin).sum(dim=0)).cpu().numpy().reshape(_CELLS)
    own = tuple(np.rint((instance.points - first) / cell).clip(0, np.subtract(_CELLS, 1)).astype(int).T)
    fields = []
    for excluded in (is_empty, _off_masks(instance, places, seen).reshape(_CELLS)):
        excluded[own] = False
        deep = ndimage.distance_transform_edt(excluded, sampling=cell)
        fields.append(np.maximum(deep - cell.min() / 2, 0).T)
    return {"emptiness": np.array(fields), "emptiness_bounds": np.array([first, last])}


def measurements_of(labelled: LabelledInstance, seen: Survey) -> dict[str, Array]:
    """One object's row of each field of `Measurements`."""
    instance = labelled.instance
    points = np.resize(thinned(instance.points, _POINTS), (_POINTS, 3))
    if has_worktop(labelled.category):
        points[:, 2] = np.minimum(points[:, 2], labelled.top)
    if not labelled.category.collides and labelled.support == FLOOR:
        points[:, 2] = 0  # a rug's thickness is lost in the noise
    return {
        "points": points,
        "point_error": np.array(instance.depth_error),
        "cameras": np.resize(seen.eyes[list(instance.view_masks)], (_VIEWS, 3)),
        **_planes(labelled, seen),
        **_emptiness(labelled, seen),
    }
