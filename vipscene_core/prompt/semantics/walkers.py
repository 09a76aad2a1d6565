"""People who are asked for: "with five people", "nurses walking about". They are read before the rest is parsed."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Collection, Sequence

from vipscene_core.prompt.semantics.mentions import Mentions
from vipscene_core.prompt.syntax.lexicon import DETERMINERS, NOUNS, Token, words
from vipscene_core.prompt.syntax.noun_phrases import NounPhrase
from vipscene_core.prompt.syntax.quantities import quantity_of

_OPENERS = DETERMINERS | {"BOUND", "GROUP", "NOT"}
_LISTING = {"WITH", "AND", "COMMA", "HAS", "HOLDS", "REQUEST", "PLURAL_VERB", "VERB", "COLON", "STOP", "BREAK"}
_ENDING = {"AND", "COMMA", "STOP", "BREAK"}


def _is_walking(token: Token) -> bool:
    return token.text in words()["walking"] or token.text.removesuffix("s") in words()["walking"]


def _leading(tokens: Sequence[Token], holds: Callable[[Token], bool]) -> list[Token]:
    return list(itertools.takewhile(holds, tokens))


def _phrase_at(tokens: Sequence[Token], index: int) -> NounPhrase:
    """The noun phrase that ends with a token. "A crowd of" counts as a modifier."""
    before = tokens[:index][::-1]
    is_crowd = len(before) > 1 and before[0].tag == "OF" and before[1].text in words()["crowds"]
    modifiers = before[:2] if is_crowd else []
    modifiers = modifiers or _leading(before, lambda each: each.tag in ("ADJECTIVE", "PERSON") or _is_walking(each))
    openers = _leading(before[len(modifiers) :], lambda each: each.tag in _OPENERS or each.tag == "OF")
    return NounPhrase(openers[::-1], list(modifiers)[::-1], tokens[index])


def _doing(after: Sequence[Token]) -> list[Token]:
    """ "Who are walking round the aisles", "in it". The name of a room is left for the parser."""
    links = _leading(after, lambda each: each.tag in ("WHICH", "PLURAL_VERB") or each.text == "is")
    verbs = _leading(after[len(links) :], _is_walking)
    taken = [*links, *verbs] if verbs else []
    taken += _leading(
        after[len(taken) :], lambda each: each.text in (words()["whither"] if verbs else ("in", "inside"))
    )
    rest = after[len(taken) :]
    if taken and rest and rest[0].tag in ("DEFINITE", "PRONOUN"):
        place = [rest[0], *_leading(rest[1:], lambda each: each.tag in NOUNS | {"ADJECTIVE", "WORD"})]
        if place[-1].tag not in ("ROOM", "BUILDING"):
            return taken + place if verbs or place[-1].tag != "THING" else []
    return taken


def _is_listed(tokens: Sequence[Token], phrase: NounPhrase, doing: Sequence[Token]) -> bool:
    """Whether they are named as one of the things that are there, and nothing else is said of them."""
    first, after = tokens.index(phrase.tokens[0]), tokens.index([*phrase.tokens, *doing][-1]) + 1
    is_last = after == len(tokens) or tokens[after].tag in _ENDING or (bool(doing) and tokens[after].tag in DETERMINERS)
    return is_last and not phrase.is_definite and (first == 0 or tokens[first - 1].tag in _LISTING)


def take_walkers(tokens: Sequence[Token], asides: Collection[int], mentions: Mentions) -> list[Token]:
    """Add them to the mentions, and return the other tokens. `asides` has the starts of the tokens in asides."""
    taken, follows_occupants = set[int](), False
    for index, token in enumerate(tokens):
        follows_occupants &= token.tag != "STOP"
        if token.tag != "PERSON" or (index + 1 < len(tokens) and tokens[index + 1].tag == "PERSON"):
            continue
        phrase, doing = _phrase_at(tokens, index), _doing(tokens[index + 1 :])
        span = [*phrase.tokens, *doing]
        is_asked = any(map(_is_walking, span)) or (not follows_occupants and _is_listed(tokens, phrase, doing))
        if not is_asked or token.start in asides or token.text in words()["not walking"]:
            follows_occupants = True  # as "two children" do in "a table for two adults and two children"
            continue
        taken.update(each.start for each in span)
        mentions.coverage.claim(span)
        if "NOT" not in phrase.marks and token.text != "nobody":
            quantity = quantity_of(phrase)
            is_crowd = any(each.tag == "OF" for each in phrase.modifiers)
            mentions.people.append(None if is_crowd or (token.plural and not phrase.openers) else quantity.count)
            mentions.matched[mentions.coverage.quote(span)] = "adults who walk about the whole floor"
        else:
            mentions.people.append(0)
    return [token for token in tokens if token.start not in taken]
