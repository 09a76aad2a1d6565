"""A profile gives each role to a model."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from vipscene_core.footage.frames import Footage
from vipscene_core.perception import scale, tracking
from vipscene_core.perception.roles import Detections, Recogniser, Track
from vipscene_core.perception.things import Thing
from vipscene_core.progress import Progress
from vipscene_core.reconstruction.lifting import DepthMaps
from vipscene_core.reconstruction.views import Reconstruction, View


class Geometry(Protocol):
    def __call__(self, footage: Footage, device: str, progress: Progress) -> Reconstruction:
        """Poses and depth, for footage that brings no poses."""


class Scaler(Protocol):
    def __call__(self, views: Sequence[View], things: Sequence[Thing]) -> scale.Scale:
        """The scale of upright views, where neither the geometry nor the user gives it."""


class Tracker(Protocol):
    def __call__(
        self, maps: DepthMaps, detections: Sequence[Detections], noise: float, progress: Progress
    ) -> list[Track]:
        """Which masks show the same thing."""


@dataclass(frozen=True)
class Profile:
    geometry: Geometry
    scale: Scaler
    recogniser: Callable[[str, Progress], Recogniser]
    """Loads it onto a device."""
    tracker: Tracker
    models: Mapping[str, str]
    """For scene.json, by role. The geometry, the scale and the recogniser speak for themselves."""


_loaded: dict[str, Recogniser] = {}
"""By device, for the life of the process, so that a worker loads its models once."""


def _lite_recogniser(device: str, progress: Progress) -> Recogniser:
    if device not in _loaded:
        progress("load models", 0.0)
        from vipscene_core.perception.recogniser import LiteRecogniser

        _loaded[device] = LiteRecogniser(device, progress)
    return _loaded[device]


def lite() -> Profile:
    """Runs on any machine."""
    from vipscene_core.reconstruction import multiview

    return Profile(
        multiview.reconstruct, scale.from_priors, _lite_recogniser, tracking.by_overlap, {"tracking": "overlap in 3D"}
    )
