"""Ray casting with Embree: against a world's triangles, and against outlines in plan."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import shapely
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore_scene import EmbreeScene
from numpy.typing import ArrayLike, NDArray

from sim_export.pose import Array
from sim_export.solids import outward_triangles
from sim_export.world import Model

_NOWHERE = np.full((1, 3, 3), 1e9)  # Embree refuses an empty mesh, so each gets this triangle of no area
_SEAM = 1e-4  # metres by which the sides of an outline overlap, so that no ray slips through a corner


class Triangles:
    """(m, 3, 3) triangles, which stop rays from either side. A ray that meets none goes over 1e30 metres."""

    def __init__(self, corners: NDArray[np.floating]) -> None:
        self._scene = EmbreeScene()
        TriangleMesh(self._scene, np.concatenate([corners, _NOWHERE]).astype(np.float32))

    def cast(self, origins: ArrayLike, directions: ArrayLike) -> dict[str, NDArray]:
        """Embree's record of (n, 3) rays: `tfar` in lengths of the direction, `primID` or -1, `u`, `v` and `Ng`."""
        return dict(self._scene.run(*self._rays(origins, directions), output=1))

    def distances(self, origins: ArrayLike, directions: ArrayLike) -> NDArray[np.float32]:
        """(n,), in lengths of each direction."""
        return np.asarray(self._scene.run(*self._rays(origins, directions), query="DISTANCE"))

    @staticmethod
    def _rays(origins: ArrayLike, directions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """With one origin for all or one each, in three dimensions or at z = 0."""
        starts, ways = np.asarray(origins), np.asarray(directions)
        rays = np.zeros((2, len(ways), 3), np.float32)
        rays[0, :, : starts.shape[-1]], rays[1, :, : ways.shape[-1]] = starts, ways
        return rays[0], rays[1]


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


def segments(region: shapely.Geometry) -> Array:
    """(n, 2, 2): the sides of a region's polygons, each ring in its order."""
    corners, ring = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(region)), return_index=True)
    return np.stack([corners[:-1], corners[1:]], axis=1)[ring[:-1] == ring[1:]]


def fences(region: shapely.Geometry) -> Triangles:
    """A region's outline, as upright triangles that stop the rays at z = 0."""
    sides = segments(region)
    along = sides[:, 1] - sides[:, 0]
    overlap = _SEAM * along / np.maximum(np.linalg.norm(along, axis=1, keepdims=True), _SEAM)
    # A triangle is twice as wide at its foot, z = -1, as it is halfway up.
    middles, feet = sides.mean(axis=1), along + 2 * overlap
    plan = np.stack([middles - feet, middles + feet, middles], axis=1)
    return Triangles(np.dstack([plan, np.broadcast_to([-1.0, -1.0, 1.0], plan.shape[:2])]))
