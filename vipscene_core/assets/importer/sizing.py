"""What a model is, from its name, and how large, from its unit and its category."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

import numpy as np

from sim_export.errors import ModelError
from sim_export.pose import Array, Vec3
from vipscene_core import catalogue
from vipscene_core.catalogue import UNKNOWN, Category

UNITS = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254, "ft": 0.3048}
FIT = "fit"
"""In place of a unit: take the size of the category."""
SMALLEST, LARGEST = 0.004, 20.0
"""Metres, of the longest side."""
_GUESSED_UNITS = ("m", "cm", "mm")
_SLACK = 1.05  # the catalogue's ranges are round numbers
_OUTSIZED = 2.0  # a model in the right unit may pass its category's range by this factor: names are loose
_HEIGHT_WEIGHT = 4.0  # a top must be at the height that people and robots work at
_KIN = 0.3  # in logarithms: by how much a near kind's proportions must fit better to overrule the name
_DENSITIES = (5.0, 8000.0)  # kilograms for each cubic metre of its box: from a wire frame to solid steel
_MASS_FACTOR = 8.0  # by which a full or an empty one may differ from its category's mass
_MOST_RESCALING = 20.0  # a model made at about 1 unit is this far from a mug; more is a mistake, not a style


def _misfit(size: Array, category: Category) -> Array:
    """In logarithms, the least and the greatest scale that put `size` in range, lying whichever way fits better.

    The first is above the second if no scale does.
    """
    ranges = [
        np.log([np.divide(category.min_size, sides).max() / _SLACK, np.divide(category.max_size, sides).min() * _SLACK])
        for sides in (size, size[[1, 0, 2]])
    ]
    return max(ranges, key=lambda pair: min(pair[1] - pair[0], 0.0) - max(pair[0], -pair[1], 0.0) / 100)


def excess(size: Array, category: Category) -> float:
    """The factor by which the worst side passes the category's range; 1 if none does."""
    least, most = _misfit(size, category)
    return float(np.exp(max(least, -most, 0.0)))


def distortion(size: Array, category: Category) -> float:
    """In logarithms, how far its proportions are from any that the category's range allows."""
    least, most = _misfit(size, category)
    return float(max(least - most, 0.0))


def usual_scale(size: Array, category: Category) -> float:
    """The scale that makes it a typical one. The sides that vary least, such as a table's height, count most."""
    weights = np.log(np.maximum(np.divide(category.max_size, category.min_size), _SLACK)) ** -2.0
    weights[2] *= _HEIGHT_WEIGHT if "top" in category.offers else 1
    best = np.average(np.log(category.size / size), weights=weights)
    return allowed_scale(size, category, float(np.exp(best)))


def allowed_scale(size: Array, category: Category, wanted: float) -> float:
    """The scale nearest to `wanted` that puts it in range, or as near to that as its proportions let it come."""
    return float(np.clip(wanted, *np.exp(np.sort(_misfit(size, category)))))


def _unlikeness(size: Array, category: Category) -> float:
    usual = np.log([*sorted(category.size[:2]), category.size[2]])
    return float(np.std(np.log([*sorted(size[:2]), size[2]]) - usual))


def _named(name: str) -> list[Category]:
    """What the longest runs of words name, in any order ("lamp_table"), up to a word such as "with"."""
    words = list(itertools.takewhile(lambda word: word not in ("with", "for", "on"), catalogue.words(name)))[:16]
    for length in (4, 3, 2, 1):
        runs = [words[start : start + length] for start in range(len(words) - length + 1)]
        for spellings in (runs, [run[-1:] + run[:-1] for run in runs]):
            if found := [category for run in spellings if (category := catalogue.find(" ".join(run)))]:
                return found
    return []


def category_of(names: Sequence[str], size: Array) -> Category:
    """From the first name that says. Proportions decide between its words, and overrule them for a near kind."""
    known = catalogue.categories()
    named = next(filter(None, ([c for c in _named(name) if c.name != UNKNOWN] for name in names)), [known[UNKNOWN]])
    kin = [kind for kind in known.values() if kind.like in {each.name for each in named}]
    costs = [(_unlikeness(size, kind), kind) for kind in named] + [(_unlikeness(size, k) + _KIN, k) for k in kin]
    return min(costs, key=lambda pair: pair[0])[1]


def _fitting_units(size: Array, category: Category) -> list[str]:
    return [name for name in _GUESSED_UNITS if excess(size * UNITS[name], category) == 1]


def is_in_metres(size: Array, category: Category, *, for_a_simulator: bool) -> bool:
    """Whether to believe a format that has a unit. Only a slip in exporting, or an impossible size, overrules it.

    A slip leaves a model far too large, and of an ordinary size in cm or mm. A simulator would have shown it.
    """
    slipped = size.max() > _OUTSIZED * max(category.max_size) and _fitting_units(size, category)
    return bool(SMALLEST <= size.max() <= LARGEST and (for_a_simulator or not slipped))


def believable_mass(stated: float, size: Vec3, category: Category) -> float | None:
    """A file's mass, unless it is the 1 kg that stands for none, or is far from what such a thing could weigh."""
    if stated == 1 or not _DENSITIES[0] < stated / math.prod(size) < _DENSITIES[1]:
        return None
    ratio = stated / category.mass_at(size)
    return stated if category.name == UNKNOWN or 1 / _MASS_FACTOR < ratio < _MASS_FACTOR else None


def own_scale(size: Array, unit: str | None) -> tuple[float, str]:
    """As `scale_of`, with no category to go by: metres, or else millimetres, in which CAD parts are drawn."""
    unknown = catalogue.categories()[UNKNOWN]
    guess = "m" if size.max() <= max(unknown.max_size) else "mm"
    return scale_of(size, unknown, unit or guess)[0], "" if unit else f"read as {guess}; if that is wrong, give --unit"


def scale_of(size: Array, category: Category, unit: str | None) -> tuple[float, str]:
    """The factor from a model's numbers to metres, and what the user should know of it."""
    sides = " x ".join(f"{side:.3g}" for side in size)
    if unit in UNITS:
        scale, note = UNITS[unit], ""
    elif unit == FIT:
        scale, note = usual_scale(size, category), f"scaled to a usual {category.name}"
    elif guesses := _fitting_units(size, category):
        scale, note = UNITS[guesses[0]], "" if guesses[0] == "m" else f"read as {guesses[0]}"
    else:
        scales = {name: usual_scale(size * UNITS[name], category) for name in _GUESSED_UNITS}
        name = min(scales, key=lambda name: abs(np.log(scales[name])))
        off = max(scales[name], 1 / scales[name])
        if category.name == UNKNOWN or off > (_MOST_RESCALING if name == "m" else _OUTSIZED):
            hint = "--category or --unit" if category.name == UNKNOWN else f"--unit, or --unit {FIT}"
            raise ModelError(f"its size, {sides}, is absurd for any {category.name} in m, cm or mm; give {hint}")
        scale, note = UNITS[name] * scales[name], f"not to scale ({sides}), so scaled to a usual {category.name}"
    if not SMALLEST <= size.max() * scale <= LARGEST:
        raise ModelError(f"its longest side would be {size.max() * scale:.3g} m, not {SMALLEST} to {LARGEST:g} m")
    return scale, note
