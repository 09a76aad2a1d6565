"""Batched ICP for upright objects (Eq. 1). Imports only torch.

It differs from the paper in two ways. The rotation is about z alone, since furniture stands upright. And the sum runs
over the observed points, each matched to the asset: footage sees one side of an object, and summing over the asset's
points would pull the asset towards that side.
"""

from __future__ import annotations

from dataclasses import dataclass

import torch
from torch import Tensor

_DISTANCES_AT_ONCE = {"cpu": 2**19, "cuda": 2**28}  # what fits a core's cache, and what fills a card


@dataclass(frozen=True)
class Alignment:
    """cloud ≈ Rz(yaw) · asset + translation."""

    yaw: Tensor
    """(b,) radians."""
    translation: Tensor
    """(b, 3) metres."""
    rmse: Tensor
    """(b,) metres."""


def _turned(points: Tensor, yaw: Tensor) -> Tensor:
    """(b, n, 3) points about z by (b,) angles."""
    cos, sin = yaw.cos()[:, None], yaw.sin()[:, None]
    x, y, z = points.unbind(-1)
    return torch.stack([cos * x - sin * y, sin * x + cos * y, z], -1)


def _nearest(points: Tensor, targets: Tensor) -> Tensor:
    """For each of (b, n, 3) points, the nearest of (b, m, 3) targets."""
    step = max(1, _DISTANCES_AT_ONCE[points.device.type] // (points.shape[1] * targets.shape[1]))
    # |p - q|² less |p|², which is the same for every q, as one product
    left = torch.cat([points, torch.ones_like(points[..., :1])], -1)
    right = torch.cat([-2 * targets, targets.square().sum(-1, keepdim=True)], -1).transpose(1, 2).contiguous()
    index = torch.cat([(a @ b).min(-1).indices for a, b in zip(left.split(step), right.split(step), strict=True)])
    return targets.gather(1, index[..., None].expand(-1, -1, 3))


@torch.inference_mode()
def align(
    clouds: Tensor, assets: Tensor, yaw: Tensor, translation: Tensor, reach: Tensor, iterations: int
) -> Alignment:
    """Fit (b, m, 3) asset points to (b, n, 3) clouds, from (b,) yaws and (b, 3) translations.

    A point farther than its (b,) `reach` from the asset pulls on nothing, and counts in the RMSE as that far.
    """
    for iteration in range(iterations + 1):
        local = _turned(clouds - translation[:, None], -yaw)
        matched = _nearest(local, assets)
        distances = (local - matched).norm(dim=-1)
        if iteration == iterations:
            break
        weights = (distances < reach[:, None]).to(clouds.dtype)[..., None] + 1e-9
        weights = weights / weights.sum(1, keepdim=True)
        cloud_mean, asset_mean = (weights * clouds).sum(1, keepdim=True), (weights * matched).sum(1, keepdim=True)
        moment = (weights * (matched - asset_mean)).transpose(1, 2) @ (clouds - cloud_mean)
        yaw = torch.atan2(moment[:, 0, 1] - moment[:, 1, 0], moment[:, 0, 0] + moment[:, 1, 1])
        translation = (cloud_mean - _turned(asset_mean, yaw))[:, 0]
    return Alignment(yaw, translation, distances.minimum(reach[:, None]).square().mean(1).sqrt())


@torch.inference_mode()
def surface_rmse(clouds: Tensor, assets: Tensor, found: Alignment, reach: Tensor) -> Tensor:
    """(b,): the RMSE from the clouds to the surfaces that the asset points sample, rather than to those points.

    The distance to the nearest sample is mostly the samples' spacing, which favours assets of little area. This takes
    the distance to the plane through the three nearest, or more where a point lies beyond them.
    """
    local = _turned(clouds - found.translation[:, None], -found.yaw)
    step = max(1, _DISTANCES_AT_ONCE[clouds.device.type] // (clouds.shape[1] * assets.shape[1]))
    near = [
        torch.cdist(p, q).topk(3, largest=False) for p, q in zip(local.split(step), assets.split(step), strict=True)
    ]
    nearest, index = torch.cat([each.values[..., 0] for each in near]), torch.cat([each.indices for each in near])
    a, b, c = (assets.gather(1, index[..., k, None].expand(-1, -1, 3)) for k in range(3))
    normals = torch.nn.functional.normalize(torch.linalg.cross(b - a, c - a), dim=-1)
    spacing = (b - a).norm(dim=-1).median(1, keepdim=True).values
    distances = torch.maximum(((local - a) * normals).sum(-1).abs(), nearest - 0.7 * spacing)
    return distances.minimum(reach[:, None]).square().mean(1).sqrt()
