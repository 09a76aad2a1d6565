"""Dense depth by plane sweep and semi-global matching. Imports only torch, and runs on the device of its arguments."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from vipscene_core.reconstruction.lifting import DepthMaps, pixel_grid

PLANES = 80
_FLAT = 0.012  # a local contrast, of 1, under which a patch is mostly noise
_WORST = 1.0  # the cost of a pixel is capped, so that an occlusion cannot outvote its window
_UNSEEN = 0.45  # the cost where no other view sees the point: between a match and a mismatch
_SLOPE, _JUMP = 0.08, 1.2  # penalties for neighbours one plane apart, and further
_TEXTURE_REACH = 10  # pixels from any texture beyond which a depth is only the smoothing's guess


def _blur(images: Tensor, radius: int) -> Tensor:
    """Box filter over the last two axes of (n, h, w)."""
    height, width = images.shape[1:]
    padded = functional.pad(images, (radius,) * 4, mode="replicate")
    rows = padded[:, :height].clone()
    for shift in range(1, 2 * radius + 1):
        rows += padded[:, shift : shift + height]
    total = rows[:, :, :width].clone()
    for shift in range(1, 2 * radius + 1):
        total += rows[:, :, shift : shift + width]
    return total.div_((2 * radius + 1) ** 2)


def _detail(grey: Tensor) -> tuple[Tensor, Tensor]:
    """Pictures freed of local brightness and contrast, and that contrast."""
    detail = grey - _blur(grey, 3)
    contrast = _blur(detail**2, 3).sqrt()
    return detail / (contrast + _FLAT), contrast


def _costs(detail: Tensor, intrinsics: Tensor, other_from_first: Tensor, inverse_depths: Tensor) -> Tensor:
    """(d, h, w): how badly the other pictures match the first on each plane."""
    height, width = detail.shape[1:]
    to_grid = detail.new_tensor([[2 / width, 0, -1], [0, 2 / height, -1], [0, 0, 1]]) @ intrinsics
    rays = pixel_grid(height, width, detail.device) @ torch.linalg.inv(intrinsics).T
    total = detail.new_zeros(len(inverse_depths), height, width)
    best, count = torch.full_like(total, _WORST), torch.full_like(total, 1e-3)
    for picture, pose in zip(detail[1:], other_from_first, strict=True):
        far, shift = (rays @ (to_grid @ pose[:3, :3]).T).permute(2, 0, 1).contiguous(), to_grid @ pose[:3, 3]
        for start in range(0, len(inverse_depths), 8):  # a few planes at a time stay in the processor's cache
            part = slice(start, start + 8)
            warped = far + inverse_depths[part, None, None, None] * shift[:, None, None]
            grid = warped[:, :2] / warped[:, 2:].clamp(min=1e-6)
            seen = torch.maximum(grid[:, 0].abs(), grid[:, 1].abs()) < 1
            source = picture.expand(len(grid), 1, -1, -1)
            sampled = functional.grid_sample(source, grid.permute(0, 2, 3, 1), "bilinear", "border", False)
            cost = _blur((sampled[:, 0] - detail[0]).abs_().clamp_(max=_WORST), 2)
            total[part] += cost * seen
            count[part] += seen
            best[part] = torch.minimum(best[part], cost + ~seen)
    # The mean is steady against noise, and the best view against occlusion.
    return torch.where(count > 0.5, (total / count + best) / 2, _UNSEEN)


def _scan(costs: Tensor) -> Tensor:
    """Sum (n, d, m) costs along the first axis, in both directions, as semi-global matching does."""
    paths = torch.stack([costs, costs.flip(0)], dim=1)
    for step in range(1, len(paths)):
        before = paths[step - 1] - paths[step - 1].amin(dim=1, keepdim=True)
        cheapest = before.clamp(max=_JUMP)
        before += _SLOPE
        cheapest[:, 1:] = torch.minimum(cheapest[:, 1:], before[:, :-1])
        cheapest[:, :-1] = torch.minimum(cheapest[:, :-1], before[:, 1:])
        paths[step] += cheapest
    return paths[:, 0] + paths[:, 1].flip(0)


def sweep(grey: Tensor, intrinsics: Tensor, other_from_first: Tensor, near: float, far: float) -> Tensor:
    """(h, w): the depth of the first of (v, h, w) pictures, whose values run from 0 to 1, and 0 where unknown."""
    detail, contrast = _detail(grey)
    inverse_depths = torch.linspace(1 / far, 1 / near, PLANES, device=grey.device)
    costs = _costs(detail, intrinsics, other_from_first, inverse_depths)
    summed = _scan(costs.permute(1, 0, 2).contiguous()).permute(0, 2, 1)
    summed = (summed + _scan(costs.permute(2, 0, 1).contiguous()).permute(2, 0, 1)).contiguous()
    plane = summed.argmin(dim=2, keepdim=True)
    inner = plane.clamp(1, PLANES - 2)
    below, at, above = (summed.gather(2, inner + shift) for shift in (-1, 0, 1))
    between = (below - above) / (2 * (below + above - 2 * at)).clamp(min=1e-6)
    depth = 1 / (1 / far + (inner + between.clamp(-0.5, 0.5)) * (1 / near - 1 / far) / (PLANES - 1))
    textured = _blur((contrast[:1] > _FLAT / 2).float(), _TEXTURE_REACH)[0] > 0.02
    return torch.where((plane == inner)[..., 0] & textured, depth[..., 0], 0)


def confirmed(maps: DepthMaps, tolerance: float, witnesses: int) -> Tensor:
    """(h, w): the first map's depth, where enough of the others agree within a share `tolerance`, and else 0."""
    beyond = maps[list(range(1, len(maps.depth)))].compare(maps[[0]].points.reshape(-1, 3))[1]
    agreeing = (beyond.abs() < tolerance).sum(dim=0).view_as(maps.depth[0])
    return torch.where(agreeing >= witnesses, maps.depth[0], 0)
