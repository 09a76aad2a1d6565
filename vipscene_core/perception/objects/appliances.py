"""Where a kitchen's stove, sink and dishwasher are. Their masks differ from view to view, so the views vote."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from sim_export.pose import Array
from vipscene_core.catalogue import Category, categories
from vipscene_core.catalogue.labels import label_set
from vipscene_core.perception.survey import Survey

_LOOKS = 0.5  # of a mask's vote, beside the detector's score
_FAINT = 0.3  # a smaller vote is not counted
_ENOUGH, _PER_FURTHER = 0.85, 0.1  # votes for the first of a kind, and more for each further one
_SAME = 0.35  # metres between two votes for one place
_HEIGHTS = (0.3, 1.15)  # metres


@dataclass(frozen=True, eq=False)
class Appliance:
    kind: Category
    place: Array
    """(3,)."""
    votes: float


def _sightings(seen: Survey, label: str) -> Iterator[Array]:
    """For each mask that may show one: its middle, its vote, and the probability by its looks."""
    chosen = label_set().among([label])
    for view, found in zip(seen.looked, seen.detections, strict=True):
        looks = np.exp(found.names) @ chosen
        votes = found.detected @ chosen + _LOOKS * looks
        for row in np.flatnonzero(votes > _FAINT):
            points = seen.maps.points[view].cpu().numpy()[found.masks[row] & (seen.views[view].depth > 0)]
            if len(points) and _HEIGHTS[0] < (middle := np.median(points, axis=0))[2] < _HEIGHTS[1]:
                yield np.r_[middle, votes[row], looks[row]]


def _spots(rows: Array, most: int) -> Iterator[Array]:
    """The sightings of each place that has enough votes."""
    for rank in range(most):
        near = cdist(rows[:, :2], rows[:, :2]) < _SAME
        if (totals := near @ rows[:, 3]).max(initial=0) > _ENOUGH + rank * _PER_FURTHER:
            yield rows[own := near[totals.argmax()]]
            rows = rows[~near[own].any(axis=0)]


def appliances(seen: Survey) -> list[Appliance]:
    """At most one of each kind, the surest first."""
    found = []
    for label, kinds in ((name, each.built_in) for name, each in label_set().labels.items() if each.built_in):
        spots = _spots(np.reshape(list(_sightings(seen, label)), (-1, 5)), len(kinds))
        # The detector takes a dishwasher for an oven, and only their looks tell them apart.
        for kind, rows in zip(kinds, sorted(spots, key=lambda rows: -rows[:, 4].mean()), strict=False):
            found.append(Appliance(categories()[kind], np.average(rows[:, :3], 0, rows[:, 3]), rows[:, 3].sum()))
    surest = {each.kind.name: each for each in sorted(found, key=lambda each: each.votes)}
    return sorted(surest.values(), key=lambda each: -each.votes)
