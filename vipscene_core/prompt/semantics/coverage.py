"""Accounts for every word of a prompt.

A token is reported unless it is filler, lies in an aside, or has been claimed by the code that put it into the brief.
So a rule that is missing, or gives up, loses nothing in silence.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence

from vipscene_core.prompt.brief import Unread
from vipscene_core.prompt.syntax.lexicon import DETERMINERS, MEASURES, NOUNS, PUNCTUATION, Token

GRAMMAR = PUNCTUATION | {
    "ARTICLE", "DEFINITE", "POSSESSIVE", "ALL", "AND", "OR", "BREAK", "WHICH", "PRONOUN", "OF", "FOR", "TO", "WITH",
    "HAS", "HOLDS", "VERB", "PLURAL_VERB", "MODAL", "REQUEST", "SPEAKER", "FILLER", "CORRECTION",
}  # fmt: skip
"""The classes of words that ask for nothing by themselves."""
_IN_PHRASE = DETERMINERS | MEASURES | NOUNS | {"ADJECTIVE", "WORD", "BOUND", "GROUP", "CAPACITY"}
_BRIDGING = {"ARTICLE", "DEFINITE", "POSSESSIVE", "OF", "TO", "FOR", "VERB", "PRONOUN"}
_LINKING = {"RELATION", "REVERSED", "NOT"}


class Coverage:
    def __init__(self, prompt: str, tokens: Sequence[Token], *, is_foreign: bool = False) -> None:
        """In a foreign prompt the classes of words are unknown, and so are the bounds of its phrases."""
        self.prompt, self.tokens, self._is_foreign = prompt, tokens, is_foreign
        self._claimed: set[int] = set()
        self._lacking: set[int] = set()

    def claim(self, tokens: Iterable[Token]) -> None:
        """Note that these are in the brief, or that what they say holds without it."""
        self._claimed.update(token.start for token in tokens)

    def note_lacking(self, noun: Token) -> None:
        """Note that a word was read as the name of a thing, of which the catalogue has none."""
        self._lacking.add(noun.start)

    def is_claimed(self, token: Token) -> bool:
        return token.tag in GRAMMAR or token.start in self._claimed

    def quote(self, tokens: Sequence[Token]) -> str:
        """The user's own words, from the first of these to the last."""
        start, end = min(token.start for token in tokens), max(token.end for token in tokens)
        return " ".join(self.prompt[start:end].split())

    def _runs(self) -> list[tuple[int, int]]:
        """The first and last index of each stretch of open tokens. Articles and the like do not part one."""
        runs: list[tuple[int, int]] = []
        for index in (index for index, token in enumerate(self.tokens) if not self.is_claimed(token)):
            if runs and all(token.tag in _BRIDGING for token in self.tokens[runs[-1][1] + 1 : index]):
                runs[-1] = runs[-1][0], index
            else:
                runs.append((index, index))
        return runs

    def _widened(self, first: int, last: int) -> Sequence[Token]:
        """A run with the rest of the phrases that it touches, so that the user knows which words are meant."""
        tokens = self.tokens
        if self._is_foreign:
            return tokens[first : last + 1]
        before = list(itertools.takewhile(lambda token: token.tag in _IN_PHRASE, reversed(tokens[:first])))
        going_on = _IN_PHRASE if tokens[last].tag in _LINKING | DETERMINERS else _IN_PHRASE - DETERMINERS
        after = list(itertools.takewhile(lambda token: token.tag in going_on, tokens[last + 1 :]))
        return tokens[first - len(before) : last + 1 + len(after)]

    def _reason(self, run: Sequence[Token], phrase: str) -> str:
        if any(token.tag == "PERSON" for token in run):
            return "only people who walk about are made"
        if any(token.start in self._lacking for token in run):
            return "the catalogue has nothing like it"
        words = self.quote(run)
        return "not understood" if words == phrase else f'"{words}" is not understood'

    def unread(self) -> tuple[Unread, ...]:
        found = []
        for first, last in self._runs():
            phrase = self.quote(self._widened(first, last))
            found.append(Unread(phrase, self._reason(self.tokens[first : last + 1], phrase)))
        return tuple(dict.fromkeys(found))
