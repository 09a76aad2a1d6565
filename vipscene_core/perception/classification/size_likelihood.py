"""How well a thing's size and place suit each label, as log-likelihoods."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue import Category
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL
from vipscene_core.perception.segmentation.instances import Instance

SUPPORTS = (FLOOR, SURFACE, WALL, CEILING)
_BACKGROUND_FIT = -1.0  # background has no usual size, so it counts as a middling fit
_OUT_OF_RANGE = 0.13  # the deviation, as a log ratio, past the ends of a category's range
_PART_SEEN = 0.35  # the same on the small side, where the rest may be hidden
_ERODED = 1.04  # a footprint is this much larger than its eroded and trimmed cloud
_TRIMMED = 1.02  # and a height
_LOWEST_PENDANT = 1.9  # metres to its top: a lower lampshade has a stand that was not seen
_WORKTOP = 1.1  # metres: a higher top is not seen from above
_STANDARD, _STANDARD_SPREAD = 2.0, 0.15  # log-odds for the very size of a door, and the deviation from it
_HIDDEN_FOOT = 0.9  # metres that other furniture may hide of it
_FLAT = 0.12  # metres: a door with its frame
_PANEL, _SIGHT_LINE = 0.04, 1.3  # metres of thickness and of height
_PARTITION = -1.5  # log-odds that such a panel is a wall which the outline lacks
_OTHER_SUPPORT = -0.7  # for each place down the category's list of supports
_WORST = -5.0  # for a misplacement: the wall itself may be in the wrong place
_BOTTOMS = {SURFACE: (0.2, 2.1), WALL: (0.25, 2.6), CEILING: (1.5, 6.0)}
"""Metres: where the underside of something held in that way may be."""


def has_worktop(kind: Category) -> bool:
    return "top" in kind.offers and kind.size[2] < _WORKTOP and kind.name not in label_set().having("high_backed")


def _rank(kind: Category, support: str) -> float:
    """What usually stands, and seems to hang on a wall, more likely has its lower half hidden."""
    if support not in kind.supports or (support == WALL and kind.supports[0] == FLOOR):
        return np.inf
    return kind.supports.index(support)


@dataclass(frozen=True, eq=False)
class _Table:
    """The catalogue's sizes, each (3, objects): the least, the typical and the greatest."""

    depth: Array
    short: Array
    long: Array
    height: Array
    worktop: Array
    """(objects,)."""
    ranks: dict[str, Array]
    tops: Array
    """(2, background labels): the heights between which each has its top."""


@per_catalogue
def _table() -> _Table:
    kinds, words = label_set().objects, label_set()
    sizes = np.array([(kind.min_size, kind.size, kind.max_size) for kind in kinds]).transpose(2, 1, 0)
    ranks = {support: np.array([_rank(kind, support) for kind in kinds]) for support in SUPPORTS}
    tops = np.array([label.top_range or (0.01, 99) for label in words.labels.values()][len(kinds) :]).T
    worktop = np.array([has_worktop(kind) for kind in kinds])
    return _Table(sizes[0], sizes[:2].min(axis=0), sizes[:2].max(axis=0), sizes[2], worktop, ranks, tops)


def _over(value: Array | float, limit: Array | float, deviation: float) -> Array:
    return -0.5 * (np.maximum(np.log(np.maximum(value, 1e-3) / limit), 0) / deviation) ** 2


def _under(value: Array | float, limit: Array | float, deviation: float) -> Array:
    return _over(limit, np.maximum(value, 0.01), deviation)


def _side_fit(measured: Array | float, slack: float, sizes: Array, whole: bool, smear: float = 0.0) -> Array:
    """Of one measured side, which is only a part of the true one unless it is `whole`."""
    least, typical, most = sizes
    measured = np.maximum(measured, 0.01)
    value = np.clip(typical, np.maximum(measured - smear, 0.6 * measured), measured)
    deviation = np.log(most / least) / 4 + 0.05
    # A category that comes in all sizes explains any one of them less well.
    usual = -0.5 * np.minimum((np.log(value / typical) / deviation) ** 2, 5) - 0.6 * np.log(deviation / 0.3)
    too_small = _under(value + slack, least, _PART_SEEN if whole else 2.5 * _PART_SEEN)
    return _over(value - slack, most, _OUT_OF_RANGE) + too_small + np.where(whole | (value > typical), usual, usual / 4)


