"""From a prompt's text to tagged tokens."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.prompt.reading.vocabulary import Token, vocabulary, words

_METRES = {"m": 1.0, "met": 1.0, "cm": 0.01, "cen": 0.01, "mm": 0.001, "inc": 0.0254}
_METRES |= dict.fromkeys(("ft", "fee", "foo"), 0.3048)  # each by its first three letters
_N = r"\d+(?:[.,]\d+)?"
_UNIT = r"(?:met(?:er|re)s?|centimet(?:er|re)s?|inch(?:es)?|feet|foot|ft|cm|mm|m)(?![a-z])"
_SIDE = rf"{_N}[ -]?(?:{_UNIT})?(?: (?:long|wide|deep))?"
_PIECES = re.compile(
    rf"(?P<AREA>{_N}[ -]?(?:(?:square|sq\.?)[ -]?{_UNIT}|(?:m|ft)2))"
    rf"|(?P<SIZE>{_SIDE}(?:[ -]?(?:x|by|\*)[ -]?{_SIDE}){{1,2}}"
    rf"|{_N} ?{_UNIT} (?:long|wide) and {_N} ?{_UNIT} (?:long|wide|deep))"
    rf"|(?P<LENGTH>{_N}[ -]?{_UNIT}(?:[ -](?:long|wide|tall|high|deep))?)"
    r"|(?P<NUMBER>\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(?:x\b)?"
    r"|(?P<WORD>[^\W\d_]+|&)|(?P<STOP>[.!?;\n])|(?P<COMMA>[,()/])|(?P<COLON>:)"
)
_LONGEST = 6  # words in a phrase of the vocabulary


@per_catalogue
def _pieces() -> re.Pattern[str]:
    """With the words of the catalogue's names that hold a digit, as in "3d printer", which are no counts."""
    named = {word for token in vocabulary().values() for word in token.text.split() if re.search(r"\d", word)}
    return (
        re.compile(rf"(?P<NAMED>\b(?:{'|'.join(map(re.escape, sorted(named)))})s?\b)|{_PIECES.pattern}")
        if named
        else _PIECES
    )


def _measure(kind: str, text: str) -> Token:
    """A side with no unit of its own has the last one's: "4 by 5 ft"."""
    sides = re.findall(rf"({_N})[ -]?(?:(?:square|sq\.?)[ -]?)?({_UNIT})?", re.sub(r"(?<=[mt])2$", "", text))
    last = next((unit for _, unit in reversed(sides) if unit), "m")
    measures = [(float(number.replace(",", ".")), _METRES[(unit or last)[:3]]) for number, unit in sides]
    if kind == "AREA":
        return Token(kind, text, measures[0][0] * measures[0][1] ** 2)
    return Token(kind, text, tuple(round(number * unit, 3) for number, unit in measures))


def _phrases(run: list[str]) -> Iterator[Token]:
    """The longest phrases of the vocabulary, from the left."""
    known, start = vocabulary(), 0
    while start < len(run):
        for end in range(min(start + _LONGEST, len(run)), start, -1):
            token = known.get(" ".join(run[start:end]))
            if token is None and (joined := known.get("".join(run[start:end]))) and joined.tag == "THING":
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
    for match in _pieces().finditer(text):
        if (kind := str(match.lastgroup)) in ("WORD", "NAMED"):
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
