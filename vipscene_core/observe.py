"""Perception alone: the layout that footage shows, with no world built from it."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from vipscene_core.model.observation import Observation
from vipscene_core.networks.registry import ModelSet, profiles
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.sources.footage import PerceptionSettings, observe_footage
from vipscene_core.sources.inputs import load_catalogue


def observe(
    source: Path,
    *,
    models: ModelSet | None = None,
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
    load_catalogue()
    settings = PerceptionSettings(models or profiles()["lite"], outdoor, camera_height, known_size or {}, topics or {})
    return observe_footage(source, settings, device, progress)
