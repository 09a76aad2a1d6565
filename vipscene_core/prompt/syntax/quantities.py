"""How many a noun phrase asks for."""

from __future__ import annotations

from dataclasses import dataclass

from vipscene_core.prompt.brief import Bound
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase

_PLURAL = 2  # what a bare plural asks for at the least


@dataclass
class Quantity:
    count: int = 1
    bound: Bound = "exactly"
    is_stated: bool = True
    """It was said in numbers or by a singular, and not only guessed from a plural."""
    groups: int = 1
    """How many rows or stacks they form; 0 if that is left open."""
    arrangement: str | None = None
    """row, grid or stack."""


def quantity_of(phrase: NounPhrase) -> Quantity:
    """ "Three rows of four desks" are twelve. "A pair of shoes" is one, as the catalogue's "shoes" are a pair."""
    is_plural = phrase.head is None or phrase.head.plural
    quantity, number, offset, least = Quantity(), None, 0, _PLURAL
    for token in phrase.openers:
        if token.tag == "BOUND":
            quantity.bound, offset = token.value
        elif token.tag == "NUMBER":
            number = max(token.value + offset, 0)
        elif token.tag == "QUANTIFIER":
            least = token.value
        elif token.tag == "GROUP":
            size, arrangement = token.value
            quantity.groups = number or (0 if token.plural else 1)
            quantity.is_stated = bool(number) or not token.plural
            number, least = (size if is_plural else 1) if arrangement == "exact" or not is_plural else None, size
            quantity.arrangement = None if arrangement == "exact" else arrangement
        elif token.tag == "OF" and number is not None:  # "two of the four chairs"
            break
    if number is None and not is_plural and "QUANTIFIER" not in phrase.marks:
        number = 1
    elif number is None and not is_plural:  # "some food", "lots of fruit"
        least = max(least - 1, 1)
    quantity.count = (quantity.groups or _PLURAL) * (least if number is None else number)
    if number is None or not quantity.is_stated:
        quantity.bound, quantity.is_stated = "at least", False
    return quantity
