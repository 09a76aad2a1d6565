"""Part-of-speech tagging: the class of an ambiguous word, from its neighbours. tag_rules.yaml has the rules."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from vipscene_core.prompt.syntax.compounds import compounded
from vipscene_core.prompt.syntax.lexicon import DETERMINERS, EDGE, NOUNS, PUNCTUATION, Token, nouns, words
from vipscene_core.prompt.syntax.room_lists import with_listed_rooms

_OPENING = (DETERMINERS - {"EACH", "ALL"}) | {"GROUP", "ADJECTIVE"}
_LISTING = {"COMMA", "AND", "WITH", "COLON"}
_LOOK_AHEAD = 6  # tokens, of which all but the last may be filler


@dataclass(frozen=True)
class _Rule:
    example: str
    becomes: str
    value: Any = None
    text: str | None = None
    is_plural: bool = False
    """`becomes` and these three are what the token gets."""
    word: Sequence[str] = ()
    tag: Sequence[str] = ()
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    after_word: Sequence[str] = ()
    not_before: Sequence[str] = ()
    not_after: Sequence[str] = ()
    is_bare_word: bool = False
    """It is one word, in the singular."""
    follows_plural: bool = False
    joins_singular: bool = False
    """A singular follows it, with no space between."""
    follows_negation: bool = False
    """Its sentence has had "no" or "empty"."""
    is_attributive: bool = False
    """It keeps its old tag and value as its value."""

    def fits(self, earlier: Sequence[Token], token: Token, after: Token) -> bool:
        before = earlier[-1] if earlier else EDGE
        asked = (self.word, self.tag, self.before, self.after, self.after_word)
        found = (token.text, token.tag, before.tag, after.tag, after.text)
        if any(choices and each not in choices for choices, each in zip(asked, found, strict=True)):
            return False
        sentence = itertools.takewhile(lambda each: each.tag != "STOP", reversed(earlier))
        return not (
            before.tag in self.not_before
            or after.tag in self.not_after
            or (self.is_bare_word and (token.plural or " " in token.text))
            or (self.follows_plural and not before.plural)
            or (self.joins_singular and (after.plural or after.start != token.end))
            or (self.follows_negation and not any(t.tag == "NOT" or t.text in words()["bare"] for t in sentence))
        )


@cache
def _rules() -> list[_Rule]:
    rows = yaml.load((files(__package__) / "tag_rules.yaml").read_bytes(), yaml.CSafeLoader)["rules"]
    return [_Rule(**row) for row in rows]


def _as_noun(token: Token, before: Token, after: Token) -> Token | None:
    """A function word that names a thing here: "a can", "two displays", "six seats"."""
    noun = nouns().get(token.text)
    follows_determiner = before.tag in _OPENING and after.tag not in DETERMINERS
    is_list_item = before.tag in _LISTING and after.tag in (*PUNCTUATION, "AND")
    return noun if noun and token.tag not in NOUNS and (follows_determiner or is_list_item) else None


def _light(token: Token, before: Token, after: Token) -> Token:
    """ "Light oak", "warm light" and "a light above the table"."""
    if not token.plural and after.tag in (*NOUNS, "ADJECTIVE"):
        return token
    if token.plural or before.tag not in ("ADJECTIVE", "OF"):
        lamp = nouns()[words()["aliases"]["light"]]
        return replace(token, tag="THING", text=lamp.text, value=lamp.value)
    return replace(token, tag="SCENE")


def _as_room(token: Token, before: Token, after: Token) -> Token | None:
    """A room's name without "room", as the heading of a list: "dining: a table", "waiting (6 chairs)"."""
    is_heading = before.tag in PUNCTUATION and (after.tag == "COLON" or after.text == "(")
    return nouns().get(f"{token.text} room") if is_heading and token.tag not in ("ROOM", "THING") else None


def _retagged(earlier: Sequence[Token], token: Token, after: Token) -> Token:
    before = earlier[-1] if earlier else EDGE
    if noun := _as_noun(token, before, after) or _as_room(token, before, after):
        return replace(noun, start=token.start, end=token.end)
    if token.text in ("light", "lights"):
        return _light(token, before, after)
    for rule in _rules():
        if rule.fits(earlier, token, after):
            value = (token.tag, token.value) if rule.is_attributive else rule.value
            text, plural = rule.text or token.text, rule.is_plural or token.plural
            return replace(token, tag=rule.becomes, text=text, value=value, plural=plural)
    return token


def tagged(tokens: Sequence[Token]) -> list[Token]:
    """Each token with the class that it has where it stands. Filler is no neighbour, and is left out."""
    found: list[Token] = []
    tokens = list(compounded(tokens))
    for index, token in enumerate(tokens):
        after = next((each for each in tokens[index + 1 : index + _LOOK_AHEAD] if each.tag != "FILLER"), EDGE)
        if (token := _retagged(found, token, after)).tag != "FILLER":
            found.append(token)
    return with_listed_rooms(found)
