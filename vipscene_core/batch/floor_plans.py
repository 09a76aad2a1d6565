"""Telling the floor plans of a batch's worlds apart."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from vipscene_core.runtime.cache import digest


def floor_plan_key(rooms: Sequence[Any]) -> str:
    """The same for the rooms of two scene.json files whose outlines are, to a centimetre, wherever they stand."""
    corners = [corner for room in rooms for corner in room["outline"]]
    west, south = (min((corner[axis] for corner in corners), default=0.0) for axis in (0, 1))
    outlines = [sorted((round(100 * (x - west)), round(100 * (y - south))) for x, y in r["outline"]) for r in rooms]
    return digest(sorted(outlines))[:16]
