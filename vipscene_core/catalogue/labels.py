"""The labels that perception tells apart: the categories that have a `perception` key, then the background."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from sim_export.pose import Array
from vipscene_core.catalogue import Category, categories
from vipscene_core.catalogue.entries import Label, Trait
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.catalogue.overlay import section, validated
from vipscene_core.catalogue.rooms import RoomSigns, room_kinds


class LabelSet:
    def __init__(
        self, objects: Sequence[Category], background: Mapping[str, Label], rooms: Mapping[str, RoomSigns]
    ) -> None:
        labels = {kind.name: kind.perception for kind in objects if kind.perception} | dict(background)
        self.labels = labels
        """By name, objects first. Every array over labels has this order."""
        self.objects, self.background = objects, background
        self.rooms = rooms
        """By kind of room, in the order in which they are tried."""
        self.by_detector_class: dict[str, list[str]] = defaultdict(list)
        self._by_trait: dict[Trait, list[str]] = defaultdict(list)
        self._columns = {name: column for column, name in enumerate(labels)}
        for name, label in labels.items():
            for detected in label.detected_as:
                self.by_detector_class[detected].append(name)
            for trait in label.traits:
                self._by_trait[trait].append(name)

    def having(self, trait: Trait) -> Sequence[str]:
        return self._by_trait[trait]

    def among(self, names: Iterable[str]) -> Array:
        """(labels,): 1 for those given, and else 0."""
        chosen = np.zeros(len(self.labels))
        chosen[[self._columns[name] for name in names]] = 1
        return chosen

    def tucks(self, name: str, under: str) -> bool:
        """Whether the first may stand within the second's box."""
        hollow = self.having("hollow")
        fits = under in self.having("high_backed") if name in hollow else name not in self.having("bulky")
        return under in hollow and name != under and fits

    def board_of(self, name: str) -> str | None:
        """What the label may be one board of."""
        return self.labels[name].board_of if name in self.labels else None

    def landmarks(self) -> dict[str, tuple[float, float]]:
        """The width and height of each kind of background that has a standard size."""
        return {name: label.standard_size for name, label in self.labels.items() if label.standard_size}

    def standard_heights(self) -> dict[float, list[str]]:
        """The labels whose top is at each standard height, from the highest down."""
        heights = sorted({label.standard_height for label in self.labels.values() if label.standard_height})
        return {
            height: [name for name, label in self.labels.items() if label.standard_height == height]
            for height in reversed(heights)
        }


@per_catalogue
def label_set() -> LabelSet:
    sought = {name: kind.perception for name, kind in categories().items() if kind.perception}
    objects = dict(sorted(sought.items(), key=lambda entry: entry[1].order or math.inf))
    background = validated(Label, ("background",), section("background"))
    told = {name: kind.perception for name, kind in room_kinds().items() if kind.perception}
    rooms = dict(sorted(told.items(), key=lambda entry: entry[1].order or math.inf))
    return LabelSet([categories()[name] for name in objects], background, rooms)


def answers_to(kind: Category, name: str) -> bool:
    """Whether a user who says `name` may mean this kind: "table" also means a dining table."""
    return name in (kind.name, kind.like, kind.name.split()[-1])
