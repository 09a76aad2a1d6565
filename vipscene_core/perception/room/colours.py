"""The colours of the floor and the walls."""

from __future__ import annotations

import numpy as np

from sim_export.pose import Array, vec3
from vipscene_core.layout import Colour
from vipscene_core.perception.survey import Survey

_SAMPLES = 3000
_MIN_PIXELS = 100  # for a colour to count as seen
_UNSHADING = 0.55  # power on brightness: walls are filmed in shade, and a simulator shades them again


def surface_colour(seen: Survey, points: Array) -> Colour | None:
    """Of the better lit half of a surface, wherever a view shows its (n, 3) points."""
    pixels, beyond, inside = seen.compare(points[:: len(points) // _SAMPLES + 1])
    shown = inside & ~(np.abs(beyond) > 2 * seen.noise)
    if shown.sum() < _MIN_PIXELS:
        return None
    pictures = (view.rgb[::2, ::2].reshape(-1, 3) for view in seen.views)
    colours = np.vstack([rgb[where[which]] for rgb, where, which in zip(pictures, pixels, shown, strict=True)])
    brightness = colours.sum(axis=1, dtype=int)
    filmed = np.median(colours[brightness >= np.median(brightness)], axis=0) / 255
    return vec3(np.multiply(filmed, max(*filmed, 0.01) ** (_UNSHADING - 1)).round(3))
