"""Wan 2.2, the 5B model that takes text, a photo or both."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import torch
from diffusers import WanImageToVideoPipeline, WanPipeline

from vipscene_core.networks.hub import load
from vipscene_core.networks.registry import roles
from vipscene_core.runtime.progress import Progress
from vipscene_core.video.diffusion import Sampling, diffuse, precision
from vipscene_core.video.shot import Shot

MODEL = roles()["video"]["wan"]
SAMPLING = Sampling(1280, 704, frames=121, steps=50, guidance=5.0)
"""What it was trained for. Smaller frames come out badly."""


def film(shot: Shot, path: Path, device: str, progress: Progress) -> None:
    def pipeline() -> Any:
        kind = WanImageToVideoPipeline if shot.photo else WanPipeline
        return load(kind, MODEL.title, dtype={"vae": torch.float32, "default": precision(device)})

    diffuse(MODEL, pipeline, SAMPLING, shot, path, device, progress)
