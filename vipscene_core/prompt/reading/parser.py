"""Reads a prompt's words and noun phrases from left to right, into mentions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.prompt.reading import ellipsis, parts, places, things
from vipscene_core.prompt.reading.clause import Clause
from vipscene_core.prompt.reading.cursor import Cursor, Item
from vipscene_core.prompt.reading.function_words import read_word
from vipscene_core.prompt.semantics.coverage import Coverage
from vipscene_core.prompt.semantics.mentions import Mentions
from vipscene_core.prompt.syntax.asides import find_asides
from vipscene_core.prompt.syntax.lexicon import MEASURES, Token, nouns, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase, chunked
from vipscene_core.prompt.syntax.tagging import tagged
from vipscene_core.prompt.syntax.tokens import tokenise


def _in_context(at: Cursor, phrase: NounPhrase, head: Token) -> Token:
    """Inside a room, "the bar" is a counter. "A kitchen scene" is a kitchen, and "a charging area" is nothing known."""
    is_inside = (
        at.mentions.rooms
        and not at.mentions.building.kind
        and (at.clause.open is None or at.clause.open.kind != "inside")
    )
    if (
        head.tag == "ROOM"
        and head.text in words()["fixtures"]
        and is_inside
        and (at.clause.open or at.previous != "STOP")
    ):
        return replace(nouns()[words()["fixtures"][head.text]], plural=head.plural, start=head.start, end=head.end)
    if (
        head.text in words()["also rooms"]
        and not (at.mentions.rooms or at.mentions.things)
        and at.ahead[0] != "RELATION"
    ):
        return replace(head, tag="ROOM", value=words()["also rooms"][head.text])
    if head.tag == "ROOM" and at.mentions.building.kind and head.text in words()["in a building"]:
        return replace(head, value=words()["in a building"][head.text])
    named = [token for token in phrase.modifiers if token.tag in ("ROOM", "BUILDING")]
    is_general = head.tag == "SCENE" or head.value == ANY_ROOM or (head.text == "floor" and not phrase.is_definite)
    if named and is_general:
        at.claim([head])
        return replace(named[-1], plural=head.plural)
    is_unknown_zone = (
        head.text in words()["zones"] and phrase.modifiers and phrase.modifiers[-1].tag in ("WORD", "THING")
    )
    return replace(head, tag="WORD") if is_unknown_zone and at.mentions.rooms else head


def _read_phrase(at: Cursor, phrase: NounPhrase) -> None:
    if ellipsis.is_capacity(at, phrase) and at.before and not at.aside:
        ellipsis.capacity(at, phrase.number or 0, [at.before, *phrase.tokens], is_laid=at.previous == "LAID")
        at.previous = "thing" if at.clause.conjuncts else "room"
        return
    if phrase.head is None:
        if not at.aside:
            ellipsis.read_headless(at, phrase)
        return
    head = _in_context(at, phrase, phrase.head)
    is_cover = head.tag == "COVER" or ("EACH" in phrase.marks and (head.tag == "PERSON" or head.text == "seat"))
    if is_cover and parts.read_cover(at, phrase):
        return
    if parts.is_part(at, phrase, head):
        parts.read_part(at, phrase, head)
    elif head.tag in ("ROOM", "BUILDING"):
        places.read_room(at, phrase, head)
    elif head.tag == "PLACE":
        places.read_place(at, phrase, head)
    elif head.tag in ("SCENE", "COVER"):
        places.read_scene(at, phrase, head)
    elif head.tag == "FURNISHING":
        things.read_furnishing(at, phrase, head)
    elif head.tag == "PERSON" and phrase.marks & {"POSSESSIVE", "DEFINITE"} and not at.clause.open:
        at.claim(phrase.tokens)  # "my grandmother" is whose room it is
    else:
        things.read_thing(at, phrase, head)


def _aside_of(item: Item, asides: dict[int, Sequence[Token]]) -> Sequence[Token]:
    last = item if isinstance(item, Token) else item.tokens[-1]
    return asides.get(last.start, ())


def parse(prompt: str) -> Mentions:
    spelt, corrections = tokenise(prompt)
    tokens = tagged(spelt)
    asides: dict[int, Sequence[Token]] = {token.start: aside for aside in find_asides(tokens) for token in aside}
    at = Cursor(Mentions(Coverage(prompt, tokens), matched=corrections), chunked(tokens))
    at.claim(token for token in tokens if token.start in asides and token.tag not in MEASURES)
    interrupted = at.clause, at.previous, at.described
    for at.index, item in enumerate(at.items):  # noqa: B020
        if (aside := _aside_of(item, asides)) is not at.aside:
            if not at.aside:
                interrupted = at.clause, at.previous, at.described
            if aside:
                at.attachment.close_open()
                at.attachment.clause, at.previous = Clause(), "BREAK"
            elif at.previous not in ("thing", "target", "room") or at.aside[0].tag == "FOR":
                at.attachment.clause, at.previous, at.described = interrupted
            at.aside = aside
        if isinstance(item, Token):
            read_word(at, item)
        else:
            _read_phrase(at, item)
    at.attachment.close_open()
    return at.mentions
