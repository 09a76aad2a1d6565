"""Reads a prompt's words and noun phrases from left to right, into mentions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from vipscene_core.prompt.reading import ellipsis, parts, people, places, rooms, things
from vipscene_core.prompt.reading.clause import Clause
from vipscene_core.prompt.reading.cursor import Cursor, Item
from vipscene_core.prompt.reading.floor_parts import read_floor_part
from vipscene_core.prompt.reading.function_words import read_word
from vipscene_core.prompt.reading.noun_senses import head_in_context
from vipscene_core.prompt.semantics.adjacency import read_adjacencies
from vipscene_core.prompt.semantics.coverage import Coverage
from vipscene_core.prompt.semantics.mentions import Mentions
from vipscene_core.prompt.semantics.walkers import take_walkers
from vipscene_core.prompt.syntax.asides import find_asides
from vipscene_core.prompt.syntax.lexicon import MEASURES, Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase, chunked
from vipscene_core.prompt.syntax.polarity import with_plain_negation
from vipscene_core.prompt.syntax.tagging import tagged
from vipscene_core.prompt.syntax.tokens import tokenise


def _read_phrase(at: Cursor, phrase: NounPhrase) -> None:
    if ellipsis.is_capacity(at, phrase) and at.before and not at.aside:
        ellipsis.capacity(at, phrase.number or 0, [at.before, *phrase.frame], is_laid=at.previous == "LAID")
        at.previous = "thing" if at.clause.conjuncts else "room"
        return
    if phrase.head is None:
        if not at.aside:
            ellipsis.read_headless(at, phrase)
        return
    head, at.last_noun = head_in_context(at, phrase, phrase.head), None
    if head.text.split()[-1] in words()["mass nouns"] and not phrase.openers:  # "with pallet racking"
        head = phrase.head = replace(head, plural=True)
    if head.tag == "WORD" and not (phrase.openers or head.plural) and at.before and at.before.text in ("is", "are"):
        ellipsis.read_headless(at, NounPhrase(modifiers=phrase.tokens))  # "the sofa is velvet"
        return
    is_cover = head.tag == "COVER" or ("EACH" in phrase.marks and (head.tag == "PERSON" or head.text == "seat"))
    if is_cover and parts.read_cover(at, phrase):
        return
    if parts.is_part(at, phrase, head):
        parts.read_part(at, phrase, head)
    elif head.tag in ("ROOM", "BUILDING"):
        rooms.read_room(at, phrase, head)
    elif head.tag == "PLACE":
        places.read_place(at, phrase, head)
    elif head.tag in ("AISLE", "ZONE"):
        read_floor_part(at, phrase, head)
    elif head.tag in ("SCENE", "COVER"):
        rooms.read_scene(at, phrase, head)
    elif head.tag == "FURNISHING":
        things.read_furnishing(at, phrase, head)
    elif head.tag == "PERSON" and not at.aside:
        people.read_people(at, phrase, head)
    else:
        things.read_thing(at, phrase, head)


def _aside_of(item: Item, asides: dict[int, Sequence[Token]]) -> Sequence[Token]:
    last = item if isinstance(item, Token) else item.tokens[-1]
    return asides.get(last.start, ())


def parse(prompt: str) -> Mentions:
    spelt, corrections = tokenise(prompt)
    tokens = with_plain_negation(tagged(spelt))
    asides: dict[int, Sequence[Token]] = {token.start: aside for aside in find_asides(tokens) for token in aside}
    mentions = Mentions(Coverage(prompt, tokens), matched=corrections)
    at = Cursor(mentions, chunked(take_walkers(tokens, asides, mentions)))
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
    read_adjacencies(at.mentions)
    return at.mentions
