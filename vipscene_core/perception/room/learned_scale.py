"""Metric scale from a learned model."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch.nn import functional

from sim_export.errors import CannotRunError
from vipscene_core.model.images import RgbImage
from vipscene_core.perception.room.scale import Scale, from_priors
from vipscene_core.perception.segmentation.instances import Instance
from vipscene_core.reconstruction.views import View
from vipscene_core.runtime.progress import Progress

DepthModel = Callable[[Sequence[RgbImage]], torch.Tensor]
"""(n, h, w): metres along the optical axis, over the whole of each image, at any size."""
_BATCH = 4
_DOUBT = math.log(1.3)  # furniture sizes are off by about a tenth themselves, so they overrule only a gross error


def median_ratio(model: DepthModel, views: Sequence[View], progress: Progress) -> float:
    """Metres per unit, as in appendix B of the paper: the median, over all points, of predicted over rebuilt depth."""
    ratios = []
    for start in range(0, len(views), _BATCH):
        progress("scale", start / len(views))
        batch = views[start : start + _BATCH]
        rebuilt = np.array([view.depth for view in batch])
        predicted = model([view.rgb for view in batch])[:, None].float()
        metres = functional.interpolate(predicted, rebuilt.shape[1:], mode="nearest-exact")[:, 0].cpu().numpy()
        known = (rebuilt > 0) & (metres > 0) & np.isfinite(metres)
        ratios.append(metres[known] / rebuilt[known])
    if not sum(map(len, ratios)):
        raise CannotRunError("the scale model gave no depth; use --models scale=sizes, or --camera-height")
    return float(np.median(np.concatenate(ratios)))


def checked_by_sizes(source: str, views: Sequence[View], instances: Sequence[Instance]) -> Scale:
    """For views that `source` has scaled. Its scale stands unless the furniture clearly says otherwise."""
    sized = from_priors(views, instances)
    if abs(math.log(sized.factor)) < max(_DOUBT, 3 * (sized.error or 0)):
        return Scale(1.0, f"{source}, checked by furniture sizes")
    return Scale(sized.factor, f"{sized.source}, which overruled {source}", sized.error)
