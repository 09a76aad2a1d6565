"""NVIDIA's Cosmos 3, with its guardrail on."""

from __future__ import annotations

import json
from fractions import Fraction
from pathlib import Path
from typing import Any

from diffusers import Cosmos3OmniPipeline, UniPCMultistepScheduler

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.networks.hub import load
from vipscene_core.networks.readiness import gate_advice
from vipscene_core.networks.registry import roles
from vipscene_core.runtime.progress import Progress
from vipscene_core.video.diffusion import Sampling, diffuse, precision
from vipscene_core.video.shot import NoVideoError, Shot

MODEL = roles()["video"]["cosmos"]
_FLOW_SHIFT = 10.0  # as in NVIDIA's cookbook
_SHAPES = [Fraction(shape) for shape in ("16/9", "4/3", "1/1", "3/4", "9/16")]  # that its captions name
_CINEMATOGRAPHY = {
    "camera_motion": "A slow, steady walk forward and sideways in a wide arc",
    "framing": "Wide shot",
    "camera_angle": "Chest height, tilted slightly down",
    "depth_of_field": "Deep",
    "lens_focal_length": "Wide, without distortion",
}


def _caption(shot: Shot, width: int, height: int) -> dict[str, Any]:
    """The JSON form on which it was trained. That holds the size and the length, so no sentence on them is appended."""
    shape = min(_SHAPES, key=lambda shape: abs(shape - width / height))
    subjects = [
        {"description": want.words or want.category, "action": "Stands still", "number_of_subjects": want.count}
        for want in shot.wants
    ]
    caption = {
        "subjects": subjects,
        "lighting": {"conditions": "Bright and even"},
        "cinematography": _CINEMATOGRAPHY,
        "style_medium": "Live-action video",
        "artistic_style": "Photorealistic",
        "temporal_caption": shot.prompt,
        "resolution": {"H": height, "W": width},
        "aspect_ratio": f"{shape.numerator},{shape.denominator}",
        "duration": f"{SAMPLING.frames // SAMPLING.rate}s",
        "fps": SAMPLING.rate,
    }
    prompt = json.dumps(caption, ensure_ascii=False)
    return {"prompt": prompt, "add_duration_template": False, "add_resolution_template": False}


SAMPLING: Sampling = Sampling(832, 480, frames=189, steps=35, guidance=6.0, wording=_caption)
"""Perception reads frames at 640 pixels, so 720p would only take longer."""


def _guardrail() -> Any:
    from cosmos_guardrail import CosmosSafetyChecker

    try:
        # In any other mode its blocklist refuses harmless descriptions, such as "a sage green sofa".
        return CosmosSafetyChecker(model_mode="generation")
    except OSError as error:
        cause = str(error).strip().partition("\n")[0]
        raise CannotRunError(
            f"Cosmos's guardrail cannot be loaded ({cause}). Check the network, {gate_advice(MODEL)}"
        ) from error


def film(shot: Shot, path: Path, device: str, progress: Progress) -> None:
    def pipeline() -> Any:
        # The guardrail comes first: it is gated, and a refusal should not follow the large download.
        loaded = load(Cosmos3OmniPipeline, MODEL.title, safety_checker=_guardrail(), dtype=precision(device))
        loaded.scheduler = UniPCMultistepScheduler.from_config(loaded.scheduler.config, flow_shift=_FLOW_SHIFT)
        return loaded

    try:
        diffuse(MODEL, pipeline, SAMPLING, shot, path, device, progress)
    except ValueError as error:  # diffusers has no type of its own for these
        if str(error).startswith("Cosmos Guardrail detected unsafe text"):
            raise BadInputError("Cosmos's guardrail refuses the prompt; word it differently") from None
        if str(error).startswith("Cosmos Guardrail"):
            raise NoVideoError("Cosmos's guardrail withheld the video") from None
        raise
