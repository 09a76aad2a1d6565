"""Which way up a model is, and which way it faces."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from sim_export.errors import ModelError
from sim_export.pose import Array
from vipscene_core.assets.geometry.rays import cast
from vipscene_core.assets.geometry.surfaces import bounds
from vipscene_core.catalogue import Category

AXES = {sign + name: factor * np.eye(3)[i] for i, name in enumerate("xyz") for sign, factor in (("+", 1), ("-", -1))}
_RESTING = 0.2  # of the side: a scan dips under its floor by less, and a centred model by far more
_FLAT = 0.05  # of the longest side: the least that a side counts as when it is asked whether the model rests on it
_UNUSUAL = 0.6  # the cost of going against a format's habit, where being clear off the floor costs 1
_BACKREST = 0.25  # of the side: how far from the middle the highest parts lie, in what has a back or a headboard
_SIDEWAYS = 0.35  # in logarithms: how far proportions must contradict the category's before the model is turned


def turn(up: str, front: str) -> Array:
    """(3, 3): takes the axis `up` to +z and the axis `front` to +x."""
    if up[1] == front[1]:
        raise ModelError(f"its front cannot be {front} while up is {up}")
    return np.array([AXES[front], np.cross(AXES[up], AXES[front]), AXES[up]]) + 0.0


def guess_up(triangles: Array, usual: str, distortion: Callable[[Array], float]) -> str:
    """For a format that does not say: the one of +y and +z along which the model stands and looks like its kind.

    `distortion` takes a depth, width and height, and gives in logarithms how far no scale makes them plausible.
    """
    low, high = bounds(triangles)
    size = np.maximum(high - low, _FLAT * (high - low).max())

    def cost(up: str, order: list[int]) -> float:
        off_the_floor = min(abs(low[order[2]]) / size[order[2]] / _RESTING, 1.0)
        return float(off_the_floor + distortion((high - low)[order]) + _UNUSUAL * (up != usual))

    return "+y" if cost("+y", [2, 0, 1]) < cost("+z", [1, 0, 2]) else "+z"


def quarter_turns(triangles: Array, category: Category) -> Array:
    """(3, 3): the turn about z that an upright model needs, where its shape shows that +x is not its front."""
    low, high = bounds(triangles)
    size = np.maximum(high - low, 1e-6 * (high - low).max())
    found, usual = np.log(size[0] / size[1]), np.log(category.size[0] / category.size[1])
    telling = min(abs(found), abs(usual)) > _SIDEWAYS
    depth_axis = int(found * usual < 0)
    if category.has_front and ("seat" in category.offers or category.backs_to_wall):
        shares = (np.arange(24) + 0.5) / 24
        heights = cast(triangles, low[0] + shares * size[0], low[1] + shares * size[1])[1].depth
        tall = shares[np.argwhere(heights > high[2] - 0.15 * size[2])] - 0.5
        if len(tall):
            offset, axis = tall.mean(axis=0), int(np.abs(tall.mean(axis=0)).argmax())
            across = 1 - axis
            backrest = abs(offset[axis]) > _BACKREST > 2 * abs(offset[across]) and np.ptp(tall[:, across]) > 0.4
            if backrest and (axis == depth_axis or not telling):
                return turn("+z", ("-" if offset[axis] > 0 else "+") + "xy"[axis])
    if not category.has_front:  # turning it loses nothing
        telling = abs(usual) > _SIDEWAYS
    return turn("+z", "-y") if telling and depth_axis == 1 else np.eye(3)
