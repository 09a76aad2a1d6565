"""The words that prompts are read with: the catalogue's names, and words.yaml."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from vipscene_core.catalogue import UNKNOWN, categories
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.catalogue.rooms import building_kinds, room_kinds

_VALUED = {"NUMBER": "numbers", "VAGUE": "vague", "BOUND": "bounds", "REVERSED": "reversed", "MUTUAL": "mutual"}


@dataclass(frozen=True)
class Token:
    tag: str
    text: str
    value: Any = None
    plural: bool = False


@cache
def words() -> Any:
    return yaml.load((files(__package__) / "words.yaml").read_bytes(), yaml.CSafeLoader)


def _plurals(name: str) -> set[str]:
    """Some are no words, which does no harm."""
    head, of, rest = name.partition(" of ")
    forms = {head + "s", head + "es", re.sub("y$", "ies", head), re.sub("fe?$", "ves", head), re.sub("us$", "i", head)}
    return {form + of + rest for form in forms} - {name}


@cache
def _forms(key: str) -> frozenset[str]:
    return frozenset(form for word in words()[key] for form in (word, *_plurals(word)))


def is_one_of(word: str, *keys: str) -> bool:
    """Whether a word, singular or plural, is in one of those lists of words.yaml."""
    return any(word in _forms(key) for key in keys)


def _add(found: dict[str, Token], tag: str, phrase: str, value: Any = None, *, countable: bool = False) -> None:
    """A thing's name is spelt without spaces, so that "book case" is "bookcase"."""
    phrase, gap = phrase.replace("-", " "), "" if tag == "THING" else " "
    for form in _plurals(phrase) if countable else ():
        found.setdefault(form.replace(" ", gap), Token(tag, phrase, value, plural=True))
    found[phrase.replace(" ", gap)] = Token(tag, phrase, value)


def _nouns() -> dict[str, Token]:
    found: dict[str, Token] = {}
    for kind in categories().values():
        for name in (*kind.synonyms, *kind.prompt_synonyms):
            _add(found, "THING", name, kind.name, countable=True)
    for name in categories():  # a name before another category's synonym
        _add(found, "THING", name, name, countable=True)
    for name in categories():  # "books" are several of "book" before they are one row of them
        if name.endswith("s") and name[:-1] in categories():
            found[name] = Token("THING", name[:-1], name[:-1], plural=True)
    for name in words()["abstract"]:
        if name in found and found[name].value == UNKNOWN:
            _add(found, "WORD", name)
            found |= {form: Token("WORD", name, plural=True) for form in _plurals(name)}
    for building in building_kinds().values():
        for name in building.names:
            _add(found, "HOME", name, countable=True)
    for room in room_kinds().values():
        for name in room.names:
            _add(found, "ROOM", name, room.name, countable=True)
    return found


@per_catalogue
def vocabulary() -> dict[str, Token]:
    """By spelling. Of two meanings, the later wins."""
    found = _nouns()
    for tag, key in _VALUED.items():
        for phrase, value in words()[key].items():
            _add(found, tag, phrase, value)
    for phrase in words()["adjectives"]:
        _add(found, "WORD", phrase, "ADJECTIVE")
    for tag, phrases in words()["roles"].items():
        for phrase in phrases:
            if (known := found.get(phrase)) is None or known.tag != "THING" or known.plural:  # "displays" is a verb
                _add(found, tag, phrase)
    for tag, key in (("RELATION", "relations"), ("PLACE", "places")):
        for value, phrases in words()[key].items():
            found |= {each: Token(tag, each, value, plural=tag == "PLACE" and each.endswith("s")) for each in phrases}
    return found
