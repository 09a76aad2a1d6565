"""Between pixels and points. Imports only torch, and runs on the device of its arguments.

A pixel's centre is at (column + 0.5, row + 0.5), and a depth of 0 is unknown.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor
from torch.nn import functional


def pixel_grid(height: int, width: int, device: torch.device) -> Tensor:
    """(h, w, 3): homogeneous pixel centres."""
    rows, columns = (torch.arange(count, device=device) + 0.5 for count in (height, width))
    y, x = torch.meshgrid(rows, columns, indexing="ij")
    return torch.stack([x, y, torch.ones_like(x)], dim=-1)


@dataclass(frozen=True, eq=False)
class DepthMaps:
    depth: Tensor
    """(v, h, w)."""
    intrinsics: Tensor
    """(v, 3, 3)."""
    world_from_camera: Tensor
    """(v, 4, 4)."""

    def __getitem__(self, views: list[int]) -> DepthMaps:
        return DepthMaps(self.depth[views], self.intrinsics[views], self.world_from_camera[views])

    @property
    def positions(self) -> Tensor:
        return self.world_from_camera[:, :3, 3]

    def rays(self) -> Tensor:
        """(v, h, w, 3): each pixel's ray in the world's axes, as long as a depth of 1."""
        to_ray = self.world_from_camera[:, :3, :3] @ torch.linalg.inv(self.intrinsics)
        grid = pixel_grid(self.depth.shape[1], self.depth.shape[2], self.depth.device)
        return torch.einsum("vij,hwj->vhwi", to_ray, grid)

    @cached_property
    def points(self) -> Tensor:
        """(v, h, w, 3), in the world."""
        return self.rays() * self.depth[..., None] + self.positions[:, None, None]

    def normals(self, reach: int = 4) -> Tensor:
        """(v, h, w, 3): unit normals towards the camera from neighbours `reach` pixels away, and 0 where unknown."""
        points = torch.where(self.depth[..., None] > 0, self.points, torch.nan)
        padded = functional.pad(points, (0, 0, reach, reach, reach, reach), value=torch.nan)
        across = padded[:, reach:-reach, 2 * reach :] - padded[:, reach:-reach, : -2 * reach]
        down = padded[:, 2 * reach :, reach:-reach] - padded[:, : -2 * reach, reach:-reach]
        normals = functional.normalize(torch.linalg.cross(down, across), dim=-1).nan_to_num(0)
        return normals * (self.depth[..., None] > 0)

    def project(self, points: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For (n, 3) points, each (v, n): the flat pixel index, the depth, and whether it is in the image."""
        height, width = self.depth.shape[1:]
        to_pixel = self.world_from_camera[:, :3, :3] @ self.intrinsics.transpose(1, 2)
        x, y, z = ((points - self.positions[:, None]) @ to_pixel).unbind(-1)
        x, y = x / z.clamp(min=1e-6), y / z.clamp(min=1e-6)
        inside = (z > 1e-6) & (x >= 0) & (x < width) & (y >= 0) & (y < height)
        return y.clamp(0, height - 1).long() * width + x.clamp(0, width - 1).long(), z, inside

    def compare(self, points: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Like `project`, but in place of the depth: by what share each view's surface lies beyond the point.

        That is negative where the point is hidden, and NaN where the view has no depth.
        """
        pixels, z, inside = self.project(points)
        seen = self.depth.flatten(1).gather(1, pixels)
        return pixels, torch.where(inside & (seen > 0), seen / z - 1, torch.nan), inside


def confirmed(maps: DepthMaps, tolerance: float, lead: Tensor | int = 0) -> Tensor:
    """(h, w): the first map's depth, where more of the others agree within a share `tolerance` than see through it.

    `lead` is the number of votes with which each pixel starts.
    """
    beyond = maps[list(range(1, len(maps.depth)))].compare(maps[[0]].points.reshape(-1, 3))[1]
    votes = (beyond.abs() < tolerance).sum(dim=0) - (beyond > 3 * tolerance).sum(dim=0)
    return torch.where(votes.view_as(maps.depth[0]) + lead > 0, maps.depth[0], 0)


def erode(masks: Tensor, share: float) -> Tensor:
    """Shrink each of (n, h, w) masks by `share` of the root of its area, as in section 3.1 of the paper.

    The image's border is no edge of a mask.
    """
    radii = (masks.sum(dim=(1, 2)).sqrt() * share).round()
    eroded = masks.clone()
    for step in range(int(radii.max()) if len(masks) else 0):
        rows = radii > step
        old = eroded[rows]
        new = old.clone()
        new[:, 1:] &= old[:, :-1]
        new[:, :-1] &= old[:, 1:]
        new[:, :, 1:] &= old[:, :, :-1]
        new[:, :, :-1] &= old[:, :, 1:]
        eroded[rows] = new
    return eroded
