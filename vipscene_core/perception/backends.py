"""From the chosen models to a `Profile`. Each is loaded for its own step and freed after it, but for the recogniser."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.footage.frames import Footage
from vipscene_core.model.detections import Detections, Embedder, Remembering, Track
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.adapters import siglip
from vipscene_core.networks.registry import ModelSet, ModelSpec
from vipscene_core.perception.profile import Profile
from vipscene_core.perception.room import scale
from vipscene_core.perception.room.floor import stand_upright
from vipscene_core.perception.room.learned_scale import checked_by_sizes, median_ratio
from vipscene_core.perception.room.masked_floor import stand_on_masks
from vipscene_core.perception.segmentation import tracking
from vipscene_core.perception.segmentation.instances import Instance
from vipscene_core.perception.segmentation.matched_tracking import by_matches
from vipscene_core.reconstruction.dense.monocular import MonocularModel
from vipscene_core.reconstruction.lifting import DepthMaps
from vipscene_core.reconstruction.views import Reconstruction, View
from vipscene_core.runtime.devices import release_memory, running_on
from vipscene_core.runtime.progress import Progress


@per_catalogue
def _loaded() -> dict[tuple[str, str], Any]:
    """Recognisers by adapter and device. They are small, and stay so that a worker loads them once."""
    return {}


def forget_models() -> None:
    """Leave the whole GPU to a video model."""
    _loaded().clear()
    release_memory()


def _recogniser(model: ModelSpec, device: str, progress: Progress) -> Any:
    if (model.adapter, device) not in _loaded():
        progress("load models", 0.0)
        _loaded()[model.adapter, device] = model.load_adapter()(device, progress)
    return _loaded()[model.adapter, device]


def _embedder(model: ModelSpec, device: str, progress: Progress) -> Embedder | None:
    return (
        siglip.loaded(device, progress) if siglip.NAME in _recogniser(model, device, progress).models.values() else None
    )


def _gauge(model: ModelSpec, views: Sequence[View], device: str, progress: Progress) -> float | None:
    if not model.adapter:
        return 1.0 if model.weights else None  # the geometry model's own scale, or no learned one
    progress("scale", 0.0)
    with running_on(model.name, device, "--models scale=sizes"):
        return median_ratio(model.load_adapter()(device), views, progress)


def _scale(model: ModelSpec, views: Sequence[View], instances: Sequence[Instance]) -> scale.Scale:
    if model.adapter:
        return scale.Scale(1.0, model.title)
    return checked_by_sizes(model.title, views, instances) if model.weights else scale.from_priors(views, instances)


def _geometry(
    model: ModelSpec, monocular: ModelSpec, footage: Footage, device: str, progress: Progress
) -> Reconstruction:
    if not monocular.adapter:
        return model.load_adapter()(footage, device, progress)
    with running_on(monocular.name, device, "--models depth=none"):
        return model.load_adapter()(
            footage, device, progress, MonocularModel(monocular.title, monocular.load_adapter()(device))
        )


def _floor(
    model: ModelSpec, word: str, views: Sequence[View], device: str, progress: Progress
) -> tuple[list[View], bool]:
    if not model.adapter:
        return stand_upright(views, device)
    return stand_on_masks(partial(_recogniser(model, device, progress).find, name=word), views, device, progress)


def _tracks(
    model: ModelSpec,
    pictures: Sequence[RgbImage],
    maps: DepthMaps,
    detections: Sequence[Detections],
    noise: float,
    progress: Progress,
) -> list[Track]:
    if not model.adapter:
        return tracking.by_overlap(maps, detections, noise, progress)
    progress("identify", 0.0)
    device = str(maps.depth.device)
    with running_on(model.name, device, "--models tracking=overlap"):
        return by_matches(model.load_adapter()(device), pictures, detections, progress)


def profile_of(cast: ModelSet, *, outdoor: bool = False) -> Profile:
    word, floor, tracker = "ground" if outdoor else "floor", cast["floor"], cast["tracking"]
    models = {"tracking": tracker.title if tracker.adapter else "overlap in 3D"}
    return Profile(
        geometry=partial(_geometry, cast["geometry"], cast["depth"]),
        gauge=partial(_gauge, cast["scale"]),
        floor=partial(_floor, floor, word),
        scale=partial(_scale, cast["scale"]),
        recogniser=cache(lambda device, progress: Remembering(_recogniser(cast["masks"], device, progress))),
        embedder=partial(_embedder, cast["masks"]),
        outdoor=outdoor,
        tracker=partial(_tracks, tracker),
        models=models | ({"floor": f'"{word}" masks by {floor.title}'} if floor.adapter else {}),
    )
