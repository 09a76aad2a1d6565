"""Retrieval: an asset for each box. ICP and appearance decide for what was filmed, else name, size and colour."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import shapely

from sim_export.pose import Array
from vipscene_core import catalogue
from vipscene_core.assembly.retrieval.embeddings import asset_embeddings
from vipscene_core.assembly.retrieval.registration import Fit, best_fits
from vipscene_core.assets.candidates import candidates, named_entry, size_gap, turned
from vipscene_core.assets.library import Library
from vipscene_core.layout import FLOOR, Item, Room
from vipscene_core.model.asset import Entry
from vipscene_core.model.observation import Evidence
from vipscene_core.model.scene import Placed
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.runtime.seeds import derive_seed

_MIN_POINTS = 20  # fewer say nothing about a shape
_COMPARED = 3  # of ICP's best, whose embeddings are compared: each costs a rendering, once
_PER_COSINE = 15.0  # so that a lead of 0.03, a clear one among assets of a kind, is worth ICP's first place
_TWIN_COLOUR, _TWIN_SIZE = 0.2, 0.5  # the distance in RGB, and the size gap, within which two of a kind are a set


def _finish(item: Item, seed: int) -> int:
    """Cabinets match each other, and so does furniture of one kind; each small thing has its own."""
    kind = catalogue.nearest(item.category)
    if "inside" in kind.offers:
        return derive_seed(seed, "finish")
    return derive_seed(seed, "finish", kind.name if kind.supports[0] == FLOOR and kind.offers else str(item.id))


def _are_twins(a: Item, b: Item) -> bool:
    same_colour = a.colour is not None and b.colour is not None and math.dist(a.colour, b.colour) < _TWIN_COLOUR
    same_size = min(size_gap(a.size, size) for size in (b.size, turned(b.size))) < _TWIN_SIZE
    return same_colour and same_size and a.category == b.category and not (a.asset or b.asset)


def _sets(items: Sequence[Item]) -> list[list[int]]:
    """The rows of the objects that look alike."""
    sets: list[list[int]] = []
    for row, item in enumerate(items):
        if own := next((rows for rows in sets if any(_are_twins(items[other], item) for other in rows)), None):
            own.append(row)
        else:
            sets.append([row])
    return sets


def _ranked(
    finalists: Sequence[Sequence[Fit]], shown: Sequence[Evidence], embedding: Callable[[Entry], Array]
) -> list[Entry]:
    """For one set: by the mean of its members' reciprocal ranks in ICP, and then the first few also by appearance."""
    votes: dict[Entry, float] = defaultdict(float)
    for own in finalists:
        for rank, entry in enumerate(dict.fromkeys(fit.entry for fit in own)):
            votes[entry] += 1 / (rank + 1) / len(finalists)
    entries = sorted(votes, key=lambda entry: (-votes[entry], entry.id))
    filmed = [each.embedding for each in shown if each.embedding is not None]
    if not filmed or len(entries) == 1:
        return entries
    scores = {e: votes[e] + _PER_COSINE * np.mean(np.array(filmed) @ embedding(e)) for e in entries[:_COMPARED]}
    return [*sorted(scores, key=scores.__getitem__, reverse=True), *entries[_COMPARED:]]


def _matched(
    seen: Sequence[tuple[Item, Evidence]],
    fitted: Sequence[list[Fit]],
    library: Library,
    embedding: Callable[[Entry], Array],
) -> dict[str | None, list[Fit]]:
    """Each object's fits from the best down. The members of a set all get its best asset."""
    result = {}
    for rows in _sets([item for item, _ in seen]):
        entries = _ranked([fitted[row] for row in rows], [seen[row][1] for row in rows], embedding)
        for row in rows:
            item, own = seen[row][0], sorted(fitted[row], key=lambda fit: entries.index(fit.entry))
            if own[0].entry != entries[0]:
                size = library.fitted_size(entries[0], own[0].size)
                own.insert(0, replace(own[0], entry=entries[0], size=size))
            result[item.id] = own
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
    fits = _matched([each[:2] for each in seen], fitted, library, asset_embeddings(library, device, progress))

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
