"""Short names for the licences that models come under."""

from __future__ import annotations

import re

UNSTATED = "not stated"
_CC0 = re.compile(r"\bCC-?0\b|Creative Commons Zero|publicdomain/zero", re.IGNORECASE)
_CC_BY = re.compile(r"(?:\bCC[ -]BY|Creative Commons Attribution|creativecommons\.org/licenses/by)([^\n]{0,60})", re.I)
_TERMS = {"NC": r"\bnc\b|non-? ?commercial", "SA": r"\bsa\b|share-? ?alike", "ND": r"\bnd\b|no-? ?deriv"}


def creative_commons(text: str) -> str | None:
    """A name such as "CC BY-NC 4.0", if the text names one. Of several, one that asks for credit is taken."""
    if match := _CC_BY.search(text):
        name = "-".join(["CC BY", *(term for term, words in _TERMS.items() if re.search(words, match[1], re.I))])
        version = re.search(r"\b[1-4]\.[05]\b", match[1])
        return " ".join(filter(None, [name, version and version[0], "US" * ("United States" in match[1])]))
    return "CC0 1.0" if _CC0.search(text) else None


def with_notice(text: str) -> str:
    """A licence's short name and the copyright notice that came with it, which CC BY says to keep."""
    name, notice = creative_commons(text), re.search(r"©.*", text)
    return ", ".join(filter(None, [name, notice and notice[0].strip()])) if name else text.strip() or UNSTATED
