"""The words that prompts are read with: the catalogue's names, the styles, and words.yaml."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from vipscene_core.catalogue import UNKNOWN, categories
from vipscene_core.catalogue.arrangements import arrangements
from vipscene_core.catalogue.files import per_catalogue
from vipscene_core.catalogue.rooms import ANY_ROOM, building_kinds, room_kinds
from vipscene_core.prompt.styles import style_by_word

NOUNS = frozenset({"THING", "ROOM", "BUILDING", "PLACE", "PART", "SCENE", "FURNISHING", "ANYTHING", "PERSON", "AGENT",
                   "COVER", "AISLE", "ZONE"})  # fmt: skip
MEASURES = frozenset({"SIZE", "AREA", "LENGTH"})
PUNCTUATION = frozenset({"STOP", "COMMA", "COLON"})
DETERMINERS = frozenset(
    {"ARTICLE", "DEFINITE", "POSSESSIVE", "ANOTHER", "OTHER", "EACH", "ALL", "NUMBER", "QUANTIFIER"}
)

_VALUED = {
    "NUMBER": "numbers",
    "QUANTIFIER": "quantifiers",
    "BOUND": "bounds",
    "REVERSED": "reversed",
    "MUTUAL": "mutual",
}
_ADJECTIVES = ("colours", "woods", "shades", "scales", "stretches", "shapes", "materials", "sides", "central", "bare",
               "open plan", "room labels", "aisle labels", "adjectives")  # fmt: skip
_IRREGULAR_PLURALS = {"people", "men", "women", "children", "mice", "staff", "of us"}


@dataclass(frozen=True)
class Token:
    """A word, a phrase of the lexicon, a measure or a mark."""

    tag: str
    """Its class: a key of `tags` in words.yaml, one in the sets above, ADJECTIVE, RELATION, or WORD if unknown."""
    text: str
    """In lower case, spelt right, and in the singular."""
    value: Any = None
    """A thing's category, a room's kind, a number, a relation's kind, or a measure in metres."""
    plural: bool = False
    start: int = 0
    end: int = 0
    """Its span in the prompt."""


EDGE = Token("STOP", ".")
"""What lies before the first token and after the last."""


@cache
def words() -> Any:
    return yaml.load((files(__package__) / "words.yaml").read_bytes(), yaml.CSafeLoader)


def plurals(name: str) -> list[str]:
    """The regular plural of a noun, then those that it might have instead. "Of" ends what changes."""
    head, of, rest = name.partition(" of ")
    regular = head + "es" if re.search("(s|x|ch|sh)$", head) else re.sub("(?<![aeou])y$", "ie", head) + "s"
    forms = [regular, re.sub("fe?$", "ves", head), re.sub("us$", "i", head), re.sub("o$", "oes", head)]
    return [form + of + rest for form in [*forms, re.sub("mouse$", "mice", head)] if form != head]


def _spelling(name: str) -> str:
    return re.sub(r"'s?\b|'", "", name.lower()).replace("-", " ")


def _nouns() -> Iterator[Token]:
    """Of two with one spelling, the later holds."""
    yield from (Token("PART", name) for name in words()["parts"])
    for each in arrangements().values():
        yield from (Token("ZONE", f"{name} {noun}", each.zone) for name in each.names for noun in words()["zone nouns"])
        yield from (Token("ZONE", name, each.zone) for name in each.names if name in words()["bare zones"])
    for kind in categories().values():
        for name in (*kind.prompt_synonyms, *kind.synonyms):
            if not name.startswith(("row of", "stack of")):  # a prompt's "stack of books" are several
                yield Token("THING", _spelling(name), kind.name)
    for tag, names in words()["tags"].items():
        yield from (Token(tag, name, plural=name in _IRREGULAR_PLURALS) for name in names if tag in NOUNS)
    yield from (Token("THING", _spelling(name), name) for name in categories() if name != UNKNOWN)
    for building in building_kinds().values():
        yield from (Token("BUILDING", _spelling(name), building.name) for name in building.names)
    yield from (Token("ROOM", name, ANY_ROOM) for name in words()["zones"])
    for room in room_kinds().values():
        yield from (Token("ROOM", _spelling(name), room.name) for name in room.names)
    for place, names in words()["places"].items():
        yield from (Token("PLACE", name, place) for name in names)


def _function_words() -> Iterator[Token]:
    for tag, key in _VALUED.items():
        yield from (Token(tag, phrase, value) for phrase, value in words()[key].items())
    for tag, phrases in words()["tags"].items():
        yield from (Token(tag, phrase) for phrase in phrases if tag not in NOUNS)
    for kind, phrases in words()["relations"].items():
        yield from (Token("RELATION", phrase, kind) for phrase in phrases)


def _is_plural_of(plural: Token | None, noun: Token) -> bool:
    """Whether a noun is rather the plural of another: "books" are several of "book", but "shoes" are one pair."""
    return plural is not None and plural.tag == "THING" and (noun.text != noun.value or plural.text == plural.value)


@per_catalogue
def nouns() -> dict[str, Token]:
    """By spelling, singular and plural. A thing is also found without its spaces: "book case", "coffeetable"."""
    singulars = {token.text: token for token in _nouns()}
    found = {
        form: Token(token.tag, token.text, token.value, plural=True)
        for token in singulars.values()
        for form in plurals(token.text)
    }
    found |= {text: token for text, token in singulars.items() if not _is_plural_of(found.get(text), token)}
    return {text.replace(" ", ""): token for text, token in found.items() if token.tag in ("THING", "ROOM")} | found


@per_catalogue
def lexicon() -> dict[str, Token]:
    """By spelling. A word of two classes is listed as the function word, and `tokens.py` decides by its neighbours."""
    adjectives = [*style_by_word(), *(word for key in _ADJECTIVES for word in words()[key])]
    found = {word: Token("ADJECTIVE", word) for word in adjectives} | nouns()
    for name, group in words()["groups"].items():
        for ending in (" of", "") if name in ("row", "grid", "pair") else (" of",):
            found[name + ending] = Token("GROUP", name, group)
            found |= {form + ending: Token("GROUP", name, group, plural=True) for form in plurals(name)}
    return found | {token.text: token for token in _function_words()}
