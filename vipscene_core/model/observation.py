"""A layout, with what is known about where it came from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array
from vipscene_core.layout import Layout
from vipscene_core.model.record import SourceRecord


@dataclass(frozen=True, eq=False)
class Evidence:
    """What the footage showed of one object."""

    points: Array
    """(n, 3): its cleaned cloud, in the layout's frame."""
    crops: tuple[NDArray[np.uint8], ...] = ()
    """Each (h, w, 4): RGB from one of its best views, with its mask as alpha."""
    seen_from: Array | None = None
    """(k, 3): the positions of the cameras that saw it, in the layout's frame."""
    front_margin: float = 0.0
    """Log-odds of its box's front against any other side, by the walls, its backrest and its neighbours."""
    embedding: Array | None = None
    """(d,): of its best crop, by the recogniser's image-text model. Only standing furniture has one."""


@dataclass(frozen=True, eq=False)
class PosedFrame:
    """A frame of the source, with its camera."""

    jpeg: bytes
    world_from_camera: Array
    """(4, 4), in OpenCV's axes and the layout's frame. The optical axis passes through the image's middle."""
    fov: float
    """Vertical, in radians."""
    is_held_out: bool
    """Whether the fit did without it."""


@dataclass(frozen=True, eq=False)
class CheckView:
    """What one frame measured, at a low resolution, for the finished world to be checked against."""

    world_from_camera: Array
    ray_from_index: Array
    """(3, 3): from a pixel's (column, row, 1) to its ray in the camera's axes, as long as a depth of 1."""
    depth: NDArray[np.float32]
    """(h, w), and 0 where unknown."""
    noise: float
    """The depths' typical error, as a share of the depth."""
    masks: NDArray[np.bool_]
    """(n, h, w): those that surely show standing furniture."""
    categories: tuple[tuple[str, ...], ...]
    """For each mask, what it may be."""
    is_held_out: bool
    """Whether the fit did without it."""


@dataclass(frozen=True)
class Observation:
    layout: Layout
    source: SourceRecord
    models: Mapping[str, str] = field(default_factory=dict)
    """What ran, by role."""
    evidence: Mapping[str, Evidence] = field(default_factory=dict)
    """By object id."""
    frames: tuple[PosedFrame, ...] = ()
    """For the report."""
    files: Mapping[str, Path] = field(default_factory=dict)
    """What the world folder keeps, by its name there: a generated video."""
    checks: tuple[CheckView, ...] = ()
