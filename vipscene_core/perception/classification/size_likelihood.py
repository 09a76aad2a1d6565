"""How well an instance's size and place suit each label, as log-likelihoods.

Every limit is soft: passing it costs half the square of the log ratio, in units of a deviation.
"""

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

# Deviations, as log ratios.
_OUT_OF_RANGE = 0.13  # past the ends of a category's range
_PART_SEEN, _CUT_OFF = 0.35, 0.875  # on the small side, where the rest may be hidden, or lies outside the image
_FIRM, _FAIR, _LOOSE, _VAGUE = 0.2, 0.25, 0.3, 0.4  # of the other limits
_RANGE_IN_DEVIATIONS, _LEAST_DEVIATION, _USUAL_DEVIATION = 4.0, 0.05, 0.3  # of sizes within a category's range
_STANDARD_SPREAD = 0.15  # from the size of a door

# Log-odds.
_BACKGROUND_FIT = -1.0  # background has no usual size, so it counts as a middling fit
_UNUSUAL = -2.5  # the most that a size within the range costs
_PER_BREADTH = -0.6  # a category that comes in all sizes explains any one of them less well
_TOO_NARROW, _HOVERING, _WORST = -2.0, -3.0, -5.0  # at most: for a table's top, a hidden foot, and a misplacement
_STANDARD = 2.0  # for the very size of a door
_PARTITION = -1.5  # that a thin panel is a wall which the outline lacks
_OTHER_SUPPORT = -0.7  # for each place down the category's list of supports

# Shares.
_ERODED, _TRIMMED = 1.04, 1.02  # a footprint and a height are so much larger than their eroded and trimmed cloud
_UNSMEARED = 0.6  # of a side, that is no smear
_PART_WEIGHT, _LENGTH_WEIGHT = 0.25, 0.7  # of a side that is cut off, and of the footprint against the height
_SHALLOWEST = 0.75  # of a category's least depth, by which it stands off its wall
_LEGS = 0.25  # of its height, that a mask may miss under something standing
_BEHIND_OTHERS = 0.3  # of the cost of hovering, where the space under it was not seen

# Metres.
_THINNEST, _MARGIN = 0.01, 0.04
_FEET, _HIDDEN_FOOT = 0.12, 0.9  # under it, that a mask may miss, and that other furniture may hide
_SLAB = (0.1, 0.4)  # a cloud that is thinner, and taller, is one face, and it may be the narrow one
_LYING = (0.1, 0.06)  # a kind that is lower lies flat, and its cloud is no higher than the second
_LOWEST_PENDANT, _PENDANT_SPREAD = 1.7, 0.1  # to its top: a lower lampshade has a stand that was not seen
_WORKTOP = 1.1  # a higher top is not seen from above
_FLAT, _IN_WALL = 0.12, 0.1  # the thickness of a door with its frame, and how far a window stands off its wall
_PANEL, _SIGHT_LINE = 0.04, 1.3  # of thickness and of height
_ANY_TOP = (_THINNEST, 99.0)
_BOTTOMS = {SURFACE: (0.2, 2.1), WALL: (0.25, 2.6), CEILING: (1.5, 6.0)}
"""Where the underside of something held in that way may be."""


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
    hollow: Array
    """(objects,)."""
    ranks: dict[str, Array]
    tops: Array
    """(2, background labels): the heights between which each has its top."""


@per_catalogue
def _table() -> _Table:
    kinds, labels = label_set().objects, label_set()
    sizes = np.array([(kind.min_size, kind.size, kind.max_size) for kind in kinds]).transpose(2, 1, 0)
    ranks = {support: np.array([_rank(kind, support) for kind in kinds]) for support in SUPPORTS}
    tops = np.array([label.top_range or _ANY_TOP for label in labels.labels.values()][len(kinds) :]).T
    worktop, hollow = np.array([has_worktop(kind) for kind in kinds]), labels.among(labels.having("hollow"))
    short, long = np.sort(sizes[:2], axis=0)
    return _Table(sizes[0], short, long, sizes[2], worktop, hollow[: len(kinds)], ranks, tops)


def _over(value: Array | float, limit: Array | float, deviation: float) -> Array:
    return -0.5 * (np.log(np.maximum(value / limit, 1)) / deviation) ** 2


def _under(value: Array | float, limit: Array | float, deviation: float) -> Array:
    return _over(limit, np.maximum(value, _THINNEST), deviation)


