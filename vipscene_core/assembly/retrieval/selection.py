"""Retrieval: an asset for each box. ICP decides where there is a cloud, and name, size and colour otherwise."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

import shapely

from vipscene_core import catalogue
from vipscene_core.assembly.retrieval.registration import Fit, best_fits
from vipscene_core.assets.candidates import candidates, named_entry, size_gap, turned
from vipscene_core.assets.library import Library
from vipscene_core.layout import FLOOR, Item, Room
from vipscene_core.model.observation import Evidence
from vipscene_core.model.scene import Placed
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.runtime.seeds import derive_seed

_MIN_POINTS = 20  # fewer say nothing about a shape
_TWIN_COLOUR, _TWIN_SIZE = 0.2, 0.5  # the distance in RGB, and the size gap, within which two of a kind are a set


def _finish(item: Item, seed: int) -> int:
    """Cabinets match each other, and so does furniture of one kind; each small thing has its own."""
    kind = catalogue.nearest(item.category)
    if "inside" in kind.offers:
        return derive_seed(seed, "finish")
    return derive_seed(seed, "finish", kind.name if kind.supports[0] == FLOOR and kind.offers else str(item.id))


def _matched(items: Sequence[Item], fitted: Sequence[list[Fit]]) -> dict[str | None, list[Fit]]:
    """Objects that look like a set get the asset that ranks best over all of them, if it is their finalist."""

    def is_twin(a: Item, b: Item) -> bool:
        same_colour = a.colour is not None and b.colour is not None and math.dist(a.colour, b.colour) < _TWIN_COLOUR
        return (
            same_colour
            and a.category == b.category
            and min(size_gap(a.size, s) for s in (b.size, turned(b.size))) < _TWIN_SIZE
        )

    result = {}
    for item, finalists in zip(items, fitted, strict=True):
        votes: dict[str, float] = defaultdict(float)
        for theirs in (
            theirs for other, theirs in zip(items, fitted, strict=True) if other is item or is_twin(item, other)
        ):
            for rank, name in enumerate(dict.fromkeys(fit.entry.id for fit in theirs)):
                votes[name] += 1 / (rank + 1)
        result[item.id] = sorted(finalists, key=lambda fit: (-votes[fit.entry.id], fit.entry.id))
    return result


def retrieve(
    items: Sequence[Item],
    evidence: Mapping[str, Evidence],
    library: Library,
    seed: int,
    device: str = "cpu",
    progress: Progress = silent,
    rooms: Sequence[Room] = (),
) -> list[Placed]:
    """An object that names its asset keeps it."""
    ranked, seen = {}, []
    for index, item in enumerate(items):
        shown = evidence.get(str(item.id))
        shown = shown if shown and len(shown.points) >= _MIN_POINTS else None
        ranked[item.id] = [(0.0, named_entry(item, library))] if item.asset else candidates(item, shown, library, seed)
        if shown:
            seen.append((item, shown, ranked[item.id]))
        progress("retrieve", 0.2 * index / len(items))
    floor = shapely.union_all([room.polygon for room in rooms])
    fitted = best_fits(seen, library, floor, device, lambda: progress("retrieve", 0.3)) if seen else []
    fits = _matched([item for item, *_ in seen], fitted)

    build, objects = cache(library.build), []
    for index, given in enumerate(items):
        item, entries = given, [entry for _, entry in ranked[given.id]]
        if finalists := fits.get(given.id):
            item = item.but(size=finalists[0].size, position=finalists[0].position, yaw=finalists[0].yaw)
            entries = list(dict.fromkeys([*(fit.entry for fit in finalists), *entries]))
        entry = entries[0]
        finish = _finish(item, seed) if item.finish is None else item.finish
        size = item.size if item.asset else library.fitted_size(entry, item.size)
        asset = build(entry, size, seed=finish, colour=item.colour)
        item = item.but(asset=entry.id, size=asset.size, finish=finish)
        objects.append(Placed(item, asset, given, tuple(entries[1:])))
        progress("retrieve", 0.5 + 0.5 * (index + 1) / len(items))
    return objects
