"""Runs of tokens that are one word: "two-bedroom", "king-size", "shelving unit", "carton of milk"."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vipscene_core.catalogue import categories
from vipscene_core.catalogue.rooms import ANY_ROOM, building_kinds, room_kinds
from vipscene_core.layout import SURFACE
from vipscene_core.prompt.styles import style_by_word
from vipscene_core.prompt.syntax.lexicon import EDGE, Token, lexicon, words

_SITTERS = {"seater", "seat", "person", "people", "man", "bed"}
_ROOM_SHORTHAND = {"bed": "bedroom", "br": "bedroom", "bhk": "bedroom", "bath": "bathroom", "ba": "bathroom"}
_MEASURED = {"width": "width", "widths": "width", "height": "height", "heights": "height"}
_BEFORE_MEASURE = ("OF", "COLON", "VERB", "PLURAL_VERB", "MODAL", "BOUND", "FILLER")
_APART = ("from", "apart", "away", "off")


def _counts_rooms(tokens: Sequence[Token], index: int) -> bool:
    """Whether the number here is one of those in "a 2 bed, 1 bath flat"."""
    if tokens[index].value > 1 and any(token.tag == "BUILDING" for token in tokens[max(index - 8, 0) : index]):
        return True
    main_rooms = [building.rooms[0] for building in building_kinds().values() if building.corridor]  # "a 9-room ward"
    for token in tokens[index + 1 : index + 9]:
        if token.tag == "BUILDING" or (tokens[index + 1].text == ANY_ROOM and token.value in main_rooms):
            return True
        is_room = token.tag == "ROOM" or token.text in _ROOM_SHORTHAND
        if token.plural or not (is_room or token.tag in ("NUMBER", "COMMA", "ADJECTIVE", "FILLER", "PERSON")):
            return False
    return False


def _numeral_compound(tokens: Sequence[Token], index: int) -> Token | None:
    """A number and a noun that describe the noun to come: "two-bedroom", "six-seater", "3-drawer"."""
    number, noun, after = [*tokens[index : index + 3], EDGE, EDGE][:3]
    if number.tag != "NUMBER" or (noun.plural and noun.text != "people"):
        return None
    whole = replace(number, end=noun.end)
    kind = noun.value if noun.tag == "ROOM" else _ROOM_SHORTHAND.get(noun.text)
    if kind in room_kinds() and (noun.tag == "WORD" or _counts_rooms(tokens, index)):
        return replace(whole, tag="ROOMS", value=(kind, number.value))
    if noun.text in _SITTERS and (after.tag == "ROOM" or (after.tag in ("THING", "ADJECTIVE") and noun.text != "bed")):
        return replace(whole, tag="CAPACITY")
    if noun.text == "seater":
        return replace(noun, text=f"{number.text} {noun.text}", start=number.start)
    if noun.text in words()["parts"] and after.tag == "THING" and not (number.value == 1 and noun.tag == "THING"):
        return replace(whole, tag="ADJECTIVE", text=f"{number.value} {noun.text}", value=None)
    return None


def _suffixed(token: Token, suffix: Token, after: Token) -> Token | None:
    """A word with a second that adds nothing to it: "king size", "rustic style", "shelving unit", "desk top"."""
    is_style = token.text in style_by_word() and suffix.text in ("style", "inspired", "themed")
    if token.tag in ("WORD", "ADJECTIVE") and (is_style or suffix.text in ("size", "sized")):
        return replace(token, tag="ADJECTIVE", end=suffix.end)
    is_verb = suffix.text == "set" and after.tag in ("RELATION", "ARTICLE")
    is_transparent = suffix.text.removesuffix("s") in words()["transparent"]
    if token.tag == "THING" and not token.plural and is_transparent and not is_verb:
        return replace(token, plural=suffix.plural or suffix.text.endswith("s"), end=suffix.end)
    return None


def _packaged(container: Token, contents: Token) -> Token | None:
    """What the catalogue has in its packaging: "a detergent bottle" and "a carton of milk" are detergent and milk."""
    if container.text not in words()["packaging"] or contents.tag != "THING" or contents.text in words()["substances"]:
        return None
    kind = categories()[contents.value]
    if kind.supports[0] != SURFACE or kind.kind_of not in words()["sold packaged"]:
        return None
    start, end = min(container.start, contents.start), max(container.end, contents.end)
    return replace(contents, plural=container.plural, start=start, end=end)


def _named_measure(tokens: Sequence[Token], index: int) -> tuple[list[Token], int]:
    """ "An aisle width of 2 m" and "aisles of 2 m" as "aisles 2 m wide", and how many tokens that was."""
    noun, *rest = tokens[index : index + 6]
    if noun.tag == "GROUP" and rest and rest[0].tag == "LENGTH" and (aisle := lexicon()[noun.text]).tag == "AISLE":
        return [replace(noun, tag=aisle.tag, value=aisle.value), rest[0]], 2
    axis = _MEASURED.get(rest[0].text) if rest and noun.tag in ("PLACE", "AISLE", "ROOM") else None
    linking = list(itertools.takewhile(lambda token: token.tag in _BEFORE_MEASURE, rest[bool(axis) :]))
    end = bool(axis) + len(linking)
    is_linked = axis or (noun.tag in ("PLACE", "AISLE") and linking)
    if not (is_linked and end < len(rest) and rest[end].tag == "LENGTH"):
        return [], 0
    length = rest[end]
    measure = replace(length.value, axis=length.value.axis or axis)
    return [noun, replace(length, value=measure, start=rest[0].start if axis else length.start)], end + 2


def _compound(tokens: Sequence[Token], index: int) -> tuple[Token | None, int]:
    """The compound that begins here, if any, and its length."""
    first, second, third = [*tokens[index : index + 3], EDGE, EDGE][:3]
    if second.tag == "OF" and (packaged := _packaged(first, third)):
        return packaged, 3
    return _numeral_compound(tokens, index) or _suffixed(first, second, third) or _packaged(second, first), 2


def _alone(token: Token, after: Token) -> Iterator[Token]:
    if token.tag == "LENGTH" and not token.value.axis and (after.tag in ("RELATION", "OF") or after.text in _APART):
        yield replace(token, tag="DISTANCE")  # between things, which the brief cannot hold
    elif token.text in ("on the left", "on the right") and after.tag == "PLACE":  # no phrase in "on the left wall"
        side = token.text.split()[-1]
        yield replace(lexicon()["on"], start=token.start, end=token.start + len("on"))
        yield Token("ADJECTIVE", side, start=token.end - len(side), end=token.end)
    elif token.text in ("everyone", "everybody"):
        yield from (replace(token, tag="EACH", text="every"), replace(token, text="person"))
    else:
        yield token


def compounded(tokens: Sequence[Token]) -> Iterator[Token]:
    index = 0
    while index < len(tokens):
        measured, length = _named_measure(tokens, index)
        if measured:
            yield from measured
            index += length
            continue
        compound, length = _compound(tokens, index)
        yield from [compound] if compound else _alone(tokens[index], [*tokens[index + 1 : index + 2], EDGE][0])
        index += length if compound else 1
