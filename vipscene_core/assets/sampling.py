"""Points on the surface that a camera in the room could see."""

from __future__ import annotations

import numpy as np

from sim_export.pose import Array
from vipscene_core.assets.rays import sightings

POINTS = 1024
_VIEWS, _SIDE = 9, 36
_LOWEST_EYE = -0.3  # the sine of an elevation: no camera looks up at furniture more steeply


def visible_points(triangles: Array) -> Array:
    """(POINTS, 3), evenly spread over the outside of (m, 3, 3) triangles, in a seeded random order."""
    for side in (_SIDE, 3 * _SIDE):  # most rays miss a wire frame
        seen = np.vstack([points for eye, points, _ in sightings(triangles, _VIEWS, side) if eye[2] > _LOWEST_EYE])
        if len(seen) >= 2 * POINTS:
            break
    random = np.random.default_rng(0)
    seen = random.permutation(seen if len(seen) else triangles.mean(axis=1))
    offsets = seen - seen.min(axis=0)
    cell = max(float(offsets.max()), 1e-6) / 12
    for _ in range(12):  # keep one point a cell, and shrink the cells until enough of them hold one
        kept = np.unique((offsets / cell).astype(np.int64) @ [1, 1 << 20, 1 << 40], return_index=True)[1]
        if len(kept) >= min(POINTS, len(seen)):
            break
        cell *= max(0.95 * np.sqrt(len(kept) / POINTS), 0.5)
    return seen[np.resize(random.permutation(kept), POINTS)]
