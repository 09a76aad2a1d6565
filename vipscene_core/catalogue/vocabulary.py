"""The labels that perception tells apart. The data is in vocabulary.yaml."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import numpy as np
import yaml

from sim_export.pose import Array
from vipscene_core.catalogue import Category, categories


@dataclass(frozen=True)
class Vocabulary:
    phrases: Mapping[str, Sequence[str]]
    """By label, objects first. Every array over labels has this order."""
    objects: Sequence[Category]
    coco: Mapping[str, Sequence[str]]
    expected: Sequence[str]
    hollow: Sequence[str]
    high_backed: Sequence[str]
    fitted: Sequence[str]
    appliances: Mapping[str, Sequence[str]]
    unfitted: Sequence[str]
    standard: Mapping[float, Sequence[str]]
    mistaken: Mapping[str, Sequence[str]]
    flat_seats: Sequence[str]
    lamps: Sequence[str]
    upholstered: Sequence[str]
    busy: Sequence[str]
    flat: Sequence[str]
    parts: Mapping[str, Sequence[str]]
    tops: Mapping[str, Sequence[float]]
    landmarks: Mapping[str, Sequence[float]]
    walled: Sequence[str]
    living: Sequence[str]
    passing: Sequence[str]
    seats: Sequence[str]
    sat_at: Sequence[str]
    rooms: Mapping[str, Mapping[str, Sequence[str]]]
    neighbours: Mapping[str, Sequence[str]]
    renamed: Mapping[str, Sequence[str]]
    rare: Sequence[str]
    round: Sequence[str]
    boards: Mapping[str, str]
    no_obstacle: Sequence[str]
    single: Sequence[str]
    soft: Sequence[str]
    backs: Sequence[str]
    bulky: Sequence[str]

    def tucks(self, label: str, under: str) -> bool:
        """Whether the first may stand within the second's box."""
        fits = under in self.high_backed if label in self.hollow else label not in self.bulky
        return under in self.hollow and label != under and fits

    def among(self, labels: Sequence[str]) -> Array:
        """(labels,): 1 for those given, and else 0."""
        chosen = np.zeros(len(self.phrases))
        chosen[[self._columns[label] for label in labels]] = 1
        return chosen

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {label: column for column, label in enumerate(self.phrases)}


@cache
def vocabulary() -> Vocabulary:
    data = yaml.safe_load((files(__package__) / "vocabulary.yaml").read_bytes())
    objects = data.pop("objects")
    return Vocabulary(objects | data.pop("background"), [categories()[name] for name in objects], **data)


def answers_to(kind: Category, name: str) -> bool:
    """Whether a user who says `name` may mean this kind: "table" also means a dining table."""
    return name in (kind.name, kind.like, kind.name.split()[-1])
