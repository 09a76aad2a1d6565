"""What is wrong with data from outside, as one message for a person."""

from __future__ import annotations

import difflib
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

_CLOSE = 0.75  # difflib's ratio: one wrong letter in four
_COMPLAINTS = {
    "missing": "is missing",
    "missing_argument": "is missing",
    "extra_forbidden": "is not known",
    "unexpected_keyword_argument": "is not known",
    "model_type": "should be an object in braces",
    "dataclass_type": "should hold keys and their values",
    "tuple_type": "should be a list",
}


def complaint(fault: ErrorDetails) -> str:
    """What is wrong with one value, to follow its name."""
    if fault["type"] in _COMPLAINTS:
        return _COMPLAINTS[fault["type"]]
    message = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").removeprefix("Tuple ")
    given = f", not {fault['input']!r:.60}" if isinstance(fault["input"], str | int | float | None) else ""
    return f"{message.replace(' after validation', '')}{given}"


def describe(error: ValidationError) -> str:
    """The first fault, such as "objects[2].size[0] should be greater than or equal to 0, not -1"."""
    first = error.errors()[0]
    place = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in first["loc"]).lstrip(".")
    place = re.sub(r"\.[^.]*\.\[key\]$", ": a name", place)
    if not place and first["type"] == "model_type":
        place = "the content"
    return f"{place} {complaint(first)}".strip()


def suggestion(name: object, known: Iterable[str]) -> str:
    """A hint to put after a name that is not known, if one that is known is spelt nearly so."""
    close = difflib.get_close_matches(str(name).lower()[:100], sorted(known), 1, _CLOSE)
    return f" (did you mean {close[0]!r}?)" if close else ""


def no_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """For `json.loads`, which would let the last of them win."""
    if len(result := dict(pairs)) < len(pairs):
        (key, _), *_ = Counter(key for key, _ in pairs).most_common()
        raise ValueError(f"the key {key!r} is given twice in one object")
    return result
