"""Fast3R: every pixel's point in the first camera's frame, at no particular scale. Cameras follow by PnP."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from numpy.typing import NDArray

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.model.images import RgbImage, model_size
from vipscene_core.networks.hub import load, pixels
from vipscene_core.networks.registry import roles
from vipscene_core.reconstruction.learned.pointmaps import SMALLER, checked, sampled, view_of
from vipscene_core.reconstruction.views import Reconstruction, View
from vipscene_core.runtime.devices import running_on
from vipscene_core.runtime.progress import Progress

NAME = roles()["geometry"]["fast3r"].title
_SIDE, _PATCH, _LEVELS = 512, 16, (0.5, 0.5)
_HEAD_BATCH = 8  # views: the heads take the most memory
_UNSURE = 15  # per cent of a view's pixels, the least confident, get no depth
_STRIDE = 4  # pixels between the points that locate a camera
_MAX_MISS = 5.0  # pixels between a point's projection and its own pixel
_MIN_INLIERS = 0.25  # of those points


@torch.inference_mode()
def _point_maps(images: Sequence[RgbImage], size: tuple[int, int], device: str) -> list[tuple[Array, Array]]:
    """For each image (h, w, 3) points and (h, w) confidences."""
    from fast3r.models.fast3r import Fast3R

    model = load(Fast3R, NAME).to(device).eval()
    model.set_max_parallel_views_for_head(_HEAD_BATCH)
    # The names are for a complaint that it prints when its encoder is slow, and that fails without them.
    names = dict.fromkeys(("dataset", "label", "instance"), "frame")
    shape = torch.tensor([size[::-1]])
    views = [{"img": pixels(rgb, size, _LEVELS, device), "true_shape": shape, **names} for rgb in images]
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(0)  # it numbers the views at random
        found = model(views)
    return [(each["pts3d_in_other_view"][0].cpu().numpy(), each["conf"][0].cpu().numpy()) for each in found]


def _grid(points: Array) -> Array:
    """(h, w, 2): columns and rows."""
    return np.dstack(np.meshgrid(np.arange(points.shape[1]), np.arange(points.shape[0]))).astype(float)


def _intrinsics(points: Array, sure: NDArray[np.bool_]) -> Array | None:
    """From the first view, whose points are in its own frame."""
    centre = (np.array(points.shape[1::-1]) - 1) / 2
    usable = sure & (points[..., 2] > 0)
    rays, offsets = points[usable][:, :2] / points[usable][:, 2:], _grid(points)[usable] - centre
    ratios = (rays * offsets).sum(axis=1) / np.maximum((rays**2).sum(axis=1), 1e-12)
    if not len(ratios) or (focal := float(np.median(ratios))) <= 0:
        return None
    return np.array([[focal, 0, centre[0]], [0, focal, centre[1]], [0, 0, 1]])


def _located(image: RgbImage, points: Array, sure: NDArray[np.bool_], intrinsics: Array) -> View | None:
    some = np.s_[::_STRIDE, ::_STRIDE]
    world, seen = points[some][sure[some]].astype(float), _grid(points)[some][sure[some]]
    if len(world) < 6:
        return None
    solved, turn, shift, inliers = cv2.solvePnPRansac(
        world, seen, intrinsics, np.zeros(4), reprojectionError=_MAX_MISS, flags=cv2.SOLVEPNP_SQPNP
    )
    if not solved or len(inliers) < _MIN_INLIERS * len(world):
        return None
    camera_from_world = np.eye(4)
    camera_from_world[:3, :3], camera_from_world[:3, 3] = cv2.Rodrigues(turn)[0], shift[:, 0]
    depth = points @ camera_from_world[2, :3] + camera_from_world[2, 3]
    return view_of(image, np.where(sure, depth, 0), intrinsics, np.linalg.inv(camera_from_world).astype(float))


def reconstruct(footage: Footage, device: str, progress: Progress) -> Reconstruction:
    images, size = sampled(footage, lambda image: model_size(image, _SIDE, _PATCH), progress)
    progress("depth", 0.0)
    with running_on("Fast3R", device, SMALLER):
        maps = _point_maps(images, size, device)
    sure = [np.isfinite(points).all(axis=2) & (trust >= np.percentile(trust, _UNSURE)) for points, trust in maps]
    views = []
    if (intrinsics := _intrinsics(maps[0][0], sure[0])) is not None:
        for index, image in enumerate(images):
            progress("depth", index / len(images))
            if view := _located(image, maps[index][0], sure[index], intrinsics):
                views.append(view)
    return checked(footage, views, len(images), NAME)
