"""What adjoins what: the words between and about two noun phrases that name rooms."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from vipscene_core.prompt.brief import Link
from vipscene_core.prompt.semantics.coverage import GRAMMAR, Coverage
from vipscene_core.prompt.semantics.mentions import AdjacencyMention, Mentions, RoomPhrase
from vipscene_core.prompt.syntax.lexicon import EDGE, Token, words
from vipscene_core.prompt.syntax.tokens import plain_words

_TOUCHING = ("beside", "near", "against", "between")
_HAVING = ("WITH", "HAS")
_ENDS = ("STOP", "BREAK")
_MOST_BETWEEN = 7  # words between two rooms that are linked


def _link_of(tokens: Sequence[Token], text: str = "") -> Link | None:
    """The closest that any of the words says. `text` has those that the tagger drops as filler, such as "off"."""
    said = f" {' '.join(token.text for token in tokens)} {' '.join(plain_words(text))} "
    links = [link for link, phrases in words()["links"].items() if any(f" {phrase} " in said for phrase in phrases)]
    is_touching = any(token.tag in ("MUTUAL", "RELATION") and token.value in _TOUCHING for token in tokens)
    return links[-1] if links else "beside" if is_touching else None


def _only_links(tokens: Sequence[Token]) -> bool:
    """Whether the words name no thing and deny nothing."""
    vocabulary = {word for phrases in words()["links"].values() for phrase in phrases for word in phrase.split()}
    plain = (GRAMMAR | {"RELATION", "MUTUAL", "RECIPROCAL", "EACH"}) - set(_ENDS)
    return len(tokens) <= _MOST_BETWEEN and all(token.tag in plain or token.text in vocabulary for token in tokens)


def _adjacency(coverage: Coverage, first: RoomPhrase, second: RoomPhrase) -> AdjacencyMention | None:
    start, end = first.tokens[-1].end, second.tokens[0].start
    before = [token for token in coverage.tokens if token.end <= first.tokens[0].start][-2:]
    between = [token for token in coverage.tokens if start <= token.start < end]
    rest = (token for token in coverage.tokens if token.start >= second.tokens[-1].end)
    after = list(itertools.takewhile(lambda token: token.tag not in (*_ENDS, "COMMA", "AND"), rest))
    own = [token for token in second.tokens if _link_of([token])]  # "an adjoining kitchen", "an en-suite"
    tags, link = {token.tag for token in between}, _link_of([*between[-1:], *own])

    is_had = bool(between) and between[-1].tag in (*_HAVING, "AND") and not tags & set(_ENDS)
    each = [token for token in (*between, *second.tokens) if token.tag in ("EACH", "ALL")]
    if link == "en suite" and each and tags <= {"COMMA"}:  # "three bedrooms, all en suite"
        return AdjacencyMention(second.rooms, first.rooms, link, [*own, *each])
    if is_had and link and (tags & set(_HAVING) or link == "en suite"):  # "a bedroom with an en-suite"
        return AdjacencyMention(second.rooms, first.rooms, link, [*own, *each])
    if [token.text for token in after] == ["between", "them"]:
        return AdjacencyMention(second.rooms, first.rooms, "beside", after)
    is_of_a_door = (
        any(token.value == "door" for token in between) and bool(after) and after[0].tag == "TO"
    )  # "with a door from the hall to ..."
    if not is_of_a_door and _only_links(between) and (link := _link_of([*between, *own], coverage.prompt[start:end])):
        return AdjacencyMention(first.rooms, second.rooms, link, [*between, *own])
    if tags == {"AND"} and _only_links(after) and (link := _link_of(after)):  # "kitchen and hall are connected"
        return AdjacencyMention(first.rooms, second.rooms, link, after)
    doors = [index for index, token in enumerate(before) if token.value == "door"]
    if doors and tags in ({"TO"}, {"AND"}) and _only_links(before[doors[0] :]):  # "a door from the hall to the kitchen"
        return AdjacencyMention(first.rooms, second.rooms, "door", before[doors[0] :])
    return None


def _goes_on(coverage: Coverage, last: AdjacencyMention, first: RoomPhrase, second: RoomPhrase) -> bool:
    """As in "opens onto the kitchen and the patio", and "between a kitchen and a bedroom"."""
    between = {token.tag for token in coverage.tokens if first.tokens[-1].end <= token.start < second.tokens[0].start}
    after = next((token for token in coverage.tokens if token.start >= second.tokens[-1].end), EDGE)
    is_named_again = second.tokens[0].tag == "DEFINITE" and after.tag in (*_ENDS, "COMMA")
    is_other_side = any(token.value == "between" for token in last.tokens)
    return (
        last.others is first.rooms
        and between == {"AND"}
        and last.link != "en suite"
        and (is_named_again or is_other_side)
    )


def read_adjacencies(mentions: Mentions) -> None:
    last = None
    for first, second in itertools.pairwise(phrase for phrase in mentions.room_phrases if phrase.rooms):
        found = _adjacency(mentions.coverage, first, second)
        if last and not found and _goes_on(mentions.coverage, last, first, second):
            found = AdjacencyMention(last.rooms, second.rooms, last.link, [])
        mentions.adjacencies += [found] if found else []
        last = found
