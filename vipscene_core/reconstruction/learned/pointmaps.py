"""What the feed-forward geometry models share: which frames they get, cut to what shape, and their result as views."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage, refusal
from vipscene_core.model.images import RgbImage, centre_cut
from vipscene_core.reconstruction.multiview import MIN_COVERAGE, has_parallax
from vipscene_core.reconstruction.views import MAX_VIEWS, PERCEPTION_RATE, Reconstruction, View, evenly
from vipscene_core.runtime.progress import Progress

SMALLER = "a shorter clip, or --models geometry=colmap"
_FEWEST_VIEWS = 10  # as many as the paper's five-second clips give
_NOISE = 0.03  # as a share of the depth: a little over stereo's, for the blur at edges


def sampled(
    footage: Footage, size_for: Callable[[RgbImage], tuple[int, int]], progress: Progress
) -> tuple[list[RgbImage], tuple[int, int]]:
    """Two frames a second, and the size at which the model takes them.

    They are cut here, and not by the model's own loader, so that masks are found in the very images that have depth.
    """
    wanted = footage.count if footage.times is None else round(footage.times[-1] * PERCEPTION_RATE) + 1
    count = min(max(wanted, _FEWEST_VIEWS), MAX_VIEWS, footage.count)
    images = []
    for frame in footage.read(evenly(footage.count, count)):
        progress("read", frame.index / footage.count)
        images.append(frame.rgb)
    size = size_for(images[0])
    return [centre_cut(image, size) for image in images], size


def view_of(image: RgbImage, depth: Array, intrinsics: Array, world_from_camera: Array) -> View:
    """From (h, w) depth at the model's size, and its intrinsics with the first pixel's centre at (0, 0)."""
    width, height = image.shape[1] // 2, image.shape[0] // 2
    known = np.where(np.isfinite(depth) & (depth > 0), depth, 0).astype(np.float32)
    resized = cv2.resize(known, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
    centred = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]]) @ intrinsics
    stretch = np.diag([width / depth.shape[1], height / depth.shape[0], 1])
    return View(image, np.asarray(resized, np.float32), stretch @ centred, world_from_camera)


def checked(footage: Footage, views: Sequence[View], offered: int, method: str) -> Reconstruction:
    """Never `metric`, which is for measurements: a camera height or a known size overrules a model's guess."""
    if len(views) < MIN_COVERAGE * offered:
        raise refusal(
            footage.path, f"the camera can be followed through only {len(views) / offered:.0%} of the footage"
        )
    depths = np.concatenate([view.depth[view.depth > 0] for view in views])
    if not len(depths):
        raise refusal(footage.path, "nothing in the frames has a measurable depth")
    moves = has_parallax([view.position for view in views], float(np.median(depths)))
    return Reconstruction(views, False, len(views) / offered, method, _NOISE, single_viewpoint=not moves)
