"""Words that name a room only in a list of rooms: "kitchen, dining, living, two baths and a WC"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from vipscene_core.prompt.syntax.lexicon import DETERMINERS, EDGE, Token, words

_SEPARATORS = {"COMMA", "AND"}
_LEAST_ROOMS = 2  # that are plainly rooms, from which a prompt is about several


def _neighbour(tokens: Sequence[Token]) -> Token | None:
    """The first that is no separator or determiner, if a separator comes before it."""
    skipped: set[str] = set()
    for token in tokens:
        if token.tag not in _SEPARATORS | DETERMINERS:
            return token if skipped & _SEPARATORS else None
        skipped.add(token.tag)
    return None


def with_listed_rooms(tokens: Sequence[Token]) -> list[Token]:
    """Such a word is a room after a room, unless a thing follows it, and from then on wherever it stands."""
    found, known = list(tokens), set()
    if sum(token.tag in ("ROOM", "ROOMS", "BUILDING") for token in tokens) < _LEAST_ROOMS:
        return found
    is_a_building = any(token.tag == "BUILDING" for token in tokens)  # "a house with two baths"
    for index, token in enumerate(tokens):
        kind, following = words()["rooms in a list"].get(token.text), [*tokens[index + 1 :], EDGE]
        if not kind or following[0].tag in ("THING", "ROOM"):  # "a toilet brush", "a dining room"
            continue
        before, after = _neighbour(found[:index][::-1]), _neighbour(following)
        is_thing_next = after is not None and after.tag == "THING" and after.text not in words()["rooms in a list"]
        last_room = next((each.value for each in reversed(found[:index]) if each.tag == "ROOM"), None)
        is_its_own = token.tag == "THING" and not token.plural and last_room == kind  # a bathroom's bath
        is_counted = is_a_building and kind in words()["sizing a building"] and [EDGE, *tokens][index].tag == "NUMBER"
        is_listed = before is not None and before.tag == "ROOM" and not is_thing_next
        if token.text in known or ((is_counted or is_listed) and not is_its_own):
            found[index] = replace(token, tag="ROOM", value=kind)
            known.add(token.text)
    return found
