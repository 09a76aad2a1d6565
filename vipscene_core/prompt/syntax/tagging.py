"""Part-of-speech rules: the class of an ambiguous word, from its neighbours."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.prompt.styles import style_by_word
from vipscene_core.prompt.syntax.lexicon import DETERMINERS, MEASURES, NOUNS, PUNCTUATION, Token, nouns, words

_EDGE = Token("STOP", ".")
_NOMINAL = NOUNS | {"ADJECTIVE", "WORD"}
_OPENING = (DETERMINERS - {"EACH", "ALL"}) | {"GROUP", "ADJECTIVE"}
_LISTING = {"COMMA", "AND", "WITH", "COLON"}
_SITTERS = {"seater", "seat", "person", "people", "man", "bed"}
_ROOM_SHORTHAND = {"bed": "bedroom", "br": "bedroom", "bhk": "bedroom", "bath": "bathroom", "ba": "bathroom"}
_APART = ("from", "apart", "away", "off")
_SIZE_SUFFIXES = ("size", "sized")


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


def _retagged(token: Token, before: Token, after: Token) -> Token:
    text, tag = token.text, token.tag
    if noun := _as_noun(token, before, after):
        return replace(noun, start=token.start, end=token.end)
    if (
        tag in ("THING", "ROOM")
        and not token.plural
        and before.tag in ("SPEAKER", "MODAL", "PRONOUN")
        and " " not in text
    ):
        return replace(token, tag="WORD", value=None)  # a verb or an adjective: "we store", "keep it safe"
    if text in ("light", "lights"):
        return _light(token, before, after)
    if text == "place" and before.tag in ("EACH", "DEFINITE", "ARTICLE"):
        return replace(token, tag="COVER" if before.tag == "EACH" else "SCENE")
    if text in ("design", "look") and before.tag in _OPENING:
        return replace(token, tag="SCENE")
    if text == "round" and after.tag in ("DEFINITE", "PRONOUN", "ARTICLE"):
        return replace(token, tag="RELATION", value="around")
    if text == "stand" and before.tag in ("THING", "WORD") and before.plural:
        return replace(token, tag="PLURAL_VERB")
    if text in ("picture", "model") and before.tag in ("STOP", "SPEAKER") and after.tag == "ARTICLE":
        return replace(token, tag="REQUEST")
    if text in ("around", "across") and after.tag in ("NUMBER", *MEASURES) and before.tag not in ("THING", "VERB"):
        return replace(token, tag="FILLER")
    if text == "around" and before.tag == "SCATTERED" and after.tag not in DETERMINERS:
        return replace(token, tag="FILLER")
    if text == "as" and before.tag == "COMMA" and after.tag in ("DEFINITE", "POSSESSIVE", "SPEAKER", "PRONOUN"):
        return replace(token, tag="PURPOSE")
    if text == "from" and before.tag == "DISTANCE":
        return replace(token, tag="RELATION", value="away_from")
    if text in ("opposite", "facing") and before.tag == "RELATION" and after.tag == "PLACE":
        return replace(token, tag="ADJECTIVE", text="opposite", value=None)
    if text == "left" and before.tag == "VERB" and after.tag == "RELATION":
        return replace(token, tag="VERB")
    if text in words()["central"] and tag == "ADJECTIVE" and after.tag == "RELATION" and after.value != "inside":
        return replace(token, tag="WORD")  # "centred on the wall" is not in the middle of the room
    if tag == "CORRECTION" and after.tag != "NUMBER":
        return replace(token, tag="BREAK")
    if text == "over" and after.tag == "NUMBER" and before.tag in ("WITH", "HAS"):
        return replace(token, tag="BOUND", value=words()["bounds"]["more than"])
    if text == "right" and after.tag in ("PLACE", "THING", "PART"):
        return replace(token, tag="ADJECTIVE")
    if text == "just" and before.tag in ("WITH", "HAS", "COLON"):
        return replace(token, tag="ONLY")
    if text == "that" and before.tag in ("RELATION", "OF"):
        return replace(token, tag="DEFINITE" if after.tag in _NOMINAL else "PRONOUN")
    if text == "this" and after.tag not in _NOMINAL:
        return replace(token, tag="FILLER")
    if tag == "SEATS" and after.tag not in ("NUMBER", "BOUND"):
        return replace(token, tag="FURNISHING")
    if tag == "TOPIC" and after.tag in ("THING", "ROOM") and before.tag in (*_OPENING, *PUNCTUATION):
        return replace(token, tag="FILLER")  # "a test room"
    is_participle = tag in ("VERB", "HUNG", "MUTUAL", "RELATION", "SCATTERED", "REQUEST", "ONLY")
    if is_participle and before.tag in _OPENING - {"NUMBER", "OTHER", "ANOTHER"} | {"WITH"} and after.tag in _NOMINAL:
        return replace(token, tag="ADJECTIVE", value=(tag, token.value)) if tag != "ONLY" else token
    return token


def _counts_rooms(tokens: Sequence[Token], index: int) -> bool:
    """Whether the number here is one of those in "a 2 bed, 1 bath flat"."""
    for token in tokens[index + 1 : index + 9]:
        if token.tag == "BUILDING":
            return True
        is_room = token.tag == "ROOM" or token.text in _ROOM_SHORTHAND
        if token.plural or not (is_room or token.tag in ("NUMBER", "COMMA", "ADJECTIVE", "FILLER", "PERSON")):
            return False
    return False


def _numeral_compound(tokens: Sequence[Token], index: int) -> Token | None:
    """A number and a noun that describe the noun to come: "two-bedroom", "six-seater", "3-drawer"."""
    number, noun, after = [*tokens[index : index + 3], _EDGE, _EDGE][:3]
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


def _compounded(tokens: Sequence[Token]) -> Iterator[Token]:
    index = 0
    while index < len(tokens):
        token, after = tokens[index], [*tokens[index + 1 : index + 2], _EDGE][0]
        compound = _numeral_compound(tokens, index)
        if token.tag in ("WORD", "ADJECTIVE") and after.text in (*_SIZE_SUFFIXES, "style", "inspired", "themed"):
            is_style = token.text in style_by_word()
            compound = (
                replace(token, tag="ADJECTIVE", end=after.end) if is_style or after.text in _SIZE_SUFFIXES else None
            )
        if token.tag == "THING" and not token.plural and after.text.removesuffix("s") in words()["transparent"]:
            is_verb = [each.tag for each in tokens[index + 2 : index + 3]] in (
                ["RELATION"],
                ["ARTICLE"],
            ) and after.text == "set"
            compound = None if is_verb else replace(token, plural=after.text.endswith("s"), end=after.end)
        if token.tag == "LENGTH" and not token.value.axis and (after.tag in ("RELATION", "OF") or after.text in _APART):
            token = replace(token, tag="DISTANCE")  # between things, which the brief cannot hold
        yield compound or token
        index += 2 if compound else 1


def tagged(tokens: Sequence[Token]) -> list[Token]:
    """Each token with the class that it has where it stands. Filler is no neighbour, and is left out."""
    found: list[Token] = []
    tokens = list(_compounded(tokens))
    for index, token in enumerate(tokens):
        after = next((each for each in tokens[index + 1 : index + 6] if each.tag != "FILLER"), _EDGE)
        token = _retagged(token, found[-1] if found else _EDGE, after)
        if token.tag != "FILLER":
            found.append(token)
    return found
