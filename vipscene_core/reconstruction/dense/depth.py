"""Depth for located frames: stereo, checked across views, with its holes filled by planes and any monocular model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import cv2
import numpy as np
import torch
from torch import Tensor

from sim_export.pose import Array
from vipscene_core.footage.frames import Footage
from vipscene_core.reconstruction.dense import stereo
from vipscene_core.reconstruction.dense.monocular import MonocularModel, fused
from vipscene_core.reconstruction.dense.neighbours import neighbours
from vipscene_core.reconstruction.dense.planar_filter import densified
from vipscene_core.reconstruction.lifting import DepthMaps, confirmed
from vipscene_core.reconstruction.sfm.tracks import Located
from vipscene_core.reconstruction.views import MAX_VIEWS, PERCEPTION_RATE, View, depth_maps, spread
from vipscene_core.runtime.arrays import on_device, on_host
from vipscene_core.runtime.progress import Progress

STEREO_NOISE = 0.025
_RANGE = (0.7, 1.6)  # times the depths of the nearest and the furthest tracks: what the sweep covers
_CLEAR_MARGIN = 70  # of the sweep's cost. A depth that wins by more needs no witness, and any other needs two.
_WITNESSES, _AGREES = 8, 0.035  # views that check a depth, and the share of it within which they agree
_INDEPENDENT = 0.1  # a witness's distance from the view, over the scene's, from which it does not share its errors
_FEWEST_VIEWS = 12  # a short clip is sampled faster, so that its depths can confirm each other
_BATCH = 4  # views that are filled at once. It bounds memory.


def sampled(footage: Footage, cameras: Mapping[int, Located], distance: float) -> list[int]:
    """The located frames that get depth."""
    indices = list(cameras)
    if footage.times is not None:
        times = np.array(footage.times)[indices]
        rate = max(PERCEPTION_RATE, _FEWEST_VIEWS / max(np.ptp(times), 0.1))
        indices = [indices[row] for row in np.unique(np.round(times * rate), return_index=True)[1]]
    poses = np.array([cameras[index].world_from_camera for index in indices])
    return [indices[row] for row in spread(poses, distance, 2 * _FEWEST_VIEWS, MAX_VIEWS, 0.1)]


def _halved(image: np.ndarray) -> np.ndarray:
    return cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def _swept(
    footage: Footage,
    cameras: Mapping[int, Located],
    chosen: Sequence[int],
    intrinsics: Array,
    device: str,
    progress: Progress,
) -> tuple[list[View], list[np.ndarray]]:
    """The views, and for each the pixels whose depth won clearly."""
    images, greys = {}, {}
    partners = {index: neighbours(cameras, index, intrinsics) for index in chosen}
    for frame in footage.read(sorted(set(chosen).union(*partners.values()))):
        progress("depth", 0.0)
        greys[frame.index] = _halved(cv2.cvtColor(frame.rgb, cv2.COLOR_RGB2GRAY))
        if frame.index in partners:
            images[frame.index] = frame.rgb
    views: list[View] = []
    clear = []
    for index, others in partners.items():
        progress("depth", len(views) / len(chosen))
        pose, depth = cameras[index].world_from_camera, np.zeros_like(greys[index], np.float32)
        margin = depth
        if others:
            stack = on_device(np.array([greys[each] for each in (index, *others)]), device)
            relative = np.array([np.linalg.solve(cameras[other].world_from_camera, pose) for other in others])
            near, far = np.percentile(cameras[index].points[:, 2], (2, 95)) * _RANGE
            depth, margin = map(on_host, stereo.sweep(stack, intrinsics, relative, near, far))
        views.append(View(images[index], depth, intrinsics, pose, index=index))
        clear.append(margin > _CLEAR_MARGIN)
    return views, clear


def _witnesses(maps: DepthMaps, row: int) -> list[int]:
    """The view itself, and then those that see most of it from elsewhere."""
    sample = maps[[row]].points[0, ::8, ::8][maps.depth[row, ::8, ::8] > 0]
    overlap = maps.compare(sample)[1].isfinite().sum(dim=1)
    apart = (maps.positions - maps.positions[row]).norm(dim=1) / (sample - maps.positions[row]).norm(dim=1).median()
    order = (overlap * (apart / _INDEPENDENT).clamp(max=1)).argsort(descending=True, stable=True).tolist()
    return [row, *[other for other in order if other != row][:_WITNESSES]]


def _filled(depth: Tensor, views: Sequence[View], tracks: Sequence[Array], model: MonocularModel | None) -> Tensor:
    colours = depth.new_tensor(np.array([_halved(view.rgb).transpose(2, 0, 1) for view in views]))
    filled = densified(depth, colours)
    if model is None:
        return filled
    predicted = model.predict([view.rgb for view in views]).to(depth)
    return torch.where(filled > 0, filled, fused(predicted, depth, tracks, views[0].intrinsics))


def stereo_views(
    footage: Footage,
    cameras: Mapping[int, Located],
    chosen: Sequence[int],
    intrinsics: Array,
    device: str,
    progress: Progress,
    model: MonocularModel | None = None,
) -> list[View]:
    views, clear = _swept(footage, cameras, chosen, intrinsics, device, progress)
    maps = depth_maps(views, device)
    groups = [_witnesses(maps, row) for row in range(len(views))]
    leads = torch.where(torch.tensor(np.array(clear), device=device), 1, -1)
    measured = torch.stack([confirmed(maps[group], _AGREES, leads[group[0]]) for group in groups])
    tracks, batches = [cameras[view.index].points for view in views], []
    for rows in (slice(start, start + _BATCH) for start in range(0, len(views), _BATCH)):
        progress("depth", 1.0)
        batches.append(_filled(measured[rows], views[rows], tracks[rows], model))
    # What was filled in stays unless more views see through it than agree.
    maps = replace(maps, depth=torch.cat(batches))
    leads = torch.where(measured > 0, 1 + _WITNESSES, 1)
    depths = (confirmed(maps[group], _AGREES, leads[group[0]]).cpu().numpy() for group in groups)
    views = [replace(view, depth=depth) for view, depth in zip(views, depths, strict=True)]
    return [view for view in views if view.depth.any()] or views
