"""What a thing is: its looks, weighed by how well its size and place suit each category."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import log_softmax

from sim_export.pose import Array
from vipscene_core.catalogue import Category
from vipscene_core.layout import CEILING, FLOOR, SURFACE, WALL
from vipscene_core.perception.extent import around
from vipscene_core.perception.things import Thing
from vipscene_core.perception.vocabulary import vocabulary

_SUPPORTS = (FLOOR, SURFACE, WALL, CEILING)
_DETECTOR = 4.0  # log-odds that a sure detector adds
_DETECTED = 0.4  # its mean score over the views
_SILENCE = 2.5  # log-odds against what the detector should have found, and did not
_RARITY = 1.3  # log-odds against what is seldom in a room
_BACKGROUND_FIT = -1.0  # background has no usual size, so it counts as a middling fit
_OUT_OF_RANGE = 0.13  # the deviation, as a log ratio, past the ends of a category's range
_PART_SEEN = 0.35  # the same on the small side, where the rest may be hidden
_ERODED = 1.04  # a footprint is this much larger than its eroded and trimmed cloud
_TRIMMED = 1.02  # and a height
_UNKNOWN = -4.0  # the log-likelihood of being something that the vocabulary lacks
_LOWEST_PENDANT = 1.9  # metres to its top: a lower lampshade has a stand that was not seen
_RESEMBLES = 0.1  # the probability by looks alone under which size cannot make a thing what it is called
_RUN_DEPTH = 0.7  # metres: a kitchen counter, with the noise
_WORKTOP = 1.1  # metres: a higher top is not seen from above
_STANDARD, _STANDARD_SPREAD = 2.0, 0.15  # log-odds for the very size of a door, and the deviation from it
_FLAT = 0.12  # metres: a door with its frame
_OTHER_SUPPORT = -0.7  # for each place down the category's list of supports
_BOTTOMS = {SURFACE: (0.2, 2.1), WALL: (0.25, 2.6), CEILING: (1.5, 6.0)}
"""Metres: where the underside of something held in that way may be."""


@dataclass(frozen=True, eq=False)
class Named:
    thing: Thing
    category: Category
    support: str
    confidence: float
    rests_at: float | None = None
    """The height of the top that it stands on, where that was seen."""

    @property
    def top(self) -> float:
        """Its height above the floor, without what stands on it."""
        return self.thing.worktop if _has_worktop(self.category) else float(self.thing.extent.high[2])

    @property
    def identity(self) -> tuple[object, ...]:
        """All that its box depends on."""
        return self.thing, self.category.name, self.support, self.rests_at

    def scaled(self, scale: float) -> Named:
        return replace(self, thing=self.thing.scaled(scale), rests_at=self.rests_at and self.rests_at * scale)


def _has_worktop(kind: Category) -> bool:
    return "top" in kind.offers and kind.size[2] < _WORKTOP and kind.name not in vocabulary().high_backed


def looks(thing: Thing) -> Array:
    """(labels,): log-probabilities by both models, before size has a say."""
    words = vocabulary()
    silence = words.among(words.expected) * np.clip(1 - thing.detected / 0.2, 0, 1)
    return log_softmax(
        thing.names + _DETECTOR * thing.detected - _SILENCE * silence - _RARITY * words.among(words.rare)
    )


def are_kin(one: Category, other: Category) -> bool:
    """Whether either could stand in for the other, as a dresser for a sideboard."""
    return bool({one.name, one.like} & {other.name, other.like} - {None})


def is_detected(named: Named) -> bool:
    return bool(named.thing.detected @ vocabulary().among([named.category.name]) > _DETECTED)


def _over(value: Array | float, limit: Array | float, deviation: float) -> Array:
    return -0.5 * (np.maximum(np.log(np.maximum(value, 1e-3) / limit), 0) / deviation) ** 2


def _side_fit(measured: Array | float, slack: float, sizes: Array, whole: bool, smear: float = 0.0) -> Array:
    """Log-likelihood of one measured side, for (3, categories) least, typical and greatest lengths."""
    least, typical, most = sizes
    measured = np.maximum(measured, 0.01)
    value = np.clip(typical, np.maximum(measured - smear, 0.6 * measured), measured)
    deviation = np.log(most / least) / 4 + 0.05
    # A category that comes in all sizes explains any one of them less well.
    usual = -0.5 * np.minimum((np.log(value / typical) / deviation) ** 2, 5) - 0.6 * np.log(deviation / 0.3)
    too_small = _over(1 / (value + slack), 1 / least, _PART_SEEN if whole else 2.5 * _PART_SEEN)
    return _over(value - slack, most, _OUT_OF_RANGE) + too_small + np.where(whole | (value > typical), usual, usual / 4)


def _rank(kind: Category, support: str) -> float:
    """What usually stands, and seems to hang on a wall, more likely has its lower half hidden."""
    if support not in kind.supports or (support == WALL and kind.supports[0] == FLOOR):
        return np.inf
    return kind.supports.index(support)


def fits(thing: Thing, scale: float = 1.0) -> dict[str, Array]:
    """For each kind of support (objects,): the log-likelihood of the thing's box, were it that much larger."""
    words = vocabulary()
    sizes = np.array([(kind.min_size, kind.size, kind.max_size) for kind in words.objects]).transpose(1, 0, 2)
    extent, slack = thing.extent, thing.blur * scale
    short, long = np.sort(extent.size[:2]) * scale * _ERODED
    bottom, top = extent.low[2] * scale, extent.high[2] * scale
    smear = thing.smear(extent.yaw)[extent.size[:2].argmax()] * scale
    slab = short < 0.1 + 2 * slack and top - bottom > 0.4  # one face was seen, and it may be the narrow one
    footprint = 0.7 * _side_fit(long, slack, sizes[..., :2].max(axis=2), not thing.cut_side and not slab, smear)
    footprint += _over(short - 3 * slack, sizes[2, :, :2].min(axis=1) + 0.03, 2 * _OUT_OF_RANGE)
    hollow = words.among(words.hollow)[: len(words.objects)]
    footprint += hollow * np.maximum(_over(1 / (short + slack + 0.01), 1 / sizes[0, :, :2].min(axis=1), 0.2), -2)
    hovering = (1 - hollow) * np.maximum(_over(bottom, 0.12 + 0.25 * max(top, 0), 0.3), -3)
    hovering *= 0.3 + 0.7 * thing.open_below  # its foot may be hidden
    if thing.standoff is not None:  # a patch of wall has no depth, and a picture cannot stand off it
        footprint += np.maximum(_over(0.75 * sizes[0, :, :2].min(axis=1), thing.standoff + 0.04 + slack, 0.2), -5)
    flat = sizes[2, :, 2] < 0.1  # a rug's height is lost in the noise
    tops = np.where([_has_worktop(kind) for kind in words.objects], thing.worktop * scale, top) * _TRIMMED
    standing = _side_fit(tops, slack / 2, sizes[..., 2], not thing.cut_top) + hovering
    by_support = {FLOOR: np.where(flat, _over(top, 0.06 + slack / 2, 0.3), standing)}
    raised = _side_fit(top - bottom, slack / 2, sizes[..., 2], not thing.cut_top)
    for support, (lowest, highest) in _BOTTOMS.items():
        by_support[support] = raised + _over(bottom, highest, 0.2) + _over(1 / max(bottom, 0.01), 1 / lowest, 0.25)
    by_support[CEILING] += _over(1 / max(top, 0.01), 1 / _LOWEST_PENDANT, 0.07) * (not thing.cut_top)
    if thing.standoff is not None:
        by_support[WALL] += np.maximum(_over(thing.standoff, sizes[2, :, 0] + 0.05 + 2 * slack, 0.3), -5)
    for support, fit in by_support.items():
        ranks = [_rank(kind, support) for kind in words.objects]
        by_support[support] = fit + footprint + _OTHER_SUPPORT * np.array(ranks)
    return by_support


