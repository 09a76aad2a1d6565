"""What becomes of a leftover that has no name: the rest of an object beside it, or a plain obstacle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vipscene_core import catalogue
from vipscene_core.layout import FLOOR
from vipscene_core.perception.extent import Extent, around
from vipscene_core.perception.naming import Named
from vipscene_core.perception.placing import Boxed
from vipscene_core.perception.selection import MIN_CONFIDENCE
from vipscene_core.perception.things import Thing, joined

_TOUCHING, _LEVEL = 0.12, 0.1  # metres, besides the depths' error
_SPREAD = 0.5  # of an object's side, that its rest must run along
_MIN_WIDTH, _MIN_HEIGHT = 0.3, 0.3  # metres: what is smaller is more often noise than an obstacle
_FOOT, _HIDDEN_FOOT = 0.3, 0.9  # metres up to which it may begin, over floor that was seen and floor that was not
_THINNEST = 0.15  # metres


def _continues(rest: Thing, whole: Boxed) -> bool:
    box, kind, slack = whole.box, whole.named.category, 2 * rest.blur
    part = around(rest.points, box.yaw)
    if not kind.collides or box.footprint.distance(part.footprint) > _TOUCHING + slack:
        return False
    low, high = np.minimum(box.low, part.low), np.maximum(box.high, part.high)
    size, limits = high - low - slack, np.array(kind.max_size)
    if (np.sort(size[:2]) > np.sort(limits[:2])).any() or size[2] > limits[2]:
        return False
    longer = size - box.size > _LEVEL
    if longer.sum() != 1 or longer[2]:
        return not longer.any()
    across = int(longer[0])
    return bool(part.size[across] > _SPREAD * box.size[across] and box.high[2] - part.high[2] < 2 * _LEVEL + slack)


def absorbed(rest: Thing, placed: Sequence[Boxed]) -> tuple[Named, Named] | None:
    """The object whose box the leftover lengthens, and that object with it."""
    whole = next((each.named for each in placed if _continues(rest, each)), None)
    return whole and (whole, replace(whole, thing=joined(whole.thing, rest)))


def obstacle(thing: Thing) -> Boxed | None:
    """None unless it stands on the floor and is large enough to matter to a robot."""
    extent = thing.extent
    stands = extent.low[2] < (_FOOT if thing.open_below > 0.5 else _HIDDEN_FOOT) + thing.blur
    if not stands or extent.size[:2].max() < _MIN_WIDTH + 2 * thing.blur or extent.high[2] < _MIN_HEIGHT:
        return None
    padding = np.maximum(_THINNEST - extent.size, 0) * (0.5, 0.5, 0)
    box = Extent(extent.yaw, (extent.low - padding) * (1, 1, 0), extent.high + padding)
    return Boxed(Named(thing, catalogue.categories()[catalogue.UNKNOWN], FLOOR, MIN_CONFIDENCE), box)
