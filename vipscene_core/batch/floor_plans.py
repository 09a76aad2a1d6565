"""Telling the floor plans of a batch's worlds apart, and dividing them into splits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from vipscene_core.runtime.cache import digest

SPLITS = {"train": 8, "validation": 1, "test": 1}
"""With how many of ten floor plans each gets, in the long run."""


def _in_centimetres(outlines: Sequence[Sequence[complex]]) -> list[list[tuple[int, int]]]:
    """From the plan's south-west corner, in an order that does not depend on the file's."""
    corners = [corner for outline in outlines for corner in outline]
    west, south = min((each.real for each in corners), default=0), min((each.imag for each in corners), default=0)
    return sorted(
        sorted((round(100 * round(each.real - west, 6)), round(100 * round(each.imag - south, 6))) for each in outline)
        for outline in outlines
    )


def floor_plan_key(rooms: Sequence[Any]) -> str:
    """The same for the rooms of two scene.json files whose outlines are, to a centimetre.

    They may stand anywhere, be mirrored, or be turned by right angles.
    """
    variants = (
        [[complex(x, side * y) * turn for x, y in room["outline"]] for room in rooms]
        for side in (1, -1)
        for turn in (1, 1j, -1, -1j)
    )
    return digest(min(map(_in_centimetres, variants)))[:16]


def split_of(floor_plan: str) -> str:
    """It follows from the key alone, so no plan is in two splits of any batches, and adding worlds moves none."""
    shares = [name for name, share in SPLITS.items() for _ in range(share)]
    return shares[int(floor_plan, 16) % len(shares)]
