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


def parts_shown(background: Sequence[Region], rays: Array) -> np.ndarray:
    """(views, h, w): which part of the room each pixel shows."""
    parts, upright = np.zeros(rays.shape[:3], np.uint8), [*label_set().having("in_wall"), *label_set().having("flat")]
    rugs = [kind.name for kind in label_set().objects if not kind.collides]
    for region in background:
        high = np.mean(rays[region.masks, 2] > _HORIZON)
        if high > 0.15:
            overhead = region.chance([CEILING]) > region.chance([WALL]) and high > 0.99
            parts[region.masks] = ON_CEILING if overhead else ON_WALL
        elif region.chance([FLOOR, *rugs]) > 0.2 or (region.is_cut and not region.is_compact):
            parts[region.masks & (rays[..., 2] < _HORIZON)] = ON_FLOOR
        elif region.chance(upright) > 0.6:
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
        along = (sines < 0.015) & (np.sort(sines, axis=1)[:, 1:2] > 0.06)
        for share in (0.15, 0.5, 0.85):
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
    wrong[:, 4] *= 0.3  # a ceiling is often called a wall
    towards = np.vstack([rays.reshape(-1, 3)[rows[::step]], lines[0]]) @ _FACES.T
    wrong = np.vstack([wrong, _WRONG_WALL * lines[1]])
    reaches = np.reshape([(block.bounds @ _FACES.T).max(axis=0) for block in blocks], (-1, 6))
    backs = np.array([round(b.box.yaw / (np.pi / 2) + 2) % 4 if b.kind.backs_to_wall else -1 for b in blocks])
    trust = np.array([min(1, _GOOD_FIT / max(block.cost, 1)) ** 2 for block in blocks])
    shell = np.array([*[_DISTANCES[-1]] * 4, max(_USUAL_CEILING - eye, 0.3), eye])
    for face in [0, 1, 2, 3, 4] * 3:
        options = _DISTANCES if face < 4 else np.maximum(_CEILINGS - eye, 0.3)
        others = np.where(np.arange(6) == face, -np.inf, towards / shell)
        takes = towards[:, face] / options[:, None] > others.max(axis=1)
        costs = takes @ (wrong[:, face] - wrong[np.arange(len(wrong)), others.argmax(axis=1)])
        gaps = options[:, None] - reaches[:, face]
        costs += 2 * np.log1p((np.minimum(gaps, 0) / 0.15) ** 2) @ trust
        costs += np.minimum(np.abs(gaps) / 0.3, 2) @ (trust * (backs == face))
        usual = (
            reaches[trust > 0.5, face].max(initial=_ELBOW_ROOM) + 0.2 if face < 4 else max(_USUAL_CEILING - eye, 0.3)
        )
        shell[face] = options[(costs + 4 * np.log(options / usual) ** 2).argmin()]
    return shell