def joint(thing: Thing, scale: float = 1.0, supports: Sequence[str] = _SUPPORTS) -> Array:
    """(labels,): the log-likelihood of both its looks and its box."""
    words, top = vocabulary(), max(thing.extent.high[2] * scale, 0.01)
    lowest, highest = np.array([words.tops.get(label, (0.01, 99)) for label in words.phrases][len(words.objects) :]).T
    misplaced = _over(top, highest, 0.3) + _over(1 / top, 1 / lowest, 0.3) * (not thing.cut_top)
    thickness = (thing.extent.size[:2].min() - 3 * thing.blur) * scale
    misplaced += words.among(words.flat)[len(words.objects) :] * _over(thickness, _FLAT, 0.4)
    if thing.standoff is not None:
        misplaced += words.among(words.walled)[len(words.objects) :] * _over(thing.standoff, 0.1 + 2 * thing.blur, 0.3)
    for label, size in words.landmarks.items():
        measured = thing.extent.size[:2].max() * scale * _ERODED, max(top, size[1] * thing.cut_top)
        misfit = np.log(np.divide(measured, size)) / _STANDARD_SPREAD
        misplaced += words.among([label])[len(words.objects) :] * _STANDARD * np.exp(-0.5 * misfit @ misfit)
    background = _BACKGROUND_FIT + np.maximum(misplaced, -5)
    by_support = fits(thing, scale)
    return looks(thing) + np.concatenate([np.max([by_support[support] for support in supports], axis=0), background])


def name(thing: Thing, supports: Sequence[str] = _SUPPORTS) -> Named:
    """The likeliest kind of object. Its confidence is low if it is rather background, fits nothing, or is fleeting."""
    kinds, likelihood = vocabulary().objects, joint(thing, 1.0, supports)
    best = int(likelihood[: len(kinds)].argmax())
    by_support = fits(thing)
    support = max(supports, key=lambda support: by_support[support][best])
    total = np.exp(likelihood).sum() + np.exp(_UNKNOWN)
    kin = vocabulary().among([kind.name for kind in kinds if are_kin(kind, kinds[best])])
    is_object, is_that = np.exp(likelihood[: len(kinds)]).sum() / total, np.exp(likelihood) @ kin / total
    steady = min(1.0, 0.3 + thing.persistence)
    resemblance = min(1.0, np.exp(looks(thing)) @ kin / _RESEMBLES) ** 0.5
    return Named(thing, kinds[best], support, float(is_object**0.7 * is_that**0.3 * steady * resemblance))


def straight_runs(thing: Thing) -> list[Thing]:
    """Fitted furniture that turns a corner, as its two runs. Anything else as it is."""
    words, extent = vocabulary(), around(thing.points, 0)
    if np.exp(looks(thing)) @ words.among(words.fitted) < 0.4 or extent.size[:2].min() < 1.5 * _RUN_DEPTH:
        return [thing]
    flat = extent.local(thing.points)
    bands = (
        np.abs(flat[:, axis] - middle) < _RUN_DEPTH / 2
        for axis in (0, 1)
        for middle in np.linspace(extent.low[axis], extent.high[axis], 25)
    )
    first = max(bands, key=np.count_nonzero)
    return [replace(thing, points=thing.points[run]) for run in (first, ~first) if run.mean() > 0.15]
