"""Loading a model from the Hugging Face hub or its cache, with nothing printed."""

from __future__ import annotations

import logging
import warnings
from pathlib import Path
from typing import Any

import cv2
import torch

from sim_export.errors import CannotRunError
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.readiness import cached_snapshot

IMAGENET = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
"""The mean and deviation of each channel."""


def load(kind: Any, name: str, origin: str = "Hugging Face", **options: Any) -> Any:
    """`kind.from_pretrained`. The cache comes first, so that a machine with no network does not wait for one."""
    from transformers.utils import logging as transformers_logging

    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    for cached in (True, False):
        try:
            with warnings.catch_warnings(action="ignore"):
                return kind.from_pretrained(name, local_files_only=cached, **options)
        except Exception as error:  # the hub, the weights' reader and the tokenizers each have their own
            cause = str(error).strip().partition("\n")[0]
    raise CannotRunError(
        f"The model {name} cannot be loaded: {cause} It is downloaded from {origin} on first use: "
        "check the network, the free disk space and HF_HOME."
    )


def snapshot(name: str) -> Path:
    """The folder from which `load` takes a model. Its name is the revision, and it holds at least config.json."""
    if not (cached_snapshot(name) / "config.json").is_file():
        from transformers import AutoConfig

        load(AutoConfig, name)
    return cached_snapshot(name)


def pixels(rgb: RgbImage, size: tuple[int, int], levels: tuple[Any, Any], device: str) -> torch.Tensor:
    """(1, 3, h, w): the image at the given width and height, standardised by `levels`."""
    method = cv2.INTER_AREA if size[0] < rgb.shape[1] else cv2.INTER_CUBIC
    resized = torch.from_numpy(cv2.resize(rgb, size, interpolation=method)).to(device)
    values = resized.permute(2, 0, 1)[None].contiguous().float()
    mean, deviation = (values.new_tensor(level).reshape(-1, 1, 1) for level in levels)
    return values.div_(255).sub_(mean).div_(deviation)
