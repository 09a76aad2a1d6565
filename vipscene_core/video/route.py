"""Generate a video, rate it, and try again: from a prompt or a photo to an observation."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PIL import Image

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.footage.frames import ADVICE
from vipscene_core.model.observation import Observation
from vipscene_core.networks.choice import perception_models, video_model
from vipscene_core.networks.readiness import require
from vipscene_core.networks.registry import ModelSpec
from vipscene_core.perception.known_heights import known_heights
from vipscene_core.prompt.brief import Brief
from vipscene_core.request import Request
from vipscene_core.runtime.cache import cached_folder
from vipscene_core.runtime.devices import choose_device
from vipscene_core.runtime.progress import Progress
from vipscene_core.video import GENERATED_VIDEO
from vipscene_core.video.rating import Rating, rate
from vipscene_core.video.shot import NoVideoError, Shot, VideoModel, directed, read_photo

_VERSION = 1  # of the adapters' sampling settings, for the cache


@dataclass(frozen=True)
class _Take:
    seed: int
    path: Path
    seen: Observation
    rating: Rating


def prepare(request: Request) -> tuple[ModelSpec, Image.Image | None]:
    """The video model and the photo. Refuses all that it can before a download or a payment."""
    known_heights(request.known_size)
    photo = read_photo(request.source) if request.source else None
    cast, model = perception_models(request), video_model(request)
    require({"video": model, **cast}, request.device)
    return model, photo


def _video(model: ModelSpec, shot: Shot, device: str, progress: Progress) -> Path:
    def make(folder: Path) -> None:
        if model.gpu:
            from vipscene_core.perception.backends import forget_models

            forget_models()
        film: VideoModel = model.load_adapter()
        film(shot, folder / GENERATED_VIDEO, device, progress)

    return cached_folder("videos", (_VERSION, model.title, shot.key), make) / GENERATED_VIDEO


def observe_generated(
    request: Request, brief: Brief | None, outdoor: bool, observe: Callable[[Path], Observation], progress: Progress
) -> Observation:
    """The first video without a fault, or else the best of those that gave a room."""
    model, photo = prepare(request)
    device, prompt = choose_device(request.device), directed(request.prompt, from_photo=bool(photo), outdoor=outdoor)
    wants = tuple(want for want in brief.wants if want.count) if brief else ()
    takes: list[_Take] = []
    attempts: list[dict[str, Any]] = []
    for seed in range(request.seed, request.seed + model.attempts):
        try:
            path = _video(model, Shot(prompt, photo, seed, wants), device, progress)
        except NoVideoError as error:
            attempts.append({"seed": seed, "faults": [str(error)]})
            continue
        try:
            seen = observe(path)
        except BadInputError as error:  # the footage is ours, so the user is not told how to film
            cause = str(error).removeprefix(f"{path}: ").removesuffix(ADVICE).rstrip(". ")
            attempts.append({"seed": seed, "faults": [cause]})
            continue
        takes.append(_Take(seed, path, seen, rate(seen, brief)))
        attempts.append({"seed": seed, "faults": takes[-1].rating.faults})
        if not takes[-1].rating.faults:
            break
    if not takes:
        listed = "".join(f"\n  seed {each['seed']}: {each['faults'][0]}" for each in attempts)
        raise CannotRunError(f"{model.name} made no usable video; try another --seed or prompt:{listed}")

    best = min(takes, key=lambda take: take.rating.badness)
    video = {
        "file": GENERATED_VIDEO,
        "seed": best.seed,
        "prompt": prompt,
        "attempts": attempts,
        "lacks": best.rating.lacks,
    }
    return replace(
        best.seen,
        source={**best.seen.source, "kind": "generated video", "video": video},
        models={"video": model.title, **best.seen.models},
        files={GENERATED_VIDEO: best.path},
    )
