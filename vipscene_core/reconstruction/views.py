"""What every geometry model delivers, and the choice of the frames worth the work."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import torch

from sim_export.pose import Array
from vipscene_core.model.images import Depth, RgbImage
from vipscene_core.reconstruction.lifting import DepthMaps

PERCEPTION_RATE = 2.0
"""Frames a second that get depth, as in the paper."""
MAX_VIEWS = 64
"""However long the walk. It bounds memory and time."""


@dataclass(frozen=True, eq=False)
class View:
    rgb: RgbImage
    depth: Depth
    """At half the size of `rgb`. Masks have this size too."""
    intrinsics: Array
    """(3, 3), for `depth`, whose first pixel has its centre at (0.5, 0.5)."""
    world_from_camera: Array
    """(4, 4), in OpenCV's axes: x right, y down, z ahead."""
    index: int = field(default=-1, kw_only=True)
    """Its frame's, if it has one. It ties the view to the pose that a bag gives."""
    lines: Array | None = field(default=None, kw_only=True)
    """The `vanishing.segments` of `rgb`, if they have been found already."""

    @property
    def position(self) -> Array:
        return self.world_from_camera[:3, 3]

    def moved(self, rotation: Array, shift: Array, scale: float = 1.0) -> View:
        """In the frame where a point p lies at scale * (rotation @ p + shift)."""
        pose = np.eye(4)
        pose[:3, :3] = rotation @ self.world_from_camera[:3, :3]
        pose[:3, 3] = scale * (rotation @ self.position + shift)
        return replace(self, depth=self.depth * np.float32(scale), world_from_camera=pose)


@dataclass(frozen=True)
class Standpoint:
    """Views that were taken from one spot."""

    rows: Sequence[int]
    coverage: float


@dataclass(frozen=True, eq=False)
class Reconstruction:
    views: Sequence[View]
    metric: bool
    """Whether its unit is known to be the metre."""
    coverage: float
    """The share of the footage that has poses."""
    method: str
    noise: float
    """The depths' typical error, as a share of the depth."""
    standpoints: Sequence[Standpoint] = ()
    """Where no distance could be measured, the views are upright and have no depth yet. These group them."""
    single_viewpoint: bool = False
    """Whether each thing was seen from one spot, at a distance that is inferred and not measured."""
    joined_photos: bool = False
    """Whether its views are from several such spots, and share nothing that has depth."""


def depth_maps(views: Sequence[View], device: str) -> DepthMaps:
    columns = zip(*((view.depth, view.intrinsics, view.world_from_camera) for view in views), strict=True)
    return DepthMaps(*(torch.tensor(np.array(column), dtype=torch.float32, device=device) for column in columns))


def pixel_rays(views: Sequence[View]) -> Array:
    """(views, h, w, 3): each pixel's ray in the world's axes, as long as a depth of 1."""
    return depth_maps(views, "cpu").rays().numpy()


def evenly(count: int, most: int) -> list[int]:
    """Up to `most` indices, the first and the last among them."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(int).tolist()


def halved(intrinsics: Array) -> Array:
    return np.diag([0.5, 0.5, 1.0]) @ intrinsics


def spread(poses: Array, distance: float, least: int, most: int, gap: float) -> list[int]:
    """Indices of (n, 4, 4) poses that differ most, until the rest are within `gap` of a chosen one.

    The gap is in radians: of turning, or of parallax on things at the given distance.
    """
    looks = np.hstack([poses[:, :3, 3] / distance, poses[:, :3, 2]])
    nearest = np.full(len(poses), np.inf)
    chosen: list[int] = []
    while len(chosen) < min(most, len(poses)) and (len(chosen) < least or nearest.max() > gap):
        chosen.append(int(nearest.argmax()))
        nearest = np.minimum(nearest, np.linalg.norm(looks - looks[chosen[-1]], axis=1))
        nearest[chosen] = -1
    return sorted(chosen)
