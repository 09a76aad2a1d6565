"""SigLIP: names for masks, all from one pass, by letting its pooling head attend to one mask at a time."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from scipy.special import log_softmax
from torch import Tensor
from torch.nn import functional

from sim_export.pose import Array
from vipscene_core.catalogue.labels import LabelSet, label_set
from vipscene_core.model.detections import Masks
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.hub import load, pixels
from vipscene_core.networks.inference import Graph, networks
from vipscene_core.runtime.cache import Arrays, cached_arrays
from vipscene_core.runtime.progress import Progress

NAME = "google/siglip-base-patch16-224"
_LEVELS = 0.5, 0.5
_PATCH = 16
_CROP_PATCHES = 121
_FADED, _BACKDROP, _RIM = 0.25, 200, (5, 5)  # the share that stays, on this grey, and pixels that stay whole
_BATCH = 6  # phrases: about a second's work


def _model() -> Any:
    from transformers import SiglipVisionModel

    model = load(SiglipVisionModel, NAME)
    model.use_head = False  # it pools for each mask instead
    return model


def _encode(model: Any, picture: Tensor) -> tuple[Tensor]:
    return (model(pixel_values=picture, interpolate_pos_encoding=True).last_hidden_state,)


def _pool(model: Any, tokens: Tensor, bias: Tensor) -> tuple[Tensor]:
    """(1, n, 768): the head's output for each row of an (n, tokens) bias on its attention."""
    head = model.head
    pooled = head.attention(head.probe.expand(1, bias.shape[0], -1), tokens, tokens, attn_mask=bias)[0]
    return (pooled + head.mlp(head.layernorm(pooled)),)


GRAPHS = {"tokens": Graph(_encode, [(1, 3, -64, -96)]), "pool": Graph(_pool, [(1, -24, 768), (-3, -24)])}


@torch.inference_mode()
def _embed_texts(texts: Sequence[str], device: str, progress: Progress) -> Arrays:
    from transformers import AutoTokenizer, SiglipModel

    model = load(SiglipModel, NAME).to(device)
    tokens = load(AutoTokenizer, NAME)(texts, padding="max_length", max_length=64, return_tensors="pt")
    rows: list[Tensor] = []
    for batch in tokens.input_ids.to(device).split(_BATCH):
        progress("load models", len(rows) * _BATCH / len(texts))
        rows.append(functional.normalize(model.text_model(input_ids=batch).pooler_output, dim=1))
    return {"texts": (torch.cat(rows) * model.logit_scale.exp()).cpu().numpy()}


class Siglip:
    def __init__(self, device: str, progress: Progress) -> None:
        self._device, self._networks = device, networks(NAME, _model, GRAPHS, device, progress)
        labels = label_set().labels.values()
        by_label = [label.phrases for label in labels]
        by_material = [phrases for label in labels for phrases in label.materials.values()]
        known = list(itertools.chain(*by_label, *by_material))
        texts = [f"a photo of {phrase}." for phrase in known]
        embedded = cached_arrays("phrases", (1, NAME, texts), partial(_embed_texts, texts, device, progress))["texts"]
        self._by_phrase = dict(zip(known, embedded, strict=True))
        self._label_texts = embedded[: sum(map(len, by_label))]
        self._starts = np.cumsum([0, *map(len, by_label)])[:-1]

    @torch.inference_mode()
    def look(self, rgb: RgbImage, patches: int) -> Tensor:
        """(rows, columns, 768): the picture's tokens, about so many."""
        aspect = math.sqrt(rgb.shape[1] / rgb.shape[0])
        columns, rows = (max(round(math.sqrt(patches) * stretch), 2) for stretch in (aspect, 1 / aspect))
        picture = pixels(rgb, (columns * _PATCH, rows * _PATCH), _LEVELS, self._device)
        return self._networks["tokens"](picture)[0].reshape(rows, columns, -1)

    @torch.inference_mode()
    def _pooled(self, tokens: Tensor, masks: Masks) -> Array:
        cover = functional.adaptive_avg_pool2d(tokens.new_tensor(masks), (len(tokens), tokens.shape[1])).flatten(1)
        pooled = self._networks["pool"](tokens.flatten(0, 1)[None], 3 * (cover + 1e-4).log())[0][0]
        return functional.normalize(pooled, dim=1).double().cpu().numpy()

    def labels(self, embeddings: Array) -> Array:
        """(n, labels): log-probabilities for (n, d) embeddings. A label counts by its best phrase."""
        return log_softmax(np.maximum.reduceat(embeddings @ self._label_texts.T, self._starts, axis=1), axis=1)

    def names(self, tokens: Tensor, masks: Masks) -> Array:
        """As `labels`, for (n, h, w) masks of any size."""
        return self.labels(self._pooled(tokens, masks))

    def whole(self, tokens: Tensor) -> Array:
        """(d,): the embedding of the whole picture."""
        return np.asarray(self._pooled(tokens, np.ones((1, 1, 1), bool))[0])

    def embed(self, image: NDArray[np.uint8]) -> Array:
        """What is not opaque is faded, or a wall behind a bed would be a bed."""
        if image.shape[2] == 4:
            inside = cv2.dilate((image[..., 3] > 0).astype(np.float32), np.ones(_RIM))
            weight = (_FADED + (1 - _FADED) * cv2.GaussianBlur(inside, _RIM, 0))[..., None]
            image = (image[..., :3] * weight + _BACKDROP * (1 - weight)).astype(np.uint8)
        return self.whole(self.look(image, _CROP_PATCHES))

    def logits(self, embedding: Array, phrases: Sequence[str]) -> Array:
        return np.array([self._by_phrase[phrase] for phrase in phrases]) @ embedding


_loaded: WeakValueDictionary[tuple[str, LabelSet], Siglip] = WeakValueDictionary()


def loaded(device: str, progress: Progress) -> Siglip:
    """The one that some other stage holds already, or else a new one."""
    key = device, label_set()
    _loaded[key] = model = _loaded.get(key) or Siglip(device, progress)
    return model
