"""MapAnything: depth, intrinsics and camera-to-world poses in OpenCV's axes, all in about metres."""

from __future__ import annotations

from collections.abc import Sequence

import torch

from vipscene_core.footage.frames import Footage
from vipscene_core.model.images import RgbImage
from vipscene_core.networks.hub import IMAGENET, load, pixels
from vipscene_core.networks.registry import roles
from vipscene_core.reconstruction.learned.pointmaps import SMALLER, checked, sampled, view_of
from vipscene_core.reconstruction.views import Reconstruction, View
from vipscene_core.runtime.devices import running_on
from vipscene_core.runtime.progress import Progress

NAME = roles()["geometry"]["mapanything"].title
_ORIGIN = "Hugging Face, and its encoder's code from github.com by torch.hub,"
_WIDE = [(518, height) for height in (518, 392, 336, 294, 252)]
_SIZES = [*_WIDE, (518, 168), *(size[::-1] for size in _WIDE)]  # the widths and heights at which it was trained


def _size(image: RgbImage) -> tuple[int, int]:
    return min(_SIZES, key=lambda size: abs(size[0] / size[1] - image.shape[1] / image.shape[0]))


def _views(images: Sequence[RgbImage], size: tuple[int, int], device: str) -> list[View]:
    from mapanything.models import MapAnything

    model = load(MapAnything, NAME, _ORIGIN).to(device).eval()
    given = [{"img": pixels(rgb, size, IMAGENET, device), "data_norm_type": ["dinov2"]} for rgb in images]
    # Its heads then take as many views at once as the GPU has room for.
    predictions = model.infer(given, memory_efficient_inference=True, use_amp=device != "cpu")
    views = []
    for rgb, found in zip(images, predictions, strict=True):
        depth = torch.where(found["mask"].bool(), found["depth_z"], 0)[..., 0]
        parts = (depth, found["intrinsics"], found["camera_poses"])
        views.append(view_of(rgb, *(part[0].double().cpu().numpy() for part in parts)))
    return views


def reconstruct(footage: Footage, device: str, progress: Progress) -> Reconstruction:
    images, size = sampled(footage, _size, progress)
    progress("depth", 0.0)
    with running_on("MapAnything", device, SMALLER):
        views = _views(images, size, device)
    return checked(footage, views, len(images), NAME)
