"""From a prompt's text to tagged tokens. The vocabulary is the catalogue and words.yaml."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from vipscene_core.catalogue import categories
from vipscene_core.catalogue.habits import table
from vipscene_core.catalogue.rooms import room_kinds

_METRES = {
    "m": 1.0,
    "met": 1.0,
    "cm": 0.01,
    "cen": 0.01,
    "mm": 0.001,
    "ft": 0.3048,
    "fee": 0.3048,
    "foo": 0.3048,
    "inc": 0.0254,
}
_N = r"\d+(?:[.,]\d+)?"
_UNIT = r"(?:met(?:er|re)s?|centimet(?:er|re)s?|inch(?:es)?|feet|foot|ft|cm|mm|m)(?![a-z])"
_SIDE = rf"{_N}[ -]?(?:{_UNIT})?(?: (?:long|wide|deep))?"
_PIECES = re.compile(
    rf"(?P<AREA>{_N}[ -]?(?:(?:square|sq\.?)[ -]?{_UNIT}|(?:m|ft)2))"
    rf"|(?P<SIZE>{_SIDE}(?:[ -]?(?:x|by|\*)[ -]?{_SIDE}){{1,2}}"
    rf"|{_N} ?{_UNIT} (?:long|wide) and {_N} ?{_UNIT} (?:long|wide|deep))"
    rf"|(?P<LENGTH>{_N}[ -]?{_UNIT}(?:[ -](?:long|wide|tall|high|deep))?)"
    r"|(?P<NUMBER>\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(?:x\b)?|(?P<WORD>[^\W\d_]+|&)|(?P<STOP>[.!?;\n])|(?P<COMMA>[,()/])|(?P<COLON>:)"
)
_LONGEST = 6  # words in a phrase of the vocabulary


@dataclass(frozen=True)
class Token:
    tag: str
    text: str
    value: Any = None
    plural: bool = False


@cache
def words() -> Any:
    return yaml.load((files(__package__) / "words.yaml").read_bytes(), yaml.CSafeLoader)


def plurals(name: str) -> set[str]:
    """Some are no words, which does no harm."""
    head, of, rest = name.partition(" of ")
    forms = {head + "s", head + "es", re.sub("y$", "ies", head), re.sub("fe?$", "ves", head), re.sub("us$", "i", head)}
    return {form + of + rest for form in forms} - {name}


@cache
def _vocabulary() -> dict[str, Token]:
    """By spelling without spaces. Of two meanings, the later wins."""
    found: dict[str, Token] = {}

    def add(tag: str, phrase: str, value: Any = None, *, countable: bool = False) -> None:
        phrase = phrase.replace("-", " ")
        for form in plurals(phrase) if countable else ():
            found.setdefault(form.replace(" ", "") if tag == "THING" else form, Token(tag, phrase, value, plural=True))
        found[phrase.replace(" ", "") if tag == "THING" else phrase] = Token(tag, phrase, value)

    for kind in categories().values():
        for name in (*kind.synonyms, *words()["names"].get(kind.name, ()), kind.name):
            add("THING", name, kind.name, countable=True)
    for name, kind in categories().items():  # "books" are several of "book" before they are one row of them
        if name[:-1] in categories() and name.endswith("s"):
            found[name] = Token("THING", name[:-1], kind.name[:-1], plural=True)
    for name in words()["abstract"]:
        if name in found and found[name].value == "object":
            add("WORD", name)
            found.update({form: Token("WORD", name, plural=True) for form in plurals(name)})
    for name in table("rooms")["dwellings"]["names"]:
        add("HOME", name, countable=True)
    for room in room_kinds().values():
        for name in room.names:
            add("ROOM", name, room.name, countable=True)
    for tag, key in (
        ("NUMBER", "numbers"),
        ("VAGUE", "vague"),
        ("BOUND", "bounds"),
        ("REVERSED", "reversed"),
        ("MUTUAL", "mutual"),
    ):
        for phrase, value in words()[key].items():
            add(tag, phrase, value)
    for phrase in words()["adjectives"]:
        add("WORD", phrase, "ADJECTIVE")
    for tag, phrases in words()["roles"].items():
        for phrase in phrases:
            if (known := found.get(phrase)) is None or known.tag != "THING" or known.plural:  # "displays" is a verb
                add(tag, phrase)
    for tag, key in (("RELATION", "relations"), ("PLACE", "places")):
        for value, phrases in words()[key].items():
            found.update({p: Token(tag, p, value, plural=p.endswith("s") and tag == "PLACE") for p in phrases})
    return found


def _measure(kind: str, text: str) -> Token:
    numbers = [float(n.replace(",", ".")) for n in re.findall(_N, re.sub(r"(?<=[mt])2$", "", text))]
    units = re.findall(rf"(?:{_UNIT})", text.replace("m2", "m").replace("ft2", "ft"))
    unit = _METRES[units[-1][:3]] if units else 1.0
    if kind == "AREA":
        return Token(kind, text, numbers[0] * unit**2)
    return Token(kind, text, tuple(round(number * unit, 3) for number in numbers))


def _phrases(run: list[str]) -> Iterator[Token]:
    """The longest phrases of the vocabulary, from the left."""
    vocabulary, start = _vocabulary(), 0
    while start < len(run):
        for end in range(min(start + _LONGEST, len(run)), start, -1):
            token = vocabulary.get(" ".join(run[start:end]))
            if token is None and (joined := vocabulary.get("".join(run[start:end]))) and joined.tag == "THING":
                token = joined if all(len(word) > 1 or word in "lu" for word in run[start:end]) else None
            if token:
                break
        yield token or Token("WORD", run[start], plural=run[start].endswith("s") and not run[start].endswith("ss"))
        start = end


def _sums(tokens: Iterator[Token]) -> Iterator[Token]:
    """ "twenty four" and "two dozen" are each one number."""
    last = None
    for token in tokens:
        if last and last.tag == token.tag == "NUMBER" and token.text.isalpha():
            if token.value >= 100 or token.text == "dozen":
                token, last = Token("NUMBER", f"{last.text} {token.text}", last.value * token.value), None
            elif last.value >= 20 and last.value % 10 == 0 and token.value < last.value and last.text[0].isalpha():
                token, last = Token("NUMBER", f"{last.text} {token.text}", last.value + token.value), None
        if last:
            yield last
        last = token
    yield from [last] if last else []


def _tokens(text: str) -> Iterator[Token]:
    run: list[str] = []
    for match in _PIECES.finditer(text):
        if (kind := str(match.lastgroup)) == "WORD":
            run.append(match[0])
            continue
        yield from _phrases(run)
        run = []
        if kind == "NUMBER":
            yield Token(kind, match[kind], int(float(match[kind].replace(",", "")[:12])))
        else:
            yield _measure(kind, match[0]) if kind in ("AREA", "SIZE", "LENGTH") else Token(kind, match[0])
    yield from _phrases(run)


def tokenise(prompt: str) -> list[Token]:
    text = unicodedata.normalize("NFKD", prompt.replace("\u00d7", "x").replace("\u2019", "'")).lower()
    text = "".join(char for char in text if not unicodedata.combining(char))
    text = re.sub(r"n't\b", " not", re.sub(r"'(s|re|d|ll)\b", "", text))
    text = re.sub(r"(?m)^\s*(?:[-*\u2022]|\d+[.)])\s+", "", text)  # the marks of a list
    text = re.sub(r"(?<=[a-z,])[ \t]*\r?\n(?=\s*(?:and|with|of|the|to|on|in)\b)|[ \t\r]+", " ", text)  # a wrapped line
    numbers = "|".join(words()["numbers"])
    text = re.sub(rf"\b(?:seats|seating(?: for)?|to seat)(?: up to)? (?:\d+|{numbers})\b(?: people| guests)?", "", text)
    for word, number in words()["numbers"].items():  # "four by five metres"
        text = re.sub(rf"\b{word}(?= (?:by \w+ |square )?{_UNIT})", str(number), text) if number <= 100 else text
    return list(_sums(_tokens(text)))
