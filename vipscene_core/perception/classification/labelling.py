"""What a thing is: its looks, weighed by how well its size and place suit each category."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np
from scipy.special import softmax

from sim_export.pose import Array
from vipscene_core.catalogue import Category, categories
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.catalogue.labels import label_set
from vipscene_core.perception.classification.size_likelihood import SUPPORTS, background_fits, has_worktop, object_fits
from vipscene_core.perception.extent import straight_parts
from vipscene_core.perception.segmentation.instances import Instance

MIN_CONFIDENCE = 0.5
"""Below it, a thing is left out."""
_DETECTOR = 4.0  # log-odds that a sure detector adds
_DETECTOR_SHARE = 0.08  # the least probability by appearance, of all that a sure detector allows
_HEARD, _IMPOSSIBLE = 0.2, -100.0  # the detector's score from which it has spoken, and a log-probability
_DETECTED = 0.4  # its mean score over the views
_SILENCE = 2.5  # log-odds against what the detector should have found, and did not
_RARITY = 1.3  # log-odds against what is seldom in a room
_MISTAKE = 1.5  # log-odds against a thing being what it is often mistaken for, before its size has a say
_UNKNOWN = -4.0  # the log-likelihood of being something that the vocabulary lacks
_RESEMBLES = 0.1  # the probability by looks alone under which size cannot make a thing what it is called
_FLEETING = 0.3  # of its confidence, that a thing keeps if hardly any of the views that look at it found it
_STEADYING = 0.35  # the share of views that a sure detector stands in for
_FITTED, _LEAST_RUN = 0.4, 0.12  # the probability from which a thing is cut into runs, and its share in each


@dataclass(frozen=True, eq=False)
class LabelledInstance:
    instance: Instance
    category: Category
    support: str
    confidence: float
    rests_at: float | None = None
    """The height of the top that it stands on, where that was seen."""

    @property
    def top(self) -> float:
        """Its height above the floor, without what stands on it."""
        return self.instance.worktop if has_worktop(self.category) else float(self.instance.extent.high[2])

    @property
    def identity(self) -> tuple[object, ...]:
        """All that its box depends on."""
        return self.instance, self.category.name, self.support, self.rests_at

    def scaled(self, scale: float) -> LabelledInstance:
        return replace(self, instance=self.instance.scaled(scale), rests_at=self.rests_at and self.rests_at * scale)


class Shown(Protocol):
    """Anything of which the models have said what it is."""

    @property
    def names(self) -> Array: ...

    @property
    def detected(self) -> Array: ...


def appearance(instance: Shown) -> Array:
    """(labels,): log-probabilities by both models, before size has a say."""
    words = label_set()
    silence = words.among(words.having("reliably_detected")) * np.clip(1 - instance.detected / _HEARD, 0, 1)
    # The image-text model calls a chair at a table a table. A sure detector's classes keep a share whatever it says.
    allowed = softmax(np.where(instance.detected > _HEARD, instance.names, _IMPOSSIBLE))
    names = np.logaddexp(instance.names, np.log(_DETECTOR_SHARE * instance.detected**2 * allowed + np.exp(_IMPOSSIBLE)))
    odds = names + _DETECTOR * instance.detected - _SILENCE * silence - _RARITY * words.among(words.having("rare"))
    for label, others in ((name, each.mistaken_for) for name, each in words.labels.items() if each.mistaken_for):
        column = words.among([label]) > 0
        odds[column] = np.logaddexp(odds[column], np.logaddexp.reduce(odds[words.among(others) > 0]) - _MISTAKE)
    return odds - np.logaddexp.reduce(odds)


def are_kin(one: Category, other: Category) -> bool:
    """Whether either could stand in for the other, as a dresser for a sideboard."""
    return bool({one.name, one.like} & {other.name, other.like} - {None})


@per_catalogue
def _kin(name: str) -> Array:
    words = label_set()
    return words.among([kind.name for kind in words.objects if are_kin(kind, categories()[name])])


def resemblance(instance: Instance, kind: Category) -> float:
    """The probability, by looks alone, that it is that or its kin."""
    return float(np.exp(appearance(instance)) @ _kin(kind.name))


def detection(labelled: LabelledInstance) -> float:
    """From 0 to 1: the detector's support for its category."""
    return float(labelled.instance.detected @ label_set().among([labelled.category.name]))


def is_detected(labelled: LabelledInstance) -> bool:
    return detection(labelled) > _DETECTED


def log_likelihoods(instance: Instance, scale: float = 1.0, supports: Sequence[str] = SUPPORTS) -> Array:
    """(labels,): the log-likelihood of both its looks and its box."""
    fits = object_fits(instance, scale)
    by_box = np.r_[np.max([fits[support] for support in supports], axis=0), background_fits(instance, scale)]
    return appearance(instance) + by_box - instance.doubts


def classify(instance: Instance, supports: Sequence[str] = SUPPORTS) -> LabelledInstance:
    """The likeliest kind of object. Its confidence is low if it is rather background, fits nothing, or is fleeting."""
    kinds, likelihood = label_set().objects, log_likelihoods(instance, 1.0, supports)
    best = int(likelihood[: len(kinds)].argmax())
    by_support = object_fits(instance)
    support = max(supports, key=lambda support: by_support[support][best])
    total = np.exp(likelihood).sum() + np.exp(_UNKNOWN)
    kin = _kin(kinds[best].name)
    is_object, is_that = np.exp(likelihood[: len(kinds)]).sum() / total, np.exp(likelihood) @ kin / total
    backing = instance.detected[best] if instance.detected[best] > _DETECTED else 0.0
    steady = min(1.0, _FLEETING + instance.persistence + _STEADYING * backing)
    alike = min(1.0, resemblance(instance, kinds[best]) / _RESEMBLES) ** 0.7
    return LabelledInstance(instance, kinds[best], support, float(is_object**0.7 * is_that**0.3 * steady * alike))


def straight_runs(instance: Instance) -> list[Instance]:
    """Fitted furniture that turns a corner, as its runs. Anything else as it is."""
    words = label_set()
    if np.exp(appearance(instance)) @ words.among(words.having("fitted")) < _FITTED:
        return [instance]
    runs = [run for run in straight_parts(instance.points, 0) if len(run) > _LEAST_RUN * len(instance.points)]
    return [replace(instance, points=run) for run in runs] if len(runs) > 1 else [instance]
