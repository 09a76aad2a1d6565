"""Masks with names, and the interface of the models that find them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from sim_export.pose import Array
from vipscene_core.model.images import RgbImage
from vipscene_core.runtime.cache import digest

Masks = NDArray[np.bool_]
"""(n, h, w), or (h, w) for one, at the size of a view's depth."""


@dataclass(frozen=True, eq=False)
class Detections:
    """All that was found in one view. Masks may overlap, and many are no furniture."""

    masks: Masks
    names: Array
    """(n, labels): log-probabilities over the vocabulary."""
    detected: Array
    """(n, labels): how sure an object detector is that each label may apply, and 0 where none spoke."""
    embedding: Array | None = None
    """Of the whole view, where the `Embedder` has looked at it already."""


Sighting = tuple[int, int]
"""A view, and a row of its detections."""
Track = Sequence[Sighting]


class Embedder(Protocol):
    """An image-text model."""

    def embed(self, image: NDArray[np.uint8]) -> Array:
        """(d,): a unit vector for an RGB image, or for the opaque part of an RGBA one."""

    def logits(self, embedding: Array, phrases: Sequence[str]) -> Array:
        """(phrases,): how well each describes it. They are among the catalogue's."""


class Recogniser(Protocol):
    """Masks and names."""

    models: Mapping[str, str]
    """For scene.json, by role."""

    def detect(self, rgb: RgbImage, tick: Callable[[], None]) -> Detections:
        """`tick` is to be called between steps that take long."""

    def name(self, rgb: RgbImage, mask: Masks) -> Array:
        """(labels,): log-probabilities from a closer look at one mask."""


class Remembering:
    """A recogniser that looks at each picture of one footage only once, whichever stage asks."""

    def __init__(self, recogniser: Recogniser) -> None:
        self.models, self.name = recogniser.models, recogniser.name
        self._recogniser = recogniser
        self._found: dict[str, Detections] = {}

    def detect(self, rgb: RgbImage, tick: Callable[[], None]) -> Detections:
        if (key := digest(rgb)) not in self._found:
            self._found[key] = self._recogniser.detect(rgb, tick)
        return self._found[key]
