"""The room around one spot, as a box: from where floor, walls and ceiling meet, and from what stands in it."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import CEILING, FLOOR, WALL
from vipscene_core.perception.single_view.blocks import Block
from vipscene_core.perception.single_view.regions import Region
from vipscene_core.reconstruction import vanishing
from vipscene_core.reconstruction.views import View

UNKNOWN, ON_WALL, ON_CEILING, ON_FLOOR = range(4)
_FACES = np.array([(1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1.0)])
_PARTS = np.array([ON_WALL] * 4 + [ON_CEILING, ON_FLOOR])
_DISTANCES, _CEILINGS = np.geomspace(0.3, 12, 150), np.linspace(2.2, 4.5, 47)  # metres
_USUAL_CEILING, _ELBOW_ROOM = 2.55, 1.5
_WRONG_PART, _WRONG_WALL = 1000.0, 0.03  # costs: for a whole picture of the wrong part, and a pixel of a wrong line
_GOOD_FIT = 4.0  # a box that costs more has less say
_RAYS = 3000
_HORIZON = -0.08  # the slope above which a ray meets the floor too far away for a room
_RISING, _OVERHEAD = 0.15, 0.99  # of a mask's rays above that: from which it is no floor, and may be the ceiling
_LIKE_A_FLOOR, _LIKE_A_WALL = 0.2, 0.6  # the probabilities from which a mask under the horizon is that
_ALONG_AXIS, _OFF_AXIS = 0.015, 0.06  # sines: a line runs along one axis, and clearly along no other
_ALONG_LINE = (0.15, 0.5, 0.85)  # the shares of a line's length at which it is looked at
_MISNAMED_CEILING = 0.3  # the weight of a wrong part on the ceiling, which is often called a wall
_LEAST_HEADROOM = 0.3  # metres over the camera
_THROUGH, _PER_THROUGH = 0.15, 2.0  # metres by which a box may pass a wall, and the weight of that
_OFF_WALL, _MOST_OFF_WALL = 0.3, 2.0  # metres that cost 1 behind what likes a wall there, and the most that it costs
_TRUSTED, _BEHIND = 0.5, 0.2  # the say from which a box shows how far the room reaches, and metres beyond it
_PER_UNUSUAL = 4.0  # on the squared log ratio of a face's distance to the expected one
_SWEEPS = 3


def parts_shown(background: Sequence[Region], rays: Array) -> np.ndarray:
    """(views, h, w): which part of the room each pixel shows."""
    parts, upright = np.zeros(rays.shape[:3], np.uint8), [*label_set().having("in_wall"), *label_set().having("flat")]
    rugs = [kind.name for kind in label_set().objects if not kind.collides]
    for region in background:
        high = np.mean(rays[region.masks, 2] > _HORIZON)
        if high > _RISING:
            overhead = region.chance([CEILING]) > region.chance([WALL]) and high > _OVERHEAD
            parts[region.masks] = ON_CEILING if overhead else ON_WALL
        elif region.chance([FLOOR, *rugs]) > _LIKE_A_FLOOR or (region.is_cut and not region.is_compact):
            parts[region.masks & (rays[..., 2] < _HORIZON)] = ON_FLOOR
        elif region.chance(upright) > _LIKE_A_WALL:
            parts[region.masks] = ON_WALL
    return parts


def meet(shell: Array, rays: Array) -> tuple[Array, np.ndarray]:
    """The depth at which rays leave a shell of (6,) distances along +x, +y, -x, -y, up and down, and by which part."""
    nearness = rays @ _FACES.T / shell
    return 1 / nearness.max(axis=-1), _PARTS[nearness.argmax(axis=-1)]


def level_lines(views: Sequence[View], rays: Array, bare: np.ndarray) -> tuple[Array, Array]:
    """For segments on `bare` pixels: (n, 3) rays, and (n, 6) their length if they cannot lie on that face."""
    found = []
    for view, own, free in zip(views, rays, bare, strict=True):
        ends = vanishing.segments(view.rgb)
        planes = vanishing.in_world([ends], [np.diag([2, 2, 1]) @ view.intrinsics], [view.world_from_camera[:3, :3]])
        sines = np.abs(planes[0])
        along = (sines < _ALONG_AXIS) & (np.sort(sines, axis=1)[:, 1:2] > _OFF_AXIS)
        for share in _ALONG_LINE:
            at = tuple(
                ((share * ends[:, 0] + (1 - share) * ends[:, 1]) / 2)
                .astype(int)
                .clip(0, np.array(free.shape[::-1]) - 1)
                .T[::-1]
            )
            found.append((own[at], along[:, (0, 1, 0, 1, 2, 2)] * planes[2, :, :1] / 3 * free[at][:, None]))
    return np.vstack([each for each, _ in found]), np.vstack([each for _, each in found])


def fit_shell(rays: Array, parts: np.ndarray, lines: tuple[Array, Array], blocks: Sequence[Block], eye: float) -> Array:
    """(6,), as `meet` takes it. One face after another moves to its best place."""
    rows = np.flatnonzero(parts)
    step = len(rows) // _RAYS + 1
    wrong = (parts.flat[rows[::step]][:, None] != _PARTS) * (_WRONG_PART * step / parts.size * len(parts) ** 0.5)
    wrong[:, 4] *= _MISNAMED_CEILING
    towards = np.vstack([rays.reshape(-1, 3)[rows[::step]], lines[0]]) @ _FACES.T
    wrong = np.vstack([wrong, _WRONG_WALL * lines[1]])
    reaches = np.reshape([(block.bounds @ _FACES.T).max(axis=0) for block in blocks], (-1, 6))
    backs = np.array([round(b.box.yaw / (np.pi / 2) + 2) % 4 if b.kind.backs_to_wall else -1 for b in blocks])
    trust = np.array([min(1, _GOOD_FIT / max(block.cost, 1)) ** 2 for block in blocks])
    shell = np.array([*[_DISTANCES[-1]] * 4, max(_USUAL_CEILING - eye, _LEAST_HEADROOM), eye])
    for face in [0, 1, 2, 3, 4] * _SWEEPS:
        options = _DISTANCES if face < 4 else np.maximum(_CEILINGS - eye, _LEAST_HEADROOM)
        others = np.where(np.arange(6) == face, -np.inf, towards / shell)
        takes = towards[:, face] / options[:, None] > others.max(axis=1)
        costs = takes @ (wrong[:, face] - wrong[np.arange(len(wrong)), others.argmax(axis=1)])
        gaps = options[:, None] - reaches[:, face]
        costs += _PER_THROUGH * np.log1p((np.minimum(gaps, 0) / _THROUGH) ** 2) @ trust
        costs += np.minimum(np.abs(gaps) / _OFF_WALL, _MOST_OFF_WALL) @ (trust * (backs == face))
        usual = (
            reaches[trust > _TRUSTED, face].max(initial=_ELBOW_ROOM) + _BEHIND
            if face < 4
            else max(_USUAL_CEILING - eye, _LEAST_HEADROOM)
        )
        shell[face] = options[(costs + _PER_UNUSUAL * np.log(options / usual) ** 2).argmin()]
    return shell