def _footprint_fit(instance: Instance, scale: float, hollow: Array) -> Array:
    table, extent, slack = _table(), instance.extent, instance.depth_error * scale
    short, long = np.sort(extent.size[:2]) * scale * _ERODED
    smear = instance.smear(extent.yaw)[extent.size[:2].argmax()] * scale
    slab = short < 0.1 + 2 * slack and extent.size[2] * scale > 0.4  # one face was seen, and it may be the narrow one
    fit = 0.7 * _side_fit(long, slack, table.long, not instance.cut_side and not slab, smear)
    fit += _over(short - 3 * slack, table.short[2] + 0.03, 2 * _OUT_OF_RANGE)
    fit += hollow * np.maximum(_under(short + slack + 0.01, table.short[0], 0.2), -2)
    if instance.standoff is not None:  # a patch of wall has no depth
        fit += np.maximum(_under(instance.standoff + 0.04 + slack, 0.75 * table.short[0], 0.2), _WORST)
    return fit


def object_fits(instance: Instance, scale: float = 1.0) -> dict[str, Array]:
    """For each kind of support (objects,), were the thing that much larger."""
    table, words, slack = _table(), label_set(), instance.depth_error * scale
    bottom, top = instance.extent.low[2] * scale, instance.extent.high[2] * scale
    hollow = words.among(words.having("hollow"))[: len(words.objects)]
    hovering = (1 - hollow) * np.maximum(_over(bottom, 0.12 + 0.25 * max(top, 0), 0.3), -3)
    hovering *= 0.3 + 0.7 * instance.open_below if bottom < _HIDDEN_FOOT else 1
    tops = np.where(table.worktop, instance.worktop * scale, top) * _TRIMMED
    standing = _side_fit(tops, slack / 2, table.height, not instance.cut_top) + hovering
    is_flat = table.height[2] < 0.1  # a rug's height is lost in the noise
    fits = {FLOOR: np.where(is_flat, _over(top, 0.06 + slack / 2, 0.3), standing)}
    raised = _side_fit(top - bottom, slack / 2, table.height, not instance.cut_top)
    for support, (lowest, highest) in _BOTTOMS.items():
        fits[support] = raised + _over(bottom, highest, 0.2) + _under(bottom, lowest, 0.25)
    fits[CEILING] += _under(top, _LOWEST_PENDANT, 0.07) * (not instance.cut_top)
    if instance.standoff is not None:
        fits[WALL] += np.maximum(_over(instance.standoff, table.depth[2] + 0.05 + 2 * slack, 0.3), _WORST)
    footprint = _footprint_fit(instance, scale, hollow)
    return {support: fit + footprint + _OTHER_SUPPORT * table.ranks[support] for support, fit in fits.items()}


def background_fits(instance: Instance, scale: float = 1.0) -> Array:
    """(background labels,)."""
    words, (lowest, highest), extent = label_set(), _table().tops, instance.extent
    rest, top = np.s_[len(words.objects) :], max(extent.high[2] * scale, 0.01)
    fit = _over(top, highest, 0.3) + _under(top, lowest, 0.3) * (not instance.cut_top)
    fit += words.among(words.having("flat"))[rest] * _over(
        (extent.size[:2].min() - 3 * instance.depth_error) * scale, _FLAT, 0.4
    )
    if instance.standoff is not None:
        off_wall = _over(instance.standoff, 0.1 + 2 * instance.depth_error, 0.3)
        is_panel = (
            extent.size[:2].min() < _PANEL + 2 * instance.depth_error and top > _SIGHT_LINE and extent.size[2] > top / 2
        )
        fit += words.among(words.having("in_wall"))[rest] * np.maximum(off_wall, _PARTITION if is_panel else -np.inf)
    for label, size in words.landmarks().items():
        measured = max(extent.size[:2].max() * scale * _ERODED, 0.01), max(top, size[1] * instance.cut_top)
        misfit = np.log(np.divide(measured, size)) / _STANDARD_SPREAD
        fit += words.among([label])[rest] * _STANDARD * np.exp(-0.5 * misfit @ misfit)
    return _BACKGROUND_FIT + np.maximum(fit, _WORST)
