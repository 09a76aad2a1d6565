"""Chunking: from tokens to noun phrases, such as "at least two small red chairs"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from vipscene_core.prompt.styles import style_by_word
from vipscene_core.prompt.syntax.lexicon import DETERMINERS, EDGE, MEASURES, NOUNS, Token, words
from vipscene_core.prompt.syntax.spelling import has_plural

_OPENERS = DETERMINERS | {"BOUND", "GROUP"}
_BODY = NOUNS | MEASURES | {"ADJECTIVE", "WORD", "ROOMS", "CAPACITY"}
_NOT_A_NOUN = re.compile("(ed|ing|ly|ful|ive|ous|able|ish|less|ern|ic|zy|sy)$")


@dataclass(eq=False)
class NounPhrase:
    openers: list[Token] = field(default_factory=list)
    """Articles, numbers and the like."""
    modifiers: list[Token] = field(default_factory=list)
    head: Token | None = None
    """None where the noun is left out: "one", "each", "dark green"."""
    is_listed: bool = False
    """It follows "with" or "and", where "study lamps" are lamps and no study."""

    @property
    def tokens(self) -> list[Token]:
        return [*self.openers, *self.modifiers, *([self.head] if self.head else [])]

    @property
    def frame(self) -> list[Token]:
        """Its tokens but for the modifiers."""
        return [token for token in self.tokens if token not in self.modifiers]

    @property
    def marks(self) -> set[str]:
        """The tags of its openers."""
        return {token.tag for token in self.openers}

    @property
    def adjectives(self) -> list[str]:
        return [token.text for token in self.modifiers]

    @property
    def number(self) -> int | None:
        return next((token.value for token in reversed(self.openers) if token.tag == "NUMBER"), None)

    @property
    def is_both(self) -> bool:
        return any(token.text == "both" for token in self.openers)

    @property
    def is_per(self) -> bool:
        return any(token.text == "per" for token in self.openers)

    @property
    def is_definite(self) -> bool:
        """Whether it refers to something known."""
        return self.is_both or bool(self.marks & {"DEFINITE", "POSSESSIVE", "EACH", "ALL", "OTHER"})

    @property
    def is_partitive(self) -> bool:
        """ "Two of the chairs", "the other chair", "the second desk"."""
        is_some_of = "OF" in self.marks and self.openers[0].tag in ("NUMBER", "ANOTHER")
        return is_some_of or "OTHER" in self.marks or {"DEFINITE", "ANOTHER"} <= self.marks

    @property
    def text(self) -> str:
        return " ".join(token.text for token in (*self.modifiers, self.head) if token)


def _is_noun(token: Token) -> bool:
    return token.tag in NOUNS or (token.tag == "WORD" and not _NOT_A_NOUN.search(token.text))


def _is_material(token: Token) -> bool:
    """Whether a noun is also a colour, a material or a style: "orange", "glass", "carpet"."""
    return any(token.text in known for known in (words()["colours"], words()["materials"], words()["substances"]))


def _heads_a_compound(phrase: NounPhrase, noun: Token, word: Token, following: Token) -> bool:
    """Whether an unknown word after a known noun is the head, as in "a table runner", and not a verb."""
    is_singular = "ARTICLE" in phrase.marks or phrase.number == 1
    takes_object = following.tag in ("ARTICLE", "DEFINITE", "POSSESSIVE")
    agrees_as_verb = word.plural and (is_singular or (phrase.is_definite and following.tag == "RELATION"))
    is_verb = noun.plural or takes_object or agrees_as_verb
    return _is_noun(word) and not is_verb and has_plural(word.text)


def _head_index(phrase: NounPhrase, body: Sequence[Token], following: Token) -> int | None:
    known = [index for index, token in enumerate(body) if token.tag in NOUNS]
    if not known:
        return max((index for index, token in enumerate(body) if _is_noun(token)), default=None)
    last = known[-1]
    is_followed = last + 1 < len(body) and body[last + 1].tag == "WORD"
    return last + 1 if is_followed and _heads_a_compound(phrase, body[last], body[last + 1], following) else last


def _ends_before(body: Sequence[Token], token: Token, phrase: NounPhrase, is_keyword_list: bool) -> bool:
    """Whether a new phrase begins with no word between: "bedroom desk lamp", "chairs red table blue"."""
    nouns = [each for each in body if each.tag in ("THING", "ROOM") and not _is_material(each)]
    if not nouns or token.tag not in NOUNS:
        return False
    last = nouns[-1]
    if token.tag not in ("THING", "ROOM", "PLACE"):
        return last.plural and last.tag == "THING"
    if last.tag == "ROOM":
        is_compound = body[-1] is last and (bool(phrase.openers) or (phrase.is_listed and not last.plural))
        return token.tag != "ROOM" and not is_compound
    is_placed = token.tag == "PLACE" and token.value in ("middle", "corner") and not phrase.marks & {"DEFINITE"}
    return is_placed or last.plural or body[-1].tag in MEASURES or (is_keyword_list and token.tag == "THING")


def _closed(phrase: NounPhrase, body: list[Token], following: Token) -> Iterator[NounPhrase | Token]:
    """The phrase, then the unknown words after its head."""
    if (index := _head_index(phrase, body, following)) is None:
        phrase.modifiers, rest = body, []
    else:
        phrase.head, rest = body[index], body[index + 1 :]
        phrase.modifiers = [*body[:index], *(token for token in rest if token.tag != "WORD")]
    if phrase.tokens:
        yield phrase
    yield from (token for token in rest if token.tag == "WORD")


def _joins_adjectives(body: Sequence[Token], token: Token, after: Token, phrase: NounPhrase) -> bool:
    """The comma of "a warm, airy room"."""
    is_open = bool(body) and all(each.tag in ("ADJECTIVE", "WORD") or _is_material(each) for each in body)
    if not is_open or token.tag not in ("COMMA", "AND"):
        return False
    is_adjective = body[-1].tag != "WORD" or not _is_noun(body[-1]) or "ARTICLE" in phrase.marks
    goes_on = after.tag == "ADJECTIVE" or (after.tag == "WORD" and not after.plural) or after.tag in MEASURES
    is_style = body[-1].text in style_by_word()
    return (
        (is_adjective and (goes_on if phrase.openers else False))
        or (is_style and after.tag == "ROOM")
        or (token.tag == "AND" and body[-1].text in words()["colours"] and after.text in words()["colours"])
    )


def _chunks(tokens: Sequence[Token]) -> Iterator[NounPhrase | Token]:
    is_keyword_list = not any(token.tag in ("COMMA", "ARTICLE", "AND", "WITH", "DEFINITE") for token in tokens)
    phrase, body = NounPhrase(), list[Token]()
    for token, after in zip([*tokens, EDGE], [*tokens[1:], EDGE, EDGE], strict=False):
        has_noun = any(_is_noun(each) for each in body)
        may_open = not body or (
            not has_noun and token.tag in ("GROUP", "NUMBER") and bool(phrase.openers or token.tag == "GROUP")
        )
        follows_each = bool(phrase.openers) and token.tag == "ARTICLE" and phrase.openers[-1].tag != "GROUP"
        if token.tag == "TIMES":
            phrase.openers.append(replace(token, tag="NUMBER"))
        elif token.tag in _BODY and not _ends_before(body, token, phrase, is_keyword_list):
            body.append(token)
        elif (token.tag in _OPENERS and may_open and not follows_each and not _is_floating_each(phrase, token)) or (
            token.tag == "OF" and phrase.openers and not body
        ):
            phrase.openers.append(token)
        elif not _joins_adjectives(body, token, after, phrase):
            # Adjectives after a noun and before another belong to the second: "chairs red table".
            carried: list[Token] = []
            while token.tag in _BODY and body and body[-1].tag == "ADJECTIVE":
                carried.insert(0, body.pop())
            yield from _closed(phrase, body, token)
            phrase = NounPhrase(is_listed=token.tag in ("WITH", "AND"))
            body = [*carried, token] if token.tag in _BODY else []
            if token.tag in _OPENERS:
                phrase.openers.append(token)
            elif token.tag not in _BODY:
                yield token


def _is_floating_each(phrase: NounPhrase, token: Token) -> bool:
    """ "One each" and "two per table" are a number, and then what it is for."""
    return token.tag == "EACH" and bool(phrase.openers) and phrase.openers[-1].tag == "NUMBER"


def chunked(tokens: Sequence[Token]) -> list[NounPhrase | Token]:
    """The tokens, with each noun phrase made one item. In "two red and three blue cubes" both phrases get the noun."""
    items = list(_chunks(tokens))
    for first, joint, second in reversed(list(zip(items, items[1:], items[2:], strict=False))):
        if not (isinstance(first, NounPhrase) and isinstance(joint, Token) and isinstance(second, NounPhrase)):
            continue
        is_parallel = first.modifiers and second.modifiers and first.marks == second.marks and len(first.openers) == 1
        if is_parallel and joint.tag in ("AND", "COMMA") and not first.head and second.head:
            first.head = replace(second.head, plural=(first.number or 1) > 1)
    return items