def _side_fit(measured: Array | float, slack: float, sizes: Array, whole: bool, smear: float = 0.0) -> Array:
    """Of one measured side, which is only a part of the true one unless it is `whole`."""
    least, typical, most = sizes
    measured = np.maximum(measured, _THINNEST)
    value = np.clip(typical, np.maximum(measured - smear, _UNSMEARED * measured), measured)
    deviation = np.log(most / least) / _RANGE_IN_DEVIATIONS + _LEAST_DEVIATION
    usual = np.maximum(-0.5 * (np.log(value / typical) / deviation) ** 2, _UNUSUAL)
    usual += _PER_BREADTH * np.log(deviation / _USUAL_DEVIATION)
    outside = _over(value - slack, most, _OUT_OF_RANGE) + _under(
        value + slack, least, _PART_SEEN if whole else _CUT_OFF
    )
    return outside + np.where(whole | (value > typical), usual, _PART_WEIGHT * usual)


def _footprint_fit(instance: Instance, scale: float) -> Array:
    table, extent, slack = _table(), instance.extent, instance.depth_error * scale
    short, long = np.sort(extent.size[:2]) * scale * _ERODED
    smear = instance.smear(extent.yaw)[extent.size[:2].argmax()] * scale
    is_slab = short < _SLAB[0] + 2 * slack and extent.size[2] * scale > _SLAB[1]
    fit = _LENGTH_WEIGHT * _side_fit(long, slack, table.long, not instance.cut_side and not is_slab, smear)
    fit += _over(short - 3 * slack, table.short[2] + _MARGIN, 2 * _OUT_OF_RANGE)
    fit += table.hollow * np.maximum(_under(short + slack + _THINNEST, table.short[0], _FIRM), _TOO_NARROW)
    if instance.standoff is not None:  # a patch of wall has no depth
        fit += np.maximum(_under(instance.standoff + _MARGIN + slack, _SHALLOWEST * table.short[0], _FIRM), _WORST)
    return fit


def _standing_fit(instance: Instance, scale: float, bottom: float, top: float) -> Array:
    table, slack = _table(), instance.depth_error * scale
    hovering = (1 - table.hollow) * np.maximum(_over(bottom, _FEET + _LEGS * max(top, 0), _LOOSE), _HOVERING)
    if bottom < _HIDDEN_FOOT:
        hovering *= _BEHIND_OTHERS + (1 - _BEHIND_OTHERS) * instance.open_below
    tops = np.where(table.worktop, instance.worktop * scale, top) * _TRIMMED
    standing = _side_fit(tops, slack / 2, table.height, not instance.cut_top) + hovering
    return np.where(table.height[2] < _LYING[0], _over(top, _LYING[1] + slack / 2, _LOOSE), standing)


def object_fits(instance: Instance, scale: float = 1.0) -> dict[str, Array]:
    """For each kind of support (objects,), were the instance that much larger."""
    table, slack = _table(), instance.depth_error * scale
    bottom, top = float(instance.extent.bottom) * scale, float(instance.extent.top) * scale
    fits = {FLOOR: _standing_fit(instance, scale, bottom, top)}
    raised = _side_fit(top - bottom, slack / 2, table.height, not instance.cut_top)
    for support, (lowest, highest) in _BOTTOMS.items():
        fits[support] = raised + _over(bottom, highest, _FIRM) + _under(bottom, lowest, _FAIR)
    fits[CEILING] += _under(top, _LOWEST_PENDANT, _PENDANT_SPREAD) * (not instance.cut_top)
    if instance.standoff is not None:
        fits[WALL] += np.maximum(_over(instance.standoff, table.depth[2] + _MARGIN + 2 * slack, _LOOSE), _WORST)
    footprint = _footprint_fit(instance, scale)
    return {support: fit + footprint + _OTHER_SUPPORT * table.ranks[support] for support, fit in fits.items()}


def background_fits(instance: Instance, scale: float = 1.0) -> Array:
    """(background labels,)."""
    labels, (lowest, highest), extent, error = label_set(), _table().tops, instance.extent, instance.depth_error
    rest, top = np.s_[len(labels.objects) :], max(float(extent.top) * scale, _THINNEST)
    thickness, width = np.sort(extent.size[:2])
    fit = _over(top, highest, _LOOSE) + _under(top, lowest, _LOOSE) * (not instance.cut_top)
    fit += labels.among(labels.having("flat"))[rest] * _over((thickness - 3 * error) * scale, _FLAT, _VAGUE)
    if instance.standoff is not None:
        off_wall = _over(instance.standoff, _IN_WALL + 2 * error, _LOOSE)
        is_panel = thickness < _PANEL + 2 * error and top > _SIGHT_LINE and extent.size[2] > top / 2
        fit += labels.among(labels.having("in_wall"))[rest] * np.maximum(off_wall, _PARTITION if is_panel else -np.inf)
    for label, size in labels.landmarks().items():
        measured = max(width * scale * _ERODED, _THINNEST), max(top, size[1] * instance.cut_top)
        misfit = np.log(np.divide(measured, size)) / _STANDARD_SPREAD
        fit += labels.among([label])[rest] * _STANDARD * np.exp(-0.5 * misfit @ misfit)
    return _BACKGROUND_FIT + np.maximum(fit, _WORST)
