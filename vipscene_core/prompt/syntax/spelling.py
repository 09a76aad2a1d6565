"""Misspelt words, and prompts in another language."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.prompt.syntax.lexicon import lexicon, nouns, plurals, words

_SHORTEST = 3  # letters: a shorter word is one slip away from too many others
_TWO_SLIPS_FROM = 6  # letters
_FOREIGN_SHARE = 1 / 3  # of a prompt's words; typos and brand names stay far below it
_ENGLISH_SIGNS = {"with", "and", "the", "of"}


@cache
def _english() -> Container[str]:
    from spellchecker import SpellChecker  # its dictionary takes a tenth of a second, and most prompts need none

    dictionary: Container[str] = SpellChecker(language="en").word_frequency.dictionary
    return dictionary


@per_catalogue
def _known_words() -> dict[str, None]:
    """Every word of every phrase of the lexicon, the nouns first."""
    phrases = (text for text, token in (nouns() | lexicon()).items() if token.text.count(" ") == text.count(" "))
    return dict.fromkeys(word for phrase in phrases for word in re.findall(r"[^\W\d]+", phrase))


def corrected(word: str) -> str:
    """The nearest word of the lexicon, if this one is near it and is no English word. A "bear" is not a "beer"."""
    if fixed := words()["misspellings"].get(word):
        return str(fixed)
    if word in _known_words() or word in lexicon() or len(word) < _SHORTEST or not word.isalpha():
        return word
    slips = 1 if len(word) < _TWO_SLIPS_FROM else 2
    alike = [known for known in _known_words() if known[0] == word[0]]
    found = process.extract(word, alike, scorer=OSA.distance, score_cutoff=slips, limit=None)
    if not found or word in _english():
        return word

    def unlikeliness(known: str, distance: float) -> tuple[float, bool, bool, bool]:
        """People swap letters and leave them out more often than they add them."""
        return distance, sorted(known) != sorted(word), known[-1] != word[-1], len(known) <= len(word)

    return min(found, key=lambda match: unlikeliness(match[0], match[1]))[0]


def has_plural(word: str) -> bool:
    """Whether it is or has an English plural, as a noun does."""
    return any(form in _english() for form in ([word] if word.endswith("s") else plurals(word)))


def is_foreign(prompt_words: Sequence[str]) -> bool:
    unknown = [word for word in prompt_words if corrected(word) not in _known_words() and word not in lexicon()]
    if _ENGLISH_SIGNS & set(prompt_words) or not unknown:
        return False
    foreign = [word for word in prompt_words if word in words()["foreign"]]
    foreign += [word for word in unknown if word not in foreign and word not in _english()]
    return len(foreign) >= max(_FOREIGN_SHARE * len(prompt_words), min(2, len(prompt_words)))
