"""What a ceiling's height says about the scale. Ceilings differ less than the heights from which people film."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from sim_export.pose import Array
from vipscene_core.perception.cloud import surface
from vipscene_core.reconstruction.views import View, evenly

_CEILINGS = np.array([(0.75, 2.55, 0.07), (0.25, 3.0, 0.22)])
"""Of homes, and of workplaces and old houses: each kind's share, its median in metres, and its log deviation."""
_NO_CEILING = 0.03  # the likelihood of any other height, as of a hall, a loft bed or an awning
_REACH = 99.0  # the percentile of the points' heights up to which the room was seen. The rest may be stray depths.
_FACING_DOWN = 0.7  # the least cosine of a normal on the ceiling
_NEAR_TOP = 0.85  # of the reach: a lower surface that faces down is a table's, a cupboard's or a lamp's
_LEAST_CEILING = 0.003  # of all points
_MOST_VIEWS = 16


def ceiling_fit(views: Sequence[View], scales: Array) -> Array:
    """(scales,): the log-likelihood of upright views' ceiling, were it that much higher. All 0 if none was seen."""
    points, normals = surface([views[row] for row in evenly(len(views), _MOST_VIEWS)], "cpu")
    heights = points[:, 2]
    overhead = heights[(normals[:, 2] < -_FACING_DOWN) & (heights > _NEAR_TOP * np.percentile(heights, _REACH))]
    if len(overhead) < _LEAST_CEILING * len(heights):
        return np.zeros(len(scales))
    shares, medians, deviations = _CEILINGS.T
    errors = np.log(np.median(overhead) * scales[:, None] / medians) / deviations
    peaks = shares / deviations
    return np.asarray(np.log(np.exp(-(errors**2) / 2) @ peaks / peaks.sum() + _NO_CEILING))
