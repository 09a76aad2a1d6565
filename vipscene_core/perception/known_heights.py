"""Heights that the user measured, checked before any model is loaded."""

from __future__ import annotations

from collections.abc import Mapping

from sim_export.errors import BadInputError
from vipscene_core import catalogue
from vipscene_core.catalogue.labels import answers_to, label_set

_SIZE_SLACK = 2.0  # a known height this far outside the catalogue's range is in another unit


def known_heights(known_size: Mapping[str, float]) -> dict[str, float]:
    """By the catalogue's own names."""
    heights = {}
    for name, height in known_size.items():
        if (category := catalogue.find(name)) is None:
            raise BadInputError(f'known_size: "{name}" is no category of the catalogue, such as "table" or "bed".')
        if not any(answers_to(kind, category.name) for kind in label_set().objects):
            raise BadInputError(f'known_size: a {name} is not looked for in footage. Measure a "table" or a "chair".')
        low, high = category.min_size[2] / _SIZE_SLACK, category.max_size[2] * _SIZE_SLACK
        if not low <= height <= high:
            raise BadInputError(f"known_size: the height of a {name} is {low:g} to {high:g} metres, not {height:g}.")
        heights[category.name] = height
    return heights
