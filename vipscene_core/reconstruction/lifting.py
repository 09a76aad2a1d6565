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

    def _rays(self) -> Tensor:
        """(v, 3, h, w). Arithmetic is several times as fast with the coordinates apart as with them last."""
        to_ray = self.world_from_camera[:, :3, :3] @ torch.linalg.inv(self.intrinsics)
        height, width = self.depth.shape[1:]
        columns, rows = (torch.arange(count, device=self.depth.device) + 0.5 for count in (width, height))
        across, down, ahead = to_ray[..., None, None].unbind(dim=2)
        return across * columns + (down * rows[:, None] + ahead)

    def rays(self) -> Tensor:
        """(v, h, w, 3): each pixel's ray in the world's axes, as long as a depth of 1."""
        return self._rays().movedim(1, -1)

    @cached_property
    def points(self) -> Tensor:
        """(v, h, w, 3), in the world."""
        return self._rays().mul_(self.depth[:, None]).add_(self.positions[..., None, None]).movedim(1, -1)

    def normals(self, reach: int = 4, stride: int = 1) -> Tensor:
        """(v, h, w, 3): unit normals towards the camera from neighbours `reach` pixels away, and 0 where unknown.

        With a `stride`, only those of every so many rows and columns.
        """
        points = torch.where(self.depth[:, None] > 0, self.points.movedim(-1, 1), torch.nan)
        padded = functional.pad(points, (reach,) * 4, value=torch.nan)
        before, here, after = slice(0, -2 * reach, stride), slice(reach, -reach, stride), slice(2 * reach, None, stride)
        across = padded[..., here, after] - padded[..., here, before]
        down = padded[..., after, here] - padded[..., before, here]
        normals = torch.linalg.cross(down, across, dim=1)
        normals = (normals / normals.square().sum(dim=1, keepdim=True).sqrt()).nan_to_num(0, 0, 0)
        return (normals * (self.depth[:, None, ::stride, ::stride] > 0)).movedim(1, -1)

    def project(self, points: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For (n, 3) points, each (v, n): the flat pixel index, the depth, and whether it is in the image."""
        height, width = self.depth.shape[1:]
        to_pixel = self.intrinsics @ self.world_from_camera[:, :3, :3].mT
        x, y, z = (to_pixel @ (points.T.contiguous() - self.positions[..., None])).unbind(dim=1)
        ahead = z.clamp(min=1e-6)
        x, y = (x / ahead).floor_(), (y / ahead).floor_()
        column, row = x.clamp(0, width - 1), y.clamp(0, height - 1)
        return (row * width + column).long(), z, (z > 1e-6) & (column == x) & (row == y)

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
    first, others = maps[[0]], maps[list(range(1, len(maps.depth)))]
    depth = first.depth.flatten()
    votes = (torch.zeros_like(maps.depth[0], dtype=torch.long) + lead).flatten()
    doubtful = ((depth > 0) & (votes <= len(others.depth))).nonzero()[:, 0]
    beyond = others.compare(first.points[0].flatten(0, 1)[doubtful])[1]
    ballots = (beyond.abs() < tolerance).char() - (beyond > 3 * tolerance).char()
    votes[doubtful] += ballots.sum(dim=0, dtype=torch.int8)
    return torch.where(votes > 0, depth, 0).view_as(maps.depth[0])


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
