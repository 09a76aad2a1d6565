"""SAM 2.1: masks for boxes, and for whatever else is in the picture."""

from __future__ import annotations

from functools import partial
from typing import Any

import torch
from scipy import ndimage
from torch import Tensor
from torch.nn import functional

from sim_export.pose import Array
from vipscene_core.model.detections import Masks
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.hub import IMAGENET, load, pixels
from vipscene_core.networks.inference import Graph, networks
from vipscene_core.runtime.progress import Progress

NAME = "facebook/sam2.1-hiera-tiny"
_SIDE = 448  # under half of what it was trained on, and a whole number of its attention windows: a tenth of the cost
_ROUNDS, _PROMPTS = 7, 4  # each round asks about the middles of the largest areas that no mask covers yet
_MIN_QUALITY = 0.55  # SAM's own estimate of a mask's IoU
_MIN_STABILITY = 0.75  # IoU of the mask cut at logits of 1 and of -1
_MIN_AREA = 0.002  # of the picture
_SAME_MASK = 0.8  # IoU
_INSIDE, _CORNERS = [1], [2, 3]  # SAM's labels of a prompt's points
_LEVELS = [(1, channels, _SIDE // stride, _SIDE // stride) for channels, stride in ((32, 4), (64, 8), (256, 16))]


def _model() -> Any:
    from transformers import Sam2Config, Sam2Model

    config = load(Sam2Config, NAME)
    config.prompt_encoder_config.image_size = _SIDE
    config.vision_config.backbone_feature_sizes = [list(level[2:]) for level in _LEVELS]
    return load(Sam2Model, NAME, config=config)


def _encode_image(model: Any, picture: Tensor) -> tuple[Tensor, ...]:
    return tuple(level.contiguous() for level in model.get_image_embeddings(picture))


def _encode_prompts(model: Any, points: Tensor, labels: Tensor) -> tuple[Tensor]:
    """(1, n, p + 1, 256), for n prompts of p points each."""
    return model.get_prompt_embeddings(points[None], labels[None].long())[:1]


def _decode(model: Any, fine: Tensor, middle: Tensor, coarse: Tensor, prompts: Tensor, *, several: bool) -> Any:
    """(n, m, h, w) logits and their (n, m) quality: three masks for each prompt, or the best one."""
    logits, quality = model.mask_decoder(
        image_embeddings=coarse,
        image_positional_embeddings=model.get_image_wide_positional_embeddings(),
        sparse_prompt_embeddings=prompts,
        dense_prompt_embeddings=model.get_prompt_embeddings()[1],
        multimask_output=several,
        high_resolution_features=[fine, middle],
    )[:2]
    return logits[0], quality[0]


GRAPHS = {
    "image": Graph(_encode_image, [(1, 3, _SIDE, _SIDE)]),
    # In less than float32, the positional encodings move the masks of small things.
    "prompts": Graph(_encode_prompts, [(-3, -2, 2), (-3, -2)], needs_float32=True),
    "box_masks": Graph(partial(_decode, several=False), [*_LEVELS, (1, -3, 3, 256)]),
    "point_masks": Graph(partial(_decode, several=True), [*_LEVELS, (1, -3, 2, 256)]),
}


def _open_places(covered: Tensor, count: int) -> list[tuple[int, int]]:
    """Columns and rows deep inside what is not covered, and apart from each other."""
    free = (~covered).float().cpu().numpy()
    room = sum(ndimage.uniform_filter(free, side, mode="constant") for side in (3, 7, 15)) * free
    places: list[tuple[int, int]] = []
    while len(places) < count and room.max() > 1.5:
        row, column = divmod(int(room.argmax()), covered.shape[1])
        places.append((column, row))
        reach = 20 if room.max() > 2.99 else 8
        room[max(row - reach, 0) : row + reach, max(column - reach, 0) : column + reach] = 0
    return places


def _is_new(mask: Tensor, others: Tensor) -> bool:
    one, rest = mask.flatten().float(), others.flatten(1).float()
    shared = rest @ one
    return not (shared > _SAME_MASK * (rest.sum(dim=1) + one.sum() - shared)).any()


class Sam:
    def __init__(self, device: str, progress: Progress) -> None:
        self._device, self._networks = device, networks(NAME, _model, GRAPHS, device, progress)

    def _prompts(self, points: Any, labels: list[int]) -> Tensor:
        """For (n, p, 2) pixels, and a label for each of the p."""
        places = torch.tensor(points, dtype=torch.float32, device=self._device)
        return self._networks["prompts"](places, places.new_tensor([labels] * len(places)))[0]

    @torch.inference_mode()
    def masks(self, rgb: RgbImage, boxes: Array) -> Masks:
        """At half the picture's size: first one for each of (n, 4) boxes, in shares of the picture, then the rest."""
        levels = self._networks["image"](pixels(rgb, (_SIDE, _SIDE), IMAGENET, self._device))
        logits = torch.empty(0, _SIDE // 4, _SIDE // 4, device=self._device)
        if len(boxes):
            corners = self._prompts(boxes.reshape(-1, 2, 2) * _SIDE, _CORNERS)
            logits = self._networks["box_masks"](*levels, corners)[0][:, 0]
        covered = (logits > 0).any(dim=0)
        for _ in range(_ROUNDS):
            if not (places := _open_places(covered, _PROMPTS)):
                break
            points = self._prompts([[(4 * column + 2, 4 * row + 2)] for column, row in places], _INSIDE)
            found, quality = self._networks["point_masks"](*levels, points)
            covered |= (found[torch.arange(len(found)), quality.argmax(dim=1)] > 0).any(dim=0)
            for column, row in places:
                covered[max(row - 3, 0) : row + 4, max(column - 3, 0) : column + 4] = True
            found, quality = found.flatten(0, 1), quality.flatten()
            stable = (found > 1).sum(dim=(1, 2)) > _MIN_STABILITY * (found > -1).sum(dim=(1, 2))
            good = stable & (quality > _MIN_QUALITY) & ((found > 0).float().mean(dim=(1, 2)) > _MIN_AREA)
            for candidate in found[good][quality[good].argsort(descending=True, stable=True)]:
                if _is_new(candidate > 0, logits > 0):
                    logits = torch.cat([logits, candidate[None]])
        size = rgb.shape[0] // 2, rgb.shape[1] // 2
        return (functional.interpolate(logits[:, None], size, mode="bilinear")[:, 0] > 0).cpu().numpy()
