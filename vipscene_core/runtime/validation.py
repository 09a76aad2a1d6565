"""What is wrong with data from outside, as one message for a person."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from pydantic import ValidationError


def describe(error: ValidationError) -> str:
    """The first fault, such as "objects[2].size[0] should be greater than or equal to 0, not -1"."""
    first = error.errors()[0]
    place = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in first["loc"]).lstrip(".")
    place = re.sub(r"\.[^.]*\.\[key\]$", ": a name", place)
    if first["type"] == "missing":
        return f"{place} is missing"
    if first["type"] == "extra_forbidden":
        return f"{place} is not known"
    if first["type"] == "model_type":
        return f"{place or 'the content'} should be an object in braces"
    if first["type"] == "tuple_type":
        return f"{place} should be a list"
    message = first["msg"].removeprefix("Value error, ").removeprefix("Input ").removeprefix("Tuple ")
    given = f", not {first['input']!r:.60}" if isinstance(first["input"], str | int | float | None) else ""
    return f"{place} {message.replace(' after validation', '')}{given}".strip()


def no_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """For `json.loads`, which would let the last of them win."""
    if len(result := dict(pairs)) < len(pairs):
        (key, _), *_ = Counter(key for key, _ in pairs).most_common()
        raise ValueError(f"the key {key!r} is given twice in one object")
    return result
