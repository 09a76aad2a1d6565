"""A layout of boxes as one of the views would see it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sim_export.pose import Array
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.perception.fit.layout_fit import FittedObject
from vipscene_core.perception.fit.shapes import shape_of
from vipscene_core.perception.room.outline import Outline
from vipscene_core.reconstruction.views import View, pixel_rays

STRIDE = 3
"""A ray is cast through every so many pixels of a view's depth, each way."""
ON_FLOOR, ON_WALL, ON_CEILING = range(3)


@dataclass(frozen=True, eq=False)
class Rendering:
    """Depths along the optical axis, and infinite where a ray meets nothing."""

    enters: Array
    leaves: Array
    """(objects, h, w): each one's box."""
    solid: Array
    """(objects, h, w): the first of each one's parts that cannot be seen through."""
    shell: Array
    part: np.ndarray
    """(h, w): the building, and which of its surfaces that is."""


def _through(box: OrientedBox, low: Array, high: Array, position: Array, rays: Array) -> tuple[Array, Array]:
    """Where the rays enter and leave a block, whose corners are in the box's axes."""
    start, directions = box.local(position), np.moveaxis(box.local(rays), -1, 0).copy()
    first, second = ((corner - start)[:, None, None] / directions for corner in (low, high))
    enters, leaves = np.minimum(first, second).max(axis=0).clip(0), np.maximum(first, second).min(axis=0)
    return np.where(enters < leaves, enters, np.inf), np.where(enters < leaves, leaves, np.inf)


def _solid(fitted: FittedObject, position: Array, rays: Array) -> Array:
    box, shape = fitted.box, shape_of(fitted.labelled.category)
    blocks = box.low + box.size * np.array(shape.blocks)
    depths = [_through(box, low, high, position, rays)[0] for low, high in blocks if shape.is_opaque]
    return np.asarray(np.min([np.full(rays.shape[:2], np.inf), *depths], axis=0))


def _shell(room: Outline, ceiling: float, position: Array, rays: Array) -> Array:
    """(3, h, w): the floor, the nearest wall and the ceiling."""
    walls = np.full(rays.shape[:2], np.inf)
    for side in room.sides:
        approach, offset = -rays[..., :2] @ side.inward, position[:2] - side.ends[0]
        depth = offset @ side.inward / approach
        along = offset @ side.along + depth * (rays[..., :2] @ side.along)
        walls = np.where(
            (approach > 0) & (depth > 0) & (along >= 0) & (along <= side.length), np.fmin(walls, depth), walls
        )
    floor, top = ((height - position[2]) / rays[..., 2] for height in (0, ceiling))
    return np.array([np.where(floor > 0, floor, np.inf), walls, np.where(top > 0, top, np.inf)])


@np.errstate(divide="ignore", invalid="ignore")
def render(view: View, placed: Sequence[FittedObject], room: Outline, ceiling: float) -> Rendering:
    rays = pixel_rays([view])[0, ::STRIDE, ::STRIDE].astype(float)
    spans = [_through(each.box, each.box.low, each.box.high, view.position, rays) for each in placed]
    enters, leaves = np.reshape(spans, (len(placed), 2, *rays.shape[:2])).swapaxes(0, 1)
    solid = np.reshape([_solid(each, view.position, rays) for each in placed], enters.shape)
    shell = _shell(room, ceiling, view.position, rays)
    return Rendering(enters, leaves, solid, shell.min(axis=0), shell.argmin(axis=0))
