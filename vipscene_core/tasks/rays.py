"""Ray casting against a world's collision shapes, and against outlines in plan."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from sim_export.pose import Array
from sim_export.solids import outward_triangles
from sim_export.triangles import Triangles
from sim_export.world import Model
from vipscene_core.model.polygons import edges

_SEAM = 1e-4  # metres by which the sides of an outline overlap, so that no ray slips through a corner


class Colliders(Triangles):
    """The collision shapes of some models."""

    def __init__(self, models: Sequence[Model]) -> None:
        shapes = [
            (model.name, (pose @ collider.link_from_shape).apply(outward_triangles(collider.shape)))
            for model in models
            for pose, collider in model.colliders()
        ]
        super().__init__(np.concatenate([corners for _, corners in shapes]))
        names = np.array([*(name for name, _ in shapes), ""], object)
        self._owners = names.repeat([*(len(corners) for _, corners in shapes), 1])

    def first_hits(self, origins: ArrayLike, directions: ArrayLike) -> tuple[Array, NDArray[np.object_], Array]:
        """The `distances`, the name of the model that each ray meets or "", and the unit normals there."""
        hits = self.cast(origins, directions)
        normals = hits["Ng"] / np.maximum(np.linalg.norm(hits["Ng"], axis=1, keepdims=True), 1e-30)
        return hits["tfar"].astype(float), self._owners[hits["primID"]], normals


def fences(region: shapely.Geometry) -> Triangles:
    """A region's outline, as upright triangles that stop the rays at z = 0."""
    sides = edges(region)
    along = sides[:, 1] - sides[:, 0]
    overlap = _SEAM * along / np.maximum(np.linalg.norm(along, axis=1, keepdims=True), _SEAM)
    # A triangle is twice as wide at its foot, z = -1, as it is halfway up.
    middles, feet = sides.mean(axis=1), along + 2 * overlap
    plan = np.stack([middles - feet, middles + feet, middles], axis=1)
    return Triangles(np.dstack([plan, np.broadcast_to([-1.0, -1.0, 1.0], plan.shape[:2])]))
