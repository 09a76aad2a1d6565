"""What becomes of a leftover that has no name: the rest of an object beside it, or a plain obstacle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from vipscene_core import catalogue
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR, SURFACE
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.perception.classification.labelling import MIN_CONFIDENCE, LabelledInstance, are_kin, resemblance
from vipscene_core.perception.cloud import CELL
from vipscene_core.perception.extent import around, in_any, straight_parts
from vipscene_core.perception.fit.layout_fit import FittedObject
from vipscene_core.perception.objects.proposals import is_explained
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.segmentation.instances import Instance, joined, main_pieces

SURE = 0.7
"""The confidence from which a thing is an object of its own, and no part of its neighbour."""
_LOOKS = 0.45  # the probability by its looks alone that it needs besides
_TOUCHING, _LEVEL = 0.12, 0.1  # metres, besides the depths' error
_SPREAD = 0.5  # of an object's side, that its rest must run along
_MIN_WIDTH, _MIN_HEIGHT = 0.3, 0.3  # metres: what is smaller is more often noise than an obstacle
_FOOT, _HIDDEN_FOOT = 0.3, 0.9  # metres up to which it may begin, over floor that was seen and floor that was not
_SMEAR = 3.0  # times the depths' error
_DENSE = 0.5  # of its box's largest face, that must have been seen
_THINNEST = 0.15  # metres


def _is_sure(rest: LabelledInstance) -> bool:
    """By its looks too, since any piece of furniture has the size of something."""
    return rest.confidence > SURE and resemblance(rest.instance, rest.category) > _LOOKS


def _continues(rest: LabelledInstance, whole: FittedObject) -> bool:
    box, kind, slack = whole.box, whole.labelled.category, 2 * rest.instance.depth_error
    part = around(rest.instance.points, box.yaw)
    if (
        not kind.collides
        or kind.name in label_set().having("round")
        or box.footprint.distance(part.footprint) > _TOUCHING + slack
    ):
        return False
    size = np.maximum(box.high, part.high) - np.minimum(box.low, part.low) - slack
    if (np.sort(size[:2]) > np.sort(kind.max_size[:2])).any() or size[2] > kind.max_size[2]:
        return False
    longer, spread = size - box.size > _LEVEL, part.size / box.size
    if longer[2] and not longer[:2].any():  # an upper half gives it a more usual height
        is_more_usual = abs(np.log(size[2] / kind.size[2])) < abs(np.log(box.size[2] / kind.size[2]))
        return bool(is_more_usual and spread[:2].max() > _SPREAD and rest.support != SURFACE)
    if _is_sure(rest) and not are_kin(rest.category, kind):
        return False
    longer[2] &= kind.name not in label_set().having("high_backed")
    if longer.sum() != 1 or longer[2]:
        return not longer.any()
    return bool(spread[int(longer[0])] > _SPREAD and box.high[2] - part.high[2] < 2 * _LEVEL + slack)


def absorbed(
    rest: LabelledInstance, placed: Sequence[FittedObject]
) -> tuple[LabelledInstance, LabelledInstance] | None:
    """The object whose box the leftover lengthens, and that object with it."""
    whole = next((each.labelled for each in placed if _continues(rest, each)), None)
    return None if whole is None else (whole, replace(whole, instance=joined(whole.instance, rest.instance)))


def is_fringe(rest: LabelledInstance, placed: Sequence[FittedObject]) -> bool:
    """Whether it is only the depths' smear around other objects."""
    return not _is_sure(rest) and is_explained(rest.instance.points, placed, _SMEAR * rest.instance.depth_error)


def _is_solid(instance: Instance) -> bool:
    is_dense = len(instance.points) * CELL**2 > _DENSE * np.sort(instance.extent.size)[1:].prod()
    return bool(is_dense and np.exp(instance.names) @ label_set().among(label_set().having("no_obstacle")) < 0.5)


def _plain_box(instance: Instance) -> FittedObject:
    """Without the depths' smear."""
    extent = instance.extent
    sides = np.maximum(extent.size[:2] - instance.smear(extent.yaw), _THINNEST)
    box = OrientedBox.at(extent.centre, extent.yaw, (*sides, extent.top))[0]
    return FittedObject(
        LabelledInstance(instance, catalogue.categories()[catalogue.UNKNOWN], FLOOR, MIN_CONFIDENCE), box
    )


def obstacles(instance: Instance, placed: Sequence[FittedObject], room: Outline) -> list[FittedObject]:
    """Boxes round what no object holds of it, if it stands in the room and is large enough to matter to a robot."""
    extent, error = instance.extent, instance.depth_error
    stands = extent.bottom < (_FOOT if instance.open_below > 0.5 else _HIDDEN_FOOT) + error
    # What lies over a piece of furniture rests on it, and is in no robot's way.
    standing = (each.box for each in placed if each.labelled.support == FLOOR and each.labelled.category.collides)
    solid = (box.spanning(0, extent.top) for box in standing)
    points = instance.points[shapely.contains_xy(room.polygon, instance.points[:, :2])]
    points = main_pieces(points[~in_any(solid, points, error)])
    if not stands or points is None or not _is_solid(instance):
        return []
    parts = (replace(instance, points=part) for part in straight_parts(points, extent.yaw))
    large = (e for e in parts if e.extent.size[:2].max() > _MIN_WIDTH + 2 * error and e.extent.top > _MIN_HEIGHT)
    return [_plain_box(each) for each in large]
