"""Lengths, sizes and areas as people write them."""

from __future__ import annotations

import re
from dataclasses import dataclass

from vipscene_core.prompt.syntax.lexicon import words

FOOT = 0.3048
_METRES = {"m": 1.0, "met": 1.0, "cm": 0.01, "cen": 0.01, "mm": 0.001, "inc": 0.0254, '"': 0.0254}
_METRES |= dict.fromkeys(("ft", "fee", "foo", "'"), FOOT)  # each by its first three letters
_AXES = {"long": "length", "length": "length", "wide": "width", "width": "width", "across": "width", "deep": "depth",
         "depth": "depth", "tall": "height", "high": "height", "height": "height", "diameter": "width"}  # fmt: skip

_SPELT = "|".join(word for word, number in words()["numbers"].items() if number <= 100 and " " not in word)
_NUMBER = rf"(?:\d{{1,9}}(?:[.,]\d{{1,9}})?(?!d\b)|\b(?:{_SPELT})\b)"
_UNIT = r"""(?:(?:met(?:er|re)s?|centimet(?:er|re)s?|inch(?:es)?|feet|foot|ft|cm|mm|m)(?![a-wyz])|(?<=\d)['"](?!s))"""
_AXIS = rf"(?:[ -](?:in |clear |internal )?(?:{'|'.join(_AXES)})\b)"
_SIDE = rf"{_NUMBER}(?:[ -]?{_UNIT})?{_AXIS}?"
PATTERN = (
    rf"(?P<AREA>{_NUMBER}[ -]?(?:(?:square|sq\.?)[ -]?{_UNIT}|(?:m|ft)(?:\^?2|²)(?![\d.]\d)))"
    rf"|(?P<SIZE>{_SIDE}(?:[ -]?(?:x|by|\*)[ -]?{_SIDE}){{1,2}}|{_NUMBER} ?{_UNIT} square\b)"
    rf"|(?P<LENGTH>{_NUMBER}[ -]?{_UNIT}{_AXIS}?)"
)


@dataclass(frozen=True)
class Measure:
    sides: tuple[float, ...]
    """In metres, or square metres for an area."""
    has_unit: bool
    axis: str | None = None
    """Of a single length: length, width, depth or height."""


def read_measure(kind: str, text: str) -> Measure:
    """`kind` is the group of `PATTERN` that matched. A side with no unit of its own has the last one's: "4 by 5 ft"."""
    text = re.sub(r"(?<=[mt])(\^?2|²)$", "", text)
    found = re.findall(rf"({_NUMBER})[ -]?(?:(?:square|sq\.?)[ -]?)?({_UNIT})?", text)
    units = [unit for _, unit in found if unit]
    sides = []
    for number, unit in found:
        metres = _METRES[(unit or [*units[-1:], "m"][0])[:3]]
        value = words()["numbers"][number] if number.isalpha() else float(_with_decimal_point(number))
        sides.append(round(value * metres ** (2 if kind == "AREA" else 1), 3))
    if kind == "SIZE" and len(sides) == 1:  # "5 m square"
        sides *= 2
    return Measure(tuple(sides), bool(units), _AXES.get(re.split("[ -]", text)[-1]))


def _with_decimal_point(number: str) -> str:
    """A comma before three digits sets off thousands, and any other is a decimal mark."""
    return re.sub(r",(?=\d{3}$)", "", number).replace(",", ".")
