"""Which views get masks. Those are the largest cost, so each view must show much that the others do not."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from vipscene_core.perception.cloud import cell_numbers
from vipscene_core.reconstruction.lifting import DepthMaps

_CELL = 0.2  # metres
_ABOVE_FLOOR = 0.12  # metres
_SAMPLES = 4000
_WALL_HIGH, _WALL_WORTH = 1.3, 0.3  # above so many metres there is mostly wall, which is worth this much
_REPEAT = 0.4  # a place's worth is multiplied by this for each good view that it has had
_FEWEST, _MOST = 6, 32
_HELD_OUT, _PER_HELD_OUT = (2, 6), 8  # the fewest and the most, and one for so many views
_LEAST_GAIN = 0.16  # of the best view's worth
_SHOWN = 0.1  # the share of its depth within which a view shows a point


def select_views(maps: DepthMaps) -> list[int]:
    """Indices of upright views, roughly in metres, that between them show all the furniture about twice."""
    points = maps.points[:, ::6, ::6][maps.depth[:, ::6, ::6] > 0].cpu().numpy()
    points = points[points[:, 2] > _ABOVE_FLOOR]
    points = points[np.unique(cell_numbers(points, _CELL), return_index=True)[1]]
    points = points[:: len(points) // _SAMPLES + 1]
    pixels, beyond, inside = maps.compare(maps.depth.new_tensor(points))
    height, width = maps.depth.shape[1:]
    # What lies at a picture's side is likely to be cut off by it.
    central = (1 - (2 * (pixels % width) / width - 1) ** 4) * (1 - 0.5 * (2 * (pixels // width) / height - 1) ** 4)
    shown = (central * (inside & (beyond.abs() < _SHOWN))).cpu().numpy()
    worth = np.where(points[:, 2] > _WALL_HIGH, _WALL_WORTH, 1.0)
    least = _LEAST_GAIN * (shown @ worth).max()
    chosen: list[int] = []
    while len(chosen) < min(_MOST, len(shown)):
        gains = shown @ worth
        gains[chosen] = -1
        if gains.max() < least and len(chosen) >= _FEWEST:
            break
        chosen.append(int(gains.argmax()))
        worth *= _REPEAT ** shown[chosen[-1]]
    return sorted(chosen)


def hold_out(count: int, selected: Sequence[int]) -> list[int]:
    """Indices of a few of the other views, spread over the footage. The fit can do without them best."""
    others = [index for index in range(count) if index not in selected]
    wanted = min(int(np.clip(count // _PER_HELD_OUT, *_HELD_OUT)), len(others))
    return [others[int((rank + 0.5) * len(others) / wanted)] for rank in range(wanted)]
