"""Running a diffusers pipeline within a GPU's memory."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from diffusers.utils import logging as diffusers_logging

from sim_export.errors import BadInputError
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.readiness import to_download
from vipscene_core.networks.registry import ModelSpec
from vipscene_core.runtime.devices import gpu, running_on
from vipscene_core.runtime.progress import Progress
from vipscene_core.video.shot import AVOID, NoVideoError, Shot
from vipscene_core.video.writing import write_video

OFFLOAD_VARIABLE = "VIPSCENE_OFFLOAD"
_MULTIPLE = 32  # pixels to a token, in both models


def _plain(shot: Shot, width: int, height: int) -> dict[str, Any]:
    return {"prompt": shot.prompt}


@dataclass(frozen=True)
class Sampling:
    width: int
    height: int
    frames: int
    steps: int
    guidance: float
    rate: int = 24
    wording: Callable[[Shot, int, int], dict[str, Any]] = _plain
    """The pipeline's arguments that hold the prompt, for a video of that width and height."""


def choose_offload(needs: Mapping[str, float], free: float) -> str:
    """The fastest way that fits so many gigabytes, unless the user names one."""
    if (named := os.environ.get(OFFLOAD_VARIABLE, "").strip()) and named not in needs:
        raise BadInputError(f"{OFFLOAD_VARIABLE} should be one of {', '.join(needs)}, not {named!r:.40}")
    return named or next((way for way, need in needs.items() if need <= free), list(needs)[-1])


def precision(device: str) -> torch.dtype:
    if (found := gpu(device)) is None:
        return torch.float32
    return torch.bfloat16 if found.bfloat16 else torch.float16


def _place(pipeline: Any, offload: str, device: str) -> None:
    pipeline.vae.enable_tiling()  # decoding whole frames takes more memory than all the sampling
    if offload == "none":
        pipeline.to(device)
        return
    (pipeline.enable_model_cpu_offload if offload == "model" else pipeline.enable_sequential_cpu_offload)(device=device)


def _sample(pipeline: Any, shot: Shot, sampling: Sampling, offload: str, device: str, progress: Progress) -> Any:
    def stepped(_: Any, step: int, timestep: Any, tensors: dict[str, Any]) -> dict[str, Any]:
        progress("video", (step + 1) / sampling.steps)
        return tensors

    _place(pipeline, offload, device)
    pipeline.set_progress_bar_config(disable=True)
    width, height, photo = shot.framed(sampling.width, sampling.height, _MULTIPLE)
    progress("video", 0.0)
    # Wan gives a batch of one video, and Cosmos the video.
    frames = pipeline(
        **sampling.wording(shot, width, height),
        negative_prompt=AVOID,
        width=width,
        height=height,
        num_frames=sampling.frames,
        num_inference_steps=sampling.steps,
        guidance_scale=sampling.guidance,
        generator=torch.Generator().manual_seed(shot.seed),  # on the CPU, so that every GPU starts from the same noise
        output_type="np",
        callback_on_step_end=stepped,
        **({"image": photo} if photo else {}),
    )[0]
    return frames.reshape(-1, *frames.shape[-3:])


def _image(frame: Any) -> RgbImage:
    """From (h, w, 3), 0 to 1."""
    if not np.isfinite(frame).all():
        raise NoVideoError("its numbers overflowed, as they can on a GPU without bfloat16")
    return np.ascontiguousarray((frame * 255).round(), np.uint8)


def diffuse(
    model: ModelSpec,
    pipeline: Callable[[], Any],
    sampling: Sampling,
    shot: Shot,
    path: Path,
    device: str,
    progress: Progress,
) -> None:
    """`pipeline` loads the model into the computer's own memory."""
    diffusers_logging.set_verbosity_error()
    diffusers_logging.disable_progress_bar()
    offload = choose_offload(model.gpu, np.inf if device == "cpu" else torch.cuda.mem_get_info(device)[0] / 1e9)
    leaner = [f"{OFFLOAD_VARIABLE}={way} (about {need:g} GB)" for way, need in model.gpu.items()]
    leaner = leaner[list(model.gpu).index(offload) + 1 :]
    progress("fetch video model" if to_download(model) else "load video model", 0.0)
    with running_on(model.name, device, " or ".join(leaner) or "--route prior, which needs no GPU"):
        frames = _sample(pipeline(), shot, sampling, offload, device, progress)
    write_video(map(_image, frames), path, (frames.shape[2], frames.shape[1]), rate=sampling.rate, crf=16)
