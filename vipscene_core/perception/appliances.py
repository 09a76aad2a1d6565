"""Where a kitchen's stove, sink and dishwasher are. Their masks differ from view to view, so the views vote."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from sim_export.pose import Array
from vipscene_core.catalogue import Category, categories
from vipscene_core.perception.survey import Survey
from vipscene_core.perception.vocabulary import vocabulary

_LOOKS = 0.5  # of a mask's vote, beside the detector's score
_FAINT = 0.3  # a smaller vote is not counted
_ENOUGH = 0.85  # votes for the first of a kind. A second needs twice as many.
_SAME = 0.35  # metres between two votes for one place
_HEIGHTS = (0.3, 1.15)  # metres


@dataclass(frozen=True, eq=False)
class Appliance:
    kind: Category
    place: Array
    """(3,)."""
    votes: float


def _votes(seen: Survey, label: str) -> Iterator[tuple[float, float, float, float]]:
    """The middle of each mask that may show one, and its vote."""
    chosen = vocabulary().among([label])
    for view, found in zip(seen.looked, seen.detections, strict=True):
        votes = (found.detected + _LOOKS * np.exp(found.names)) @ chosen
        for mask, vote in zip(found.masks[votes > _FAINT], votes[votes > _FAINT], strict=True):
            if len(points := seen.maps.points[view].cpu().numpy()[mask & (seen.views[view].depth > 0)]):
                x, y, z = np.median(points, axis=0)
                if _HEIGHTS[0] < z < _HEIGHTS[1]:
                    yield x, y, z, vote


def appliances(seen: Survey) -> list[Appliance]:
    """At most one of each kind, the surest first."""
    found = []
    for label, kinds in vocabulary().appliances.items():
        rows = np.reshape(list(_votes(seen, label)), (-1, 4))
        for rank, kind in enumerate(kinds, 1):
            near = cdist(rows[:, :2], rows[:, :2]) < _SAME
            totals = near @ rows[:, 3]
            if totals.max(initial=0) > rank * _ENOUGH:
                own = near[totals.argmax()]
                found.append(Appliance(categories()[kind], np.average(rows[own, :3], 0, rows[own, 3]), totals.max()))
                rows = rows[~near[own].any(axis=0)]
    surest = {each.kind.name: each for each in sorted(found, key=lambda each: each.votes)}
    return sorted(surest.values(), key=lambda each: -each.votes)
