"""Ending overlaps that need no shift across the floor: another style of table or chair, or a picture hung higher."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

import numpy as np

from vipscene_core.assembly.refinement.overlap import SLACK, Obstacles, overlaps, positions_of
from vipscene_core.assembly.refinement.refine import GAP
from vipscene_core.assets.library import Library
from vipscene_core.assets.rebuilding import rebuilt
from vipscene_core.layout import FLOOR, WALL
from vipscene_core.model.prisms import prisms_of
from vipscene_core.model.scene import Placed, Scene

_WORTH_IT = 0.03  # metres: a smaller shift is not noticed
_MAX_LIFT = 0.3  # metres
_LEG_ROOM = 0.4  # metres up to which a table is mostly air


def _way_out(first: Placed, second: Placed, device: str) -> float:
    """The shortest shift that parts two objects."""
    pair = [first, second]
    return float(Obstacles(pair, device).escapes(np.array([[0, 1]]), positions_of(pair))[1].min())


def _is_table(placed: Placed) -> bool:
    """Whether it is of a kind that things are pushed under."""
    body = prisms_of(placed.asset)
    if "top" not in placed.category.offers or placed.item.size[2] < 1.5 * _LEG_ROOM or placed.asset.joints:
        return False
    return bool(body.section(_LEG_ROOM / 2, _LEG_ROOM).area < 0.6 * body.footprint.area)


def _styles(placed: Placed, library: Library) -> Iterator[Placed]:
    """As it is, then as each parametric asset, unless the layout named its asset or footage showed it."""
    yield placed
    if placed.given.asset is None and not placed.given.observed:
        yield from (rebuilt(placed, library, entry) for entry in placed.options if entry.parametric)


def _lifted(placed: Placed, under: Placed, scene: Scene, way_out: float) -> float | None:
    lift = under.item.position[2] + under.item.size[2] + GAP - placed.item.position[2]
    room = scene.rooms[scene.room_at(placed.item.position)]
    fits = placed.item.position[2] + lift + placed.item.size[2] <= room.height
    return lift if fits and lift < min(way_out, _MAX_LIFT) else None


def fix_overlaps(scene: Scene, library: Library, device: str) -> Scene:
    tucked: set[str] = set()  # whose style already suits another
    for names, depth in overlaps(list(scene.objects.values()), device).items():
        low, high = sorted((scene.objects[name] for name in names), key=lambda placed: placed.item.position[2])
        hangs = high.item.support == WALL and not high.is_immovable and low.item.support != WALL
        tucks = low.item.support == high.item.support == FLOOR and (_is_table(low) or _is_table(high))
        if depth <= SLACK or not (hangs or tucks) or (way_out := _way_out(low, high, device)) < _WORTH_IT:
            continue
        if hangs:
            if lift := _lifted(high, low, scene, way_out):
                scene = scene.shifted(high.id, (0.0, 0.0, lift))
            continue
        styles = ([placed] if placed.id in tucked else _styles(placed, library) for placed in (low, high))
        for pair in itertools.islice(itertools.product(*styles), 1, None):
            if _way_out(pair[0], pair[1], device) < _WORTH_IT:
                scene = scene.updated(pair)
                tucked.update(names)
                break
    return scene
