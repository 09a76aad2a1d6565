"""Peaks of a histogram, as scipy.signal.find_peaks defines them. Importing that takes a quarter of a second."""

from __future__ import annotations

import numpy as np

from sim_export.pose import Array


def local_maxima(values: Array) -> list[int]:
    """From left to right. A flat top counts by its middle, and the ends do not count."""
    steps = np.flatnonzero(np.diff(values))
    rises = values[steps + 1] > values[steps]
    is_top = rises[:-1] & ~rises[1:]
    return ((steps[:-1][is_top] + 1 + steps[1:][is_top]) // 2).tolist()


def prominence(values: Array, peak: int) -> float:
    """How far one must descend from the peak, at least, to reach a higher value or an end."""
    sides = values[peak::-1], values[peak:]
    return float(values[peak] - max(side[np.maximum.accumulate(side) <= values[peak]].min() for side in sides))


def spaced_peaks(values: Array, distance: float) -> list[int]:
    """The highest first, without those that are nearer than `distance` to one before them."""
    kept: list[int] = []
    for peak in sorted(local_maxima(values), key=lambda peak: -values[peak]):
        if all(abs(peak - other) >= distance for other in kept):
            kept.append(peak)
    return kept
