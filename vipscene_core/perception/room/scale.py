"""Metric scale without a learned model: from the height at which people film, and the sizes of furniture."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logsumexp, softmax

from sim_export.pose import Array
from vipscene_core.catalogue.labels import answers_to, label_set
from vipscene_core.perception.classification.labelling import LabelledInstance, appearance, log_likelihoods
from vipscene_core.perception.room.ceiling_scale import ceiling_fit
from vipscene_core.perception.segmentation.instances import Instance
from vipscene_core.reconstruction.views import View

USUAL_CAMERA_HEIGHT = 1.45
"""Metres: a phone at chest height."""
LOW_CAMERA = 0.9
"""Metres. A camera under this is a robot's, whose height may be anything."""
SELDOM = -3.0
"""The log-likelihood of a low camera, of a tall hall, and of a misnamed object's top."""
_CAMERA_SPREAD, _ROUGH_SPREAD = 0.17, 0.25  # log ratios: of a person's camera height, and of a first guess of a robot's
_SCALES = np.exp(np.linspace(-1.2, 0.6, 41))  # of the expected camera height
_HELD = np.exp(np.linspace(-0.35, 0.35, 11))  # the same, where the floor is sought too
_DROPS, _USUAL_DROP = np.linspace(-0.08, 0.64, 10), 0.4  # of the camera's height over the lowest points
_UNIT_ERRORS, _ABOUT_RIGHT = np.linspace(-1.2, 1.2, 17), 0.2  # log ratios
_MEASURED = 4.5  # log-odds that a sensor's unit is the metre
_MISNAMED = -4.0  # the log-likelihood at which an object stops pulling on the scale
_LANDMARK_SPREAD, _STANDARD_SPREAD = 0.06, 0.045  # log ratios: of a door's height, and of a table's or a worktop's
_MIN_LANDMARK = 0.4  # how sure its looks must be that a thing is a door
_MIN_STANDARD, _MIN_TOP = 0.3, 0.5  # how sure its looks must be, and its length in metres, for a top to be standard
_PARTLY_SEEN = 1.05  # a cloud falls short of its object more often than it overshoots
_MIN_SIZE = 0.25  # metres
_MIN_SURE = 0.6  # how sure its looks must be that a thing is furniture, for it to have a say


@dataclass(frozen=True)
class Scale:
    factor: float
    """Metres in the reconstruction's unit."""
    source: str
    error: float | None = None
    """Its estimated deviation, as a share. None where it was measured."""


def camera_height(views: Sequence[View]) -> float:
    return float(np.median([view.position[2] for view in views]))


def _made_to(standard: float, heights: Array, spread: float) -> Array:
    """The log-likelihood of each height, for something that is made to a standard one or else misnamed."""
    return np.logaddexp(-0.5 * (np.log(heights / standard) / spread) ** 2, _MISNAMED / 2)


def _sizes_fit(instances: Sequence[Instance], scales: Array) -> Array:
    """(scales,): the log-likelihood of the things, were they that much larger."""
    count, score = len(label_set().objects), np.zeros(len(scales))
    for instance in instances:
        if (sure := np.exp(appearance(instance)[:count]).sum()) > _MIN_SURE and instance.extent.size.max() > _MIN_SIZE:
            fit = logsumexp([log_likelihoods(instance, _PARTLY_SEEN * scale)[:count] for scale in scales], axis=1)
            # Small things are measured worst, and vary most.
            weight = sure * instance.persistence * min(1.0, float(instance.extent.size.max()))
            score += weight * np.logaddexp(fit, _MISNAMED)
        for height, labels in label_set().standard_heights().items():
            sure = np.exp(appearance(instance)) @ label_set().among(labels)
            if sure > _MIN_STANDARD and instance.extent.size[:2].max() > _MIN_TOP:
                score += (
                    sure
                    * instance.persistence
                    * _made_to(height, max(instance.worktop, 0.01) * scales, _STANDARD_SPREAD)
                )
        for label, (_, height) in label_set().landmarks().items():
            sure = np.exp(appearance(instance)) @ label_set().among([label])
            top = instance.extent.high[2]
            if sure > _MIN_LANDMARK and not instance.cut_top and instance.extent.size[2] > top / 2 > 0:
                score += sure * instance.persistence * _made_to(height, _PARTLY_SEEN * top * scales, _LANDMARK_SPREAD)
    return score


