"""Ray casting against triangles, with Embree."""

from __future__ import annotations

import numpy as np
from embreex.mesh_construction import TriangleMesh
from embreex.rtcore_scene import EmbreeScene
from numpy.typing import ArrayLike, NDArray

_NOWHERE = np.full((1, 3, 3), 1e9)  # Embree refuses an empty mesh, so each gets this triangle of no area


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
