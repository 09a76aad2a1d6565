"""Everything that was seen, before it is judged: upright views, their masks, and the things in them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import log_softmax

from vipscene_core.perception.looking import worth_a_look
from vipscene_core.perception.naming import joint
from vipscene_core.perception.profile import Tracker
from vipscene_core.perception.roles import Detections, Masks, Recogniser
from vipscene_core.perception.things import Thing, gather
from vipscene_core.perception.vocabulary import vocabulary
from vipscene_core.progress import Progress
from vipscene_core.reconstruction.views import View, depth_maps

_CLOSE_LOOKS = 3  # for each view with masks
_HOPELESS = -5.0  # a log-likelihood of being furniture that a closer look will not save
_CLOSE_WEIGHT = 0.6  # of the closer looks, against the whole views


@dataclass(frozen=True, eq=False)
class Survey:
    views: Sequence[View]
    looked: Sequence[int]
    """The views that have detections. A sighting's view counts among these."""
    detections: Sequence[Detections]
    things: Sequence[Thing]
    noise: float

    def scaled(self, scale: float) -> Survey:
        views = [view.moved(np.eye(3), np.zeros(3), scale) for view in self.views]
        return replace(self, views=views, things=[thing.scaled(scale) for thing in self.things])

    def outlines(self, thing: Thing) -> dict[int, Masks]:
        """Its mask in each view that found it, the best first."""
        masks: dict[int, Masks] = {}
        for view, row in thing.track:
            masks[self.looked[view]] = self.detections[view].masks[row] | masks.get(self.looked[view], False)
        return masks


def _promise(thing: Thing) -> float:
    """How likely it is to be furniture, at any scale near the present one."""
    return max(float(joint(thing, scale)[: len(vocabulary().objects)].max()) for scale in (0.7, 0.85, 1.0, 1.15))


def survey(
    views: Sequence[View], noise: float, recogniser: Recogniser, tracker: Tracker, device: str, progress: Progress
) -> Survey:
    """The views are upright, and roughly in metres."""
    looked = worth_a_look(views, device)
    detections: list[Detections] = []

    def tick() -> None:
        progress("recognise", len(detections) / len(looked))

    for index in looked:
        tick()
        detections.append(recogniser.detect(views[index].rgb, tick))

    maps = depth_maps([views[index] for index in looked], device)
    things = []
    for track in tracker([views[index].rgb for index in looked], maps, detections, noise, progress):
        progress("identify", 1.0)
        # What only one of several views found is a slip of the models, unless the detector is sure.
        lone = len({view for view, _ in track}) == 1
        if lone and max(detections[view].detected[row].max() for view, row in track) < 0.9:
            continue
        if (thing := gather(track, maps, detections, noise)) and _promise(thing) > _HOPELESS:
            things.append(thing)

    things.sort(key=lambda thing: -_promise(thing) - np.log(len(thing.track) * thing.extent.size.max() + 1e-3))
    budget = _CLOSE_LOOKS * max(len(looked), 10)
    things = things[:budget]
    for index, thing in enumerate(things):
        progress("name", index / len(things))
        best = thing.track[: 2 if index < budget - len(things) else 1]
        close = np.mean([recogniser.name(views[looked[v]].rgb, detections[v].masks[row]) for v, row in best], axis=0)
        things[index] = replace(thing, names=log_softmax(_CLOSE_WEIGHT * close + (1 - _CLOSE_WEIGHT) * thing.names))
    return Survey(views, looked, detections, things, noise)
