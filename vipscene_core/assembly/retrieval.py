"""Retrieval: an asset for each box. ICP decides where there is a cloud, and name, size and colour otherwise."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache

from vipscene_core import catalogue
from vipscene_core.assembly.candidates import candidates, named_entry
from vipscene_core.assembly.registration import best_fits
from vipscene_core.assets.library import Library
from vipscene_core.layout import FLOOR, Item
from vipscene_core.observation import Evidence
from vipscene_core.progress import Progress, silent
from vipscene_core.scene import Placed
from vipscene_core.seeds import derive_seed

_MIN_POINTS = 20  # fewer say nothing about a shape


def _finish(item: Item, seed: int) -> int:
    """Cabinets match each other, and so does furniture of one kind; each small thing has its own."""
    kind = catalogue.nearest(item.category)
    if "inside" in kind.offers:
        return derive_seed(seed, "finish")
    return derive_seed(seed, "finish", kind.name if kind.supports[0] == FLOOR and kind.offers else str(item.id))


def retrieve(
    items: Sequence[Item],
    evidence: Mapping[str, Evidence],
    library: Library,
    seed: int,
    device: str = "cpu",
    progress: Progress = silent,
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
    fitted = best_fits(seen, library, device, lambda: progress("retrieve", 0.3)) if seen else []
    fits = {item.id: finalists for (item, *_), finalists in zip(seen, fitted, strict=True)}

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
