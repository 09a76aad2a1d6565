"""What the room says about a thing. A tall white box beside a bed is a wardrobe, and beside a stove a refrigerator."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from scipy.special import log_softmax, softmax

from sim_export.pose import Array
from vipscene_core.catalogue import Category, categories
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.catalogue.labels import label_set
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.layout import FLOOR
from vipscene_core.perception.classification.labelling import LabelledInstance, are_kin
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.segmentation.instances import Instance, main_pieces

_ALONE = 0.12  # how likely a thing is without any other of its kind of room, against with them
_OUT_OF_PLACE = 0.3  # how likely large furniture is in a kind of room that usually lacks it, against one that has it
_AT_HOME = 0.6  # and from which that is no longer held against it, since the kind of room is seldom sure
_TELLING = 3.0  # power on that, when sure furniture says which of the many kinds of room this is
_CARRIED = 15.0  # kilograms: what is lighter turns up in any room
_COMPANY = 0.7  # the confidence from which a thing says what kind of room this is
_NEIGHBOUR = 1.5  # log-odds for a thing that is beside, over or under a usual neighbour, and again for a second
_BESIDE = 0.35  # metres between their footprints
_APART = 0.4  # metres between two middles: nearer ones may be one thing, which is no company for itself
_IN_WALL, _OFF_WALL = 0.04, 0.15  # metres from it, of a point and of a thing, besides the depths' error


@per_catalogue
def _belonging() -> Array:
    """(kinds of room, labels): how likely each label is there, against one that the layout prior would put there."""
    labels, rows = label_set(), []
    for room in (room for room in room_kinds().values() if room.contents and not room.outdoor):
        usual = [categories()[name] for name in room.contents]
        strange = (kind.name for kind in labels.objects if _is_large(kind) and not any(are_kin(kind, e) for e in usual))
        rows.append(1 - (1 - _OUT_OF_PLACE) * labels.among(strange))
    return np.array(rows)


def _is_large(kind: Category) -> bool:
    return kind.supports[0] == FLOOR and kind.mass > _CARRIED


def _by_room_kind(others: Sequence[LabelledInstance]) -> Array:
    """(labels,): log-odds for each, over the kinds of room that the other furniture makes likely."""
    present = label_set().among({each.category.name for each in others if each.confidence > _COMPANY})
    kinds = softmax(_TELLING * np.log(_belonging()) @ present)
    return np.asarray(np.log(np.minimum(kinds @ _belonging() / _AT_HOME, 1)))


def with_context(instance: Instance, found: Sequence[LabelledInstance]) -> Instance:
    words, odds, extent = label_set(), np.zeros_like(instance.names), instance.extent
    others = [
        labelled for labelled in found if np.linalg.norm(labelled.instance.extent.centroid - extent.centroid) > _APART
    ]
    odds += _by_room_kind(others)
    for room in words.rooms.values():
        company = sum(
            labelled.confidence for labelled in others if labelled.category.name in (*room.signs, *room.exclusive)
        )
        odds += words.among(room.exclusive) * np.log(_ALONE + (1 - _ALONE) * min(company, 1.0))
    near = {n.category.name for n in others if n.instance.extent.footprint.distance(extent.footprint) < _BESIDE}
    odds += _NEIGHBOUR * np.minimum([len(near.intersection(label.neighbours)) for label in words.labels.values()], 2)
    return replace(instance, names=log_softmax(instance.names + odds))


def against_walls(instance: Instance, room: Outline) -> Instance:
    """With how far it stands off its wall, and without any of that wall which its masks took in."""
    middle = instance.extent.centroid
    if abs(room.clearance(middle[None])[0]) > room.polygon.exterior.distance(shapely.Point(middle[:2])) + 0.01:
        return instance  # the nearest wall was not seen
    clearance = room.clearance(instance.points)
    standoff = max(float(np.percentile(clearance, 80)), 0.0)
    is_off = standoff > _OFF_WALL + 2 * instance.depth_error
    points = main_pieces(instance.points[clearance > _IN_WALL + instance.depth_error]) if is_off else None
    return replace(instance, standoff=standoff, points=instance.points if points is None else points)


def room_kind(found: Sequence[LabelledInstance]) -> str | None:
    """The first kind whose signs are there."""
    names = {labelled.category.name for labelled in found}
    return next((kind for kind, room in label_set().rooms.items() if names.intersection(room.signs)), None)
