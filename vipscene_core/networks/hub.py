"""Loading a model from the Hugging Face hub or its cache, with nothing printed."""

from __future__ import annotations

import logging
import warnings
from typing import Any

import cv2
import torch
from transformers.utils import logging as transformers_logging

from sim_export.errors import CannotRunError
from vipscene_core.model.images import RgbImage

IMAGENET = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
"""The mean and deviation of each channel."""


def load(kind: Any, name: str, origin: str = "Hugging Face", **options: Any) -> Any:
    """`kind.from_pretrained`. The cache comes first, so that a machine with no network does not wait for one."""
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


def backbone_dtype(device: str) -> torch.dtype:
    """bfloat16 on a CPU that computes in it, where an image encoder then takes a third of the time. Else float32."""
    is_native = device == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if is_native else torch.float32


def pixels(rgb: RgbImage, size: tuple[int, int], levels: tuple[Any, Any], device: str) -> torch.Tensor:
    """(1, 3, h, w): the image at the given width and height, standardised by `levels`."""
    method = cv2.INTER_AREA if size[0] < rgb.shape[1] else cv2.INTER_CUBIC
    values = torch.from_numpy(cv2.resize(rgb, size, interpolation=method)).to(device) / 255
    return ((values - values.new_tensor(levels[0])) / values.new_tensor(levels[1])).permute(2, 0, 1)[None]
