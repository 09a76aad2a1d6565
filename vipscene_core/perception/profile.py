"""A profile gives each role to a model."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from vipscene_core.footage.frames import Footage
from vipscene_core.model.detections import Embedder, Recogniser
from vipscene_core.perception.room import scale
from vipscene_core.perception.segmentation.instances import Instance
from vipscene_core.perception.segmentation.tracking import Tracker
from vipscene_core.reconstruction.views import Reconstruction, View
from vipscene_core.runtime.progress import Progress


class Geometry(Protocol):
    def __call__(self, footage: Footage, device: str, progress: Progress) -> Reconstruction:
        """Poses and depth, for footage that brings no poses."""


class Gauge(Protocol):
    def __call__(self, views: Sequence[View], device: str, progress: Progress) -> float | None:
        """Metres per unit by a learned model, or None if the profile has none."""


class Leveller(Protocol):
    def __call__(self, views: Sequence[View], device: str, progress: Progress) -> tuple[list[View], bool]:
        """The views in the room's frame, and whether the floor was seen."""


class Scaler(Protocol):
    def __call__(self, views: Sequence[View], instances: Sequence[Instance]) -> scale.Scale:
        """The scale of upright views, where neither the geometry nor the user gives it."""


@dataclass(frozen=True)
class Profile:
    geometry: Geometry
    gauge: Gauge
    floor: Leveller
    scale: Scaler
    recogniser: Callable[[str, Progress], Recogniser]
    """Loads it onto a device."""
    embedder: Callable[[str, Progress], Embedder | None]
    """The recogniser's own image-text model, if it has one."""
    tracker: Tracker
    models: Mapping[str, str]
    """For scene.json, by role. The geometry, the scale and the recogniser speak for themselves."""
    outdoor: bool = False
