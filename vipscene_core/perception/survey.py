"""Everything that was seen, before anything is fitted: upright views, their masks, and the instances in them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.special import log_softmax

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.detections import Detections, Recogniser
from vipscene_core.perception.classification.labelling import classify, is_detected, log_likelihoods
from vipscene_core.perception.cloud import Cloud, fuse
from vipscene_core.perception.segmentation.filling import filled
from vipscene_core.perception.segmentation.instances import Instance, coloured, gather
from vipscene_core.perception.segmentation.tracking import Tracker
from vipscene_core.perception.segmentation.view_selection import hold_out, select_views
from vipscene_core.reconstruction.lifting import DepthMaps
from vipscene_core.reconstruction.views import View, depth_maps
from vipscene_core.runtime.progress import Progress

_CLOSE_LOOKS = 2  # for each view with masks
_SETTLED = 0.85  # the confidence from which what the detector found needs none
_LOST = 0.15  # and under which one does not help
_SMALL = 0.25  # metres: a smaller thing gets none
_SURELY_LIVING = 0.85  # the detector's score
_HOPELESS = -5.0  # a log-likelihood of being furniture that a closer look will not save
_LANDMARK = 0.3  # the probability from which a door is kept for its height and its place
_CLOSE_WEIGHT = 0.6  # of the closer looks, against the whole views
_SURE_ALONE = 0.9  # the detector's score for what only one view found
_IN_WHOLE, _PART = 0.05, 0.9  # metres outside a whole, and the share of a part's points within that
_NEARBY_SCALES = (0.7, 0.85, 1.0, 1.15)


@dataclass(frozen=True, eq=False)
class Survey:
    views: Sequence[View]
    looked: list[int]
    """The views that have detections."""
    detections: Sequence[Detections]
    instances: Sequence[Instance]
    noise: float
    device: str
    held_out: Sequence[View] = ()
    """Views that nothing is fitted to, so that they can check the result."""

    def _moved(self, height: float, scale: float) -> Survey:
        views, held_out = (
            [view.moved(np.eye(3), np.array([0, 0, height]), scale) for view in each]
            for each in (self.views, self.held_out)
        )
        instances = [each.lifted(height).scaled(scale) for each in self.instances]
        return replace(self, views=views, held_out=held_out, instances=instances)

    def lifted(self, height: float) -> Survey:
        return self._moved(height, 1.0)

    def scaled(self, scale: float) -> Survey:
        return self if scale == 1 else self._moved(0.0, scale)

    @cached_property
    def maps(self) -> DepthMaps:
        return depth_maps(self.views, self.device)

    @cached_property
    def cloud(self) -> Cloud:
        return fuse(self.views, self.noise, self.device)

    @cached_property
    def eyes(self) -> Array:
        """(views, 3)."""
        return np.array([view.position for view in self.views])

    def compare(self, points: Array) -> tuple[np.ndarray, Array, np.ndarray]:
        """As `DepthMaps.compare`."""
        pixels, beyond, inside = (t.cpu().numpy() for t in self.maps.compare(self.maps.depth.new_tensor(points)))
        return pixels, beyond, inside


def _promise(instance: Instance) -> float:
    """How likely it is to be furniture, at any scale near the present one."""
    return max(float(log_likelihoods(instance, scale)[: len(label_set().objects)].max()) for scale in _NEARBY_SCALES)


def _matters(instance: Instance) -> bool:
    """Whether it may be furniture, or is a door."""
    landmark = float(np.exp(instance.names) @ label_set().among(list(label_set().landmarks())))
    return landmark > _LANDMARK or _promise(instance) > _HOPELESS


def _without_people(found: Detections) -> Detections:
    """Their bodies and clothes are part of no furniture."""
    living = found.detected @ label_set().among(label_set().having("living")) > _SURELY_LIVING
    return replace(found, masks=found.masks & (living[:, None, None] | ~found.masks[living].any(axis=0)))


def _uncertain(instances: Sequence[Instance]) -> list[int]:
    """The rows that are worth a closer look, the most promising first. Parts of what is settled are not."""
    labelled = [classify(instance) for instance in instances]
    settled = [each for each in labelled if each.confidence > _SETTLED and is_detected(each)]

    def is_open(instance: Instance) -> bool:
        wholes = (each.instance for each in settled)
        return not any(
            whole is instance or whole.extent.holds(instance.points, _IN_WHOLE).mean() > _PART for whole in wholes
        )

    hopeful = (row for row, each in enumerate(labelled) if each.confidence > _LOST)
    rows = [row for row in hopeful if instances[row].extent.size.max() > _SMALL and is_open(instances[row])]
    size = [np.log(len(instance.view_masks) * instance.extent.size.max() + 1e-3) for instance in instances]
    return sorted(rows, key=lambda row: -_promise(instances[row]) - size[row])


def survey(
    views: Sequence[View],
    noise: float,
    recogniser: Recogniser,
    tracker: Tracker,
    device: str,
    progress: Progress,
    *,
    redundant: bool = True,
) -> Survey:
    """The views are upright, and roughly in metres. If they are `redundant`, each thing is expected in several."""
    chosen = select_views(depth_maps(views, device))
    spare = hold_out(len(views), chosen)
    rows = [row for row in range(len(views)) if row not in spare]
    views, held_out, looked = [views[row] for row in rows], [views[row] for row in spare], [*map(rows.index, chosen)]
    detections: list[Detections] = []

    def tick() -> None:
        progress("recognise", len(detections) / len(looked))

    for index in looked:
        tick()
        detections.append(_without_people(recogniser.detect(views[index].rgb, tick)))
        views[index] = filled(views[index], detections[-1])

    maps, instances = depth_maps(views, device), []
    for track in tracker([views[index].rgb for index in looked], maps[looked], detections, noise, progress):
        progress("identify", 1.0)
        # What only one of several views found is a slip of the models, unless the detector is sure.
        lone = redundant and len({look for look, _ in track}) == 1 < len(looked)
        if lone and max(detections[look].detected[row].max() for look, row in track) < _SURE_ALONE:
            continue
        if (instance := gather(track, maps, looked, detections, noise)) and _matters(instance):
            instances.append(coloured(instance, views))

    rows = _uncertain(instances)[: _CLOSE_LOOKS * max(len(looked), 8)]
    for done, row in enumerate(rows):
        progress("name", done / len(rows))
        view, mask = next(iter(instances[row].view_masks.items()))
        names = _CLOSE_WEIGHT * recogniser.name(views[view].rgb, mask) + (1 - _CLOSE_WEIGHT) * instances[row].names
        instances[row] = replace(instances[row], names=log_softmax(names))
    return Survey(views, looked, detections, instances, noise, device, held_out)
