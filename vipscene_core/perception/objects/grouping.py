"""Wholes for fragments. The segmenter cuts a bathtub into its rim and its sides, and none has a bathtub's size."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vipscene_core.catalogue import Category
from vipscene_core.catalogue.labels import label_set
from vipscene_core.layout import FLOOR
from vipscene_core.perception.classification.labelling import MIN_CONFIDENCE, LabelledInstance, appearance
from vipscene_core.perception.segmentation.instances import Instance, joined

_LOOKS_IT = 0.45  # the probability by appearance alone, from which a fragment is taken for part of that
_TOUCHING = 0.08  # metres. A union that reaches deeper into furniture which was found is made of its parts.
_GAP = 0.7  # of the category's shorter side: what is hidden between two fragments


def _grown(whole: Instance, part: Instance, kind: Category) -> Instance | None:
    both = joined(whole, part)
    is_near = whole.extent.gap(part.extent) < _GAP * min(kind.size[:2])
    fits = (np.sort(both.extent.size[:2]) < np.sort(kind.max_size[:2])).all() and both.extent.top < kind.max_size[2]
    return replace(both, standoff=None) if is_near and fits else None


def grouped_fragments(candidates: Sequence[LabelledInstance]) -> list[Instance]:
    """Unions of rejected neighbours that look like one kind of standing furniture, and together are not too large."""
    kinds, fragments = label_set().objects, defaultdict[Category, list[Instance]](list)
    for instance in (each.instance for each in candidates if each.confidence < MIN_CONFIDENCE):
        chances = np.exp(appearance(instance))[: len(kinds)]
        kind = kinds[int(chances.argmax())]
        if chances.max() > _LOOKS_IT and kind.supports[0] == FLOOR and instance.extent.top < kind.max_size[2]:
            fragments[kind].append(instance)
    unions = []
    for kind, parts in fragments.items():
        wholes: list[Instance] = []
        for part in sorted(parts, key=lambda each: -appearance(each).max()):
            for row, whole in enumerate(wholes):
                if both := _grown(whole, part, kind):
                    wholes[row] = both
                    break
            else:
                wholes.append(part)
        unions += [whole for whole in wholes if whole not in parts]
    found = [each.instance for each in candidates if each.confidence >= MIN_CONFIDENCE and each.support == FLOOR]
    return [whole for whole in unions if not any(whole.extent.cuts(each.extent, _TOUCHING) for each in found)]
