"""The room's frame from masks of the floor or the ground, as in appendix B of the paper."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
import torch
from scipy.spatial.transform import Rotation

from sim_export.pose import Array
from vipscene_core.model.detections import Masks
from vipscene_core.model.images import RgbImage
from vipscene_core.perception.room.floor import squared, stand_upright
from vipscene_core.reconstruction.lifting import erode
from vipscene_core.reconstruction.views import View, depth_maps
from vipscene_core.runtime.progress import Progress

_VIEWS = 10
_EROSION = 0.025  # of the root of a mask's area
_FACING_UP = 0.6  # the least z of a normal: a wall or a sofa's front that the mask strays onto is left out
_MIN_POINTS = 500
_KEPT = 0.6  # of the points, the nearest to the last plane, so that a table top in the mask does not tilt it


def _plane(points: Array) -> tuple[Array, Array]:
    """A point and the upward normal, by trimmed least squares from the lower points on."""
    misfit = points[:, 2]
    for _ in range(12):
        near = points[misfit <= np.quantile(misfit, _KEPT)]
        centre = near.mean(axis=0)
        normal = np.linalg.eigh(np.cov(near.T))[1][:, 0]
        misfit = np.abs((points - centre) @ normal)
    return centre, normal * np.sign(normal[2])


def stand_on_masks(
    find: Callable[[RgbImage], Masks], views: Sequence[View], device: str, progress: Progress
) -> tuple[list[View], bool]:
    """Like `stand_upright`, which places a floor that was not seen."""
    turned, clouds = squared(views), []
    chosen = turned[:: -(-len(views) // _VIEWS)]
    for index, view in enumerate(chosen):
        progress("level", index / len(chosen))
        maps = depth_maps([view], device)
        mask = erode(torch.from_numpy(find(view.rgb))[None].to(device), _EROSION)
        clouds.append(maps.points[mask & (maps.normals()[..., 2] > _FACING_UP)].double().cpu().numpy())
    if len(points := np.vstack(clouds)) < _MIN_POINTS:
        return stand_upright(views, device)[0], False
    centre, normal = _plane(points)
    tilt = Rotation.align_vectors([(0, 0, 1)], [normal])[0].as_matrix()
    return [view.moved(tilt, np.array([0, 0, -(tilt @ centre)[2]])) for view in turned], True
