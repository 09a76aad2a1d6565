"""From tokens to noun phrases: "at least two small red chairs"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from vipscene_core.prompt.brief import Bound
from vipscene_core.prompt.reading.vocabulary import Token, is_one_of, words

_OPENERS = {"A", "THE", "EACH", "BOUND", "ANOTHER", "OTHER", "NUMBER", "VAGUE", "UNIT"}
_NOUNS = {"THING", "ROOM", "HOME", "PLACE"}
_BODY = {*_NOUNS, "WORD", "SIZE", "AREA", "LENGTH"}
_ADJECTIVES = ("colours", "scales", "stretches", "materials", "clutter", "central", "shades")  # lists of words.yaml
_ADJECTIVE_ENDING = re.compile("(ed|ing|ly|ful|ive|ous|able|ish|less|ern|ist|ary|ic|zy|sy|al)$")
_PLURAL = 2  # how many a bare plural asks for at the least


@dataclass
class Phrase:
    head: Token | None = None
    """None where the noun is left out: "one", "another"."""
    modifiers: list[Token] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)
    """The tags of the words that opened it."""
    number: int | None = None
    bound: Bound = "exactly"
    is_each: bool = False
    """It takes them one at a time, as "each" does and "all" does not."""
    offset: int = 0
    """On the number to come: "more than two" is at least three."""

    @property
    def adjectives(self) -> list[str]:
        return [word for token in self.modifiers for word in token.text.split()]

    @property
    def count(self) -> int:
        """As it is said, or else the least that the head's number means."""
        return self.number or (_PLURAL if self.head and self.head.plural else 1)

    @property
    def is_definite(self) -> bool:
        return bool(self.marks & {"THE", "EACH", "OTHER"}) and "ANOTHER" not in self.marks

    @property
    def text(self) -> str:
        return " ".join(token.text for token in (*self.modifiers, self.head) if token)

    def measure(self, tag: str) -> Token | None:
        return next((token for token in self.modifiers if token.tag == tag), None)


def _is_adjective(token: Token) -> bool:
    known = any(token.text in words()[key] for key in _ADJECTIVES)
    return token.tag != "WORD" or known or token.value is not None or bool(_ADJECTIVE_ENDING.search(token.text))


def _makes_a_compound(phrase: Phrase, noun: Token, rest: Sequence[Token], following: Token) -> bool:
    """Whether the unknown word after a known noun is the head, as in "a table runner", and not a verb."""
    word = rest[0]
    disagrees = word.plural and (phrase.number or 1) == 1 and bool(phrase.marks - {"VAGUE"})
    takes_object = len(rest) == 1 and following.tag in ("A", "THE")
    is_verb = word.text in words()["also verbs"] and following.value not in (None, "on")
    is_no_noun = is_verb or disagrees or takes_object or _is_adjective(word)
    return not (is_no_noun or noun.plural or is_one_of(word.text, "transparent"))


def _head(phrase: Phrase, body: Sequence[Token], following: Token) -> int | None:
    """Its index in the body."""
    if not (nouns := [index for index, token in enumerate(body) if token.tag in _NOUNS]):
        return max((index for index, token in enumerate(body) if not _is_adjective(token)), default=None)
    things = [index for index in nouns if body[index].tag == "THING"]
    last = things[-1] if things and body[-1].text in words()["transparent"] else nouns[-1]  # "a bed frame" is a bed
    rest = body[last + 1 :]
    return last + 1 if rest and _makes_a_compound(phrase, body[last], rest, following) else last


def _close(phrase: Phrase, body: list[Token], following: Token) -> Iterator[Phrase | Token]:
    """The phrase, and the unknown words after its head as verbs."""
    if (head := _head(phrase, body, following)) is None:
        phrase.modifiers, rest = body, []
    else:
        phrase.head, rest = body[head], body[head + 1 :]
        phrase.modifiers = [*body[:head], *(token for token in rest if token.tag != "WORD")]
    yield phrase
    yield from (Token("VERB", token.text) for token in rest if token.tag == "WORD")


def _open(phrase: Phrase, token: Token) -> None:
    """Take in an article, a number or a bound."""
    if token.tag == "BOUND":
        phrase.bound, phrase.offset = token.value
    elif token.tag == "VAGUE":
        phrase.number, phrase.bound = token.value, "at least"
    elif token.tag == "NUMBER" and "OR" not in phrase.marks and not ("OF" in phrase.marks and phrase.number):
        phrase.number = token.value + phrase.offset
        phrase.bound = "exactly" if "VAGUE" in phrase.marks else phrase.bound  # "a set of four"
    phrase.marks.add(token.tag)
    phrase.is_each |= token.tag == "EACH" and not token.text.startswith(("all", "both"))


def _is_modifier(token: Token, after: Token, phrase: Phrase, body: list[Token]) -> bool:
    """Whether a word of another class describes the noun to come: "a hanging plant", "a three seater sofa"."""
    if not phrase.marks or after.tag not in _BODY or any(each.tag in _NOUNS for each in body):
        return False
    if token.tag == "NUMBER":
        counted = "A" in phrase.marks or (phrase.number is not None and not phrase.marks & {"VAGUE", "OR", "OF"})
        return counted and not after.plural and token.text.split()[-1] != "of" and token.value < 12
    return token.tag in ("HUNG", "ONLY") or (
        token.tag == "VERB" and token.text.endswith(("ing", "ed", "work", "right"))
    )


def phrases(tokens: Sequence[Token]) -> Iterator[Phrase | Token]:
    """The tokens, with each noun phrase made one item."""
    stop = Token("STOP", ".")
    phrase, body = Phrase(), list[Token]()
    for token, after in zip([*tokens, stop], [*tokens[1:], stop, stop], strict=False):
        only_adjectives = all(each.tag not in _NOUNS for each in body) and (not body or _is_adjective(body[-1]))
        opens = token.tag in _OPENERS and only_adjectives and not (body and token.tag in ("A", "THE"))
        if token.tag in _BODY:
            body.append(token)
        elif _is_modifier(token, after, phrase, body):
            body.append(Token("WORD", token.text, token.value or token.tag))
        elif opens or (token.tag == "OF" and phrase.marks and not body):  # "two of the chairs"
            _open(phrase, token)
        elif token.tag == "OR" and phrase.number and not body and after.tag in ("NUMBER", "ANOTHER"):  # "two or more"
            _open(phrase, token)
            phrase.bound = "at least"
        elif not (token.tag in ("COMMA", "AND") and body and only_adjectives and after.tag in _BODY):  # "warm, airy"
            if body or phrase.marks:
                yield from _close(phrase, body, token)
            phrase, body = Phrase(), []
            if token.tag in _OPENERS:
                _open(phrase, token)
            else:
                yield token
