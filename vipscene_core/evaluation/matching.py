"""How well images match a text, by the models that compare embeddings: SigLIP, CLIP and BLIP-2."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from PIL import Image
from transformers import AutoConfig, AutoModel, AutoProcessor, Blip2ForImageTextRetrieval

from sim_export.errors import BadInputError
from vipscene_core.networks.hub import load

_FILL = 0.8  # of a text model's length, since words are not all equally long


def _whole(kind: Any, name: str, family: str) -> Any:
    """A figure carries its family's name, so no other may stand in; nor may a head of random weights."""
    if (found := load(AutoConfig, name).model_type) != family:
        raise BadInputError(f"{name} is a {found} model, and this figure needs a {family} one")
    model, report = load(kind, name, dtype=torch.float32, output_loading_info=True)
    if missing := sorted(report["missing_keys"]):
        raise BadInputError(f"{name} lacks weights that this figure needs, such as {missing[0]}")
    return model


class Embedder:
    """SigLIP or CLIP."""

    def __init__(self, name: str, family: str, device: str) -> None:
        self._model, self._device = _whole(AutoModel, name, family).to(device), device
        self._processor = load(AutoProcessor, name)

    @torch.inference_mode()
    def cosines(self, images: Sequence[Image.Image], prompt: str) -> list[float]:
        """Times 100, for each image. A prompt longer than the model reads counts by the mean over its parts."""
        length, words = self._model.config.text_config.max_position_embeddings, prompt.split()
        tokens = len(self._processor.tokenizer(prompt).input_ids)
        count = 1 if tokens <= length else min(math.ceil(tokens / (_FILL * length)), len(words))
        parts = [" ".join(part) for part in np.array_split(np.array(words), count)]
        text = self._processor.tokenizer(
            parts, padding="max_length", max_length=length, truncation=True, return_tensors="pt"
        )
        pixels = self._processor.image_processor(list(images), return_tensors="pt").pixel_values
        # With no attention mask: SigLIP was trained with none, and CLIP never looks ahead to the padding.
        found = self._model(input_ids=text.input_ids.to(self._device), pixel_values=pixels.to(self._device))
        return (100 * found.image_embeds @ found.text_embeds.T).mean(dim=1).tolist()


class Matcher:
    """BLIP-2's matching head."""

    def __init__(self, name: str, device: str) -> None:
        self._model, self._device = _whole(Blip2ForImageTextRetrieval, name, "blip-2").to(device), device
        self._processor = load(AutoProcessor, name)

    @torch.inference_mode()
    def blip_score(self, image: Image.Image, prompt: str) -> float:
        """The probability of a match, in percent."""
        length = self._model.config.qformer_config.max_position_embeddings
        inputs = self._processor(images=image, text=prompt, truncation=True, max_length=length, return_tensors="pt")
        found = self._model(**inputs.to(self._device), use_image_text_matching_head=True)
        return 100 * float(found.logits_per_image.softmax(dim=1)[0, 1])
