"""From a clause of an edit to its cues and noun phrases, by the words in lexicon.yaml."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from vipscene_core import catalogue
from vipscene_core.prompt.syntax.lexicon import words
from vipscene_core.prompt.syntax.spelling import corrected

NOUN = "noun"
_IN_A_PHRASE = ("definite", "indefinite", "colour", "word")
_ADJECTIVAL = ("move", "turn", "paint", "open", "close", "replace", "put", "direction")  # cues, unless after an article


@dataclass(frozen=True)
class Span:
    tag: str
    text: str
    determiner: str | None = None
    """Of a noun phrase: "definite" or "indefinite"."""


@cache
def lexicon() -> dict[str, Any]:
    return dict(yaml.load((files(__package__) / "lexicon.yaml").read_bytes(), yaml.CSafeLoader))


@cache
def _numbers() -> dict[str, int]:
    """Those of one word. An edit's "both" and "couple" are determiners."""
    return {name: value for name, value in words()["numbers"].items() if not re.search("both|couple| ", name)}


@cache
def _named() -> dict[str, str]:
    known, lists = lexicon(), {"number": _numbers(), "hue": words()["colours"], "shade": words()["shades"]}
    shared = {name: "|".join(sorted(each, key=len, reverse=True)) for name, each in lists.items()}
    return {**shared, **known["tags"], **known["words"], "relation": "|".join(known["relations"].values())}


def _expanded(text: str) -> str:
    return re.sub(r"(?<!P)<([a-z_]+)>", lambda name: f"(?:{_expanded(_named()[name[1]])})", text)


@cache
def pattern(text: str) -> re.Pattern[str]:
    """With each <name> replaced by the lexicon's words of that name."""
    return re.compile(_expanded(text))


def number_in(text: str) -> float | None:
    """The first, in figures or words."""
    for word in re.findall(r"-?\d*\.?\d+|[a-z]+", text):
        if not word[0].isalpha() or word in _numbers():
            return float(_numbers().get(word, word))
    return None


def _continues_a_name(before: Span, token: Span) -> bool:
    """As "can" does in "the trash can" and "a can", "one" in "the other one" and "swivel" in "a swivel chair"."""
    if before.tag == "word":
        return token.text == "one" or catalogue.find(f"{before.text} {token.text}") is not None
    if not before.tag.endswith("definite") or token.tag == "colour":
        return False
    return catalogue.find(token.text) is not None or (token.tag in _ADJECTIVAL and before.text in ("a", "an", "the"))


def _spelt(word: str) -> str:
    return word if names_a_thing(word) else corrected(word)


def _tokens(clause: str) -> Iterator[Span]:
    tags = "|".join(f"(?P<{name}>{each})" for name, each in lexicon()["tags"].items())
    before = Span("stop", "")
    for found in pattern(rf"(?<![\w'])(?:(?:{tags})(?![\w'-])|(?P<word>[\w'-]+))").finditer(clause):
        token = Span(str(found.lastgroup), _spelt(found[0]) if found.lastgroup == "word" else found[0])
        yield (before := replace(token, tag="word") if _continues_a_name(before, token) else token)


def _runs(tokens: Iterator[Span]) -> Iterator[list[Span]]:
    """Each cue alone, and the words between cues in runs. A determiner begins a run, unless it follows "of"."""
    run: list[Span] = []
    for token in tokens:
        begins = token.tag.endswith("definite") and run and run[-1].tag != "definite" and run[-1].text != "of"
        if run and (begins or token.tag not in _IN_A_PHRASE):
            yield run
            run = []
        if token.tag in _IN_A_PHRASE:
            run.append(token)
        else:
            yield [token]
    yield from [run] if run else []


def names_a_thing(text: str) -> bool:
    return any(catalogue.find(word) or catalogue.family(word) for word in text.split()) or bool(catalogue.find(text))


def spans_of(clause: str) -> list[Span]:
    """A colour that ends a phrase is said of it ("the sofa red"), and one within it is part of it ("a red sofa")."""
    spans = []
    for run in _runs(_tokens(clause)):
        is_fruit = len(run) == 2 and run[0].tag == "indefinite" and catalogue.find(run[1].text)  # an orange
        colour = [run.pop()] if run[-1].tag == "colour" and not is_fruit else []
        if run and run[0].tag == "pronoun":
            spans.append(replace(run[0], tag=NOUN, determiner="definite"))
        elif run and run[0].tag in _IN_A_PHRASE:
            determiner = run[0].tag if run[0].tag.endswith("definite") else None
            if is_fruit or any(token.tag == "word" for token in run) or run[-1].text.endswith(("one", "both")):
                spans.append(Span(NOUN, " ".join(token.text for token in run), determiner))
        else:
            spans += run
        spans += colour
    return spans
