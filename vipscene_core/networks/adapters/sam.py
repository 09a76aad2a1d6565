"""SAM 2.1: masks for boxes, and for whatever else is in the picture."""

from __future__ import annotations

import torch
from scipy import ndimage
from torch import Tensor
from torch.nn import functional
from transformers import Sam2Config, Sam2Model

from sim_export.pose import Array
from vipscene_core.model.detections import Masks
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.hub import IMAGENET, backbone_dtype, load, pixels

NAME = "facebook/sam2.1-hiera-tiny"
_SIDE = 448  # under half of what it was trained on, and a whole number of its attention windows: a tenth of the cost
_ROUNDS, _PROMPTS = 7, 4  # each round asks about the middles of the largest areas that no mask covers yet
_MIN_QUALITY = 0.55  # SAM's own estimate of a mask's IoU
_MIN_STABILITY = 0.75  # IoU of the mask cut at logits of 1 and of -1
_MIN_AREA = 0.002  # of the picture
_SAME_MASK = 0.8  # IoU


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
    def __init__(self, device: str) -> None:
        config = load(Sam2Config, NAME)
        config.prompt_encoder_config.image_size = _SIDE
        config.vision_config.backbone_feature_sizes = [[_SIDE // stride] * 2 for stride in (4, 8, 16)]
        self._device = device
        self._model = load(Sam2Model, NAME, config=config).to(device)
        # The decoder stays in float32: in less, its positional encodings move the masks of small things.
        self._model.vision_encoder.to(backbone_dtype(device))

    @torch.inference_mode()
    def masks(self, rgb: RgbImage, boxes: Array) -> Masks:
        """At half the picture's size: first one for each of (n, 4) boxes, in shares of the picture, then the rest."""
        picture = pixels(rgb, (_SIDE, _SIDE), IMAGENET, self._device)
        dtype = self._model.vision_encoder.dtype
        with torch.autocast(picture.device.type, dtype, enabled=dtype != picture.dtype):
            embeddings = [level.float().contiguous() for level in self._model.get_image_embeddings(picture.to(dtype))]
        logits = torch.empty(0, _SIDE // 4, _SIDE // 4, device=self._device)
        if len(boxes):
            corners = logits.new_tensor(boxes * _SIDE)[None]
            output = self._model(image_embeddings=embeddings, input_boxes=corners, multimask_output=False)
            logits = output.pred_masks[0, :, 0]
        covered = (logits > 0).any(dim=0)
        for _ in range(_ROUNDS):
            if not (places := _open_places(covered, _PROMPTS)):
                break
            output = self._model(
                image_embeddings=embeddings, input_points=logits.new_tensor(places)[None, :, None] * 4 + 2
            )
            found, quality = output.pred_masks[0], output.iou_scores[0]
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
