"""From footage to an observation. All that can be refused at a glance is refused before torch is imported."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.catalogue.files import user_digests
from vipscene_core.footage import open_footage
from vipscene_core.footage.frames import Footage
from vipscene_core.layout import CEILING, WALL
from vipscene_core.model.observation import Observation
from vipscene_core.networks.readiness import require
from vipscene_core.networks.registry import ModelSet
from vipscene_core.perception.known_heights import known_heights
from vipscene_core.runtime.devices import choose_device
from vipscene_core.runtime.heap import roomy_heap
from vipscene_core.runtime.progress import Progress
from vipscene_core.sources.observation_cache import cached_observation, footage_digest

CAMERA_HEIGHTS = (0.05, 10.0)
"""Metres: from a vacuum robot's camera to one on a pole."""


@dataclass(frozen=True)
class PerceptionSettings:
    """All that decides what is seen in given footage."""

    models: ModelSet
    outdoor: bool
    camera_height: float | None
    known_size: Mapping[str, float]
    topics: Mapping[str, str]


def _in_the_open(seen: Observation) -> Observation:
    """Without walls and a ceiling, and so without what hung on them. Only floors' materials are recognised."""
    rooms = tuple(room.but(outdoor=True, openings=(), floor_material=None) for room in seen.layout.rooms)
    objects = tuple(item for item in seen.layout.objects if item.support not in (WALL, CEILING))
    return replace(seen, layout=seen.layout.but(rooms=rooms, objects=objects))


@roomy_heap()
def _perceive(footage: Footage, settings: PerceptionSettings, device: str, progress: Progress) -> Observation:
    require(settings.models, device)

    import cv2
    import torch

    from vipscene_core.perception import backends, understanding

    cv2.setNumThreads(torch.get_num_threads())  # OpenCV ignores OMP_NUM_THREADS, and its idle threads spin
    device, profile = choose_device(device), backends.profile_of(settings.models, outdoor=settings.outdoor)
    try:
        seen = understanding.understand(footage, profile, device, settings.camera_height, settings.known_size, progress)
    except torch.OutOfMemoryError as error:
        raise CannotRunError(f"the device {device} ran out of memory; free it, or use --device cpu") from error
    seen = replace(seen, source={**seen.source, **footage.notes})
    return _in_the_open(seen) if settings.outdoor else seen


def observe_footage(source: Path, settings: PerceptionSettings, device: str, progress: Progress) -> Observation:
    """The same footage and settings are perceived only once."""
    low, high = CAMERA_HEIGHTS
    if settings.camera_height is not None and not low <= settings.camera_height <= high:
        raise BadInputError(f"camera_height should be {low:g} to {high:g} metres, not {settings.camera_height:g}.")
    settings = replace(settings, known_size=known_heights(settings.known_size))

    @cache
    def footage() -> Footage:
        opened = open_footage(source, settings.topics, progress)
        progress("read", 0.0)
        return opened

    content = footage_digest(source, check=footage)
    key = vars(settings), user_digests(), [model.source_digest() for model in settings.models.values()]
    return cached_observation(content, key, lambda: _perceive(footage(), settings, device, progress))
