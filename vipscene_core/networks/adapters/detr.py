"""DETR: boxes around the furniture that COCO knows."""

from __future__ import annotations

import itertools
import math

import torch
from torch import nn
from torchvision.ops import box_convert, nms
from transformers import DetrForObjectDetection
from transformers.models.detr.modeling_detr import DetrFrozenBatchNorm2d

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.hub import IMAGENET, backbone_dtype, load, pixels

NAME = "facebook/detr-resnet-50"
_MIN_SCORE = 0.5
_SAME_BOX = 0.75  # IoU
_MOST_BOXES = 24
_PIXELS = 520_000  # 960 x 540. At 640 x 360 it misses half of the far chairs.


def _fold_norms(backbone: nn.Module) -> None:
    """Each frozen batch norm goes into the convolution before it: the same result in three quarters of the time."""
    for block in backbone.modules():
        for (_, layer), (name, norm) in itertools.pairwise(list(block.named_children())):
            if isinstance(layer, nn.Conv2d) and isinstance(norm, DetrFrozenBatchNorm2d):
                statistics = norm.running_mean, norm.running_var, 1e-5, norm.weight, norm.bias
                layer.weight, layer.bias = nn.utils.fuse_conv_bn_weights(layer.weight, None, *statistics)
                setattr(block, name, nn.Identity())


class Detr:
    def __init__(self, device: str) -> None:
        self._device = device
        self._model = load(DetrForObjectDetection, NAME).requires_grad_(False)
        _fold_norms(self._model.model.backbone)
        self._model.to(device, backbone_dtype(device), memory_format=torch.channels_last)
        words = label_set()
        self._classes = [self._model.config.label2id[name] for name in words.by_detector_class]
        self._labels = torch.stack(
            [torch.from_numpy(words.among(labels)) for labels in words.by_detector_class.values()]
        )

    @torch.inference_mode()
    def boxes(self, rgb: RgbImage) -> tuple[Array, Array]:
        """(n, 4) corners as shares of the picture, and (n, labels) how sure it is that each label may apply."""
        shrink = math.sqrt(_PIXELS / rgb[..., 0].size)
        size = round(rgb.shape[1] * shrink), round(rgb.shape[0] * shrink)
        output = self._model(pixel_values=pixels(rgb, size, IMAGENET, self._device).to(self._model.dtype))
        scores = output.logits[0].float().softmax(dim=1)[:, self._classes].cpu()
        boxes = box_convert(output.pred_boxes[0].float().cpu(), "cxcywh", "xyxy").clamp(0, 1)
        best = scores.amax(dim=1)
        kept = nms(boxes, best, _SAME_BOX)
        kept = kept[best[kept] > _MIN_SCORE]
        largest = output.pred_boxes[0, :, 2:].prod(dim=1).cpu()[kept].argsort(descending=True, stable=True)
        kept = kept[largest[:_MOST_BOXES]]
        return boxes[kept].double().numpy(), (scores[kept].double() @ self._labels).numpy()