def hand_held(heights: Array) -> Array:
    """The log-likelihood that a person films from each height."""
    return -0.5 * (np.log(heights / USUAL_CAMERA_HEIGHT) / _CAMERA_SPREAD) ** 2


def _height_prior(rough: float, factors: Array) -> tuple[Array, Array]:
    """Camera heights to try and their log-likelihoods, for views whose camera is at `rough` metres so far."""
    if rough < LOW_CAMERA:
        return rough * factors, -0.5 * (np.log(factors) / _ROUGH_SPREAD) ** 2
    return USUAL_CAMERA_HEIGHT * factors, hand_held(USUAL_CAMERA_HEIGHT * factors)


def hidden_floor(
    views: Sequence[View], instances: Sequence[Instance], metric: bool, known_height: float | None
) -> float:
    """How far a floor that was not seen lies under the lowest points, by the heights and widths of the furniture."""
    camera_z = camera_height(views)

    def fit(drop: float) -> float:
        lifted = [instance.lifted(drop) for instance in instances]
        if metric:
            return float(_sizes_fit(lifted, np.ones(1))[0])
        heights, prior = (np.array([known_height]), np.zeros(1)) if known_height else _height_prior(camera_z, _HELD)
        return float(logsumexp(_sizes_fit(lifted, heights / (camera_z + drop)) + prior))

    odds = [fit(drop) for drop in camera_z * _DROPS] - np.abs(_DROPS) / _USUAL_DROP
    near = np.abs(np.arange(len(odds)) - odds.argmax()) <= 1  # where the furniture says little, the floor stays
    return float(camera_z * _DROPS[near] @ softmax(odds[near]))


def from_priors(views: Sequence[View], instances: Sequence[Instance]) -> Scale:
    """A camera that was taken for a person's is a robot's after all, if the furniture says so clearly."""
    heights, prior = _height_prior(camera_z := camera_height(views), _SCALES)
    scales = heights / camera_z
    fits, robots = (
        _sizes_fit(instances, scales) + ceiling_fit(views, scales),
        np.where(heights < LOW_CAMERA, SELDOM, -np.inf),
    )
    is_lower = camera_z >= LOW_CAMERA and logsumexp(fits + robots) > logsumexp(fits + prior)
    weights = softmax(fits + (robots if is_lower else prior))
    mean = weights @ np.log(scales)
    error = np.sqrt(weights @ (np.log(scales) - mean) ** 2)
    source = "furniture sizes" if is_lower or camera_z < LOW_CAMERA else "usual camera height and furniture sizes"
    return Scale(float(np.exp(mean)), source, round(float(error), 3))


def chance_of_metres(instances: Sequence[Instance]) -> float:
    """The probability that a measured scale is about right, by the furniture's sizes alone.

    Depth and poses in a wrong unit agree with each other, and with every frame.
    """
    fits = _sizes_fit(instances, np.exp(_UNIT_ERRORS))
    is_right = np.abs(_UNIT_ERRORS) < _ABOUT_RIGHT
    return float(expit(fits[is_right].max() - fits[~is_right].max() + _MEASURED))


def from_known_heights(found: Sequence[LabelledInstance], heights: Mapping[str, float]) -> float | None:
    """The factor that gives the surest object of each category its height, or None if there is no such object."""
    ratios = []
    for category, height in heights.items():
        alike = [n for n in found if answers_to(n.category, category)]
        if alike:
            best = max(alike, key=lambda n: (n.category.name == category, not n.instance.cut_top, n.confidence))
            extent = best.instance.extent
            ratios.append(height / max(best.top if best.support == "floor" else extent.size[2], 0.01))
    return float(np.median(ratios)) if ratios else None
