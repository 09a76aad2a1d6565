"""Negation in the one form that the parser reads: a NOT before the noun phrase that is denied."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from vipscene_core.prompt.syntax.lexicon import EDGE, PUNCTUATION, Token, words

_AUXILIARIES = {"VERB", "PLURAL_VERB", "MODAL", "HAS"}
_BETWEEN_NEGATIONS = {*_AUXILIARIES, "SPEAKER", "REQUEST", "TO", "ACTION", "PRONOUN"}
_ARTICLES = {"ARTICLE", "DEFINITE", "POSSESSIVE"}
_IN_A_PHRASE = {*_ARTICLES, "THING", "ADJECTIVE"}  # "one chair is missing" does not leave out all
_BOUNDARIES = {*PUNCTUATION, "BREAK"}


def _start_of_run(tokens: Sequence[Token], end: int, tags: set[str]) -> int:
    """Where the tokens with those tags begin that reach up to `end`."""
    while end and tokens[end - 1].tag in tags:
        end -= 1
    return end


def _cancelled(earlier: Sequence[Token], token: Token) -> int | None:
    """The index of the "not" that this one undoes: "don't forget", "can't live without"."""
    if token.tag != "NOT" or token.text in words()["plain negations"]:
        return None
    first = _start_of_run(earlier, len(earlier), _BETWEEN_NEGATIONS)
    found = (i for i in range(max(first - 1, 0), len(earlier)) if earlier[i].text in words()["plain negations"])
    return next((index for index in found if earlier[index].text != "no"), None)


def _subject(earlier: Sequence[Token]) -> int | None:
    """The index at which the things begin that a predicate is said of, if they open its clause."""
    end = _start_of_run(earlier, len(earlier), _AUXILIARIES)
    if not end or earlier[end - 1].tag != "THING":
        return None
    is_plural = any(token.tag == "PLURAL_VERB" for token in earlier[end:])
    for inside, before in (({"AND", "OR"} if is_plural else set(), _BOUNDARIES), (set(), {"AND"})):
        start = _start_of_run(earlier, end, _IN_A_PHRASE | inside)
        if not start or earlier[start - 1].tag in before:
            return start
    return None


def with_plain_negation(tokens: Sequence[Token]) -> list[Token]:
    """Two negations cancel, and "the rug is missing" is "no rug"."""
    found: list[Token] = []
    for token, after in zip(tokens, [*tokens[1:], EDGE], strict=False):
        ends_clause = after.tag in (*_BOUNDARIES, "AND", "PURPOSE")
        is_predicate = ends_clause and (token.tag == "ABSENT" or token.text == "removed")
        if is_predicate and (start := _subject(found)) is not None:
            subject = [each for each in found[start:] if each.tag not in _ARTICLES]
            found[start:] = [replace(token, tag="NOT"), *subject]
        elif (index := _cancelled(found, token)) is not None:
            del found[index]
        else:
            is_before_thing = token.tag == "ABSENT" and after.tag in _IN_A_PHRASE  # "missing a sofa"
            found.append(replace(token, tag="NOT") if is_before_thing else token)
    return found
