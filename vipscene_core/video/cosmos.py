"""NVIDIA's Cosmos 3, with its guardrail on."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from diffusers import Cosmos3OmniPipeline, UniPCMultistepScheduler

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.networks.hub import load
from vipscene_core.networks.registry import roles
from vipscene_core.runtime.progress import Progress
from vipscene_core.video.diffusion import Sampling, diffuse, precision
from vipscene_core.video.shot import NoVideoError, Shot

MODEL = roles()["video"]["cosmos"]
SAMPLING = Sampling(832, 480, frames=189, steps=35, guidance=6.0)
"""Perception reads frames at 640 pixels, so 720p would only take longer."""
_FLOW_SHIFT = 10.0  # as in NVIDIA's cookbook


def _guardrail() -> Any:
    from cosmos_guardrail import CosmosSafetyChecker

    try:
        return CosmosSafetyChecker()
    except OSError as error:
        raise CannotRunError(
            f"Cosmos's guardrail cannot be loaded ({str(error).strip().partition(chr(10))[0]}). Accept the terms at "
            f"https://huggingface.co/{MODEL.gated}, run `hf auth login`, and check the network"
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
