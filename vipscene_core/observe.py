"""From footage to an observation. All that can be refused at a glance is refused before torch is imported."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.footage import open_footage
from vipscene_core.footage.frames import Footage
from vipscene_core.layout import CEILING, WALL
from vipscene_core.model.observation import Observation
from vipscene_core.networks.readiness import require
from vipscene_core.networks.registry import Cast, profiles
from vipscene_core.perception.known_heights import known_heights
from vipscene_core.runtime.devices import choose_device
from vipscene_core.runtime.heap import roomy_heap
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.sources.observation_cache import footage_digest, remembered

CAMERA_HEIGHTS = (0.05, 10.0)
"""Metres: from a vacuum robot's camera to one on a pole."""


def _in_the_open(seen: Observation) -> Observation:
    """Without walls and a ceiling, and so without what hung on them."""
    rooms = tuple(room.but(outdoor=True, openings=()) for room in seen.layout.rooms)
    objects = tuple(item for item in seen.layout.objects if item.support not in (WALL, CEILING))
    return replace(seen, layout=seen.layout.but(rooms=rooms, objects=objects))


@roomy_heap()
def _perceive(
    footage: Footage,
    models: Cast,
    outdoor: bool,
    device: str,
    camera_height: float | None,
    heights: Mapping[str, float],
    progress: Progress,
) -> Observation:
    require(models, device)

    import torch

    from vipscene_core.perception import backends, understanding

    device = choose_device(device)
    try:
        seen = understanding.understand(
            footage, backends.profile_of(models, outdoor=outdoor), device, camera_height, heights, progress
        )
    except torch.OutOfMemoryError as error:
        raise CannotRunError(f"the device {device} ran out of memory; free it, or use --device cpu") from error
    seen = replace(seen, source={**seen.source, **footage.notes})
    return _in_the_open(seen) if outdoor else seen


def observe(
    source: Path,
    *,
    models: Cast | None = None,
    outdoor: bool = False,
    device: str = "cpu",
    camera_height: float | None = None,
    known_size: Mapping[str, float] | None = None,
    topics: Mapping[str, str] | None = None,
    progress: Progress = silent,
) -> Observation:
    """The room in a video, photos, an RGB-D folder or a bag. The same footage and options are perceived only once.

    `camera_height` above the floor, or `known_size`, a height by category, fixes the scale of footage without
    depth. Both are in metres, and `known_size` has the last word. `models` are those of the lite profile unless given.
    """
    low, high = CAMERA_HEIGHTS
    if camera_height is not None and not low <= camera_height <= high:
        raise BadInputError(f"camera_height should be {low:g} to {high:g} metres, not {camera_height:g}.")
    heights = known_heights(known_size or {})
    cast = models or profiles()["lite"]

    @cache
    def footage() -> Footage:
        opened = open_footage(source, topics, progress)
        progress("read", 0.0)
        return opened

    content = footage_digest(source, check=footage)
    return remembered(
        content,
        (cast, outdoor, camera_height, heights, topics or {}),
        lambda: _perceive(footage(), cast, outdoor, device, camera_height, heights, progress),
    )
